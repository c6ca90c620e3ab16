"""Typed notes. A line is read right, or is listed as not understood."""

import pytest

from gm_agent.base.errors import BadInput
from gm_agent.logs.cautions import cautions
from gm_agent.logs.reading import read_log

OPENING = "Mira hits Ogre for 1\nOgre hits Thorin for 1\n"

# Each event is "actor>target what amount". The last column says whether all of the line was read.
LINES = [
    ("Mira casts cure wounds on Thorin for 8", "Mira>Thorin heal 8", True),
    ("Mira drinks a healing potion for 7", "Mira>Mira heal 7", True),
    ("Mira heals Thorin with Cure Wounds for 8 HP", "Mira>Thorin heal 8", True),
    ("Mira casts Healing Word on Thorin, 6 hp", "Mira>Thorin heal 6", True),
    ("Mira lays on hands on herself for 5", "Mira>Mira heal 5", True),
    ("Thorin regains 4 hp", ">Thorin heal 4", True),
    ("Thorin attacks Ogre, 9, miss", "Thorin>Ogre miss", True),
    ("Thorin attacks Ogre, 18, hit, 11 damage", "Thorin>Ogre hit 11", True),
    ("Thorin attacks Ogre 18 hit 11 damage", "Thorin>Ogre hit 11", True),
    ("Thorin attacks Ogre: 18 to hit, 11 slashing", "Thorin>Ogre hit 11", True),
    ("Thorin attacks Ogre (17 vs AC 15) - hit, 9", "Thorin>Ogre hit 9", True),
    ("Thorin attacks Ogre, rolls a 4 and misses", "Thorin>Ogre miss", True),
    ("Thorin attacks Ogre, nat 20! 22 damage", "Thorin>Ogre critical 22", True),
    ("Thorin attacks Ogre, 14", "Thorin>Ogre attack", False),
    ("Thorin attacks Ogre but Ogre dodges", "Thorin>Ogre miss", True),
    ("Thorin attacks Ogre\nmiss", "Thorin>Ogre miss", True),
    ("Thorin hits Ogre\nOgre takes 5", "Thorin>Ogre hit 5", True),
    ("Ogre hits Mira for 6, she hits back for 4", "Ogre>Mira hit 6; Mira>Ogre hit 4", True),
    ("Ogre hits Mira for 6 and she stabs it for 4", "Ogre>Mira hit 6", False),
    ("Ogre misses Mira, who hits Ogre for 2", "Ogre>Mira miss; Mira>Ogre hit 2", True),
    ("Ogre hits Mira for 6. It hits Thorin for 4", "Ogre>Mira hit 6", False),
    ("Goblin and Orc are dead", ">Goblin dead; >Orc dead", True),
    ("Mira, Thorin and Ogre go down", ">Mira down; >Thorin down; >Ogre down", True),
    ("Mira and Thorin miss Ogre", "Mira>Ogre miss; Thorin>Ogre miss", True),
    ("Mira and Thorin hit Ogre for 9", "", False),
    ("Ogre misses Mira and Thorin", "Ogre>Mira miss; Ogre>Thorin miss", True),
    ("Ogre hits Mira for 3 and Thorin for 4", "Ogre>Mira hit 3; Ogre>Thorin hit 4", True),
    ("Mira and Thorin take 5 fire damage", ">Mira damage 5; >Thorin damage 5", True),
    ("Thorin hits Ogre for 8+3", "Thorin>Ogre hit 11", True),
    ("Thorin hits Ogre for 5 slashing + 3 fire", "Thorin>Ogre hit 8", True),
    ("Thorin hits Ogre for 5 slashing and 3 fire damage", "Thorin>Ogre hit 8", True),
    ("Thorin hits Ogre for 1d8+3 = 7", "Thorin>Ogre hit 7", True),
    ("Thorin hits Ogre for 1,200", "Thorin>Ogre hit 1200", True),
    ("Thorin hits Ogre for 2d6", "", False),
    ("Thorin hits Ogre for 7.5", "", False),
    ("Thorin hits Ogre for 8, halved to 4", "Thorin>Ogre hit 8", False),
    ("Thorin hits Ogre with a 17", "Thorin>Ogre hit", True),
    ("Thorin hits Ogre down to 12 hp", "Thorin>Ogre hit", True),
    ("Thorin hits Ogre, down to 12 hp", "Thorin>Ogre hit", True),
    ("Thorin hits Ogre for 5 (12 hp left)", "Thorin>Ogre hit 5", True),
    ("Thorin hits Ogre (longsword) for 5", "Thorin>Ogre hit 5", True),
    ("Thorin doesn't hit Ogre", "Thorin>Ogre miss", True),
    ("Thorin almost kills Ogre", "", False),
    ("Thorin nearly hits Ogre", "", False),
    ("Ogre is not dead", "", False),
    ("Ogre knocks Thorin down", "Ogre>Thorin hit; Ogre>Thorin down", True),
    ("Ogre knocks Thorin prone", "", False),
    ("Ogre hits Mira for 6, she goes down", "Ogre>Mira hit 6; Ogre>Mira down", True),
    ("Mira hits Ogre for 6 and dies", "Mira>Ogre hit 6; >Mira dead", True),
    ("Mira hits Ogre for 6 and takes 2 damage", "Mira>Ogre hit 6; >Mira damage 2", True),
    ("Mira hits and kills Ogre", "Mira>Ogre hit; Mira>Ogre dead", True),
    ("Ogre is killed by Mira", "Mira>Ogre hit; Mira>Ogre dead", True),
    ("Mira is hit by Ogre for 4", "Ogre>Mira hit 4", True),
    ("Mira takes 4 damage from the trap", ">Mira damage 4", True),
    ("Mira deals 7 damage to Ogre", "Mira>Ogre hit 7", True),
    ("Mira hits Ogre for 5, then misses", "Mira>Ogre hit 5; Mira>Ogre miss", True),
    ("Mira hits Ogre for 5 and again for 3", "Mira>Ogre hit 5; Mira>Ogre hit 3", True),
    ("Mira attacks Ogre twice and hits once", "Mira>Ogre attack", False),
    ("Mira: hits Ogre for 2", "Mira>Ogre hit 2", True),
    ("Mira casts bless on Thorin", "", False),
    ("Mira casts aid on Thorin for 5", "", False),
    ("Mira casts firebolt at Ogre for 8", "Mira>Ogre hit 8", True),
    ("Mira casts Sacred Flame on Ogre and misses", "Mira>Ogre miss", True),
    ("Thorin kicks the door", "", False),
    ("Thorin kicks Ogre for 2", "Thorin>Ogre hit 2", True),
    ("Thorin drops Torch", "", False),
    ("Thorin misses the point", "", False),
    ("The arrow hits Ogre for 3", "", False),
    ("Thorin high kicks Ogre for 8", "", False),
    ("Mira moves up and attacks Ogre for 3 damage", "Mira>Ogre hit 3", False),
    ("Mira curses Ogre, which fails its save. It takes 9 damage", "", False),
    ("Mira gets up and then high kicks Ogre for 8", "", False),
    ("Mira Hexes and Eldritch Blasts Ogre, killing it", "", False),
    ("Mira cheers, granting bonus Hit Points", "", False),
    ("Mira casts Mass Cure Wounds for 9", "Mira> heal 9", True),
    ("Mira casts cure wounds on Thorin, he regains 6 hp", "Mira>Thorin heal 6", True),
    ("Mira hits Orc Chief for 2. Chief dies", "Mira>Orc Chief hit 2; Mira>Orc Chief dead", True),
    ("Mira Hits Ogre For 5", "Mira>Ogre hit 5", True),
    ("MIRA HITS OGRE FOR 5", "Mira>Ogre hit 5", True),
    ("ogre knocks thorin out", "Ogre>Thorin hit; Ogre>Thorin down", True),
    ("Ogre dies (finally)", ">Ogre dead", False),
    ("Mira casts goodberry on Thorin for 4 hp", "", False),
    ("Mira casts goodberry on Thorin, 4", "", False),
    ("Mira casts Toll on Ogre and does 4 damage", "Mira>Ogre hit 4", True),
    ("Mira casts hold person on Ogre, success", "", False),
    ("Mira hits Ogre (12 hp)", "Mira>Ogre hit", False),
    ("Mira hits Ogre for 8. Ogre takes 4", "Mira>Ogre hit 8", False),
    ("Mira hits Ogre for 8. Ogre takes 8", "Mira>Ogre hit 8", True),
    ("Mira hit for 3", "", False),
    ("Mira -> Waterdeep", "", False),
    ("Mira rolls 17 to hit Ogre, 9 damage", "Mira>Ogre hit 9", True),
    ("Mira rolls a 3 and misses Ogre", "Mira>Ogre miss", True),
    ("Mira rolls 11 vs 70, hits Ogre for 4", "Mira>Ogre hit 4", True),
    ("Mira rolls a 12", "", False),
    ("Mira misses Ogre and gets hit for 7", "Mira>Ogre miss; >Mira hit 7", True),
    ("Goblin 1 and Goblin 2 die", ">Goblin 1 dead; >Goblin 2 dead", True),
    ("Ｍｉｒａ hits Ogre for 2", "Mira>Ogre hit 2", True),
    ("Mira orders Thorin to shoot and hits Ogre for 3", "", False),
    ("Mira hits the angry Ogre for 2", "Mira>Ogre hit 2", True),
    ("Mira hits Ogre (prone) for 2", "Mira>Ogre hit 2", True),
    (
        "Juno hits Orc (big) for 2\nJuno hits Orc (small) for 3",
        "Juno>Orc (big) hit 2; Juno>Orc (small) hit 3",
        True,
    ),
    (
        "Juno hits the big Orc for 2\nJuno hits the small Orc for 3",
        "Juno>big Orc hit 2; Juno>small Orc hit 3",
        True,
    ),
    ("Mira attacks Goblin 2, misses", "Mira>Goblin 2 miss", True),
    ("Mira hits Rat 2\nRat 2 misses Mira", "Mira>Rat 2 hit; Rat 2>Mira miss", True),
    ("Claw Fiend hits Mira for 2", "Claw Fiend>Mira hit 2", True),
    ('Varn "Tallow" Oake hits Mira for 2', 'Varn "Tallow" Oake>Mira hit 2', True),
    ("Ogre Chief hits Mira for 2", "Ogre Chief>Mira hit 2", True),
    ("Mira Voss hits Ogre for 2", "Mira Voss>Ogre hit 2", True),
    ("Mira Eldritch Blasts Ogre for 2", "", False),
    ("Ёжик hits 小鬼 for 2", "Ёжик>小鬼 hit 2", True),
    ("Wifi is down", "", False),
    ("Laptop died", "", False),
    ("I'm climbing down", "", False),
    ("KILL COUNT", "", False),
    ("Sam: Ogre is dead", "", False),
    ('Mira yells "Ogre is dead"', "", False),
    ("~~Mira kills Ogre~~", "", False),
    ("Last week, Ogre killed Mira", "", False),
]


def told(event):
    what = event.outcome or ("dead" if event.dead else event.kind)
    amount = "" if event.amount is None else f" {event.amount}"
    return f"{event.actor or ''}>{event.target or ''} {what}{amount}"


@pytest.mark.parametrize(("line", "events", "whole"), LINES, ids=[row[0] for row in LINES])
def test_a_line(line, events, whole):
    log = read_log(f"{OPENING}Mira misses Ogre\n{line}")
    assert ("; ".join(map(told, log.events[3:])), not log.unread) == (events, whole)


def test_a_roll_and_the_hp_left_are_not_damage():
    log = read_log("Thorin attacks Ogre, 18, hit, 11 damage\nThorin hits Ogre down to 12 hp")
    assert [(e.roll, e.amount, e.hp) for e in log.events] == [(18, 11, None), (None, None, 12)]


def test_notes_in_lower_case():
    log = read_log("juno hits bruiser for 5\nbruiser misses juno\nbruiser dies\npizza is down")
    assert log.fighters == ["juno", "bruiser"] and log.summary.down == ["bruiser"]


def test_names_that_may_be_one_fighter_are_pointed_out():
    log = read_log("Coral King hits Orc Leader for 2\nCoralKing hits Leader for 3")
    assert "Coral King and CoralKing; Orc Leader and Leader" in cautions(log)[0]


def test_prose_with_no_fight_is_refused():
    with pytest.raises(BadInput, match="not a combat log"):
        read_log("The band hits the road.\nTime flies.\nDisco is dead.\nSales are down.")


@pytest.mark.parametrize(
    "aside", ["Jess did 30 damage to the snack budget", "Jess hits the vending machine for 3"]
)
def test_a_common_noun_met_once_is_no_fighter(aside):
    log = read_log(f"Juno hits the mimic for 5\n{aside}\nthe mimic dies")
    assert log.fighters == ["Juno", "mimic"] and log.unread == [(2, aside)]
