"""The Avrae bot's turns and embeds, in a Discord export."""

import re
from itertools import pairwise

from gm_agent.logs.events import Event, LogLine
from gm_agent.logs.readers import discord
from gm_agent.logs.readers.base import LONGEST, Draft, Reader, Source, group_number

_MARK = re.compile(
    r"\*\*To Hit\b|Initiative -?\d+ \(round \d+\)|^\{Embed\}|\] Avrae\b", re.I | re.M
)
_TURN = re.compile(
    r"(?:Current )?Initiative:? -?\d+ \(round (\d{1,6})\)(?:: (.+?)(?: \(<?@.*)?$)?", re.I
)
_BOUNDARY = re.compile(r"everyone roll for initiative|combat ended|end of combat report", re.I)
_TITLE = re.compile(
    r"(.{1,80}?) (?:attacks with (?:(?:an?|the|their|his|her|its) )?|casts |uses )(.{1,80}?)!?$",
    re.I,
)
_CHECK = re.compile(r"(.{1,80}?) makes an? (.{1,40}? (?:check|save))!?$", re.I)
_RESULT = re.compile(
    r"(to hit|damage|healing|thp|\w{3} save|total damage|total healing|dc|concentration|effect)"
    r"((?: ?\([^()]{0,30}\)){0,2}): ?(.*)|(miss)!$|(attack|iteration|damage|save|check) \d+$",
    re.I,
)
_REMARK = re.compile(r"\*\*[^*]{1,80}(?:\*\*:|:\*\*)|(?:range|damage type|removed effect):", re.I)
_DIED = re.compile(r"(.{1,80}) is DEAD!$")
_NOT_A_TARGET = re.compile(r"(?:meta|effect|spell slots|at higher levels|description)$", re.I)
_STATUS = re.compile(
    r"(?:# ?)?(?:-?\d+: )?(.{1,80}?)(:?) <?(?:(-?\d{1,9})(?:/\d{1,9}(?: HP)?| HP)|"
    r"(healthy|injured|bloodied|critical|dead))(?:>|$|(?=,? ?\(| ?,))(.*)",
    re.I,
)
_CHANGE = re.compile(r"(?:\(|, )([+-]\d{1,9})(?: HP| temp)?(?=[,)])", re.I)
_TOTAL = re.compile(r"(?:= ?`?|^`?)(-?\d{1,9})`?(?:;.*)?$")
_D20 = re.compile(r"d20\w* \(([^()]*)\)", re.I)
_DROPPED = re.compile(r"~~.*?~~")


def _detect(source: Source) -> bool:
    if source.is_json:
        return all(key in source.head for key in ('"embeds"', '"author"'))
    return not source.is_html and bool(_MARK.search(source.head))


def _plain(line: LogLine) -> str:
    return line.text[:LONGEST].replace("*", "").replace("__", "").replace("```", "").strip()


class _Combat:
    def __init__(self, log: Draft) -> None:
        self.log = log
        self.turn: str | None = None
        self.names: dict[str, None] = {}

    def message(self, message: discord.Message) -> None:
        self.log.time = message.time or None
        if not message.time and any(_RESULT.match(_plain(line)) for line in message.content):
            self.paste(message.content)
        else:
            for line in message.content:
                self.log.at(*line)
                if not line.text.startswith("!") and not (message.from_bot and self.notice(line)):
                    self.log.skip()
        for embed in filter(None, message.embeds):
            self.embed(embed)

    def paste(self, lines: list[LogLine]) -> None:
        """Text copied from Discord marks no embeds, so each runs from its title."""
        embed: list[LogLine] = []
        for line in lines:
            text = _plain(line)
            if _TURN.match(text) or (text.endswith("!") and _TITLE.match(text)):
                if embed:
                    self.embed(embed)
                embed = [] if _TURN.match(text) else [line]
                if embed:
                    continue
            self.log.at(*line)
            if embed:
                embed.append(line)
            elif not self.notice(line):
                self.log.skip()
        if embed:
            self.embed(embed)

    def notice(self, line: LogLine) -> bool:
        text = _plain(line)
        if _BOUNDARY.search(text):
            self.log.new_fight()
        elif turn := _TURN.match(text):
            if text.lower().startswith("current"):
                return True
            number = int(turn[1])
            # One round back is a rewound turn. Further back, to the start, is a new fight.
            if number <= 1 and (self.log.round or 0) - number >= 2:
                self.log.new_fight()
            self.log.round, self.turn = number, turn[2]
            self.meet(turn[2])
        elif (status := _STATUS.match(text)) and ("<" in text or status[1] in self.names):
            # The pinned summary is edited in place, so it shows the end of the fight at its start.
            if not re.match(r"(?:# ?)?-?\d+: ", text):
                self.status(status, {}, None)
        else:
            return text.lower() in ("", "md") or set(text) == {"="}
        return True

    def meet(self, name: str | None) -> None:
        if name and len(self.names) < 200:
            self.names[name] = None

    def embed(self, lines: list[LogLine]) -> None:
        # A field's other lines, such as **Range**, would pass for the name of the next target.
        lines = lines[:1] + [
            line
            for line in lines[1:]
            if _RESULT.match(_plain(line)) or not _REMARK.match(line.text)
        ]
        log, texts = self.log, [_plain(line) for line in lines]
        start = len(log.events)
        # The text export may put an author or an address above the title.
        title = next(filter(None, map(_TITLE.match, texts[:3])), None)
        if died := _DIED.match(texts[-1]):
            log.at(*lines[-1])
            log.fall(died[1], dead=True)
            return
        if check := _CHECK.match(texts[0]):
            log.at(lines[0].number, "\n".join(line.text for line in lines))
            total = next(filter(None, map(_TOTAL.search, texts)), None)
            log.add("roll", actor=check[1], weapon=check[2], roll=group_number(total))
            return
        actor, weapon = (title[1], title[2]) if title else (self.subject(texts[0]), None)
        self.meet(actor)
        target: str | None = None
        attack: Event | None = None
        in_meta = understood = False
        struck: dict[str, Event] = {}
        targeted = any(
            not _RESULT.match(text) and not _NOT_A_TARGET.match(text) and _RESULT.match(after)
            for text, after in pairwise(texts[1:])
        )
        for index, (line, text) in enumerate(zip(lines, texts, strict=True)):
            result = _RESULT.match(text)
            if not result:
                status = _STATUS.match(text) if index else None
                if status and status[2]:
                    log.at(*line)
                    self.status(status, struck, actor)
                    understood = True
                elif index and not text.lower().endswith("(cont.)"):
                    in_meta = bool(_NOT_A_TARGET.match(text))
                    target, attack = None if in_meta else text, None
                continue
            if in_meta and targeted:
                continue
            understood = True
            if result[5]:
                attack = None
                continue
            log.at(line.number, "\n".join(filter(None, (lines[0].text, target, line.text))))
            attack, blow = self.result(result, attack, actor, target, weapon, line)
            if blow and target:
                struck[target] = blow
        if not understood and len(log.events) == start:
            log.at(lines[0].number, "\n".join(line.text for line in lines))
            log.skip()

    def subject(self, title: str) -> str | None:
        """Whose action a freely worded title is: the first name in it, or else whose turn it is."""
        named = [(title.find(name), -len(name), name) for name in self.names if name in title]
        return min(named)[2] if named else self.turn

    def result(
        self,
        result: re.Match[str],
        attack: Event | None,
        actor: str | None,
        target: str | None,
        weapon: str | None,
        line: LogLine,
    ) -> tuple[Event | None, Event | None]:
        """Read one line of a field. Gives the attack still open, and the event that changed HP."""
        log = self.log
        label, note, value = (result[1] or "").lower(), (result[2] or "").lower(), result[3] or ""
        total = group_number(_TOTAL.search(value))
        who = {"actor": actor, "target": target, "weapon": weapon}
        if label == "to hit":
            dice = _D20.search(_DROPPED.sub("", value))
            natural = group_number(re.search(r"(\d{1,2})\D*$", dice[1])) if dice else None
            against = group_number(re.search(r"ac (\d{1,3})", note))
            attack = log.add("attack", roll=total, natural=natural, against=against, **who)
            if "miss" in value.lower():
                attack.outcome = "miss"
            elif target or against:
                # Avrae has a word for a miss and none for a hit.
                attack.outcome = "critical" if natural == 20 or "CRIT" in value else "hit"
            return attack, None
        if attack and (result[4] or label == "damage"):
            attack.source = f"{attack.source}\n{line.text}"[:LONGEST]
        if result[4] and attack:
            attack.outcome = "fumble" if attack.natural == 1 else "miss"
        elif label.endswith(" save"):
            log.add("roll", actor=target, weapon=result[1], roll=total)
        elif label not in ("damage", "healing"):
            pass
        elif total is None:
            log.skip()
        elif label == "healing" or total < 0:
            return attack, log.add("heal", amount=abs(total), **who)
        elif attack and attack.outcome not in ("miss", "fumble"):
            attack.outcome = "critical" if "crit" in note else attack.outcome
            attack.rolled = (attack.rolled or 0) + total
            attack.amount = attack.rolled if target else None
            return attack, attack
        else:
            return attack, log.add("damage", rolled=total, amount=total if target else None, **who)
        return attack, None

    def status(self, status: re.Match[str], struck: dict[str, Event], actor: str | None) -> None:
        log, name, hp = self.log, status[1], group_number(status, 3)
        blow = struck.get(name)
        if not blow and status[2] and (change := sum(map(int, _CHANGE.findall(status[5])))):
            blow = log.add("heal" if change > 0 else "damage", target=name, amount=abs(change))
        if blow:
            blow.hp = hp
        dead = (status[4] or "").lower() == "dead"
        if dead or (hp is not None and hp <= 0):
            log.fall(name, by=actor if name in struck else None, dead=dead or None)
        else:
            log.rise(name)


def _read(source: Source, log: Draft) -> None:
    combat = _Combat(log)
    for message in discord.messages(source):
        combat.message(message)


READER = Reader("avrae", _detect, _read)
