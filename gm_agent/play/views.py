"""What players are shown. Each field is copied in by name, so nothing secret can slip out."""

from typing import Literal

from pydantic import BaseModel, Field, JsonValue

from gm_agent.content.rules import Citation
from gm_agent.journal.journal import Journal
from gm_agent.journal.records import (
    Agreed,
    Aside,
    Closed,
    Entry,
    Narrated,
    Played,
    Struck,
    TableRules,
    Undone,
)
from gm_agent.play import glance, safety, sums
from gm_agent.storage.seats import Seat
from gm_agent.tools import events as ev
from gm_agent.tools import statement
from gm_agent.tools.dice import Dice, seal
from gm_agent.tools.game import Game, Section
from gm_agent.tools.slots import barred
from gm_agent.tools.state import Choice, Clock, Item, Side, State, Status, SwitchValue, Track
from gm_agent.tools.table import Table

Kind = Literal[
    "played", "told", "undone", "struck", "answer", "refusal", "chat", "notice", "agreed", "closed"
]


class Roll(BaseModel):
    dice: list[int]
    modifier: int
    total: int
    target: int | None
    outcome: str | None
    sides: list[int]
    actor: str
    """A name, as is `against`."""
    against: str | None
    move: str
    modifiers: list[ev.Modifier]
    target_parts: list[ev.Modifier]
    odds: dict[str, float]
    rule: str | None
    counted: list[int] = Field(default_factory=list)
    """For each die, 1 if it is added, -1 if it is taken off, and 0 if it is dropped."""
    sum: str = ""
    """The arithmetic, ready to show."""
    physical: bool = False
    """True for real dice, which a referee entered."""


class Speech(BaseModel):
    """An NPC's words, which stand in the narration as `text`."""

    who: str
    name: str
    says: str
    text: str


class Pending(BaseModel):
    prompt: str
    options: list[str]
    min: int
    max: int
    who: str
    """The id of the character whose player must answer."""
    limits: list[int]
    """How many times each option may be picked."""
    optional: bool


class CallView(BaseModel):
    tool: str
    args: dict[str, str]


class CharacterView(BaseModel):
    id: str
    name: str
    side: Side
    status: Status
    description: str
    attitude: str
    stats: dict[str, int]
    tracks: dict[str, Track]
    items: list[Item]
    conditions: list[str]
    sheet: list[Section]
    """Ready to show. Empty for an NPC."""
    fate: str = ""
    """For a player's character who is dead, what happens next."""


class SceneView(BaseModel):
    title: str
    text: str
    things: list[str]
    exits: list[str]


class StateView(BaseModel):
    game: str
    scene: SceneView
    characters: dict[str, CharacterView]
    """The party, and everyone in the scene."""
    status: list[Section]
    clocks: list[Clock]
    threads: list[str]
    clues: list[str]
    ending: str | None


class Post(BaseModel):
    """One entry of the log."""

    seq: int = 0
    """Its place in the log, or 0 for a private reply such as `/help`."""
    kind: Kind
    about: int | None = None
    """The `seq` of the turn that it tells, undoes or strikes."""
    actor: str = ""
    by_host: bool = False
    """True if the host sent it in the place of `actor`'s player."""
    said: str = ""
    picked: list[str] = Field(default_factory=list)
    """The options that `said` picked, if it answered a choice."""
    calls: list[CallView] = Field(default_factory=list)
    rolls: list[Roll] = Field(default_factory=list)
    changes: list[str] = Field(default_factory=list)
    """What changed on the sheets, in the engine's words."""
    narration: str = ""
    number: int | None = None
    """Of a turn."""
    arrives: str | None = None
    """The place that a turn takes the party to."""
    speeches: list[Speech] = Field(default_factory=list)
    citations: list[Citation] = Field(default_factory=list)
    answer: dict[str, JsonValue] | None = None
    warning: str | None = None


class Turn(Post):
    """The reply to a player's line, with the game as it then stands."""

    session: str
    turn: int
    pending: Pending | None
    state: StateView
    tokens: int
    """Used by the whole session so far."""


class Move(BaseModel):
    name: str
    title: str
    description: str
    barred: str | None


class Summary(BaseModel):
    id: str
    game: str
    title: str
    party: list[str]
    turn: int
    updated: float
    closed: bool
    place: str = ""
    ending: str | None = None
    branched_from: str | None = None
    referee: bool = False


class Session(Summary):
    seq: int
    state: StateView
    pending: Pending | None
    waiting_for: str | None = None
    """The character whose choice or pass it is. Null when anyone may act."""
    switches: dict[str, SwitchValue]
    rules: TableRules
    tokens: int
    seal: str
    """A hash of the seed, published from the start."""
    seed: str | None
    """Published once the host has ended the game."""
    seed_chosen: bool
    map: list[glance.Place] = Field(default_factory=list)
    met: list[glance.Acquaintance] = Field(default_factory=list)
    initiative: glance.Initiative | None = None
    respawns: bool = False
    """True if the dead come back in this game."""
    chronicle: list[str] = Field(default_factory=list)
    """An account of each earlier adventure."""


class SessionView(Session):
    """A session as one seat sees it."""

    you: Seat
    seats: list[Seat]


class Telling(BaseModel):
    """A turn's narration so far, whole, so that a latecomer misses none."""

    about: int = 0
    narration: str = ""


def pending(state: State) -> Pending | None:
    return asked(state.pending) if state.pending else None


def asked(choice: Choice) -> Pending:
    return Pending(
        prompt=choice.prompt,
        options=[option.label for option in choice.options],
        min=choice.min,
        max=choice.max,
        who=choice.who,
        limits=[0 if option.refusal else option.limit for option in choice.options],
        optional=choice.optional,
    )


def state_view(journal: Journal, game: Game, state: State) -> StateView:
    copied = CharacterView.model_fields.keys() - {"sheet", "fate"}
    shown = {
        who.id: CharacterView(
            **{name: getattr(who, name) for name in copied},
            sheet=game.sheet(state, who) if who.is_player else [],
            fate=glance.fate(game, state, who),
        )
        for who in (*state.party, *state.present)
    }
    for who in shown.values():
        who.description = safety.passage(journal, who.description).strip()
    scene = state.scene
    return StateView(
        game=state.game,
        scene=SceneView(
            title=scene.title,
            text=safety.passage(journal, scene.text).strip() or safety.place(state),
            things=[thing.name for thing in scene.things],
            exits=[way.name for way in scene.exits],
        ),
        characters=shown,
        status=game.status(state),
        clocks=list(state.clocks.values()),
        threads=safety.allowed(journal, [thread.text for thread in state.threads]),
        clues=safety.allowed(journal, state.clues),
        ending=_ending(journal, state),
    )


def _ending(journal: Journal, state: State) -> str | None:
    ending = state.ending
    return ending and (safety.passage(journal, ending).strip() or "The story has ended.")


def roll(event: ev.Rolled, state: State) -> Roll:
    names = {id: who.name for id, who in state.characters.items()}
    copied = ("dice", "total", "target", "outcome", "sides", "move", "modifiers", "target_parts")
    return Roll(
        **{name: getattr(event, name) for name in copied},
        modifier=event.modifier,
        actor=names.get(event.actor, event.actor),
        against=names.get(event.against or ""),
        odds=event.odds,
        rule=f"{state.game}/{event.rule}" if event.rule else None,
        counted=sums.counted(event),
        sum=sums.written(event),
        physical=event.physical,
    )


def post(journal: Journal, entry: Entry, state: State | None = None) -> Post:
    """An entry as it was written. `state` is the one after it, if the caller has it."""
    entry = journal.strikes.blanked(entry)
    view = Post(seq=entry.seq, kind=entry.kind, about=getattr(entry, "about", None))
    view.by_host = getattr(entry, "by_host", False)
    match entry:
        case Played():
            state = state or journal.state_at(entry.seq)
            view.actor, view.said = entry.actor, entry.said
            view.picked = [] if entry.blanked else picked(journal, entry)
            view.calls = [CallView(tool=call.tool, args=call.args) for call in entry.calls]
            view.rolls = [roll(e, state) for e in entry.events if isinstance(e, ev.Rolled)]
            view.changes = statement.changes(entry.events)
            plain = "" if entry.blanked else statement.plain(entry.events, state)
            view.narration = _shown(journal, plain, entry.seq)
            view.number, view.speeches = entry.number, _speeches(journal, entry, state)
            view.arrives = state.scene.title if statement.changes_place(entry.events) else None
        case Narrated():
            view.narration = _shown(journal, entry.narration, entry.about)
            view.citations, view.warning = entry.citations, entry.warning
        case Aside() if not entry.private:
            view.actor, view.said, view.narration = entry.actor, entry.said, entry.text
            view.answer, view.citations = entry.answer, entry.citations
            if entry.kind in ("answer", "notice") and entry.text and not entry.answer:
                view.narration = safety.passage(journal, entry.text).strip() or safety.MOVES_ON
        case Undone() | Agreed():
            view.narration = entry.text
        case Struck() if not entry.quiet:
            view.narration = "Someone has played the X-card. That passage is struck out."
        case Closed():
            view.narration = f"The game is over. Its seed was {journal.setup.seed}."
    return view if entry.kind in ("refusal", "agreed") else journal.strikes.cleaned(view)


def _speeches(journal: Journal, turn: Played, state: State) -> list[Speech]:
    """One that a veil or the X-card has cut into is left to the narration."""
    return [
        Speech(who=e.who, name=state.characters[e.who].name, says=e.says, text=e.text)
        for e in turn.events
        if isinstance(e, ev.Spoke)
        and e.says
        and all(safety.passage(journal, text) == text for text in (e.says, e.text))
    ]


def _shown(journal: Journal, narration: str, turn: int) -> str:
    """What may be read of a turn's narration. If that is nothing, the place is named instead."""
    if not narration:
        return ""
    left = safety.passage(journal, narration).strip()
    return left or f"{safety.MOVES_ON} {safety.place(journal.state_at(turn))}"


def picked(journal: Journal, turn: Played) -> list[str]:
    made = (event.picks for event in turn.events if isinstance(event, ev.ChoiceMade))
    if (picks := next(made, None)) is None and not turn.said.isdecimal():
        return []
    choice = journal.state_at(turn.parent).pending
    labels = {option.id: option.label for option in choice.options} if choice else {}
    if picks is None:  # A reading that is talk is played as itself, and makes no choice.
        return list(labels.values())[int(turn.said) - 1 :][:1]
    return [labels.get(pick, pick) for pick in picks] or ["Nothing"]


def narrated(journal: Journal, turn: Played, state: State | None = None) -> Post:
    """A turn with the telling that now stands."""
    view = post(journal, turn, state)
    for later in journal.about(turn.seq):
        if isinstance(later, Narrated):
            told = post(journal, later)
            view.narration, view.citations = told.narration, told.citations
            view.warning = told.warning
    return view


def with_state(journal: Journal, game: Game, view: Post, at: Played | None = None) -> Turn:
    """`view`, with the game as it stands now, or just after the turn `at`."""
    earlier = at and at.seq != journal.head.tip
    state = journal.state_at(at.seq) if at and earlier else journal.state
    return Turn(
        **dict(view),
        session=journal.id,
        turn=at.number if at else journal.head.turn,
        pending=pending(state),
        state=state_view(journal, game, state),
        tokens=journal.head.tokens,
    )


def summary(journal: Journal) -> Summary:
    return Summary(
        id=journal.id,
        game=journal.setup.game,
        title=journal.setup.adventure.title,
        party=[who.name for who in journal.state.party],
        turn=journal.head.turn,
        updated=journal.updated,
        closed=journal.head.closed,
        place=journal.state.scene.title,
        ending=_ending(journal, journal.state),
        branched_from=journal.setup.branched_from,
        referee=journal.setup.referee,
    )


def session(journal: Journal, game: Game) -> Session:
    head, setup, state = journal.head, journal.setup, journal.state
    met = glance.met(state)
    for who in met:
        who.description = safety.passage(journal, who.description).strip()
    return Session(
        **dict(summary(journal)),
        seq=head.seq,
        state=state_view(journal, game, state),
        pending=pending(state),
        waiting_for=waiting_for(Table(game, setup.adventure, state, Dice(""))),
        switches=state.switches,
        rules=head.rules,
        tokens=head.tokens,
        seal=seal(setup.seed),
        seed=setup.seed if head.closed else None,
        seed_chosen=setup.seed_chosen,
        map=glance.chart(state),
        met=met,
        initiative=glance.initiative(game, state),
        respawns=glance.respawns(game),
        chronicle=safety.allowed(journal, [chapter.account for chapter in setup.past.chapters]),
    )


def waiting_for(table: Table) -> str | None:
    """The one character who must choose or act next, if there is one."""
    state, tools = table.state, table.game.tools.values()
    if state.pending and not state.pending.optional:
        return state.pending.who
    # Where there is a turn order, it vetoes the moves of all but one of them.
    vetoes = {
        who.id: sum(bool(table.game.veto(table, who, tool)) for tool in tools)
        for who in state.standing("party")
    }
    freest = [who for who, count in vetoes.items() if count == min(vetoes.values())]
    return freest[0] if len(freest) == 1 < len(vetoes) else None


def moves(table: Table, actor: str) -> list[Move]:
    return [
        Move(
            name=tool.name,
            title=tool.title,
            description=tool.description,
            barred=barred(table, table[actor], tool) or None,
        )
        for tool in table.game.tools.values()
        if not tool.improvises and tool.name != "impossible"
    ]
