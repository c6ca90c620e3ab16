import json

import pytest
from typer.testing import CliRunner

from gm_agent.api import GameMaster
from gm_agent.base.errors import BadInput
from gm_agent.cli.app import build
from gm_agent.logs.service import Options
from tests.support.serving import serving

LOG = "Juno hits GO1 for 5\nJuno hits Grub for 2\nGO1 hits Pike for 1\n"


@pytest.mark.parametrize(
    ("rename", "taken"),
    [
        ({"go1": "Snag"}, {"Snag": 5, "Grub": 2, "Pike": 1}),
        ({"GO1": "grub"}, {"Grub": 7, "Pike": 1}),
        ({"GO1": "Gob", "Grub": "gob"}, {"Gob": 7, "Pike": 1}),
        ({"GO1": "Grub", "Grub": "GO1"}, {"Grub": 5, "GO1": 2, "Pike": 1}),
    ],
)
def test_fighters_are_renamed_and_merged(rename, taken):
    with GameMaster() as gm:
        assert gm.narrate(LOG, rename=rename, prose=False).summary.damage_taken == taken


@pytest.mark.parametrize(
    ("rename", "cause"),
    [({"GO2": "Snag"}, "No fighter is called 'GO2'.*GO1"), ({"GO1": " "}, "1 to 60")],
)
def test_a_rename_that_cannot_be_done_is_refused(runtime, rename, cause):
    with pytest.raises(BadInput, match=cause):
        runtime.logs.begin(LOG, Options(rename=rename))


def test_the_story_is_told_under_the_new_names(runtime):
    story = runtime.logs.narrate(LOG, Options(rename={"GO1": "Snag"}, pov="Snag", model=False))
    assert "I " in story.narration and "GO1" not in story.narration


def test_on_the_command_line():
    flags = ["narrate", "--no-prose", "--json", "--rename", "GO1=Grub", "--rename", "Pike = Bo"]
    printed = CliRunner().invoke(build(), flags, input=LOG).stdout
    assert json.loads(printed)["summary"]["damage_taken"] == {"Grub": 7, "Bo": 1}


def test_over_http(runtime):
    pairs = ["GO1=Grub", "Pike=Bo"]
    with serving(runtime) as client:
        path = "/v1/narrate?prose=false"
        replies = [
            client.post(f"{path}&rename=GO1%3DGrub&rename=Pike%3DBo", content=LOG),
            client.post(path, json={"log": LOG, "rename": {"GO1": "Grub", "Pike": "Bo"}}),
            client.post(path, files={"file": LOG.encode()}, data={"rename": pairs}),
        ]
        refused = client.post(f"{path}&rename=GO1", content=LOG)
    assert [r.json()["summary"]["damage_taken"] for r in replies] == [{"Grub": 7, "Bo": 1}] * 3
    assert refused.status_code == 422 and "GO1=Grub" in refused.text
