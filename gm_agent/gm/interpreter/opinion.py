"""The reader's second opinion on a model's steps, and its own reading when there is none."""

import math
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from heapq import nlargest
from itertools import combinations

from gm_agent.gm.interpreter import acts, aims, features, marking, motives, parts
from gm_agent.gm.interpreter.aims import Aim
from gm_agent.gm.interpreter.claims import without_claims
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.kinds import is_rolled
from gm_agent.gm.interpreter.lessons import DIVIDES, Learned
from gm_agent.gm.interpreter.parts import Part
from gm_agent.gm.interpreter.priors import Priors
from gm_agent.gm.interpreter.step import QUESTIONS, Odds, Step, brief
from gm_agent.models.labels import normalised
from gm_agent.models.model import Model
from gm_agent.search.classifier import Classifier, Embed
from gm_agent.search.embedder import Embedder
from gm_agent.tools.game import Game, Phrasing

_OF_A_LINE, _OF_A_PART = 0.9, 0.3
"""The powers of the phrasings' odds. They are whole lines, and so judge a fragment less well."""
_PHRASINGS_FLOOR = 0.003
_MODEL = 5
"""What a deed's odds gain when a model calls for it."""
_BY_DEFAULT = ("talk", "pause", "look", *QUESTIONS)
"""A small model calls these whenever it is at a loss, so they are no evidence."""
_UNHEARD = 0.2
"""Stands for the odds of table talk or a gesture, with the phrasings, which know only tools."""
_DIVISION, _ORDER = 0.6, 0.3
_A_PART = 0.2
"""Added for each part, since no part is certain, and so more of them would always lose."""
_MAY_DIVIDE = 0.04
_A_TURN = 0.55
_CERTAIN = 0.95
_MOST_JOINTS = 6
_RIVALS = 4
_SURE_OF_A_ROLL = 0.35


@dataclass(frozen=True)
class _Path:
    """One way of reading a line up to some joint."""

    score: float = 0
    parts: tuple[Part, ...] = ()


class Opinion:
    def __init__(
        self, embedder: Embedder, embed_examples: Embed, learn: Callable[[], Learned]
    ) -> None:
        self.embed, self._embedder = embedder.embed, embedder
        self._embed_examples, self._learn = embed_examples, learn
        self._classifiers: dict[tuple[Game, str], Classifier] = {}
        self._lock = threading.Lock()

    def classifier(self, game: Game, about: str, known: Mapping[str, Phrasing]) -> Classifier:
        with self._lock:
            if (game, about) not in self._classifiers:
                examples = {name: [p.meaning, *p.shown, *p.examples] for name, p in known.items()}
                self._classifiers[game, about] = Classifier(examples, self._embed_examples)
            return self._classifiers[game, about]

    @cached_property
    def learned(self) -> Learned:
        return self._learn()

    def ready(self, game: Game) -> tuple[Learned, Classifier]:
        """Both are slow to make the first time."""
        return self.learned, self.classifier(game, "", acts.phrasings(game))

    def odds(self, draft: Draft, words: str) -> Odds:
        """Of each tool, for some words that are taken as one step."""
        return self.whole(draft, words).tools(draft.table.game)

    def aims(self, line: Sequence[Part]) -> list[Aim]:
        tagger, embedder = self.learned.tagger, self._embedder
        return [aim for part in line for aim in aims.found(part.words, part.act, tagger, embedder)]

    def alone(self, draft: Draft, said: str) -> Step:
        odds = self.odds(draft, said)
        return Step(max(odds, key=odds.__getitem__), said, odds=odds)

    def weighed(
        self, draft: Draft, proposed: Sequence[Step], model: Model | None = None
    ) -> list[Step]:
        """Each step with the player's words for it. One that no words bear out is dropped."""
        found = self.parts(draft, proposed)
        if model and motives.in_doubt(draft, found):
            draft.motives = motives.heard(draft, model)
            found = self.parts(draft, proposed)
        draft.aims = self.aims(found)
        return parts.steps(draft, found, proposed)

    def parts(self, draft: Draft, proposed: Sequence[Step] = ()) -> Sequence[Part]:
        """The likeliest way to divide the line, and what each part is."""
        line = marking.marked(draft, without_claims(brief(draft.said))[0])
        priors = Priors(draft, self._embed_examples)
        joints = self._joints(draft, line)
        paths = {0: [_Path()]}
        for start, end in sorted(combinations([0, *joints, len(line)], 2), key=lambda s: s[::-1]):
            fit = sum(math.log(1 - odds) for at, odds in joints.items() if start < at < end)
            fit += math.log(joints.get(end, 1))
            odds = self._acts(priors, line[start:end], first=not start, last=end == len(line))
            odds = _with_the_model(draft.table.game, odds, proposed)
            odds = motives.applied(odds, draft.motives)
            # The likeliest act of each family stands for it.
            ranked = sorted(odds, key=odds.__getitem__)[-2 * _RIVALS :]
            for act in {acts.family(act): act for act in ranked}.values():
                part = Part(marking.unmarked(line[start:end]).strip(), act, odds)
                longer = (self._longer(path, part, _DIVISION * fit) for path in paths[start])
                paths.setdefault(end, []).append(max(longer, key=lambda path: path.score))
        return max(paths[len(line)], key=lambda path: path.score).parts

    def doubted(self, draft: Draft, step: Step) -> Step:
        """A capable model's step, with the reader's odds at half weight, so that it is only ever
        put to the player and never overruled."""
        odds = {tool: p / 2 for tool, p in self.odds(draft, step.words).items()}
        return replace(step, odds=odds | {step.tool: odds[step.tool] + 0.5})

    def with_its_roll(self, draft: Draft, steps: Sequence[Step]) -> list[Step]:
        """A model can be talked out of a roll. The reader cannot."""
        tools = draft.table.game.tools
        if without_claims(draft.said)[1] and not any(is_rolled(tools.get(s.tool)) for s in steps):
            own = self.alone(draft, draft.said)
            if is_rolled(tools.get(own.tool)) and own.odds[own.tool] > _SURE_OF_A_ROLL:
                return [own]
        return list(steps)

    def whole(self, draft: Draft, words: str) -> Part:
        line = marking.marked(draft, without_claims(brief(words))[0])
        odds = self._acts(Priors(draft, self._embed_examples), line, first=True, last=True)
        return Part(words, max(odds, key=odds.__getitem__), odds)

    def _joints(self, draft: Draft, line: str) -> dict[int, float]:
        """The odds that the line divides, at each joint where it well may."""
        found = features.of_joints(line, marking.setting(draft))
        odds = {at: self.learned.joints.odds(terms)[DIVIDES] for at, terms in found.items()}
        odds |= {at: max(odds[at], _A_TURN) for at in odds if features.is_a_turn(line, at)}
        odds |= {at: _CERTAIN for at in odds if features.is_beside_a_speech(line, at)}
        likeliest = sorted(nlargest(_MOST_JOINTS, odds.items(), key=lambda joint: joint[1]))
        return {at: min(p, 1 - _MAY_DIVIDE / 4) for at, p in likeliest if p > _MAY_DIVIDE}

    def _longer(self, path: _Path, part: Part, fit: float) -> _Path:
        order = self.learned.follows.get((path.parts[-1].act, part.act), 1) if path.parts else 1
        score = path.score + _A_PART + fit + math.log(part.likelihood) + _ORDER * math.log(order)
        return _Path(score, (*path.parts, part))

    def _acts(self, priors: Priors, part: str, *, first: bool, last: bool) -> Odds:
        game, plain = priors.draft.table.game, marking.nameless(part).strip()
        meaning = self.embed([plain])[0]
        terms = features.of_part(part, marking.setting(priors.draft), first=first, last=last)
        learned, classifier = self.ready(game)
        tools, phrased = acts.tools(game), classifier.odds(plain, meaning)
        odds = _in_this_game(learned.acts.odds(terms, meaning), tools, phrased)
        weights = priors.of(marking.unmarked(part), meaning, list(odds))
        power = _OF_A_LINE if first and last else _OF_A_PART
        return normalised(
            {
                act: p
                * (phrased.get(tools.get(act, ""), _UNHEARD) + _PHRASINGS_FLOOR) ** power
                * weights[act]
                for act, p in odds.items()
            }
        )


def _in_this_game(odds: Odds, tools: Mapping[str, str], phrased: Odds) -> Odds:
    """A game's own moves have only their phrasings, and the acts that it has no tool for."""
    kept = {act: p for act, p in odds.items() if act in tools or act in acts.IDLE}
    spare = 1 - sum(kept.values())
    own = {act: phrased[tool] for act, tool in tools.items() if act not in odds}
    return kept | {act: p * (1 + max(spare, 0) / sum(own.values())) for act, p in own.items()}


def _with_the_model(game: Game, odds: Odds, proposed: Sequence[Step]) -> Odds:
    called = {s.tool: s.odds[s.tool] for s in proposed if s.tool not in _BY_DEFAULT}
    tools = acts.tools(game)
    return normalised(
        {act: p * (1 + _MODEL * called.get(tools.get(act, ""), 0)) for act, p in odds.items()}
    )
