"""A scripted stand-in for the chat model."""

from langchain_core.language_models.fake_chat_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage

from gm_agent.models.model import Token


class ScriptedModel:
    """A small model that writes no calls, so the classifier decides.

    `call` queues the calls that it writes for a line, such as "walk(docks); chat(Hedda)". `say`
    queues what it streams: a string, any run of pieces, or an exception, which may be a piece.
    With none queued it writes nothing, and turns are told plainly.
    `motive` is what it takes a speech for.
    """

    name = "scripted"
    capable = False
    chat = FakeMessagesListChatModel(responses=[AIMessage("")])

    def __init__(self):
        self.primed = []
        self.replies = []
        self.prompts = []
        self.choices = []
        self.calls = []
        self.fails = None
        self.motive = ""

    def say(self, *replies):
        self.replies += replies

    def call(self, *calls):
        self.calls += calls

    def complete(self, messages, *, grammar, max_tokens):
        if self.fails:
            raise self.fails
        if '"bluff"' in grammar:
            return [Token(self.motive)]
        self.choices.append(messages[-1][1])
        return [Token(self.calls.pop(0) if self.calls else "")]

    def read_ahead(self, messages, tools=()):
        pass

    def prime(self, prefix):
        self.primed.append(prefix)

    def stream(self, messages, *, prefill="", max_tokens=200, temperature=0.7):
        self.prompts.append("\n".join(text for _, text in messages))
        reply = self.fails or (self.replies.pop(0) if self.replies else "")
        for piece in [reply] if isinstance(reply, str | BaseException) else reply:
            if isinstance(piece, BaseException):
                raise piece
            yield piece
