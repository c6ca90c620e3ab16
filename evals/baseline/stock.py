"""LangChain's agent with our tools, chunks from Chroma and the whole history, and nothing else.

It gets a fair try. Tools are native, and a model whose template has none reads them in its prompt.
A call that it writes as text is run, and a bad one may be tried twice more.
Choices by number go straight to the engine.
"""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import (
    AgentMiddleware,
    AgentState,
    ModelRequest,
    ModelResponse,
    ToolCallRequest,
)
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, ToolMessage

from gm_agent.evals.player import first_picks
from gm_agent.gm.interpreter import schemas
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.guided import as_message
from gm_agent.gm.interpreter.rescue import written_call
from gm_agent.gm.interpreter.step import RULES, Step
from gm_agent.models import usage
from gm_agent.models.chat import Chat
from gm_agent.models.failures import ContextFull, explained
from gm_agent.runtime import Runtime
from gm_agent.tools import engine
from gm_agent.tools.refusal import Refused
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Call

CHUNKS = 3
CONTEXT = 8192
"""The whole history needs more room than our prompts do."""
TIMEOUT = 900
"""Seconds, so that a CPU can read every tool."""
_MAX_TOKENS = 150
_RETRIES = 2
_ERROR = "Error: "
_SYSTEM = """You are the game master of {game}, a tabletop role-playing game. Never roll dice or \
decide a result yourself. For each action of the player's, first call one tool. Then narrate its \
result in about 50 words."""
_IN_PROMPT = """

Tools:
{tools}

To call a tool, reply with nothing but the call. For example, if the player says "I look at the \
door", reply:
<tool_call>{{"name": "look", "arguments": {{"target": "door"}}}}</tool_call>"""
_REMINDER = "Reply with a <tool_call> for this action."


@dataclass
class Reply:
    draft: Draft
    shown: str = ""
    to_result: float | None = None
    """Seconds until a tool had run."""
    errors: int = 0
    started: float = field(default_factory=time.perf_counter)


class Stock(AgentMiddleware[AgentState[Any], Any]):
    def __init__(self, runtime: Runtime, table: Table) -> None:
        self._runtime, self.table = runtime, table
        self._history: list[AnyMessage] = []
        chat, self._capable = runtime.model.chat, runtime.model.capable
        self._native = self._capable or (isinstance(chat, Chat) and "tools" in chat.served.template)
        system = _SYSTEM.format(game=table.game.title)
        self._graph = create_agent(
            runtime.model.chat,
            system_prompt=system + ("" if self._native else _IN_PROMPT.format(tools=_menu(table))),
            middleware=[self],
        )

    def play(self, said: str, *, guessing: bool = False) -> Reply:
        """`guessing` stops at the tool call, and runs nothing."""
        old, scene = self.table, self.table.state.scene
        self.table = Table(old.game, old.adventure, old.state, old.dice)
        self._reply = Reply(Draft(self.table, old.state.party[0].id, said, guessing=guessing))
        hits = self._runtime.index.search(old.game.id, said, CHUNKS)
        here = ", ".join(who.id for who in old.state.present if not who.is_player)
        rules = "\n".join(hit.rule.text for hit in hits)
        asked = f"Rules:\n{rules}\n\nScene: {scene.text}\nHere: {here}\n\nPlayer: {said}"
        messages = [HumanMessage(asked if self._capable else f"{asked}\n{_REMINDER}")]
        while True:
            try:
                with explained(self._runtime.model.name):
                    run = self._graph.invoke(
                        {"messages": [*self._history, *messages]},
                        {"max_concurrency": 1, "recursion_limit": 20},
                    )
                break
            except ContextFull:
                starts = [n for n, m in enumerate(self._history) if isinstance(m, HumanMessage)]
                if not starts:
                    raise
                self._history = self._history[starts[len(starts) // 2] :] if starts[1:] else []
        replies = run["messages"][len(self._history) + 1 :]
        if not guessing:
            self._history += [HumanMessage(f"Player: {said}"), *replies]
        self._reply.shown = replies[-1].text
        return self._reply

    def wrap_model_call(
        self,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], ModelResponse[Any]],
    ) -> AIMessage:
        draft = self._reply.draft
        called = bool(draft.calls or draft.questions) or self._reply.errors > _RETRIES
        if called and draft.guessing:
            return AIMessage("")
        if self._native:
            tools = schemas.schemas(self.table, draft.actor)
            request = request.override(tools=[{"type": "function", "function": t} for t in tools])
        if not self._capable:  # SmolLM3's template takes tools, and drops the calls made to them.
            request = request.override(
                messages=[_as_text(message) for message in request.messages],
                model_settings={
                    "extra_body": {"max_tokens": 40 if draft.guessing else _MAX_TOKENS},
                    "temperature": 0.7 if called else 0,
                },
            )
        reply = handler(request).result[-1]
        usage.record_reply(reply)
        calls = getattr(reply, "tool_calls", None)
        found = (calls[0]["name"], calls[0]["args"]) if calls else written_call(reply.text)
        if called or not found:
            return AIMessage(reply.text)
        given = found[1] if isinstance(found[1], dict) else {}
        return as_message([(found[0], {k: str(v) for k, v in given.items()})])

    def wrap_tool_call(self, request: ToolCallRequest, handler: object) -> ToolMessage:
        draft, asked = self._reply.draft, request.tool_call
        if asked["name"] == RULES:
            draft.questions.append(Step(RULES, draft.said))
            return ToolMessage("Answer from the rules.", tool_call_id=asked["id"])
        try:
            draft.run(self._leniently(asked["name"], asked["args"]))
            self._reply.to_result = time.perf_counter() - self._reply.started
            while choice := self.table.state.pending:
                picks = first_picks(choice).replace("none", "")
                draft.run(Call(tool=engine.CHOOSE, args={"picks": picks}))
            result = " ".join(event.text for event in self.table.events if event.text) or "Done."
        except (Refused, schemas.Malformed) as refusal:
            result = f"{_ERROR}{refusal}"
            self._reply.errors += 1
        return ToolMessage(result, tool_call_id=asked["id"])

    def _leniently(self, name: str, given: dict[str, str]) -> Call:
        """A bad argument is dropped, and the engine fills it in or asks."""
        table, actor = self.table, self._reply.draft.actor
        call = schemas.checked(table, actor, name, {})
        for key, value in given.items():
            try:
                call.args |= schemas.checked(table, actor, name, {key: value}).args
            except schemas.Malformed:
                continue
        return call


def _menu(table: Table) -> str:
    lines = [
        f"{tool.name}({', '.join(slot.name for slot in tool.slots)}): {tool.description}"
        for tool in table.game.tools.values()
        if not tool.improvises
    ]
    return "\n".join((*lines, f"{RULES}(): the player asks how the rules work"))


def _as_text(message: AnyMessage) -> AnyMessage:
    if isinstance(message, ToolMessage):
        then = _REMINDER if message.text.startswith(_ERROR) else "Now narrate it."
        return HumanMessage(f"Tool result: {message.text}\n{then}")
    if isinstance(message, AIMessage) and message.tool_calls:
        call = {"name": message.tool_calls[0]["name"], "arguments": message.tool_calls[0]["args"]}
        return AIMessage(f"<tool_call>{json.dumps(call)}</tool_call>")
    return message
