"""Campaigns, with no model."""

import pytest

from gm_agent.base.errors import BadInput, NotFound
from gm_agent.evals.player import first_picks
from gm_agent.journal import exports
from gm_agent.journal.opening import NewGame
from gm_agent.tools.slots import barred
from gm_agent.tools.tool import Call
from gm_agent.tools.world.past import ELSEWHERE
from tests.support.bench import arena

PROMISE = '"I swear on my grandmother\'s accordion that I will come back."'
ATTACKS = {"infinite-city": "combat", "dungeon-melee": "melee", "nexus-d100": "attack"}


def begin(runtime, written=None, **new):
    return runtime.sessions.create(NewGame(seed=1, **new), written).session


def do(runtime, session, tool, said="", **args):
    turn = runtime.sessions.act(session, Call(tool=tool, args=args), said=said)
    assert turn.kind == "played", turn.narration
    return turn


def say(runtime, session, text):
    return runtime.sessions.play(session, text, use_model=False).narration


def to_its_end(runtime, session):
    """Fights whoever stands in the way, and otherwise lets the clock run out."""
    sessions = runtime.sessions
    for _ in range(300):
        table = sessions.table(sessions.open(session))
        state, attack = table.state, table.game.tools[ATTACKS[table.game.id]]
        if state.ending:
            return state
        if state.pending:
            do(runtime, session, "choose", picks=first_picks(state.pending))
        elif state.standing("foe") and not barred(table, state.party[0], attack):
            for who in state.standing("party"):  # The host sees to it that they live to go on.
                name = "hp" if "hp" in who.tracks else "harm"
                well = who.tracks[name].max if name == "hp" else 0
                if who.tracks[name].value != well:
                    do(runtime, session, "host_edit", who=who.id, field=name, value=str(well))
            do(runtime, session, attack.name, target=state.standing("foe")[0].id)
        else:
            do(runtime, session, "pause")
    raise AssertionError("The adventure did not end.")


def assert_holds(runtime, session):
    """Verify, undo, branch and export."""
    sessions = runtime.sessions
    before = sessions.open(session).state
    do(runtime, session, "look")
    say(runtime, session, "/undo")
    assert sessions.open(session).state == before
    data = sessions.export(session, secrets=True).model_dump_json().encode()
    assert exports.check(sessions.game(sessions.open(session)), exports.parse(data)).ok
    copies = [sessions.restore(data).session, sessions.branch(session).session]
    for each in (session, *copies):
        journal = sessions.open(each)
        assert sessions.verify(each).ok and journal.state == before
        assert journal.setup.past == sessions.open(session).setup.past


@pytest.mark.parametrize("game", ATTACKS)
def test_written_premise_written(runtime, model, game):
    sessions = runtime.sessions
    first = begin(runtime, game=game)
    written = sessions.open(first).setup.adventure
    do(runtime, first, "talk", said=PROMISE)
    assert_holds(runtime, first)
    ended = to_its_end(runtime, first)
    second = begin(runtime, continues=first, premise="Steal the moon back from a casino.")
    assert ended.ending in sessions.last(second).narration
    assert_holds(runtime, second)
    left = to_its_end(runtime, second).party[0]
    sequels = [a.id for a in runtime.games.get(game).spec.adventures.values() if a.follows]
    third = begin(runtime, continues=second, adventure=None if sequels else written.id)
    assert sessions.verify(first).ok and sessions.verify(second).ok
    sessions.delete(first)
    assert_holds(runtime, third)

    journal = sessions.open(third)
    hero = journal.setup.party[0]
    assert journal.setup.adventure.id == (sequels or [written.id])[0]
    assert (hero.name, hero.stats, hero.skills) == (left.name, left.stats, left.skills)
    assert [item.name for item in hero.items] == [item.name for item in left.items]
    ending = next(id for id, each in written.endings.items() if each.title == ended.ending)
    assert f"after:{written.id}:ending:{ending}" in journal.state.facts
    assert "accordion" in say(runtime, third, "/recall what I swore on")
    assert ended.ending in say(runtime, third, f"What happened in {written.title}?")
    to_its_end(runtime, third)
    assert sessions.verify(third).ok and not model.prompts


def test_wounds_gear_and_agreements_go_on(runtime):
    rules = {"tone": "grim", "lines": ["spiders"], "undo": False}
    first = begin(runtime, game="nexus-d100", switches={"respawn_currency": "ap"}, rules=rules)
    id = runtime.sessions.open(first).state.party[0].id
    for field, value in (("level", "3"), ("hp", "4"), ("potion", "7")):
        do(runtime, first, "host_edit", who=id, field=field, value=value)
    second = begin(runtime, arena(), continues=first, rules={"lines": ["rats"], "tone": "light"})
    journal = runtime.sessions.open(second)
    (hero,) = journal.state.party
    assert (hero.stats["level"], hero.tracks["hp"].value, hero.item("potion").count) == (3, 4, 7)
    agreed = journal.head.rules
    assert (agreed.tone, agreed.lines, agreed.undo) == ("light", ["spiders", "rats"], False)
    assert journal.state.switches == {"respawn_currency": "ap"}


def test_a_grudge_waits_for_its_moment_and_is_settled_once(runtime):
    first = begin(runtime, game="infinite-city")
    journal = runtime.sessions.open(first)
    table = runtime.sessions.table(journal)
    table.open_thread("Crake wants payback.", "Crake steps out of a doorway.", table["crake"])
    turn = journal.played(1).model_copy(update={"events": table.events, "parent": 1, "number": 1})
    journal.add(turn, state=table.state)
    second = begin(runtime, arena(foes={}), continues=first)
    third = begin(runtime, arena(foes={}), continues=second)
    assert "Crake wants payback." in runtime.sessions.last(third).narration
    assert runtime.sessions.open(third).state.characters["old-crake"].place == ELSEWHERE
    turn = do(runtime, third, "go", exit="yard")
    assert "Crake steps out" in turn.narration
    assert turn.state.characters["old-crake"].side == "foe"
    assert turn.state.characters["old-crake"].items == table["crake"].items
    assert runtime.sessions.verify(third).ok
    fourth = begin(runtime, arena(foes={}), continues=third)
    assert runtime.sessions.open(fourth).state.threads == []


def test_the_chronicle_answers_and_keeps_no_secret_and_nothing_struck(runtime):
    first = begin(runtime, game="infinite-city")
    do(runtime, first, "talk", said=PROMISE)
    say(runtime, first, "/x")
    second = begin(runtime, arena(foes={}), continues=first)
    assert "Crake stood against the party" in say(runtime, second, "Who was Crake?")
    assert "left unfinished" in say(runtime, second, "What happened last time?")
    assert "Before this: " in say(runtime, second, "/recap")
    past = runtime.sessions.open(second).setup.past.model_dump_json()
    people = runtime.sessions.open(first).setup.adventure.people.values()
    assert "accordion" not in past
    assert not any(who.secret.text[:30] in past for who in people if who.secret)


def test_an_old_key_opens_no_new_door(runtime):
    first = begin(runtime, game="dungeon-melee")
    do(runtime, first, "host_edit", who="brannoch", field="key", value="1")
    again = begin(runtime, continues=first, adventure="saint-orras-kettle")
    state = runtime.sessions.open(again).state
    assert "has:key" not in state.facts and state.party[0].item("old-key").name == "brass key"


def test_the_dead_stay_dead_and_another_takes_up_the_story(runtime):
    first = begin(runtime, game="dungeon-melee")
    while not (state := runtime.sessions.open(first).state).ending:
        if state.pending:
            do(runtime, first, "choose", picks="2")
        else:
            do(runtime, first, "host_edit", who="brannoch", field="hp", value="0")
    with pytest.raises(BadInput, match="Nobody of that party is left"):
        begin(runtime, continues=first)
    heir = runtime.games.get("dungeon-melee").spec.characters[1]
    second = begin(runtime, arena(foes={}), continues=first, characters=[heir.id])
    assert [who.name for who in runtime.sessions.open(second).state.party] == [heir.name]
    assert "Brannoch died in" in say(runtime, second, "/recall Brannoch")


def test_mistakes(runtime):
    first = begin(runtime, game="infinite-city")
    for new, error, says in (
        ({}, BadInput, "Name a game"),
        ({"continues": "nothing"}, NotFound, "no saved game"),
        ({"continues": first, "game": "nexus-d100"}, BadInput, "is of infinite-city"),
        ({"continues": first, "characters": ["vesper"]}, BadInput, "already in this game"),
        ({"heroes": ["nobody"]}, NotFound, "no hero"),
        ({"continues": first, "lore": ["nothing"]}, NotFound, "no lore"),
    ):
        with pytest.raises(error, match=says):
            begin(runtime, **new)
    assert len(runtime.sessions.saved()) == 1
