"""Option lists that many tools share."""

from collections.abc import Iterable, Mapping

from gm_agent.tools.names import the
from gm_agent.tools.state import Character, Option, Thing
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Args, Options


def person(who: Character, refusal: str | None = None) -> Option:
    return Option(id=who.id, label=who.name, words=who.aliases, refusal=refusal)


def things(found: Iterable[Thing]) -> list[Option]:
    return [Option(id=thing.id, label=thing.name, words=thing.aliases) for thing in found]


def loose(table: Table) -> list[Option]:
    """What is lying here to be picked up."""
    return things(thing for thing in table.state.scene.things if thing.loose)


def fixed(labels: Mapping[str, str]) -> Options:
    """The same options whatever the state, from ids and labels."""
    options = [Option(id=id, label=label) for id, label in labels.items()]
    return lambda table, actor: options


def others(table: Table, actor: Character) -> list[Option]:
    """Anyone else. Those who are fallen or elsewhere can be named, and are refused."""
    here = {who.id for who in table.state.present}
    return [
        person(who, _out_of_reach(table, who, who.id in here))
        for who in table.state.characters.values()
        if who.id != actor.id
    ]


def fallen(table: Table) -> list[Option]:
    return [person(who) for who in table.state.present if who.status != "up"]


def npcs(table: Table, actor: Character) -> list[Option]:
    return [option for option in others(table, actor) if not table[option.id].is_player]


def friends(table: Table, actor: Character) -> list[Option]:
    """The others on the party's side."""
    return [o for o in others(table, actor) if table[o.id].side in ("party", "ally")]


def patients(table: Table, actor: Character) -> list[Option]:
    """The actor, and anyone here who is not dead."""
    myself = Option(id=actor.id, label=actor.name, words=table.game.spec.stock.words("myself"))
    rest = [who for who in table.state.present if who.id != actor.id]
    return [
        myself,
        *(person(w, f"{w.name} is dead." if w.status == "dead" else None) for w in rest),
    ]


def carried(table: Table, actor: Character) -> list[Option]:
    return [Option(id=item.id, label=item.name) for item in actor.items]


def myself(table: Table, actor: Character, args: Args) -> str:
    return actor.id


def likely_target(table: Table, actor: Character, args: Args) -> str | None:
    """Who "him" is: whoever the actor last dealt with, else the first foe, else the one NPC."""
    foes = table.state.standing("foe")
    about = foes or table.state.standing("neutral")
    if last := next((who for who in about if who.id == actor.notes.get("facing")), None):
        return last.id
    return about[0].id if foes or len(about) == 1 else None


def likely_foe(table: Table, actor: Character, args: Args) -> str | None:
    """As `likely_target`, but never a bystander whom the actor has had nothing to do with."""
    likely = likely_target(table, actor, args)
    meant = likely and (table[likely].side == "foe" or likely == actor.notes.get("facing"))
    return likely if meant else None


def likely_listener(table: Table, actor: Character, args: Args) -> str | None:
    """Words said to nobody in particular go to whoever was last addressed, else whoever is near."""
    about = table.state.standing("foe", "neutral") or table.state.standing("ally")
    last = next((who for who in about if who.id == actor.notes.get("facing")), None)
    return last.id if last else about[0].id if about else None


def _out_of_reach(table: Table, who: Character, here: bool) -> str | None:
    if who.status == "dead":
        return f"{who.name} is dead."
    if not here:
        left = table.state.places.get(who.place or "") if who.status == "up" else None
        return f"{who.name} is not here{f', but back at {the(left.title)}' if left else ''}."
    return f"{who.name} is already down." if who.status == "down" else None
