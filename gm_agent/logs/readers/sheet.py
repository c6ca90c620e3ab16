"""A spreadsheet with one action a row. The usual headers are known, and the user maps the rest."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice, pairwise

from gm_agent.base.errors import BadInput
from gm_agent.logs import clock
from gm_agent.logs.events import LANDED, MISSED, Event, Outcome
from gm_agent.logs.readers import grid, phrases
from gm_agent.logs.readers.base import Draft, Reader, Source
from gm_agent.logs.readers.grid import Row

HEADERS = {
    "actor": (
        "attacker, actor, source, character, who, name, combatant, from, by, pc, player, "
        "creature, roller"
    ),
    "target": "target, defender, victim, to, against, vs, opponent, enemy, whom, recipient, foe",
    "weapon": (
        "weapon, action, attack, ability, spell, move, attack type, with, item, skill, weapon spell"
    ),
    "type": "type, roll type, type of roll, kind, event, category, action type, event type",
    "outcome": "result, outcome, hit, hit miss, hit or miss, success, hit y n, did it hit, landed",
    "damage": (
        "damage, dmg, damage dealt, dmg dealt, damage done, damage taken, net damage, "
        "final damage, total damage, harm, amount, hp lost, dealt, damage healing, dmg heal"
    ),
    "healing": "healing, heal, healed, hp healed, healing done",
    "roll": "roll, attack roll, d20, d100, 2d6, total, total value, dice, die, to hit roll, value",
    "against": "to hit, chance, hit chance, chance to hit, ac, target ac, needed, dc, tn",
    "critical": "crit, critical, critical hit",
    "hp": "hp, target hp, hp left, hp after, remaining hp, hp remaining",
    "down": "down, killed, kill, dead, ko, killing blow, kills, downed",
    "hold": "hold spent, hold",
    "round": "round, rd, rnd, turn, r",
    "fight": "fight, encounter, combat, battle, session, episode",
    "time": "timestamp, date time, datetime, time, date, when",
    "notes": "notes, note, comment, comments, status, effect, remarks, details, description",
    "secret": "secret, hidden, whisper, gm only, private",
}
_KNOWN = {role: names.split(", ") for role, names in HEADERS.items()}
_ALL = {name for names in _KNOWN.values() for name in names}
_EMPTY = {"", "-", "–", "—", "--", "null", "none", "n/a", "na", "nan", "?", "#n/a", "unknown"}
_YES = re.compile(r"(?:y|yes|true|x|1|1\.0|✓|✔|success\w*|h)", re.I)
_NO = re.compile(r"(?:n|no|false|0|0\.0|✗|✘|fail\w*|m)", re.I)
_OUTCOME = re.compile(
    r"\b(?:(fumble|botch|crit\w* (?:fail|miss)|nat(?:ural)? ?1\b)|(crit|nat(?:ural)? ?20)"
    r"|(miss|dodge|block|parr[iy]|evade|no hit|whiff)|(hit|kill|graze|wound|ko\b))",
    re.I,
)
_HEAL = re.compile(r"\b(?:heal(?:s|ed|ing)?|cure|first aid)\b", re.I)
_NOT_ATTACK = re.compile(
    r"\b(?:sav(?:e|ing)|check|init(?:iative)?|perception|stealth|skill|other)\b", re.I
)
_NUMBER = re.compile(
    r"(?:.*= ?)?'?([-+−]?)(\d{1,3}(?:[,. ']\d{3}){1,2}|\d{1,9})(?:[.,]0{1,2})?"
    r"(?: ?%| ?(?!d\d)[a-z]+\.?(?: [a-z]+)?)?(?: ?\(.*\)|/\d+)?",
    re.I,
)
_SUM = re.compile(r"\d{1,6}(?: ?\+ ?\d{1,6})+")


def is_workbook(source: Source) -> bool:
    return source.data.startswith(b"PK\x03\x04")


def _key(header: str) -> str:
    text = re.sub(r"\(.*?\)", " ", header[:80].casefold())
    words = re.findall(r"[^\W_]+", text)
    return " ".join(words[:-1] if len(words) > 1 and words[-1] in ("name", "no") else words)


def _columns(cells: list[str], chosen: Mapping[str, str]) -> dict[str, int]:
    """Each role's column, if this row is a header."""
    keys = [_key(cell) for cell in cells]
    exact = [cell.casefold() for cell in cells]
    if any(header.casefold() not in exact for header in chosen.values()):
        return {}
    found = {role: exact.index(header.casefold()) for role, header in chosen.items()}
    if not found and _ALL.isdisjoint(keys):
        return {}
    for role, names in _KNOWN.items():
        free = (keys.index(n) for n in names if n in keys and keys.index(n) not in found.values())
        if role not in found and (index := next(free, None)) is not None:
            found[role] = index
    who = "actor" in found or "target" in found
    what = {"damage", "outcome"} & found.keys() or {"roll", "type"} <= found.keys()
    return found if who and what else {}


def _delimiter(source: Source, chosen: Mapping[str, str]) -> str | None:
    lines = list(islice(filter(str.strip, source.head.split("\n")), 50))
    best = max(
        (
            len(_columns([cell.strip(' "*') for cell in line[:2000].split(delimiter)], chosen)),
            delimiter,
        )
        for delimiter in grid.DELIMITERS
        for line in lines or [""]
    )
    return best[1] if best[0] else None


def _detect(source: Source) -> bool:
    return not source.is_json and not source.is_html and _delimiter(source, {}) is not None


def unknown_headers(source: Source) -> list[str]:
    """The first row of a file that is plainly a table, though not one that is understood."""
    lines = list(islice(filter(str.strip, source.head.split("\n")), 20))
    for delimiter in grid.DELIMITERS:
        rows = [line for line in lines if line.count(delimiter) >= 2]
        if len(rows) >= max(2, len(lines) * 0.7) and len({r.count(delimiter) for r in rows}) <= 3:
            return [cell.strip(' "')[:30] for cell in rows[0].split(delimiter)[:12]]
    return []


def no_columns(headers: list[str]) -> BadInput:
    return BadInput(
        f"This table has no columns that I know as a combat log's (it has: {', '.join(headers)}). "
        "If it is one, name them, as in --column actor=Who --column target=Whom --column "
        "damage=Hurt."
    )


def _read(source: Source, log: Draft) -> None:
    if unknown := log.columns.keys() - HEADERS.keys():
        raise BadInput(
            f"A column cannot be '{min(unknown)[:40]}'. Choose from: {', '.join(HEADERS)}."
        )
    if is_workbook(source):
        sheets: list[Iterable[Row]] = [*grid.workbook(source.data)]
    elif delimiter := _delimiter(source, log.columns):
        sheets = [grid.delimited(source.text, delimiter)]
    else:
        raise no_columns(unknown_headers(source))
    read = False
    for rows in sheets:
        log.new_fight()
        read = _sheet(rows, log) or read
    if not read:
        raise no_columns([line.text[:120] for line in log.unread[:1]])


def _sheet(rows: Iterable[Row], log: Draft) -> bool:
    columns: dict[str, int] = {}
    header: list[str] = []
    records = []
    for number, cells in rows:
        if not any(cell.strip("-: ") for cell in cells) or cells[0].lower().startswith("sep="):
            continue
        cells = [cell.strip("*") for cell in cells]
        log.at(number, ", ".join(cells).strip(", "))
        if columns and cells != header:
            values = {role: cells[i][:200] for role, i in columns.items() if i < len(cells)}
            records.append((log.line, {k: v for k, v in values.items() if v.lower() not in _EMPTY}))
        elif columns := _columns(cells, log.columns):
            header = cells
        else:
            log.skip()
    times = clock.seconds(row.get("time") for _, row in records)
    order = [times[row["time"]] for _, row in records if row.get("time") in times] or [
        n for _, row in records if (n := _round(row)) is not None
    ]
    if order and order[0] > order[-1] and all(a >= b for a, b in pairwise(order)):
        records.reverse()
    fight, last = None, None
    for line, row in records:
        log.at(*line)
        if _YES.fullmatch(row.get("secret", "")) and log.withhold():
            continue
        if row.get("fight", fight) != fight:
            fight = row["fight"]
            log.new_fight()
        if (round_ := _round(row)) is not None:
            log.new_round(round_)
        log.time = row.get("time")
        before = len(log.events)
        event = _row(row, last, log, has_outcome="outcome" in columns)
        if not _aftermath(row, event, log) and event is None and len(log.events) == before:
            log.skip()
        last = event or last
    return bool(columns)


def _round(row: dict[str, str]) -> int | None:
    return _number(re.sub(r"(?i)^(?:round|rd|r|turn)\.? ?", "", row.get("round", "")))


def _number(cell: str | None) -> int | None:
    if cell and _SUM.fullmatch(cell):
        return sum(map(int, cell.split("+")))
    match = _NUMBER.fullmatch(cell) if cell else None
    if not match:
        return None
    return int(re.sub(r"\D", "", match[2])) * (-1 if match[1] in ("-", "−") else 1)


def _outcome(row: dict[str, str]) -> Outcome | None:
    cell = row.get("outcome", "")
    outcome: Outcome | None = (
        "hit" if _YES.fullmatch(cell) else "miss" if _NO.fullmatch(cell) else None
    )
    plain_damage = "" if _number(row.get("damage")) is not None else row.get("damage", "")
    if said := _OUTCOME.search(f"{cell} {row.get('type', '')} {plain_damage}"):
        outcome = "fumble" if said[1] else "critical" if said[2] else "miss" if said[3] else "hit"
    return (
        "critical" if _YES.fullmatch(row.get("critical", "")) and outcome not in MISSED else outcome
    )


def _row(row: dict[str, str], last: Event | None, log: Draft, *, has_outcome: bool) -> Event | None:
    actor, target, weapon = row.get("actor"), row.get("target"), row.get("weapon")
    if not (actor or target) or (actor or target or "").lower().rstrip("s:") in (
        "total",
        "sum",
        "grand total",
    ):
        return None
    amount, healing, roll = (_number(row.get(role)) for role in ("damage", "healing", "roll"))
    outcome = _outcome(row)
    kind = f"{row.get('type', '')} {row.get('outcome', '')} {weapon or ''}".lower()
    if amount is None and "damage" in row and outcome not in MISSED:
        log.skip()  # Such as "2d6" or "7.5": the blow is kept, and its damage is unknown.
    known = {"actor": actor, "target": target, "weapon": weapon, "hp": _number(row.get("hp"))}
    if "respawn" in kind:
        log.rise(actor or target or "", "respawn")
        return None
    if (healing and not amount) or (_HEAL.search(kind) and outcome not in MISSED):
        known["target"] = target = target or actor
        event = log.add("heal", amount=abs(healing or amount or 0) or None, **known)
        log.rise(target or "")
        return event
    if re.search(r"\b(?:damage|dmg)\b", row.get("type", weapon or ""), re.I):
        rolled = abs(amount or roll or 0)
        if (
            last
            and last.kind == "attack"
            and last.actor == actor
            and last.rolled is None
            and not last.amount
        ):
            event = last
            log.extend(event)
        else:
            event = log.add("damage", **known)
        event.rolled, event.target = rolled, event.target or target
        if event.target and event.outcome not in MISSED:
            event.amount = rolled
            event.outcome = event.outcome or ("hit" if event.kind == "attack" else None)
        return event
    if _NOT_ATTACK.search(kind) and not amount:
        return log.add("roll", actor=actor, weapon=row.get("type", weapon), roll=roll)
    if not actor or (not outcome and amount and "save" in kind):
        return log.add("damage", amount=abs(amount), **known) if amount else None
    if amount is not None and amount < 0 and not outcome:
        return None  # Healing in some sheets, and damage in others.
    if not (
        outcome or amount is not None or "attack" in kind or (target and (roll or not has_outcome))
    ):
        return (
            log.add("roll", actor=actor, weapon=row.get("type", weapon), roll=roll)
            if roll
            else None
        )
    event = log.add("attack", outcome=outcome or ("hit" if amount else None), roll=roll, **known)
    event.against = _number(row.get("against"))
    if amount is not None:
        event.amount, event.rolled = (
            (abs(amount), None) if event.outcome in LANDED else (None, amount or None)
        )
    return event


def _aftermath(row: dict[str, str], event: Event | None, log: Draft) -> bool:
    """Falls and hold, which a row gives in a column of their own or in its notes."""
    target, found = row.get("target"), False
    by = row.get("actor") if event and event.outcome not in MISSED else None
    if hold := _number(row.get("hold")):
        log.add("hold", actor=row.get("actor"), amount=hold)
    remarks = [row.get(role, "") for role in ("notes", "outcome", "down")]
    for clause in phrases.clauses(
        "; ".join(filter(None, remarks)).replace("(", "; ").replace(")", "")
    ):
        phrase = phrases.parse(
            re.sub(
                r"(?i)^(?:target|enemy) (?:is )?|^(killing blow|kill|fatal)$",
                lambda m: "dead" if m[1] else "",
                clause,
            )
        )
        if not phrase or clause.startswith(('"', "“")):
            continue
        name = phrase.target if phrase.target != phrases.ME else None
        if name and target and name.casefold() in target.casefold().split():
            name = target
        if name and name.islower() and name not in (target, row.get("actor")):
            continue  # "shield down"
        name = name or target or (row.get("actor") if event is None else None)
        if name and (phrase.kind == "down" or phrase.fells):
            log.fall(name, by=by if name == target else None, dead=phrase.dead)
        elif name and phrase.kind in ("up", "respawn"):
            log.rise(name, phrase.kind)
        else:
            continue
        found = True
    out = event is not None and event.hp is not None and event.hp <= 0 and event.damage > 0
    if target and (out or _YES.fullmatch(row.get("down", ""))):
        log.fall(target, by=by)
    return found


READER = Reader("sheet", _detect, _read)
