"""The child process that runs llama.cpp. It lives until its standard input closes."""

import json
import os
import signal
import sys

import xllamacpp

_PROMPT_CACHE_MIB = 480
"""Room for four of the longest prompts on the default model."""


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C belongs to the game.
    job = json.loads(sys.stdin.readline())
    params = xllamacpp.CommonParams()
    params.model.path = job["path"]
    params.api_keys = [job["key"]]
    # Slots that share a context halve the speed, since each token attends over them all, and slots
    # that split it are too short. So there is one, and the server swaps cached prompts through it.
    params.n_parallel = 1
    params.n_ctx = job["context"]
    params.cache_ram_mib = _PROMPT_CACHE_MIB
    params.cache_idle_slots = False
    params.slot_save_path = job["folder"] + os.sep
    params.warmup = False
    params.enable_reasoning = 0
    params.ui = False
    params.verbosity = 1
    if job["threads"]:
        params.cpuparams.n_threads = params.cpuparams_batch.n_threads = job["threads"]
    if not any(device["type"].name.endswith("GPU") for device in xllamacpp.get_device_info()):
        params.flash_attn_type = 0  # On a CPU it slows generation by a third.
        # Weights are repacked for the CPU, and a mapped file would stay resident beside them.
        params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
        params.fit_params = False
    server = xllamacpp.Server(params)
    print(f"ready {server.listening_address}", flush=True)
    sys.stdin.read()
    os._exit(0)  # Unloading politely can wait on a reply that nobody will read.


if __name__ == "__main__":
    main()
