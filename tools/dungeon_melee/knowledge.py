"""Spout Lore and Discern Realities. Written answers come first, and then `findings`."""

from gm_agent.tools.dungeon_melee import findings, rolls, rules
from gm_agent.tools.dungeon_melee.findings import QUESTIONS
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
    if not _is_written(table, about, pbta.RESULTS[band]):
        _recall(table, about, args.get("topic", ""), is_useful=band == "strong")


def _recall(table: Table, about: str | None, topic: str, *, is_useful: bool) -> None:
    """Something interesting about the subject, and on a 10+ something to act on."""
    state = table.state
    who = state.characters.get(about or "")
    written = findings.lore(table, who.name if who else f"{about or ''} {topic}")
    if not (about or written):
        who = next(iter(state.standing("foe")), None)
    if who and not who.is_player:
        table.story(written or table.game.spec.stock.lore.get(who.kind, ""))
        if is_useful:
            table.story(findings.wish(table, who))
            table.tell(findings.measure(who), "monsters")
        return
    seen = actions.prop(table, about or "")
    table.story(written or (seen.text if seen else findings.detail(table)))
    if is_useful:
        table.story(findings.useful(table))


def _is_written(table: Table, about: str | None, result: str) -> bool:
    """True if one of the scene's beats is about to supply the lore."""
    return any(
        "spout_lore" in beat.moves and result in beat.results and (not beat.at or about in beat.at)
        for beat in findings.waiting_beats(table)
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


_ABOUT = Slot("target", "About whom or what?", actions.in_sight, required=False)

TOOLS = (
    Tool(
        "spout_lore",
        "Spout Lore",
        "recall history, legend or learning about something",
        spout_lore,
        (_ABOUT, Slot("topic", "On what subject, in the player's own words?", required=False)),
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
