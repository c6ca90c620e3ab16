"""What the rest of the product may ask of a chat model."""

from collections.abc import Generator, Sequence
from typing import Literal, Protocol

from langchain_core.language_models import BaseChatModel

Message = tuple[Literal["system", "user", "assistant"], str]


class Model(Protocol):
    """Every method raises `ModelError` when the model cannot answer."""

    @property
    def name(self) -> str: ...

    @property
    def capable(self) -> bool:
        """True if it calls tools natively. A small model gets closed choices instead."""

    @property
    def chat(self) -> BaseChatModel: ...

    def choose(
        self, messages: Sequence[Message], labels: Sequence[str], *, prefill: str = ""
    ) -> dict[str, float]:
        """Each label's probability of being the reply, after `prefill`. They sum to 1.

        It costs one token, so labels should be plain words that begin differently.
        """

    def prime(self, prefix: Sequence[Message]) -> None:
        """Have ready the fixed start of many prompts. It is kept, so no user's text goes in it."""

    def stream(
        self,
        messages: Sequence[Message],
        *,
        prefill: str = "",
        max_tokens: int = 200,
        temperature: float = 0.7,
    ) -> Generator[str, None, None]:
        """The reply that follows `prefill`, piece by piece. Closing it stops the model."""
