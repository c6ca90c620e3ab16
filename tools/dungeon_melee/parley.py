"""Parley: swaying an NPC with something that they want."""

from gm_agent.tools import options
from gm_agent.tools.dungeon_melee import bestiary, rolls
from gm_agent.tools.pbta.roll import Band
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, Choice, Option
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Args, Slot, Tool
from gm_agent.tools.world import actions, gm, scenes

NAME = "parley"
_IN_WORDS = {"threat": "a threat", "plea": "a good argument"}
_NUMBERS = "two three four five six seven eight nine ten".split()
PLEDGES = {"coin": 5, "ration": 1, "potion": 1}
"""What will do as proof of a promise, and how much of it."""


def parley(table: Table, actor: Character, args: Args) -> None:
    who = table[args["target"]]
    if who.kind in bestiary.MINDLESS:
        raise Refused(f"{who.name} wants nothing, and cannot be bargained with.")
    if not _has_leverage(table, who):
        raise Refused(f"Parley needs leverage, and {actor.name} has nothing that {who.name} wants.")
    if not rolls.can_act(table, actor, NAME):
        return
    band = rolls.roll(table, actor, "Parley", "cha", rule="parley", against=who)
    if band == "miss":
        rolls.resolved(table, actor, NAME, band, f"{who.name} refuses {actor.name}.", who.id)
        gm.make_move(table, actor)
        return
    if "leverage" in args:
        _on_the_spot(table, actor, who, band, args)
        return
    if band == "strong":
        terms = [Option(id="promise", label="Give your word")]
        prompt = f"{who.name} will do it, if you promise a favor in return."
        if (person := table.adventure.people.get(who.id)) and person.want:
            prompt += f" What {who.name} wants: {person.want}."
    else:
        terms = [
            Option(id=id, label=f"Hand over {count} × {held.name}", words=[id, f"{id}s"])
            for id, count in PLEDGES.items()
            if (held := actor.item(id)) and held.count >= count and who.kind not in bestiary.HUGE
        ]
        terms.append(Option(id="blood", label="Swear it in blood (1 HP)"))
        prompt = f"{who.name} will do it, but wants proof of your good faith right now."
    table.tell(f"{who.name} hears {actor.name} out, and names a price.", "parley")
    refuse = Option(id="refuse", label="No deal")
    choice = Choice(
        kind=NAME, who=actor.id, prompt=prompt, options=[*terms, refuse], data={"npc": who.id}
    )
    table.offer(choice, "parley")


def _on_the_spot(table: Table, actor: Character, who: Character, band: Band, args: Args) -> None:
    """Words need no promise, and a thing that is handed over is its own proof."""
    leverage = args["leverage"]
    deal = "agrees to the deal" if band == "strong" else "agrees, and takes payment on the spot"
    text = f"{who.name} {'gives way' if leverage in _IN_WORDS else deal}."
    if (held := actor.item(leverage)) and (
        count := min(int(args.get("amount", 1)), held.count)
    ) > 1:
        table.take(actor, held, f"{actor.name} hands over {count} × {held.name}.", count)
        table.give(who, held.model_copy(update={"count": count}))
    elif held:
        actions.give(table, actor, {"item": leverage, "target": who.id})
    rolls.resolved(table, actor, NAME, band, text, who.id)
    if who.side == "foe":
        stand_down(table, who, "under truce")
    if band == "weak" and leverage in _IN_WORDS:
        gm.snag(table, actor)


def _amounts(table: Table, actor: Character) -> list[Option]:
    return [Option(id=str(n), label=str(n), words=[word]) for n, word in enumerate(_NUMBERS, 2)]


def _leverages(table: Table, actor: Character) -> list[Option]:
    spare = [Option(id=item.id, label=item.name) for item in actor.items if not item.equipped]
    return [*(Option(id=id, label=label) for id, label in _IN_WORDS.items()), *spare]


def answer(table: Table, choice: Choice, picks: list[str]) -> None:
    actor, who, pick = table[choice.who], table[str(choice.data["npc"])], picks[0]
    if pick == "refuse":
        text = f"{actor.name} will not meet {who.name}'s price, and there is no deal."
        rolls.resolved(table, actor, NAME, "miss", text, who.id)
        return
    if pick == "promise":
        table.open_thread(
            f"{actor.name} owes {who.name} a favor.",
            f"It is hard to forget the favor that {actor.name} still owes {who.name}.",
        )
    elif pick == "blood":
        cut = min(1, actor.tracks["hp"].value - 1)
        table.adjust(actor, "hp", -cut, f"{actor.name} cuts a palm, and swears.")
    elif held := actor.item(pick):
        text = f"{actor.name} hands over {PLEDGES[pick]} × {held.name}."
        table.take(actor, held, text, PLEDGES[pick])
    band: Band = "strong" if pick == "promise" else "weak"
    proof = {"promise": "gives a promise", "blood": "swears it in blood"}.get(pick, "pays up")
    rolls.resolved(table, actor, NAME, band, f"{actor.name} {proof}, and it is a deal.", who.id)
    if who.side == "foe":
        stand_down(table, who, "under truce")


def stand_down(table: Table, who: Character, attitude: str) -> None:
    scenes.set_side(table, who, "neutral", attitude)
    table.note("fighting", None, who)


def _has_leverage(table: Table, who: Character) -> bool:
    """Where an adventure writes the deals that someone would make, one of them must be open."""
    beats = [*table.adventure.place(table.state.scene.id).beats, *table.adventure.beats]
    deals = [beat for beat in beats if NAME in beat.moves and who.id in beat.at]
    return not deals or any(set(deal.needs) <= set(table.state.facts) for deal in deals)


TOOL = Tool(
    NAME,
    "Parley",
    "persuade, bribe or threaten an NPC, with something that they want or fear",
    parley,
    (
        Slot("target", "With whom?", options.npcs, default=options.likely_target),
        Slot("leverage", "A threat, a plea, or what is offered?", _leverages, required=False),
        Slot("amount", "How many?", _amounts, required=False),
    ),
    rule="parley",
    stat="cha",
)
