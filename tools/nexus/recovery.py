"""Getting HP back: medicine, the healing spell, and rest."""

from gm_agent.tools import events as ev
from gm_agent.tools import options
from gm_agent.tools.nexus import costs, death, fight, figures, growth, rules, skills
from gm_agent.tools.nexus.catalogue import MEDICINE, REMEDIES, Remedy
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, Option
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Args, Slot, Tool
from gm_agent.tools.world import gm

KINDNESS = 1
USUAL_REST = 8
LONG_REST = 6
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()


def _lacks(who: Character, remedy: Remedy) -> str | None:
    if remedy.id in MEDICINE:
        return None if who.item(remedy.id) else f"{who.name} has no {remedy.name}."
    if remedy.id not in who.skills:
        return f"{who.name} has not learned {remedy.name}."
    held = who.tracks["mp"].value
    return f"That costs {remedy.mp} MP, and {who.name} has {held}." if held < remedy.mp else None


def potency(who: Character, remedy: Remedy) -> int:
    """Skill helps with a kit or a spell. A potion is the same in any hands."""
    return remedy.heals + (0 if remedy.id == "potion" else skills.bonus(who.skills, "healing"))


def best_remedy(who: Character, patient: Character) -> Remedy | None:
    """The strongest that is not mostly wasted, or else the weakest."""
    held = [
        remedy
        for remedy in REMEDIES.values()
        if not _lacks(who, remedy) and (remedy.id in MEDICINE or patient is who)
    ]
    held.sort(key=lambda remedy: (potency(who, remedy), not remedy.mp))
    missing = figures.max_hp(patient) - figures.hp(patient)
    fitting = [remedy for remedy in held if potency(who, remedy) * 2 <= missing * 3]
    return fitting[-1] if fitting else next(iter(held), None)


def _remedies(table: Table, actor: Character) -> list[Option]:
    return [
        Option(id=id, label=remedy.name, refusal=_lacks(actor, remedy))
        for id, remedy in REMEDIES.items()
    ]


def _likely_remedy(table: Table, actor: Character, args: Args) -> str | None:
    remedy = best_remedy(actor, table[args.get("target", actor.id)])
    return remedy.id if remedy else None


def _restore(table: Table, who: Character, amount: int, rule: str) -> None:
    value = min(figures.max_hp(who), figures.hp(who) + amount)
    gained = value - figures.hp(who)
    text = f"{who.name} regains {gained} HP, and has {value}."
    table.emit(ev.Healed(who=who.id, track="hp", value=value, amount=gained, text=text, rule=rule))


def heal(table: Table, actor: Character, args: Args) -> None:
    patient = table[args["target"]]
    if "remedy" not in args:
        raise Refused(f"{actor.name} has no kit, potion or spell for that. Rest heals too.")
    remedy = REMEDIES[args["remedy"]]
    if remedy.mp and patient is not actor:
        raise Refused("Self-healing works only on its caster. Use a kit or a potion.")
    if figures.hp(patient) >= figures.max_hp(patient):
        raise Refused(f"{patient.name} is not hurt.")
    costs.pay(table, actor, mp=remedy.mp)
    if held := actor.item(remedy.id):
        table.take(actor, held)
    deed = f"casts {remedy.name}" if remedy.mp else f"uses a {remedy.name}"
    text = f"{actor.name} {deed}" + ("." if patient is actor else f" on {patient.name}.")
    table.emit(
        ev.Resolved(actor=actor.id, move="heal", target=patient.id, result="success", text=text)
    )
    _restore(table, patient, potency(actor, remedy), remedy.id if remedy.mp else "healing-items")
    if patient.side == "neutral" and not patient.notes.get("tended"):
        table.note("tended", True, patient)
        growth.shift_morality(table, actor, KINDNESS)


def _hours(table: Table, actor: Character) -> list[Option]:
    offered = []
    for hours in range(1, 25):
        numbers = [str(hours), *_NUMBERS[hours - 1 : hours]]
        said = [f"{n} {unit}" for n in numbers for unit in ("hours", "hour", "hrs", "h")]
        said += [
            f"{hours}h",
            f"{hours}hrs",
        ]
        offered.append(Option(id=str(hours), label=_span(hours), words=said))
    counts = [*map(str, range(2, 61)), *_NUMBERS[1:], "few", "several", "couple of"]
    others = [f"{n} {unit}" for n in counts for unit in ("days", "nights", "weeks", "months")]
    limit = "A rest lasts from 1 to 24 hours. Name the hours, and rest again for longer."
    return [
        *offered,
        Option(id="longer", label="over a day", words=[*others, "week"], refusal=limit),
    ]


def _span(hours: int) -> str:
    return "1 hour" if hours == 1 else f"{hours} hours"


def rest_heals_at(who: Character) -> int:
    """The clock's reading from which a rest that ends can heal again."""
    last = who.notes.get("rested")
    return last + costs.DAY if isinstance(last, int) else 0


def rest(table: Table, actor: Character, args: Args) -> None:
    state, hours = table.state, int(args["hours"])
    costs.pass_time(table, hours * 60)
    text = f"{actor.name} rests for {_span(hours)}, until {costs.clock(state.minutes)}."
    table.emit(ev.Resolved(actor=actor.id, move="rest", result="success", text=text, rule="rest"))
    for who in state.standing("party", "ally"):
        if figures.hp(who) >= figures.max_hp(who):
            continue
        if not (amount := rules.rest_healing(hours, figures.max_hp(who))):
            table.tell(f"That is too short a rest to heal {who.name}.", "rest-limits")
        elif state.minutes < rest_heals_at(who):
            table.tell(f"Rest heals once a day, and {who.name} has had that already.", "rest")
        else:
            table.note("rested", state.minutes, who)
            _restore(table, who, amount, "rest")
    # Naps add up, or a string of them would be a way to stop the story's clock.
    idle = table.count("napped") + hours
    table.note("napped", idle if idle < LONG_REST else None)
    if idle >= LONG_REST:
        gm.advance_clock(table, actor)


def between_adventures(table: Table, who: Character) -> None:
    if who.status == "dead":
        death.respawn(table, who)
    death.unhide(table, who)
    for key in ("returned", "pressing", "rested"):
        table.note(key, None, who)
    for pool in ("ap", "mp"):
        table.emit(ev.TrackSet(who=who.id, track=pool, value=who.tracks[pool].max or 0))


TOOLS = (
    Tool(
        "heal",
        "Heal",
        "use a first-aid kit, a potion or the healing spell",
        heal,
        (
            Slot("target", "On whom?", options.patients, default=options.myself),
            Slot("remedy", "With what?", _remedies, required=False, default=_likely_remedy),
        ),
        rule="healing-items",
        rolls=False,
    ),
    Tool(
        "rest",
        "Rest",
        "sleep or rest for some hours",
        rest,
        (Slot("hours", "For how long?", _hours, default=lambda *_: str(USUAL_REST)),),
        rule="rest",
        rolls=False,
        barred=fight.at_peace,
    ),
)
