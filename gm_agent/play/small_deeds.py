"""Finds what the adventure has written for a small deed, or for a second look."""

from gm_agent.base import phrases
from gm_agent.base.text import words
from gm_agent.gm.interpreter import mentions
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.mentions import FILLER
from gm_agent.gm.interpreter.nouns import has_verb
from gm_agent.gm.interpreter.step import deeds
from gm_agent.gm.narrator import deed
from gm_agent.gm.notes import Note
from gm_agent.play.exchange import Exchange
from gm_agent.tools import events as ev
from gm_agent.tools import options, statement
from gm_agent.tools.tool import MAX_TEXT, Call
from gm_agent.tools.world.actions import open_tries, prop

_ONLY_WHERE = frozenset("on by beside near under against".split())
_FITS = 0.5
_OTHER_VERB = 0.93
_FITS_A_LOOK = 0.8
"""A thing's own text answers most looks, so a try has to be plainly what was done."""


def done(exchange: Exchange, draft: Draft, pause: Call) -> Call:
    """A written try, or else the deed itself and then a first look at what it touched."""
    said = pause.args.get("words", "")
    touched = mentions.find(deeds(said), options.things(draft.table.state.scene.things))
    held = mentions.find(deeds(said), options.carried(draft.table, draft.actor))
    people = mentions.find(deeds(said), options.others(draft.table, draft.actor))
    # In "I drag Odo out of the pool", the deed is done to Odo.
    first = min((each.start for each in people if not each.owns), default=len(said))
    touched = [each for each in touched if not each.is_passed_over and each.start < first]
    touched = [
        m for m in touched if _ONLY_WHERE.isdisjoint(m.before) and not held and m.strength >= 1
    ]
    touched = [each for each in touched if "a" not in each.before[-1:]]  # "A paper boat."
    looks = [Call(tool="look", args={"target": each.option.id}) for each in touched[:1]]
    if looks and _finds_out(draft, looks[0]):
        is_more = not any(has_verb(said, kind) for kind in ("looking", "peeking"))
        if is_more and not draft.table.state.standing("foe"):
            draft.run(pause)
        return looks[0]
    if tried := _tried(exchange, draft, said, _FITS):
        return tried
    if looks and not (_is_seen(exchange, draft, looks[0]) or draft.table.state.standing("foe")):
        draft.run(pause)
        return looks[0]
    return pause


def looked(exchange: Exchange, draft: Draft, look: Call) -> Call:
    """A written try, if the look was more than a glance."""
    said = look.args.get("words", "")
    if _finds_out(draft, look) or draft.table.state.standing("foe"):
        return look
    is_fresh = "target" in look.args and not _is_seen(exchange, draft, look)
    return _tried(exchange, draft, said, _FITS_A_LOOK if is_fresh else _FITS) or look


def _tried(exchange: Exchange, draft: Draft, said: str, least: float) -> Call | None:
    tries = open_tries(draft.table).items()
    notes = [Note(each.says, tuple(each.asks), tuple(each.about), key) for key, each in tries]
    found = exchange.parts.notebook().nearest(said, notes) if said else []
    found = [f for f in found if all(c.args.get("tried") != f.note.key for c in draft.calls)]
    if not found or found[0].odds < (least if _has_its_verb(said, found[0].note) else _OTHER_VERB):
        return None
    return Call(tool="pause", args={"words": said[:MAX_TEXT], "tried": found[0].note.key})


def _has_its_verb(said: str, written: Note) -> bool:
    """To open a jar is very like tapping it, as an embedding sees them."""
    verb = next((word for word in words(deed.of(said, spoken=False)) if word not in FILLER), "")
    return not verb or phrases.mentions(" ".join(written.asks), verb)


def _finds_out(draft: Draft, look: Call) -> bool:
    return any(isinstance(event, ev.Flagged | ev.ClueFound) for event in draft.tried(look) or ())


def _is_seen(exchange: Exchange, draft: Draft, look: Call) -> bool:
    thing = prop(draft.table, look.args.get("target", ""))
    told = (*(memo for _, memo, _ in exchange.journal.live()), statement.story(draft.table.events))
    return bool(thing and any(thing.text in text for text in told))
