"""Going somewhere: by several ways in a row, or no farther than a keyhole."""

import re
from collections.abc import Collection
from dataclasses import replace

from gm_agent.base.text import words
from gm_agent.gm import byways
from gm_agent.gm.interpreter import acts, mentions, outings, routes
from gm_agent.gm.interpreter.aims import WHAT
from gm_agent.gm.interpreter.draft import Draft, Voiced
from gm_agent.gm.interpreter.kinds import is_feat
from gm_agent.gm.interpreter.nouns import has_verb, nouns
from gm_agent.gm.interpreter.step import SCENE, Step, deeds
from gm_agent.tools import options, statement
from gm_agent.tools.names import the
from gm_agent.tools.state import Option
from gm_agent.tools.tool import Call
from gm_agent.tools.world import director, scenes
from gm_agent.tools.world.actions import in_sight

DASH = "flee"
_THROUGH = frozenset(("down", "up", "through", "into", "out"))
_BY_WAY_OF = frozenset(("behind", "off", "from", "past", "beside", "near"))
_OUT_OF = frozenset(("from", "of"))
_ONWARD = re.compile(r"(?i)\b(?:on|onwards?|forward|ahead|towards?)\b")
_CROSSES = re.compile(r"(?i)\bcross\b|\b(?:go|run|walk|head|dash|edge|crawl) (?:over|across)\b")
_GETS_UP = re.compile(r"(?i)\b(?:get|go|goe|hop|jump|stand|(?:my|h\w\w)self)s? (?:up|on|onto)\b")
_NOT_UP = frozenset(("down", "into", "through", "over", "across", "out"))
_FOR_A_VIEW = re.compile(r"(?i)\b(?:view|vantage|scout|survey|look|see|behold|spot)\b")
_LEAVES = re.compile(r"(?i)\b(?:go|run|get|push|barge|dash)s? (?:\w+ ){0,3}(?:through|past|into)\b")
_TO_SEE = re.compile(r"(?i)\b(?:see|check|find out) ((?:if|whether|what|where|who) [^.?!]+)")
_SENDS = re.compile(
    r"(?i)(?<!past )(?<!round )\b(?:him|her|them)\b(?: \w+)? (?:out|down|through|into|up)\b"
)


def travelled(draft: Draft, step: Step, voiced: Voiced) -> bool:
    """Through places that are known, and no farther than the first that is not."""
    if not (route := routes.named(draft.table, step.words)):
        return False
    for to in route.steps:
        is_known = scenes.is_visited(draft.table.state, to)
        draft.run(voiced(draft, Call(tool="go", args={"exit": to})))
        if draft.stopped or not is_known or scenes.in_the_way(draft.table):
            break
    if draft.table.state.scene.id != route.steps[-1] and not draft.stopped:
        draft.stopped = True
        if not scenes.in_the_way(draft.table):  # Or it is plain why they go no farther.
            draft.refusal = f"The way to {the(route.goal)} leads on from here."
    return True


def past_a_foe(draft: Draft, step: Step) -> Step | None:
    """To walk off by a way that a foe is holding is a dash past them, and so a roll."""
    table = draft.table
    way, feat = _way_named(draft, step.words), acts.tools(table.game).get(DASH, "")
    if not (way and scenes.in_the_way(table) and is_feat(table.game.tools.get(feat))):
        return None
    is_barred = way in scenes.shut(table.adventure, table.state) or routes.named(table, step.words)
    if is_barred or draft.tried(Call(tool="go", args={"exit": way})) is not None:
        return None
    return replace(step, tool=feat, act=DASH, odds={})


def over_a_hazard(draft: Draft, step: Step) -> Step | None:
    """To set out by a way that only a feat will take, such as over a chasm, is that feat."""
    table, said = draft.table, deeds(step.words)
    if not (step.tool == "go" or (step.tool == "pause" and _CROSSES.search(said))):
        return None
    shut = scenes.shut(table.adventure, table.state)
    named = mentions.find(said, options.things(table.state.scene.exits))
    if step.tool == "go":
        is_onward = not named and _ONWARD.search(said)
        ways = set(shut) if is_onward else {m.option.id for m in named[-1:]}
    else:
        ways = {m.option.id for m in named}
    for _, beat in director.waiting(table):
        feats = [move for move in beat.moves if is_feat(table.game.tools.get(move))]
        if feats and beat.goes in ways and beat.goes in shut and not beat.at:
            return replace(step, tool=feats[0], act="feat", odds={})
    return None


def way_taken(draft: Draft, feat: Step) -> Call | None:
    """One who rides a tray down the stairs, and hits, ends up downstairs."""
    events, said = draft.table.events, deeds(draft.up_to(feat))
    if feat.act == DASH and (way := _way_named(draft, feat.words)):
        return None if _SENDS.search(said) else Call(tool="go", args={"exit": way})
    if director.has_paid_off(events) or statement.changes_place(events) or _SENDS.search(said):
        return None
    return _gone_through(draft, said)


def _gone_through(draft: Draft, said: str) -> Call | None:
    named = mentions.find(said, options.things(draft.table.state.scene.exits))
    ways = (m.option.id for m in named if _THROUGH.intersection(m.before[-2:]) or m.is_bound_for)
    calls = (Call(tool="go", args={"exit": way}) for way in ways)
    return next((call for call in calls if draft.tried(call) is not None), None)


def way_won(draft: Draft, said: str) -> Call | None:
    """One who fought to get through a door, and has picked the way past, goes through it."""
    is_open = draft.table.state.standing("foe") and not scenes.in_the_way(draft.table)
    is_wanted = _LEAVES.search(said) and not _SENDS.search(said)
    return _gone_through(draft, deeds(said)) if is_open and is_wanted else None


def view_won(draft: Draft, feat: Step) -> Call | None:
    """One who climbs in peace, or for a look, sees what is to be seen from there."""
    table = draft.table
    is_up = has_verb(feat.words, "climbing") or _GETS_UP.search(feat.words)
    is_aloft = "up" in words(feat.words) or _NOT_UP.isdisjoint(words(feat.words))
    is_idle = is_aloft and not (table.state.standing("foe") or draft.aimed(WHAT, feat.words))
    is_wanted = is_idle or _FOR_A_VIEW.search(draft.said)
    is_spent = director.has_paid_off(table.events) or statement.changes_place(table.events)
    return Call(tool="look", args={"afar": "yes"}) if is_wanted and is_up and not is_spent else None


def _way_named(draft: Draft, said: str) -> str | None:
    found = mentions.find(deeds(said), options.things(draft.table.state.scene.exits))
    return next((m.option.id for m in reversed(found) if m.strength >= 1 and not m.is_aside), None)


def go_on(draft: Draft, step: Step, voiced: Voiced, known: Collection[str]) -> None:
    """Take each further way that a step names, from the places that were `known` before it."""
    table = draft.table
    while table.state.scene.id in known and not (draft.stopped or scenes.in_the_way(table)):
        passed = [call.args["exit"] for call in draft.calls if call.tool == "go"]
        to = routes.onward(table, step.words, [*passed, str(table.state.notes.get("came_from"))])
        if not to:
            return
        draft.run(voiced(draft, Call(tool="go", args={"exit": to})))


def is_already_there(draft: Draft, step: Step) -> bool:
    """Whether the only place that a step names is this one, and the line has more to it."""
    scene, rest = draft.table.state.scene, draft.said.partition(step.words)[2]
    places = [Option(id=scene.id, label=scene.title), *options.things(scene.exits)]
    named = [each for each in mentions.find(step.words, places) if each.strength > 1]
    is_here = bool(named) and all(m.option.id == scene.id and m.is_bound_for for m in named)
    return is_here and bool(words(rest))


def goes_nowhere(draft: Draft, step: Step) -> bool:
    """A side trip has one way out, which any line that was misread as a going would take."""
    table, said = draft.table, deeds(step.words)
    if table.state.scene.id in table.adventure.scenes or step.insisted:
        return False
    is_named = mentions.find(said, options.things(table.state.scene.exits)) or routes.named(
        table, said
    )
    return not (is_named or has_verb(said, "going") or outings.place(draft, step))


def wondered(step: Step) -> Step | None:
    """Whoever goes somewhere to see if it is so is told."""
    found = _TO_SEE.search(deeds(step.words))
    return Step(SCENE, f"I look to see {found[1]}?") if found else None


def is_on_the_way(draft: Draft, step: Step) -> bool:
    """The bridge in "over the bridge and on to the lair" is no side trip."""
    table, rest = draft.table, deeds(draft.said.partition(step.words)[2])
    ways = options.things(table.state.scene.exits)
    named = any(each.strength > 1 for each in mentions.find(rest, ways))
    return named or routes.named(table, rest) is not None


def seeks_a_place(draft: Draft, step: Step) -> bool:
    """To look for the kitchen is to go there, and to look for the trunk is not."""
    name = outings.place(draft, step)
    if not name or outings.is_a_fixture(draft, name) or has_verb(step.words, "peeking"):
        return False
    things = options.things(draft.table.state.scene.things)
    named = (m for m in mentions.find(step.words, things) if _BY_WAY_OF.isdisjoint(m.before[-2:]))
    is_at_a_thing = any(each.phrase not in f"{name}s" for each in named)
    is_risky = (
        is_at_a_thing or has_verb(step.words, "climbing") or draft.table.state.standing("foe")
    )
    is_unopposed = step.act in ("look", "search") or not is_risky
    is_a_place = byways.places_in(draft.table, name) or words(name)[-1] in (
        *nouns()["places"],
        "room",
    )
    return is_unopposed and bool(is_a_place) and not statement.changes_place(draft.table.events)


def fetched_from(draft: Draft, step: Step) -> str | None:
    """To get the anchor out of the vault is first to go there."""
    scene, said = draft.table.state.scene, deeds(step.words)
    if mentions.find(said, options.things(scene.things)):
        return None
    named = (m for m in mentions.find(said, options.things(scene.exits)) if m.strength > 1)
    return next((the(m.option.label) for m in named if _OUT_OF.intersection(m.before[-2:])), None)


def peeked_through(draft: Draft, step: Step) -> str | None:
    """The way that a step listens at or looks through, if the adventure says what that gets."""
    table, said = draft.table, deeds(draft.said)
    is_quiet = step.act == "sneak" and not table.state.standing("foe")
    own = said if is_quiet else f"{step.manner} {step.words}"
    if not ((is_quiet or step.tool in ("look", "pause", SCENE)) and has_verb(own, "peeking")):
        return None
    ways = table.adventure.place(table.state.scene.id).exits
    unseen = {way.to for way in ways if way.glimpse and not scenes.is_visited(table.state, way.to)}
    here = in_sight(table, draft.actor)
    if any(each.option in here and each.strength >= 1 for each in mentions.find(step.words, here)):
        return None
    named = mentions.find(said, options.things(table.state.scene.exits))
    return next((the(m.option.label) for m in named if m.option.id in unseen), None)
