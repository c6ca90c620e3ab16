"""Asks a small model what a speech is up to, since the reader takes a veiled threat for chat."""

from collections.abc import Sequence

from gm_agent.gm import examples
from gm_agent.gm.interpreter import marking
from gm_agent.gm.interpreter.acts import SWAYS
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.parts import Part
from gm_agent.gm.interpreter.step import Odds, brief
from gm_agent.models import labels
from gm_agent.models.model import Message, Model

ROLE = "motive"
_LABELS = {"threat": "threat", "lie": "bluff", "offer": "offer", "plea": "plea", "talk": "chat"}
_GRAMMAR = "root ::= " + " | ".join(f'"{label}"' for label in _LABELS.values())
_TRUST = {"chat": 0.4, "offer": 0.35}
"""It says these too readily."""
_FLOOR = 0.02
_SETTLED = 0.97
"""No answer could overturn a reading this sure, so the player is spared the wait."""


def in_doubt(draft: Draft, parts: Sequence[Part]) -> bool:
    unsure = (part for part in parts if part.odds[part.act] < _SETTLED)
    return any(part.act in ("talk", *SWAYS) for part in unsure) and marking.resists(draft)


def heard(draft: Draft, model: Model) -> Odds:
    """A weight for each spoken act, or none if the model gave no answer."""
    prefix, names = examples.prefix(ROLE), list(_LABELS.values())
    hearer = "a foe" if draft.table.state.standing("foe") else "a bystander"
    asked: list[Message] = [*prefix, ("user", f"(To {hearer}) {brief(draft.said)}")]
    model.prime(prefix)
    for token in model.complete(asked, grammar=_GRAMMAR, max_tokens=1)[:1]:
        start = token.text.strip().lower()
        if picked := start and next((name for name in names if name.startswith(start)), ""):
            odds = labels.odds(token, picked, names)
            weights = {act: odds[n] * _TRUST.get(n, 1) + _FLOOR for act, n in _LABELS.items()}
            return weights | {"show": weights["talk"]}
    return {}


def applied(odds: Odds, weights: Odds) -> Odds:
    """They move the odds among ways of speaking, and make speech itself no likelier."""
    spoken = odds.keys() & weights.keys()
    after = sum(odds[act] * weights[act] for act in spoken)
    scale = after and sum(odds[act] for act in spoken) / after
    return odds | {act: odds[act] * weights[act] * scale for act in spoken}
