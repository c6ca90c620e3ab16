"""Last Breath, and what becomes of a party that has fallen."""

from gm_agent.tools import events as ev
from gm_agent.tools.dungeon_melee import conditions
from gm_agent.tools.pbta import roll
from gm_agent.tools.state import Character, Choice, Option
from gm_agent.tools.table import Table
from gm_agent.tools.world import scenes

_BARGAINS = (
    "carry a black coin, and lay it on whomever Death names",
    "give up the memory of home, and never ask for it back",
    "find one who has cheated Death, and close the account",
)


def last_breath(table: Table, who: Character) -> None:
    table.note("wounds_owed", None, who)
    for condition in (conditions.OUT, conditions.REELING, conditions.BLEEDING):
        conditions.clear(table, who, condition)
    text = f"{who.name} falls, and stands before Death's gate."
    table.emit(ev.StatusSet(who=who.id, status="down", text=text, rule="last-breath"))
    # Nothing is added to this roll, not even a forward.
    rolled = table.roll(
        who, "Last Breath", "2d6", read=roll.band, odds=roll.odds(0), rule="last-breath"
    )
    if rolled.outcome == "strong":
        table.tell(f"Death lets {who.name} go: alive and stable, but unconscious.", "stable")
    elif rolled.outcome == "weak":
        _offer_bargain(table, who)
    else:
        roll.mark_xp(table, who, roll.MISS_XP)
        _die(table, who)


def _offer_bargain(table: Table, who: Character) -> None:
    terms = _BARGAINS[table.count("bargains") % len(_BARGAINS)]
    table.note("bargains", table.count("bargains") + 1)
    choice = Choice(
        kind="bargain",
        who=who.id,
        prompt=f"Death offers a bargain: {terms}. Do you take it?",
        options=[
            Option(id="accept", label="Take the bargain, and live"),
            Option(id="refuse", label="Refuse, and die"),
        ],
        data={"terms": terms},
    )
    table.offer(choice, "last-breath")


def answer_bargain(table: Table, choice: Choice, picks: list[str]) -> None:
    who, terms = table[choice.who], choice.data["terms"]
    if picks == ["refuse"]:
        _die(table, who)
        return
    table.tell(f"{who.name} takes Death's bargain, and lies unconscious but stable.", "stable")
    table.open_thread(
        f"{who.name} has promised Death to {terms}.",
        f"The air turns cold, and a quiet voice reminds {who.name} of the terms: {terms}.",
    )


def _die(table: Table, who: Character) -> None:
    text = f"{who.name} passes through the gate, and is dead."
    table.emit(ev.StatusSet(who=who.id, status="dead", text=text, rule="last-breath"))
    if any(other.status in ("up", "down") for other in table.state.party):
        scenes.drop_all(table, who)
