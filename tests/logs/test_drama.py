"""A story finds what is particular to its fight, and claims nothing that the log cannot show."""

import re

import pytest

from gm_agent.base.sentences import split
from gm_agent.evals.logs import fights, grading
from gm_agent.logs import arcs, remarks, styles
from gm_agent.logs.prose import FIRST, Prose, fill
from gm_agent.logs.reading import read_log
from gm_agent.logs.remarks import WEIGHTS, Remark
from gm_agent.logs.render import chat
from gm_agent.logs.service import Options

VOICES = ["epic", "noir", "sports"]
STEAL = "Juno hits Ogre for 12\nJuno hits Ogre for 9\nPike hits Ogre for 2, Ogre dies\n"
HAPLESS = "Wren misses Ogre\nJuno hits Ogre for 6\n" * 4 + "Ogre dies"


def sheet(*rows):
    return "attacker,target,result,damage,hp,notes\n" + "\n".join(rows)


def noted(log):
    return [each for some in remarks.find(read_log(log).events).values() for each in some]


def found(log):
    events = read_log(log).events
    return arcs.find(events, remarks.find(events))


@pytest.mark.parametrize(
    ("log", "remark"),
    [
        (STEAL, Remark("steal", "Pike", "Juno", 2, 21)),
        (STEAL, Remark("feeble_kill", "Pike", "Ogre", 2, 21)),
        (HAPLESS, Remark("streak", "Wren", "Ogre", 4)),
        (
            "Wren misses Ogre\n" * 2 + "Wren hits Ogre for 4, Ogre dies",
            Remark("late_kill", "Wren", "Ogre", 2),
        ),
        (sheet("Al,Bo,hit,8,1,", "Al,Bo,hit,14,0,Bo dies"), Remark("overkill", "Al", "Bo", 14, 1)),
        (
            "Juno hits Rat for 15\nRat hits Juno for 2, Juno goes down",
            Remark("upset", "Rat", "Juno", 2, 15),
        ),
        ("Pike heals Juno for 4\nOgre hits Juno for 6", Remark("undone", "Pike", "Juno", 4)),
        ("Ogre hits Pike for 9, Pike dies\nJuno kills Ogre", Remark("avenged", "Juno", "Pike")),
    ],
)
def test_a_remark_is_found(log, remark):
    assert remark in noted(log)


@pytest.mark.parametrize(
    ("log", "key"),
    [
        ("Pike hits Ogre\n" + STEAL, "steal"),
        ("Wren misses Ogre\nWren attacks Ogre\nOgre hits Wren for 1\n" * 3, "streak"),
        (sheet("Al,Bo,hit,8,1,", "Al,Bo,hit,3,,", "Al,Bo,hit,14,0,Bo dies"), "overkill"),
    ],
)
def test_a_gap_in_the_log_is_not_filled(log, key):
    assert key not in {each.key for each in noted(log)}


@pytest.mark.parametrize(
    ("log", "arc"),
    [
        (HAPLESS, Remark("hapless", "Wren", n=4)),
        (STEAL, Remark("steal", "Pike", "Juno", 2, 21)),
        (sheet("Al,Bo,hit,8,2,", "Al,Bo,hit,1,1,"), Remark("survivor", "Bo", n=1)),
        ("Ogre hits Juno for 9, Juno goes down\nPike heals Juno for 4", Remark("comeback", "Juno")),
    ],
)
def test_the_most_memorable_thing_comes_first(log, arc):
    assert found(log)[0] == arc


@pytest.mark.parametrize("style", VOICES)
def test_a_joke_is_set_up_under_a_title_and_paid_off_last(runtime, style):
    story = runtime.logs.narrate(HAPLESS, Options(style=style, model=False))
    title, opening, *_, payoff = story.passages
    assert (title.beat, payoff.beat) == ("title", "verdict")
    assert "Wren" in title.text and "Wren" in split(opening.text)[0] + split(opening.text)[1]
    assert "Wren" in payoff.text and "4" in payoff.text
    assert chat.render(story).startswith("**")


def test_notes_that_were_mostly_not_understood_prove_no_totals(runtime):
    log = HAPLESS + "\nWren does something clever with a rope" * 6
    told = runtime.logs.narrate(log, Options(model=False)).passages
    assert not any("Wren" in each.text for each in told if each.beat in ("title", "verdict"))


@pytest.mark.parametrize("style", VOICES)
def test_every_phrase_can_be_said_of_the_teller(style):
    phrases = styles.load(style).phrases
    assert WEIGHTS.keys() <= phrases.keys()
    for key, choices in phrases.items():
        for phrase in choices:
            assert phrase.count(" // ") == 2 * key.startswith("arc_")
            said = fill(phrase.partition(" // ")[2] or phrase, FIRST, FIRST, **SLOTS)
            assert not re.search(r"[{}<>]|\bI (?:is|has|does)\b|\b(?:he|she|his|her)\b", said)


SLOTS = dict.fromkeys("wxydhpnmkf", "")


@pytest.mark.parametrize("style", VOICES)
def test_no_figure_is_made_up(runtime, style):
    for seed in range(20):
        log = fights.write("avrae", fights.fight(seed))
        story = runtime.logs.narrate(log, Options(style=style, model=False))
        events = story.log.events
        for passage in story.passages:
            told = [event for event in events if event.id in passage.events]
            figures = " ".join(re.findall(r"(?<!natural )(?<!Kobold )\b\d+", passage.text, re.I))
            assert not grading.invented_numbers(figures, told, events), passage.text


def test_a_nickname_that_repeats_the_name_is_left_out():
    prose = Prose(styles.load("epic"))
    names = [prose.person(name).subject for name in ("Silaqui (Sil)", "Hobgoblin (IV)")]
    assert names == ["Silaqui", "Hobgoblin (IV)"]


@pytest.mark.parametrize("style", VOICES)
def test_no_remark_is_about_a_target_that_the_log_does_not_name(runtime, style):
    log = "attacker,result,damage\n" + "Al,critical,9\nBo,critical,8\n" * 4
    told = runtime.logs.narrate(log, Options(style=style, length="long", model=False)).narration
    assert "critical" in told and "someone" not in told.lower()


def test_a_payoff_is_not_told_again_after_the_next_fight(runtime):
    log = f"{HAPLESS}\nFight 2\nJuno hits Rat for 3"
    last = runtime.logs.narrate(log, Options(model=False)).passages[-1]
    assert (last.fight, last.beat) == (2, "end")
