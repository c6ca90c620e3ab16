"""Reads off a saved game what its party takes on to the next adventure."""

from collections.abc import Iterator, Sequence

from gm_agent.base.errors import Conflict
from gm_agent.base.phrases import clip
from gm_agent.content import reach
from gm_agent.content.mistakes import walk
from gm_agent.journal import memory
from gm_agent.journal.journal import Journal
from gm_agent.tools.adventure import Happening, Person
from gm_agent.tools.dice import Dice
from gm_agent.tools.game import Game
from gm_agent.tools.names import listed, the
from gm_agent.tools.state import Character, State, Thread
from gm_agent.tools.table import Table
from gm_agent.tools.world import gm
from gm_agent.tools.world.actions import prop
from gm_agent.tools.world.past import (
    ELSEWHERE,
    MAX_CHAPTERS,
    MAX_GRUDGES,
    MAX_KEPT,
    Chapter,
    Grudge,
    Past,
    Subject,
    Veterans,
)

VIVID = 5
"""The latest chapters, which keep their moments."""
_BRIEFLY = 240


def veterans(game: Game, journal: Journal) -> Veterans:
    """The party as it stands now. The saved game is not changed."""
    state = journal.state.model_copy(deep=True)
    if state.pending and (who := state.characters[state.pending.who]).status == "down":
        raise Conflict(f"{who.name}'s life hangs on a choice in {journal.id}. Answer it first.")
    table = Table(game, journal.setup.adventure, state, Dice(""))
    for who in state.party:
        table.note("facing", None, who)
        if who.status != "gone":
            game.between_adventures(table, who)
    chapters = [*journal.setup.past.chapters, _chapter(table, journal)]
    grudges = filter(None, (_grudge(journal, thread) for thread in state.threads))
    past = journal.strikes.cleaned(bounded(chapters, list(grudges)))
    past.grudges = [grudge for grudge in past.grudges if grudge.thread.text]
    return Veterans([who for who in state.party if who.status == "up"], past)


def bounded(chapters: Sequence[Chapter], grudges: Sequence[Grudge]) -> Past:
    """The oldest are forgotten first."""
    faded = [each.model_copy(update={"moments": []}) for each in chapters[-MAX_CHAPTERS:-VIVID]]
    return Past(chapters=[*faded, *chapters[-VIVID:]], grudges=list(grudges[-MAX_GRUDGES:]))


def _chapter(table: Table, journal: Journal) -> Chapter:
    adventure, state = table.adventure, table.state
    ending = next((id for id, end in adventure.endings.items() if end.title == state.ending), None)
    lost = listed([who.name for who in state.party if who.status == "dead"])
    account = (
        f"“{adventure.title}”, with {listed([who.name for who in state.party])}.",
        adventure.summary,
        f"The end: {state.ending}." if state.ending else "It was left unfinished.",
        adventure.endings[ending].text if ending else "",
        f"{lost} did not live through it." if lost else "",
    )
    subjects = [
        Subject(name=name, keys=keys, passages=[text])
        for name, keys, told in _subjects(table)
        if (text := journal.strikes.without(told).strip())
    ]
    return Chapter(
        adventure=adventure.id,
        title=adventure.title,
        ending=state.ending,
        account=" ".join(filter(None, account)),
        subjects=subjects[:MAX_KEPT],
        moments=_moments(journal),
        flags=[*([f"ending:{ending}"] if ending else []), *_flags(table)],
    )


def _met(state: State) -> list[Character]:
    return [who for who in state.characters.values() if who.place != ELSEWHERE]


def _subjects(table: Table) -> Iterator[tuple[str, list[str], str]]:
    state, during = table.state, f"in “{table.adventure.title}”"
    for who in _met(state):
        if not (who.is_player and who.status == "up"):
            fate = f"{who.name} {_fate(who)} {during}."
            parts = [word for word in who.name.split() if word[0].isupper() and word != who.name]
            yield who.name, parts, f"{fate} {clip(who.description, _BRIEFLY)}"
    for who in state.party:
        for item in who.items:
            found = prop(table, item.id)
            if (found or item.id in table.adventure.items) and not table.game.item(item.id):
                came = f"{who.name} came by {the(item.name)} {during}."
                yield item.name, [], f"{came} {clip(found.text, _BRIEFLY) if found else ''}"
    for place in state.places.values():
        if not state.notes.get(f"unseen:{place.id}"):
            came = f"The party came to {the(place.title)} {during}."
            yield place.title, [], f"{came} {clip(place.text, _BRIEFLY)}"


def _fate(who: Character) -> str:
    if who.status == "dead":
        return "died"
    if who.status == "down":
        return "was beaten, and left alive,"
    if who.is_player:
        return "left the party"
    if who.side == "ally" or who.attitude == "friendly":
        return "took the party's side"
    return "stood against the party, and lived," if who.side == "foe" else "met the party"


def _moments(journal: Journal) -> list[str]:
    """If there are too many, clues and the players' own words come first, and the longer."""
    memos = [memo.partition("\n") for _, memo, _ in journal.live()[1:]]
    said = [piece for words, _, _ in memos for piece in memory.pieces(words)]
    told = [piece for _, _, story in memos for piece in memory.pieces(story)]
    ranked = [*journal.state.clues, *sorted(said, key=len, reverse=True), *reversed(told)]
    return list(dict.fromkeys(ranked))[:MAX_KEPT]


def _flags(table: Table) -> Iterator[str]:
    adventure, state = table.adventure, table.state
    happenings = (part for _, part in walk(adventure) if isinstance(part, Happening))
    written = {flag for what in happenings for flag in reach.sets(what)}
    yield from (flag for flag in state.flags if flag in written)
    yield from dict.fromkeys(f"has:{item.id}" for who in state.party for item in who.items)
    for who in _met(state):
        holds = {
            "met": True,
            "out": who.status != "up",
            "dead": who.status == "dead",
            "ally": who.side == "ally" and who.status != "dead",
        }
        if who.id in adventure.people:
            yield from (f"{how}:{who.id}" for how, held in holds.items() if held)


def _grudge(journal: Journal, thread: Thread) -> Grudge | None:
    """The thread, in a form that needs nothing of its adventure."""
    if not (who := journal.state.characters.get(thread.who or "")):
        return Grudge(thread=thread)
    if gm.bears_no_grudge(who):
        return None
    setup = journal.setup
    carried = {grudge.thread.who: grudge.who for grudge in setup.past.grudges}
    person = setup.adventure.people.get(who.id) or carried.get(who.id)
    if person and person.grudge:
        return Grudge(thread=thread.model_copy(update={"who": None, "returns": person.grudge}))
    if person and person.stays:
        returns = f"{who.name} has not forgotten, and has hired some muscle to settle it."
        update = {"who": None, "returns": returns, "sends": gm.HIRELING}
        return Grudge(thread=thread.model_copy(update=update))
    rival = Person(
        name=who.name,
        template=person.template if person else who.kind,
        pronoun=who.pronoun,
        aliases=who.aliases,
        description=who.description,
    )
    return Grudge(thread=thread, who=rival)
