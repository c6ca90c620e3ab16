import pytest

from gm_agent.evals.rules import cases
from gm_agent.rules.excerpt import for_band
from gm_agent.rules.readers.numerals import plain
from gm_agent.runtime import Runtime

CITY, MELEE, NEXUS = "infinite-city", "dungeon-melee", "nexus-d100"


@pytest.fixture(scope="module")
def runtime(warm):
    with Runtime() as made:
        vars(made).update(embedder=warm.embedder, agent=warm.agent)
        yield made


@pytest.mark.parametrize(
    ("game", "question", "says", "tool"),
    [
        (NEXUS, "critcal range with 74% to hit?", "1-10", "attack_roll"),
        (NEXUS, "i died in round 4, when am i back", "round 7", "respawn_timing"),
        (NEXUS, "i have 60 ap and he has 20, how many passes", "3 passes", "passes"),
        (MELEE, "str +3, got an 8 on fyw, picks?", "3 picks", "force_picks"),
        (MELEE, "14 dmg and i have 2 armour", "mortal", "suffer_harm"),
        (CITY, "odds of a strong hit at +1", "27.8%", "roll_odds"),
        (CITY, "an 8 in combat gives 3 hold, right?", "No. You get 1 hold", "combat_hold"),
        (MELEE, "how does control work", "each enemy", "search_rules"),
    ],
)
def test_an_answer_is_worked_out_or_looked_up_and_quoted_verbatim(
    runtime, game, question, says, tool
):
    found = runtime.answers.answer(question, game=game)
    assert (says in found.answer, found.calls[0].tool, found.covered) == (True, tool, True)
    rules = {rule.id: rule for rule in runtime.games.rules(game)}
    assert found.citations and all(c.quote == rules[c.id].text for c in found.citations)


@pytest.mark.parametrize(
    ("game", "question"),
    [(CITY, "how does the juggernaut soak work"), (NEXUS, "how far does a pistol reach in metres")],
)
def test_what_a_game_lacks_is_declined(runtime, game, question):
    found = runtime.answers.answer(question, game=game)
    assert (found.covered, found.citations) == (False, [])


def test_an_unclear_draft_is_said_to_be_so(runtime):
    found = runtime.answers.answer("how many picks with str 0 on a 7-9", game=MELEE)
    assert "draft" in found.answer + found.working


def test_with_no_game_named_it_is_worked_out_or_asked_for(runtime):
    ask = runtime.answers.answer
    assert ask("what does the juggernaut weigh").game == NEXUS
    assert ask("in dungeon melee, how does armor work").game == MELEE
    unsure = ask("how does armor work")
    assert (unsure.game, unsure.covered, "Which" in unsure.answer) == (None, False, True)


def test_only_the_band_rolled_is_told():
    rule = "Roll. On a hit it works: pick two on 10+, or pick one on 7-9. On 6 or less it fails."
    assert [for_band(rule, band) for band in ("strong", "weak", "miss")] == [
        "On a hit it works: pick two on 10+.",
        "On a hit it works: pick one on 7-9.",
        "On 6 or less it fails.",
    ]


@pytest.mark.parametrize("text", ['" OR * NEAR(', "1" * 3000, "☃", "level 999999 rest -5 hours"])
def test_nonsense_gets_an_answer_that_fits(runtime, text):
    assert len(runtime.answers.answer(text, game=NEXUS).answer) <= 400


def test_no_test_question_is_among_the_indexed_phrasings(runtime):
    asks = {
        plain(a).strip("?")
        for g in (CITY, MELEE, NEXUS)
        for r in runtime.games.rules(g)
        for a in r.asks
    }
    questions = [plain(case.question).strip("?") for case in cases.load("test")]
    assert len(questions) >= 150 and not asks.intersection(questions)
