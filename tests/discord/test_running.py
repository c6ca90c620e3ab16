import logging
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import discord
import pytest
import simcord

from gm_agent.base.errors import BadInput, GmError
from gm_agent.discord import bot


class Refusing(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(self.server.status)

    def log_message(self, *_):
        pass


@pytest.fixture
def stand_in(monkeypatch):
    """In place of Discord's API."""
    monkeypatch.setattr(logging.root, "handlers", [])
    with HTTPServer(("127.0.0.1", 0), Refusing) as server:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(
    ("token", "status", "why"),
    [
        (None, 401, "Set GM_DISCORD_TOKEN"),
        ("two words", 401, "Set GM_DISCORD_TOKEN"),
        ("wrong", 401, "Discord refused GM_DISCORD_TOKEN"),
        ("any", 403, "Cannot reach Discord: 403"),
    ],
)
def test_a_failed_start_names_its_cause(runtime, stand_in, token, status, why):
    runtime.settings.discord_token, stand_in.status = token, status
    with pytest.raises(GmError, match=why):
        bot.run(runtime)


@pytest.mark.parametrize(("servers", "why"), [("mine", "a server's id"), ("1:slat", "no game")])
def test_a_mistake_in_the_servers_stops_it(runtime, servers, why):
    runtime.settings.discord_servers = servers
    with pytest.raises(BadInput, match=f"GM_DISCORD_SERVERS.*{why}"):
        bot.Bot(runtime)


@pytest.mark.anyio
async def test_it_prints_its_invitation(runtime, capsys, monkeypatch):
    monkeypatch.setattr(runtime.sessions, "warm", lambda game: None)
    async with simcord.run(bot.Bot(runtime), settle_timeout=300) as env:
        printed = capsys.readouterr().out
        assert f"client_id={env.bot.application_id}&scope=bot+applications.commands" in printed
        assert "Anyone can invite it" in printed
