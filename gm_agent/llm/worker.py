"""The child process that runs llama.cpp. It lives until its standard input closes."""

import json
import os
import signal
import sys

import xllamacpp

from gm_agent.llm.slots import SLOTS


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C belongs to the game.
    job = json.loads(sys.stdin.readline())
    params = xllamacpp.CommonParams()
    params.model.path = job["path"]
    params.api_keys = [job["key"]]
    params.n_parallel = SLOTS
    params.n_ctx = job["context"]
    params.kv_unified = True
    # The default keeps up to 8 GB of old prompts.
    params.cache_ram_mib = 0
    params.cache_idle_slots = False
    params.enable_reasoning = 0
    params.ui = False
    params.verbosity = 1
    if job["threads"]:
        params.cpuparams.n_threads = params.cpuparams_batch.n_threads = job["threads"]
    if not any(device["type"].name.endswith("GPU") for device in xllamacpp.get_device_info()):
        params.flash_attn_type = 0  # On a CPU it slows generation by a fifth.
    server = xllamacpp.Server(params)
    print(f"ready {server.listening_address}", flush=True)
    sys.stdin.read()
    os._exit(0)  # Unloading politely can wait on a reply that nobody will read.


if __name__ == "__main__":
    main()
