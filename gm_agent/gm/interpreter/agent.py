"""The LangChain agent. Its middleware sees to it that every line ends in one checked tool call."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import (
    AgentMiddleware,
    AgentState,
    ModelRequest,
    ModelResponse,
    ToolCallRequest,
    hook_config,
)
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, ToolMessage
from langgraph.runtime import Runtime

from gm_agent.base import metrics
from gm_agent.gm.interpreter import briefing, schemas
from gm_agent.gm.interpreter.claims import without_claims
from gm_agent.gm.interpreter.draft import QUESTION, Draft
from gm_agent.gm.interpreter.guide import Guide
from gm_agent.gm.interpreter.guided import GuidedChat, as_message
from gm_agent.gm.interpreter.rescue import written_call
from gm_agent.models import usage
from gm_agent.models.failures import ContextFull, Unsupported, explained
from gm_agent.models.model import Model
from gm_agent.tools.refusal import Refused
from gm_agent.tools.tool import Call

MAX_IMPROVISED = 4
_TRIES = 2
_SURE_OF_A_ROLL = 0.9


@dataclass
class Job:
    draft: Draft
    model: Model | None


Handler = Callable[[ModelRequest[Job]], ModelResponse[Any]]


class Referee(AgentMiddleware[AgentState[Any], Job]):
    def __init__(self, guide: Guide) -> None:
        self._guide = guide
        self._has_tools = True

    @hook_config(can_jump_to=["end"])
    def before_model(self, state: AgentState[Any], runtime: Runtime[Job]) -> dict[str, Any] | None:
        # The model has no say after the tools: narration is a step of its own, and is checked.
        return {"jump_to": "end"} if runtime.context.draft.done else None

    def wrap_model_call(
        self, request: ModelRequest[Job], handler: Handler
    ) -> ModelResponse[Any] | AIMessage:
        draft, model = request.runtime.context.draft, request.runtime.context.model
        rounds = sum(isinstance(message, ToolMessage) for message in request.messages)
        if model and model.capable and self._has_tools and rounds <= MAX_IMPROVISED:
            try:
                if call := self._natively(request, handler, model):
                    return as_message(call)
            except Unsupported:
                self._has_tools = False
            except ContextFull:
                pass  # The guided prompts are far shorter.
            metrics.FALLBACKS.labels("guided_call").inc()
        return handler(
            request.override(model=GuidedChat(decide=lambda: self._guide.call(draft, model)))
        )

    def _natively(self, request: ModelRequest[Job], handler: Handler, model: Model) -> Call | None:
        draft = request.runtime.context.draft
        tools = schemas.schemas(draft.table, draft.actor)
        messages: list[AnyMessage] = list(request.messages)
        for _ in range(_TRIES):
            asked = request.override(
                model=model.chat,
                messages=messages,
                tools=[{"type": "function", "function": tool} for tool in tools],
                tool_choice="required",
            )
            with explained(model.name):
                reply = handler(asked).result[-1]
            usage.record_reply(reply)
            calls = getattr(reply, "tool_calls", None)
            # Only the first call runs: two at once would be two turns.
            found = (calls[0]["name"], calls[0]["args"]) if calls else written_call(reply.text)
            try:
                if not found:
                    raise schemas.Malformed("That was not a valid tool call. Call one tool.")
                call = schemas.checked(draft.table, draft.actor, *found)
            except schemas.Malformed as error:
                messages = [*messages, HumanMessage(str(error))]
            else:
                return self._with_its_roll(draft, call)
        return None

    def _with_its_roll(self, draft: Draft, call: Call) -> Call:
        """A model can be talked out of a roll. The classifier cannot."""
        tools = draft.table.game.tools
        unrolled = call.tool == QUESTION or tools[call.tool].move == "none"
        if unrolled and without_claims(draft.said)[1]:
            name, odds = max(self._guide.odds(draft, None).items(), key=lambda entry: entry[1])
            if odds > _SURE_OF_A_ROLL and not (call.tool in tools and tools[call.tool].improvises):
                return self._guide.fill(draft, name, None)
        return call

    def wrap_tool_call(self, request: ToolCallRequest, handler: object) -> ToolMessage:
        job: Any = request.runtime.context
        draft, asked = job.draft, request.tool_call
        tool = draft.table.game.tools.get(asked["name"])
        try:
            draft.run(Call(tool=asked["name"], args=asked["args"]))
            result = "Done. Now call the tool for the player's action."
        except Refused as refusal:
            result = str(refusal)
            # The player hears of it. A model that tried again would pick for them.
            if not (tool and tool.improvises):
                draft.refusal, draft.done = result, True
        return ToolMessage(result, tool_call_id=asked["id"])


class Agent:
    def __init__(self, guide: Guide) -> None:
        self.guide = guide
        self._graph = create_agent(
            GuidedChat(decide=lambda: Call(tool=QUESTION)),  # Replaced on each request.
            system_prompt=briefing.SYSTEM,
            middleware=[Referee(guide)],
            context_schema=Job,
        )

    def decide(self, draft: Draft, model: Model | None) -> None:
        """Finish the draft. With no model, the classifier picks alone."""
        self._graph.invoke(
            {"messages": [HumanMessage(briefing.briefing(draft))]},
            {"max_concurrency": 1, "recursion_limit": 50},
            context=Job(draft, model),
        )
