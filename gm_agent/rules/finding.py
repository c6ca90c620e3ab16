"""Everything that might answer a question, with the odds of each."""

from dataclasses import dataclass

from gm_agent.content.rules import Rule
from gm_agent.rules.readers.question import Question
from gm_agent.rules.sums import Sum
from gm_agent.rules.views import Views


@dataclass(frozen=True)
class Candidate:
    source: Rule | Sum
    odds: float

    @property
    def text(self) -> str:
        return self.source.text


@dataclass(frozen=True)
class Finding:
    question: Question
    views: Views
    candidates: list[Candidate]
    """The likeliest first. What their odds leave of 1 is the chance that none answers."""
    foreign: bool
    """Whether it asks only in words that the rules never use."""
    refusal: str = ""
    """Why a calculation could not be worked."""

    @property
    def rules(self) -> list[Rule]:
        return [each.source for each in self.candidates if isinstance(each.source, Rule)]

    @property
    def doubt(self) -> float:
        return 1 - sum(each.odds for each in self.candidates)
