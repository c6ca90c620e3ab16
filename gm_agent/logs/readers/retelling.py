"""Joins one typed line's clauses into what happened, each thing with its own fighters."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gm_agent.logs.events import LANDED, MISSED
from gm_agent.logs.readers import details, names
from gm_agent.logs.readers.clauses import Clause
from gm_agent.logs.readers.details import Phrase
from gm_agent.logs.readers.names import THEM
from gm_agent.logs.readers.roster import Roster

_PARTICIPLE = re.compile(r"[a-z]+ing ")


class Retelling:
    """`happened` has what is sure. `whole` is false if any clause is left out of it.

    `waiting` is an attack from the line before, which this one may decide.
    """

    def __init__(self, line: Sequence[Clause], roster: Roster, waiting: Phrase | None) -> None:
        self.happened: list[Phrase] = []
        self.whole = True
        self._roster = roster
        self._blow = waiting
        self._subject: str | None = None
        self._listed: list[str] = []
        self._lost = False
        """Whether the last clause was left out."""
        read = [roster.reading(clause) for clause in line]
        if _is_speech(line, read):
            self.whole = False
            return
        for index, (clause, phrase) in enumerate(zip(line, read, strict=True)):
            ahead = read[index + 1] if index + 1 < len(line) else None
            joint = line[index + 1].joint if ahead else ""
            if self._lost and clause.joint == ".":
                self._subject = None
            if phrase and self._take(replace(phrase), clause.joint, ahead, joint):
                self._lost = False
            else:
                self._lose(clause)
        sure = [phrase for phrase in self.happened if _is_sure(phrase)]
        self.whole = self.whole and len(sure) == len(self.happened) and not self._listed
        self.happened = sure

    def _lose(self, clause: Clause) -> None:
        """After a clause that is not understood, the subject is known only in "Juno runs and …"."""
        subject = self._subject if self._lost and clause.joint != "." else None
        self.whole, self._blow, self._listed, self._lost = False, None, [], True
        words = clause.text.split()
        for size in (3, 2, 1):
            who = names.name(" ".join(words[:size])) if size < len(words) else None
            if who and who != THEM and (known := self._roster.fighter(who)):
                subject, words = known, words[size:]
                break
        plain = all(word.islower() and not self._is_someone(word) for word in words)
        self._subject = subject if plain else None

    def _is_someone(self, word: str) -> bool:
        who = names.name(word)
        return bool(who and (who == THEM or self._roster.fighter(who)))

    def _take(self, phrase: Phrase, joint: str, ahead: Phrase | None, next_joint: str) -> bool:
        if not self._name_fighters(phrase):
            return False
        if phrase.kind == "name":
            return self._list(phrase, joint, ahead, next_joint)
        if phrase.kind == "more":
            return self._more(phrase, joint, ahead)
        has_doer = phrase.actor or phrase.verb != "none"
        if phrase.kind == "hold" or (phrase.kind in ("attack", "heal") and has_doer):
            taken = self._deed(phrase)
        else:
            taken = self._fate(phrase, joint)
        return taken and self._share(phrase)

    def _name_fighters(self, phrase: Phrase) -> bool:
        actor, target = (
            who if who in (None, THEM) else self._roster.fighter(who or "")
            for who in (phrase.actor, phrase.target)
        )
        if phrase.actor and not actor:
            if phrase.kind != "damage" and phrase.verb != "none":
                return False
            phrase.weapon = phrase.actor  # "takes 5 from the trap"
        if phrase.target and not target:
            if phrase.kind != "attack" or phrase.fells or not names.is_means(phrase.target):
                return False
            phrase.weapon = phrase.target  # "fires Longbow"
        phrase.actor, phrase.target = self._in_full(actor), self._in_full(target)
        return True

    def _in_full(self, who: str | None) -> str | None:
        """ "The Leader", just after a blow on the Orc Leader."""
        aimed = self._blow.target if self._blow else None
        is_short = who and aimed and aimed.casefold().endswith(f" {who.casefold()}")
        return aimed if is_short and not self._roster.has_fought(who or "") else who

    def _list(self, phrase: Phrase, joint: str, ahead: Phrase | None, next_joint: str) -> bool:
        """A name alone: the subject of what follows, or one more target of the last blow."""
        who, blow = phrase.target, self._blow
        if not who or who == THEM:
            return False
        if phrase.amount is None and ahead and not (blow and joint == "and"):
            if next_joint in (":", "-", "–", "—") and not ahead.actor:
                self._subject, self._blow = who, None
                return True
            if next_joint == "," and _PARTICIPLE.match(ahead.actor or ahead.target or ""):
                return False  # "Mira, seeing Orc drop, …" is no list.
            if next_joint in ("and", ",", "&"):
                self._listed.append(who)
                return True
        if not blow or joint not in ("and", ",", "&") or not blow.target or blow.count > 1:
            return False
        if (blow.amount is None) != (phrase.amount is None) or (ahead and ahead.kind == "more"):
            return False
        self._add(replace(blow, target=who, amount=phrase.amount, roll=None, hp=phrase.hp))
        return True

    def _share(self, phrase: Phrase) -> bool:
        """What is said of the last of a list is said of each: "Goblin and Orc are dead"."""
        listed, self._listed = self._listed, []
        if listed and phrase.kind == "attack" and phrase.amount is not None and not phrase.each:
            self.happened.pop()
            return False
        role = "actor" if phrase.kind == "attack" and phrase.verb != "none" else "target"
        for who in listed:
            other = replace(phrase)
            setattr(other, role, who)
            self.happened.insert(-1, other)
        if listed:
            self._subject = self._blow = None
        return True

    def _more(self, phrase: Phrase, joint: str, ahead: Phrase | None) -> bool:
        blow = self._blow
        if not blow:
            return False
        if phrase.number is not None:
            decides = ahead and not ahead.actor and (ahead.outcome or ahead.amount is not None)
            if blow.roll is None and (decides or phrase.outcome or blow.outcome in MISSED):
                phrase.roll = phrase.number
            elif blow.outcome in LANDED or blow.kind == "heal" or blow.verb == "deals":
                phrase.amount = phrase.number
            else:
                return False
        if phrase.amount is not None and blow.amount is not None and not phrase.again:
            if joint != "and" or not phrase.unit or blow.each:
                return False
            phrase.amount, blow.amount = phrase.amount + blow.amount, None  # "5 fire and 3 cold"
        if phrase.again or _disagree(blow, phrase):
            if blow.kind != "attack" or blow.count > 1 or not (phrase.again or joint != ","):
                return False
            self._add(replace(phrase, kind="attack", actor=blow.actor, target=blow.target))
            return True
        return _merge(blow, phrase)

    def _deed(self, phrase: Phrase) -> bool:
        """Something that a fighter does. Its pronouns and gaps are filled from the last blow."""
        blow = self._blow
        if phrase.back and blow and not phrase.target:
            phrase.target = blow.actor
        if phrase.actor == THEM:
            phrase.actor = self._doer(phrase)
        else:
            phrase.actor = phrase.actor or self._subject or (blow.actor if blow else None)
        if not phrase.actor:
            return False
        if phrase.target == THEM:
            others = [who for who in (blow.target, blow.actor) if who] if blow else []
            phrase.target = next((who for who in others if not _same(who, phrase.actor)), None)
            if not phrase.target:
                return False
        self._subject = phrase.target if phrase.verb == "none" and phrase.target else phrase.actor
        if blow and _continues(blow, phrase):
            return _merge(blow, phrase)
        if phrase.verb == "deals" and blow and _same(blow.actor, phrase.actor):
            if not phrase.target:
                return False
        elif phrase.kind == "attack" and blow and _same(blow.actor, phrase.actor):
            phrase.target = phrase.target or blow.target
        if phrase.kind == "attack" and _same(phrase.actor, phrase.target):
            return False
        self._add(phrase)
        return True

    def _doer(self, phrase: Phrase) -> str | None:
        """Who "she" is, where only one fighter makes sense."""
        blow = self._blow
        if not blow or not blow.target:
            return self._subject
        if phrase.back or _same(phrase.target, blow.actor):
            return blow.target
        adds = not blow.outcome or (blow.amount is None and phrase.verb == "deals")
        if _same(phrase.target, blow.target) or (adds and phrase.target in (None, THEM)):
            return blow.actor
        return None

    def _fate(self, phrase: Phrase, joint: str) -> bool:
        """Something that befalls a fighter."""
        blow = self._blow
        struck = blow.target if blow and blow.outcome not in MISSED else None
        if phrase.target == THEM:
            phrase.target = struck if blow else self._subject
        elif not phrase.target and (joint == "and" or _same(self._subject, struck) or not blow):
            phrase.target = self._subject
        if not phrase.target or phrase.actor == THEM:
            return False
        self._subject = phrase.target
        if phrase.kind == "heal" and blow and blow.kind == "heal" and blow.amount is None:
            return _merge(blow, phrase)
        same_blow = blow is not None and blow.kind != "heal" and _same(struck, phrase.target)
        if phrase.kind == "dodge":
            return bool(blow and same_blow and _merge(blow, Phrase("more", outcome="miss")))
        if blow and same_blow and phrase.kind == "damage" and blow.kind == "attack":
            if phrase.amount == blow.amount:
                return True
            if not phrase.weapon and phrase.actor in (None, blow.actor):
                # A second figure may be what got through, or more damage.
                return blow.amount is None and _merge(blow, phrase)
        if blow and same_blow and phrase.kind == "attack" and not blow.outcome:
            return _merge(blow, phrase)  # "Ogre attacks Mira, and she is hit"
        if blow and same_blow and phrase.kind == "down" and not self._listed:
            return _merge(blow, replace(phrase, fells=True))
        self._add(phrase)
        return True

    def _add(self, phrase: Phrase) -> None:
        self.happened.append(phrase)
        self._blow = phrase if phrase.kind in ("attack", "damage", "heal") else None


def _is_speech(line: Sequence[Clause], read: Sequence[Phrase | None]) -> bool:
    """ "Sam: Bruiser is dead" is what Sam says, and "Juno: hits Bruiser" what Juno does."""
    if len(line) < 2 or line[1].joint != ":":
        return False
    label, said = read[:2]
    if label and label.kind != "name":
        return False
    if not label or not said:
        return True
    subject = said.actor if said.kind in ("attack", "heal", "hold") else said.target
    return subject is not None and not _same(subject, label.target)


def _is_sure(phrase: Phrase) -> bool:
    """A spell, or a swing at nobody, is an attack only if something comes of it."""
    if phrase.outcome or phrase.amount is not None or phrase.fells:
        return True
    if phrase.kind == "attack":
        return bool(phrase.target) and (phrase.verb not in ("casts", "charms") or bool(phrase.roll))
    return True


def _same(one: str | None, other: str | None) -> bool:
    return bool(one and other and one.casefold() == other.casefold())


def _disagree(blow: Phrase, phrase: Phrase) -> bool:
    if not blow.outcome or not phrase.outcome:
        return False
    return (blow.outcome in LANDED) != (phrase.outcome in LANDED)


def _continues(blow: Phrase, phrase: Phrase) -> bool:
    """Whether a clause tells more of the last blow, and not of another."""
    if blow.kind != phrase.kind or not _same(blow.actor, phrase.actor) or phrase.again:
        return False
    if blow.target and phrase.target and not _same(blow.target, phrase.target):
        return False
    if _disagree(blow, phrase) or (blow.amount is not None and phrase.amount is not None):
        return False
    if blow.fells:
        return phrase.verb == "deals"
    if not blow.outcome and blow.amount is None:
        return bool(phrase.outcome or phrase.amount is not None or not blow.target)
    adds = phrase.amount is not None or phrase.outcome in LANDED
    return phrase.fells or phrase.verb == "deals" or (adds and not phrase.target)


def _merge(blow: Phrase, more: Phrase) -> bool:
    """Add a clause's details to a blow. False, with nothing changed, if they cannot be its."""
    harms = more.amount or more.fells or more.outcome in LANDED
    if (blow.outcome in MISSED and harms) or (more.outcome in MISSED and blow.amount):
        return False
    if not details.is_damage(more, blow) or (blow.kind == "heal" and (more.fells or more.outcome)):
        return False
    if blow.count > 1 and more.count != blow.count and more.outcome and not blow.outcome:
        return False  # "attacks twice and hits" does not say how often.
    if more.fells and not (blow.target or more.target):
        return False
    for field in ("target", "amount", "weapon", "roll", "against", "hp", "dead"):
        if getattr(more, field) is not None:
            setattr(blow, field, getattr(more, field))
    if blow.outcome not in ("critical", "fumble"):
        blow.outcome = more.outcome or blow.outcome
    blow.count = max(blow.count, more.count)
    blow.each, blow.fells = blow.each or more.each, blow.fells or more.fells
    return True
