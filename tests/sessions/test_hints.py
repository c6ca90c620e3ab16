"""Every hint can be played, and following them ends the story."""

from collections import Counter

import pytest

from gm_agent.play.hinting import Hints
from gm_agent.play.views import waiting_for
from gm_agent.tools import engine
from gm_agent.tools.dice import Dice
from gm_agent.tools.tactics import best_picks
from gm_agent.tools.tool import Call
from tests.support.bench import built_in, ready_made
from tests.support.play import start

GAMES = ["infinite-city", "dungeon-melee", "nexus-d100"]
ADVENTURES = [(game, id) for game in GAMES for id in built_in(game).spec.adventures]


def patch_up(state):
    """So that the story is ended by its plot, and not by a death."""
    for who in state.standing("party"):
        for name, track in who.tracks.items():
            track.value = {"harm": 0, "hp": track.max, "ap": track.max}.get(name, track.value)


@pytest.mark.parametrize(("game", "adventure"), ADVENTURES)
def test_following_hints_ends_the_adventure(warm, game, adventure):
    game, used = built_in(game), Counter()
    party = ready_made(game, game.spec.characters[0].id)
    blank = engine.new_state(game, {})
    table = engine.begin(game, game.spec.adventures[adventure], blank, party, Dice("hints"))
    state = table.state
    for _ in range(200):
        if state.ending:
            break
        patch_up(state)
        who = waiting_for(table) or party[0].id
        if choice := state.pending:
            ids = [option.id for option in choice.options]
            picks = " ".join(str(ids.index(id) + 1) for id in best_picks(choice, ()))
            call = Call(tool=engine.CHOOSE, args={"picks": picks})
        else:
            hints = Hints(table, who, lambda: warm.agent)
            text = min(hints.offered(), key=lambda text: used[state.scene.id, text])
            used[state.scene.id, text] += 1
            call = hints.call_for(text)
        engine.perform(table, call.model_copy(update={"actor": who}))
    endings = [ending.title for ending in table.adventure.endings.values()]
    assert state.ending in endings, used.most_common(5)
    assert len(state.places) >= len(table.adventure.scenes) / 2, used.most_common(5)


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_sent_as_it_stands_is_a_turn_that_no_model_reads(runtime, model, game):
    session = start(runtime, game=game)
    offered = runtime.sessions.hints(session)
    assert len(offered) > 1
    for hint in offered:
        turn = runtime.sessions.play(session, hint)
        assert turn.kind == "played" and turn.calls[0].tool != engine.CLARIFY, hint
        runtime.sessions.play(session, "/undo")
    assert not model.choices
