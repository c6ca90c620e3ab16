"""Plain notes, one thing a line: "Juno hits Bruiser for 5"."""

import re

from gm_agent.logs.events import MISSED, YOU, Event
from gm_agent.logs.readers import markup, phrases
from gm_agent.logs.readers.base import LONGEST, Draft, Reader, Source
from gm_agent.logs.readers.phrases import ME, Phrase

_BULLET = re.compile(
    r"(?:[-*•–>#=_]+ *|\d{1,4}[.)] +|\[?\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m)?\]? +)*", re.I
)
_ROUND = re.compile(r"(?:r|rd|rnd|round|turn)\.? ?(\d{1,6})\b[-–—:.)*=_ ]*", re.I)
_FIGHT = re.compile(
    r"(?:(?:fight|encounter|battle|combat) #?\d+|(?:new|next|second|third) (?:fight|encounter))\b",
    re.I,
)
_SECRET = re.compile(r"[(\[]?(?:secret|gm only|dm only|whisper|to gm)[:)\]]", re.I)
_ASIDE = re.compile(r"\(.*\)$|//|ooc\b|[\"“]", re.I)
_TELLING = re.compile(r"\d|\b(?:hit|miss|dead|down|kill|die)", re.I)
_AND_ANOTHER = re.compile(r"(.{1,70}) for (\d{1,9})(?: dmg| damage)?", re.I)


class _Notes:
    def __init__(self, log: Draft) -> None:
        self.log = log
        self.last: Event | None = None
        self.bare: list[Event] = []

    def line(self, text: str) -> bool:
        """Whether everything in the line that looks like combat was understood."""
        understood, missed = False, False
        waiting: list[str] = []
        same_line = False
        for clause in phrases.clauses(text):
            phrase = phrases.parse(clause)
            if not phrase and same_line and (more := _AND_ANOTHER.fullmatch(clause)):
                phrase = phrases.parse(f"hits {more[1]} for {more[2]}")
            if phrase and self.apply(phrase, same_line):
                # "Juno and Pike miss Bruiser"
                if not phrase.amount and re.search(r"\b(?:miss|hit|attack)\b", clause):
                    for other in waiting:
                        phrase.actor = other
                        self.apply(phrase, same_line)
                understood = same_line = True
                waiting = []
            elif (who := phrases.name(clause)) and f"{clause} and " in text:
                waiting.append(who)
            else:
                missed = missed or bool(_TELLING.search(clause))
        return understood and not missed

    def apply(self, phrase: Phrase, same_line: bool) -> bool:
        log, last = self.log, self.last
        actor, target = (YOU if who == ME else who for who in (phrase.actor, phrase.target))
        follows = last if same_line else None
        if phrase.kind in ("down", "damage"):
            target = target or (follows.target if follows else None)
            blow = last if last and last.kind != "heal" and _same(last.target, target) else None
            if not target:
                return False
            if phrase.kind == "down":
                log.fall(target, by=blow.actor if blow else None, dead=phrase.dead)
            elif blow and blow.outcome not in MISSED and blow.amount is None:
                blow.amount, blow.outcome = phrase.amount, blow.outcome or "hit"
                log.extend(blow)
            elif not (blow and same_line and blow.amount == phrase.amount):
                self.last = log.add("damage", actor=actor, target=target, amount=phrase.amount)
        elif phrase.kind in ("up", "respawn") and target:
            log.rise(target, phrase.kind)
        elif phrase.kind == "hold":
            log.add("hold", actor=actor, amount=phrase.amount)
        elif phrase.kind == "heal":
            actor = actor or (follows.actor if follows and not target else None)
            self.last = log.add("heal", actor=actor, target=target or actor, amount=phrase.amount)
            self.bare += [self.last] * (phrase.bare and target != actor)
            log.rise(target or actor or "")
        else:
            return self.attack(phrase, actor, target, same_line)
        return True

    def attack(
        self, phrase: Phrase, actor: str | None, target: str | None, same_line: bool
    ) -> bool:
        log, last = self.log, self.last
        continues = last and not actor and (not target or _same(target, last.target))
        if last and continues and (same_line or (last.kind == "attack" and not last.outcome)):
            event = last
            if self.bare and self.bare[-1] is last and (phrase.amount or phrase.outcome):
                # "attacks Goblin 2, misses": the number was a part of the name.
                last.target, last.amount = f"{last.target} {last.amount}", None
                last.outcome = None
                self.bare.pop()
            if last.kind == "attack" and last.outcome and _is_another(phrase, last):
                event = log.add("attack", actor=last.actor, target=last.target, weapon=last.weapon)
            log.extend(event)
        elif actor or (last and same_line):
            actor = actor or (last.actor if last else None)
            if not (target or phrase.outcome or phrase.roll):
                return False
            if (
                phrase.fells
                and phrase.amount is None
                and last
                and last.kind == "attack"
                and same_line
                and _same(last.target, target)
            ):
                event = last
            else:
                event = log.add("attack", actor=actor, target=target, count=phrase.count)
            self.bare += [event] * phrase.bare
        else:
            return False
        self.last = event
        event.weapon = phrase.weapon or event.weapon
        event.roll, event.against = phrase.roll or event.roll, phrase.against or event.against
        if event.kind == "attack" and not (event.outcome == "critical" and phrase.outcome == "hit"):
            event.outcome = phrase.outcome or event.outcome or ("hit" if phrase.amount else None)
        if phrase.amount is not None and event.outcome not in MISSED:
            if event.count > 1 and not phrase.each:
                log.add("damage", actor=event.actor, target=event.target, amount=phrase.amount)
            else:
                event.amount = phrase.amount
        if phrase.fells and event.target:
            log.fall(event.target, by=event.actor, dead=phrase.dead)
        return True

    def settle_numbers(self) -> None:
        """ "Juno hits Goblin 2" gives no damage, if Goblin 2 is a name elsewhere in the notes."""
        names = {(who or "").casefold() for e in self.log.events for who in (e.actor, e.target)}
        for event in self.bare:
            if (whole := f"{event.target} {event.amount}").casefold() in names:
                event.target, event.amount = whole, None


def _same(one: str | None, other: str | None) -> bool:
    return (one or "").casefold() == (other or "").casefold()


def _is_another(phrase: Phrase, last: Event) -> bool:
    """Whether a clause with no names is a second blow: "hits Bruiser for 5, then misses"."""
    if phrase.amount is not None:
        return last.amount is not None or last.outcome in MISSED
    return phrase.outcome in MISSED and last.outcome not in MISSED and last.amount is not None


def _read(source: Source, log: Draft) -> None:
    notes = _Notes(log)
    if source.is_html:
        source = Source(markup.strip_tags(source.text).encode(errors="replace"))
    for line in source.lines():
        log.at(*line)
        bullet = _BULLET.match(line.text)
        text = line.text[bullet.end() if bullet else 0 :]
        if _SECRET.match(text):
            if log.withhold():
                continue
            text = _SECRET.sub("", text, 1).strip(": ")
        if _FIGHT.match(text):
            log.new_fight()
            continue
        if round_ := _ROUND.match(text):
            log.new_round(int(round_[1]))
            text = text[round_.end() :]
        if text and (len(text) > LONGEST or _ASIDE.match(text) or not notes.line(text)):
            log.skip()
    notes.settle_numbers()
    # Any long text has a sentence or two that read as a blow.
    attacks = [event for event in log.events if event.kind in ("attack", "damage")]
    counted = sum(event.amount is not None for event in attacks)
    needed = 0.02 if counted >= 3 else 0.15 if counted else 0.5
    if len(attacks) < needed * (len(attacks) + len(log.unread)):
        log.events.clear()


READER = Reader("notes", lambda source: not source.is_json, _read)
