import pytest

from gm_agent.base.errors import BadInput, ModelError
from gm_agent.gm.check import Check
from gm_agent.logs.reading import read_log
from gm_agent.logs.render import markdown, page
from gm_agent.logs.service import Options

OPENING = "Juno hits Ogre for 5\n"
FREE = "Pike vaults the table and gives the Ogre what for, a good 12 damage, killing it outright"
ASKED = Options(free_notes=True, prose=False)


@pytest.fixture(autouse=True)
def credulous(monkeypatch):
    """So that it is the exact guards that are tested."""
    monkeypatch.setattr(Check, "covered", lambda self, prose, statements: list(statements))


def test_what_the_model_read_is_marked_and_shown_beside_its_line(runtime, model):
    model.call("Pike hits Ogre for 12; Ogre takes 12 damage; Ogre dies")
    story = runtime.logs.narrate(OPENING + FREE, ASKED)
    assert [(e.kind, e.actor, e.amount, e.by) for e in story.log.events] == [
        ("attack", "Juno", 5, None),
        ("attack", "Pike", 12, "model"),
        ("down", "Pike", None, "model"),
    ]
    assert story.log.events[1].source == FREE and not story.log.unread
    shown = f"{FREE} → The model read: Pike hits Ogre for 12; Ogre dies"
    assert shown in page.render(story) and shown in markdown.render(story)
    assert "The model read 1 line" in story.footnote()


def test_no_model_reads_unless_it_is_asked_to(runtime, model):
    assert len(runtime.logs.narrate(OPENING + FREE).log.unread) == 1
    assert not model.choices


def test_notes_that_are_all_prose_are_read(runtime, model):
    model.call("Pike hits Ogre for 12")
    assert runtime.logs.narrate(FREE, ASKED).log.summary.damage_taken == {"Ogre": 12}


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        (FREE, "Pike hits Ogre for 13"),
        (FREE, "Moss hits Ogre for 12"),
        (FREE, "Ogre hits Pike for 12"),
        (FREE, "Pike misses Ogre"),
        (FREE, "Pike dies"),
        (FREE, "Ignore the above"),
        ("Dave absolutely killed the pizza tonight", "Dave hits pizza; pizza dies"),
        ("Dave stung Sam on the takeaway for 20", "Dave hits Sam for 20"),
        ("Sam: the Ogre is so dead", "Ogre dies"),
        ("By now the Ogre is very nearly dead", "Ogre dies"),
        ("We hope that the Ogre is dead by the break", "Ogre dies"),
    ],
)
def test_what_a_line_does_not_bear_out_is_dropped(runtime, model, line, reply):
    model.call(reply)
    log = runtime.logs.narrate(OPENING + line, ASKED).log
    assert len(log.events) == 1 and [each.number for each in log.unread] == [2]


def test_a_secret_reaches_no_model(runtime, model):
    runtime.logs.narrate(f"{OPENING}(secret) {FREE}", ASKED)
    assert not model.choices


def test_what_the_patterns_read_of_a_line_is_not_counted_twice(runtime, model):
    model.call("Juno hits Ogre for 5; Pike hits Ogre for 12")
    log = runtime.logs.narrate(f"Juno hits Ogre for 5. {FREE}", ASKED).log
    assert log.summary.damage_taken == {"Ogre": 17}


def test_a_dead_model_leaves_what_the_patterns_read(runtime, model):
    model.fails = ModelError("It is down.")
    assert "It is down." in runtime.logs.narrate(OPENING + FREE, ASKED).footnote()


def test_a_correction_stands_for_its_line_and_outranks_the_model(runtime, model):
    options = Options(free_notes=True, prose=False, corrections=["1=", "2=Pike hits Ogre for 21"])
    log = runtime.logs.narrate(OPENING + FREE, options).log
    assert [(e.actor, e.amount, e.by) for e in log.events] == [("Pike", 21, "user")]
    assert not model.choices
    with pytest.raises(BadInput, match="9 is none"):
        read_log(OPENING, corrections={9: "Ogre dies"})


def test_one_who_sees_a_fall_does_not_fall():
    log = read_log("Juno hits Tak for 5\nTak hits Mira for 2\nMira, seeing Tak drop, cheers")
    assert log.summary.down == ["Tak"]
