"""Narrates a committed turn from its events, the retrieved rules and memory."""

import re
from collections.abc import Callable

from gm_agent.base import metrics
from gm_agent.base.errors import GmError
from gm_agent.content.rules import Rule
from gm_agent.gm.narrator import narrator
from gm_agent.journal import memory
from gm_agent.journal.journal import Journal
from gm_agent.journal.records import Narrated, Played, Stopped, Struck
from gm_agent.models import usage
from gm_agent.models.model import Model
from gm_agent.play.parts import Parts
from gm_agent.tools import events as ev
from gm_agent.tools import statement

MAX_CITED = 4


def model_for(parts: Parts, journal: Journal) -> Model | None:
    return None if is_capped(parts, journal) else parts.model()


def is_capped(parts: Parts, journal: Journal) -> bool:
    """Whether the session has used up GM_TOKEN_CAP."""
    cap = parts.token_cap
    return bool(cap and journal.head.tokens >= cap)


def tell(
    parts: Parts,
    journal: Journal,
    turn: Played,
    on_text: Callable[[str], None],
    *,
    use_model: bool = True,
) -> Narrated:
    """Never fails for want of a model or an index: the engine's statement is always there."""
    model, warning = None, None
    state = journal.state if turn.seq == journal.head.tip else journal.state_at(turn.seq)
    moment = narrator.Moment(journal.setup.adventure, state, turn.events, turn.said)
    moment.number = turn.number + journal.head.seq - turn.seq
    cited = _cited(parts, journal.setup.game, turn)
    try:
        if use_model and narrator.needs_prose(moment, capable=True):
            cited = _with_retrieved(parts, journal.setup.game, turn, cited)
            if not (model := model_for(parts, journal)):
                warning = "This game has reached GM_TOKEN_CAP, so it is told plainly."
            elif narrator.needs_prose(moment, model.capable):
                with metrics.STAGE.labels("recall").time():
                    prepare(parts, journal, turn, moment, model.capable)
                moment.rules = [rule.text for rule in cited if _is_rolled(turn)]
    except GmError as error:
        model, warning = None, f"{error} The turn stands, and is told plainly."
    with usage.metered() as used, metrics.STAGE.labels("narrate").time():
        telling = narrator.narrate(model, moment, on_text)
    metrics.FALLBACKS.labels("stopped_sentence").inc(len(telling.prose.stopped))
    if not telling.prose.written and (warning or telling.prose.stopped or telling.prose.failure):
        metrics.FALLBACKS.labels("plain_turn").inc()
    if failure := telling.prose.failure:
        warning = f"{failure} The turn stands, and /retell tries again."
    told = Narrated(
        about=turn.seq,
        narration=telling.text,
        written=telling.prose.written,
        stopped=[Stopped(sentence=text, reason=why) for text, why in telling.prose.stopped],
        citations=[rule.cite() for rule in cited],
        warning=warning,
        words=telling.prose.words,
        tokens=used.total,
    )
    journal.add(told, whatever_happened=True)
    return told


def prepare(
    parts: Parts, journal: Journal, turn: Played, moment: narrator.Moment, capable: bool
) -> None:
    """Fill in what the narrator should remember, and what the table has asked for."""
    rules, live = journal.head.rules, journal.live()
    # The words that set a choice going say more than the "1 3" that ended it.
    first = journal.began(turn)
    past = [entry for entry in live if entry[0] < first.seq]
    said = re.sub(r"^/move \S+ ?", "", first.said)
    answered = bool(statement.story(turn.events))
    # A small model reads slowly, and tells what it is reminded of as if it were happening now.
    wanted = capable or memory.reaches_back(said, moment.state, answered=answered)
    recalled = memory.recall(parts.vectors(), journal.id, past, said if wanted else "")
    retold = [line for seq, _, prose in live if seq == turn.seq for line in prose.splitlines()]
    struck = any(isinstance(entry, Struck) for entry in journal.about(turn.seq))
    moment.said = "" if struck else said
    moment.summary = memory.summary(moment.state)
    moment.recent, moment.remembered = recalled.recent, [] if struck else recalled.remembered
    moment.earlier = [*recalled.earlier, *retold]
    moment.tone, moment.length = rules.tone, rules.length
    moment.avoid = [*rules.lines, *rules.veils]


def _is_rolled(turn: Played) -> bool:
    return any(event.rule for event in turn.events)


def _cited(parts: Parts, game: str, turn: Played) -> list[Rule]:
    """The rules that the engine applied."""
    rules = {rule.id: rule for rule in parts.games.rules(game)}
    ordered = sorted(turn.events, key=lambda event: not isinstance(event, ev.Resolved))
    tools = parts.games.get(game).tools
    moves = [tools.get(event.move) for event in ordered if isinstance(event, ev.Resolved)]
    names = [event.rule for event in ordered if event.rule]
    names = names or [move.rule for move in moves if move and move.rule]
    ids = dict.fromkeys(f"{game}/{name}" for name in names)
    return [rules[id] for id in ids if id in rules][:MAX_CITED]


def _with_retrieved(parts: Parts, game: str, turn: Played, cited: list[Rule]) -> list[Rule]:
    """Add the rule nearest to what happened, if the engine cited none or it is the table's own."""
    query = " ".join(event.text for event in turn.events if event.rule).strip()
    hits = parts.index().search(game, query or "looking around or talking needs no roll", 1)
    return [*cited, *(hit.rule for hit in hits if hit.overlay or not cited)]
