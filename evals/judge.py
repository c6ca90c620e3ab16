"""Grades prose against facts, with a model that the product does not use."""

from functools import cache
from pathlib import Path

import yaml

from gm_agent.base.settings import load_settings
from gm_agent.evals.report import Measure, share
from gm_agent.models.entailment import Entailment

# One trained on SNLI takes nearly every sentence of scenery for a contradiction.
MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
THRESHOLD = 0.9


@cache
def _model() -> Entailment:
    return Entailment(MODEL, load_settings().cache)


@cache
def contradicts(premise: str, sentence: str) -> bool:
    """Whether `sentence` cannot be true if `premise` is. An invention that could be true passes.

    Give the premise as a few plain sentences: only its first 256 tokens are read.
    """
    return _model().weigh(premise, [sentence])[0]["contradiction"] > THRESHOLD


def error_rates() -> list[Measure]:
    """How often the judge is wrong, on model-labelled cases that played no part in choosing it."""
    cases = yaml.safe_load(Path(__file__).with_name("judge_cases.yaml").read_text("utf-8"))["test"]
    false, true = (
        [contradicts(case["premise"], sentence) for case in cases for sentence in case[label]]
        for label in ("contradict", "agree")
    )
    return [
        share("judge: contradictions missed", false.count(False), len(false)),
        share("judge: false alarms", true.count(True), len(true)),
    ]
