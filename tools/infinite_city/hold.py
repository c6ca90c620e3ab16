"""Hold, and the five things that it buys."""

from collections import Counter

from gm_agent.tools.infinite_city.fight import Fight, land
from gm_agent.tools.infinite_city.rules import DAMAGE_FORWARD, FEARED_FORWARD, HOLD
from gm_agent.tools.names import listed, the
from gm_agent.tools.pbta import harm
from gm_agent.tools.state import Character, Choice, Forward, Option
from gm_agent.tools.table import Table
from gm_agent.tools.world import gm


def offer(table: Table, fight: Fight) -> None:
    actor, hold = table[fight.actor], HOLD[fight.band]
    coming = harm.harm_taken(fight.incoming, harm.armor(actor))
    shares = {
        table[id].name: harm.harm_taken(fight.incoming, harm.armor(table[id]))
        for id in fight.allies
    }
    theirs = "".join(f", and {share} to {name}" for name, share in shares.items() if share)
    team = _team(table, fight)
    named = [table[id] for id in fight.allies if id not in team]
    covered = listed([table[id].name for id in team]) or "nobody is with you"
    labels = {
        "self": "Take 1 less damage",
        "bystanders": "Bystanders and surroundings come to no harm",
        "team": f"Your team takes 1 less damage ({covered})",
        "payback": "Nobody seeks payback",
        "feared": "You are feared: +1 forward to Bully",
    }
    options = [Option(id=id, label=label, limit=hold) for id, label in labels.items()]
    for who in named:
        label = f"{who.name} takes 1 less damage"
        options.append(Option(id=f"ally:{who.id}", label=label, words=[who.name], limit=hold))
    table.offer(
        Choice(
            kind="hold",
            who=actor.id,
            prompt=f"Spend {hold} hold before the damage lands ({coming} harm is coming{theirs}).",
            options=options,
            min=0,
            max=hold,
            data=fight.model_dump(mode="json"),
        ),
        "hold",
    )


def spend_hold(table: Table, choice: Choice, picks: list[str]) -> None:
    spend(table, Fight.model_validate(choice.data), picks)


def spend(table: Table, fight: Fight, picks: list[str]) -> None:
    """Land the damage, less what `picks` bought off. What is left unbought comes back later."""
    actor, target, bought = table[fight.actor], table[fight.target], Counter(picks)
    team, hireling = _team(table, fight), target.attitude == gm.SENT
    shielded = {id: bought[f"ally:{id}"] + bought["team"] * (id in team) for id in fight.allies}
    land(table, fight, shielded | {actor.id: bought["self"]})
    for _ in range(bought["feared"]):
        feared = Forward(amount=FEARED_FORWARD, source="feared", stat="bully")
        table.give_forward(actor, feared)
    if bought["bystanders"]:
        table.tell("No bystander is hurt.", "hold-options")
    else:
        _leave_damage(table, actor)
    if bought["payback"]:
        table.tell("Nobody will come looking for payback.", "hold-options")
    else:
        _leave_grudge(table, actor, target, friendless=hireling)


def _team(table: Table, fight: Fight) -> list[str]:
    """Those whom the actor leads. Another player's character is an ally, not a follower."""
    return [id for id in fight.allies if not table[id].is_player] or fight.allies


def _leave_damage(table: Table, actor: Character) -> None:
    place = the(table.state.scene.title)
    table.open_thread(
        f"The fight at {place} left damage behind.",
        f"News of the wreckage at {place} has run ahead of {actor.name}, and grown on the way.",
        owner=actor,
        forward=Forward(amount=DAMAGE_FORWARD, source="bad name", stat="network"),
    )


def _leave_grudge(table: Table, actor: Character, target: Character, *, friendless: bool) -> None:
    if target.status in ("up", "gone"):
        returns = f"{target.name} is back, and wants payback for {the(table.state.scene.title)}."
        table.open_thread(f"{target.name} wants payback.", returns, target)
    elif friendless:  # Otherwise each avenger would be avenged, without end.
        table.open_thread(
            f"The feud with {target.name} is not forgotten.",
            f"{actor.name}'s name has been chalked on a wall here, and struck through.",
        )
    else:
        table.open_thread(
            f"Friends of {target.name} want payback.",
            f"{target.name} had friends, and one of them has tracked {actor.name} here.",
            sends="Avenger",
        )
