from gm_agent.tools.nexus import fight, figures
from tests.nexus.table import NEXUS
from tests.support.bench import arena
from tests.support.machine import check_game

SUIT = {"things": {"juggernaut": {"name": "the suit", "text": "Big.", "portable": True}}}
DEADLY = arena({"a": "demon", "b": "angel", "c": "imp"}, allies={"d": "guard"}, ring=SUIT)


def lawful(state, events):
    for who in state.party:
        assert -40 <= who.stats["morality"] <= 40
        assert figures.load(who) <= figures.carry(who)
        assert "juggernaut" not in figures.worn(who) or len(figures.worn(who)) == 1
        assert (who.status == "dead") == (figures.hp(who) == 0)
    assert all(1 <= turn.number <= 3 for turn in fight.queue(state))
    assert all(event.amount >= 1 for event in events if event.kind == "damaged")


def test_random_play():
    adventures = [*NEXUS.spec.adventures.values(), DEADLY]
    events = check_game(NEXUS, adventures, invariant=lawful, signed=("cp",), examples=10, steps=20)
    moves = {event.move for event in events if event.kind == "resolved"}
    assert moves >= {"attack", "respawn", "rest", "equip", "unequip", "flee", "check"}
