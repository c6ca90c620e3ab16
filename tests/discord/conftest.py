from dataclasses import dataclass

import pytest
import simcord

from gm_agent.discord.bot import Bot
from gm_agent.journal import opening
from gm_agent.runtime import Runtime
from tests.support.play import seed_for


@pytest.fixture
def anyio_backend():
    return "asyncio"


@dataclass
class Server:
    """A simulated Discord server, with two members and the bot."""

    env: simcord.Env
    runtime: Runtime
    monkeypatch: pytest.MonkeyPatch
    id: int

    def __post_init__(self):
        self.guild = self.env.create_guild(id=self.id)
        self.general = self.guild.create_text_channel("general")
        self.host, self.guest = self.member("host"), self.member("guest")

    def member(self, name):
        return self.guild.add_member(self.env.create_user(name))

    async def start(self, *totals, game="infinite-city", **options):
        """A game whose first 2d6 rolls are `totals`. Returns its thread."""
        self.monkeypatch.setattr(opening, "fresh_seed", lambda: str(seed_for(*totals)))
        await self.host.slash(self.general, "start", game=game, **options)
        self.thread, self.session = self.general.threads[-1], self.runtime.sessions.saved()[0].id
        return self.thread

    async def mention(self, who, line, channel=None):
        return await who.send(channel or self.thread, f"{self.env.bot.user.mention} {line}")

    def shown(self, channel=None):
        """The bot's messages that everyone can read."""
        history = (channel or self.thread).history()
        return [m.content for m in history if m.author.bot and not m.flags.ephemeral]

    def game(self):
        return self.runtime.sessions.get(self.session)

    async def restart(self, runtime=None):
        self.runtime = runtime or self.runtime
        await self.env.restart_bot(Bot(self.runtime))

    def another(self, id):
        return Server(self.env, self.runtime, self.monkeypatch, id)


@pytest.fixture
async def server(runtime, monkeypatch):
    monkeypatch.setattr("gm_agent.play.readying.for_a_game", lambda *_: None)
    async with simcord.run(Bot(runtime), settle_timeout=300) as env:
        made = Server(env, runtime, monkeypatch, 111)
        await env.settle()
        yield made
