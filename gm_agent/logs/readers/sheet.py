"""A spreadsheet with one action a row. The usual headers are known, and the user maps the rest."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice, pairwise

from gm_agent.base.errors import BadInput
from gm_agent.logs import clock
from gm_agent.logs.events import LogLine
from gm_agent.logs.readers import grid
from gm_agent.logs.readers.base import Draft, Reader, Source
from gm_agent.logs.readers.grid import Row
from gm_agent.logs.readers.sheet_rows import YES, Cells, Rows, number

_Record = tuple[LogLine, Cells]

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
    "roll": (
        "total roll, roll total, attack total, total value, attack roll, to hit roll, roll, total, "
        "d20, d100, 2d6, dice, die, value"
    ),
    "natural": "natural roll, natural value, natural, nat roll, nat, raw roll, die roll, d20 roll",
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
        "If it is one, name its columns, as in actor=Who, target=Whom and damage=Hurt "
        "(on the command line, each with --column)."
    )


def _read(source: Source, log: Draft) -> None:
    if unknown := log.columns.keys() - HEADERS.keys():
        raise BadInput(
            f"A column cannot be '{min(unknown)[:40]}'. Choose from: {', '.join(HEADERS)}."
        )
    if is_workbook(source):
        sheets: list[Iterable[Row]] = [rows for rows in grid.workbook(source.data) if rows]
        if not sheets:
            raise BadInput("The workbook is empty. Give the one with the fight in it.")
    elif delimiter := _delimiter(source, log.columns):
        source.check_length()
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
    columns, records = _records(rows, log)
    fighters = {row.get(role, "").casefold() for _, row in records for role in ("actor", "target")}
    reader, fight = Rows(log, columns, fighters), None
    for line, row in _in_order(records):
        log.at(*line)
        if YES.fullmatch(row.get("secret", "")) and log.withhold():
            continue
        if row.get("fight", fight) != fight:
            fight = row["fight"]
            log.new_fight()
        if (round_ := _round(row)) is not None:
            log.new_round(round_)
        log.time = row.get("time")
        reader.read(row)
    return bool(columns)


def _records(rows: Iterable[Row], log: Draft) -> tuple[dict[str, int], list[_Record]]:
    """Each role's column, and the rows below the header with their cells by role."""
    columns: dict[str, int] = {}
    header: list[str] = []
    records = []
    for line, cells in rows:
        if not any(cell.strip("-: ") for cell in cells) or cells[0].lower().startswith("sep="):
            continue
        cells = [cell.strip("*") for cell in cells]
        log.at(line, ", ".join(cells).strip(", "))
        if columns and cells != header:
            values = {role: cells[i][:200] for role, i in columns.items() if i < len(cells)}
            records.append((log.line, {k: v for k, v in values.items() if v.lower() not in _EMPTY}))
            if any(cells[len(header) :]):
                log.skip()  # A cell under no header: the row's others may have moved too.
        elif columns := _columns(cells, log.columns):
            header = cells
        else:
            log.skip()
    if unused := [name[:30] for i, name in enumerate(header) if name and i not in columns.values()]:
        log.cautions.append(f"These columns were not read: {', '.join(unused[:12])}.")
    return columns, records


def _in_order(records: list[_Record]) -> list[_Record]:
    """Some sheets have the newest row at the top."""
    times = clock.seconds(row.get("time") for _, row in records)
    order = [times[row["time"]] for _, row in records if row.get("time") in times]
    order = order or [n for _, row in records if (n := _round(row)) is not None]
    backwards = order and order[0] > order[-1] and all(a >= b for a, b in pairwise(order))
    return records[::-1] if backwards else records


def _round(row: Cells) -> int | None:
    return number(re.sub(r"(?i)^(?:round|rd|r|turn)\.? ?", "", row.get("round", "")))


READER = Reader("sheet", _detect, _read)
