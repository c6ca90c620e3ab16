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
    status: int = 200
    """For an error, `text` is its message."""
    raw: bytes | None = None
    wait: threading.Event | None = None
    """Hangs until this is set, or the server is closed."""
    dies: bool = False
    """Drops the connection after the text."""
    body: object = None
    """Sent as it is, as JSON."""
    headers: dict[str, str] = field(default_factory=dict)
    finish: str = "stop"
    thought: str = ""
    tokens: list[tuple[str, dict[str, float]]] | None = None
    """Each token, with the log-probabilities in its place."""


class ModelServer:
    """Answers from `replies` in order, and then from `default(request)`.

    By default a streamed request gets PROSE, and any other gets nothing, so that the classifier
    picks the move. `env` points gm-agent at it.
    """

    def __init__(self):
        self.replies, self.requests, self.keys = [], [], []
        self.default = lambda request: Reply(PROSE if request.get("stream") else "")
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

    def page(self, path, body):
        """The reply on any route but the model's own. `body` is None for a GET."""
        return Reply(body={"data": [{"id": "mock"}]}) if path == "/v1/models" else None

    def answer(self, path, request):
        if request.get("max_tokens") == 1:  # Reading ahead, which may come at any time.
            return Reply()
        return self.replies.pop(0) if self.replies else self.default(request)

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
        self._page(None)

    def do_POST(self):
        mock = self.server.mock
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if not self.path.endswith(("/chat/completions", "/responses")):
            return self._page(request)
        mock.requests.append(request)
        mock.keys.append(self.headers["Authorization"])
        return self._reply(mock.answer(self.path, request), request)

    def _page(self, body):
        self._reply(self.server.mock.page(self.path, body) or Reply("not found", status=404), {})

    def _reply(self, reply, request):
        while reply.wait and not (reply.wait.wait(0.05) or self.server.mock.closed.is_set()):
            pass
        if reply.raw is not None:
            self._send(reply, "text/html", reply.raw)
        elif reply.body is not None:
            self._json(reply, reply.body)
        elif reply.status != 200:
            self._json(reply, {"error": {"message": reply.text or "failed"}})
        elif request.get("stream"):
            self._stream(reply, _events(reply) if "input" in request else _chunks(reply))
        else:
            self._json(reply, _response(reply) if "input" in request else _completion(reply))

    def _json(self, reply, body):
        self._send(reply, "application/json", json.dumps(body).encode())

    def _send(self, reply, kind, body):
        self.send_response(reply.status)
        own = {"Content-Type": kind, "Content-Length": str(len(body) + reply.dies)}
        for name, value in (own | reply.headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
        self.close_connection = reply.dies

    def _stream(self, reply, events):
        lines = [json.dumps(event) for event in events] + ["[DONE]"]
        body = "".join(f"data: {line}\n\n" for line in (lines[:-2] if reply.dies else lines))
        self._send(reply, "text/event-stream", body.encode())


def _pieces(reply):
    return reply.text if isinstance(reply.text, list) else [reply.text]


def _chunks(reply):
    deltas = [{"reasoning_content": reply.thought}] if reply.thought else []
    deltas += [{"role": "assistant", "content": piece} for piece in _pieces(reply)]
    return [*map(_chunk, deltas), _chunk({}, reply.finish) | {"usage": _USAGE}]


def _events(reply):
    deltas = [{"type": "response.output_text.delta", "delta": piece} for piece in _pieces(reply)]
    whole = _response(reply)
    return [*deltas, {"type": f"response.{whole['status']}", "response": whole}]


def _response(reply):
    text = {"type": "output_text", "text": "".join(reply.text), "annotations": []}
    output = [{"type": "message", "id": "m", "role": "assistant", "content": [text]}]
    output += [
        {"type": "function_call", "call_id": "c", "name": name, "arguments": json.dumps(args)}
        for name, args in reply.calls
    ]
    used = {"input_tokens": 10, "output_tokens": 5, "input_tokens_details": {"cached_tokens": 0}}
    status = "completed" if reply.finish == "stop" else "incomplete"
    return {"id": "1", "status": status, "error": None, "output": output, "usage": used}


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
    choice = {"index": 0, "message": message, "finish_reason": reply.finish}
    if reply.tokens:
        content = [
            {
                "token": token,
                "logprob": top[token],
                "top_logprobs": [{"token": t, "logprob": chance} for t, chance in top.items()],
            }
            for token, top in reply.tokens
        ]
        choice["logprobs"] = {"content": content}
    return {"id": "1", "object": "chat.completion", "choices": [choice], "usage": _USAGE}
