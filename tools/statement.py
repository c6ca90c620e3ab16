"""The engine's own account of a turn, which is always true and needs no model."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from gm_agent.tools import events as ev
from gm_agent.tools.names import listed, the
from gm_agent.tools.state import State

_LONG_RUN = 3
_ON_THE_SHEET = (
    ev.Damaged,
    ev.Healed,
    ev.TrackSet,
    ev.StatSet,
    ev.ConditionSet,
    ev.SkillLearned,
    ev.ItemSet,
    ev.ForwardsSet,
    ev.Noted,
)
_ON_A_CARD = (ev.Rolled, *_ON_THE_SHEET)


def is_written(event: ev.Event) -> bool:
    """Whether it is an adventure's prose or ending, or speech. Those are shown as they are."""
    return (isinstance(event, ev.Told) and event.story) or isinstance(event, ev.Ended | ev.Spoke)


def changes_place(events: Sequence[ev.Event]) -> bool:
    """Dropping a thing also sets the scene, but only an arrival tells of it."""
    told = {event.text for event in events}
    return any(isinstance(e, ev.SceneSet) and (e.text or e.scene.text in told) for e in events)


def narrative(events: Sequence[ev.Event]) -> list[ev.Event]:
    """The events that belong in the story, and not on a roll card."""
    told = [e for e in events if _is_a_going(e) or (e.text and not isinstance(e, _ON_A_CARD))]
    # A place that is only passed through on the way to another goes unmentioned.
    return [
        event
        for event, then in zip_longest(told, told[1:])
        if event.text and not (isinstance(event, ev.SceneSet) and _is_a_going(then))
    ]


def _is_a_going(event: ev.Event | None) -> bool:
    return isinstance(event, ev.Resolved) and event.move == "go"


def story(events: Sequence[ev.Event]) -> str:
    text, was_written = "", False
    for event in _in_one_armful(list(summed_up(narrative(events))), events):
        gap = "\n\n" if was_written or is_written(event) else " "
        text += (gap if text else "") + event.text.strip()
        was_written = is_written(event)
    return text


def _in_one_armful(told: list[ev.Event], events: Sequence[ev.Event]) -> Iterator[ev.Event]:
    """One sentence for things that are picked up one after another."""
    names = {e.item.id: the(e.item.name) for e in events if isinstance(e, ev.ItemSet)}

    def taken(event: ev.Event) -> str:
        is_a_taking = isinstance(event, ev.Resolved) and event.move == "take"
        return names.get(getattr(event, "target", ""), "") if is_a_taking else ""

    for is_an_armful, run in groupby(told, lambda event: bool(taken(event))):
        first, *rest = run
        if is_an_armful and rest:
            text = listed([first.text.removesuffix("."), *map(taken, rest)])
            yield first.model_copy(update={"text": f"{text}."})
        else:
            yield from (first, *rest)


def summed_up(told: list[ev.Event]) -> Iterator[ev.Event]:
    """In a long exchange, one sentence for all that one fighter does to another."""
    runs: dict[tuple[str, str | None], list[ev.Resolved]] = {}
    for event in told:
        if isinstance(event, ev.Resolved) and event.attack:
            runs.setdefault((event.actor, event.target), []).append(event)
    for event in told:
        run = []
        if isinstance(event, ev.Resolved) and event.attack:
            run = runs[event.actor, event.target]
        if len(run) < _LONG_RUN:
            yield event
        elif event is run[0]:
            more, hits = len(run) - 1, sum(each.result != "failure" for each in run[1:])
            landing = {0: "none lands", 1: "one lands", more: "every one lands"}
            text = f"{event.text} There are {more} more such attacks, and "
            text += f"{landing.get(hits, f'{hits} land')}."
            yield event.model_copy(update={"text": text})


def changes(events: Sequence[ev.Event]) -> list[str]:
    return [event.text for event in events if event.text and isinstance(event, _ON_THE_SHEET)]


def plain(events: Sequence[ev.Event], state: State) -> str:
    """The turn told with no model. It is never empty."""
    if told := story(events) or " ".join(changes(events)):
        return told
    if state.pending:
        return state.pending.prompt
    attempt = next((e for e in events if isinstance(e, ev.Resolved)), None)
    if attempt is None:
        return "Nothing changes."
    actor, target = state.characters[attempt.actor], state.characters.get(attempt.target or "")
    if attempt.move == "talk" and target:
        return f"{target.name} hears {actor.name} out, and has little to add."
    if attempt.move == "talk":
        return f"{actor.name}'s words hang in the air."
    if attempt.move == "look":
        return f"{actor.name} takes a good look, and finds nothing new."
    return f"{actor.name} takes a moment."
