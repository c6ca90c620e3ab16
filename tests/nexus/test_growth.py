import random

import pytest

from gm_agent.tools import creation
from gm_agent.tools.game import ReadyMade
from gm_agent.tools.nexus import figures, growth, rules
from gm_agent.tools.refusal import Refused
from tests.nexus.table import NEXUS, rows, seated, set_tracks
from tests.support.bench import ready_made

MORTAL = {"start": ["mortal"], "free-skill": ["hide"]}


def rewarded(hero="mara", skills=None, morality=0, **rewards):
    bench = seated(hero, ring={"beats": [{"moves": ["look"], "rewards": rewards}]})
    bench[hero].stats["morality"] = morality
    bench[hero].skills = skills or bench[hero].skills
    return bench.do("look")


def test_a_new_character_has_a_free_base_skill_and_sixty_cp():
    free = creation.next_question(NEXUS, {"start": ["mortal"]})
    bases = ["melee-combat", "ranged-combat", "strength", "first-aid", "hide", "read-magic"]
    assert [option.id for option in free.options] == bases
    assert "60 CP" in creation.next_question(NEXUS, MORTAL).prompt


@pytest.mark.parametrize("skill", ["firearms", "fire-bolt", "hide", "wings"])
def test_creation_refuses_what_cannot_be_bought(skill):
    with pytest.raises(Refused):
        creation.next_question(NEXUS, MORTAL | {"buy-1": [skill]})


@pytest.mark.parametrize("seed", range(30))
def test_any_answers_make_a_legal_character(seed):
    rng, build = random.Random(seed), {}
    while question := creation.next_question(NEXUS, build):
        build[question.kind] = [option.id for option in rng.sample(question.options, question.max)]
    who = creation.make_character(NEXUS, ReadyMade(id="x", name="X", build=build))
    level, spent = figures.level(who), growth.spent(who.skills)
    assert spent + who.tracks["cp"].value == {7: 70, 12: 150, 22: 380}[level]
    assert who.tracks["cp"].value >= 0
    assert spent >= {7: 10, 12: 70, 22: 250}[level]
    assert figures.load(who) <= figures.carry(who)
    assert not who.item("juggernaut")


def test_ready_made_characters_cover_the_tiers():
    party = ready_made(NEXUS, *(recipe.id for recipe in NEXUS.spec.characters))
    assert [rules.tier(figures.level(who)) for who in party] == [1, 1, 1, 1, 2, 3]
    sheet = rows(NEXUS.sheet(seated("bram").state, party[1]))
    assert (sheet["HP"], sheet["AP"], sheet["MP"]) == ("60/60", "50/50", "26/26")
    assert (sheet["sword"], sheet["Load"]) == ("weight 6", "28/70")


def test_learning_needs_the_cp_and_the_prerequisite():
    bench = seated("mara")
    set_tracks(bench, "cp", mara=25)
    bench.refuses("Melee Combat must be learned before Dodge", "learn", skill="dodge")
    bench.refuses("Only an angel", "learn", skill="smite")
    bench.do("learn", skill="stamina")
    assert (bench.track("cp"), bench.track("hp"), bench["mara"].tracks["hp"].max) == (5, 60, 60)
    bench.refuses("costs 10 CP, and there is only 5", "learn", skill="hide")


def test_mortal_skills_keep_their_price_and_tier_three_skills_wait():
    bench = seated("kessik")
    set_tracks(bench, "cp", kessik=100)
    assert bench.do("learn", skill="hide").track("cp") == 90
    bench.refuses("skill of tier 3", "learn", skill="death-touch")


def test_levels_give_their_tiers_cp():
    assert rewarded(level=3).track("cp") == 10 + 10 + 20


def test_tier_two_waits_for_seventy_cp_spent():
    bench = rewarded(skills=["ranged-combat", "firearms", "advanced-firearms"], level=3)
    assert bench["mara"].stats["level"] == 9
    assert bench.do("learn", skill="hide")["mara"].stats["level"] == 10


def test_tier_three_waits_for_250_and_thirty_is_the_top():
    assert rewarded("kessik", level=10)["kessik"].stats["level"] == 19
    assert rewarded("seraphine", level=10)["seraphine"].stats["level"] == 30


@pytest.mark.parametrize(
    ("morality", "open"), [(19, []), (20, ["angel"]), (-19, []), (-20, ["demon"])]
)
def test_level_ten_offers_the_paths_that_morality_allows(morality, open):
    assert rewarded(morality=morality, level=3).options == [*open, "transcendent", "wait"]


def test_a_path_can_wait_until_another_opens():
    bench = rewarded(morality=19, level=3).pick("wait").do("look")
    assert not bench.state.pending
    bench.do("deed", weight="1").do("look").pick("angel").do("learn", skill="smite")
    assert rows(NEXUS.sheet(bench.state, bench["mara"]))["Level"] == "10 (tier 2 angel)"


def test_a_deed_weighs_at_most_five_and_morality_stops_at_forty():
    bench = seated("mara")
    bench.refuses("no weight '6'", "deed", weight="6")
    bench["mara"].stats["morality"] = -38
    assert bench.do("deed", weight="-5")["mara"].stats["morality"] == -40
