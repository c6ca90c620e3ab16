"""Growing: CP, skills and spells, levels, morality and the three paths."""

from collections.abc import Mapping

from gm_agent.tools import events as ev
from gm_agent.tools import options
from gm_agent.tools.nexus import fight, figures, rules
from gm_agent.tools.nexus.catalogue import SELF_HEALING, SPELLS
from gm_agent.tools.nexus.skills import SKILLS
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, Choice, Option
from gm_agent.tools.table import CANCEL, Table
from gm_agent.tools.tool import Args, Slot, Tool

NAMES = {
    **{id: skill.name for id, skill in SKILLS.items()},
    **{id: spell.name for id, spell in SPELLS.items()},
    SELF_HEALING.id: SELF_HEALING.name,
}
COSTS = {
    **{id: skill.cost for id, skill in SKILLS.items()},
    **{id: spell.cp for id, spell in SPELLS.items()},
    SELF_HEALING.id: SELF_HEALING.cp,
}
ABOUT = {
    **{id: skill.about for id, skill in SKILLS.items()},
    **{id: f"a spell, {spell.damage} for {spell.mp} MP" for id, spell in SPELLS.items()},
    SELF_HEALING.id: f"a spell, {SELF_HEALING.heals} HP for {SELF_HEALING.mp} MP",
}
PATH_LABELS = {
    "angel": "Angel: wings, healing hands and holy fire",
    "demon": "Demon: claws, the whip and the killing touch",
    "transcendent": "Transcendent: magic, and the raw stuff of the Nexus",
}
_WAIT = Option(id="wait", label="Not yet: choose at the next level, or when another path opens")
_BECOMES = {"angel": "an angel", "demon": "a demon", "transcendent": "a transcendent"}


def spent(known: list[str]) -> int:
    """CP in skills and spells. The free skill counts, and respawns do not."""
    return sum(COSTS.get(id, 0) for id in known)


def cannot_buy(id: str, known: list[str], cp: int, tier: int, path: str | None) -> str | None:
    name, skill = NAMES[id], SKILLS.get(id)
    needs = skill.needs if skill else "read-magic"
    if id in known:
        return f"{name} is known already."
    if skill and skill.path and skill.path != path:
        return f"Only {_BECOMES[skill.path]} can learn {name}."
    if skill and skill.tier > tier:
        return f"{name} is a skill of tier {skill.tier}."
    if needs and needs not in known:
        return f"{NAMES[needs]} must be learned before {name}."
    if cp < 0:
        return f"Nothing can be bought until the debt of {-cp} CP is paid."
    if COSTS[id] > cp:
        return f"{name} costs {COSTS[id]} CP, and there is only {cp} to spend."
    return None


def for_sale(known: list[str], cp: int, tier: int, path: str | None) -> list[Option]:
    return [
        Option(
            id=id,
            label=f"{name} ({COSTS[id]} CP): {ABOUT[id]}",
            words=[name],
            refusal=cannot_buy(id, known, cp, tier, path),
        )
        for id, name in NAMES.items()
    ]


def _shop(table: Table, actor: Character) -> list[Option]:
    tier = rules.tier(figures.level(actor))
    return for_sale(actor.skills, actor.tracks["cp"].value, tier, figures.path(actor))


def _learn(table: Table, actor: Character, args: Args) -> None:
    if not (id := args.get("skill")):
        if not (legal := [option for option in _shop(table, actor) if not option.refusal]):
            cp = actor.tracks["cp"].value
            raise Refused(f"{actor.name} has {cp} CP, which buys nothing. Levels bring more.")
        table.ask(actor, "learn", args, "skill", "Learn what?", [*legal, CANCEL])
        return
    text = f"{actor.name} learns {NAMES[id]} for {COSTS[id]} CP."
    table.adjust(actor, "cp", -COSTS[id])
    table.emit(ev.SkillLearned(who=actor.id, skill=id))
    table.emit(
        ev.Resolved(actor=actor.id, move="learn", result="success", text=text, rule="skill-cost")
    )
    gain_levels(table, actor, 0)


def gain_levels(table: Table, who: Character, levels: int) -> None:
    """A level that opens a new tier is held over until enough CP have been spent."""
    owed = table.count("levels", who) + levels
    while owed and (level := figures.level(who) + 1) <= rules.MAX_LEVEL:
        needed = rules.TIER_CP_SPENT[rules.tier(level)]
        if level in rules.TIER_LEVEL.values() and spent(who.skills) < needed:
            if levels:
                text = f"{who.name} will reach level {level} on having spent {needed} CP."
                table.tell(text, "tiers")
            break
        owed -= 1
        cp = rules.level_cp(level)
        text = f"{who.name} reaches level {level}, and gains {cp} CP."
        table.emit(ev.StatSet(who=who.id, stat="level", value=level, text=text, rule="level-cp"))
        table.adjust(who, "cp", cp)
    table.note("levels", owed or None, who)
    fit_pools(table, who)


def fit_pools(table: Table, who: Character) -> None:
    """Bring max HP, AP and MP into line with level and skills. A rise fills the new room."""
    for track, most in figures.maxima(who).items():
        pool = who.tracks[track]
        if pool.max != most:
            rise = max(0, most - (pool.max or 0)) if who.status == "up" else 0
            value = min(most, pool.value + rise)
            table.emit(ev.TrackSet(who=who.id, track=track, value=value, max=most))


def shift_morality(table: Table, who: Character, by: int) -> None:
    before = who.stats["morality"]
    step = max(-rules.MAX_DEED, min(rules.MAX_DEED, by))
    value = max(-rules.MAX_MORALITY, min(rules.MAX_MORALITY, before + step))
    if value != before:
        text = f"{who.name}'s morality {'rises' if by > 0 else 'falls'} to {value}."
        table.emit(ev.StatSet(who=who.id, stat="morality", value=value, text=text, rule="deeds"))


def offer_path(table: Table, who: Character) -> None:
    """Someone who has outgrown mortality chooses a path, or puts it off until things change."""
    if rules.tier(figures.level(who)) == 1 or figures.path(who):
        return
    paths = rules.paths_open(who.stats["morality"])
    offer = f"{figures.level(who)} {' '.join(paths)}"
    if who.notes.get("offered") == offer:
        return
    table.note("offered", offer, who)
    choice = Choice(
        kind="path",
        who=who.id,
        prompt=f"{who.name} has outgrown mortality. Which path?",
        options=[
            *(Option(id=path, label=PATH_LABELS[path], words=[path]) for path in paths),
            _WAIT,
        ],
    )
    table.offer(choice, "paths")


def take_path(table: Table, choice: Choice, picks: list[str]) -> None:
    who, path = table[choice.who], picks[0]
    if path == _WAIT.id:
        table.tell(f"{who.name} holds on to mortality a while longer.", "paths")
        return
    table.note("path", path, who)
    table.flag(f"path:{path}")
    table.tell(f"{who.name} becomes {_BECOMES[path]}.", "paths")


def _deed(table: Table, actor: Character, args: Args) -> None:
    shift_morality(table, actor, int(args["weight"]))


def _milestone(table: Table, actor: Character, args: Args) -> None:
    table.note("victory", None)
    for who in table.state.party:
        gain_levels(table, who, 1)


def _unearned(table: Table, actor: Character) -> str | None:
    if any("level" in beat.rewards for p in table.adventure.scenes.values() for beat in p.beats):
        return "This adventure has its own milestones."
    return None if table.state.notes.get("victory") else "A milestone follows a fight that was won."


_WEIGHTS: Mapping[str, str] = {
    str(by): f"{by:+}" for by in range(-rules.MAX_DEED, rules.MAX_DEED + 1) if by
}

TOOLS = (
    Tool(
        "learn",
        "Learn",
        "spend CP on a skill or a spell",
        _learn,
        (Slot("skill", "Learn what?", _shop, required=False),),
        rule="skill-cost",
        rolls=False,
        barred=fight.at_peace,
    ),
    Tool(
        "deed",
        "Weigh a deed",
        "shift morality for a weighty good (+) or evil (-) deed that has just been done",
        _deed,
        (Slot("weight", "How weighty?", options.fixed(_WEIGHTS)),),
        rule="deeds",
        move="none",
        improvises=True,
    ),
    Tool(
        "milestone",
        "Mark a milestone",
        "give the party a level, when a chapter of the story closes",
        _milestone,
        rule="levels",
        barred=_unearned,
        move="none",
        improvises=True,
    ),
)
