"""One thing that a player has sent, and the ways of replying to it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from gm_agent.base.errors import Forbidden, GmError
from gm_agent.journal.journal import Journal
from gm_agent.journal.records import Aside, Entry, Played
from gm_agent.models.model import Model
from gm_agent.play import views
from gm_agent.play.parts import Parts
from gm_agent.tools.dice import Dice
from gm_agent.tools.game import Game
from gm_agent.tools.table import Table


@dataclass(frozen=True)
class Watcher:
    """Sees a turn as it happens. An exception from it stops the telling, and the turn stands."""

    on_rolled: Callable[[views.Turn], None] = lambda turn: None
    """The turn is saved. Its narration is still the engine's plain statement."""
    on_text: Callable[[str], None] = lambda text: None
    """The next piece of checked narration, to be appended as it is."""


@dataclass
class Exchange:
    parts: Parts
    journal: Journal
    said: str
    actor: str
    host: bool = True
    key: str | None = None
    use_model: bool = True
    watcher: Watcher = field(default_factory=Watcher)
    tokens: int = 0
    shared: bool = False
    """True if others are reading the same log."""
    failure: GmError | None = None
    """Why the model could not be used. The rest of the exchange does without it."""
    fallback: str | None = None

    @property
    def game(self) -> Game:
        return self.parts.rulesets.game(self.journal.setup)

    def table(self) -> Table:
        setup = self.journal.setup
        dice = Dice(setup.seed, self.journal.head.counter)
        return Table(self.game, setup.adventure, self.journal.state, dice)

    @property
    def wants_model(self) -> bool:
        cap = self.parts.token_cap
        return self.use_model and not self.failure and not (cap and self.journal.head.tokens >= cap)

    @property
    def avoided(self) -> list[str]:
        """The subjects that the table does not want described."""
        agreed = self.journal.head.rules
        return [*agreed.lines, *agreed.veils]

    def model(self) -> Model | None:
        return self.parts.model() if self.wants_model else None

    @property
    def is_the_referee_s(self) -> bool:
        return self.host and self.journal.setup.referee

    def require_host(self) -> None:
        if not self.host:
            raise Forbidden("Only the host can do that. Ask them.")

    def record(self, *entries: Entry) -> views.Turn:
        """Put something that is not a turn in the log, for the whole table to see."""
        entries[-1].tokens = self.tokens
        self.journal.add(*entries, key=self.key, whatever_happened=isinstance(entries[0], Aside))
        post = views.post(self.journal, entries[-1])
        post.warning = str(self.failure) if self.failure else self.fallback
        return self.view(post)

    def refuse(self, reason: str) -> views.Turn:
        """At a shared table, a refusal is the business of that player alone."""
        refusal = Aside(
            kind="refusal", actor=self.actor, said=self.said, text=reason, private=self.shared
        )
        recorded = self.record(refusal)
        return self.reply(reason, "refusal") if self.shared else recorded

    def reply(self, text: str, kind: views.Kind = "notice") -> views.Turn:
        """Answer only the one who asked."""
        return self.view(views.Post(kind=kind, actor=self.actor, said=self.said, narration=text))

    def view(self, post: views.Post, at: Played | None = None) -> views.Turn:
        return views.with_state(self.journal, self.game, post, at)
