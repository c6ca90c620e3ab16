"""What the rest of the product may ask of a chat model."""

from collections.abc import Generator, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel
    from langchain_core.tools import BaseTool

Message = tuple[Literal["system", "user", "assistant"], str]


class Token(NamedTuple):
    text: str
    rivals: Sequence[tuple[str, float]] = ()
    """The likeliest tokens in its place, with log-probabilities. Not every server gives them."""


class Model(Protocol):
    """Every method raises `ModelError` when the model cannot answer."""

    @property
    def name(self) -> str: ...

    @property
    def capable(self) -> bool:
        """True if it calls tools natively. Any other writes its calls to a grammar."""

    @property
    def chat(self) -> "BaseChatModel": ...

    def complete(
        self, messages: Sequence[Message], *, grammar: str, max_tokens: int
    ) -> list[Token]:
        """Its likeliest reply. Only llama.cpp is held to the GBNF `grammar`, so check it."""

    def prime(self, prefix: Sequence[Message]) -> None:
        """Have ready the fixed start of many prompts. It is kept, so no user's text goes in it."""

    def read_ahead(self, messages: Sequence[Message], tools: "Sequence[BaseTool]" = ()) -> None:
        """Read the start of the next prompt while nobody is waiting, where that is free."""

    def stream(
        self,
        messages: Sequence[Message],
        *,
        prefill: str = "",
        max_tokens: int = 200,
        temperature: float = 0.7,
    ) -> Generator[str, None, None]:
        """The reply that follows `prefill`, piece by piece. Closing it stops the model."""
