"""Real server processes. They are forked with the imports done, so that hundreds are cheap."""

import multiprocessing
import os
import socket
import time

import httpx2

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(
    [
        __name__,
        "gm_agent.server.serving",
        "gm_agent.gm.interpreter.agent",
        "gm_agent.models.connect",
        "chromadb",
    ]
)


def _serve(env, port):
    from gm_agent.runtime import Runtime
    from gm_agent.server.serving import serve

    os.environ.update(env)
    quiet = os.open(os.devnull, os.O_WRONLY)
    os.dup2(quiet, 1)
    os.dup2(quiet, 2)
    with Runtime() as runtime:
        serve(runtime, "127.0.0.1", port, invite=False, session=None)


class Worker:
    def __init__(self, env):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.process = _CONTEXT.Process(target=_serve, args=(env, port), daemon=True)
        self.process.start()
        limits = httpx2.Limits(max_connections=None, max_keepalive_connections=0)
        url = f"http://127.0.0.1:{port}"
        self.client = httpx2.Client(base_url=url, timeout=300, trust_env=False, limits=limits)
        while True:
            try:
                self.client.get("/healthz")
                return
            except httpx2.TransportError:
                assert self.process.is_alive(), "the server did not start"
                time.sleep(0.02)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.join()
        self.client.close()
