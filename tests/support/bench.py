"""Any game at the engine's door, with loaded dice and no model."""

from functools import cache

import pytest

from gm_agent.content.adventures import check_adventure
from gm_agent.content.games import CORPUS, load_game
from gm_agent.tools import creation, engine
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.refusal import Refused
from gm_agent.tools.tool import Call
from tests.support.dice import LoadedDice


@cache
def built_in(game_id):
    return load_game(CORPUS / game_id)


def ready_made(game, *ids):
    recipes = {recipe.id: recipe for recipe in game.spec.characters}
    return [creation.make_character(game, recipes[id]) for id in ids]


def arena(foes=None, *, neutral=None, allies=None, **more):
    """Two rooms, "ring" and "yard". The people, as {id: template}, are in the first."""
    people = {
        id: {"name": id.title(), "template": template, "side": side}
        for side, cast in (("foe", foes), ("neutral", neutral), ("ally", allies))
        for id, template in (cast or {}).items()
    }
    ring = {
        "title": "Ring",
        "text": "A ring.",
        "people": list(people),
        "things": {"orb": {"name": "the orb", "text": "It glows.", "portable": True}},
        "exits": [{"to": "yard", "name": "the yard"}],
    }
    yard = {"title": "Yard", "text": "A yard.", "exits": [{"to": "ring", "name": "the ring"}]}
    scenes = {"ring": ring | more.pop("ring", {}), "yard": yard | more.pop("yard", {})}
    return Adventure.model_validate(
        {"id": "arena", "title": "Arena", "start": "ring", "people": people, "scenes": scenes}
        | more
    )


class Bench:
    """`events` are the last call's, and `log` is all of them. Edit `state` to set a test up."""

    def __init__(self, game, adventure, party, switches=None, opening_dice=()):
        self.game, self.adventure = game, adventure
        self.dice = LoadedDice(*opening_dice)
        self.log = []
        self.hero = party[0].id
        blank = engine.new_state(game, switches or {})
        self._keep(engine.begin(game, adventure, blank, party, self.dice))

    def __getitem__(self, who):
        return self.state.characters[who]

    def _keep(self, table):
        self.state, self.events = table.state, table.events
        self.log += table.events

    def do(self, tool, *faces, actor=None, **args):
        """Make a call that rolls exactly these faces."""
        self.dice.load(*faces)
        call = Call(tool=tool, args=args, actor=actor or self.hero)
        self._keep(engine.resolve(self.game, self.adventure, self.state, call, self.dice))
        assert not self.dice.left, f"{self.dice.left} were never rolled"
        return self

    def pick(self, *ids, faces=()):
        """Answer the pending choice with option ids."""
        choice = self.state.pending
        numbers = {option.id: str(n) for n, option in enumerate(choice.options, 1)}
        picks = " ".join(numbers[id] for id in ids)
        return self.do(engine.CHOOSE, *faces, actor=choice.who, picks=picks)

    def refuses(self, reason, tool, **args):
        """The call is refused with a reason that matches, and nothing changes."""
        before = self.state.model_dump(), self.dice.counter
        with pytest.raises(Refused, match=reason):
            self.do(tool, **args)
        assert (self.state.model_dump(), self.dice.counter) == before

    def of(self, kind):
        return [event for event in self.events if event.kind == kind]

    def track(self, name, who=None):
        return self[who or self.hero].tracks[name].value

    @property
    def text(self):
        return " ".join(event.text for event in self.events if event.text)

    @property
    def options(self):
        return [option.id for option in self.state.pending.options]


def mistakes(game, adventure):
    return list(check_adventure(adventure, game))
