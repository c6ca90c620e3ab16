"""What a party brings from earlier adventures: its chronicle, and the grudges that follow it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pydantic import Field

from gm_agent.tools import events as ev
from gm_agent.tools.adventure import Adventure, Happening, Person
from gm_agent.tools.game import Game
from gm_agent.tools.names import free_id
from gm_agent.tools.state import Character, Item, Record, Thread
from gm_agent.tools.table import Table

ELSEWHERE = "(elsewhere)"
MAX_CHAPTERS = 50
MAX_GRUDGES = 3
MAX_KEPT = 200
"""Of a chapter's subjects, and of its moments."""


class Subject(Record):
    """Someone or something that the game master can tell of."""

    name: str
    keys: list[str] = Field(default_factory=list)
    """Other words that bring it up."""
    passages: list[str] = Field(min_length=1)


class Chapter(Record):
    """One adventure, as the party saw it. It holds no secret that they did not find."""

    adventure: str
    title: str
    ending: str | None = None
    account: str
    """Who set out to do what, and how it ended."""
    subjects: list[Subject] = Field(default_factory=list, max_length=MAX_KEPT)
    moments: list[str] = Field(default_factory=list, max_length=MAX_KEPT)
    """What was said and done."""
    flags: list[str] = Field(default_factory=list)
    """A later adventure tests each as `after:ADVENTURE:FLAG`."""


class Grudge(Record):
    thread: Thread
    who: Person | None = None


class Past(Record):
    chapters: list[Chapter] = Field(default_factory=list, max_length=MAX_CHAPTERS)
    grudges: list[Grudge] = Field(default_factory=list, max_length=MAX_GRUDGES)


@dataclass(frozen=True)
class Veterans:
    """Characters between adventures."""

    party: Sequence[Character] = ()
    past: Past = field(default_factory=Past)

    def fitted(self, game: Game, adventure: Adventure) -> tuple[list[Character], Past]:
        """Copies whose ids mean nothing to `adventure`, so that an old key opens no new door."""
        taken = set(adventure.people)
        own = {id for id in _items_of(adventure) if not game.item(id)}
        party, renamed = [], {}
        for who in self.party:
            id = renamed[who.id] = free_id(who.id, taken)
            taken.add(id)
            items = [_keepsake(item, who) if item.id in own else item for item in who.items]
            party.append(who.model_copy(update={"id": id, "items": items}, deep=True))
        cast = {person.name for person in adventure.people.values()}
        grudges = []
        for grudge in self.past.model_copy(deep=True).grudges:
            thread, rival = grudge.thread, grudge.who
            if (rival and rival.name in cast) or (thread.owner and thread.owner not in renamed):
                continue  # The adventure has its own plans for them, or it was another's burden.
            thread.owner = renamed.get(thread.owner or "")
            thread.who = free_id(f"old {rival.name}", taken) if rival else None
            taken.add(thread.who or "")
            grudges.append(grudge)
        return party, Past(chapters=self.past.chapters, grudges=grudges)


def _items_of(adventure: Adventure) -> set[str]:
    """The items that a party can find in it."""
    written: list[Happening] = [*adventure.beats, *adventure.snags, *adventure.troubles]
    written += [step for threat in adventure.clocks.values() for step in threat.steps]
    things: set[str] = set()
    for place in adventure.scenes.values():
        written += [*place.beats, *place.snags, *place.troubles]
        things.update(place.things)
    return things | {id for what in written for id in what.gives}


def _keepsake(item: Item, who: Character) -> Item:
    id = free_id(f"old {item.id}", {held.id for held in who.items})
    return item.model_copy(update={"id": id})


def carry_in(table: Table, past: Past) -> None:
    """Before the opening: what the adventure may test, and what may come back."""
    # An adventure that was played twice went as it did the last time.
    for id, chapter in {chapter.adventure: chapter for chapter in past.chapters}.items():
        table.flag(f"after:{id}")
        for flag in chapter.flags:
            table.flag(f"after:{id}:{flag}")
    for number, grudge in enumerate(past.grudges, 1):
        if grudge.who and grudge.thread.who:
            table.emit(ev.Joined(character=_rival(table.game, grudge.thread.who, grudge.who)))
        update = {"id": f"grudge-{number}", "scene": ELSEWHERE}
        table.emit(ev.ThreadOpened(thread=grudge.thread.model_copy(update=update)))
    if past.chapters:
        last = past.chapters[-1]
        ended = f"came to its end: {last.ending}" if last.ending else "was left unfinished"
        hanging = (grudge.thread.text for grudge in past.grudges)
        table.story(" ".join([f"Last time, “{last.title}” {ended}.", *hanging]))


def _rival(game: Game, id: str, person: Person) -> Character:
    """Healed and armed again, and out of sight until their thread comes back."""
    template = person.template if person.template in game.templates else game.templates[0]
    who = game.npc(template, id, person.name)
    who.side, who.place = "neutral", ELSEWHERE
    who.pronoun, who.description, who.aliases = person.pronoun, person.description, person.aliases
    return who
