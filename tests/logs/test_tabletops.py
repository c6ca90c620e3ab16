"""What a tabletop's log shows only indirectly, and what a story may then claim."""

import json
from itertools import pairwise

import pytest

from gm_agent.logs import styles
from gm_agent.logs.prose import Prose
from gm_agent.logs.reading import read_log
from gm_agent.logs.render import chat
from gm_agent.logs.scoreboard import scoreboard
from gm_agent.logs.service import Options


def table(*messages):
    return json.dumps([m | {"timestamp": 10**12 + 9000 * n} for n, m in enumerate(messages)])


def says(who, content):
    return {"speaker": {"alias": who}, "content": content}


def rolls(who, flavor, formula, total, **flags):
    speaker = {"alias": who, "actor": f"a{who}", "token": f"t{who}"}
    dice = {"formula": formula, "total": total}
    return {"speaker": speaker, "flavor": flavor, "rolls": [dice], "flags": flags}


def move(who, total):
    return rolls(who, "Engage in Battle", "2d6", total)


def strike(who, outcome=None, at=""):
    context = {"type": "attack-roll", "outcome": outcome, "target": {"token": f"t{at}"}}
    return rolls(who, "Strike: Spear", "1d20", 15, pf2e={"context": context})


def initiative(who):
    return rolls(who, "", "1d20", 9, core={"initiativeRoll": True}) | {"whisper": ["gm"]}


def applied(who, what, by):
    return says(who, f'<span>, by {by}</span><p class="action-content">{who} gets {what}.</p>')


def status(who, *conditions):
    items = "".join(f'<span class="statuseffect-li-text">{c}</span>' for c in conditions)
    return says(f"{who}'s status effects:", f"{items}<p>If you lose the Dying condition</p>")


def told(runtime, log, style="plain", length="medium"):
    return runtime.logs.narrate(log, Options(style=style, length=length, model=False))


def dealt(log):
    return {score.name: score.dealt for score in scoreboard(read_log(log).events) if score.dealt}


def fates(log):
    return [(e.kind, e.target) for e in read_log(log).events if e.kind in ("down", "up")]


BRAWL = table(
    move("Ana", 10),
    says("GM", "Ana takes 1 damage. Thug takes 6 damage. Thug is down."),
    move("Bo", 8),
    says("GM", "Baron takes 2 damage."),
)


def test_a_move_that_hits_is_credited_with_the_damage_after_it():
    assert dealt(BRAWL) == {"Ana": 6, "Bo": 2}


@pytest.mark.parametrize(
    "messages",
    [
        [move("Ana", 5), says("GM", "Thug takes 2 damage.")],
        [move("Ana", 9), rolls("Bo", "Deceive", "2d6", 9), says("GM", "Thug takes 2 damage.")],
        [move("Bo", 4), move("Ana", 9), says("GM", "Bo takes 2 damage.")],
        [move("Ana", 9), says("GM", "Bo takes 2 damage."), move("Bo", 4)],
    ],
)
def test_a_move_is_not_credited_with_other_damage(messages):
    log = table(*messages)
    assert not dealt(log) and sum(read_log(log).summary.damage_taken.values()) == 2


def test_nobody_wins_while_a_foe_is_up(runtime):
    assert "The log ends with Bo still facing Baron." in told(runtime, BRAWL).narration
    notes = "Juno hits Ogre for 5\nOgre dies\nTroll takes 3 damage"
    assert "still standing" not in told(runtime, notes).narration


def test_a_condition_is_a_fall_until_a_card_lacks_it():
    cards = [["Wounded 1"], ["Prone", "Unconscious"], ["Dying 2"], ["Wounded 2"]]
    log = table(strike("Ana"), *(status("Ana", *card) for card in cards))
    assert fates(log) == [("down", "Ana"), ("up", "Ana")]


def test_a_death_save_is_a_fall_until_the_next_attack():
    attack = rolls("Ana", "Rapier - Attack Roll", "1d20", 14)
    save = rolls("Ana", "Jet de mort", "1d20", 8, dnd5e={"roll": {"type": "death"}})
    assert fates(table(attack, save, save, attack)) == [("down", "Ana"), ("up", "Ana")]


def test_healing_that_is_labelled_as_damage_is_none():
    cure = rolls("Ana", "Healing Word - Damage Roll", "1d4", 3, dnd5e={"roll": {"type": "damage"}})
    assert [event.kind for event in read_log(table(cure)).events] == ["roll"]


@pytest.mark.parametrize(("rollers", "fights"), [(["Ana", "Orc"], 2), (["Imp", "Orc"], 1)])
def test_whispered_initiative_begins_a_fight_unless_only_newcomers_roll(rollers, fights):
    miss = strike("Ana", "failure")
    log = read_log(table(miss, *map(initiative, rollers), miss))
    assert (len(log.fights), log.fighters) == (fights, ["Ana"])


def test_a_stray_damage_roll_is_not_a_fight():
    stray = rolls("GM", "Damage", "1d6", 3)
    opening = [initiative(who) | {"whisper": []} for who in ("Ana", "Orc")]
    log = table(stray, *opening, rolls("Ana", "Rapier - Attack Roll", "1d20", 14))
    assert len(read_log(log).fights) == 1


def test_applied_damage_and_healing_are_credited():
    log = table(
        strike("Ana"),
        rolls("Ana", "", "1d8", 7),
        applied("Orc", "damaged for 7 hit points", "Ana"),
        rolls("Bo", "Arc - Damage", "1d6", 4),
        applied("Orc", "damaged for 4 hit points", "Bo"),
        applied("Imp", "damaged for 2 hit points", "Bo"),
        applied("Ana", "damaged for 9 hit points", "Sam"),
        applied("Ana", "healed for 5 hit points", "Bo"),
    )
    events = read_log(log).events
    assert dealt(log) == {"Ana": 7, "Bo": 6}
    assert (events[0].outcome, events[0].target, events[-1].actor) == ("hit", "Orc", "Bo")


def test_an_attack_on_one_s_own_token_has_no_target():
    own = {"roll": {"type": "attack"}, "targets": [{"uuid": "Actor.aAna", "name": "Ana", "ac": 9}]}
    for attack in strike("Ana", "failure", "Ana"), rolls("Ana", "", "1d20", 15, dnd5e=own):
        (event,) = read_log(table(attack)).events
        assert (event.kind, event.target) == ("attack", None)


def test_an_unknown_total_is_not_zero(runtime):
    story = told(runtime, table(*(rolls(w, "Bite - Attack Roll", "1d20", 14) for w in "AB")))
    assert chat.totals(story) == "- **A**: 1 attack\n- **B**: 1 attack"
    assert scoreboard(story.log.events)[0].cells[5:7] == ["?", "?"]
    story = told(runtime, "Juno hits Ogre for 5\nJuno hits Ogre\nOgre misses Juno")
    assert chat.totals(story) == "- **Juno**: 5+ dealt, 0 taken\n- **Ogre**: 0 dealt, 5+ taken"


def test_healing_before_a_wound_is_told_before_it(runtime):
    notes = "Ogre misses Pike\nPike heals Juno for 3\n" + "Ogre hits Juno for 9\n" * 5
    text = told(runtime, notes + "Pike hits Ogre for 30, Ogre dies", length="short").narration
    assert text.index("3 hit points") < text.index("damage")


def test_no_phrase_comes_twice_running():
    prose = Prose(styles.load("noir"))
    assert all(a != b for a, b in pairwise(prose.pick("blind_miss") for _ in range(200)))


def test_you_come_first_and_i_last():
    prose = Prose(styles.load("plain"), pov="Al")
    assert prose.group(["Bo", "You"]).subject == "you and Bo"
    assert prose.group(["Al", "Bo"]).subject == "Bo and I"


@pytest.mark.parametrize(
    ("effect", "kept"),
    [
        ("shattering rib", False),
        ("lifting the collar of his shirt", False),
        ("shattering a rib", True),
        ("drawing blood", True),
    ],
)
def test_a_heavy_blow_loses_a_clumsy_or_trifling_clause(runtime, model, effect, kept):
    model.say(f" chest, {effect}.")
    (deed,) = runtime.logs.narrate("Juno hits Bruiser with an axe for 10").passages[0].written
    assert deed.endswith(f"for 10 damage{f', {effect}' * kept}.")
