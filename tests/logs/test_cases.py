"""Small files of the kinds that were once misread. Each has its right result beside it."""

import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path

import pytest

from gm_agent.logs.service import Options

FOLDER = Path(__file__).with_name("cases")
CASES = sorted(path for path in FOLDER.iterdir() if ".expected" not in path.name)


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.name)
def test_a_case_gives_its_result(runtime, path):
    wanted = json.loads(path.with_suffix(".expected.json").read_text("utf-8"))
    story = runtime.logs.narrate(path.read_bytes(), Options(style="plain", model=False))
    events, healed = story.log.events, Counter()
    for event in events:
        healed[event.target] += event.amount if event.kind == "heal" else 0
    found = asdict(story.log.summary) | {
        "respawns": sum(event.kind == "respawn" for event in events),
        "healed": +healed,
        "fighters": len(story.log.fighters),
        "attack_rolls": [event.roll for event in events if event.kind == "attack"],
        "story_names": [name for name in story.log.fighters if name in story.narration],
    }
    assert {name: found[name] for name in wanted} == wanted
