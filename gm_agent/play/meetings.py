"""Brings the people of the table's lore into play, and lets NPCs speak of the lore."""

import re

from gm_agent.base.phrases import clip
from gm_agent.books.lore.lorebook import Figure
from gm_agent.gm import asking
from gm_agent.gm.hearing import Talk
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.step import deeds
from gm_agent.play import safety
from gm_agent.play.backstory import Backstory
from gm_agent.play.exchange import Exchange
from gm_agent.tools.adventure import Person
from gm_agent.tools.names import listed, the
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character
from gm_agent.tools.tool import MAX_TEXT, Args, Call
from gm_agent.tools.world import scenes

_SEEKS = re.compile(
    r"(?i)^\W*(?:(?:i|we|let's|lets|i'd|i'll|we'll|want|like|try|go|head|off|now|then|and|to) )*"
    r"(?:(?P<seeks>look(?:ing)? for|search for|find|seek(?: out)?|visit|meet(?: with)?|see|"
    r"call(?: on| for)?|send for)|talk (?:to|with)|speak (?:to|with)|greet|ask) "
    r"(?P<whom>(?:(?!(?:about|and|if|wh\w+|how|for|to|of)\b)[\w'’-]+\.? ?){1,5})(?P<more>.*)"
)


def met(exchange: Exchange, draft: Draft) -> bool:
    """Bring in someone of the lore whom the line seeks or speaks to. True if that was all of it."""
    line = exchange.journal.setup.lore and _SEEKS.match(deeds(draft.said))
    if not line or draft.table.state.pending or re.search(r"['’]s\b", line["whom"]):
        return False
    backstory, state = Backstory(exchange.parts, exchange.journal), draft.table.state
    if not (found := backstory.named(line["whom"], backstory.people)):
        return False
    name = found[0].name
    if any(who.name == name for who in state.present):
        return False
    try:
        _require_free(draft, name)
        description = clip(backstory.passage("", found[:1]), MAX_TEXT)
        draft.run(Call(tool="add_person", args={"name": name, "description": description}))
        if line["seeks"] and not re.search(r"\w", line["more"]):
            who = next(who for who in draft.table.state.present if who.name == name)
            draft.run(Call(tool="look", args={"target": who.id}))
    except Refused as refusal:
        draft.refusal = str(refusal)
    return draft.acted or bool(draft.refusal)


def _require_free(draft: Draft, name: str) -> None:
    state = draft.table.state
    for who in state.characters.values():
        if who.name == name and who.status == "up" and who.place in state.places:
            raise Refused(f"{name} is back at {the(state.places[who.place].title)}.")
    if foes := listed([foe.name for foe in scenes.in_the_way(draft.table)]):
        raise Refused(f"{name} is not here, and there is no going to look with {foes} in the way.")


def in_character(exchange: Exchange, who: Character, said: str) -> Person | None:
    """How someone of the lore talks, and the part of their life that is nearest to `said`."""
    backstory = Backstory(exchange.parts, exchange.journal)
    if not (figure := _figure(backstory, who)):
        return None
    life, voice = backstory.passage(said, [figure]), safety.passage(exchange.journal, figure.voice)
    return Person(name=who.name, template="", life=life, voice=voice)


def from_the_lore(exchange: Exchange, talk: Talk) -> Args:
    """An NPC's reply, if they are asked about the lore and have no written line for it."""
    if not exchange.journal.setup.lore or (talk.person.shrugs and not talk.person.life):
        return {}
    backstory = Backstory(exchange.parts, exchange.journal)
    asked = re.sub(rf"(?i)\b(?:{'|'.join(map(re.escape, talk.who.name.split()))})\b", "", talk.said)
    asks = asking.asks(asked) or re.search(r"(?i)\b(?:ask|about)\b", asked)
    if asks and (known := backstory.common_knowledge(asked)):
        return exchange.parts.voice().answer(talk) or {"reply": clip(known, MAX_TEXT)}
    figure = _figure(backstory, talk.who)
    if figure and not exchange.wants_model and not _has_spoken(exchange, talk.who):
        return {"reply": figure.greeting or f"The name is {figure.name}."}
    return {}


def _figure(backstory: Backstory, who: Character) -> Figure | None:
    if who.id in backstory.journal.setup.adventure.people:
        return None
    return next((each for each in backstory.people if each.name == who.name), None)


def _has_spoken(exchange: Exchange, who: Character) -> bool:
    return any(f"{who.name} says" in memo for _, memo, _ in exchange.journal.live())
