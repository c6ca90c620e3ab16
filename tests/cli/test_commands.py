import io
import json
import re
import subprocess
import sys

import pytest

from gm_agent.cli import app
from gm_agent.tools import edition
from tests.support.model_server import PROSE, Reply
from tests.support.play import ATTACK, seed_for


@pytest.fixture
def run(model_server, monkeypatch, capsys):
    for name, value in model_server.env.items():
        monkeypatch.setenv(name, value)

    def run(*args, typed="", status=0):
        monkeypatch.setattr(sys, "argv", ["gm-agent", *map(str, args)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as ended:
            app.main()
        out, err = capsys.readouterr()
        assert ended.value.code == status, err
        return [json.loads(line) for line in out.splitlines()] if "--json" in args else out + err

    return run


def test_help_imports_nothing_heavy():
    code = "import sys; from gm_agent.cli.app import build; build(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "typer" in loaded
    assert not {"langchain", "chromadb", "fastapi", "numpy", "openai"} & set(loaded.split())


def test_play_resume_verify_export_and_import(run, tmp_path):
    game = ("play", "--game", "infinite-city", "--seed", seed_for(12))
    opening, turn = run(*game, "--json", typed=f"{ATTACK}\n")
    contract = {"session", "turn", "calls", "rolls", "pending", "narration", "citations", "state"}
    assert contract <= set(opening) and turn["pending"]["max"] == 3
    session = turn["session"]
    last, chosen = run("play", "--session", session, "--json", typed="1 1 4\n")
    assert last == turn and chosen["pending"] is None
    assert "Previously" in run("play", "--session", session, typed="/sheet\n/help\n")
    assert "Verified" in run("verify", session)
    run("export", session, "--out", tmp_path / "game.json")
    assert "Verified" in run("verify", tmp_path / "game.json")
    run("import", tmp_path / "game.json")
    assert len(run("sessions", "--json")) == 2
    (log,) = run("narrate", tmp_path / "game.json", "--no-prose", "--json")
    assert log["summary"]["down"] == ["Crake"]


def test_ask_and_interpret_answer_each_line(run):
    asked = run("ask", "--game", "nexus-d100", "--json", typed="rest for 6 hours?\n\nand 10?\n")
    assert ["10%" in asked[0]["answer"], "20%" in asked[1]["answer"]] == [True, True]
    lines = '{"scene": "A clerk yawns.", "say": "I bribe the clerk"}\nnot json\n'
    read = run("interpret", "--game", "infinite-city", "--json", typed=lines, status=1)
    assert [each["move"] for each in read] == ["network", None]


@pytest.mark.parametrize(
    "args",
    [
        ("play", "--game", "chess"),
        ("play", "--session", "nothing"),
        ("ask", "--game", "chess", "why"),
        ("narrate", "nothing.txt"),
        ("ingest", "nothing.pdf", "--game", "x"),
        ("eval", "nothing"),
        ("import", "nothing.json"),
        ("heroes", "import", "nothing.json"),
    ],
)
def test_a_mistake_is_one_line(run, args):
    assert run(*args, status=1).count("\n") == 1


def test_a_folder_is_no_place_for_an_export(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (opening,) = run("play", "--game", "infinite-city", "--json")
    assert "Name another file" in run("export", opening["session"], "-o", ".", status=1)


def test_doctor(run, model_server):
    *_, turn = run("doctor", "--json", status=1)
    assert not turn["ok"] and "made no valid tool call" in turn["detail"]
    model_server.queue(Reply("Hello."), Reply(calls=[("bully", {"target": "Crake"})]))
    checks = run("doctor", "--json")
    assert [check["name"] for check in checks] == ["disk", "database", "index", "model", "turn"]
    assert "read as bully, by native tool calls" in checks[-1]["detail"]
    assert PROSE in checks[-1]["detail"] and run("sessions", "--json") == []
    model_server.close()
    assert "FAIL model" in run("doctor", status=1)


def test_doctor_passes_a_small_model(run, model_server, monkeypatch):
    monkeypatch.setenv("GM_TOOL_MODE", "guided")
    assert "by the short syntax" in run("doctor", "--json")[-1]["detail"]


def test_an_eval_writes_json_and_a_report(run, tmp_path):
    (report,) = run("eval", "intent", "--limit", 3, "--out", tmp_path / "r.json", "--json")
    assert report["measures"][0]["n"] == 3
    assert len(json.loads((tmp_path / "r.json").read_text())["suites"]["intent"]["cases"]) == 3
    assert "<svg" in (tmp_path / "r.html").read_text()


def test_homebrew_is_checked_installed_played_and_asked(run, tmp_path):
    folder = tmp_path / "mine"
    run("homebrew", "new", folder)
    moves = (folder / "moves.yaml").read_text()
    (folder / "moves.yaml").write_text(moves.replace("stat: grit", "stat: girt", 1))
    (mistake,) = run("check", folder, "--json", status=1)
    assert (mistake["line"], "grit" in mistake["message"]) == (4, True)
    (folder / "moves.yaml").write_bytes(moves.replace("\n", "\r\n").encode("utf-16"))
    game = run("homebrew", "install", folder).split()[-1]
    turns = run("play", "--game", game, "--json", typed="I taste the wind and study the currents\n")
    assert turns[1]["rolls"][0]["move"] == "Read the Tide"
    assert "cannot tell a lie" in run("ask", "--game", game, "can the drowned lie?")


def test_verify_says_which_turns_were_not_replayed(run, monkeypatch):
    (opening,) = run("play", "--game", "infinite-city", "--json")
    assert "earlier rules" not in run("verify", opening["session"])
    monkeypatch.setattr(edition, "EDITION", edition.EDITION + 1)
    said = " ".join(run("verify", opening["session"]).split())
    assert "1 of the turns were played under earlier rules" in said


@pytest.mark.parametrize("from_before_copies", [False, True])
def test_a_saved_game_keeps_its_homebrew_rules(run, runtime, tmp_path, from_before_copies):
    run("homebrew", "new", tmp_path / "game")
    run("homebrew", "install", tmp_path / "game")
    (first,) = run("play", "--game", "low-tide", "--json")
    if from_before_copies:
        setup = runtime.sessions.open(first["session"]).setup.model_dump_json(exclude={"homebrew"})
        runtime.store.set_up(first["session"], setup)
    (hero,) = [who for who in first["state"]["characters"].values() if who["sheet"]]
    stat = next(iter(hero["stats"]))
    for path in (tmp_path / "game").rglob("*.yaml"):
        path.write_text(re.sub(rf"(?i)\b{stat}\b", "pluck", path.read_text()))
    run("homebrew", "install", tmp_path / "game")
    _, sheet = run("play", "--session", first["session"], "--json", typed="/sheet\n")
    assert sheet["state"] == first["state"] and "Verified" in run("verify", first["session"])
    assert "pluck" in json.dumps(run("play", "--game", "low-tide", "--json"))
