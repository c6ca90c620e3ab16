"""The events: the only way that state changes. Every game uses this one vocabulary.

Sessions store them, so a field may be added, with a default, but never removed or renamed.
"""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from gm_agent.tools.state import (
    Character,
    Choice,
    Clock,
    Forward,
    Item,
    Record,
    Scene,
    Side,
    State,
    Status,
    Thread,
    Track,
)

Result = Literal["success", "partial", "failure"]


class BaseEvent(Record):
    text: str = ""
    """The engine's plain statement, in the third person and present tense. Empty if unseen."""
    rule: str | None = None
    """The name of the rule behind it, without the game's id."""

    def apply(self, state: State) -> None:
        """Change `state` in place. Some events only report."""


class Modifier(Record):
    source: str
    amount: int


class Rolled(BaseEvent):
    kind: Literal["rolled"] = "rolled"
    actor: str
    move: str
    against: str | None = None
    dice: list[int]
    sides: list[int]
    index: int
    """The first die's place in the session's line of dice."""
    modifiers: list[Modifier] = Field(default_factory=list)
    total: int
    target: int | None = None
    target_parts: list[Modifier] = Field(default_factory=list)
    """What `target` is made of, when modifiers move the target and not the total."""
    outcome: str | None = None
    odds: dict[str, float] = Field(default_factory=dict)
    counted: list[int] = Field(default_factory=list)
    """For each die, 1 if it is added, -1 if taken off, and 0 if dropped. Empty if all are added."""
    physical: bool = False
    """True if a referee entered real dice, so that the seed did not give them."""

    @property
    def modifier(self) -> int:
        return sum(part.amount for part in self.modifiers)


class Resolved(BaseEvent):
    """What came of an attempt. Adventures react to it, and narration is held to it."""

    kind: Literal["resolved"] = "resolved"
    actor: str
    move: str
    target: str | None = None
    result: Result
    attack: bool = False


class Told(BaseEvent):
    kind: Literal["told"] = "told"
    story: bool = False
    """True for an adventure's prose, which is shown as written and needs no retelling."""


class Spoke(BaseEvent):
    """An NPC's reply."""

    kind: Literal["spoke"] = "spoke"
    who: str
    to: str
    says: str
    improvised: bool = False
    """False for the adventure's own words."""


class _Tracked(BaseEvent):
    who: str
    track: str
    value: int
    """The track's value afterwards."""

    def apply(self, state: State) -> None:
        tracks = state.characters[self.who].tracks
        tracks.setdefault(self.track, Track(value=0)).value = self.value


class Damaged(_Tracked):
    kind: Literal["damaged"] = "damaged"
    by: str | None = None
    amount: int = Field(ge=0)
    """After armor, with overkill kept."""


class Healed(_Tracked):
    kind: Literal["healed"] = "healed"
    amount: int = Field(ge=0)


class TrackSet(_Tracked):
    kind: Literal["track_set"] = "track_set"
    max: int | None = None
    """A new maximum, if it changes."""

    def apply(self, state: State) -> None:
        super().apply(state)
        if self.max is not None:
            state.characters[self.who].tracks[self.track].max = self.max


class StatSet(BaseEvent):
    kind: Literal["stat_set"] = "stat_set"
    who: str
    stat: str
    value: int

    def apply(self, state: State) -> None:
        state.characters[self.who].stats[self.stat] = self.value


class StatusSet(BaseEvent):
    kind: Literal["status_set"] = "status_set"
    who: str
    status: Status

    def apply(self, state: State) -> None:
        state.characters[self.who].status = self.status


class ConditionSet(BaseEvent):
    kind: Literal["condition_set"] = "condition_set"
    who: str
    condition: str
    held: bool = True

    def apply(self, state: State) -> None:
        who = state.characters[self.who]
        others = [held for held in who.conditions if held != self.condition]
        who.conditions = [*others, self.condition] if self.held else others


class SkillLearned(BaseEvent):
    kind: Literal["skill_learned"] = "skill_learned"
    who: str
    skill: str

    def apply(self, state: State) -> None:
        state.characters[self.who].skills.append(self.skill)


class ItemSet(BaseEvent):
    """Gains, changes or, at a count of 0, loses an item."""

    kind: Literal["item_set"] = "item_set"
    who: str
    item: Item

    def apply(self, state: State) -> None:
        who = state.characters[self.who]
        by_id = {item.id: item for item in who.items} | {self.item.id: self.item.model_copy()}
        who.items = [item for item in by_id.values() if item.count > 0]


class ForwardsSet(BaseEvent):
    kind: Literal["forwards_set"] = "forwards_set"
    who: str
    forwards: list[Forward]

    def apply(self, state: State) -> None:
        state.characters[self.who].forwards = list(self.forwards)


class Noted(BaseEvent):
    """Bookkeeping, on a character or on the game. None erases the note."""

    kind: Literal["noted"] = "noted"
    who: str | None = None
    key: str
    value: JsonValue

    def apply(self, state: State) -> None:
        notes = state.characters[self.who].notes if self.who else state.notes
        if self.value is None:
            notes.pop(self.key, None)
        else:
            notes[self.key] = self.value


class Joined(BaseEvent):
    kind: Literal["joined"] = "joined"
    character: Character

    def apply(self, state: State) -> None:
        state.characters[self.character.id] = self.character.model_copy(deep=True)


class Moved(BaseEvent):
    kind: Literal["moved"] = "moved"
    who: str
    place: str | None

    def apply(self, state: State) -> None:
        state.characters[self.who].place = self.place


class AttitudeSet(BaseEvent):
    kind: Literal["attitude_set"] = "attitude_set"
    who: str
    side: Side
    attitude: str = ""

    def apply(self, state: State) -> None:
        who = state.characters[self.who]
        who.side, who.attitude = self.side, self.attitude


class SceneSet(BaseEvent):
    """The party enters a scene, or the one that it is in changes."""

    kind: Literal["scene_set"] = "scene_set"
    scene: Scene

    def apply(self, state: State) -> None:
        state.scene = state.places[self.scene.id] = self.scene


class ChoiceOffered(BaseEvent):
    kind: Literal["choice_offered"] = "choice_offered"
    choice: Choice

    def apply(self, state: State) -> None:
        state.choices.append(self.choice)


class ChoiceMade(BaseEvent):
    """Closes the pending choice. `picks` is None if it was withdrawn."""

    kind: Literal["choice_made"] = "choice_made"
    picks: list[str] | None

    def apply(self, state: State) -> None:
        del state.choices[0]


class ThreadOpened(BaseEvent):
    kind: Literal["thread_opened"] = "thread_opened"
    thread: Thread

    def apply(self, state: State) -> None:
        state.threads.append(self.thread)


class ThreadClosed(BaseEvent):
    kind: Literal["thread_closed"] = "thread_closed"
    id: str

    def apply(self, state: State) -> None:
        state.threads = [thread for thread in state.threads if thread.id != self.id]


class ClockSet(BaseEvent):
    kind: Literal["clock_set"] = "clock_set"
    id: str
    clock: Clock

    def apply(self, state: State) -> None:
        state.clocks[self.id] = self.clock


class ClueFound(BaseEvent):
    kind: Literal["clue_found"] = "clue_found"
    clue: str

    def apply(self, state: State) -> None:
        state.clues.append(self.clue)


class Flagged(BaseEvent):
    """An adventure remembers that something has happened."""

    kind: Literal["flagged"] = "flagged"
    flag: str

    def apply(self, state: State) -> None:
        state.flags.append(self.flag)


class TimePassed(BaseEvent):
    kind: Literal["time_passed"] = "time_passed"
    minutes: int = Field(ge=0)

    def apply(self, state: State) -> None:
        state.minutes += self.minutes


class Ended(BaseEvent):
    kind: Literal["ended"] = "ended"
    ending: str

    def apply(self, state: State) -> None:
        state.ending = self.ending
        state.choices = []


Event = Annotated[
    Rolled
    | Resolved
    | Told
    | Spoke
    | Damaged
    | Healed
    | TrackSet
    | StatSet
    | StatusSet
    | ConditionSet
    | SkillLearned
    | ItemSet
    | ForwardsSet
    | Noted
    | Joined
    | Moved
    | AttitudeSet
    | SceneSet
    | ChoiceOffered
    | ChoiceMade
    | ThreadOpened
    | ThreadClosed
    | ClockSet
    | ClueFound
    | Flagged
    | TimePassed
    | Ended,
    Field(discriminator="kind"),
]
