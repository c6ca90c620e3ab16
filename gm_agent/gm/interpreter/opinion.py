"""The classifier's second opinion on a model's steps, and its own reading when there is none."""

import math
import re
import threading
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, pairwise

from gm_agent.base.phrases import each_sentence
from gm_agent.gm.asking import is_question
from gm_agent.gm.interpreter import asides, mentions, naming, routes
from gm_agent.gm.interpreter.claims import without_claims
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.kinds import is_feat, is_rolled, is_spoken
from gm_agent.gm.interpreter.priors import ONLY_ASKS, priors
from gm_agent.gm.interpreter.step import (
    MAX_STEPS,
    QUESTIONS,
    SPEECH,
    Step,
    bare,
    brief,
    clauses,
    deeds,
)
from gm_agent.gm.interpreter.trimming import meant
from gm_agent.models.labels import normalised
from gm_agent.search.classifier import Classifier, Embed
from gm_agent.tools import options
from gm_agent.tools.game import Game, Phrasing
from gm_agent.tools.world import scenes
from gm_agent.tools.world.actions import in_sight

Odds = dict[str, float]

MODEL_WEIGHT = 0.9
_DOUBT = 3e-4  # Neither judge may rule a tool out alone.
_SPOKEN = 0.3
"""A small model calls most speech talk. So this share of that goes to each move made in words."""
_GROUNDED = 0.04
"""A further step needs words of the player's that could be read as it."""
_SURE_OF_A_ROLL = 0.7
_ASKS = re.compile(r"(?i)\bask\w*\b.{0,40}\b(?:if|whether|about|wh\w+|how)\b")
_ERRANDS = ("go", "take", "give", "talk")
_MOSTLY = 0.5
_PLAINLY = 0.6
_SURELY = 0.85
_A_STEP = 0.38
"""A part that is read less surely than this is a gesture."""
_MANNER = 2
_LOST = 0.35
_A_DEED = 8
_A_SMALL_ACT = 5
_OF_THE_TABLE = 0.5


def phrasings(game: Game) -> dict[str, Phrasing]:
    """All that a line can be."""
    own = {
        name: game.phrasings.get(name) or Phrasing(label=name, meaning=tool.description)
        for name, tool in game.tools.items()
        if not tool.improvises
    }
    return {name: game.phrasings[name] for name in QUESTIONS} | own


class Opinion:
    def __init__(self, embed: Embed, embed_examples: Embed) -> None:
        self.embed, self._embed_examples = embed, embed_examples
        self._classifiers: dict[tuple[Game, str], Classifier] = {}
        self._lock = threading.Lock()

    def classifier(self, game: Game, about: str, known: Mapping[str, Phrasing]) -> Classifier:
        with self._lock:
            if (game, about) not in self._classifiers:
                examples = {name: [p.meaning, *p.shown, *p.examples] for name, p in known.items()}
                self._classifiers[game, about] = Classifier(examples, self._embed_examples)
            return self._classifiers[game, about]

    def odds(self, draft: Draft, words: str) -> Odds:
        game = draft.table.game
        words, claimed = without_claims(brief(words))
        others = [who for who in draft.table.state.present if who.id != draft.actor_id]
        plain = mentions.unnamed(words, others)
        odds = self.classifier(game, "", phrasings(game)).odds(plain, self.embed([plain])[0])
        weights = priors(draft, odds, words, claimed=claimed)
        return normalised({tool: p * weights[tool] for tool, p in odds.items()})

    def alone(self, draft: Draft, said: str) -> list[Step]:
        odds = self.odds(draft, said)
        return [Step(max(odds, key=odds.__getitem__), said, odds=odds)]

    def weighed(self, draft: Draft, steps: Sequence[Step]) -> list[Step]:
        """Each step with the player's words for it. One that no words bear out is dropped."""
        said = meant(draft)
        done, asked = asides.parted(said)
        if done and asked and (question := self._put_to_the_table(draft, asked)):
            acts = self._shared(draft, done, [s for s in steps if s.tool not in QUESTIONS])
            idle = (*QUESTIONS, "talk", *(["pause"] if len(done.split()) < _A_SMALL_ACT else []))
            if all(step.tool not in idle for step in acts):
                return [*acts, question]
        return self._shared(draft, said, steps)

    def _put_to_the_table(self, draft: Draft, asked: str) -> Step | None:
        odds = self.odds(draft, asked)
        if sum(odds[name] for name in (*QUESTIONS, "look")) < _OF_THE_TABLE:
            return None
        return Step(max(QUESTIONS, key=odds.__getitem__), asked, odds=odds)

    def _shared(self, draft: Draft, said: str, steps: Sequence[Step]) -> list[Step]:
        if not steps:
            return self.alone(draft, said)
        steps = [_hearing_speech(draft, step) for step in steps if not _is_a_visit(step, steps)]
        parts = clauses(said)
        spans = {span: " ".join(parts[slice(*span)]) for span in _spans(len(parts))}
        spans[0, len(parts)] = said
        opinions: dict[tuple[int, int], Odds] = {}

        def opinion(span: tuple[int, int]) -> Odds:
            if span not in opinions:
                opinions[span] = self.odds(draft, bare(spans[span]))
            return opinions[span]

        tails = (opinion((at, len(parts))) for at in range(len(parts) - 1, 0, -1))
        heads = (
            opinion((0, at)) for at in range(1, len(parts)) if _has_an_object(draft, spans[0, at])
        )
        tools, fighting = draft.table.game.tools, draft.table.state.standing("foe")
        armed = fighting and all(step.tool in ("take", "equip") for step in steps)
        blows = [name for name, tool in tools.items() if tool.harms and armed]
        steps += _overlooked(steps, tails, (*_ERRANDS, *blows))
        steps[:0] = _overlooked(steps, heads, ("give", "take", "go"))
        for size in range(min(len(steps), len(parts), MAX_STEPS), 1, -1):
            fits = [
                (
                    [_blended(s, spans[at], opinion(at)) for s, at in zip(kept, cut, strict=True)],
                    cut,
                )
                for kept in combinations(steps, size)
                for cut in _cuts(len(parts), size)
                if all(_is_borne_out(s, opinion(at)) for s, at in zip(kept, cut, strict=True))
            ]
            fits = [(found, cut) for found, cut in fits if _are_separate(draft, found)]
            if fits:
                return max(fits, key=lambda fit: _likelihood(fit[0]))[0]
        whole = opinion((0, len(parts)))
        spoken = [at for at, part in enumerate(parts) if SPEECH.match(part)]
        if spoken and len(parts) > 1 and self.odds(draft, deeds(said))["pause"] > _PLAINLY:
            whole = opinion((spoken[0], spoken[-1] + 1))  # The rest is only a gesture.
        main = max(steps, key=lambda step: _weight(draft, step, whole))
        either = {tool: max(step.odds[tool] for step in steps) for tool in whole}
        return [_or_a_stunt(draft, _blended(replace(main, odds=either), said, whole), whole)]

    def with_its_roll(self, draft: Draft, steps: Sequence[Step]) -> list[Step]:
        """A model can be talked out of a roll. The classifier cannot."""
        tools = draft.table.game.tools
        if without_claims(draft.said)[1] and not any(is_rolled(tools.get(s.tool)) for s in steps):
            (own,) = self.alone(draft, draft.said)
            if own.odds[own.tool] > _SURE_OF_A_ROLL:
                return [own]
        return list(steps)


def _is_borne_out(step: Step, opinion: Odds) -> bool:
    """By words that could be read as it, or that are plainly a roll which it was taken for talk."""
    return opinion[step.tool] > _GROUNDED or (step.tool == "talk" and _sways(opinion, step))


def _sways(opinion: Odds, step: Step) -> bool:
    best = max(opinion, key=opinion.__getitem__)
    return opinion[best] > _PLAINLY and step.odds[best] > _SPOKEN / 2


def _is_a_visit(step: Step, steps: Sequence[Step]) -> bool:
    """To have a look at the place that one is going to is only to go there."""
    bound_for = [each.target for each in steps if each.tool == "go" and each.target]
    return step.tool == "look" and step.target in bound_for


def _hearing_speech(draft: Draft, step: Step) -> Step:
    tools = draft.table.game.tools
    # A weapon that comes with words is as often shown as used.
    armed = [name for name, tool in tools.items() if tool.harms and SPEECH.search(draft.said)]
    share = _SPOKEN * sum(step.odds[name] for name in ("talk", *armed))
    share *= ONLY_ASKS if _ASKS.search(deeds(draft.said)) else 1
    more = {name: step.odds[name] + share for name, tool in tools.items() if is_spoken(tool)}
    return replace(step, odds=step.odds | more)


def likeliest_feat(game: Game, odds: Odds) -> str:
    feats = [name for name, tool in game.tools.items() if is_feat(tool)]
    return max(feats, key=lambda name: odds.get(name, 0), default="")


def _or_a_stunt(draft: Draft, step: Step, opinion: Odds) -> Step:
    """A long deed that is like no errand that either judge knows is something inventive."""
    game = draft.table.game
    lost = step.odds[step.tool] < _LOST and step.tool in ("look", "take", "give")
    if step.tool == "go" and _has_to_be_made(draft, step):
        lost = True
    if not lost or len(step.words.split()) < _A_DEED or re.search(r'[?"“]', step.words):
        return step
    feat = likeliest_feat(game, opinion)
    return replace(step, tool=feat, odds={feat: 1.0}, overruled=True) if feat else step


def _has_to_be_made(draft: Draft, step: Step) -> bool:
    """Whether it names no way, and every way on is shut, so that it is an idea for opening one."""
    state = draft.table.state
    shut = scenes.shut(draft.table.adventure, state)
    onward = [way.id for way in state.scene.exits if not scenes.is_visited(state, way.id)]
    named = mentions.find(step.words, options.things(state.scene.exits))
    named = [each for each in named if each.strength > 1]
    aimed = (
        named or routes.named(draft.table, step.words) or naming.is_the_player_s(step.target, step)
    )
    return bool(onward) and set(onward) <= set(shut) and not aimed


def _has_an_object(draft: Draft, words: str) -> bool:
    """Whether it names anything that an errand could be run on."""
    table, words = draft.table, deeds(words)
    named = [*options.things(table.state.scene.exits), *options.loose(table)]
    found = mentions.find(words, [*named, *options.carried(table, draft.actor)])
    return bool(found or naming.wanted(words) or routes.named(table, words))


def _overlooked(steps: Sequence[Step], parts: Iterable[Odds], errands: Sequence[str]) -> list[Step]:
    """A small model often stops at the first thing that a line does."""
    for odds in parts:
        tool = max(odds, key=odds.__getitem__)
        if tool in errands and odds[tool] > _MOSTLY and all(s.tool != tool for s in steps):
            return [Step(tool, odds=odds)]
    return []


def _spans(count: int) -> list[tuple[int, int]]:
    return list(combinations(range(count + 1), 2))


def _cuts(count: int, size: int) -> list[list[tuple[int, int]]]:
    """Each way to share `count` clauses, in order, among `size` steps."""
    return [list(pairwise((0, *at, count))) for at in combinations(range(1, count), size - 1)]


def _blended(step: Step, words: str, opinion: Odds) -> Step:
    # A small model is apt to hear talk in anything, once a conversation has begun.
    plain = {tool: _LOST for tool in ("go", "give") if opinion[tool] > _SURELY}
    heard = {tool: max(p, plain.get(tool, 0)) for tool, p in step.odds.items()}
    odds = normalised(
        {t: (p + _DOUBT) * math.pow(heard[t] + _DOUBT, MODEL_WEIGHT) for t, p in opinion.items()}
    )
    tool = max(odds, key=odds.__getitem__)
    # What the model named for another tool is a hint, and no reason to refuse this one.
    return replace(step, tool=tool, words=bare(words), odds=odds, overruled=tool != step.tool)


def _likelihood(steps: Sequence[Step]) -> float:
    return math.prod(step.odds[step.tool] for step in steps)


def _weight(draft: Draft, step: Step, whole: Odds) -> float:
    """Of several steps that come down to one, the risky one is what the line is about."""
    return (whole[step.tool] + _DOUBT) * (
        3 if is_rolled(draft.table.game.tools.get(step.tool)) else 1
    )


def _are_separate(draft: Draft, steps: Sequence[Step]) -> bool:
    """Not if one is a gesture, says the one before again, or only leads up to a roll."""
    tools = draft.table.game.tools
    for first, second in pairwise(steps):
        alike = first.tool == second.tool
        if alike and (first.target == second.target or is_rolled(tools.get(first.tool))):
            return False
        if is_rolled(tools.get(second.tool)) and _is_empty_handed(draft, first):
            return False
        if (
            alike
            and first.tool in ("talk", "go")
            and not naming.is_the_player_s(second.target, second)
        ):
            return False
        if is_rolled(tools.get(second.tool)) and _is_manner(draft, second):
            return False
        if first.tool == "go" and _is_an_approach(draft, first):
            return False
        if first.tool in ("equip", "talk", "look") and is_rolled(tools.get(second.tool)):
            return False
        did, then = tools.get(first.tool), tools.get(second.tool)
        words_follow = second.tool == "talk" or (then and is_spoken(then))
        if words_follow and did and (did.harms or is_spoken(did)):
            return False
        if first.tool == "talk" and second.tool == "take" and _only_asks_leave(draft, second):
            return False
        if did and is_spoken(did) and second.tool in ("take", "give"):
            return False  # It is what they are being told to do.
    if any(step.tool in QUESTIONS and not is_question(step.words) for step in steps):
        return False
    return all(step.tool != "pause" and step.odds[step.tool] > _A_STEP for step in steps)


def _only_asks_leave(draft: Draft, step: Step) -> bool:
    """To ask someone "can I borrow it?" is not to take it."""
    start = step.words.split("?")[0]
    return any(start in each and "?" in each for each in each_sentence(draft.said))


def _is_empty_handed(draft: Draft, step: Step) -> bool:
    """Whether it takes or gives nothing that can be, and so only leads up to what follows."""
    loose = options.loose(draft.table)
    among = {"take": loose, "give": options.carried(draft.table, draft.actor)}.get(step.tool)
    return among is not None and not mentions.find(step.words, among)


def _is_an_approach(draft: Draft, step: Step) -> bool:
    """Whether it only walks up to someone or something here."""
    ways = options.things(draft.table.state.scene.exits)
    near = mentions.find(step.words, in_sight(draft.table, draft.actor))
    return bool(near) and not (
        mentions.find(step.words, ways) or routes.named(draft.table, step.words)
    )


def _is_manner(draft: Draft, step: Step) -> bool:
    """Such as "shield up", after the deed itself, with nobody there to fight."""
    return len(step.words.split()) <= _MANNER and not draft.table.state.standing("foe")
