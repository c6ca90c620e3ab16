"""Fills a tool call one closed choice at a time, which a small model can do well."""

import re
import threading
from collections.abc import Mapping, Sequence

from gm_agent.base.sentences import split
from gm_agent.base.text import words
from gm_agent.gm.interpreter import mentions
from gm_agent.gm.interpreter.claims import without_claims
from gm_agent.gm.interpreter.draft import QUESTION, Draft
from gm_agent.gm.interpreter.nouns import nouns
from gm_agent.gm.interpreter.picker import Picker, normalised
from gm_agent.models.model import Model
from gm_agent.search.classifier import Embed
from gm_agent.tools import engine, slots
from gm_agent.tools.choices import CALLS
from gm_agent.tools.game import Game, Phrasing
from gm_agent.tools.options import likely_foe
from gm_agent.tools.state import Option
from gm_agent.tools.tool import MAX_TEXT, Args, Call, Slot, Tool

SURE = 0.5
"""Below this, and with a close second, the player is asked which move they meant."""
_USUAL = 2.0
_PLAIN = 0.6
_CLOSE = 0.6
_NAMED = 5.0
_CLEAR = 0.9
_BARRED = 0.3
_CLAIMED = 0.05
_NEAR = 0.35
_READ = 600
_TASK = "A player in a role-playing game says what they do. Name the kind of action."
_HELPING = re.compile(r"(?i)\b(?:help|assist|together|back(?:s|ing)? me|cover(?:s|ing)? me|aid)")
_MORE = re.compile(
    r"(?i)[,.;:?]|\b(?:and|then|if|for|so|from|while|with|without|exchange|potion|\w+ly)\b"
)
_HELD = frozenset(("my", "with", "using"))
_ON_BEHALF = frozenset(("protect", "save", "defend", "shield", "help", "about", "from", "for"))
_PASSED_OVER = frozenset(("leave", "forget", "ignore", "ignoring", "not", "mind", "t", "dont"))

_Key = tuple[Game | str, ...]


class Guide:
    def __init__(self, embed: Embed, embed_examples: Embed) -> None:
        self._embed, self._embed_examples = embed, embed_examples
        self._pickers: dict[_Key, Picker] = {}
        self._lock = threading.Lock()

    def call(self, draft: Draft, model: Model | None) -> Call:
        if plain := _plainly(draft):
            return self.fill(draft, plain, model)
        ranked = sorted(self.odds(draft, model).items(), key=lambda entry: -entry[1])
        (best, odds), tools = ranked[0], draft.table.game.tools
        likely = [name for name, chance in ranked[:3] if name in tools and chance > odds / 8]
        likely = [
            name for name in likely if not slots.barred(draft.table, draft.actor, tools[name])
        ]
        likely = [name for name in likely if name != "impossible"]
        matters = len(likely) > 1 and any(tools[name].move != "none" for name in likely)
        # One who claims a result has no doubt of what they are doing.
        unsure = odds < SURE and ranked[1][1] > odds * _CLOSE and not without_claims(draft.said)[1]
        if unsure and matters and best != QUESTION and not draft.guessing:
            readings = [self.fill(draft, name, None) for name in likely]
            return Call(tool=engine.CLARIFY, args={"calls": CALLS.dump_json(readings).decode()})
        return self.fill(draft, best, model)

    def odds(self, draft: Draft, model: Model | None) -> dict[str, float]:
        said, claimed = without_claims(_brief(draft.said))
        odds = self.moves(draft.table.game).odds(said, self._embed([said])[0], model)
        return normalised({name: p * _prior(draft, name, claimed) for name, p in odds.items()})

    def moves(self, game: Game) -> Picker:
        phrasings = {
            name: game.phrasings.get(name) or Phrasing(label=name, meaning=tool.description)
            for name, tool in game.tools.items()
            if not tool.improvises
        }
        return self._picker((game,), _TASK, phrasings | {QUESTION: game.phrasings[QUESTION]})

    def pickers(self, game: Game) -> list[Picker]:
        """Those for slots that are judged, and then the one for moves."""
        judged = [
            self._picker((game, tool.name, slot.name), slot.question, phrasing.slots[slot.name])
            for tool in game.tools.values()
            for slot in tool.slots
            if (phrasing := game.phrasings.get(tool.name)) and slot.name in phrasing.slots
        ]
        return [*judged, self.moves(game)]

    def fill(self, draft: Draft, name: str, model: Model | None) -> Call:
        """A slot that state or the player's own words settle needs no model."""
        args: Args = {}
        tool = draft.table.game.tools.get(name)
        for slot in tool.slots if tool else ():
            settled = slot.settled and slot.settled(draft.table, draft.actor, args)
            if tool and (value := settled or self._value(draft, tool, slot, args, model)):
                args[slot.name] = value
        return Call(tool=name, args=args, actor=draft.actor_id)

    def _value(
        self, draft: Draft, tool: Tool, slot: Slot, args: Args, model: Model | None
    ) -> str | None:
        table, actor, said = draft.table, draft.actor, _brief(draft.said)
        if slot.options is None:
            return said[:MAX_TEXT]
        options = slot.options(table, actor)
        phrasing = table.game.phrasings.get(tool.name)
        if phrasing and (judged := phrasing.slots.get(slot.name)):
            return _asked_for(said, options) or self._judged(draft, tool, slot, judged, model)
        if slot.name == "helper":
            if not _HELPING.search(said):
                return None
            options = [option for option in options if option.id != args.get("target")]
        # "I vault the counter and hit the clerk" is aimed at the clerk.
        people = [o for o in options if o.id in table.state.characters and tool.move != "none"]
        if found := named(draft, slot, people) or named(draft, slot, options):
            return found.option.id
        if slot.name == "target" and (absent := _not_yet_met(draft)):
            return absent
        standing = [o for o in people if not table[o.id].is_player]
        if slot.name == "target" and (meant := self._nearest(said, standing)):
            return meant  # "The mutt" is the dog.
        if implied := slots.implied(table, actor, slot, args) or _absent_foe(draft, slot):
            return implied
        return self._nearest(said, options) if slot.required else None

    def _judged(
        self,
        draft: Draft,
        tool: Tool,
        slot: Slot,
        phrasings: Mapping[str, Phrasing],
        model: Model | None,
    ) -> str | None:
        picker = self._picker((draft.table.game, tool.name, slot.name), slot.question, phrasings)
        said = without_claims(_brief(draft.said))[0]
        odds = picker.odds(said, self._embed([said])[0], model, clear=_CLEAR)
        if slot.in_scene and (parts := split(draft.lately[-_READ // 2 :])):
            # One sentence is enough to show a circumstance, and so to rule out the usual case.
            usual = slot.default and slot.default(draft.table, draft.actor, {})
            each = [picker.odds(p, m, None) for p, m in zip(parts, self._embed(parts), strict=True)]
            each = [odds, *(o for o in each if max(o.values()) > _PLAIN)]
            odds = {name: (min if name == usual else max)(o[name] for o in each) for name in odds}
            odds = {name: p * (_USUAL if name == usual else 1) for name, p in odds.items()}
        legal = {option.id for option in slots.legal_options(draft.table, draft.actor, slot)}
        return max(sorted(legal.intersection(odds)), key=odds.__getitem__, default=None)

    def _nearest(self, said: str, options: Sequence[Option]) -> str | None:
        """The option that is meant though not named, if one stands out."""
        legal = [option for option in options if not option.refusal]
        if len(legal) < 2:
            return None
        described = [", ".join((option.label, *option.words)) for option in legal]
        nearness = self._embed(described) @ self._embed([said])[0]
        second, best = nearness.argsort()[-2:]
        return legal[best].id if nearness[best] > max(_NEAR, nearness[second] + 0.1) else None

    def _picker(self, key: _Key, task: str, phrasings: Mapping[str, Phrasing]) -> Picker:
        with self._lock:
            if key not in self._pickers:
                self._pickers[key] = Picker(task, phrasings, self._embed_examples)
            return self._pickers[key]


def named(draft: Draft, slot: Slot, options: Sequence[Option]) -> mentions.Mention | None:
    """The option that the player's words name for this slot."""
    found = mentions.find(_brief(draft.said), options)
    people = draft.table.state.characters
    if slot.name == "weapon":
        # "His sword" is not the player's, unless they speak of themselves in the third person.
        found = [m for m in found if not (m.is_someone_elses and m.option.refusal)]
        # "I shoot him with the rifle": the noun settles it, not the verb.
        return max(
            found,
            key=lambda m: (bool(_HELD & set(m.before)), not m.option.refusal, m.strength),
            default=None,
        )

    def rank(mention: mentions.Mention) -> tuple[bool, ...]:
        who = people.get(mention.option.id)
        return (
            _PASSED_OVER.isdisjoint(mention.before),
            _ON_BEHALF.isdisjoint(mention.before[-2:]),
            not mention.option.refusal or mention.strength >= 1,
            bool(who) or slot.name != "target" or not _HELD & set(mention.before),
        )

    if not found:
        return None
    first = max(found, key=rank)
    tied = [mention for mention in found if mention.start == first.start]
    # Of two guards, "the guard" is the one still standing, and the one already being faced.
    facing = draft.actor.notes.get("facing")
    return max(tied, key=lambda m: (not m.option.refusal, m.option.id == facing))


def _plainly(draft: Draft) -> str | None:
    """The tool of a line such as "I give the clerk my ticket", which needs no judging."""
    table, actor = draft.table, draft.actor
    if draft.guessing or _MORE.search(draft.said.rstrip(". !")):
        return None
    said = f"{' '.join(words(draft.said)).removeprefix('i ')} "
    for tool in table.game.tools.values():
        for rest in filter(None, (_object(said, verb) for verb in tool.verbs)):
            options = tool.slots[0].options
            found = mentions.find(rest, options(table, actor) if options else [])
            if any(mention.phrase != "back" for mention in found):
                return tool.name
    return None


def _object(said: str, verb: str) -> str:
    """What follows the verb, or what parts it: "the lamp", of "put the lamp down"."""
    parted = re.sub(r" (?=(?:up|down)$)", " (.+?) ", verb)
    match = re.match(f"{verb} (.+)", said) or re.match(f"{parted} ", said)
    return match[1] if match and match.groups() else ""


def _prior(draft: Draft, name: str, claimed: bool) -> float:
    tool = draft.table.game.tools.get(name)
    # Nobody argues about the dice over something that needs no roll.
    prior = 1.0 if not claimed or (tool and tool.move != "none" and tool.rolls) else _CLAIMED
    if tool and _names_its_object(draft, tool):
        prior *= _NAMED
    is_barred = tool and not draft.guessing and slots.barred(draft.table, draft.actor, tool)
    return prior * _BARRED if is_barred else prior


def _names_its_object(draft: Draft, tool: Tool) -> bool:
    """ "I take the tram" is more likely a journey where the tram is a way out."""
    return any(
        mention.strength >= 1
        and mention.phrase != "back"  # A name for the way in, and as often a part of a foe.
        and not _ON_BEHALF.intersection(mention.before[-2:])
        for slot in tool.slots
        if slot.name == "exit" and slot.options
        for mention in mentions.find(_brief(draft.said), slot.options(draft.table, draft.actor))
    )


def _not_yet_met(draft: Draft) -> str | None:
    """Someone known only by name, whom the engine will refuse, so that nobody else is meant."""
    table = draft.table
    people = table.adventure.people
    unmet = [Option(id=id, label=people[id].name) for id in people.keys() - table.state.characters]
    for mention in mentions.find(_brief(draft.said), unmet):
        named = re.search(rf"\b{re.escape(mention.phrase.title())}\b", draft.said)
        if named and _ON_BEHALF.isdisjoint(mention.before):
            return named[0]
    return None


def _absent_foe(draft: Draft, slot: Slot) -> str | None:
    """Whom an attack names where there is nobody, so that the engine refuses it by name."""
    others = draft.table.state.standing("foe", "neutral", "ally")
    if draft.guessing or others or slot.default is not likely_foe:
        return None
    beings = {"him", "them", *nouns()["beings"]}
    return next((word for word in words(draft.said) if word in beings), None)


def _asked_for(said: str, options: Sequence[Option]) -> str | None:
    """A player may name a judged slot outright: "+DEX", or "roll with trick"."""
    for option in options:
        if re.search(rf"(?i)(?:\+|\broll(?:ing)? (?:with |on )?){re.escape(option.id)}\b", said):
            return None if option.refusal else option.id
    return None


def _brief(said: str) -> str:
    """A long speech is read by its start and its end, where players put the action."""
    return said if len(said) <= _READ else f"{said[: _READ // 2]} … {said[-_READ // 2 :]}"
