"""What study and learning turn up. All of it is read from the adventure and the state, so it is
true, and none of it gives away a secret."""

from collections.abc import Callable

from gm_agent.tools import events as ev
from gm_agent.tools.adventure import Beat, Gated, Place, Saying
from gm_agent.tools.dungeon_melee import bestiary, gear
from gm_agent.tools.names import listed, the
from gm_agent.tools.state import Character, Thing
from gm_agent.tools.table import Table
from gm_agent.tools.world import actions

_STUDY = {"look", "discern_realities", "spout_lore"}


def _place(table: Table) -> Place:
    return table.adventure.place(table.state.scene.id)


def waiting_beats(table: Table) -> list[Beat]:
    """The scene's beats that could happen now, and have not."""
    scene, facts = table.state.scene.id, table.state.facts
    return [
        beat
        for number, beat in enumerate(_place(table).beats)
        if beat.allows(facts) and f"beat:{scene}:{number}" not in facts
    ]


def measure(who: Character) -> str:
    hp, armor = who.tracks["hp"].value, gear.armor(who)
    return f"{who.name} deals {bestiary.attack_line(who)}, and has {hp} HP and {armor} armor."


def wish(table: Table, who: Character) -> str:
    person = table.adventure.people.get(who.id)
    return f"{who.name} wants {person.want.rstrip('.')}." if person and person.want else ""


def lore(table: Table, subject: str) -> str:
    """The game master's written answer whose topics the subject names most, if any."""
    facts, said = table.state.facts, _spaced(subject)

    def fit(answer: Saying) -> int:
        return sum(_spaced(topic) in said for topic in answer.about)

    written = [*table.adventure.answers, *_place(table).answers]
    fitting = [answer for answer in written if answer.allows(facts) and fit(answer)]
    return max(fitting, key=fit).says if fitting else ""


def _spaced(text: str) -> str:
    """Whole words, less any plural, with a space at each end."""
    words = "".join(letter if letter.isalnum() else " " for letter in text.lower()).split()
    return f" {' '.join(word.removesuffix('s') for word in words)} "


def detail(table: Table) -> str:
    if not (details := _place(table).details):
        return "This place keeps its history to itself."
    told = table.count("details")
    table.note("details", told + 1)
    return f"One thing stands out: {details[told % len(details)].rstrip('.')}."


def _is_of_use(table: Table, thing: Thing) -> bool:
    """Gear, or something that the adventure reacts to. Anything else is a keepsake."""
    places = table.adventure.scenes.values()
    beats = [*table.adventure.beats, *(beat for place in places for beat in place.beats)]
    gates: list[Gated] = [*beats, *(way for place in places for way in place.exits)]
    return (
        gear.item(thing.id) is not None
        or any(f"has:{thing.id}" in gate.needs for gate in gates)
        or any(thing.id in beat.at and "give" in beat.moves for beat in beats)
    )


def _hides_something(table: Table) -> list[Thing]:
    aimed_at = {
        id for beat in waiting_beats(table) if _STUDY.intersection(beat.moves) for id in beat.at
    }
    return [thing for thing in table.state.scene.things if thing.id in aimed_at]


def useful(table: Table) -> str:
    state = table.state
    if loose := [the(t.name) for t in state.scene.things if t.loose and _is_of_use(table, t)]:
        return f"Worth taking along: {listed(loose)}."
    if hints := [hint.text for hint in _place(table).hints if hint.allows(state.facts)]:
        return f"One course looks promising. {hints[0]}"
    if telling := _hides_something(table):
        return f"A closer look at {the(telling[0].name)} would be repaid."
    return "Nothing here is of any use, so no time need be spent on it."


def _happened(table: Table) -> str:
    """What looking at the right thing would have shown."""
    for beat in waiting_beats(table):
        if "look" in beat.moves and beat.clue and beat.clue not in table.state.clues:
            table.emit(ev.ClueFound(clue=beat.clue))
            seen = (actions.prop(table, id) for id in beat.at)
            return next((f"{p.text} {beat.clue}" for p in seen if p), beat.clue)
    fallen = [who.name for who in table.state.present if who.status == "dead"]
    return f"There has been killing here: {listed(fallen)}." if fallen else detail(table)


def _coming(table: Table) -> str:
    if foes := table.state.standing("foe"):
        return f"{foes[0].name} means to attack at the first opening."
    for id, threat in table.adventure.clocks.items():
        filled = table.state.filled(id)
        if left := len(threat.steps) - filled:
            delays = "The next delay" if left == 1 else f"Another {left} delays or blunders"
            return f"{threat.title}. {delays} will see it happen."
    return "Nothing is about to happen here unless somebody starts it."


def _watch(table: Table) -> str:
    state, place = table.state, _place(table)
    if foes := state.standing("foe"):
        return f"The one to watch is plain. {measure(bestiary.deadliest(foes))}"
    troubles = [trouble for trouble in place.troubles if trouble.allows(state.facts)]
    turning = {
        id
        for what in (*waiting_beats(table), *troubles)
        for id, side in what.sides.items()
        if side == "foe"
    }
    if touchy := [who for who in state.standing("neutral") if who.id in turning]:
        who = bestiary.deadliest(touchy)
        return f"{who.name} will fight if this goes badly. {measure(who)}"
    if any(trouble.harm for trouble in troubles):
        return "Nobody here means harm, but the place itself will hurt whoever blunders in it."
    return "Nobody here is looking for a fight."


def _charge(table: Table) -> str:
    if not (about := table.state.standing("foe", "neutral")):
        return "Nobody holds this place but the party."
    who = bestiary.deadliest(about)
    return f"{who.name} has the upper hand here. {wish(table, who)}".strip()


def _hidden(table: Table) -> str:
    for who in table.state.standing("foe", "neutral", "ally"):
        person = table.adventure.people.get(who.id)
        if person and person.secret and f"secret:{who.id}" not in table.state.flags:
            return f"{who.name} is holding something back."
    if telling := _hides_something(table):
        return f"There is more to {the(telling[0].name)} than a glance shows."
    return "Everything here is what it seems."


QUESTIONS: dict[str, tuple[str, Callable[[Table], str]]] = {
    "happened": ("What happened here lately?", _happened),
    "coming": ("What is about to happen?", _coming),
    "watch": ("What should I watch out for?", _watch),
    "useful": ("What here is useful or valuable to me?", useful),
    "charge": ("Who is really in charge here?", _charge),
    "seems": ("What here is not what it seems?", _hidden),
}
