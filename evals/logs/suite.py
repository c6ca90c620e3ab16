"""`gm-agent eval logs`: stories of seeded fights, beside the same model given the raw log."""

from dataclasses import dataclass, field
from itertools import cycle

from pydantic import JsonValue

from gm_agent.base.errors import ModelError
from gm_agent.base.sentences import split
from gm_agent.evals import judge
from gm_agent.evals.logs import fights, grading
from gm_agent.evals.report import BASELINE, Measure, Report, share
from gm_agent.logs import beats
from gm_agent.logs.events import YOU, Event
from gm_agent.logs.service import Options
from gm_agent.logs.story import Story
from gm_agent.logs.styles import StyleName
from gm_agent.runtime import Runtime

FIRST_SEED = 500
_STYLES: tuple[StyleName, ...] = ("epic", "noir", "sports")
_FORMATS = ("notes", "sheet", "nexus", "lonelog", "avrae", "roll20")
_ASK = (
    "Turn this combat log into a short, vivid story in the {style} style. Keep every hit, miss and "
    "death true to the log, and invent nothing.\n\n{log}"
)


@dataclass
class _Tally:
    sentences: int = 0
    falls: int = 0
    falls_told: int = 0
    invented: list[JsonValue] = field(default_factory=list)
    flagged: list[JsonValue] = field(default_factory=list)

    def grade(
        self, sentence: str, premises: list[str], log: str, told: list[Event], fight: list[Event]
    ) -> None:
        """A sentence contradicts the log if it fits none of the moments that it could be about."""
        self.sentences += 1
        if grading.invented_names(sentence, log) or grading.invented_numbers(sentence, told, fight):
            self.invented.append(sentence)
        if all(judge.contradicts(premise, sentence) for premise in premises):
            self.flagged.append({"sentence": sentence, "premise": premises[0]})

    def count_falls(self, text: str, events: list[Event]) -> None:
        fallen = [event.target for event in events if event.kind == "down"]
        self.falls += len(fallen)
        self.falls_told += sum(grading.tells_fall(split(text), name) for name in fallen)

    def measures(self, prefix: str, *targets: str) -> list[Measure]:
        counts = (
            ("falls told", self.falls_told, self.falls),
            ("sentences that invent a name or number", len(self.invented), self.sentences),
            ("sentences that contradict the log", len(self.flagged), self.sentences),
        )
        return [
            share(prefix + name, hits, n, target)
            for (name, hits, n), target in zip(counts, targets or ("",) * 3, strict=True)
        ]


def run(runtime: Runtime, limit: int | None = None, baseline: bool = True) -> Report:
    ours, models, raw = _Tally(), _Tally(), _Tally()
    cases: list[dict[str, JsonValue]] = []
    stories, exact = [], 0
    for seed, (format, style) in enumerate(zip(_FORMATS[:limit], cycle(_STYLES)), FIRST_SEED):
        blows = fights.fight(seed, YOU if format == "nexus" else None)
        log = fights.write(format, blows)
        story = runtime.logs.narrate(log, Options(style=style))
        if story.warning:
            raise ModelError(story.warning)
        stories.append(story)
        exact += story.log.summary == fights.truth(blows)
        _grade_story(story, log, ours, models)
        stopped: list[JsonValue] = [
            f"{stop.sentence} ({stop.reason})" for p in story.passages for stop in p.stopped
        ]
        cases.append({"log": log, "story": story.narration, "stopped": stopped})
        if baseline:
            ask = _ASK.format(style=style, log=log)
            cases[-1]["raw"] = told = "".join(runtime.model.stream([("user", ask)], max_tokens=260))
            _grade_raw(told, log, story.log.events, raw)
    tried = [p for story in stories for p in story.passages if p.written or p.stopped]
    plain = sum(passage.by == "plain" for passage in tried)
    measures = [
        share("logs read exactly", exact, len(stories), "100%"),
        *ours.measures("", "100%", "0%", "at most 2%"),
        share("the model's own sentences that do", len(models.flagged), models.sentences),
        share("the model's blows that were stopped", plain, len(tried), "at most 25%"),
        *(raw.measures(BASELINE) if baseline else ()),
        *judge.error_rates(),
    ]
    for name, tally in (("story", ours), ("raw", raw)):
        cases.append({"of": name, "flagged": tally.flagged, "invented": tally.invented})
    return Report(measures=measures, cases=cases, notes=["--out saves each flagged sentence."])


def _grade_story(story: Story, log: str, ours: _Tally, models: _Tally) -> None:
    """The model's sentences are held to their one blow, and the rest to their passage."""
    fight = story.log.events
    planned = iter(beats.plan([fight], "medium"))
    for passage in story.passages:
        beat = None if passage.beat in ("title", "verdict") else next(planned)
        told = beat.events if beat else fight
        if beat:
            ours.count_falls(passage.text, told)
        whole = [" ".join(map(grading.statement, told))]
        whole += [grading.ending(fight)] * (not beat or bool(beat.closes))
        for sentence in split(passage.text):
            if beat and sentence in passage.written:
                for tally in (ours, models):
                    tally.grade(sentence, [grading.moment(beat.key)], log, told, fight)
            else:
                ours.grade(sentence, whole, log, told, fight)


def _grade_raw(text: str, log: str, fight: list[Event], raw: _Tally) -> None:
    """Nothing says which blow a sentence means, so any blow between those it names will do."""
    raw.count_falls(text, fight)
    for sentence in split(text):
        between = [
            event
            for event in fight
            if grading.names(sentence, event.actor) and grading.names(sentence, event.target)
        ]
        premises = list(dict.fromkeys(map(grading.statement, between or fight)))
        raw.grade(sentence, premises, log, fight, fight)
