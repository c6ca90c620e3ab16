"""Tool calls in a short syntax, `walk(docks); chat(Hedda)`, which a model on a CPU can afford."""

import json
import re
from functools import cache
from itertools import accumulate

from pydantic import BaseModel, Field

from gm_agent.content.files import read_as
from gm_agent.content.folder import CORPUS
from gm_agent.gm.interpreter import briefing
from gm_agent.gm.interpreter.acts import phrasings
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.step import MAX_STEPS, Step
from gm_agent.models import labels
from gm_agent.models.model import Message, Model
from gm_agent.tools.game import Game

_TASK = """You are the game master of a role-playing game. Turn what the player types into tool \
calls, written tool(target, using). Nearly always one call is enough: gestures and manner need \
none. The target is who or what the action is aimed at. Words said to a person go to that person.
Tools:"""
_CALL = re.compile(r"([\w-]+)(?:\(([^()]*)\)?)?")
_MAX_TOKENS = 48


class _Example(BaseModel):
    say: str
    listener: str = Field(default="", alias="with")
    calls: list[list[str]]


class _Scene(BaseModel):
    scene: str
    lines: list[_Example]


class Writer:
    """Has a model write a game's calls."""

    def __init__(self, game: Game) -> None:
        self._labels = {name: each.label.lower() for name, each in phrasings(game).items()}
        self.prefix = self._prefix(game)
        """The same bytes on every turn, so that it is read once."""
        self._grammar = (
            f'root ::= call ("; " call){{0,{MAX_STEPS - 1}}}\n'
            'call ::= tool "(" (name (", " name)?)? ")"\n'
            "name ::= [^(),;\\n] [^(),;\\n]*\n"
            f"tool ::= {' | '.join(json.dumps(label) for label in self._labels.values())}"
        )

    def read_ahead(self, draft: Draft, model: Model) -> None:
        model.prime(self.prefix)
        model.read_ahead([*self.prefix, ("user", briefing.before_the_line(draft))])

    def steps(self, draft: Draft, model: Model) -> list[Step]:
        model.prime(self.prefix)
        asked: list[Message] = [*self.prefix, ("user", briefing.short(draft))]
        tokens = model.complete(asked, grammar=self._grammar, max_tokens=_MAX_TOKENS)
        ends = list(accumulate(len(token.text) for token in tokens))
        tools = {label: name for name, label in self._labels.items()}
        steps = []
        for call in _CALL.finditer("".join(token.text for token in tokens)):
            if (label := call[1].lower()) in tools:
                token = next(t for t, end in zip(tokens, ends, strict=True) if end > call.start())
                chances = labels.odds(token, label, list(tools))
                target, _, using = (call[2] or "").partition(",")
                odds = {name: chances[each] for name, each in self._labels.items()}
                steps.append(Step(tools[label], "", target.strip(), using.strip(), odds=odds))
        return steps[:MAX_STEPS]

    def _prefix(self, game: Game) -> list[Message]:
        known = phrasings(game)
        menu = [f"{self._labels[name]}: {each.meaning}" for name, each in known.items()]
        messages: list[Message] = [("system", "\n".join([_TASK, *menu]))]
        shown: set[str] = set()
        for scene in _examples():
            card = f"{scene.scene}\n"
            for line in scene.lines:
                calls = [[self._own(call[0]), *call[1:]] for call in line.calls]
                if all(call[0] for call in calls):
                    listener = f"Talking to: {line.listener}\n" if line.listener else ""
                    messages.append(("user", f"{card}{listener}Player: {line.say}"))
                    messages.append(("assistant", "; ".join(map(self._written, calls))))
                    card, shown = "", shown | {call[0] for call in calls}
        for name, each in known.items():
            for say in each.shown[:1] if name not in shown else ():
                messages += [("user", f"Player: {say}"), ("assistant", self._written([name]))]
        return messages

    def _own(self, tools: str) -> str:
        return next((name for name in tools.split("/") if name in self._labels), "")

    def _written(self, call: list[str]) -> str:
        return f"{self._labels[call[0]]}({', '.join(call[1:])})"


@cache
def _examples() -> list[_Scene]:
    return read_as(list[_Scene], CORPUS / "interpreter.yaml")
