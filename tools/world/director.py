"""After each call: sets off the adventure's beats, lets NPCs act, and keeps the story moving."""

from collections.abc import Iterator, Sequence

from gm_agent.tools import events as ev
from gm_agent.tools.adventure import Beat
from gm_agent.tools.state import Character
from gm_agent.tools.table import Table
from gm_agent.tools.world import gm

PATIENCE = 6
"""Attempts in a row that change nothing, before an old thread returns or a clock advances."""

_BEAT = "beat"
_PROGRESS = (ev.SceneSet, ev.ClueFound, ev.Flagged, ev.Damaged, ev.ClockSet, ev.ThreadClosed)


def follow(table: Table, actor: Character, since: int) -> None:
    """React to the events from `since` on."""
    attempts = [
        event
        for event in table.events[since:]
        if isinstance(event, ev.Resolved) and table[event.actor].is_player
    ]
    for attempt in attempts:
        if attempt.target in table.state.characters:
            table.note("facing", attempt.target, table[attempt.actor])
    _run_beats(table, actor, attempts)
    if attempts and _is_quiet(table):
        _keep_moving(table, actor, table.events[since:])
    # A beat can start a fight, and the end of a fight can set off a beat.
    while _is_quiet(table):
        table.game.settle(table)
        if not _run_beats(table, actor, []):
            break


def _is_quiet(table: Table) -> bool:
    return not (table.state.pending or table.state.ending)


def _run_beats(table: Table, actor: Character, attempts: list[ev.Resolved]) -> bool:
    """Each attempt sets off at most one beat, so that a scene unfolds a step at a time."""
    unspent = list(attempts)
    scene = table.state.scene.id
    happened = False
    while not table.state.ending and (due := _next_beat(table, unspent)):
        flag, beat, attempt = due
        table.flag(flag)
        gm.happen(table, table[attempt.actor] if attempt else actor, beat)
        here = table.state.scene.id == scene
        unspent = [other for other in unspent if here and other is not attempt]
        happened = True
    return happened


def _next_beat(
    table: Table, attempts: list[ev.Resolved]
) -> tuple[str, Beat, ev.Resolved | None] | None:
    for flag, beat in waiting(table):
        if not (beat.moves or beat.at):
            if not table.state.pending:
                return flag, beat, None
        elif attempt := next((a for a in attempts if _sets_off(table, a, beat)), None):
            return flag, beat, attempt
    return None


def waiting(table: Table) -> Iterator[tuple[str, Beat]]:
    """The beats that could happen here and now, each with the flag that it will set."""
    scene = table.state.scene.id
    for scope, beats in ((scene, table.adventure.place(scene).beats), ("", table.adventure.beats)):
        for number, beat in enumerate(beats):
            flag = f"{_BEAT}:{scope}:{number}"
            if flag not in table.state.flags and _is_ready(table, beat):
                yield flag, beat


def has_paid_off(events: Sequence[ev.Event]) -> bool:
    """Whether any of them set off a beat."""
    return any(isinstance(e, ev.Flagged) and e.flag.startswith(f"{_BEAT}:") for e in events)


def _is_ready(table: Table, beat: Beat) -> bool:
    state = table.state
    fallen = {who.id for who in state.characters.values() if who.status != "up"}
    return (
        beat.allows(state.facts)
        and not (beat.cleared and state.standing("foe"))
        and fallen.issuperset(beat.fallen)
    )


def _sets_off(table: Table, attempt: ev.Resolved, beat: Beat) -> bool:
    tool = table.game.tools.get(attempt.move)
    target = table.state.characters.get(attempt.target or "")
    # Winning over a friend, or sleeping, opens no vault.
    among_friends = target and target.id != attempt.actor and target.side in ("party", "ally")
    risky = tool is None or (tool.rolls and tool.move != "none")
    rolled = risky and not attempt.attack and not (among_friends and attempt.target not in beat.at)
    holders = (who.id for who in table.state.present if who.item(attempt.target or ""))
    return (
        attempt.result in beat.results
        and (not beat.to or any(id in beat.to for id in holders))
        and (not beat.at or attempt.target in beat.at)
        and (not beat.moves or attempt.move in beat.moves or (rolled and "roll" in beat.moves))
    )


def _keep_moving(table: Table, actor: Character, events: list[ev.Event]) -> None:
    state = table.state
    arrived = any(isinstance(e, ev.Resolved) and e.move == "go" for e in events)
    fighting = any(isinstance(e, ev.Resolved) and e.attack for e in events)
    on_the_path = state.scene.id in table.adventure.scenes  # A side trip stops no clock.
    moved_on = fighting or (on_the_path and any(isinstance(event, _PROGRESS) for event in events))
    idle = 0 if moved_on else table.count("idle") + 1
    if idle >= PATIENCE:
        idle = 0
        if not gm.bring_back(table):
            gm.advance_clock(table, actor)
    elif arrived and not state.standing("foe") and not table.adventure.place(state.scene.id).safe:
        if any(isinstance(e, ev.SceneSet) and e.text for e in events):
            # A known place is mostly passed through, so only a foe is worth stopping for.
            gm.bring_back(table, lambda thread: bool(thread.who or thread.sends))
        else:  # A new one gets its own moment, before the last one's troubles catch up.
            gm.bring_back(table, lambda thread: thread.scene != state.notes.get("came_from"))
    table.note("idle", idle or None)
