import re
from pathlib import Path

import pytest
import yaml

import gm_agent
from gm_agent.content import homebrew
from gm_agent.content.check import checked
from gm_agent.content.folder import CORPUS, Folder, built_in
from gm_agent.content.games import Games
from gm_agent.content.mistakes import Mistakes
from gm_agent.content.rules import load_rules
from gm_agent.evals.intent.suite import load
from tests.support.bench import Bench, arena, mistakes, ready_made
from tests.support.bench import built_in as game_of

MOVE = """- {id: pray, title: Pray, trigger: call on a god, stat: %s, target: none,
   examples: [I pray., I kneel., I beg the gods.],
   bands: {strong: {say: "{actor} is heard.", effects: [{forward: 1}]}, weak: {say: Silence.}}}"""


@pytest.mark.parametrize("id", built_in())
def test_each_game_is_whole(id):
    game = game_of(id)
    assert len(game.spec.characters) >= 4
    assert all(mistakes(game, adventure) == [] for adventure in game.spec.adventures.values())


@pytest.mark.parametrize("id", [*built_in(), "pbta"])
def test_each_rule_has_its_own_id_and_refers_to_real_ones(id):
    rules = load_rules(CORPUS / id, id)
    ids = {rule.id for rule in rules}
    assert len(ids) == len(rules) > 0
    assert {f"{id}/{name}" for rule in rules for name in rule.see} <= ids


def test_the_corpus_reads_without_libyaml():
    assert all(yaml.safe_load(path.read_text("utf-8")) for path in CORPUS.rglob("*.yaml"))


def test_no_intent_case_is_among_the_examples():
    def bare(text):
        return " ".join(re.findall(r"\w+", text.lower()))

    for case in load("test"):
        phrasings = game_of(case["game"]).phrasings.values()
        assert bare(case["say"]) not in {
            bare(e) for p in phrasings for e in (*p.shown, *p.examples)
        }


def test_nothing_in_the_package_names_a_game():
    files = Path(gm_agent.__file__).parent.rglob("*.py")  # It does not follow the links.
    assert [
        f.name for f in files if any(f'"{id}"' in f.read_text("utf-8") for id in built_in())
    ] == []


@pytest.mark.parametrize(("base", "stat"), [("infinite-city", "risk"), ("dungeon-melee", "wis")])
def test_homebrew_adds_a_move_to_a_built_in_game(tmp_path, base, stat):
    (tmp_path / "game.yaml").write_text(f"format: 1\nid: mine\ntitle: Mine\nextends: {base}\n")
    (tmp_path / "moves.yaml").write_text(MOVE % stat)
    game = checked(Folder(tmp_path))
    hero = ready_made(game, game.spec.characters[0].id)
    assert Bench(game, arena(), hero).do("pray", 6, 6)[hero[0].id].forwards[0].amount == 1
    assert "mine/pray" in [rule.id for rule in Folder(tmp_path).rules()]
    (tmp_path / "moves.yaml").write_text(MOVE % "luck")
    with pytest.raises(Mistakes, match="luck"):
        checked(Folder(tmp_path))


def test_homebrew_that_is_installed_again_needs_no_restart(tmp_path):
    source, games = tmp_path / "source", Games(tmp_path)
    source.mkdir()
    for title in ("First", "Second"):
        text = f"format: 1\nid: mine\ntitle: {title}\nextends: infinite-city\n"
        (source / "game.yaml").write_text(text)
        homebrew.install(source, tmp_path)
        assert games.get("mine").spec.title == title
