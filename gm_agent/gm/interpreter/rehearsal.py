"""Sets up a throw-away table from a scene told in words, so `interpret` can use play's code."""

from gm_agent.gm.interpreter import casting
from gm_agent.search.classifier import Embed
from gm_agent.tools import engine
from gm_agent.tools import events as ev
from gm_agent.tools.adventure import Adventure, Place
from gm_agent.tools.creation import make_character
from gm_agent.tools.dice import Dice
from gm_agent.tools.game import Game
from gm_agent.tools.names import free_id
from gm_agent.tools.state import Scene, Thing
from gm_agent.tools.table import Table

NOWHERE = Adventure(id="", title="", start="here", scenes={"here": Place(title="", text="")})


def rehearse(game: Game, scene: str, said: str, control: bool | None, embed: Embed) -> Table:
    table = Table(game, NOWHERE, engine.new_state(game, {}), Dice(""))
    player = make_character(game, game.spec.characters[0].model_copy(update={"id": "you"}))
    table.emit(ev.Joined(character=player))
    things: list[Thing] = []
    slots = (slot for tool in game.tools.values() if not tool.improvises for slot in tool.slots)
    terms = {o.label.lower() for slot in slots if slot.options for o in slot.options(table, player)}
    for each in casting.cast(scene, said, embed):
        if each.name.lower() in terms:  # Magic Missile is nobody, for all its capitals.
            continue
        id = free_id(each.name, {*table.state.characters, *(thing.id for thing in things)})
        if each.is_someone:
            who = game.npc(game.templates[0], id, each.name)
            who.side, who.aliases = "ally" if each.is_friend else "foe", list(each.aliases)
            table.emit(ev.Joined(character=who))
        else:
            things.append(Thing(id=id, name=each.name, loose=1))
    table.emit(ev.SceneSet(scene=Scene(id="here", text=scene, things=things)))
    game.rehearse(table, control)
    return table
