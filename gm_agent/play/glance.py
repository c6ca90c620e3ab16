"""What a table takes in at a glance, read off the state: the map, who has been met, turn order."""

from pydantic import BaseModel

from gm_agent.tools.game import Game
from gm_agent.tools.nexus import death, fight, figures
from gm_agent.tools.state import Character, Side, State, Status


class Place(BaseModel):
    title: str
    """For one that the party has not been to, the name of the way there."""
    visited: bool
    here: bool
    ways: list[int]
    """The places that it leads to, by their position in the map."""
    way_here: str | None
    """What the way to it is called, if there is one from where the party stands."""


class Acquaintance(BaseModel):
    id: str
    name: str
    side: Side
    status: Status
    attitude: str
    description: str
    place: str
    """Where they were last seen."""


class Fighter(BaseModel):
    id: str
    ap: int
    passes: list[int]
    """Which passes of this round they still have."""
    acting: bool
    penalty: int
    """The percentage that a recent respawn still takes off."""
    returns_in: int | None
    """For the dead, the rounds until they respawn."""


class Initiative(BaseModel):
    round: int
    fighters: list[Fighter]
    """In the order that they will act."""


def chart(state: State) -> list[Place]:
    """The places found so far, in the order found, so that a drawing of them only grows."""
    visited = {id: p for id, p in state.places.items() if not state.notes.get(f"unseen:{id}")}
    titles: dict[str, str] = {}
    for id, place in visited.items():
        titles[id] = place.title
        for way in place.exits:
            titles.setdefault(way.id, way.name)
    position = {id: number for number, id in enumerate(titles)}
    from_here = {way.id: way.name for way in state.scene.exits}
    return [
        Place(
            title=title,
            visited=id in visited,
            here=id == state.scene.id,
            ways=[position[way.id] for way in visited[id].exits] if id in visited else [],
            way_here=from_here.get(id),
        )
        for id, title in titles.items()
    ]


def met(state: State) -> list[Acquaintance]:
    """Everyone who has shared a scene with the party."""
    return [
        Acquaintance(
            id=who.id,
            name=who.name,
            side=who.side,
            status=who.status,
            attitude=who.attitude,
            description=who.description,
            place=state.places.get(who.place or "", state.scene).title,
        )
        for who in state.characters.values()
        if not who.is_player
    ]


def respawns(game: Game) -> bool:
    return "respawn" in game.tools


def is_out(game: Game, who: Character) -> bool:
    """Whether someone has left the story for good."""
    return who.status == "gone" or (who.status == "dead" and not respawns(game))


def fate(game: Game, state: State, who: Character) -> str:
    if not who.is_player or who.status != "dead" or state.ending:
        return ""
    if not respawns(game):
        return f"{who.name} is dead. The others play on, and someone new may join them."
    if state.standing("party"):
        return f"{who.name} is dead, and returns in round {who.notes.get('due')}."
    return f"{who.name} is dead, and nobody is left standing. Say that you respawn, to fight on."


def initiative(game: Game, state: State) -> Initiative | None:
    """Only the Nexus fights in rounds."""
    if game.spec.engine != "nexus" or not (now := fight.round_of(state)):
        return None
    turns = fight.queue(state)
    involved = {who.id: who for who in (*fight.combatants(state), *death.awaited(state))}
    fighters = []
    for id in dict.fromkeys([*(turn.who for turn in turns if turn.who in involved), *involved]):
        who = involved[id]
        due = who.notes.get("due") if who.status == "dead" else None
        fighters.append(
            Fighter(
                id=id,
                ap=figures.ap(who),
                passes=[turn.number for turn in turns if turn.who == id],
                acting=who is fight.acting(state),
                penalty=figures.penalty(state, who),
                returns_in=max(0, due - now) if isinstance(due, int) else None,
            )
        )
    return Initiative(round=now, fighters=fighters)
