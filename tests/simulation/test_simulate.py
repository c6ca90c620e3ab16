import json

import pytest
from typer.testing import CliRunner

from gm_agent.base.errors import BadInput, NotFound, TooLarge
from gm_agent.cli.commands.simulate import commands
from gm_agent.simulation import fight, plan, service
from gm_agent.tools.game import GameSpec
from gm_agent.tools.pbta.game import build
from tests.support.bench import built_in

GAMES = ["infinite-city", "dungeon-melee", "nexus-d100"]


def run(game, fights=20, seed=0, **options):
    game = built_in(game) if isinstance(game, str) else game
    return list(service.simulate(game, plan.plan(game, **options), fights, seed))


def homebrew(strong, weak=(), miss=()):
    """One move on a stat of +0, so 6, 15 and 15 of the 36 rolls."""
    bands = {"strong": strong, "weak": weak, "miss": miss}
    move = {"id": "swing", "title": "Swing", "trigger": "swing", "stat": "grit"}
    move["bands"] = {band: {"effects": list(effects)} for band, effects in bands.items()}
    hero = {"id": "hero", "name": "Hero", "build": {"stat-1": ["grit"], "armor": ["0"]}}
    data = {"sheet": {"stats": {"grit": "all"}, "spread": [0]}, "moves": [move]}
    return build(GameSpec(id="brew", title="Brew", characters=[hero], data=data))


def test_figures_match_a_fight_that_can_be_worked_out():
    kill, die = [{"who": "target", "harm": 9}], [{"harm": 9}]
    (row,) = run(homebrew(kill, kill, die), 600, foes=["mook"])
    # The hero comes back once, at -1, so it takes two misses in a row to lose.
    miss = 15 / 36
    assert row.death_rate == row.loss_rate == pytest.approx(miss * 21 / 36, abs=0.04)
    assert row.wound_rate == pytest.approx(miss, abs=0.05)
    assert row.averages["came back"] == pytest.approx(row.wound_rate, abs=1e-4)
    assert row.clean_win_rate == pytest.approx(1 - row.wound_rate)
    assert row.turns.mean == pytest.approx(1 + miss, abs=0.05)
    assert (row.turns.median, row.turns.p90, sum(row.turns.counts.values())) == (1, 2, 600)


def test_a_fight_that_cannot_end_is_a_draw(monkeypatch):
    monkeypatch.setattr(fight, "MAX_TURNS", 10)
    futile = [{"who": "target", "harm": 1}, {"who": "target", "heal": 1}]
    (row,) = run(homebrew(futile), 2, foes=["boss"])
    assert (row.draw_rate, row.win_rate, row.turns.mean) == (1, 0, 10)


def test_a_game_with_no_way_to_do_harm_says_so():
    with pytest.raises(BadInput, match="No move of Brew harms"):
        run(homebrew([{"xp": 1}]), foes=["mook"])


@pytest.mark.parametrize("id", GAMES)
def test_everyone_can_fight_everything(id):
    game = built_in(id)
    everyone = ",".join(recipe.id for recipe in game.spec.characters)
    rows = run(game, 1, foes=game.templates, parties=["each", everyone])
    assert all(row.win_rate + row.loss_rate == 1 for row in rows)


@pytest.mark.parametrize("id", GAMES)
def test_the_default_hero_can_win_the_opening_fight(id):
    first = plan.plan(built_in(id))[:1]
    (row,) = service.simulate(built_in(id), first, 30, 0)
    assert row.win_rate == 1
    assert row.death_rate == 0


def test_the_seed_fixes_the_figures():
    first, again, other = (run("nexus-d100", 5, seed, foes=["guard"]) for seed in (1, 1, 2))
    assert first == again
    assert first[0].health_left != other[0].health_left


def test_a_fallen_party_that_wakes_later_has_still_lost():
    (row,) = run("dungeon-melee", foes=["dragon:3"])
    assert row.loss_rate == 1
    assert 0 < row.death_rate < 1


def test_switches_side_by_side():
    cp, ap = run("nexus-d100", 5, foes=["demon:3"], compare=["respawn_currency"])
    assert [row.switches["respawn_currency"] for row in (cp, ap)] == ["cp", "ap"]
    assert cp.averages["CP lost"] >= 10
    assert ap.averages["CP lost"] == 0
    assert ap.averages["AP left"] < cp.averages["AP left"]


def test_a_party_may_hold_twins():
    assert run("nexus-d100", 1, foes=["thug"], parties=["mara,mara"])[0].party == ["mara", "mara-2"]


@pytest.mark.parametrize(
    ("options", "error", "says"),
    [
        ({"foes": ["orc"]}, NotFound, "Try: thug"),
        ({"foes": ["thug:0"]}, BadInput, "Cannot read the foes"),
        ({"foes": ["thug,"]}, BadInput, "Cannot read the foes"),
        ({"foes": ["thug:13"]}, TooLarge, "at most 12"),
        ({"scenes": ["concourse"]}, NotFound, "Try: arrivals"),
        ({"adventure": "nope"}, NotFound, "Try: last-train"),
        ({"parties": ["nobody"]}, NotFound, "Try: mara"),
        ({"switches": ["respawn_currency"]}, BadInput, "NAME=VALUE"),
        ({"switches": ["respawn_currency=gold"]}, BadInput, "cp, ap"),
        ({"compare": ["luck"]}, NotFound, "Try: respawn_currency"),
        ({"fights": 10**6}, TooLarge, "Lower --fights"),
    ],
)
def test_mistakes_name_their_fix(options, error, says):
    with pytest.raises(error, match=says):
        run("nexus-d100", **options)


def test_the_command_prints_a_chart_or_json_alone():
    args = ["--game", "dungeon-melee", "--foes", "ogre", "--fights", "10"]
    args += ["--switch", "martial_bonus=0,2"]
    shown = CliRunner().invoke(commands, args)
    assert "Rows are party / martial_bonus" in shown.stdout
    assert "██" in shown.stdout
    assert "Fighting: 100%" in shown.stderr
    lines = CliRunner().invoke(commands, [*args, "--json"]).stdout.splitlines()
    assert [json.loads(line)["switches"]["martial_bonus"] for line in lines] == [0, 2]
