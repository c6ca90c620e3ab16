"""Plain notes, one thing a line: "Juno hits Bruiser for 5"."""

import re
from dataclasses import dataclass, field

from gm_agent.base.errors import TooLarge
from gm_agent.logs.events import MISSED, LogLine, Reading
from gm_agent.logs.readers import clauses, markup
from gm_agent.logs.readers.base import LONGEST, Draft, Reader, Source
from gm_agent.logs.readers.clauses import Clause
from gm_agent.logs.readers.details import Phrase
from gm_agent.logs.readers.retelling import Retelling
from gm_agent.logs.readers.roster import Roster

MAX_WORDS = 1_000_000

_BULLET = re.compile(
    r"(?:[-•–>#=+]+ *|\*+ +|\[[ x]\] |\d{1,4}[.)] +|\[?\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m)?\]? +)*",
    re.I,
)
_ROUND = re.compile(
    r"[*_]*(?:r|rd|rnd|round|turn)\.? ?(\d{1,6})\b(?![-–]\w| (?:hits|misses|attacks|->))"
    r"[-–—:.)*=_ ]*",
    re.I,
)
_FIGHT = re.compile(
    r"[*_]*(?:(?:fight|encounter|battle|combat) #?\d+|(?:new|next|second|third) "
    r"(?:fight|encounter))\b[-–—:.)*=_ ]*",
    re.I,
)
_SECRET = re.compile(r"[(\[]?(?:secret|gm only|dm only|whisper|to gm)[:)\]]", re.I)
_ASIDE = re.compile(r"\(.*\)$|//|\(?ooc\b|[\"“]", re.I)
_SPEAKER = re.compile(r"[^:.,]{1,30}: |<[^>]{1,30}> ")


@dataclass
class _Note:
    line: LogLine
    opens: bool = False
    round: int | None = None
    clauses: list[Clause] = field(default_factory=list)


def _read(source: Source, log: Draft) -> None:
    if source.is_html:
        source = Source(markup.strip_tags(source.text).encode(errors="replace"))
    if len(source.text.split(maxsplit=MAX_WORDS)) > MAX_WORDS:
        raise TooLarge(f"Notes may have at most {MAX_WORDS:,} words. Split them by session.")
    if log.helper:
        first = Draft(log.secrets, rewritten=log.rewritten)
        _read_lines(source, first)
        # Talk and asides are not for the model to make a blow of.
        first.unread = [line for line in first.unread if not _is_talk(line.text)]
        offered = log.helper(first)
        log.rewritten = {**{n: (text, "model") for n, text in offered.items()}, **log.rewritten}
        log.cautions += first.cautions
    _read_lines(source, log)
    if not (_is_about_a_fight(log) or log.readings):
        log.events.clear()


def _is_talk(text: str) -> bool:
    bullet = _BULLET.match(text)
    text = text[bullet.end() if bullet else 0 :]
    return bool(_ASIDE.match(text) or (_SPEAKER.match(text) and not _ROUND.match(text)))


def _read_lines(source: Source, log: Draft) -> None:
    notes = [note for line in source.lines() if (note := _note(line, log))]
    roster = Roster(note.clauses for note in notes)
    told: list[tuple[_Note, Retelling]] = []
    waiting = None
    for note in notes:
        retelling = Retelling(note.clauses, roster, waiting)
        told.append((note, retelling))
        waiting = _waiting(retelling)
    for note, retelling in told:
        _record(note, retelling, log)


def _is_about_a_fight(log: Draft) -> bool:
    """Any long text has a sentence or two that read as a blow."""
    blows = [event for event in log.events if event.kind in ("attack", "damage")]
    counted = sum(event.amount is not None for event in blows)
    has_rounds = any(event.round for event in blows)
    needed = 0 if has_rounds else 0.02 if counted >= 3 else 0.15 if counted else 0.5
    return len(log.events) >= needed * (len(log.events) + len(log.unread))


def _note(line: LogLine, log: Draft) -> _Note | None:
    """None for a secret that stays out."""
    note, bullet = _Note(line), _BULLET.match(line.text)
    text = line.text[bullet.end() if bullet else 0 :]
    if _SECRET.match(text):
        if log.withhold():
            return None
        text = _SECRET.sub("", text, 1).strip(": ")
    if fight := _FIGHT.match(text):
        note.opens, text = True, text[fight.end() :]
        text = text if re.search(r"\d", text) or clauses.is_telling(text) else ""  # A title.
    if round_ := _ROUND.match(text):
        note.round, text = int(round_[1]), text[round_.end() :]
    if line.number in log.rewritten:
        text = log.rewritten[line.number][0]
    if len(text) > LONGEST or _ASIDE.match(text):
        note.clauses = [Clause(".", text[:LONGEST], ())]
    else:
        note.clauses = [clause for sentence in clauses.sentences(text) for clause in sentence]
    return note


def _waiting(retelling: Retelling) -> Phrase | None:
    """The line's last attack, if the next line may still give its outcome or its damage."""
    last = retelling.happened[-1] if retelling.whole and retelling.happened else None
    if last and last.kind == "attack" and last.outcome not in MISSED and last.amount is None:
        return None if last.fells else last
    return None


def _record(note: _Note, retelling: Retelling, log: Draft) -> None:
    log.at(*note.line)
    if note.opens:
        log.new_fight()
    if note.round is not None:
        log.new_round(note.round)
    if note.clauses and retelling.whole and not retelling.happened and log.events:
        log.extend(log.events[-1])
    known = len(log.events)
    for phrase in retelling.happened:
        _event(phrase, log)
    if rewritten := log.rewritten.get(note.line.number):
        log.readings.append(Reading(*log.line, *rewritten))
        for event in log.events[known:]:
            event.by = rewritten[1]
    if not retelling.whole:
        log.skip()


def _event(phrase: Phrase, log: Draft) -> None:
    actor, target = phrase.actor, phrase.target
    known = {"actor": actor, "target": target, "weapon": phrase.weapon, "hp": phrase.hp}
    if phrase.kind == "attack":
        _attack(phrase, log)
    elif phrase.kind == "damage":
        log.add("damage", amount=phrase.amount, count=phrase.count, **known)
    elif phrase.kind == "heal":
        known["target"] = target = target or (None if phrase.verb == "casts" else actor)
        log.add("heal", amount=phrase.amount, count=phrase.count if phrase.each else 1, **known)
        log.rise(target or "")
    elif phrase.kind == "hold":
        log.add("hold", actor=actor, amount=phrase.amount)
    elif target and (phrase.kind == "up" or phrase.kind == "respawn"):
        log.rise(target, phrase.kind)
    if target and (phrase.kind == "down" or phrase.fells or phrase.hp == 0):
        log.fall(target, by=actor or _last_to_strike(target, log), dead=phrase.dead)


def _attack(phrase: Phrase, log: Draft) -> None:
    who = {"actor": phrase.actor, "target": phrase.target, "weapon": phrase.weapon}
    harmed = phrase.amount is not None or phrase.fells or phrase.hp is not None
    landed = harmed and (phrase.count == 1 or phrase.each)
    event = log.add("attack", count=phrase.count, roll=phrase.roll, against=phrase.against, **who)
    event.outcome, event.hp = phrase.outcome or ("hit" if landed else None), phrase.hp
    if phrase.count > 1 and phrase.amount and not phrase.each:
        log.add("damage", amount=phrase.amount, **who)
    else:
        event.amount = phrase.amount
    fallen = log.fallen.get((phrase.target or "").casefold())
    if fallen and fallen.dead and phrase.fells:  # "kills a Goblin" may be true many times.
        del log.fallen[(phrase.target or "").casefold()]


def _last_to_strike(name: str, log: Draft) -> str | None:
    for event in log.events[-1:]:
        if log.unread and log.unread[-1].number > event.line:
            return None  # The blow may be in what was not understood.
        if event.kind == "attack" and event.outcome not in MISSED:
            return event.actor if (event.target or "").casefold() == name.casefold() else None
    return None


READER = Reader("notes", lambda source: not source.is_json, _read)
