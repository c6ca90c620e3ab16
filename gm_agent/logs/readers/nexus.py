"""The Nexus Clash message pane, as text or as a saved page."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from gm_agent.logs import clock
from gm_agent.logs.events import YOU, Event, LogLine, Outcome
from gm_agent.logs.readers import markup
from gm_agent.logs.readers.base import (
    LONGEST,
    MAX_LINES,
    Draft,
    Reader,
    Source,
    check_count,
    group_number,
)

_WHEN = r"[\w,./ -]{6,30}?\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m|z)?"
_STAMP = re.compile(rf"\(({_WHEN})(?: ?(?:\||-|–|to|,) ?({_WHEN}))?\)\.?(?= *(?:$|[-–]))", re.I)
_FRAMED = re.compile(rf"^[ \t]*[-–•*] .{{1,600}}?\({_WHEN}[ |)]", re.I | re.M)
_BARE = re.compile(rf"\b(?:you attack|attacked you)\b.{{1,400}}?\({_WHEN}[ |)]", re.I)
_PANE = re.compile(r"""\bid=["']?Messages\b""", re.I)
_PREFIX = re.compile(r"[-–•* ]*(?:\((\d{1,6}) times?\) *)?", re.I)

_WHISPER = re.compile(r"[^\"“]{0,80}?\bwhisper(?:s|ed)?\b[^\"“]{0,80}[\"“]", re.I)
_SPEECH = re.compile(r"\b(?:says?|said|emotes?|shouts?|bullhorn)\b[^.]{0,40}[,:] ['\"“]", re.I)
_QUOTED = re.compile(r"[\"“].*[\"”]")
_NICKNAME = re.compile(r"(?<!\S)[\"“][\w' -]{1,30}[\"”](?=[ ,])")
_ATTACK = re.compile(
    r"(?:(?P<you>you) attack|(?P<actor>.{1,160}?),? attack(?:ed|s)) (?P<target>.{1,160}?)"
    r"(?:,? with (?:(?:your|their|his|her|its|a\(n\)|an?|the) )?"
    r"(?!.{0,80} with (?:your|a\(n\)) )(?P<weapon>.{1,80}?))?"
    r"(?P<rest>(?:,? (?:and|but) (?:critically |score\w* a critical )?(?:hit|miss)"
    r"|,? (?:dealing|killing)| for \d|[.!]$).*)",
    re.I,
)
_POINTS = r"(\d{1,9}) (?:points? of )?(?:\w+ )?damage"
_DEALT = re.compile(rf"\b(?:for|dealing) {_POINTS}", re.I)
_EXTRA = re.compile(
    rf"\b(?:(you|they|he|she|it) (?:to )?(?:also )?(?:takes?|took|suffers?) )?"
    rf"(an additional |an extra )?{_POINTS}",
    re.I,
)
_OTHER_HURT = re.compile(rf"([^.!]{{1,80}}?) (?:takes|took) (?:an additional )?{_POINTS}", re.I)
_KILL = re.compile(r"\b(?:enough to kill|killing|killed) (you|them|him|her|it)\b", re.I)
_KILLED_BY = re.compile(
    r"(.{1,160}?),? (?:was|were|have been|has been) (?:killed|slain)"
    r"(?: by (?:a defensive aura projected by )?(.{1,80}?))?[.!]",
    re.I,
)
_DIED = re.compile(
    r"(?:^|[.!] +)you (?:have died|died|are dead|(?:(?!almost|nearly|will|may|might|could|not)"
    r"[\w,]+ ){0,12}(?:drown(?:ed)?|die|perish|\w+ to death)(?=[.!]))",
    re.I,
)
_RESPAWN = re.compile(r"(?:^|[.!] +)you (?:have )?(?:respawn|been resurrected|are reborn)", re.I)
_HEALED = re.compile(r"(?:for|of|gain) (\d{1,9}) (?:hit points?|points? of damage|hp)", re.I)
_SOAKED = re.compile(rf"\b(?:soak|absorb)\w* {_POINTS}", re.I)
_FIGURE = re.compile(rf"{_POINTS}|(\d{{1,9}}) hit points?", re.I)
_DEATH = re.compile(r"\b(?:kill(?:s|ed|ing)?|slain|die[sd]|destroy(?:s|ed|ing))\b")
_HEAL = re.compile(
    r"(?P<actor>you\b|.{1,160}?(?=,? (?:heal|use|tend|ha[sd] |funnel)))"
    r".{0,120}?\b(?:heal(?:ed|s)?|tend(?:ed)? to|leech on|life energy (?:in)?to) "
    r"(?P<target>.{1,80}?)(?:,? (?:for|of) \d|, healing| and gain|\. you gain)",
    re.I,
)
_OWNED = re.compile(
    r"^your pet,? |, belonging to .*|, an? .*|^the (?=(?:door|ward|fort|barr))", re.I
)


def _detect(source: Source) -> bool:
    if source.is_html and _PANE.search(source.text):
        return True
    return not source.is_json and bool(_FRAMED.search(source.head) or _BARE.search(source.head))


def _read(source: Source, log: Draft) -> None:
    lines = _pane(source.text) if source.is_html else source.lines()
    messages = list(islice(_messages(lines, log), MAX_LINES + 1))
    check_count(len(messages))
    times = clock.seconds(stamp for _, _, stamp in messages)
    order = [times[stamp] for _, _, stamp in messages if stamp in times]
    if sum((a < b) - (a > b) for a, b in pairwise(order)) <= 0:
        messages.reverse()
    if len(order) == len(messages):
        messages.sort(key=lambda message: times[message[2]])
    for line, text, stamp in messages:
        log.at(*line)
        log.time = stamp or None
        prefix = _PREFIX.match(text)
        assert prefix
        text = text[prefix.end() :].replace("''", "'")
        if _WHISPER.match(text):
            if not log.withhold():
                log.skip()
        elif not _message(text, group_number(prefix) or 1, log):
            log.skip()


def _pane(page: str) -> Iterator[LogLine]:
    root = markup.parse(page)
    pane = next((e for e in root.iter("div") if e.get("id", "").lower() == "messages"), root)
    for element in pane.iter("br", "div"):
        element.tail = "\ue000" + (element.tail or "")
    for number, text in enumerate(markup.words(pane).split("\ue000"), 1):
        if text.strip():
            yield LogLine(number, text.strip())


def _messages(lines: Iterable[LogLine], log: Draft) -> Iterator[tuple[LogLine, str, str]]:
    """Each message with its text and stamp. One may wrap, and several may share a line."""
    held: LogLine | None = None
    for line in lines:
        text = " ".join(line.text.split())
        if held and (text[0] in "-–•" or len(held.text) > LONGEST):
            yield held, held.text[:LONGEST], ""
        elif held:
            line, text = held, f"{held.text} {text}"
        held, start = None, 0
        for stamp in _STAMP.finditer(text):
            whole = LogLine(line.number, text[start : stamp.end()].strip())
            yield whole, text[start : stamp.start()].strip()[:LONGEST], stamp[2] or stamp[1]
            start = stamp.end()
        rest = text[start:].strip()
        if rest and rest[0] in "-–•":
            held = LogLine(line.number, rest)
        elif rest:
            log.at(line.number, rest)
            log.skip()
    if held:
        yield held, held.text[:LONGEST], ""


def _name(text: str) -> str:
    name = _OWNED.sub("", text.strip()).strip(" ,")
    return YOU if name.lower() in ("you", "yourself") else name


def _message(text: str, count: int, log: Draft) -> bool:
    if _SPEECH.search(text[:200]):
        return False
    text = _QUOTED.sub("", text) if text.endswith(('"', "”")) else text
    before = len(log.events)
    attack = _ATTACK.match(text) if " attack" in text.lower() else None
    if attack and '"' not in _NICKNAME.sub("", f"{attack['actor']} {attack['target']} "):
        _attack(attack, count, log)
    elif (amount := _HEALED.search(text)) and (heal := _HEAL.match(text)):
        actor, target = _name(heal["actor"]), _name(heal["target"])
        log.add("heal", actor=actor, target=target, amount=int(amount[1]), count=count)
    elif killed := _KILLED_BY.match(text):
        by = _name(killed[2]) if killed[2] else None
        _kill(_name(killed[1]), by, log)
    elif _RESPAWN.search(text):
        log.rise(YOU, "respawn")
    else:
        other = _OTHER_HURT.match(text)
        hurt = _name(other[1]) if other else YOU
        if other:
            log.add("damage", target=hurt, amount=int(other[2]), count=count)
        else:
            _extras(text, None, None, count, log)
        if _DIED.search(text) or (len(log.events) > before and _KILL.search(text)):
            _kill(hurt, None, log)
    read = log.events[before:]
    return bool(read or _DIED.search(text)) and _is_all_of(text, read)


def _is_all_of(text: str, read: list[Event]) -> bool:
    """Whether every figure and every death in the message is in its events."""
    figures = Counter(int(m[1] or m[2]) for m in _FIGURE.finditer(_SOAKED.sub("", text)))
    if figures - Counter(event.amount for event in read if event.amount is not None):
        return False
    told = any(event.kind == "down" for event in read) or _DIED.search(text)
    return bool(told or not _DEATH.search(text))


def _attack(match: re.Match[str], count: int, log: Draft) -> None:
    actor, target, rest = (
        _name(match["you"] or match["actor"]),
        _name(match["target"]),
        match["rest"],
    )
    first = re.split(r"[.!]", rest)[0].lower()
    dealt, killed = _DEALT.search(rest), _KILL.search(rest)
    outcome: Outcome | None = None
    if " miss" in first:
        outcome = "miss"
    elif dealt or killed or " hit" in first:
        outcome = "critical" if "critical" in rest.lower() else "hit"
    log.add(
        "attack",
        actor=actor,
        target=target,
        weapon=match["weapon"],
        outcome=outcome,
        amount=group_number(dealt),
        count=count,
    )
    _extras(rest[dealt.end() :] if dealt else rest, actor, target, count, log)
    if _DIED.search(rest) or (killed and killed[1].lower() == "you"):
        _kill(YOU, actor if target == YOU else None, log)
    elif killed:
        _kill(target, actor, log)


def _extras(text: str, actor: str | None, target: str | None, count: int, log: Draft) -> None:
    """Damage beside a blow: a poison, an aura, a flaming blade. Soak is not damage."""
    for extra in _EXTRA.finditer(text):
        hurt = YOU if (extra[1] or "").lower() == "you" else target
        if hurt and (extra[1] or extra[2]):
            by = actor if hurt == target else None
            log.add("damage", actor=by, target=hurt, amount=int(extra[3]), count=count)


def _kill(name: str, by: str | None, log: Draft) -> None:
    if name != YOU:
        # Pets share names, and other players respawn unseen, so each kill is a new one.
        log.fallen.pop(name.casefold(), None)
    log.fall(name, by=by, dead=True)


READER = Reader("nexus", _detect, _read)
