"""The game master's moves: what happens on a miss, on a weak hit, and when time runs on."""

from collections.abc import Callable, Sequence

from gm_agent.tools import events as ev
from gm_agent.tools.adventure import Complication, Happening
from gm_agent.tools.names import a, free_id, the
from gm_agent.tools.state import Character, Clock, Item, Thread
from gm_agent.tools.table import Table
from gm_agent.tools.world import scenes

HIRELING = "Hired Thug"
SENT = "out for payback"


def make_move(table: Table, actor: Character, *, harmed: bool = False) -> None:
    """Answer a miss: written trouble first, then an old thread, a foe's blow, or the clock.

    `harmed` means that the move has dealt its own damage, so no foe strikes again.
    """
    place = table.adventure.place(table.state.scene.id)
    written = (place.troubles, table.adventure.troubles)
    if _complicate(table, actor, "trouble", *written, painless=_only_spoke(table, actor)):
        return
    if bring_back(table):
        return
    if (foes := table.state.standing("foe")) and not harmed:
        table.game.strike(table, foes[0], actor)
    elif not advance_clock(table, actor):
        _stock(table, "trouble", table.game.spec.stock.troubles)


def _only_spoke(table: Table, actor: Character) -> bool:
    """Whether the miss was in talking to someone at peace, which drops no roof on anyone."""
    attempts = [e for e in table.events if isinstance(e, ev.Resolved) and e.actor == actor.id]
    tool = table.game.tools.get(attempts[-1].move) if attempts else None
    return bool(tool and tool.is_aimed and not tool.harms) and not table.state.standing("foe")


def snag(table: Table, actor: Character) -> None:
    """The cost of a weak hit."""
    place = table.adventure.place(table.state.scene.id)
    if not _complicate(table, actor, "snag", place.snags, table.adventure.snags):
        _stock(table, "snag", table.game.spec.stock.snags)


def _stock(table: Table, kind: str, lines: Sequence[str]) -> None:
    used = table.count(kind)
    table.note(kind, used + 1)
    if lines:
        table.story(lines[used % len(lines)])


def _complicate(
    table: Table,
    actor: Character,
    kind: str,
    local: list[Complication],
    wide: list[Complication],
    *,
    painless: bool = False,
) -> bool:
    for scope, written in ((table.state.scene.id, local), ("", wide)):
        for number, complication in enumerate(written):
            used = f"{kind}:{scope}:{number}"
            is_apt = _fits(table, complication) and not (painless and complication.harm)
            if used not in table.state.flags and is_apt:
                table.flag(used)
                happen(table, actor, complication)
                return True
    return False


def _fits(table: Table, complication: Complication) -> bool:
    """Written trouble may not put words or deeds on someone who has fallen or left."""
    fallen = [who for who in table.state.characters.values() if who.status != "up"]
    return complication.allows(table.state.facts) and not any(
        who.id in complication.arrive or who.name in complication.text for who in fallen
    )


def bring_back(table: Table, is_due: Callable[[Thread], bool] = lambda _: True) -> bool:
    """Bring back the oldest thread that was left in another scene."""
    for thread in table.state.threads:
        if thread.scene == table.state.scene.id or not is_due(thread):
            continue
        table.emit(ev.ThreadClosed(id=thread.id))
        who = table.state.characters.get(thread.who or "")
        owner = table.state.characters.get(thread.owner or "")
        if (who and bears_no_grudge(who)) or (owner and owner.status != "up"):
            continue
        _come_due(table, thread, who)
        if owner and (forward := thread.forward):
            table.give_forward(owner, forward)
        return True
    return False


def bears_no_grudge(who: Character) -> bool:
    return who.status in ("dead", "down") or who.side == "ally" or who.attitude == "friendly"


def _come_due(table: Table, thread: Thread, who: Character | None) -> None:
    person = table.adventure.people.get(thread.who or "")
    if person and person.grudge:
        table.story(person.grudge)
        return
    if who and person and person.stays and who not in table.state.present:
        table.story(f"{who.name} has had time to think, and has hired some muscle to settle it.")
        _send(table, HIRELING)
        return
    table.story(thread.returns)
    if who:
        scenes.arrive(table, who.id)
        scenes.set_side(table, who, "foe", "vengeful")
    elif thread.sends:
        _send(table, thread.sends)


def _send(table: Table, role: str) -> None:
    """A new foe of the game's most ordinary kind."""
    state, stock, role = table.state, table.game.spec.stock, role.lower()
    cast = {who.name for who in state.characters.values()}
    cast |= {person.name for person in table.adventure.people.values()}
    id = free_id(role, {*state.characters, *table.adventure.people})
    free = ((new.name, new.pronoun, new.look) for new in stock.newcomers if new.name not in cast)
    name, pronoun, look = next(free, (id.replace("-", " ").title(), "they", "a hard stare"))
    who = table.game.npc(table.game.templates[0], id, name)
    who.side, who.attitude, who.place, who.pronoun = "foe", SENT, state.scene.id, pronoun
    who.aliases = [*who.aliases, role, *stock.words("newcomer")]
    who.description = f"{name} has {look}, and has not come to talk."
    table.emit(ev.Joined(character=who, text=f"{name}, {a(role)} with {look}, blocks the way."))


def advance_clock(table: Table, actor: Character, clock_id: str | None = None) -> bool:
    """Fill one step of a threat's clock: the named one, or the first that has room."""
    for id, threat in table.adventure.clocks.items():
        filled = table.state.filled(id)
        if clock_id in (None, id) and filled < len(threat.steps):
            clock = Clock(title=threat.title, filled=filled + 1, size=len(threat.steps))
            table.emit(ev.ClockSet(id=id, clock=clock))
            happen(table, actor, threat.steps[filled])
            return True
    return False


def item_named(table: Table, item_id: str) -> Item:
    written = table.adventure.prop(item_id)
    name = table.adventure.items.get(item_id) or (written.name if written else item_id)
    return table.game.item(item_id) or Item(id=item_id, name=name)


def happen(table: Table, actor: Character, what: Happening) -> None:
    state = table.state
    table.story(what.text.replace("{actor}", actor.name))
    for flag in what.sets:
        table.flag(flag)
    if what.clue and what.clue not in state.clues:
        table.emit(ev.ClueFound(clue=what.clue))
    if what.reveals:
        _reveal(table, what.reveals)
    _change_hands(table, actor, what)
    _recast(table, what)
    for name, amount in what.rewards.items():
        for who in state.party:
            table.game.reward(table, who, name, amount)
    if what.harm and actor.status == "up":
        table.game.harm(table, actor, what.harm)
    if what.clock:
        advance_clock(table, actor, what.clock)
    if what.goes and not state.ending:
        scenes.enter(table, what.goes)
    if what.ending and not state.ending:
        ending = table.adventure.endings[what.ending]
        table.story(ending.text)
        table.emit(ev.Ended(ending=ending.title, text=f"The end: {ending.title}."))


def _reveal(table: Table, person: str) -> None:
    secret = table.adventure.people[person].secret
    if secret and secret.text not in table.state.clues:
        table.flag(f"secret:{person}")
        table.story(secret.text)
        table.emit(ev.ClueFound(clue=secret.text))


def _change_hands(table: Table, actor: Character, what: Happening) -> None:
    if actor.status == "dead" or not actor.is_player:
        actor = next(iter(table.state.standing("party")), actor)
    for item in (item_named(table, item_id) for item_id in what.gives):
        if reason := table.game.burden(actor, item):
            table.tell(reason)
            scenes.put_down(table, item)
        else:
            table.give(actor, item, f"{actor.name} now has {the(item.name)}.")
    for who in table.state.party:
        for held in filter(None, map(who.item, what.takes)):
            table.take(who, held, f"{who.name} no longer has {the(held.name)}.")


def _recast(table: Table, what: Happening) -> None:
    for person in what.arrive:
        scenes.arrive(table, person)
    for who in list(table.state.characters.values()):
        if who.id in what.leave and who.status == "up":
            table.emit(ev.StatusSet(who=who.id, status="gone"))
        if who.id in what.sides:
            scenes.set_side(table, who, what.sides[who.id])
