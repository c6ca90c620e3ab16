"""Spout Lore and Discern Realities. Written answers come first; the rest are read from state."""

from collections.abc import Callable

from gm_agent.tools import options
from gm_agent.tools.dungeon_melee import bestiary, gear, rolls, rules
from gm_agent.tools.names import listed
from gm_agent.tools.pbta import roll as pbta
from gm_agent.tools.state import Character, Choice, Forward, Option
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Args, Slot, Tool
from gm_agent.tools.world import actions, gm


def spout_lore(table: Table, actor: Character, args: Args) -> None:
    if not rolls.can_act(table, actor, "spout_lore"):
        return
    about = args.get("target")
    band = rolls.roll(table, actor, "Spout Lore", "int", rule="spout-lore")
    text = {
        "strong": f"{actor.name} recalls something useful.",
        "weak": f"{actor.name} recalls something, though its use is not clear.",
        "miss": f"{actor.name} fails to recall anything.",
    }[band]
    rolls.resolved(table, actor, "spout_lore", band, text, about)
    if band == "miss":
        gm.make_move(table, actor)
        return
    who = table.state.characters.get(about or options.likely_target(table, actor, args) or "")
    if _is_written(table, about, pbta.RESULTS[band]):
        return
    if who and not who.is_player:
        table.story(table.game.spec.stock.lore.get(who.kind, ""))
        if band == "strong":
            table.tell(_measure(who), "monsters")
    else:
        table.story(_useful(table) if band == "strong" else _detail(table))


def _is_written(table: Table, about: str | None, result: str) -> bool:
    """True if one of the scene's beats is about to supply the lore."""
    scene, flags = table.state.scene.id, table.state.facts
    return any(
        "spout_lore" in beat.moves
        and result in beat.results
        and (not beat.at or about in beat.at)
        and beat.allows(flags)
        and f"beat:{scene}:{number}" not in flags
        for number, beat in enumerate(table.adventure.place(scene).beats)
    )


def discern_realities(table: Table, actor: Character, args: Args) -> None:
    if not rolls.can_act(table, actor, "discern_realities"):
        return
    band = rolls.roll(table, actor, "Discern Realities", "wis", rule="discern-realities")
    count = rules.DISCERN_QUESTIONS[band]
    text = f"{actor.name} " + ("reads the signs." if count else "fails to make sense of it.")
    rolls.resolved(table, actor, "discern_realities", band, text, args.get("target"))
    if not count:
        gm.make_move(table, actor)
        return
    choice = Choice(
        kind="discern",
        who=actor.id,
        prompt=f"Ask {count} of these.",
        options=[Option(id=id, label=label, words=[id]) for id, (label, _) in QUESTIONS.items()],
        min=count,
        max=count,
    )
    table.offer(choice, "discern-questions")


def answer(table: Table, choice: Choice, picks: list[str]) -> None:
    scene = table.state.scene.id
    for pick in picks:
        # An adventure answers a question itself with a beat that needs this flag.
        flag = f"asked:{scene}:{pick}"
        written = [
            beat
            for beat in table.adventure.place(scene).beats
            if flag in beat.needs and beat.allows([*table.state.facts, flag])
        ]
        if not written:
            table.story(QUESTIONS[pick][1](table))
        elif flag in table.state.flags:
            table.story(written[0].text.replace("{actor}", table[choice.who].name))
        table.flag(flag)
    table.give_forward(table[choice.who], Forward(amount=1, source="Discern Realities"))


def _measure(who: Character) -> str:
    hp, armor = who.tracks["hp"].value, gear.armor(who)
    return f"{who.name} deals {bestiary.attack_line(who)}, and has {hp} HP and {armor} armor."


def _detail(table: Table) -> str:
    details = table.adventure.place(table.state.scene.id).details
    if not details:
        return "This place keeps its history to itself."
    told = table.count("details")
    table.note("details", told + 1)
    return f"One thing stands out: {details[told % len(details)].rstrip('.')}."


def _happened(table: Table) -> str:
    fallen = [who.name for who in table.state.present if who.status == "dead"]
    return f"There has been killing here: {listed(fallen)}." if fallen else _detail(table)


def _coming(table: Table) -> str:
    if foes := table.state.standing("foe"):
        return f"{foes[0].name} means to attack at the first opening."
    if threats := list(table.adventure.clocks.values()):
        return f"Nothing stirs here yet, but time is on the side of this: {threats[0].title}."
    return "Nothing is about to happen here unless somebody starts it."


def _watch(table: Table) -> str:
    if about := table.state.standing("foe") or table.state.standing("neutral"):
        return f"The one to watch is plain. {_measure(bestiary.deadliest(about))}"
    return "No enemy is in sight. Any danger here is in the place itself."


def _useful(table: Table) -> str:
    state = table.state
    if loose := [thing.name for thing in state.scene.things if thing.loose]:
        return f"Worth taking along: {listed(loose)}."
    hints = [h.text for h in table.adventure.place(state.scene.id).hints if h.allows(state.facts)]
    return f"One course looks promising. {hints[0]}" if hints else "Little here is of any use."


def _charge(table: Table) -> str:
    if not (about := table.state.standing("foe", "neutral")):
        return "Nobody holds this place but the party."
    who = bestiary.deadliest(about)
    person = table.adventure.people.get(who.id)
    want = f", and wants {person.want.rstrip('.')}" if person and person.want else ""
    return f"{who.name} has the upper hand here{want}."


def _hidden(table: Table) -> str:
    for who in table.state.standing("foe", "neutral", "ally"):
        person = table.adventure.people.get(who.id)
        if person and person.secret and f"secret:{who.id}" not in table.state.flags:
            return f"{who.name} is holding something back."
    return "Everything here is what it seems."


QUESTIONS: dict[str, tuple[str, Callable[[Table], str]]] = {
    "happened": ("What happened here lately?", _happened),
    "coming": ("What is about to happen?", _coming),
    "watch": ("What should I watch out for?", _watch),
    "useful": ("What here is useful or valuable to me?", _useful),
    "charge": ("Who is really in charge here?", _charge),
    "seems": ("What here is not what it seems?", _hidden),
}
_ABOUT = Slot("target", "About whom or what?", actions.in_sight, required=False)

TOOLS = (
    Tool(
        "spout_lore",
        "Spout Lore",
        "recall history, legend or learning about something",
        spout_lore,
        (_ABOUT,),
        rule="spout-lore",
        stat="int",
        informs=True,
    ),
    Tool(
        "discern_realities",
        "Discern Realities",
        "study a place or person closely for traps, clues, lies or weak points",
        discern_realities,
        (_ABOUT,),
        rule="discern-realities",
        stat="wis",
        informs=True,
    ),
)
