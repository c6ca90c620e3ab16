"""Scripted players finish the adventure by each of its endings."""

import pytest

from tests.infinite_city.city import GAME
from tests.support.bench import Bench, mistakes, ready_made
from tests.support.machine import check_game

ADVENTURE = GAME.spec.adventures["lantern-street"]
LUCKY = (6, 6)


def start():
    return Bench(GAME, ADVENTURE, ready_made(GAME, "vesper"))


def meddle(b, **args):
    b.do("risk", *LUCKY, **args)
    return b if b.state.ending else b.pick("2", "3")


def at_the_registry():
    b = start().do("trick", *LUCKY).do("go", exit="mooring").do("network", *LUCKY)
    b.do("go", exit="pawnshop").do("give", item="ticket").do("go", exit="tram")
    return b.do("give", item="token").do("go", exit="registry")


def at_the_auction():
    b = meddle(at_the_registry().do("plan", *LUCKY), subject="index").do("go", exit="steps")
    return b.do("give", item="invitation").do("go", exit="auction")


def home(b):
    return b.do("go", exit="vault").do("go", exit="wires").do("improv", *LUCKY)


def test_it_has_no_loose_ends():
    assert mistakes(GAME, ADVENTURE) == []
    assert all(len(place.text.split()) < 70 for place in ADVENTURE.scenes.values())


def test_by_the_law():
    b = home(at_the_auction().do("give", item="deed")).do("plan", *LUCKY)
    assert b.state.ending == "Home and Dry"


def test_by_mercy():
    b = home(at_the_auction().do("network", *LUCKY)).do("improv", *LUCKY)
    assert b.state.ending == "Two Streets"


def test_by_force_and_then_magic():
    def fight(**args):
        b.do("combat", *LUCKY, **args).pick("self", "self", "payback")

    b = start()
    fight()
    b.do("go", exit="pawnshop").do("bully", *LUCKY).do("go", exit="tram")
    fight(target="conductor")
    b.do("go", exit="steps")
    fight(objective="drive_off")
    b.do("go", exit="auction")
    fight(target="ilvane", objective="get_past")
    b.do("go", exit="vault")
    fight(objective="get_past")
    b.do("go", exit="wires")
    fight(objective="drive_off")
    assert meddle(b.do("go", exit="brink")).state.ending == "The Street That Sailed"


def test_selling_out_takes_two_deliberate_steps():
    b = at_the_auction().do("take", thing="contract")
    assert b.do("give", item="contract", target="the ground").state.ending is None
    assert b.do("take", thing="contract").do("give", item="contract").state.ending == "Paid in Full"


def test_a_player_who_only_waits_loses_the_street():
    b = start()
    for _ in range(48):
        b.do("pause")
    assert b.state.ending == "Adrift"


def test_sleeping_at_the_brink_does_not_set_the_anchor():
    b = home(at_the_auction().do("give", item="deed")).do("rest")
    assert (b.state.scene.id, b.state.ending) == ("brink", None)


def test_the_anchor_must_be_carried_and_not_just_found():
    b = at_the_auction().do("give", item="deed").do("go", exit="vault")
    b.do("give", item="anchor", target="the ground").refuses(
        "without the anchor", "go", exit="wires"
    )
    assert b.do("take", thing="anchor").do("go", exit="wires").state.scene.id == "wires"


def test_killing_the_witness_leaves_the_clue():
    b = start().do("bully", *LUCKY).do("go", exit="mooring")
    b.do("combat", *LUCKY, target="tobit").pick()
    assert b["vesper"].item("ticket") and b["tobit"].status == "dead"


@pytest.mark.parametrize("person", [p for p in ADVENTURE.people.values() if p.secret])
def test_no_secret_is_in_the_state_at_the_start(person):
    assert person.secret.text not in start().state.model_dump_json()


def test_random_play_breaks_nothing():
    def dead_stay_dead(state, events):
        for who in state.characters.values():
            assert all(-2 <= value <= 3 for value in who.stats.values())
            if not who.is_player and who.tracks["harm"].value == who.tracks["harm"].max:
                assert who.status in ("dead", "down")

    events = check_game(GAME, invariant=dead_stay_dead)
    assert {event.outcome for event in events if event.kind == "rolled"} == {
        "strong",
        "weak",
        "miss",
    }
    assert {"damaged", "thread_closed", "clock_set", "ended"} <= {event.kind for event in events}
