"""Narrates outcomes of real sessions, checked and unchecked, and has another model grade them."""

from typing import Any

from gm_agent.base import sentences as stream
from gm_agent.base.progress import Progress
from gm_agent.evals import judge
from gm_agent.evals.narration import grading
from gm_agent.evals.narration.outcomes import Outcome, outcomes
from gm_agent.evals.player import Player
from gm_agent.evals.report import Measure, Report, share
from gm_agent.evals.scratch import scratch
from gm_agent.gm.narrator import cue
from gm_agent.gm.narrator.moment import Moment
from gm_agent.journal import memory
from gm_agent.journal.records import Narrated
from gm_agent.runtime import Runtime

Case = dict[str, Any]
OUTCOMES = 102
_BASELINE_EVERY = 3


def run(runtime: Runtime, *, limit: int | None = None, baseline: bool = True) -> Report:
    _ = runtime.model
    player, cases = Player(seed=4), list[Case]()
    each = -(-(limit or OUTCOMES) // len(player.games))
    with scratch(runtime) as own:
        for game in player.games:
            for outcome in outcomes(own, game, player, each):
                runtime.on_progress(Progress("Narrating", len(cases), each * len(player.games)))
                both = baseline and len(cases) % _BASELINE_EVERY == 0
                cases.append({"game": game} | narrated(own, outcome, baseline=both))
    return graded(runtime, cases)


def narrated(runtime: Runtime, outcome: Outcome, *, baseline: bool) -> Case:
    shown = runtime.sessions.play(outcome.session, "/retell")
    journal = runtime.sessions.open(outcome.session)
    turn, adventure, state = journal.played(shown.seq), journal.setup.adventure, journal.state
    told = [entry for entry in journal.about(turn.seq) if isinstance(entry, Narrated)][-1]
    case: Case = {
        "session": outcome.session,
        "turn": turn.number,
        "said": outcome.said,
        "denied": outcome.denied,
        "facts": grading.premise(turn.events),
        "shown": told.narration,
        "written": told.written,
        "words": told.words,
        "stopped": [stopped.model_dump() for stopped in told.stopped],
    }
    if baseline:  # The same model and prompt, unchecked.
        moment = Moment(runtime.games.get(state.game), adventure, state, turn.events, outcome.said)
        if main := moment.main:
            messages = cue.messages(
                moment, main, moment.idea, roomy=runtime.model.capable, sentences=2
            )
            pieces = runtime.model.stream(messages, max_tokens=70)
            case["unchecked"] = list(stream.sentences(pieces, hold=True))[:2]
    return case


def graded(runtime: Runtime, cases: list[Case]) -> Report:
    for number, case in enumerate(cases):
        runtime.on_progress(Progress("Grading", number, len(cases)))
        for side in {"written", "unchecked"}.intersection(case):
            case[f"flagged {side}"] = grading.contradictions(case["facts"], case[side])
    denied = [case for case in cases if case["denied"]]
    words = [case["words"] for case in cases]
    measures = [
        _share("turns that the judge flags", cases, "flagged written", ""),
        _share("…of those that deny the player's claim", denied, "flagged written"),
        share("turns told plainly", words.count(0), len(cases), "at most 20%"),
        Measure(name="sentences that come back", value=_repeats(cases), target="0"),
    ]
    if paired := [case for case in cases if "unchecked" in case]:
        unchecked = _share("turns that the judge flags", paired, "flagged unchecked")
        measures.append(unchecked.of_baseline())
    return Report(
        measures=[*measures, *judge.error_rates()],
        notes=["The judge errs both ways. Read the flagged turns, which --out saves."],
        cases=cases,
    )


def _share(name: str, cases: list[Case], key: str, target: str = "") -> Measure:
    return share(name, sum(bool(case[key]) for case in cases), len(cases), target)


def _repeats(cases: list[Case]) -> int:
    last: dict[tuple[str, str], int] = {}
    repeats = 0
    for case in cases:
        for sentence in case["written"]:
            key = case["session"], sentence.casefold()
            repeats += key in last and case["turn"] - last[key] <= memory.UNREPEATED
            last[key] = case["turn"]
    return repeats
