"""Plans a small model's prose as close-ups: the attempt, the reaction, and the surroundings.

Left to go on from a result, it tells what happens next. Given a face or a sound, it describes.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from gm_agent.tools import events as ev
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.names import sentence, the
from gm_agent.tools.state import Character, State

T = TypeVar("T")
_SPEAKING = ("voice", "smile", "face", "tone", "eyes")
_FIGHTING = ("grip", "breath", "jaw", "stance", "knuckles", "pulse", "shoulders")
_STRIVING = ("hands", "breath", "brow", "fingers", "face")
_REACTING = ("face", "eyes", "expression", "gaze")
_SENSES = ("The air smells", "The light", "The air feels", "The shadows")
# A detail's subject: "red tags", of "red tags fluttering on doors".
_SUBJECT = re.compile(
    r"(?i)(?:(?:an?|the) )?[^\s,]+(?: (?!(?:\w+(?:ing|ed)|that|with|in|on|at|from|as|where|to|for"
    r"|over|under|between|and|of|worn|lit|strung|drawn|held|built)\b)[^\s,]+)?"
)


@dataclass(frozen=True)
class Shot:
    opener: str
    """The words that the model must go on from."""
    name: str = ""
    """Of the person or the thing that it shows. Empty for scenery."""


def detail(adventure: Adventure, state: State, number: int, earlier: Sequence[str]) -> str:
    """The next of the scene's details that the table has not just heard."""
    details = _from(adventure.place(state.scene.id).details, number)
    return next((text for text in details if not _heard(_opener(text), earlier)), "")


def plan(
    main: ev.Resolved, adventure: Adventure, state: State, number: int, earlier: Sequence[str]
) -> list[Shot]:
    """More than a turn needs, since some will be stopped. `number` varies the wording."""

    def fresh(shots: Sequence[Shot]) -> list[Shot]:
        return sorted(_from(shots, number), key=lambda shot: _heard(shot.opener, earlier))

    def close_ups(who: Character, features: Sequence[str]) -> list[Shot]:
        return fresh([Shot(f"{who.name}'s {part}", who.name) for part in features])

    def features(who: Character) -> Sequence[str]:
        person = adventure.people.get(who.id)
        return (person and person.features) or _REACTING

    actor, target = state.characters[main.actor], state.characters.get(main.target or "")
    props = [t for t in state.scene.things if t.id in adventure.place(state.scene.id).things]
    things = {thing.id: Shot(sentence(the(thing.name)), thing.name) for thing in props}
    others = [who for who in state.standing("foe", "neutral", "ally") if who is not target]
    attempt = close_ups(actor, _FIGHTING if main.attack else _SPEAKING if target else _STRIVING)
    # Anywhere else, the model would tell a blow of its own or grant what the dice denied.
    if not main.attack and main.result != "failure" and not main.text.startswith(actor.name):
        attempt.insert(0, Shot(actor.name, actor.name))
    reaction = [things.pop(main.target)] if main.target in things else []
    if target and target is not actor and target in state.present:
        fallen = [Shot(f"{target.name} lies", target.name)]
        reaction = close_ups(target, features(target)) if target.status == "up" else fallen
    onlookers = fresh([close_ups(who, features(who))[0] for who in others])
    scenery = detail(adventure, state, number, earlier)
    senses = fresh([Shot(opener) for opener in _SENSES])
    return [
        *attempt[: actor.status == "up"],
        *reaction[:1],
        *onlookers[:1],
        *([Shot(_opener(scenery))] if scenery else []),
        *fresh([*fresh(list(things.values()))[:1], senses[0]]),
        *senses[1:],
    ]


def _opener(detail: str) -> str:
    subject = _SUBJECT.match(detail.strip())
    return sentence(subject[0]) if subject else ""


def _from(among: Sequence[T], number: int) -> list[T]:
    start = number % max(1, len(among))
    return [*among[start:], *among[:start]]


def _heard(opener: str, earlier: Sequence[str]) -> bool:
    return any(line.startswith(opener) for line in earlier)
