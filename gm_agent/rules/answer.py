"""What a rules question gets back."""

from pydantic import BaseModel, Field, JsonValue

from gm_agent.content.rules import Citation

MAX_ANSWER = 400
CITED = 3
SEARCH = "search_rules"


class Call(BaseModel):
    tool: str
    args: dict[str, JsonValue]


class Answer(BaseModel):
    answer: str = Field(max_length=MAX_ANSWER)
    working: str = ""
    """Sums and tables."""
    covered: bool
    citations: list[Citation] = Field(default_factory=list)
    calls: list[Call] = Field(default_factory=list)
    game: str | None = None
    """None if the question named no game, and could be about several."""
