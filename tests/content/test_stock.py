"""Stock prose and synonyms reach every game, homebrew included."""

import pytest

from gm_agent.content.games import CORPUS, Games, load_game
from gm_agent.content.homebrew import EXAMPLE
from gm_agent.tools import creation, engine
from gm_agent.tools.dice import Dice
from gm_agent.tools.state import Choice, Option
from gm_agent.tools.world import gm
from gm_agent.tools.world.premise import from_premise


def table_for(game):
    hero = creation.make_character(game, game.spec.characters[0])
    adventure = from_premise(game, "A bell worth $5 has been stolen.")
    table = engine.begin(game, adventure, engine.new_state(game, {}), [hero], Dice("stock"))
    return table, table[hero.id]


def words_for(game, tool, slot, option):
    table, hero = table_for(game)
    (asked,) = (each for each in game.tools[tool].slots if each.name == slot)
    return next(each.words for each in asked.options(table, hero) if each.id == option)


def test_homebrew_gets_a_premise_and_stock_snags():
    table, hero = table_for(load_game(EXAMPLE))
    assert table.adventure.opening.startswith("“A bell worth $5 has been stolen.”")
    assert "$" not in table.state.scene.text
    for _ in range(len(table.adventure.scenes["first"].snags + table.adventure.snags) + 1):
        gm.snag(table, hero)
    assert table.events[-1].text == "It takes longer than it should, and somebody notices."


@pytest.mark.parametrize("built_on", ["extends: dungeon-melee", "engine: dungeon_melee"])
def test_homebrew_gets_its_engines_synonyms(tmp_path, built_on):
    (tmp_path / "game.yaml").write_text(f"id: mine\ntitle: Mine\n{built_on}\n")
    assert "hatchet" in words_for(load_game(tmp_path), "melee", "weapon", "axe")


def test_synonyms_hold_only_where_they_are_asked(tmp_path):
    table, hero = table_for(Games(tmp_path).get("dungeon-melee"))
    for kind in ("bargain", "parley"):
        options = [Option(id="refuse", label="No"), Option(id="cancel", label="Stop")]
        table.offer(Choice(kind=kind, who=hero.id, prompt="Well?", options=options))
    bargain, parley = (event.choice.options for event in table.events[-2:])
    assert bargain[0].words == ["no", "refuse", "never"]
    assert parley[0].words == ["no", "refuse", "walk away"]
    assert "never mind" in bargain[1].words


def test_every_monster_has_its_lore():
    game = load_game(CORPUS / "dungeon-melee")
    assert sorted(game.spec.stock.lore) == sorted(game.templates)
