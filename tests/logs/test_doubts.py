"""A reader is right or says so: table talk, other game systems, and rows or lines half read."""

import json

import pytest

from gm_agent.base.errors import BadInput
from gm_agent.logs.cautions import cautions
from gm_agent.logs.reading import read_log
from tests.logs.test_readers import foundry, hp, nexus, rolled

BLOW = "Ana:I attack Orc\nrolling 1d20+5(12)+5=17\nSam (GM):hit\nAna:rolling 1d8(4)=4\n"


@pytest.mark.parametrize(
    "said",
    [
        "Sam (GM):KILL COUNT",
        "Sam (GM):Discord is down",
        "Sam (GM):Bo is dead",
        "Sam (GM):Ana is down",
        "Sam (GM):if that hits, Orc is dead",
        "Sam (GM):Orc is dead to me",
        "Sam (GM):Orc is dead, just you wait",
        "Bo:Orc is dead",
        "Bo:I'm climbing down",
        "Bo:I'm dead",
        "Ana:I'm down",
        "Ana:I killed Dave",
        "Ana:Dave takes 5 damage",
        "Ana:Dave hits Mabel for 5",
    ],
)
def test_talk_makes_no_fighter_and_no_death(said):
    log = read_log(BLOW + said)
    assert (log.fighters, log.summary.down) == (["Ana", "Orc"], [])
    assert log.summary.damage_taken == {"Orc": 4} and len(log.unread) == 1


def test_the_gm_may_say_that_someone_who_was_struck_falls():
    log = read_log(f"{BLOW}Sam (GM):Orc is dead")
    assert (log.summary.down, log.events[-1].actor) == (["Orc"], "Ana")


@pytest.mark.parametrize("roll", ["rolling 1d20(9)=9", "17\nShortbow (+6)\nBo"])
def test_a_name_that_nothing_bears_out_is_no_target(roll):
    assert "Pizza" not in read_log(f"{BLOW}Bo:going for Pizza\n{roll}").fighters


def test_talk_with_no_rolls_is_not_read_as_notes():
    message = "[4/7/2023, 7:40:38 PM] Bo\nGandalf kills Balrog\n" + "-" * 27 + "\n"
    with pytest.raises(BadInput, match="foundry"):
        read_log(message * 3)


def test_talk_pasted_with_avrae_is_no_status():
    log = read_log("Ana attacks with a Bow!\n**To Hit**: 1d20 (9) = `9`\n" * 2)
    pasted = read_log("my phone is dead\nAna attacks with a Bow!\n**To Hit**: 1d20 (9) = `9`")
    assert pasted.fighters == log.fighters and pasted.unread == [(1, "my phone is dead")]


def test_unlabelled_dice_are_owned_up_to():
    log = read_log("Bo:rolling 1d20(9)=9\nAna:rolling 1d20(12)=12\nrolling 1d8(4)=4\n")
    assert [caution.partition(":")[0] for caution in cautions(log)] == [
        "Not counted as attacks",
        "Counted as attacks, since another roll came straight after",
        "For 1 attack, the log does not say hit or miss.",
        "For 1 damage roll, the log does not say who took it, so it is in no total.",
    ]


@pytest.mark.parametrize(
    "sign",
    [
        {"_stats": {"systemId": "wfrp4e"}},
        {"content": '<div class="wfrp4e chat-card">Weapon Test</div>'},
        {"content": '<img src="systems/wfrp4e/icons/axe.png">Hi'},
    ],
)
def test_an_unknown_foundry_system_is_named(sign):
    roll = {"formula": "1d20", "total": 1, "terms": [{"results": [{"result": 1}]}]}
    log = read_log(foundry(("Ana", sign), ("Ana", {"flavor": "Attack", "roll": roll})))
    assert "do not know the game system wfrp4e" in log.cautions[0]
    assert (log.summary.attacks, log.summary.misses) == (1, 0)
    with pytest.raises(BadInput, match="do not know the game system wfrp4e"):
        read_log(foundry(("Ana", sign)))


def test_an_unknown_roll20_sheet_is_named():
    page = (
        '<html><div class="message general"><span class="by">Ana:</span><div class="sheet-'
        'rolltemplate-coc-attack"><span class="inlinerollresult">41</span></div></div></html>'
    )
    with pytest.raises(BadInput, match=r"game system.*coc-attack"):
        read_log(page)


def spoken(*messages):
    """Each message is a speaker's token, alias and scene, the minute, and the rest."""
    return json.dumps(
        [
            {"timestamp": 1_700_000_000_000 + minute * 60_000, **rest}
            | {"speaker": {"token": token, "actor": alias, "alias": alias, "scene": scene}}
            for token, alias, scene, minute, rest in messages
        ]
    )


def test_only_tokens_that_are_in_play_together_are_numbered():
    attack = rolled("1d20", 15, "attack")
    log = read_log(
        spoken(
            ("a", "Ana", "yard", 0, attack),
            ("r1", "Rat", "yard", 1, hp(4, 0)),
            ("r2", "Rat", "yard", 2, attack),
            ("b", "Ana", "cellar", 3, attack),
            ("c", "Ana", "cellar", 9000, attack),
        )
    )
    assert (log.fighters, log.summary.down) == (["Ana", "Rat 1", "Rat 2"], ["Rat 1"])


def test_today_s_pf2e():
    def strike(outcome):
        aimed = {"type": "attack-roll", "outcome": outcome, "target": {"token": "Scene.s.Token.o"}}
        flavor = '<h4 class="action"><strong>Melee Strike: Axe</strong></h4>'
        return rolled("1d20", 20) | {"flavor": flavor, "flags": {"pf2e": {"context": aimed}}}

    def taken(text, **applied):
        content = f'<section class="damage-taken"><span class="statements">{text}</span></section>'
        return {"content": content, "flags": {"pf2e": {"appliedDamage": applied}}}

    damage = rolled("2d8", 14) | {
        "flavor": '<h4 class="action"><strong>Damage Roll: Axe</strong></h4>',
        "flags": {"pf2e": {"context": {"type": "damage-roll"}}},
    }
    dying = rolled("1d20", 9) | {"flavor": "Recovery Check versus a DC 12 (dying 2)"}
    log = read_log(
        spoken(
            ("a", "Ana", "s", 0, strike("criticalFailure")),
            ("a", "Ana", "s", 1, strike("criticalSuccess")),
            ("a", "Ana", "s", 2, damage),
            ("o", "Orc", "s", 3, taken("Orc takes 28 damage.", isReverted=True)),
            ("o", "Orc", "s", 4, taken("Orc takes 12 damage.")),
            ("a", "Ana", "s", 5, {"content": "Ana takes 99 damage."}),
            ("o", "Orc", "s", 6, dying),
            ("o", "Orc", "s", 7, taken("Orc is healed for 3 damage.")),
        )
    )
    assert [(e.outcome or e.kind, e.target, e.amount) for e in log.events if e.kind != "roll"] == [
        ("fumble", "Orc", None),
        ("critical", "Orc", 12),
        ("down", "Orc", None),
        ("heal", "Orc", 3),
        ("up", "Orc", None),
    ]
    assert len(log.unread) == 1


def test_a_module_s_card_is_read_or_listed():
    def card(inside):
        return {"content": f'<div class="dnd5e chat-card"><h3>Bow</h3>{inside}</div>'}

    def dice(kind, *totals):
        shown = "".join(f'<h4 class="dice-total {more}">{n}</h4>' for n, more in totals)
        return f'<div class="{kind}"><div class="dice-roll">{shown}</div></div>'

    midi = dice("midi-qol-attack-roll", (4, "ignored"), (17, ""))
    midi += dice("midi-qol-damage-roll", (6, ""))
    log = read_log(foundry(("Ana", card(midi)), ("Ana", card(dice("other", (9, ""))))))
    assert [(e.kind, e.roll, e.rolled, e.weapon) for e in log.events] == [("attack", 17, 6, "Bow")]
    assert len(log.unread) == 1


ROLLS = "Character,Type of Roll,Total Roll,Result,Notes\nAna,Attack,17,,\n"


@pytest.mark.parametrize(
    ("row", "attacks", "down", "unread"),
    [
        ("Ana,Athletics,19,Success,", 1, [], 0),
        ("Ana,Hit Dice,7,,", 1, [], 0),
        ("Ana,Attack,4,,disreagarded due to advantage", 1, [], 0),
        ("Ana,Attack,4,Sort of,", 2, [], 1),
        ("Ana,Damage,4,,Animate Dead", 1, [], 0),
        ("Ana,Damage,4,,Shield down", 1, [], 0),
        ("Ana,Damage,4,,Orc almost dies", 1, [], 1),
        ("Ana,Damage,4,,Additional SA die", 1, [], 1),
        ("Ana,Acrobatics,4,,Ana falls", 1, [], 1),
        ("Ana,Arcana,4,,Old Wizard died", 1, [], 1),
        ("Ana,Damage,4,,Smite; Deep Scion dies (HDYWTDT)", 1, ["Deep Scion"], 0),
        ("Ana,Dexterity Save,4,,Lava- Ana is unconscious", 1, ["Ana"], 0),
        ("Ana,Attack,4,,Orc 2,of course", 2, [], 1),
    ],
)
def test_a_sheet_s_row(row, attacks, down, unread):
    log = read_log(ROLLS + row)
    assert (log.summary.attacks, log.summary.down, len(log.unread)) == (attacks, down, unread)


def test_a_sheet_says_who_was_healed_only_if_it_does():
    log = read_log(f"{ROLLS}Bo,Healing,7,,\nBo,Healing,5,,Cure Wounds- Ana heals 5 points")
    assert [(event.target, event.amount) for event in log.events[1:]] == [(None, 7), ("Ana", 5)]


def test_a_sheet_s_unused_columns_are_named():
    log = read_log("Attacker,Target,Damage,Extra Fire\nAna,Orc,3,4")
    assert log.cautions == ["These columns were not read: Extra Fire."]


@pytest.mark.parametrize(
    ("message", "down", "unread"),
    [
        ("The cold is too much. You freeze to death!", ["You"], 0),
        ("You nearly drown.", [], 1),
        ('Vane said, "You have died."', [], 1),
        ("Vane attacked you and hit for 2 points of damage. Your ward is destroyed.", [], 1),
        ("Vane attacked you and hit for 2 points of damage. Imp bleeds 3 points of damage.", [], 1),
    ],
)
def test_a_nexus_message(message, down, unread):
    log = read_log(nexus("You attack Vane with your Fist and miss.", message))
    assert (log.summary.down, len(log.unread)) == (down, unread)


def test_a_lone_apostrophe_s_in_lonelog_is_no_name():
    log = read_log("[COMBAT]\n[F:Thug|HP 4]\n@ Slash 's arm d:18≥12 Hit\n")
    assert [(event.target, event.outcome) for event in log.events] == [(None, "hit")]


def test_a_lonelog_consequence_in_prose_is_listed():
    log = read_log("[COMBAT]\n[F:Thug|HP 4]\n@ Slash Thug d:18≥12 Hit => he takes 6 and dies\n")
    assert (log.summary.attacks, [line.number for line in log.unread]) == (1, [3])
