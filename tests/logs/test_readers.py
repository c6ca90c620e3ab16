"""Each format's habits beyond the samples. A case is a log, and the summary that it must give."""

import json

import pytest

from gm_agent.logs.events import Summary
from gm_agent.logs.reading import read_log


def nexus(*messages):
    lines = [f"- {text} (2024-03-09 21:00:{n:02})." for n, text in enumerate(messages)]
    return "\n".join(reversed(lines))


def avrae(*embeds):
    return "".join(f"[1/18/2025 8:02 PM] Avrae#6944\n\n{embed}\n\n" for embed in embeds)


def foundry(*messages):
    return json.dumps(
        [
            {"_id": str(n), "timestamp": 1_700_000_000_000 + n, "speaker": {"alias": who}} | rest
            for n, (who, rest) in enumerate(messages)
        ]
    )


def rolled(formula, total, kind=None, **dnd5e):
    flags = {"dnd5e": {"roll": {"type": kind}, **dnd5e}} if kind else {}
    return {"rolls": [json.dumps({"formula": formula, "total": total})], "flags": flags}


def hp(old, new, **more):
    return {"flags": {"damage-log": {"changes": [{"id": "hp", "old": old, "new": new}], **more}}}


CARD = {"content": '<div class="chat-card"><h3>Bow</h3><button data-action="attack"></div>'}

CASES = {
    "nexus: lower-case names and apostrophes": (
        nexus(
            "the end attacked you with a(n) Axe and hit, dealing 4 points of slashing damage.",
            "You attack O''Dell with your Fist and hit for 1 point of impact damage.",
        ),
        Summary({"You": 4, "O'Dell": 1}, [], 2, 0),
    ),
    "nexus: pets and doors": (
        nexus(
            "Your pet Wisp attacked Vane and hit for 3 points of holy damage.",
            "Vane attacked your pet, Wisp, with a(n) Axe and missed.",
            "Vane attacked your pet, Wisp, with a(n) Axe, killing it!",
            "You attack the door with your Crowbar and hit for 5 points of impact damage.",
        ),
        Summary({"Vane": 3, "door": 5}, ["Wisp"], 4, 1),
    ),
    "nexus: healing worded as damage, and damage with no source": (
        nexus(
            "You use the First Aid Kit to heal Vane for 10 points of damage.",
            "Vane healed you for 5 points of damage.",
            "You heal yourself and gain 5 hit points.",
            "Vane attacked you with a(n) Torch and hit for 2 points of fire damage. "
            "You take an additional 3 points of fire damage.",
            "Your action causes you to take 1 point of damage.",
        ),
        Summary({"You": 6}, [], 1, 0),
    ),
    "nexus: your own death": (
        nexus(
            "Vane attacked you with a(n) Axe and hit for 9 points of slashing damage. "
            "This was enough to kill you!"
        ),
        Summary({"You": 9}, ["You"], 1, 0),
    ),
    "nexus: a saved page": (
        '<html><body><div id="Messages">- <b>Vane</b> attacked you with a(n) Axe and missed. '
        "(2024-03-09 21:00:02).<br>- (2 times) You attack <a>Vane</a> with your Fist and hit for 2 "
        "points of impact damage. (2024-03-09 21:00:00 | 2024-03-09 21:00:01).<br></div></body>",
        Summary({"Vane": 4}, [], 3, 1),
    ),
    "avrae: repeated damage, and lines that are not targets": (
        avrae(
            "{Embed}\nYeva casts Magic Missile!\nMeta\n**Range**: 120 feet\n"
            "**Damage**: 1d4 (2) + 1 [force] = `3`\nGO1\n**__Damage 1__**\n**Damage**: 3 = `3`\n"
            "**__Damage 2__**\n**Damage**: 3 = `3`\n**__Total Damage__**: 6\nGO1: <Dead> (-6)"
        ),
        Summary({"GO1": 6}, ["GO1"], 0, 0),
    ),
    "avrae: saves": (
        avrae(
            "{Embed}\nYeva casts Fireball!\nMeta\n**Damage**: 8d6 [fire] = `28`\n**DC**: 15\n"
            "GO1\n**DEX Save**: 1d20 (3) + 2 = `5`; Failure!\n**Damage**: 28 [fire] = `28`\n"
            "GO2\n**DEX Save**: 1d20 (18) + 2 = `20`; Success!\n**Damage**: (28) / 2 = `14`\n"
            "GO1: <Dead> (-28)\nGO2: <Bloodied> (-14)"
        ),
        Summary({"GO1": 28, "GO2": 14}, ["GO1"], 0, 0),
    ),
    "avrae: hidden rolls, automatic results and temporary HP": (
        avrae(
            "{Embed}\nGO1 attacks with a Bite!\nYeva\n**To Hit**: 1d20... = `MISS`\n**Miss!**",
            "{Embed}\nGO1 attacks with a Bite!\nYeva\n**To Hit**: Automatic hit!\n"
            "**Damage**: 7 [piercing] = `7`\nYeva: <8/10 HP> (-5 temp, -2 HP)",
            "Yeva: <5/10 HP> (-3)",
        ),
        Summary({"Yeva": 10}, [], 2, 1),
    ),
    "avrae: a last death save": (
        avrae("{Embed}\nYeva makes a Death Save!\n1d20 (4) = `4`\nDeath Saves\nYeva is DEAD!"),
        Summary({}, ["Yeva"], 0, 0),
    ),
    "foundry: a bare d20 after a card is no attack where the sheet marks them": (
        foundry(
            ("Ana", CARD),
            ("Ana", rolled("1d20", 6)),
            ("Ana", rolled("1d20 + 4", 15, "attack")),
        ),
        Summary({}, [], 1, 0),
    ),
    "foundry: targets, and a reverted entry": (
        foundry(
            ("Ana", rolled("1d20", 9, "attack", targets=[{"name": "Orc", "ac": 13}])),
            ("Ana", rolled("1d20", 15, "attack", targets=[{"name": "Orc", "ac": 13}])),
            ("Ana", rolled("1d8", 5, "damage")),
            ("Orc", hp(15, 0, revert=True)),
            ("Orc", hp(15, 10)),
        ),
        Summary({"Orc": 5}, [], 2, 1),
    ),
    "roll20: dice on one line": (
        "Ana:I attack Orc\nrolling 1d20+5(12)+5=17\nSam (GM):hit\nAna:rolling 1d8(4)=4\n",
        Summary({"Orc": 4}, [], 1, 0),
    ),
    "roll20: a monster's card": (
        "Sam (GM):\n14.14\nINITIATIVE (2.14)\nScimitar\nGoblin\nAttack: 18 | 7\n"
        "Damage: 5 slashing\nAna takes 5 damage\n",
        Summary({"Ana": 5}, [], 1, 0),
    ),
    "sheet: attack and damage on separate rows, with no targets": (
        "Time,Character,Type of Roll,Total Value,Damage\n1:00,Ana,Attack,17,null\n"
        "1:01,Ana,Damage,8,8\n1:02,Bo,Stealth,12,null\n",
        Summary({}, [], 1, 0),
    ),
    "sheet: other headers, a title and a total": (
        "Tuesday;;;\n\nWHO;Defender;Hit?;Dmg\nAna;Orc;yes;5\nOrc;Ana;no;\nTotal;;;5\n",
        Summary({"Orc": 5}, [], 2, 1),
    ),
    "lonelog: damage before the tag that says whose": (
        "[COMBAT]\nRd1 @ Slash d:18≥12 Hit HP-6 => [F:Thug|dead]\n",
        Summary({"Thug": 6}, ["Thug"], 1, 0),
    ),
    "lonelog: a foe who flees at 0 HP is not down": (
        "[COMBAT]\n[PC:HP 9] [F:Reef Captain|HP 4]\nRd1 @Cap d:15≥13 Hit =>Cap HP-4, flees\n",
        Summary({"Reef Captain": 4}, [], 1, 0),
    ),
    "notes: everyday wording": (
        "Round 1:\n- Éowyn stabs the orc for 7 damage\n- orc attacks Éowyn but misses\n"
        "- Bo hits Goblin 2 for 3\n- Goblin 2 -> Bo: 4\n- Bo takes 2 fire damage\n"
        "- Éowyn kills Goblin 2\n",
        Summary({"orc": 7, "Goblin 2": 3, "Bo": 6}, ["Goblin 2"], 5, 1),
    ),
    "notes: more wording": (
        "Ana misses Orc x3\nAna hit Orc 6\nOrc crits Ana (12 dmg)\nAna is down!\n"
        "Bo shoots Orc with his bow for 4, killing it\nBo heals Ana for 5\n",
        Summary({"Orc": 10, "Ana": 12}, ["Ana", "Orc"], 6, 3),
    ),
    "notes: questions and old stories are not blows": (
        "Ana hits Orc for 2\nwhat if Orc hits Ana for 9?\nOrc hit Ana for 30 last week\n",
        Summary({"Orc": 2}, [], 1, 0),
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_summary(name):
    text, summary = CASES[name]
    log = read_log(text)
    assert (log.format, log.summary) == (name.partition(":")[0], summary)


def test_what_a_log_does_not_say_stays_unknown():
    text = foundry(("Ana", rolled("1d20", 15, "attack")), ("Ana", rolled("1d8", 5, "damage")))
    [attack] = read_log(text).events
    assert (attack.roll, attack.rolled) == (15, 5)
    assert (attack.target, attack.outcome, attack.amount) == (None, None, None)


WHISPERS = [
    foundry(
        ("Ana", rolled("1d20", 15, "attack")),
        ("Lurker", rolled("1d20", 19, "attack") | {"whisper": ["gm"]}),
    ),
    "Ana:rolling 1d20 to hit(15)=15\n(From Lurker):rolling 1d20 to hit(19)=19\n",
    '<html><div class="message rollresult"><span class="by">Ana:</span><div class="formula">'
    'rolling 1d20 to hit</div><div class="rolled">15</div></div><div class="message rollresult '
    'private"><span class="by">Lurker:</span><div class="formula">rolling 1d20 to hit</div>'
    '<div class="rolled">19</div></div></html>',
    "Attacker,Target,Damage,Secret\nAna,Orc,3,\nLurker,Ana,4,yes\n",
    "Ana hits Orc for 3\n(secret) Lurker hits Ana for 4\n",
]


@pytest.mark.parametrize("text", WHISPERS)
def test_whispers_stay_out_unless_asked_for(text):
    log = read_log(text)
    assert (log.hidden, log.summary.attacks) == (1, 1)
    assert "Lurker" not in repr(log)
    assert [event.actor for event in read_log(text, secrets=True).events] == ["Ana", "Lurker"]


def test_hidden_hp_stays_out():
    text = foundry(("Orc", hp(77, 72) | {"whisper": ["gm"]}))
    assert "72" not in repr([(event.hp, event.source) for event in read_log(text).events])
    assert read_log(text, secrets=True).events[0].hp == 72


@pytest.mark.parametrize(
    "text",
    [
        "R1\nAna hits Orc for 2\nR2\nAna hits Orc for 2\nR1\nAna hits Rat for 1\n",
        "Fight,Attacker,Target,Damage\n1,Ana,Orc,2\n1,Ana,Orc,2\n2,Ana,Rat,1\n",
        "- You attack Rat with your Fist and miss. (2024-03-10 09:00:00).\n"
        + nexus(*["You attack Orc with your Fist and miss."] * 2),
    ],
)
def test_a_long_log_splits_into_fights(text):
    fights = read_log(text).fights
    assert [[event.target for event in fight] for fight in fights] == [["Orc", "Orc"], ["Rat"]]
