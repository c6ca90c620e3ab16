"""What narrating a log gives back."""

from dataclasses import asdict, dataclass, field
from typing import Literal

from pydantic import BaseModel, JsonValue

from gm_agent.logs.beats import BeatKind
from gm_agent.logs.cautions import cautions
from gm_agent.logs.events import Log, Reading, Summary
from gm_agent.logs.scoreboard import Score, scoreboard
from gm_agent.tools.audit import Finding
from gm_agent.tools.names import count


@dataclass(frozen=True)
class Stopped:
    sentence: str
    reason: str


@dataclass(frozen=True)
class Passage:
    text: str
    beat: BeatKind
    fight: int
    events: list[int]
    """The ids of the events that it tells."""
    by: Literal["model", "plain"]
    written: list[str] = field(default_factory=list)
    """The sentences that the model wrote."""
    stopped: list[Stopped] = field(default_factory=list)
    """What it wrote and the check refused. It is for evals, and is never shown."""

    def to_json(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in ("text", "beat", "fight", "events", "by")}


class PassageJson(BaseModel):
    text: str
    beat: BeatKind
    fight: int
    events: list[int]
    by: Literal["model", "plain"]


class StoryJson(BaseModel):
    """`Story.to_json`, typed for the HTTP and Python APIs."""

    format: str
    events: list[dict[str, JsonValue]]
    summary: Summary
    scoreboard: list[Score]
    fights: int
    unread_lines: int
    unread: list[dict[str, int | str]]
    readings: list[Reading]
    hidden: int
    cautions: list[str]
    findings: list[Finding] | None
    narration: str
    passages: list[PassageJson]
    warning: str | None


@dataclass
class Story:
    log: Log
    passages: list[Passage] = field(default_factory=list)
    findings: list[Finding] | None = None
    """None unless the log was audited."""
    warning: str | None = None
    """Why the model stopped being used, if it did."""

    @property
    def narration(self) -> str:
        return "\n\n".join(passage.text for passage in self.passages)

    def to_json(self) -> dict[str, object]:
        log = self.log
        return {
            "format": log.format,
            "events": [event.to_json() for event in log.events],
            "summary": asdict(log.summary),
            "scoreboard": [asdict(score) for score in scoreboard(log.events)],
            "fights": len(log.fights),
            "unread_lines": len(log.unread),
            "unread": [{"line": line.number, "text": line.text} for line in log.unread],
            "readings": [asdict(reading) for reading in log.readings],
            "hidden": log.hidden,
            "cautions": cautions(log),
            "findings": None if self.findings is None else [asdict(f) for f in self.findings],
            "narration": self.narration,
            "passages": [passage.to_json() for passage in self.passages],
            "warning": self.warning,
        }

    def footnote(self) -> str:
        log = self.log
        parts = [f"{count(len(log.events), 'event')} read as {log.format}"]
        if len(log.fights) > 1:
            parts.append(count(len(log.fights), "fight"))
        parts.append(f"{count(len(log.unread), 'line')} not understood")
        if log.hidden:
            parts.append(f"{count(log.hidden, 'secret')} left out")
        return " ".join([f"{'; '.join(parts)}.", *cautions(log)])

    def audited(self) -> str:
        """What the audit had to go on, since it passes whatever the log leaves out."""
        events = self.log.events
        attacks = [event for event in events if event.kind == "attack"]
        full = sum(event.roll is not None and event.outcome is not None for event in attacks)
        rounds = {(event.fight, event.round) for event in events if event.round is not None}
        holds = sum(event.kind == "hold" for event in events)
        verdict = "" if self.findings else "No broken rule was found. "
        return (
            f"{verdict}Checked: {full:,} of {count(len(attacks), 'attack')} (those with a roll and "
            f"an outcome), {count(len(rounds), 'numbered round')} and "
            f"{count(holds, 'spend')} of hold. Damage was not checked."
        )

    def readings(self) -> list[tuple[int, str]]:
        """Each line that the model or the user read, beside what they made of it."""
        who = {"model": "The model read", "user": "Corrected to"}
        lost = {line.number: " (not understood)" for line in self.log.unread}
        return [
            (r.line, f"{r.text} → {who[r.by]}: {r.read_as or 'nothing'}{lost.get(r.line, '')}")
            for r in self.log.readings
        ]

    def lines(self, passage: Passage) -> str:
        """Where in the file a passage comes from."""
        first = self.log.events[0].id
        numbers = [self.log.events[id - first].line for id in passage.events]
        low, high = min(numbers), max(numbers)
        return f"line {low}" if low == high else f"lines {low}–{high}"
