"""Has premises written and ended by their hints, and saves the replies to off-path lines."""

import json
import time
from collections import Counter
from pathlib import Path
from typing import Any

from gm_agent.base.progress import Progress
from gm_agent.content.adventures import check_adventure
from gm_agent.evals.bench.timing import words_a_second
from gm_agent.evals.evening.suite import shown
from gm_agent.evals.player import first_picks
from gm_agent.evals.report import Report, median, share
from gm_agent.evals.scratch import scratch
from gm_agent.gm import examples
from gm_agent.journal.opening import NewGame
from gm_agent.runtime import Runtime

Case = dict[str, Any]
_MOST_TURNS = 80


def run(runtime: Runtime, *, limit: int | None = None, baseline: bool = True) -> Report:
    cases = json.loads(Path(__file__).with_name("cases.json").read_text("utf-8"))
    pace = words_a_second(runtime.model)
    runtime.model.prime(examples.prefix("pitch"))
    premises, lines = cases["premises"][:limit], cases["off_path"][:limit]
    with scratch(runtime) as own:
        for number, case in enumerate([*premises, *lines]):
            runtime.on_progress(Progress("Playing", number, len(premises) + len(lines)))
            case |= _premise(own, case) if "premise" in case else _off_path(own, case)
    waits = [case["seconds"] * pace / len(case["opening"].split()) for case in premises]
    return Report(
        measures=[
            share(
                "premises that pass the checks", sum(c["sound"] for c in premises), len(premises)
            ),
            share(
                "premises ended by hints", sum(bool(c["ending"]) for c in premises), len(premises)
            ),
            median("the first prompt, over generating the opening", waits, "x", "at most 1.5"),
        ],
        notes=["Save the cases with --out, and read the scenes and the replies."],
        cases=[*premises, *lines],
    )


def _premise(runtime: Runtime, case: Case) -> Case:
    sessions, began = runtime.sessions, time.perf_counter()
    opening = sessions.create(NewGame(game=case["game"], premise=case["premise"], seed=1))
    seconds, session = time.perf_counter() - began, opening.session
    used = Counter[tuple[str, str]]()
    for _ in range(_MOST_TURNS):
        state = sessions.open(session).state
        if state.ending:
            break
        if state.pending:
            line = first_picks(state.pending)
        else:
            line = min(sessions.hints(session), key=lambda hint: used[state.scene.id, hint])
            used[state.scene.id, line] += 1
        # The model sketches each new place. Its narration is another suite's to measure.
        sessions.play(session, line, use_model=line.startswith("Go "))
    journal = sessions.open(session)
    return {
        "seconds": seconds,
        "opening": opening.narration,
        "sound": not list(check_adventure(journal.setup.adventure, sessions.game(journal))),
        "scenes": [place.text for place in journal.state.places.values()][1:3],
        "ending": journal.state.ending,
    }


def _off_path(runtime: Runtime, case: Case) -> Case:
    """In the first scene, once its foe is down."""
    sessions = runtime.sessions
    session = sessions.create(NewGame(game=case["game"], seed=1)).session
    for foe in sessions.open(session).state.standing("foe"):
        down = "hp 0" if "hp" in foe.tracks else f"harm {foe.tracks['harm'].max}"
        sessions.play(session, f"/edit {foe.id} {down}", use_model=False)
    return {"reply": shown(sessions.play(session, case["say"]))}
