"""A scripted stand-in for the chat model."""

from langchain_core.language_models.fake_chat_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage


class ScriptedModel:
    """A small model with no opinion on any choice, so the classifier decides.

    `say` queues narrations: a string, any run of pieces, or an exception, which may be a piece.
    With none queued it writes nothing, and turns are told plainly.
    """

    name = "scripted"
    capable = False
    chat = FakeMessagesListChatModel(responses=[AIMessage("")])

    def __init__(self):
        self.primed = []
        self.replies = []
        self.prompts = []
        self.choices = []
        self.prefers = None
        self.fails = None

    def say(self, *replies):
        self.replies += replies

    def choose(self, messages, labels, *, prefill=""):
        if self.fails:
            raise self.fails
        self.choices.append(messages[-1][1])
        if self.prefers in labels:
            return {label: float(label == self.prefers) for label in labels}
        return dict.fromkeys(labels, 1 / len(labels))

    def prime(self, prefix):
        self.primed.append(prefix)

    def stream(self, messages, *, prefill="", max_tokens=200, temperature=0.7):
        self.prompts.append("\n".join(text for _, text in messages))
        reply = self.fails or (self.replies.pop(0) if self.replies else "")
        for piece in [reply] if isinstance(reply, str | BaseException) else reply:
            if isinstance(piece, BaseException):
                raise piece
            yield piece
