"""A mock OpenAI-compatible server on loopback, with faults to order."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PROSE = "Somewhere a loose shutter taps against its frame."
_USAGE = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}


@dataclass
class Reply:
    text: str | list[str] = ""
    """A list is streamed piece by piece."""
    calls: list[tuple[str, dict | str]] = field(default_factory=list)
    top: dict[str, float] | None = None
    """Log-probabilities of the first token."""
    status: int = 200
    """For an error, `text` is its message."""
    raw: bytes | None = None
    wait: threading.Event | None = None
    """Hangs until this is set, or the server is closed."""
    dies: bool = False
    """Drops the connection after the text."""


class ModelServer:
    """Answers from `replies` in order, and then from `default(request)`.

    By default a streamed request gets PROSE, and any other gets nothing, so that the classifier
    picks the move. `env` points gm-agent at it.
    """

    def __init__(self, *, llama_cpp=None):
        self.replies, self.requests, self.keys = [], [], []
        self.default = lambda request: Reply(PROSE if request.get("stream") else "")
        self.llama_cpp = llama_cpp
        self.closed = threading.Event()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler, bind_and_activate=False)
        self._http.request_queue_size = 512
        self._http.server_bind()
        self._http.server_activate()
        self._http.mock = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        self.env = {
            "GM_MODEL": "openai:mock",
            "OPENAI_BASE_URL": self.url,
            "OPENAI_API_KEY": "test-key",
            "GM_RETRIES": "0",
        }
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()

    def queue(self, *replies):
        self.replies += replies

    def close(self):
        self.closed.set()
        self._http.shutdown()
        self._http.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        with suppress(ConnectionError, json.JSONDecodeError):  # The client was killed.
            super().handle()

    def do_GET(self):
        about = self.server.mock.llama_cpp
        if self.path == "/props":
            self._json({"chat_template_caps": about or {}})
        else:
            owner = "llamacpp" if about else "mock"
            self._json({"data": [{"id": "mock", "owned_by": owner, "meta": about}]})

    def do_POST(self):
        mock = self.server.mock
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        mock.requests.append(request)
        mock.keys.append(self.headers["Authorization"])
        reply = mock.replies.pop(0) if mock.replies else mock.default(request)
        while reply.wait and not (reply.wait.wait(0.05) or mock.closed.is_set()):
            pass
        if reply.raw is not None:
            self._send(200, "text/html", reply.raw)
        elif reply.status != 200:
            self._json({"error": {"message": reply.text or "failed"}}, reply.status)
        elif request.get("stream"):
            self._stream(reply)
        else:
            self._json(_completion(reply))

    def _json(self, body, status=200):
        self._send(status, "application/json", json.dumps(body).encode())

    def _send(self, status, kind, body, missing=0):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body) + missing))
        self.end_headers()
        self.wfile.write(body)

    def _stream(self, reply):
        pieces = reply.text if isinstance(reply.text, list) else [reply.text]
        chunks = [_chunk({"role": "assistant", "content": piece}) for piece in pieces]
        if not reply.dies:
            chunks += [_chunk({}, "stop") | {"usage": _USAGE}]
        lines = [json.dumps(chunk) for chunk in chunks] + ["[DONE]"] * (not reply.dies)
        body = "".join(f"data: {line}\n\n" for line in lines).encode()
        self._send(200, "text/event-stream", body, missing=reply.dies)
        self.close_connection = reply.dies


def _chunk(delta, finish=None):
    choice = {"index": 0, "delta": delta, "finish_reason": finish}
    return {"id": "1", "object": "chat.completion.chunk", "model": "mock", "choices": [choice]}


def _completion(reply):
    message = {"role": "assistant", "content": "".join(reply.text)}
    if reply.calls:
        message["tool_calls"] = [
            {
                "id": f"call{number}",
                "type": "function",
                "function": {
                    "name": name,
                    "arguments": args if isinstance(args, str) else json.dumps(args),
                },
            }
            for number, (name, args) in enumerate(reply.calls)
        ]
    choice = {"index": 0, "message": message, "finish_reason": "stop"}
    if reply.top:
        top = [{"token": token, "logprob": logprob} for token, logprob in reply.top.items()]
        choice["logprobs"] = {"content": [top[0] | {"top_logprobs": top}]}
    return {"id": "1", "object": "chat.completion", "choices": [choice], "usage": _USAGE}
