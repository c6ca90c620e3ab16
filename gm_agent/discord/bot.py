"""Connects to Discord, and hands each command, press and mention to whatever answers it."""

import logging
import re
from asyncio import gather, to_thread
from functools import partial

import aiohttp
import discord
from discord import app_commands
from discord.ext import tasks

from gm_agent.base.errors import BadInput, GmError
from gm_agent.content.folder import built_in
from gm_agent.discord import buttons
from gm_agent.discord.callers import Caller, Interacting, Mention
from gm_agent.discord.desk import Desk
from gm_agent.discord.ledger import Ledger
from gm_agent.discord.relay import Relay
from gm_agent.discord.servers import Servers
from gm_agent.discord.slash import Slash
from gm_agent.discord.tables import Tables
from gm_agent.runtime import Runtime

POLL = 3
"""Seconds between looks for turns that were played elsewhere, such as on the web."""
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    create_public_threads=True,
    send_messages_in_threads=True,
    read_message_history=True,
)
_GET_A_TOKEN = (
    "Make one on your application's Bot page, at https://discord.com/developers/applications."
)
log = logging.getLogger(__name__)

# It has no voice, so it does not miss the libraries for that.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Bot(discord.Client):
    def __init__(self, runtime: Runtime) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self._runtime, self._ledger = runtime, Ledger(runtime.store)
        self._servers = Servers(runtime.settings.discord_servers, runtime.answers)
        self._relay = Relay(self, runtime.sessions, self._ledger)
        self._tables = Tables(runtime, self._servers, self._ledger, self._relay)
        self._desk = Desk(runtime, self._servers)
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        Slash(runtime, self._servers, self._tables, self._desk).add_to(self.tree)

    async def setup_hook(self) -> None:
        await self.tree.sync()
        self._poll.start()
        invitation = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        print(f"Invite the bot to a server with {invitation}", flush=True)
        if self._servers.admits_any and self.application and self.application.bot_public:
            print(
                "Anyone can invite it, and use your model. To choose its servers, set "
                "GM_DISCORD_SERVERS, or turn off Public Bot.",
                flush=True,
            )
        runtime = self._runtime
        runtime.background.submit("warm", partial(runtime.sessions.warm, built_in()[0]))

    async def close(self) -> None:
        self._poll.cancel()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """The tree hears the commands, and this the buttons."""
        data: dict[str, object] = dict(interaction.data or {})
        match buttons.pressed(str(data.get("custom_id"))):
            case buttons.Pick() as pick:
                job = partial(self._tables.pick, pick=pick)
            case buttons.Join(character):
                job = partial(self._tables.join, choice=character)
            case None:
                return
        await Interacting(interaction).attend(self._servers, job)

    async def on_message(self, message: discord.Message) -> None:
        """A reply to the bot pings it too, but only a mention in the text is meant for it."""
        if message.author.bot or not (message.guild and self.user):
            return
        line, mentions = re.subn(rf"<@!?{self.user.id}>[,:]?", " ", message.content)
        if mentions:
            caller = Mention(self, message, message.guild.id)
            await caller.attend(self._servers, partial(self._mentioned, line=line.strip()))

    async def _mentioned(self, caller: Caller, line: str) -> None:
        if not line:
            await caller.say("Put a rules question or an action after my name. /help has more.")
        elif await self._tables.here(caller):
            await self._tables.play(caller, line)
        else:
            await self._desk.ask(caller, line, None)

    @tasks.loop(seconds=POLL)
    async def _poll(self) -> None:
        try:
            behind = set(await to_thread(self._ledger.behind)) - self._relay.barred
            ours = (thread for thread in behind if self._servers.admits(thread.server))
            await gather(*map(self._relay.catch_up, ours))
        except Exception:
            log.exception("Could not bring the threads up to date, and will try again.")


def run(runtime: Runtime) -> None:
    """Until Ctrl-C."""
    token = (runtime.settings.discord_token or "").strip()
    if not re.fullmatch(r"[!-~]+", token):
        raise BadInput(f"Set GM_DISCORD_TOKEN to a bot's token. {_GET_A_TOKEN}")
    try:
        Bot(runtime).run(token, log_level=logging.WARNING, root_logger=True)
    except discord.LoginFailure:
        raise BadInput(f"Discord refused GM_DISCORD_TOKEN. {_GET_A_TOKEN}") from None
    except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
        cause = " ".join(str(error).split())[:200]
        raise GmError(f"Cannot reach Discord: {cause}. Check the network, and try again.") from None
