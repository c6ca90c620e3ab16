"""The combat move: declare an objective, roll once, spend hold, and then the damage lands."""

from gm_agent.tools import events as ev
from gm_agent.tools import options
from gm_agent.tools.infinite_city import hold, rules
from gm_agent.tools.infinite_city.arms import arms, best_arms, best_weapon, weapon_in_hand
from gm_agent.tools.infinite_city.fight import Fight
from gm_agent.tools.infinite_city.objectives import OBJECTIVES, SEIZE, obstacle, prizes, would_drop
from gm_agent.tools.pbta import help as helping
from gm_agent.tools.pbta import roll
from gm_agent.tools.state import Character, Option
from gm_agent.tools.table import CANCEL, Table
from gm_agent.tools.tool import Args, Slot, Tool
from gm_agent.tools.world import gm


def combat(table: Table, actor: Character, args: Args) -> None:
    target = table[args["target"]]
    if "prize" in args and "warned" not in args:
        args = args | {"objective": SEIZE}
    if _must_ask_objective(table, actor, args) or _must_ask_stat(table, actor, args):
        return
    if helping.must_ask_helper(table, actor, "combat", args):
        return
    # A plain attack is for as much as the side's arms can do.
    plain = "take_out" if would_drop(target, _arms(table, actor, args)) else "wear_down"
    objective = args.get("objective", plain)
    stat, helper, allies = args["stat"], helping.helper_of(table, args), _allies(table, args)
    foes = list({who.id: who for who in (target, *table.state.standing("foe"))}.values())
    striker = max(foes, key=lambda foe: rules.WEAPONS[best_weapon(foe)].damage)
    theirs = rules.WEAPONS[best_weapon(striker)]
    modifiers = [ev.Modifier(source=stat.title(), amount=actor.stats[stat])]
    modifiers += helping.help_bonus(helper)
    band = roll.roll_move(
        table, actor, "Combat", modifiers, stat=stat, against=target, rule="combat"
    )
    fight = Fight(
        actor=actor.id,
        target=target.id,
        striker=striker.id,
        allies=[ally.id for ally in allies],
        objective=objective,
        prize=best_weapon(target) if objective == "disarm" else args.get("prize"),
        weapon=args["weapon"],
        band=band,
        incoming=rules.incoming_damage(
            theirs.damage, rules.outnumbered(len(foes), 1 + len(allies))
        ),
        lethal=any(not rules.WEAPONS[best_weapon(foe)].stuns for foe in foes),
    )
    if rules.HOLD[band]:
        hold.offer(table, fight)
    else:
        table.tell(
            "It goes badly. With no hold to spend, both sides' blows land in full.", "combat"
        )
        hold.spend(table, fight, [])
        gm.make_move(table, actor, harmed=True)


def _allies(table: Table, args: Args) -> list[Character]:
    team = [who for who in table.state.standing("ally") if who.id != args["target"]]
    helper = helping.helper_of(table, args)
    return [*team, helper] if helper and helper.is_player else team


def _arms(table: Table, actor: Character, args: Args) -> rules.Weapon:
    return rules.WEAPONS[best_arms(actor, args["weapon"], _allies(table, args))[1]]


def _must_ask_objective(table: Table, actor: Character, args: Args) -> bool:
    """The GM says before the roll when an objective cannot be achieved, and offers one that can."""
    target, weapon = table[args["target"]], _arms(table, actor, args)
    objective = args.get("objective", "")
    if objective == "impossible" and "warned" not in args:
        prompt = "That objective cannot be achieved, though a hit still gives hold. Fight for what?"
        anyway, rule = Option(id="impossible", label="Try it anyway"), "impossible-objective"
    elif found := obstacle(table, objective, target, weapon, args.get("prize")):
        reason, rule = found
        prompt = f"{reason} Fight for what instead?"
        anyway = OBJECTIVES["take_out" if would_drop(target, weapon) else "wear_down"]
    else:
        return False
    others = [id for id in ("drive_off", "get_past") if not obstacle(table, id, target, weapon)]
    offered = [anyway, *(OBJECTIVES[id] for id in others), CANCEL]
    table.ask(actor, "combat", args | {"warned": "yes"}, "objective", prompt, offered, rule=rule)
    return True


def _must_ask_stat(table: Table, actor: Character, args: Args) -> bool:
    stats = args["stat"].split(",")
    if len(stats) == 1:
        return False
    offered = [
        Option(id=s, label=f"{s.title()} ({actor.stats[s]:+}): {rules.CIRCUMSTANCES[s]}", words=[s])
        for s in stats
    ]
    prompt = "More than one circumstance holds. Roll with which?"
    table.ask(actor, "combat", args, "stat", prompt, offered, rule="combat-stat-choice")
    return True


COMBAT = Tool(
    "combat",
    "Combat",
    "attack or fight someone; one roll settles one objective",
    combat,
    (
        Slot("target", "Against whom?", options.npcs, default=options.likely_foe, assumed=False),
        Slot("weapon", "With what?", arms, default=weapon_in_hand),
        Slot(
            "stat",
            "Which circumstances hold?",
            options.fixed(rules.CIRCUMSTANCES),
            many=True,
            in_scene=True,
            default=lambda table, actor, args: rules.FALLBACK_STAT,
        ),
        Slot("objective", "To achieve what?", lambda *_: list(OBJECTIVES.values()), required=False),
        Slot("prize", "To seize what?", prizes, required=False),
        helping.HELPER,
    ),
    rule="combat",
    harms=True,
)
