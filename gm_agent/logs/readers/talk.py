"""Table talk. It explains rolls that were made, and is never a fight by itself.

A name counts only once a roll or the GM's ruling on one bears it out. A fall counts only when the
GM says it, of someone whom a blow has struck.
"""

from gm_agent.logs.events import LANDED, MISSED
from gm_agent.logs.readers import clauses, names
from gm_agent.logs.readers.base import LONGEST
from gm_agent.logs.readers.chat_room import ChatRoom, Intent, is_gm
from gm_agent.logs.readers.details import Phrase
from gm_agent.logs.readers.names import ME, THEM


def hear(room: ChatRoom, speaker: str, text: str) -> None:
    """A sentence is taken only if each of its clauses can be read."""
    talk, whole = _Talk(room, speaker), len(text) <= LONGEST
    for sentence in clauses.sentences(text[:LONGEST]):
        readable = all(c.readings and c.readings[0].kind != "name" for c in sentence)
        whole = readable and all(talk.take(clause) for clause in sentence) and whole
    if not whole:
        room.log.skip()


class _Talk:
    def __init__(self, room: ChatRoom, speaker: str) -> None:
        self.room = room
        self.speaker = speaker
        self.own = room.character(speaker)
        self.rules = is_gm(speaker)

    def take(self, clause: clauses.Clause) -> bool:
        known = (p for p in clause.readings[::-1] if p.target and self.room.knows(p.target))
        phrase = next(known, clause.readings[0])
        if phrase.kind == "more" and not phrase.outcome:
            return False
        if phrase.kind in ("attack", "more"):
            decided = phrase.outcome or phrase.amount is not None
            return self._verdict(phrase) if decided else self._declare(phrase)
        if phrase.kind == "hold":
            who = self._fighter(phrase.actor or ME)
            return bool(who and self.room.log.add("hold", actor=who, amount=phrase.amount))
        return self._fate(phrase)

    def _fighter(self, who: str | None) -> str | None:
        if who == ME:
            return self.own
        return who if who and self.room.knows(who) else None

    def _named(self, who: str | None) -> str | None:
        """A known fighter, or words that could name a new one."""
        if not who or who in (ME, THEM) or who.lower() == "you" or self.room.knows(who):
            return self._fighter(who)
        plausible = names.is_proper(who) or names.is_creature(who)
        return who if plausible and not names.is_means(who) else None

    def _declare(self, phrase: Phrase) -> bool:
        """ "I attack Bruiser" gives a target to the speaker's next attack roll, if one comes."""
        actor = self._named(phrase.actor) if self.rules else self._fighter(phrase.actor or ME)
        target = self._named(phrase.target)
        if (
            not target
            or phrase.verb in ("casts", "charms")
            or (phrase.actor not in (None, ME) and not actor)
        ):
            return False
        firm = phrase.verb == "plain" or self.room.knows(target)
        self.room.intend(self.speaker, Intent(actor, target, phrase.weapon, firm=firm))
        return True

    def _verdict(self, phrase: Phrase) -> bool:
        room = self.room
        actor, target = (
            self._named(who) if self.rules else self._fighter(who)
            for who in (phrase.actor, phrase.target)
        )
        for said, who in ((phrase.actor, actor), (phrase.target, target)):
            if said and not who and said.lower() not in (THEM, "you"):
                return False
        if not actor and not target and not phrase.fells:
            room.promote()
        attacks = room.attacks(actor, target)
        undecided = [event for event in attacks if not event.outcome and phrase.outcome]
        if not attacks or not (undecided or self.rules):
            return False
        event = undecided[0] if undecided else attacks[-1]
        if phrase.fells and not (self.rules and room.knows(event.target or target or "")):
            return False
        room.judge(event, phrase.outcome or "hit")
        room.log.extend(event)
        event.target = event.target or target
        if phrase.amount is not None and event.target and not room.tracks_hp:
            event.amount = phrase.amount if event.outcome in LANDED else None
        if phrase.fells and event.target and not room.tracks_hp:
            room.log.fall(event.target, by=event.actor, dead=phrase.dead)
        return True

    def _fate(self, phrase: Phrase) -> bool:
        room, blow = self.room, self.room.last_blow
        target = self._fighter(phrase.target)
        if phrase.target == THEM and blow and blow.outcome not in MISSED:
            target = blow.target
        elif self.rules and phrase.kind == "damage" and phrase.unit and blow:
            target = self._named(phrase.target)
        if not target or room.tracks_hp or not (self.rules or target == self.own):
            return False
        if phrase.kind == "down":
            return self.rules and room.fell(target, dead=phrase.dead)
        if phrase.kind == "up" or phrase.kind == "respawn":
            if not room.log.is_down(target):
                return False
            room.log.rise(target, phrase.kind)
        elif phrase.amount is None or not (phrase.unit or self.rules):
            return False
        elif phrase.kind == "damage":
            room.hurt(target, phrase.amount)
        else:
            event = room.heal(target, phrase.amount)
            event.actor = self._fighter(phrase.actor) or event.actor
        return True
