import runpy
from pathlib import Path

import pytest

from gm_agent.api import GameMaster, GmError

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


@pytest.mark.parametrize(
    ("name", "prints"),
    [("play", "Saved at turn 1"), ("ask", "critical is 1-15"), ("narrate", "{'Bruiser': 12}")],
)
def test_each_example_runs(name, prints, model_server, monkeypatch, capsys):
    for setting, value in model_server.env.items():
        monkeypatch.setenv(setting, value)
    runpy.run_path(EXAMPLES / f"{name}.py")
    assert prints in capsys.readouterr().out


def test_every_mistake_is_a_gm_error(tmp_path):
    with GameMaster(home=tmp_path) as gm:
        for mistake in (
            lambda: gm.new_game("chess"),
            lambda: gm.new_game("nexus-d100", seed="x"),
            lambda: gm.resume("nothing"),
            lambda: gm.narrate(tmp_path / "nothing"),
            lambda: gm.narrate("Juno hits Bo for 1", style="haiku"),
        ):
            with pytest.raises(GmError):
                mistake()
