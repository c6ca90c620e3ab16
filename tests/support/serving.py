"""The real server on loopback, in a thread."""

import json
import socket
import threading
from contextlib import contextmanager

import httpx2
import uvicorn

from gm_agent.server.app import create_app


@contextmanager
def serving(runtime, **options):
    """Yields a client for it."""
    app = create_app(runtime, **options)
    app.state.service.warming.start = lambda game=None: None  # It would use up scripted replies.
    listener = socket.create_server(("127.0.0.1", 0))
    server = uvicorn.Server(uvicorn.Config(app, log_level="error", timeout_graceful_shutdown=0))
    thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
    thread.start()
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    try:
        with httpx2.Client(base_url=url, timeout=60, trust_env=False) as client:
            yield client
    finally:
        server.should_exit = True
        thread.join()


def bearer(token, **more):
    return {"Authorization": f"Bearer {token}", **more}


def events(response):
    """Each server-sent event as (name, id, data)."""
    fields = {}
    for line in response.iter_lines():
        if line:
            name, _, value = line.partition(": ")
            fields[name] = value
        elif "data" in fields:
            yield fields.get("event"), fields.get("id"), json.loads(fields["data"])
            fields = {}


class Seat:
    """One caller at one session."""

    def __init__(self, client, session, token):
        self.client, self.session, self.token = client, session, token
        self.path = f"/v1/sessions/{session}"

    @classmethod
    def host(cls, client, key="", **new):
        headers = bearer(key) if key else {}
        made = client.post("/v1/sessions", json={"game": "infinite-city"} | new, headers=headers)
        return cls(client, made.json()["id"], made.json()["token"])

    def __call__(self, method, path="", headers=(), **more):
        headers = bearer(self.token, **dict(headers))
        return self.client.request(method, self.path + path, headers=headers, **more)

    def say(self, text, key=None, **more):
        headers = {"Idempotency-Key": key} if key else {}
        return self("POST", "/turns", headers, json={"text": text} | more)

    def invitation(self):
        return Seat(self.client, self.session, self("POST", "/invites").json()["token"])

    def guest(self, character):
        joined = self.invitation()("POST", "/seats", json={"character": character})
        return Seat(self.client, self.session, joined.json()["token"])

    def follow(self, after=0):
        headers = bearer(self.token, **{"Last-Event-ID": str(after)})
        return self.client.stream("GET", f"{self.path}/events", headers=headers)
