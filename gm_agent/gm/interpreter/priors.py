"""What the scene says of each act: whether it can be done, and what the adventure has written."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from gm_agent.base.phrases import each_sentence
from gm_agent.base.text import words
from gm_agent.gm.asking import is_open, is_question, questions
from gm_agent.gm.interpreter import acts, addressee, bystanders, mentions, routes
from gm_agent.gm.interpreter.claims import without_claims
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.kinds import is_rolled, is_spoken
from gm_agent.gm.interpreter.nouns import has_verb, is_weapon
from gm_agent.gm.interpreter.step import Odds, deeds
from gm_agent.search.classifier import Embed
from gm_agent.search.embedder import Matrix
from gm_agent.tools import options, slots
from gm_agent.tools.adventure import Beat, Saying
from gm_agent.tools.world import director
from gm_agent.tools.world.actions import in_sight, open_lines

# Each multiplies the odds of an act.
_BARRED = 0.3
_CLAIMED = 0.02
_POINTLESS = 0.15
_UNLIKELY = 0.02
_RESISTED = 3.0
_AT_PEACE = {"flee": 0.02, "strike": 0.4, "sneak": 0.4, "defend": 0.2, "lie": 0.5, "feat": 0.5}
_ARMED = {"threat": 2.0, "offer": 0.5, "plea": 0.5}
_TO_A_FOE = _MID_TALK = 2.0
_FOLLOWS_UP = 2.0
_AWAITED = 6.0
_NOT_ASKED_FOR = 0.002
_ALIKE, _WRITTEN = 0.5, 5.0
"""Past that cosine with something written for an act, its log-odds rise at this rate."""
_OF_THE_TABLE = ("scene", "lore", "recall", "rules")
_ASKING = (*_OF_THE_TABLE, "talk", "look", "search", "aside")
_PAST = re.compile(r"(?i)\W*(?:\w+ )?(?:did|have|was|were) (?:i|we)\b")
_WHETHER = re.compile(r"(?i)\W*(?:(?:do|would|will|am) i|does|can(?! (?:i|we|you|u)\b))\b")
_TO_THE_GM = re.compile(r'(?i)\b[gd]m\b[^".!]*$')
_OF_THE_PAST = re.compile(r"(?i)\b(?:where|who|what|when) did (?:i|we)\b")
_OF_EITHER = re.compile(r"(?i)\b(?:i|my|he|she|hes|shes|here|see)\b")
_HARMS = (*acts.BLOWS, "spell")
_IT = re.compile(r"(?i)\bit\b")
_STOWS = re.compile(r"(?i)\b(?:in|into|under|on) (?:my|our)\b")
_OVER_TO = re.compile(
    r"(?i)\b(?:the|my) \w+(?: \w+)?? (?:(?:over|across|back) to|in(?:to)? h(?:is|er))\b"
)


@dataclass
class Priors:
    draft: Draft
    embed_written: Embed

    def of(self, words: str, meaning: Matrix, names: Sequence[str]) -> Odds:
        """A weight for each act in `names`."""
        weights = {act: self._standing.get(act, 1.0) for act in names}
        for act, asks in self._asks.items():
            weights[act] *= math.exp(_WRITTEN * max(0, float((asks @ meaning).max()) - _ALIKE))
        awaited = self._awaited(words)
        for act, tool in acts.tools(self.draft.table.game).items():
            weights[act] *= _AWAITED if tool in awaited else 1
        if _only_asks(words):
            weights |= {act: p * _NOT_ASKED_FOR for act, p in weights.items() if act not in _ASKING}
        elif _asks_whether(words):
            deeds_meant = (act for act in weights if act not in (*_ASKING, *acts.SPOKEN))
            weights |= {act: weights[act] * _UNLIKELY for act in deeds_meant}
        if "plea" in weights and words.rstrip('"” ').endswith("?"):
            weights["plea"] *= _BARRED
        if (
            "threat" in weights
            and is_open(questions(words)[-1])
            and not self._speaks_over_a_weapon()
        ):
            weights["threat"] *= _BARRED  # A pointed question is still a question.
        if "," in words and addressee.calls_someone(self.draft, words):
            weights |= {act: weights[act] * _NOT_ASKED_FOR**2 for act in _OF_THE_TABLE}
        if _TO_THE_GM.search(self.draft.said.partition(words)[0]) and is_question(words):
            weights["talk"] *= _UNLIKELY
        if _OF_THE_PAST.search(words):
            weights["recall"] *= _AWAITED
        if self._follows_up(words):
            weights["talk"] *= _FOLLOWS_UP
        if self._is_an_approach(words):
            weights["go"] *= _UNLIKELY
        if self._only_brandishes:
            weights |= {act: p * _NOT_ASKED_FOR for act, p in weights.items() if act in _HARMS}
        is_offered = has_verb(words, "giving") or _OVER_TO.search(words)
        if not is_offered or _STOWS.search(words):
            weights |= {act: weights[act] * _NOT_ASKED_FOR for act in ("give", "drop")}
        return weights

    @cached_property
    def _standing(self) -> Odds:
        """The weights that hold for any words."""
        draft, table = self.draft, self.draft.table
        claimed, weights = without_claims(draft.said)[1], {}
        for act, name in acts.tools(table.game).items():
            tool = table.game.tools.get(name)
            # Nobody argues about the dice over something that needs no roll.
            weights[act] = _CLAIMED if claimed and not is_rolled(tool) else 1.0
            if tool and not draft.guessing and slots.barred(table, draft.actor, tool):
                weights[act] *= _BARRED
        if "plea" in weights and not draft.guessing:
            resists = self._anyone_resists()
            weights["plea"] *= _RESISTED if resists else _POINTLESS
            weights["offer"] *= _RESISTED if resists else 1
        if not (draft.guessing or table.state.standing("foe")):
            weights |= {act: weights[act] * p for act, p in _AT_PEACE.items() if act in weights}
        if table.state.standing("foe"):
            weights |= {act: weights[act] * _TO_A_FOE for act in acts.SWAYS if act in weights}
        if draft.is_mid_talk:
            weights["talk"] *= _MID_TALK
        if self._speaks_over_a_weapon():
            weights |= {act: weights[act] * p for act, p in _ARMED.items() if act in weights}
        return weights

    def _speaks_over_a_weapon(self) -> bool:
        done = deeds(self.draft.said)
        is_put_up = has_verb(done, "giving") or has_verb(done, "stowing")
        return done != self.draft.said and any(map(is_weapon, words(done))) and not is_put_up

    def _follows_up(self, words: str) -> bool:
        """A question straight after a speech is for the speaker, unless it is about either one."""
        listener = self.draft.listener
        if not (listener and self.draft.is_mid_talk and is_question(words)):
            return False
        return not (_OF_EITHER.search(words) or mentions.find(words, [options.person(listener)]))

    @cached_property
    def _only_brandishes(self) -> bool:
        done = deeds(self.draft.said)
        is_spoken_over = done != self.draft.said or not self.draft.table.state.standing("foe")
        return is_spoken_over and has_verb(done, "brandishing") and not has_verb(done, "using")

    @cached_property
    def _beats(self) -> list[Beat]:
        return [beat for _, beat in director.waiting(self.draft.table)]

    @cached_property
    def _asks(self) -> dict[str, Matrix]:
        table = self.draft.table
        place, people = table.adventure.place(table.state.scene.id), table.state.present
        written: dict[str, Sequence[Saying]] = {
            "talk": [line for who in people for line in open_lines(table, who).values()],
            "scene": [*place.answers, *table.adventure.answers],
            "act": place.tries,
        }
        asks = {act: [ask for one in own for ask in one.asks] for act, own in written.items()}
        return {act: self.embed_written(texts) for act, texts in asks.items() if texts}

    def _anyone_resists(self) -> bool:
        table = self.draft.table
        swaying = {"roll", *(name for name, tool in table.game.tools.items() if is_spoken(tool))}
        held_out = any(swaying.intersection(beat.moves) for beat in self._beats)
        return held_out or bool(table.state.standing("foe")) or len(table.state.party) > 1

    def _is_an_approach(self, words: str) -> bool:
        """Whether it names someone or something here, and no way out."""
        table = self.draft.table
        ways = mentions.find(words, options.things(table.state.scene.exits))
        near = mentions.find(words, in_sight(table, self.draft.actor))
        if any(each.strength > 1 for each in ways):
            return False
        if table.state.present[1:] and bystanders.is_bound_for_someone(words):
            return not routes.named(table, words)
        return any(each.is_bound_for for each in near) and not routes.named(table, words)

    def _awaited(self, words: str) -> set[str]:
        """The tools that would set off a beat, at a thing that these words name."""
        table = self.draft.table
        things = [
            *options.things(table.state.scene.things),
            *options.carried(table, self.draft.actor),
        ]
        said = deeds(self.draft.said if _IT.search(deeds(words)) else words)
        named = {each.option.id for each in mentions.find(said, things)}
        moves = {move for beat in self._beats if named.intersection(beat.at) for move in beat.moves}
        return moves - {"look", "take"}


def _asks_whether(words: str) -> bool:
    """ "Do I come back whole?" asks, where "can I climb it?" as often means to try."""
    return bool(_WHETHER.match(words)) and len(each_sentence(words)) == 1 and "," not in words


def _only_asks(words: str) -> bool:
    """Whether it is all questions, and ends on what, who or how, or on what was done."""
    *before, last = each_sentence(words) or [words]
    is_plain = not re.search(r'[,"“]', words) and all(each.endswith("?") for each in before)
    return is_plain and bool(is_open(last) or _PAST.match(last))
