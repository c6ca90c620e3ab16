import re

import pytest

from gm_agent.content.games import CORPUS
from gm_agent.content.rules import load_rules
from gm_agent.tools.dungeon_melee import rules
from tests.dungeon_melee.table import GAME, table

TEXT = {rule.id.split("/")[1]: rule.text for rule in load_rules(CORPUS / GAME.id, GAME.id)}


def test_modifiers():
    wanted = [-3] * 3 + [-2] * 2 + [-1] * 3 + [0] * 4 + [1] * 3 + [2] * 2 + [3]
    assert [rules.modifier(score) for score in range(1, 19)] == wanted


def test_hp_is_the_class_base_and_the_con_score_and_plate_is_clumsy():
    b = table({}, "ysolde", "merrin")
    assert (b.track("hp"), b.track("hp", "merrin")) == (23, 19)
    assert b.do("defy_danger", 6, 6, stat="str").of("rolled")[0].total == 13


def test_a_level_costs_seven_more_than_the_current_one():
    b = table({})
    b["brannoch"].tracks["xp"].value = 8
    b.do("pause").pick("con")
    assert (b.track("level"), b.track("xp"), b["brannoch"].tracks["hp"].max) == (2, 0, 26)


@pytest.mark.parametrize(("faces", "hold"), [((3, 3), 1), ((4, 5), 3)])
def test_defend_gives_hold_that_halves_a_blow(faces, hold):
    b = table().do("defend", *faces)
    assert b.track("guard") == hold
    b.do("melee", 1, 1).pick("bear").pick("halve", faces=[5])
    assert (b.track("guard"), b.track("hp")) == (hold - 1, 22)


@pytest.mark.parametrize(("faces", "questions"), [((3, 4), 1), ((5, 5), 3)])
def test_discern_realities(faces, questions):
    assert table({}).do("discern_realities", *faces).state.pending.max == questions


@pytest.mark.parametrize(("tool", "forward"), [("aid", 1), ("interfere", -2)])
def test_aid_or_interfere(tool, forward):
    b = table({}, "brannoch", "odo").do(tool, 5, 5, target="odo")
    assert [each.amount for each in b["odo"].forwards] == [forward]


def test_spells_are_for_casters_and_a_weak_hit_has_a_cost():
    table().refuses("does not know", "cast_a_spell", spell="magic-missile")
    b = table("troll", "merrin").do("cast_a_spell", 6, 6, 3, 4, spell="magic-missile")
    assert b.track("hp", "foe") == 14
    assert b.do("cast_a_spell", 3, 3, spell="light").options == ["attention", "strain", "forget"]


def test_the_rule_text_has_the_engine_s_numbers():
    def numbers(rule):
        return [int(number) for number in re.findall(r"\d+", TEXT[rule])]

    for name, kind in rules.CLASSES.items():
        assert f"{name.title()} {kind.base_hp} and d{kind.die}" in TEXT["classes"]
    for name, m in rules.MONSTERS.items():
        entry = re.search(rf"{name} ([^;]*)", TEXT["monsters"])[1]
        wanted = [*[m.best_of] * (m.best_of > 1), m.die, *filter(None, (m.bonus, m.piercing))]
        assert [int(n) for n in re.findall(r"\d+", entry)] == [*wanted, m.hp, m.armor]
    mortal, severe, bad = rules.WOUND_FLOORS.values()
    assert numbers("wounds") == [bad - 1, bad, severe - 1, severe, mortal - 1, mortal]
    assert numbers("scores") == list(rules.SCORES)
    assert numbers("armor") == [
        *list(rules.ARMOR.values())[1:],
        rules.SHIELD,
        -rules.CLUMSY_PENALTY,
    ]
    assert numbers("level-up") == [rules.LEVEL_COST, 1, rules.MAX_SCORE]
    assert numbers("potion") == [rules.POTION_HP]
