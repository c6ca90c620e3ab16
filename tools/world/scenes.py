"""Entering scenes, and who is in them."""

from gm_agent.tools import events as ev
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.names import listed, the
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, Item, Scene, Side, State, Thing
from gm_agent.tools.table import Table


def enter(table: Table, scene_id: str, sight: str = "") -> None:
    place = table.adventure.place(scene_id)
    if seen := table.state.places.get(scene_id):
        first = table.state.notes.get(f"unseen:{scene_id}")
        table.emit(ev.SceneSet(scene=seen, text="" if first else f"Back to {the(seen.title)}."))
        if first:
            table.note(f"unseen:{scene_id}", None)
            table.story(seen.text)
            for who in table.state.standing("neutral"):
                table.story(who.description)
        return
    scene = Scene(
        id=scene_id,
        title=place.title,
        text=f"{sight} {place.text}".strip() if place.sketched else place.text,
        things=[
            Thing(id=id, name=prop.name, aliases=prop.aliases, loose=int(prop.portable))
            for id, prop in place.things.items()
        ],
        exits=[Thing(id=way.to, name=way.name, aliases=way.aliases) for way in place.exits],
    )
    table.emit(ev.SceneSet(scene=scene))
    table.story(scene.text)
    for person in place.people:
        arrive(table, person)


def arrive(table: Table, person_id: str) -> None:
    """Bring someone into the scene. The fallen stay where they fell."""
    here = table.state.scene.id
    if who := table.state.characters.get(person_id):
        if who.status == "gone":
            table.emit(ev.StatusSet(who=who.id, status="up"))
        if who.status == "up" and who.place not in (None, here):
            table.emit(ev.Moved(who=who.id, place=here))
        return
    person = table.adventure.people[person_id]
    who = table.game.npc(person.template, person_id, person.name)
    who.side, who.pronoun, who.description = person.side, person.pronoun, person.description
    who.aliases = list(dict.fromkeys([*person.aliases, *who.aliases]))
    who.place = None if person.side == "ally" else here
    table.emit(ev.Joined(character=who))


def set_side(table: Table, who: Character, side: Side, attitude: str = "") -> None:
    """Change where an NPC stands. Allies travel with the party."""
    if who.is_player or side == "party" or (who.side, who.attitude) == (side, attitude):
        return
    table.emit(ev.AttitudeSet(who=who.id, side=side, attitude=attitude))
    if who.place is None or side == "ally":
        table.emit(ev.Moved(who=who.id, place=None if side == "ally" else table.state.scene.id))


def shut(adventure: Adventure, state: State) -> dict[str, str]:
    """For each scene that cannot be reached from here yet, why not."""
    facts, ways = state.facts, adventure.place(state.scene.id).exits
    return {way.to: way.blocked for way in ways if not way.allows(facts)}


def make_opening(table: Table) -> None:
    """Let the party leave this scene though foes still stand in it."""
    table.flag(f"past:{table.state.scene.id}")


def win_an_opening(table: Table) -> None:
    """As `make_opening`, and the table is told what the roll has won."""
    if foes := in_the_way(table):
        table.tell(
            f"That leaves an opening, and the way past {listed([f.name for f in foes])} is clear."
        )
    make_opening(table)


def in_the_way(table: Table) -> list[Character]:
    past = f"past:{table.state.scene.id}" in table.state.flags
    return [] if past else table.state.standing("foe")


def require_a_way_out(table: Table) -> None:
    if foes := in_the_way(table):
        names = listed([foe.name for foe in foes])
        raise Refused(f"The way is held by {names}. Deal with them, or find a way to slip past.")


def is_visited(state: State, scene_id: str) -> bool:
    """An improvised place exists before anyone has been there."""
    return scene_id in state.places and not state.notes.get(f"unseen:{scene_id}")


def put_down(table: Table, item: Item) -> None:
    """Leave an item in the scene, where it can be taken again."""
    scene = table.state.scene
    kept = [thing for thing in scene.things if thing.id != item.id]
    written, loose = table.adventure.prop(item.id), _loose(scene, item.id) + item.count
    aliases = written.aliases if written else []
    things = [*kept, Thing(id=item.id, name=item.name, aliases=aliases, loose=loose)]
    table.emit(ev.SceneSet(scene=scene.model_copy(update={"things": things})))


def drop_all(table: Table, who: Character) -> None:
    """What the fallen carried is there for the taking."""
    for item in list(who.items):
        table.take(who, item, count=item.count)
        put_down(table, item)


def pick_up(table: Table, thing_id: str) -> None:
    scene = table.state.scene
    things = [thing for thing in scene.things if thing.id != thing_id]
    table.emit(ev.SceneSet(scene=scene.model_copy(update={"things": things})))


def _loose(scene: Scene, thing_id: str) -> int:
    return sum(thing.loose for thing in scene.things if thing.id == thing_id)
