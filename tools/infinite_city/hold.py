"""Hold, and the five things that it buys."""

from collections import Counter

from gm_agent.tools.infinite_city.fight import Fight, land
from gm_agent.tools.infinite_city.rules import FEARED_FORWARD, HOLD
from gm_agent.tools.pbta import harm, roll
from gm_agent.tools.state import Choice, Forward, Option
from gm_agent.tools.table import Table


def offer(table: Table, fight: Fight) -> None:
    actor, hold = table[fight.actor], HOLD[fight.band]
    coming = harm.harm_taken(fight.incoming, harm.armor(actor))
    team = [table[id] for id in fight.allies if not table[id].is_player]
    # With a team of one or none, the third item covers everybody, and no ally needs naming.
    named = [table[id] for id in fight.allies] if len(team) != len(fight.allies) else []
    items = [
        ("self", "Take 1 less damage", ["less damage", "myself", "less harm", "dodge"]),
        ("bystanders", "Bystanders and surroundings come to no harm", ["collateral", "crowd"]),
        ("team", "Your team takes 1 less damage", ["team", "allies", "ally", "crew"]),
        ("payback", "Nobody seeks payback", ["revenge", "grudge", "payback"]),
        ("feared", "You are feared: +1 forward to Bully", ["fear", "reputation", "word spreads"]),
        *((f"ally:{who.id}", f"{who.name} takes 1 less damage", [who.name]) for who in named),
    ]
    table.offer(
        Choice(
            kind="hold",
            who=actor.id,
            prompt=f"Spend {hold} hold before the damage lands ({coming} harm is coming).",
            options=[
                Option(id=id, label=text, words=words, limit=hold) for id, text, words in items
            ],
            min=0,
            max=hold,
            data=fight.model_dump(mode="json"),
        ),
        "hold",
    )


def spend_hold(table: Table, choice: Choice, picks: list[str]) -> None:
    fight, bought = Fight.model_validate(choice.data), Counter(picks)
    actor, target = table[fight.actor], table[fight.target]
    shielded = {actor.id: bought["self"]} | {
        id: bought[f"ally:{id}"] + (0 if table[id].is_player else bought["team"])
        for id in fight.allies
    }
    land(table, fight, shielded)
    for _ in range(bought["feared"]):
        feared = Forward(amount=FEARED_FORWARD, source="feared", stat="bully")
        roll.give_forward(table, actor, feared)
    if bought["bystanders"]:
        table.tell("Nobody else is hurt.", "hold-options")
    if bought["payback"]:
        table.tell("Nobody will come looking for payback.", "hold-options")
    # What was left unbought comes back later.
    place = table.state.scene.title
    if not bought["bystanders"]:
        table.open_thread(
            f"The fight at {place} left damage behind.",
            f"News of the damage at {place} has run ahead of {actor.name}. "
            "Shutters close, and strangers turn their backs.",
        )
    if not bought["payback"] and target.status in ("up", "gone"):
        returns = f"{target.name} is back, and wants payback for {place}."
        table.open_thread(f"{target.name} wants payback.", returns, target)
    elif not bought["payback"]:
        table.open_thread(
            f"Friends of {target.name} want payback.",
            f"{actor.name}'s name has been chalked on a wall here, and struck through. "
            f"{target.name} had friends.",
        )
