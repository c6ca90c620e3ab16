"""What Force Your Way is for, beside damage: an advantage, and what the player was after."""

from gm_agent.tools import events as ev
from gm_agent.tools import options
from gm_agent.tools.dungeon_melee import bestiary, conditions, control, rules
from gm_agent.tools.names import the
from gm_agent.tools.state import Character, Forward
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Slot
from gm_agent.tools.world import actions, scenes

DISARM, PIN, PAST = "disarm", "pin", "past"
_GRAB = "grab:"
_DESCRIBED = 60


SLOTS = (
    Slot("aim", "To do what?", options.fixed({DISARM: "disarm", PIN: "pin"}), required=False),
    Slot("prize", "To grab what?", lambda table, actor: options.loose(table), required=False),
    Slot("how", "How, in the player's own words?", required=False),
)


def after(table: Table, foe: Character, aim: str | None, prize: str | None) -> tuple[str, str]:
    """What the player can get of what they were after, and how the option reads."""
    if thing := next((thing for thing in table.state.scene.things if thing.id == prize), None):
        return _GRAB + thing.id, f"Get what you were after: {the(thing.name)}"
    if aim == DISARM and not bestiary.is_armed(foe):
        return PAST, f"Get what you can: a way past, as {foe.name} holds no weapon"
    if aim == PIN and foe.kind in bestiary.HUGE:
        return PAST, f"Get what you can: a way past, as {foe.name} is too big to hold"
    if aim:
        return aim, f"Get what you were after: {aim} {foe.name}"
    return PAST, f"Get what you were after: a way past {foe.name}"


def grab(table: Table, actor: Character, aim: str) -> None:
    if aim.startswith(_GRAB):
        actions.take(table, actor, {"thing": aim.removeprefix(_GRAB)})


def achieve(table: Table, actor: Character, foe: Character, aim: str) -> None:
    """It follows the enemy's answering blow, which only the fourth option avoids."""
    if aim == PAST:
        if foe.tracks["hp"].value:
            table.tell(f"{actor.name} gets the better of {foe.name}, and the way past is open.")
        table.flag(f"seized:{foe.id}")
        scenes.make_opening(table)
    elif foe.tracks["hp"].value and aim == DISARM:
        text = f"{actor.name} sends {foe.name}'s weapon flying."
        conditions.add(table, foe, conditions.DISARMED, text, "disarm")
    elif foe.tracks["hp"].value and aim == PIN and actor.status == "up":
        conditions.add(table, foe, conditions.PINNED, f"{actor.name} pins {foe.name}.", "pin")
        table.note("pinned_by", actor.id, foe)
        control.gain(table, actor, foe, quietly=True)


def release(table: Table, foe: Character, text: str = "") -> None:
    conditions.clear(table, foe, conditions.PINNED, text)
    table.note("pinned_by", None, foe)


def let_go(table: Table, actor: Character, but: Character) -> None:
    """Nobody holds one enemy down while attacking another."""
    for foe in table.state.present:
        if foe is not but and foe.notes.get("pinned_by") == actor.id:
            release(table, foe, f"{actor.name} lets go of {foe.name}.")


def make_advantage(table: Table, actor: Character, foe: Character, described: str) -> None:
    """An advantage over an enemy who is falling passes to the next."""
    left = [who for who in (foe, *table.state.standing("foe")) if who.tracks["hp"].value]
    if not left:
        return
    if left[0] is foe:
        control.gain(table, actor, foe)
    if len(described) > _DESCRIBED:
        described = described[:_DESCRIBED].rsplit(" ", 1)[0] + "…"
    source = f"advantage over {left[0].name}" + (f": “{described}”" if described else "")
    forward = Forward(amount=rules.ADVANTAGE_FORWARD, source=source, against=left[0].id)
    text = f"{actor.name} takes {forward.amount:+} forward against {left[0].name}."
    table.emit(ev.ForwardsSet(who=actor.id, forwards=[*actor.forwards, forward], text=text))


def lapse(table: Table) -> None:
    """A hold ends when its holder falls or walks away, and an advantage with its enemy."""
    state = table.state
    foes = {foe.id for foe in state.standing("foe")}
    able = {who.id for who in state.standing("party")}
    for who in state.characters.values():
        if (holder := who.notes.get("pinned_by")) and not (who.id in foes and holder in able):
            release(table, who)
        kept = [forward for forward in who.forwards if forward.against in (None, *foes)]
        if kept != who.forwards:
            table.emit(ev.ForwardsSet(who=who.id, forwards=kept))
