"""Sets up a throw-away table from a scene told in words, so `interpret` can use play's code."""

import re
from collections.abc import Iterator
from itertools import islice

from gm_agent.base.text import words
from gm_agent.gm.interpreter import mentions
from gm_agent.gm.interpreter.nouns import liveliness, nouns
from gm_agent.search.classifier import Embed
from gm_agent.tools import engine
from gm_agent.tools import events as ev
from gm_agent.tools.adventure import Adventure, Place
from gm_agent.tools.creation import make_character
from gm_agent.tools.dice import Dice
from gm_agent.tools.game import Game
from gm_agent.tools.names import free_id
from gm_agent.tools.state import Scene, Thing
from gm_agent.tools.table import Table

NOWHERE = Adventure(id="", title="", start="here", scenes={"here": Place(title="", text="")})
_MAX_NAMED = 24
_OPENERS = frozenset(
    """a an the two three four five six several some another one lone its his her their""".split()
)
_ENDERS = (mentions.FILLER | _OPENERS).union(
    """has have had was were can who which while behind between across near over under up down
    out off through toward towards against beside above below ahead around here there now
    still not no named called nearby inside outside past onto about twice alone""".split()
)
_VERBS = frozenset(
    """wait stand sit block bar face attack charge watch approach circle lurk rush come hold
    surround emerge""".split()
)
_STILL = frozenset(
    "lie hang hum glow burn flicker lead span rise cover line open drip float rest tick".split()
)
_DOER = re.compile(r"(?:[eo]r|ist|[ae]nt|ian|m[ae]n|folk)s?$")
_CARRIED = re.compile(
    r"(?i)\byou\b[^.]*?\b(?:carry|carrying|wield|wielding|hold|holding|armed with|with just"
    r"|have(?! \w+ed (?!up))|wear|wearing)\b([^.]*)"
)


def rehearse(game: Game, scene: str, said: str, control: bool | None, embed: Embed) -> Table:
    table = Table(game, NOWHERE, engine.new_state(game, {}), Dice(""))
    player = make_character(game, game.spec.characters[0].model_copy(update={"id": "you"}))
    table.emit(ev.Joined(character=player))
    things: list[Thing] = []
    for name, is_someone in _cast(scene, said, embed):
        id = free_id(name, {*table.state.characters, *(thing.id for thing in things)})
        if is_someone:
            who = game.npc(game.templates[0], id, name)
            who.side, who.aliases = "foe", _aliases(name, scene)
            table.emit(ev.Joined(character=who))
        else:
            things.append(Thing(id=id, name=name, loose=1))
    table.emit(ev.SceneSet(scene=Scene(id="here", text=scene, things=things)))
    game.rehearse(table, control)
    return table


def is_weapon(word: str) -> bool:
    return word.lower().removesuffix("s") in nouns()["weapons"]


def carried(scene: str) -> list[str]:
    """What the scene says that the player has."""
    return [name for text in _CARRIED.findall(scene) for name, _ in _phrases(text)]


def _cast(scene: str, said: str, embed: Embed) -> list[tuple[str, bool]]:
    """What the scene names. If that is nobody, then also whatever more the player does."""
    cast: dict[str, bool] = {}
    for text in (scene, said):
        known = {word for name in cast for word in words(name)}
        for name, proper in islice(_phrases(text), _MAX_NAMED):
            is_new = text is scene or known.isdisjoint(words(name))
            if is_new and not is_weapon(name):
                lean = liveliness(name, embed) + _hints(name, proper, text)
                cast.setdefault(name, lean > 0)
        if any(cast.values()):
            break
    return list(cast.items())


def _aliases(name: str, scene: str) -> list[str]:
    """ "The brute with the axe" can be called by the axe."""
    found = re.search(rf"{re.escape(name)} (?:with|in) (?:an?|the) (\w+)", scene)
    return [f"with the {found[1]}", f"in the {found[1]}"] if found else []


def _hints(name: str, proper: bool, text: str) -> float:
    """What the grammar says for its being alive: a capital, a verb, or a pronoun that follows."""
    verb = re.search(rf"{re.escape(name)} (\w+)", text)
    word = verb[1] if verb and verb[1] not in _ENDERS else ""
    acts = word in _VERBS or re.search("(?:[^su]s|ing)$", word)
    opens = re.search(rf"(?:^|\. )(?:An?|The|His|Her|Its) {re.escape(name)} (?:is|has|\w+ly)", text)
    if proper or opens or (acts and word.removesuffix("s") not in _STILL):
        return 0.2
    if name in carried(text):
        return -0.3
    return 0.08 if _DOER.search(name) and not name.endswith("tter") else -0.05


def _phrases(text: str) -> Iterator[tuple[str, bool]]:
    """Noun phrases, roughly, and whether each is a proper name."""
    for clause in re.split(r"[.,;:!?()\"“”\n]|['’]s\b", text):
        parts, at = re.findall(r"[^\W_]+(?:-[^\W_]+)*", clause), 0
        while at < len(parts):
            opens = parts[at].lower() in _OPENERS
            proper = not opens and parts[at][0].isupper() and parts[at].lower() not in _ENDERS
            start = end = at + opens
            while (
                (opens or proper) and end < len(parts) and _continues(parts[start:end], parts[end])
            ):
                if proper and not parts[end][0].isupper():
                    break
                end += 1
            if end > start:
                yield " ".join(parts[start:end]), parts[end - 1][0].isupper()
            at = max(end, at + 1)


def _continues(phrase: list[str], word: str) -> bool:
    if phrase and (word in ("named", "called") or phrase[-1] in ("named", "called")):
        return word in ("named", "called") or word[0].isupper()
    if word.lower() in _ENDERS or len(phrase) > 3:
        return False
    if not phrase or word[0].isupper():
        return True
    # "An ogre blocks", "a guard holding" and "two thugs block" have each reached their verb.
    is_verb = re.search(r"(?:[^su]s|ing|ed|ly)$", word) and not phrase[-1].endswith(("ed", "ing"))
    return not (is_verb or word in _VERBS or re.search("[^su]s$", phrase[-1]))
