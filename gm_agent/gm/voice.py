"""An NPC's reply. What matters to the plot is told in the author's words, and never invented."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gm_agent.base.phrases import clip
from gm_agent.base.text import words
from gm_agent.gm import examples, hearing, plainly
from gm_agent.gm.asking import asks, is_open, questions
from gm_agent.gm.check import Check, Facts
from gm_agent.gm.hearing import Talk
from gm_agent.gm.interpreter.naming import pronoun
from gm_agent.gm.interpreter.step import bare, clauses
from gm_agent.gm.interpreter.verbs import NUMBERS
from gm_agent.gm.narrator.reading import banned, people
from gm_agent.gm.notes import LIKELY, SURE, Found, Note, Notebook
from gm_agent.models.model import Message, Model
from gm_agent.tools.names import a
from gm_agent.tools.tool import MAX_TEXT, Args
from gm_agent.tools.world.actions import heard, is_an_extra, open_lines

_SHOWN = 12
_TRIES = 2
_FEW_LINES = 15
_AMONG_FEW = 0.125
"""With few lines, each stands for a wider topic, and has fewer rivals."""
_A_REMARK = 0.4
"""To a remark, a model's own reply is better than a doubtful line."""
_HEARSAY = 0.6
"""A bystander can make up an answer, so a written one has to be likelier than not."""
_FOLLOWS, _IN_PASSING = 0.3, 0.06
_ALSO, _IN_PART = 0.45, 0.1
_AS_GOOD = 0.6
"""A line that is being told anyway need only be this share as likely as a question's own best."""
_INVITES, _PARTS = 0.62, 0.5
_A_QUESTION = 4
"""Words. Fewer are as often a reaction."""
_A_STATEMENT = 4
"""Words before a question, past which they have a line of their own."""
_HEARD_BEFORE, _JUST_HEARD = 0.7, 0.35
_SHRUGS = ("I couldn't tell you.", "That I don't know.", "You're asking the wrong person.")
_NO_MORE = (
    "That's as much as I know of it.",
    "I've told you all that I can. You'll have to see the rest for yourself.",
)
_HELPS_FROM_HERE = "I'm on your side, but I'm more use to you here. Go on without me."
_OBLIGES = "All right. I'll see to it, as soon as I have a hand free."
_A_FAVOUR = re.compile(r"(?i).*\b(?:can|could|will|would) (?:you|u)\b|\W*to\b")
_STAYS = "No, I'm staying where I am."
_A_TWIST = re.compile(r"(?<=.{25}), but\b.*")


class Voice:
    def __init__(self, notebook: Notebook, check: Check) -> None:
        self._notebook, self._check = notebook, check

    def reply(self, talk: Talk, model: Model | None) -> Args:
        """The `lines` or the `reply` for a call of `talk`."""
        found = self._found(talk)
        least = LIKELY if not 0 < len(talk.person.lines) <= _FEW_LINES else _AMONG_FEW
        if model and talk.person.life and hearing.is_small_talk(talk):
            least = max(least, _A_REMARK)
        if model and is_an_extra(talk.table, talk.who) and hearing.is_for_a_local(talk):
            least = _HEARSAY
        if model and hearing.is_of_the_premise(talk):
            least = SURE
        if written := _written(found, SURE if model and model.capable else least):
            return written | self._for_the_rest(talk, found, written["lines"].split(","), model)
        if least < SURE and (written := self._following_on(talk, found[0])):
            return written
        if model is None or (talk.person.shrugs and not talk.person.life):  # Some never chat.
            return self._at_a_loss(talk)
        if _is_a_local(talk, model):
            return self._as_a_local(talk, model)
        if not (model.capable or hearing.is_small_talk(talk)) and hearing.follows_up(talk):
            return {"reply": _NO_MORE[len(talk.history) % len(_NO_MORE)]}
        ranked = sorted((f for each in found for f in each), key=lambda f: -f.odds)
        notes = list(dict.fromkeys(f.note for f in ranked))[:_SHOWN] if model.capable else []
        # Told only that it does not know, a small model bluffs. So its reply is begun for it.
        start = "" if model.capable or hearing.is_small_talk(talk) else _unknowing(talk)
        model.prime(examples.prefix("voice"))
        given = self._notebook.reply(model, _prompt(talk, notes), notes, start)
        if isinstance(given, list) and given and any(given[0] in each for each in talk.history):
            # It has copied its last reply, so it is asked again with that out of sight.
            given = self._notebook.reply(
                model, _prompt(replace(talk, history=()), notes), notes, start
            )
        if isinstance(given, Note):
            return {"lines": given.key}
        own = self._checked(talk, given, notes)
        return {"reply": own} if own else self._at_a_loss(talk)

    def answer(self, talk: Talk) -> Args:
        """Only a written line that is sure to be what was asked for, or nothing."""
        return _written(self._found(talk), SURE) if asks(talk.said) else {}

    def enlist(self, talk: Talk) -> Args:
        """The line with which they join the party, if any sentence of a plea asked for that."""
        lines = open_lines(talk.table, talk.who).items()
        asking = [(key, ask) for key, line in lines if line.joins for ask in line.asks]
        if talk.who.side != "neutral" or not asking:
            return {}
        parts = [
            part for speech in clauses(hearing.spoken(talk)) if words(part := bare(speech))[1:]
        ]
        vectors = self._notebook.embed_written([ask for _, ask in asking])
        said = self._notebook.embed([talk.said, *parts])
        farewells = self._notebook.embed_written(examples.asks("farewell")[0])
        is_parting = (farewells @ said.T).max(axis=0) > _PARTS
        alike = (vectors @ said.T * ~is_parting).max(axis=1)
        return {"lines": asking[int(alike.argmax())][0]} if alike.max() > _INVITES else {}

    def stay_behind(self, talk: Talk) -> Args:
        """One who is won over, and has no line for joining, must not seem to have come along."""
        is_asked_along = plainly.INVITATION in self._plainly(talk)
        return {"reply": _HELPS_FROM_HERE} if is_asked_along and talk.who.side == "neutral" else {}

    def retort(self, talk: Talk) -> Args:
        """To a passing remark, a line that is sure to fit and has not been heard, or nothing."""
        if joining := self.enlist(talk):
            return joining
        found = self._found(talk)[0][:1]
        is_fresh = found and heard(talk.who, found[0].note.key) not in talk.table.state.flags
        return _written([found], SURE) if is_fresh else {}

    def _as_a_local(self, talk: Talk, model: Model) -> Args:
        """Told of their hobby, a small model talks of nothing else."""
        table, trade = talk.table, "".join(talk.who.aliases[:1]) or "local"
        own = f"{talk.who.description} {talk.person.life}"
        asked_of = set(hearing.topics(talk.said)) - set(hearing.topics(f"{trade} {talk.who.name}"))
        is_of_them = not asked_of.isdisjoint(hearing.topics(own))
        cue = {
            "Place": f"{table.state.scene.title}. {clip(table.adventure.opening, 260)}",
            "Before": "".join(clip(each, 160) for each in talk.history[-1:]),
            "You are": f"{a(trade)}, {talk.person.voice}. {own if is_of_them else ''}".strip(),
            "Stranger": " ".join(talk.said.split()),
        }
        model.prime(prefix := examples.prefix("local"))
        prices = [] if hearing.is_of_the_trouble(talk) else [Note(" ".join(NUMBERS))]
        for _ in range(_TRIES):
            given = self._notebook.reply(model, [*prefix, ("user", examples.card(cue))], ())
            said = [_A_TWIST.sub(".", each) for each in given] if isinstance(given, list) else []
            if reply := self._checked(talk, said, prices):
                return {"reply": reply}
        is_a_favour = not is_open(asked := hearing.enquiries(talk)[-1]) and _A_FAVOUR.match(asked)
        return {"reply": _OBLIGES if is_a_favour else self._shrug(talk)}

    def _for_the_rest(
        self, talk: Talk, found: Sequence[Sequence[Found]], told: list[str], model: Model | None
    ) -> Args:
        """A question that no line answers is owned up to, so that it does not seem unheard."""
        parts = questions(self._plainly(talk))
        for asked, near in zip(parts, found[1:], strict=False):
            is_answered = any(f.note.key in told and f.odds > _IN_PART for f in near)
            if asked == plainly.INVITATION and not is_answered and talk.who.side == "neutral":
                lines = open_lines(talk.table, talk.who)
                if not any(lines[key].joins for key in told):
                    return {"reply": _STAYS}
            if (
                parts[1:]
                and is_open(asked)
                and len(words(asked)) >= _A_QUESTION
                and not is_answered
            ):
                rest = replace(talk, said=asked)
                if model and _is_a_local(rest, model):
                    return self._as_a_local(rest, model)
                lead = "As for the rest… " if talk.person.life else ""
                return {"reply": lead + self._shrug(talk)}
        return {}

    def _following_on(self, talk: Talk, nearest: Sequence[Found]) -> Args:
        """For "whose?" or "why not?", a new line that is near both that and their last."""
        lines, flags = open_lines(talk.table, talk.who), talk.table.state.flags
        last = [line.says for line in lines.values() if line.says in "".join(talk.history[-1:])]
        if not last or not asks(speech := hearing.spoken(talk)):
            return {}
        possible = [f.note for f in nearest if f.odds > _IN_PASSING]
        fresh = [note for note in possible if heard(talk.who, note.key) not in flags]
        found = self._notebook.nearest(f"{last[-1]} {speech}", fresh)[:1] if fresh else []
        return {"lines": found[0].note.key} if found and found[0].odds > _FOLLOWS else {}

    def _plainly(self, talk: Talk) -> str:
        speech = plainly.with_its_invitation(hearing.spoken(talk), self._notebook, talk.who.name)
        # In "I ask if anyone hurt him", it is the hearer.
        if hearing.is_reported(talk) and pronoun(speech) == talk.who.pronoun:
            return speech
        return plainly.with_the_foe_named(speech, talk.table, talk.who, self._notebook.embed)

    def _found(self, talk: Talk) -> list[list[Found]]:
        """The lines that may be told, nearest first: for the speech, and then each question."""
        lines = open_lines(talk.table, talk.who).items()
        notes = [Note(line.says, tuple(line.asks), tuple(line.about), key) for key, line in lines]
        flags, speech = talk.table.state.flags, self._plainly(talk)
        parts = questions(speech)
        if not any(map(asks, parts)):  # Only a question gets their last words again.
            notes = [note for note in notes if note.says not in "".join(talk.history[-1:])]

        def fresh(found: Found) -> float:
            if found.note.says in "".join(talk.history[-2:]):
                return found.odds * _JUST_HEARD
            return found.odds * (_HEARD_BEFORE if heard(talk.who, found.note.key) in flags else 1)

        def nearest(asked: str) -> list[Found]:
            return sorted(self._notebook.nearest(asked, notes), key=fresh, reverse=True)

        # After a piece of news, "will you help?" has to be heard for itself.
        is_apart = parts[1:] or len(words(parts[0])) < len(words(speech)) - _A_STATEMENT
        return [nearest(each) for each in (speech, *(parts if is_apart else ()))]

    def _checked(self, talk: Talk, given: Sequence[str], notes: Sequence[Note]) -> str:
        table, who, person = talk.table, talk.who, talk.person
        known = (who.description, person.life, table.state.scene.text, talk.said, *talk.history)
        known += (table.adventure.opening,)
        given = [each for each in given if not each.startswith(f"{who.name},")]
        facts = Facts(
            people(table.state, ()),
            " ".join(note.says for note in notes),
            known=" ".join(known),
            banned=[*talk.avoid, *banned(table.adventure, table.state)],
            speaker=who.name,
        )
        return clip(" ".join(self._check.passed(given, facts)), MAX_TEXT)

    def _at_a_loss(self, talk: Talk) -> Args:
        """A question gets a shrug, and small talk the first thing that they have not yet said."""
        if not asks(hearing.enquiries(talk)[-1]):
            flags = talk.table.state.flags
            lines = open_lines(talk.table, talk.who)
            if not any(heard(talk.who, key) in flags for key in lines) and lines:
                return {"lines": next(iter(lines))}
            return {}
        return {"reply": self._shrug(talk)}

    def _shrug(self, talk: Talk) -> str:
        shrugs = talk.person.shrugs or _SHRUGS
        return shrugs[(len(talk.said) + len(talk.history)) % len(shrugs)]


def _written(found: Sequence[Sequence[Found]], least: float) -> Args:
    """The likeliest line, and any that plainly answers another part of the speech."""
    whole, *parts = found
    if not whole or whole[0].odds < least:
        return {}
    best = whole[0].note.key
    keys: list[str] = []
    for part in (part for part in parts if part and part[0].odds >= _ALSO):
        as_good = [f.note.key for f in part if f.odds >= _AS_GOOD * min(part[0].odds, 1)]
        keys.append(next((key for key in (best, *keys) if key in as_good), part[0].note.key))
    # Once each question has its own line, the likeliest overall is only more of the same.
    if len(keys) < max(len(parts), 1):
        keys.append(best)
    elif len(parts) == 1 and whole[0].odds >= SURE:
        keys.insert(0, best)
    return {"lines": ",".join(dict.fromkeys(keys))}


def _is_a_local(talk: Talk, model: Model) -> bool:
    return not model.capable and is_an_extra(talk.table, talk.who) and hearing.is_small_talk(talk)


def _unknowing(talk: Talk) -> str:
    return "We do not know" if "we" in words(talk.person.voice) else "I don't know"


def _prompt(talk: Talk, notes: Sequence[Note]) -> list[Message]:
    who, person, adventure = talk.who, talk.person, talk.table.adventure
    speaker = talk.actor.name if who.id in adventure.people else "A stranger"
    is_of_the_premise = hearing.is_of_the_premise(talk)
    is_told_the_story = who.id not in adventure.people or is_of_the_premise
    life = "" if is_of_the_premise else person.life  # Or that is all they talk of.
    lines = {
        "You are": f"{who.name}. {who.description} {life}".strip(),
        "Voice": person.voice,
        "Everyone knows": clip(adventure.opening, 300) if is_told_the_story else "",
        "Mood": who.attitude or ("hostile" if who.side == "foe" else ""),
        "Before": " ".join(clip(each, 240) for each in talk.history),
        "Notes": "".join(f"\n- {note.says}" for note in notes),
        speaker: " ".join(talk.said.split()),
    }
    return [*examples.prefix("voice"), ("user", examples.card(lines))]
