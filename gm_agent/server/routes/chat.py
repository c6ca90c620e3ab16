"""OpenAI's chat API, so that a chat client can play and ask."""

import secrets
import time
from typing import Any

from fastapi import APIRouter, Response
from fastapi.sse import format_sse_event
from openai.types import CompletionUsage, Model
from openai.types.chat import ChatCompletion
from pydantic import BaseModel, Field

from gm_agent.base.errors import NotFound
from gm_agent.chat import framing, history, presenter, replies
from gm_agent.models import usage
from gm_agent.runtime import Runtime
from gm_agent.server import streaming
from gm_agent.server.access import OWNER, App
from gm_agent.server.streaming import Emit, event

router = APIRouter(prefix="/v1", tags=["OpenAI-compatible"], dependencies=OWNER)
RULES = "-rules"


class Models(BaseModel):
    object: str = "list"
    data: list[Model]


class Chat(BaseModel):
    """Other fields, such as `temperature`, are accepted and have no effect."""

    model: str
    messages: list[history.Message] = Field(min_length=1)
    stream: bool | None = False
    stream_options: dict[str, Any] | None = None
    seed: int | None = None
    user: str | None = None
    response_format: dict[str, Any] | None = None

    @property
    def wants_json(self) -> bool:
        return str((self.response_format or {}).get("type")).startswith("json")


def _ids(runtime: Runtime) -> list[str]:
    return [*runtime.games.ids(), *(game + RULES for game in runtime.answers.games())]


def _listed(runtime: Runtime, id: str) -> Model:
    if id not in _ids(runtime):
        raise NotFound(f"There is no model {id[:60]!r}. Try: {', '.join(_ids(runtime))}.")
    return Model(id=id, object="model", created=0, owned_by="gm-agent")


@router.get("/models")
def models(app: App) -> Models:
    """A model for playing each game, and one for its rules."""
    return Models(data=[_listed(app.runtime, id) for id in _ids(app.runtime)])


@router.get("/models/{id}")
def model(id: str, app: App) -> Model:
    return _listed(app.runtime, id)


@router.post(
    "/chat/completions", response_model=ChatCompletion, responses={200: streaming.DOCUMENTED}
)
async def complete(chat: Chat, app: App) -> ChatCompletion | Response:
    """Play the last user message, or answer it from the rules."""
    asked = history.read(chat.model, chat.messages, chat.user)
    head = {"id": f"chatcmpl-{secrets.token_hex(12)}", "created": int(time.time())}
    head["model"], owner = chat.model, asked.mark[0] if asked.mark else asked.name

    def stream(emit: Emit) -> None:
        def chunk(**fields: object) -> None:
            emit(event(None, head | {"object": "chat.completion.chunk"} | fields))

        def write(text: str) -> None:
            if text:
                chunk(choices=[{"index": 0, "delta": {"role": "assistant", "content": text}}])

        used = _reply(app.runtime, chat, asked, write)
        chunk(choices=[{"index": 0, "delta": {}, "finish_reason": "stop"}])
        if (chat.stream_options or {}).get("include_usage"):
            chunk(choices=[], usage=used.model_dump())
        emit(format_sse_event(data_str="[DONE]"))

    if chat.stream:
        return await streaming.streamed(lambda emit: app.queued(owner, lambda: stream(emit)))
    pieces: list[str] = []
    used = await app.queued(owner, lambda: _reply(app.runtime, chat, asked, pieces.append))
    message = {"role": "assistant", "content": "".join(pieces)}
    choices = [{"index": 0, "message": message, "finish_reason": "stop"}]
    whole = {"object": "chat.completion", "choices": choices, "usage": used}
    return ChatCompletion.model_validate(head | whole)


def _reply(
    runtime: Runtime, chat: Chat, asked: history.Asked, write: replies.Write
) -> CompletionUsage:
    _listed(runtime, chat.model)
    plays = chat.model in runtime.games.ids()
    with usage.metered() as used:
        if asked.side_request:
            title = runtime.games.get(chat.model).title if plays else "Rules questions"
            write(replies.side_reply(runtime, title, asked, as_json=chat.wants_json))
        elif plays:
            seed = chat.seed if chat.seed is None or chat.seed >= 0 else None  # -1 means any.
            replies.play(runtime, chat.model, asked, seed, write)
        else:
            asks = [message.text for message in chat.messages if message.role == "user"]
            earlier = [framing.without_context(text) for text in asks[:-1]]
            game = chat.model.removesuffix(RULES)
            found = runtime.answers.answer(asked.said, game=game, earlier=earlier)
            write(presenter.answered(found))
    return CompletionUsage(
        prompt_tokens=used.prompt, completion_tokens=used.generated, total_tokens=used.total
    )
