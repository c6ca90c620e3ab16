"""The table that a tool works on: the state, the dice, and the events so far."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, cast

from pydantic import JsonValue

from gm_agent.tools import events as ev
from gm_agent.tools import notation
from gm_agent.tools.dice import Dice, RealDice
from gm_agent.tools.state import Character, Choice, Forward, Item, Option, State, Thread
from gm_agent.tools.tool import Args

if TYPE_CHECKING:
    from gm_agent.tools.adventure import Adventure
    from gm_agent.tools.game import Game

CANCEL = Option(id="cancel", label="Do something else")
REAL_DICE = "real dice"
"""A character's note: the sides and face of each die that a referee has entered for them."""


class Table:
    """Tools read `state` freely, and change it only through `emit` and the helpers here."""

    def __init__(self, game: Game, adventure: Adventure, state: State, dice: Dice) -> None:
        self.game = game
        self.adventure = adventure
        self.state = state
        self.dice = dice
        self.events: list[ev.Event] = []

    def __getitem__(self, who: str) -> Character:
        return self.state.characters[who]

    def emit(self, event: ev.Event) -> None:
        event.apply(self.state)
        self.events.append(event)

    def tell(self, text: str, rule: str | None = None) -> None:
        self.emit(ev.Told(text=text, rule=rule))

    def story(self, text: str) -> None:
        if text:
            self.emit(ev.Told(text=text, story=True))

    def note(self, key: str, value: JsonValue, who: Character | None = None) -> None:
        if (who or self.state).notes.get(key) != value:
            self.emit(ev.Noted(who=who.id if who else None, key=key, value=value))

    def count(self, key: str, who: Character | None = None) -> int:
        """A note that holds a number, or 0."""
        value = (who or self.state).notes.get(key)
        return value if isinstance(value, int) else 0

    def flag(self, flag: str) -> None:
        if flag not in self.state.flags:
            self.emit(ev.Flagged(flag=flag))

    def roll(
        self,
        actor: Character,
        move: str,
        formula: str,
        *,
        modifiers: Sequence[ev.Modifier] = (),
        read: Callable[[int], str] | None = None,
        against: Character | None = None,
        target: int | None = None,
        target_parts: Sequence[ev.Modifier] = (),
        odds: Mapping[str, float] | None = None,
        rule: str | None = None,
    ) -> ev.Rolled:
        """Roll in the open. `read` turns the total into an outcome."""
        parsed = notation.parse(formula)
        index = self.dice.counter
        real = self._real_dice(actor, [p.sides for p in parsed.pools for _ in range(p.count)])
        throw = parsed.throw(real or self.dice)
        total = throw.total + sum(part.amount for part in modifiers)
        flat = [ev.Modifier(source=formula, amount=parsed.modifier)] if parsed.modifier else []
        outcome = read(total) if read else None
        needed = "" if target is None else f" against {target}"
        rolled = ev.Rolled(
            text=f"{actor.name} rolls {total}{needed} for {move}"
            + (" on real dice" if real else "")
            + (f" ({outcome})." if outcome else "."),
            rule=rule,
            actor=actor.id,
            move=move,
            against=against.id if against else None,
            dice=throw.dice,
            sides=throw.sides,
            counted=[] if set(throw.counted) == {1} else throw.counted,
            index=index,
            modifiers=[*flat, *modifiers],
            total=total,
            target=target,
            target_parts=list(target_parts),
            outcome=outcome,
            odds=dict(odds or {}),
            physical=bool(real),
        )
        self.emit(rolled)
        return rolled

    def _real_dice(self, actor: Character, needed: list[int]) -> Dice | None:
        """Those entered for `actor`, if they make up the whole roll."""
        left, faces = list(cast(list[list[int]], actor.notes.get(REAL_DICE, []))), []
        for sides in needed:
            if not (die := next((die for die in left if die[0] == sides), None)):
                return None
            left.remove(die)
            faces.append(die[1])
        self.note(REAL_DICE, cast(JsonValue, left or None), actor)
        return RealDice(faces) if faces else None

    def adjust(
        self, who: Character, track: str, by: int, text: str = "", rule: str | None = None
    ) -> None:
        """Move a track that is not damage or healing, such as XP or AP."""
        value = (who.tracks[track].value if track in who.tracks else 0) + by
        self.emit(ev.TrackSet(who=who.id, track=track, value=value, text=text, rule=rule))

    def give(self, who: Character, item: Item, text: str = "") -> None:
        held = who.item(item.id)
        total = held.model_copy(update={"count": held.count + item.count}) if held else item
        self.emit(ev.ItemSet(who=who.id, item=total, text=text))

    def take(self, who: Character, item: Item, text: str = "", count: int = 1) -> None:
        left = item.model_copy(update={"count": max(0, item.count - count)})
        self.emit(ev.ItemSet(who=who.id, item=left, text=text))

    def give_forward(self, who: Character, forward: Forward) -> None:
        purpose = f" to {forward.stat.title()}" if forward.stat else ""
        text = f"{who.name} takes {forward.amount:+} forward{purpose}."
        self.emit(ev.ForwardsSet(who=who.id, forwards=[*who.forwards, forward], text=text))

    def open_thread(
        self,
        text: str,
        returns: str,
        who: Character | None = None,
        *,
        sends: str | None = None,
        owner: Character | None = None,
        forward: Forward | None = None,
    ) -> None:
        if any(thread.text == text for thread in self.state.threads):
            return
        number = self.count("threads") + 1
        self.note("threads", number)
        thread = Thread(
            id=f"thread-{number}",
            text=text,
            returns=returns,
            who=who.id if who else None,
            scene=self.state.scene.id,
            sends=sends,
            owner=owner.id if owner else None,
            forward=forward,
        )
        self.emit(ev.ThreadOpened(thread=thread))

    def offer(self, choice: Choice, rule: str | None = None) -> None:
        asked = str(choice.data["slot"]) if choice.kind == "resume" else choice.kind
        options = self.game.spec.stock.worded(asked, choice.options)
        self.emit(
            ev.ChoiceOffered(choice=choice.model_copy(update={"options": options}), rule=rule)
        )

    def ask(
        self,
        actor: Character,
        tool: str,
        args: Args,
        slot: str,
        prompt: str,
        options: Sequence[Option],
        *,
        who: Character | None = None,
        rule: str | None = None,
    ) -> None:
        """Before any roll, ask a player for `args[slot]`, then run `tool` again with it."""
        data: dict[str, JsonValue] = {"tool": tool, "args": dict(args), "slot": slot}
        choice = Choice(
            kind="resume",
            who=(who or actor).id,
            prompt=prompt,
            options=list(options),
            optional=who is None,
            data=data | {"actor": actor.id},
        )
        self.offer(choice, rule)
