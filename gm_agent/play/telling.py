"""Narrates a committed turn from its events, the retrieved rules and memory."""

from collections.abc import Sequence

from gm_agent.base import metrics
from gm_agent.base.errors import GmError
from gm_agent.content.rules import Rule
from gm_agent.gm.narrator import deed, reactions
from gm_agent.gm.narrator.moment import Moment
from gm_agent.gm.narrator.narrator import Narrator
from gm_agent.journal import memory
from gm_agent.journal.records import Narrated, Played, Stopped
from gm_agent.models import usage
from gm_agent.play import attempts, grounding, premises
from gm_agent.play.exchange import Exchange
from gm_agent.tools import events as ev

MAX_CITED = 4
_FEW = 2


def tell(exchange: Exchange, turn: Played, retrieved: Sequence[Rule]) -> None:
    exchange.journal.add(told(exchange, turn, retrieved), whatever_happened=True)


def told(exchange: Exchange, turn: Played, retrieved: Sequence[Rule]) -> Narrated:
    """Never fails for want of a model or an index: the engine's statement is always there."""
    journal = exchange.journal
    state = journal.state if turn.seq == journal.head.tip else journal.state_at(turn.seq)
    # The words that set a choice going say more than the "1 3" that ended it.
    first = journal.began(turn)
    said = "" if first.seq in journal.strikes else first.said
    hero = state.characters[first.actor].name if first.actor in state.characters else "I"
    told_as = deed.in_the_first_person(said, hero)
    moment = Moment(
        exchange.game, journal.setup.adventure, state, turn.events, told_as, _weapon(first)
    )
    moment.small_deed = deed.in_the_first_person(_small_deed(first, said), hero)
    moment.is_begun = first.seq != turn.seq and any(map(_is_told, first.events))
    narrator = Narrator(moment, exchange.watcher.on_text)
    telling = narrator.telling
    with usage.metered() as used, metrics.STAGE.labels("narrate").time():
        try:
            if model := moment.main and exchange.model():
                moment.rules = (
                    retrieved if said == exchange.said else grounding.rules(exchange, said)
                )
                _remind(exchange, moment, first, roomy=model.capable)
                check = exchange.parts.check()
            elif exchange.wants_model and (moment.risked or any(map(_is_a_blow, turn.events))):
                _remind(exchange, moment, first, roomy=False)
            if exchange.wants_model and not (model and model.capable):
                attempts.read(exchange, first, moment)
                narrator.reactions = reactions.written(moment)
        except GmError as error:
            model, exchange.failure, moment.rules = None, error, ()
        if model and moment.main:
            narrator.in_prose(model, check, moment.main)
        else:
            narrator.plainly()
        try:
            narrator.show(premises.epilogue(exchange, turn.events))
        except GmError as error:
            exchange.failure = error
    narrator.show(turn.afterword)
    metrics.FALLBACKS.labels("stopped_sentence").inc(len(telling.stopped))
    if moment.main and exchange.use_model and not (telling.written or narrator.reactions.used):
        metrics.FALLBACKS.labels("plain_turn").inc()
    cited = {rule.id: rule for rule in (*_applied(exchange, turn), *moment.rules)}
    return Narrated(
        about=turn.seq,
        narration=telling.text,
        written=telling.written,
        reactions=narrator.reactions.used,
        stopped=[Stopped(sentence=text, reason=why) for text, why in telling.stopped],
        citations=[rule.cite() for rule in cited.values()],
        warning=_warning(exchange, telling.failure or exchange.failure),
        words=len(" ".join(telling.written).split()),
        tokens=used.total,
    )


def _weapon(turn: Played) -> str:
    named = (call.args.get("weapon") or call.args.get("spell") for call in reversed(turn.calls))
    return next(filter(None, named), "")


def _small_deed(turn: Played, said: str) -> str:
    own = [call.args for call in turn.calls if call.tool == "pause" and "tried" not in call.args]
    return own[0].get("words", said) if said and own else ""


def _is_told(event: ev.Event) -> bool:
    return isinstance(event, ev.Resolved) and not event.attack and bool(event.text)


def _is_a_blow(event: ev.Event) -> bool:
    return isinstance(event, ev.Resolved) and event.attack


def _remind(exchange: Exchange, moment: Moment, first: Played, *, roomy: bool) -> None:
    """Fill in what the narrator should remember, and what the table has asked for."""
    journal, agreed = exchange.journal, exchange.journal.head.rules
    live = journal.live()
    past = [entry for entry in live if entry[0] < first.seq]
    # A small model reads slowly, and tells what it is reminded of as if it were happening now.
    answered = any(isinstance(event, ev.Rolled) for event in (*first.events, *moment.events))
    wanted = roomy or memory.reaches_back(moment.said, moment.state, answered=answered)
    with metrics.STAGE.labels("recall").time():
        about = moment.said if wanted else ""
        recalled = memory.recall(exchange.parts.vectors(), journal.id, past, about)
    retold = [line for seq, _, prose in live if seq >= first.seq for line in prose.splitlines()]
    moment.summary = memory.summary(moment.state)
    moment.recent, moment.remembered = (
        recalled.recent,
        recalled.remembered[: None if roomy else _FEW],
    )
    moment.earlier = [*recalled.earlier, *retold]
    moment.tone, moment.length = agreed.tone, agreed.length
    moment.avoid = [*agreed.lines, *agreed.veils]


def _warning(exchange: Exchange, failure: GmError | None) -> str | None:
    if failure:
        return f"{failure} The turn stands, and /retell tries again."
    if exchange.use_model and not exchange.wants_model:
        return "This game has reached GM_TOKEN_CAP, so it is told plainly."
    return exchange.fallback


def _applied(exchange: Exchange, turn: Played) -> list[Rule]:
    """The rules that the engine applied."""
    game = exchange.game
    rules = {rule.id: rule for rule in exchange.parts.games.rules(game.id)}
    ordered = sorted(turn.events, key=lambda event: not isinstance(event, ev.Resolved))
    moves = [game.tools.get(event.move) for event in ordered if isinstance(event, ev.Resolved)]
    names = [event.rule for event in ordered if event.rule]
    names = names or [move.rule for move in moves if move and move.rule]
    ids = dict.fromkeys(f"{game.id}/{name}" for name in names)
    return [rules[id] for id in ids if id in rules][:MAX_CITED]
