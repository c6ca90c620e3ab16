"""A seeded Hypothesis state machine that plays any game with legal and illegal calls."""

import random

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test
from pydantic import TypeAdapter

from gm_agent.content.games import CORPUS
from gm_agent.content.rules import load_rules
from gm_agent.tools import creation, engine, slots
from gm_agent.tools import events as ev
from gm_agent.tools.dice import Dice
from gm_agent.tools.refusal import Refused
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Call

JUNK = ["", "nobody", "0", "-1", "99", "1 1 1 1 1 1 1", "a,b", ",", "{actor}", "x" * 400, "²"]
SEEDS = st.integers(0, 2**32)
EVENTS = TypeAdapter(list[ev.Event])


def check_game(game, adventures=None, *, invariant=None, signed=(), examples=15, steps=30):
    """Play `examples` games of 1 to 3 PCs, with random switches and a random first scene.

    Checks: no crash, no deadlock, no value out of range, the dead do not roll, every cited rule
    exists, a refused call changes nothing, and replay gives the same state.
    `invariant(state, events)` adds a game's own checks, and `signed` names the tracks that may go
    below 0. Returns every event, so that a test can assert what was reached.
    """
    adventures = list(adventures or game.spec.adventures.values())
    rules = {r.id.split("/", 1)[1] for r in load_rules(CORPUS / game.id, game.id)}
    seen = []

    class Machine(RuleBasedStateMachine):
        play = None

        @initialize(seed=SEEDS)
        def sit_down(self, seed):
            self.play = RandomPlay(game, adventures, seed, rules, invariant, signed)

        @rule(seed=SEEDS)
        def legal_calls(self, seed):
            for _ in range(3):
                self.play.legal_call(seed)

        @rule(seed=SEEDS)
        def wild_call(self, seed):
            self.play.wild_call(seed)
            self.play.legal_call(seed)

        def teardown(self):
            if self.play:
                self.play.check_replay()
                seen.extend(self.play.log)

    run_state_machine_as_test(
        Machine,
        settings=settings(
            max_examples=examples,
            stateful_step_count=steps,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
    return seen


class RandomPlay:
    """One random game. It also runs without Hypothesis, for long soaks."""

    def __init__(self, game, adventures, seed, rules=None, invariant=None, signed=()):
        self.signed = signed
        self.game, self.seed, self.rules, self.invariant = game, str(seed), rules, invariant
        self.random = rng = random.Random(seed)
        adventure = rng.choice(adventures)
        start = rng.choice([adventure.start, rng.choice(list(adventure.scenes))])
        self.adventure = adventure.model_copy(update={"start": start})
        recipes = rng.sample(
            game.spec.characters, rng.randint(1, min(3, len(game.spec.characters)))
        )
        self.party = [creation.make_character(game, recipe) for recipe in recipes]
        self.blank = engine.new_state(game, {s.name: rng.choice(s.values) for s in game.switches})
        self.dice, self.calls, self.log = Dice(self.seed), [], []
        self.state = self.blank
        self._keep(engine.begin(game, self.adventure, self.blank, self.party, self.dice))

    def legal_call(self, seed=0):
        """Someone can always do something, until the story ends."""
        if self.state.ending:
            return
        self.random.seed(f"{seed}:{self.seed}:{len(self.calls)}")
        if choice := self.state.pending:
            # An answer may be refused only where the player is free to do something else.
            if any(self._try(self._answer(choice)) for _ in range(20)):
                return
            assert choice.optional, f"deadlock: no answer to {choice.prompt!r} is taken"
        table = Table(self.game, self.adventure, self.state, Dice("unused"))
        open_to = [
            (who, tool)
            for who in self.state.party
            for tool in self.game.tools.values()
            if not slots.barred(table, who, tool)
        ]
        # Moves and travel come up more often than small talk, so that games get somewhere.
        open_to.sort(key=lambda pair: self.random.random() * _dullness(pair[1]))
        taken = any(self._try(self._call(table, who, tool)) for who, tool in open_to * 3)
        assert taken, f"deadlock in {self.state.scene.id} after {self.calls[-3:]}"

    def wild_call(self, seed=0):
        rng = self.random
        rng.seed(f"wild:{seed}:{self.seed}:{len(self.calls)}")
        table = Table(self.game, self.adventure, self.state, Dice("unused"))
        who = rng.choice(self.state.party)
        name = rng.choice([*self.game.tools, engine.CHOOSE, engine.CHOOSE, engine.CLARIFY, "fly"])
        if tool := self.game.tools.get(name):
            args = {}
            for slot in tool.slots:
                named = [option.id for option in slot.options(table, who)] if slot.options else []
                pool = rng.choice([named or JUNK, named or JUNK, JUNK, list(self.state.characters)])
                args[slot.name] = rng.choice(pool)
        else:
            args = {rng.choice(["picks", "calls"]): rng.choice([*JUNK, "1", "2 1", "[]"])}
        if rng.random() < 0.1:
            args["total"] = "12"
        actor = who.id if rng.random() < 0.8 else rng.choice([*self.state.characters, "nobody"])
        self._try(Call(tool=name, args=args, actor=actor))

    def _answer(self, choice):
        pool = [
            str(number)
            for number, option in enumerate(choice.options, 1)
            if not option.refusal
            for _ in range(option.limit)
        ]
        assert len(pool) >= choice.min, f"deadlock: too few options for {choice.prompt!r}"
        picks = self.random.sample(
            pool, self.random.randint(choice.min, min(choice.max, len(pool)))
        )
        return Call(tool=engine.CHOOSE, args={"picks": " ".join(picks)}, actor=choice.who)

    def _call(self, table, who, tool):
        args = {}
        for slot in tool.slots:
            if not (slot.required or slot.default) and self.random.random() < 0.5:
                continue  # Most lines name no aim and no prize.
            if slot.options is None:
                args[slot.name] = f"Stranger {self.random.randint(1, 99)}"
            elif (legal := slots.legal_options(table, who, slot)) and self.random.random() < 0.7:
                count = self.random.randint(1, min(2, len(legal))) if slot.many else 1
                args[slot.name] = ",".join(o.id for o in self.random.sample(legal, count))
        return Call(tool=tool.name, args=args, actor=who.id)

    def _try(self, call):
        before, counter = self.state.model_dump_json(), self.dice.counter
        try:
            table = engine.resolve(self.game, self.adventure, self.state, call, self.dice)
        except Refused as refusal:
            assert str(refusal), f"{call} was refused with no reason"
            assert self.dice.counter == counter, f"refused {call} used dice"
            table = None
        assert self.state.model_dump_json() == before, f"{call} changed the state it was given"
        if table:
            self.calls.append(call)
            self._keep(table)
        return table is not None

    def _keep(self, table):
        dead = {who.id for who in self.state.characters.values() if who.status == "dead"}
        for event in table.events:
            if isinstance(event, ev.StatusSet):
                (dead.add if event.status == "dead" else dead.discard)(event.who)
            if isinstance(event, ev.Rolled):
                assert event.actor not in dead, f"the dead roll: {event.text}"
            if self.rules and event.rule:
                assert event.rule in self.rules, f"no rule {event.rule!r}: {event.text}"
        # As storage would keep them, so that a later change to a shared object cannot hide.
        self.log += EVENTS.validate_json(EVENTS.dump_json(table.events))
        self.state = table.state
        for who in self.state.characters.values():
            for name, track in who.tracks.items():
                top = track.value if track.max is None else track.max
                assert track.value <= top, f"{who.id}'s {name} is {track}"
                assert track.value >= 0 or name in self.signed, f"{who.id}'s {name} is {track}"
            assert all(item.count > 0 for item in who.items)
        assert all(0 <= clock.filled <= clock.size for clock in self.state.clocks.values())
        assert all(self.state.characters[choice.who].is_player for choice in self.state.choices)
        if self.invariant:
            self.invariant(self.state, table.events)

    def check_replay(self):
        folded = self.blank.model_copy(deep=True)
        for event in self.log:
            event.apply(folded)
        assert folded == self.state, "the events do not add up to the state"
        table = engine.begin(self.game, self.adventure, self.blank, self.party, Dice(self.seed))
        for call in self.calls:
            engine.perform(table, call)
        assert table.state == self.state, "the same calls and seed give another state"


def _dullness(tool):
    return 1 if tool.move != "none" or tool.name == "go" else 4
