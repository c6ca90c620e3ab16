"""The dice choose a written reaction, and a small model tells only the attempt before it."""

import pytest

from gm_agent.content.adventures import check_adventure
from gm_agent.gm.narrator import deed
from tests.support.play import THREAT, start


def lines(runtime, session, who, kind, blow="shot"):
    journal = runtime.sessions.open(session)
    own = journal.setup.adventure.people[who].reactions[kind]
    hero = journal.state.party[0].name
    return [line.replace("{actor}", hero).replace("{blow}", blow) for line in own]


@pytest.mark.parametrize(
    ("move", "total", "kind"),
    [
        ("bully", 12, "cowed"),
        ("bully", 2, "defiant"),
        ("trick", 12, "fooled"),
        ("trick", 2, "unfooled"),
        ("network", 12, "persuaded"),
        ("network", 2, "unmoved"),
    ],
)
def test_words_alone_get_the_reaction_and_no_echo(runtime, model, move, total, kind):
    session = start(runtime, total)
    turn = runtime.sessions.play(session, f'/move {move} "Go home, Crake."')
    assert turn.narration.startswith(lines(runtime, session, "crake", kind)[0])
    assert not model.prompts


def test_the_model_tells_the_attempt_before_it(runtime, model):
    session = start(runtime, 12)
    model.say(" both fists under his nose.")
    told = runtime.sessions.play(session, 'I raise both fists. "Leave, or I break you."').narration
    cowed = lines(runtime, session, "crake", "cowed")[0]
    assert told.startswith(f"Vesper raises both fists under his nose. {cowed}")


def test_a_weak_hit_still_states_its_catch(runtime):
    told = runtime.sessions.play(start(runtime, 7), '/move bully "Go home, Crake."').narration
    assert "will not forget it" in told


def test_with_no_model_the_statement_stands(runtime):
    told = runtime.sessions.play(start(runtime, 2), THREAT, use_model=False).narration
    assert told.startswith("Crake is not cowed by Vesper's threat.")


@pytest.mark.parametrize("seed", range(2, 8))
def test_every_blow_of_a_fight_is_told_as_it_fell_and_never_twice(runtime, seed):
    sessions, session = runtime.sessions, start(runtime, seed, game="nexus-d100")
    stock = runtime.games.get("nexus-d100").spec.stock.reactions
    hero, heard = sessions.open(session).state.party[0].name, []

    def pool(kind):
        fills = {"name": "Grubb", "actor": hero, "blow": "shot"}
        return [*lines(runtime, session, "grubb", kind), *(t.format(**fills) for t in stock[kind])]

    for _ in range(8):
        before = sessions.open(session).state.characters
        turn = sessions.play(session, "/move attack Grubb")
        after = sessions.open(session).state.characters
        lost = {w.name for id, w in before.items() if w.tracks["hp"] != after[id].tracks["hp"]}
        dead = after["grubb"].status == "dead"
        wanted = {"dies" if dead else "hurt" if "Grubb" in lost else "dodges"}
        if any(roll.actor == "Grubb" for roll in turn.rolls):
            wanted.add("strikes" if hero in lost else "misses")
        told = {kind: line for kind in stock for line in pool(kind) if line in turn.narration}
        assert set(told) == wanted and not set(told.values()) & set(heard)
        heard += told.values()
        if dead:
            break


@pytest.mark.parametrize(
    ("words", "kinds"),
    [
        ('"Put that down or I will put you down."', ("cowed", "defiant")),
        ("i pretend that we are the new cleaners", ("fooled", "unfooled")),
        ('"Please, my sister is in there."', ("persuaded", "unmoved")),
    ],
)
def test_one_move_for_all_persuasion_is_told_by_its_words(runtime, words, kinds):
    session = start(runtime, game="nexus-d100")
    told = runtime.sessions.play(session, f"/move persuade {words}").narration
    assert any(lines(runtime, session, "grubb", kind)[0] in told for kind in kinds)


def test_an_unknown_placeholder_is_a_mistake(runtime):
    game = runtime.games.get("nexus-d100")
    adventure = game.spec.adventures["last-train"].model_copy(deep=True)
    adventure.people["grubb"].reactions["hurt"] = ["{victim} yelps."]
    ((place, message),) = check_adventure(adventure, game)
    assert place[:5] == ("people", "grubb", "reactions", "hurt", 0) and "victim" in message


@pytest.mark.parametrize(
    ("idea", "spoken", "done"),
    [
        ("screw it, stab him", False, "i stab him"),
        ("that was no threat. i trip him", False, "i trip him"),
        ("i toss him a coin and say let me by", True, "i toss him a coin"),
        ('i lean in. "talk, or else"', True, "i lean in."),
        ("ill give you ten crowns for it", True, ""),
    ],
)
def test_a_small_model_is_shown_only_the_deed(idea, spoken, done):
    assert deed.of(idea, spoken=spoken).strip() == done


def test_a_feat_s_outcome_is_written(runtime, model):
    model.say(" the stall.", " the roof is wet.")
    told = runtime.sessions.play(start(runtime, 2), "/move improv I climb the stall").narration
    failures = runtime.games.get("infinite-city").spec.stock.outcomes["climbing"]["failure"]
    assert told.startswith("Vesper tries to climb the stall. ") and "wet" not in told
    assert any(line.format(actor="Vesper") in told for line in failures)


def test_the_attempt_is_told_through_its_last_verb_and_in_the_third_person(runtime, model):
    model.say([" up", " behind", " him", ",", " and", " boot", " him", ",", " and", " laughs."])
    said = "ok sod it. run up behind crake and boot him"
    told = runtime.sessions.play(start(runtime, 2), f"/move combat {said}").narration
    assert told.startswith("Vesper runs up behind him, and boots him.")


@pytest.mark.parametrize(
    ("said", "told"),
    [
        ("Mara climbs the pole", "I climb the pole"),
        ("With a sigh, Mara Voss goes over the wall", "With a sigh, I go over the wall"),
        ("She tries the door", "I try the door"),
        ("Mara carefully fills her flask", "I fill her flask"),
        ("I shove him, he stumbles", "I shove him, he stumbles"),
    ],
)
def test_a_deed_in_the_third_person_is_the_hero_s(said, told):
    assert deed.in_the_first_person(said, "Mara Voss") == told


def test_an_adverb_is_not_taken_for_the_verb():
    assert deed.as_told("sing, badly, with Dobbs") == "i sing, badly, with Dobbs"
