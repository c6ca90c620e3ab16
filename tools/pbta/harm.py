"""The harm track: taking harm, dying, and getting better."""

from gm_agent.tools import events as ev
from gm_agent.tools import options
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, Choice, Option
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Args, Slot, Tool
from gm_agent.tools.world import gm, scenes

BOXES = 6
STABLE = 3
"""Below this, harm heals by itself. Above it, harm worsens until treated."""
RETURN_AT = 3
MAX_ARMOR = 2
TREATED = "treated"
_DAY = 24 * 60


def harm_taken(damage: int, armor: int, hold: int = 0) -> int:
    return max(0, damage - armor - hold)


def harm_next_day(harm: int, treated: bool) -> int:
    if treated or harm < STABLE:
        return max(0, harm - 1)
    return harm if harm == STABLE else min(BOXES, harm + 1)


def armor(who: Character) -> int:
    return who.tracks["armor"].value


def suffer(
    table: Table,
    who: Character,
    amount: int,
    *,
    by: Character | None = None,
    lethal: bool = True,
    text: str | None = None,
) -> None:
    """Mark harm that armor and hold have already reduced."""
    if who.status != "up":
        return
    track = who.tracks["harm"]
    boxes = track.max or BOXES
    if who.is_player and not lethal:  # Stun weapons never kill, so they stop short of the last box.
        amount = min(amount, boxes - 1 - track.value)
    if amount <= 0:
        table.tell(f"{who.name} takes no harm.", "damage-taken")
        return
    table.emit(
        ev.Damaged(
            who=who.id,
            by=by.id if by else None,
            track="harm",
            amount=amount,
            value=min(boxes, track.value + amount),
            text=text or f"{who.name} takes {amount} harm.",
            rule="harm" if who.is_player else "npc-harm",
        )
    )
    if TREATED in who.conditions:
        table.emit(ev.ConditionSet(who=who.id, condition=TREATED, held=False))
    if track.value >= boxes:
        fall(table, who, lethal=lethal)


def fall(table: Table, who: Character, *, lethal: bool = True) -> None:
    if not who.is_player:
        if lethal:
            table.emit(ev.StatusSet(who=who.id, status="dead", text=f"{who.name} is killed."))
        else:
            table.emit(ev.StatusSet(who=who.id, status="down", text=f"{who.name} is knocked out."))
        scenes.drop_all(table, who)
    elif who.notes.get("returned"):
        _die(table, who)
    else:
        table.emit(ev.StatusSet(who=who.id, status="down", text=f"{who.name} is dying."))
        scars = [Option(id=s, label=f"Come back with -1 {s.title()}", words=[s]) for s in who.stats]
        prompt = f"{who.name} is dying. Come back changed, this once, or die?"
        ways = [*scars, Option(id="die", label="Die")]
        table.offer(Choice(kind="dying", who=who.id, prompt=prompt, options=ways), "dying")


def face_death(table: Table, choice: Choice, picks: list[str]) -> None:
    who, (stat,) = table[choice.who], picks
    if stat == "die":
        _die(table, who)
        return
    table.note("returned", True, who)
    table.emit(ev.TrackSet(who=who.id, track="harm", value=RETURN_AT))
    table.emit(ev.StatSet(who=who.id, stat=stat, value=who.stats[stat] - 1))
    text = f"{who.name} claws back to life at {RETURN_AT} harm, with -1 {stat.title()} for good."
    table.emit(ev.StatusSet(who=who.id, status="up", text=text, rule="dying"))


def pull_through(table: Table, who: Character) -> None:
    """Someone who was dying when the story ended has used their one return."""
    if who.status == "down":
        table.note("returned", True, who)
        table.emit(ev.TrackSet(who=who.id, track="harm", value=RETURN_AT))
        table.emit(ev.StatusSet(who=who.id, status="up"))


def _die(table: Table, who: Character) -> None:
    table.emit(ev.StatusSet(who=who.id, status="dead", text=f"{who.name} dies.", rule="dying"))
    if table.state.standing("party"):
        scenes.drop_all(table, who)


def recover(table: Table, who: Character, amount: int) -> None:
    harm = who.tracks["harm"].value
    if who.status == "up" and (healed := min(amount, harm)):
        text = f"{who.name} heals {healed} harm."
        table.emit(
            ev.Healed(
                who=who.id,
                track="harm",
                amount=healed,
                value=harm - healed,
                text=text,
                rule="healing",
            )
        )


def rest(table: Table, actor: Character, args: Args) -> None:
    table.emit(ev.TimePassed(minutes=_DAY))
    text = "A night passes."
    table.emit(
        ev.Resolved(actor=actor.id, move="rest", result="success", text=text, rule="healing")
    )
    for who in table.state.standing("party", "ally"):
        harm = who.tracks["harm"].value
        after = harm_next_day(harm, TREATED in who.conditions)
        if after > harm:
            suffer(table, who, 1, text=f"{who.name}'s untreated wounds worsen by 1 harm.")
        else:
            recover(table, who, harm - after)
        if not after and TREATED in who.conditions:
            table.emit(ev.ConditionSet(who=who.id, condition=TREATED, held=False))
    gm.advance_clock(table, actor)


def treat(table: Table, actor: Character, args: Args) -> None:
    who = table[args["target"]]
    if not who.tracks["harm"].value:
        raise Refused(f"{who.name} has no harm to treat.")
    if TREATED in who.conditions:
        raise Refused(f"{who.name} has been treated already. Only rest will help now.")
    table.emit(ev.ConditionSet(who=who.id, condition=TREATED))
    text = f"{who.name}'s wounds are treated. They are stable, and will mend with rest."
    table.emit(
        ev.Resolved(
            actor=actor.id, move="treat", target=who.id, result="success", text=text, rule="healing"
        )
    )


def _under_threat(table: Table, actor: Character) -> str | None:
    foes = table.state.standing("foe")
    return f"There is no time for that while {foes[0].name} is a threat." if foes else None


REST = Tool(
    "rest", "Rest", "sleep for a night", rest, rule="healing", barred=_under_threat, rolls=False
)
TREAT = Tool(
    "treat",
    "Treat",
    "give first aid to stabilise wounds",
    treat,
    (Slot("target", "Whose wounds?", options.patients, default=options.myself),),
    rule="healing",
    barred=_under_threat,
    rolls=False,
)
