import asyncio
import threading

import pytest

from gm_agent.runtime import Runtime
from tests.support.play import ATTACK, THREAT

pytestmark = pytest.mark.anyio


async def test_a_slow_model_holds_up_only_the_story(server, model, monkeypatch):
    thread, may_write = await server.start(12), threading.Event()

    def slowly(*_, **__):
        may_write.wait()
        yield ""

    monkeypatch.setattr(model, "stream", slowly)
    turn = asyncio.create_task(server.host.slash(thread, "do", line=THREAT))
    try:
        while not turn.done() and "Vesper, Bully" not in server.shown()[-1]:
            await asyncio.sleep(0.02)
        assert not turn.done()
        server.env.backend.clock.advance(16 * 60)  # The interaction's token has lapsed.
    finally:
        may_write.set()
    assert (await turn).acknowledged
    told = server.runtime.sessions.last(server.session).narration
    assert server.shown()[-1] == told


async def test_a_private_reply_that_is_too_late_comes_as_a_direct_message(server):
    thread = await server.start()
    server.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027)
    await server.host.slash(thread, "sheet")
    assert server.host.user.dm_channel.last_message.content.startswith("Vesper\nStats")
    assert not any("Stats" in each for each in server.shown())


async def test_a_restart_keeps_seats_and_half_made_choices_and_posts_what_was_missed(server):
    thread, old = await server.start(10), server.runtime
    await server.host.slash(thread, "do", line=ATTACK)
    await server.host.click(thread.last_message, label="1. Take 1 less damage")
    choice, before = thread.last_message, server.shown()
    old.sessions.play(server.session, "/ooc while it was down")

    with Runtime() as fresh:
        vars(fresh).update(model=old.model, embedder=old.embedder, agent=old.agent, check=old.check)
        await server.restart(fresh)
        await server.env.settle()
        assert server.shown() == [*before, "**Vesper:** while it was down"]
        await server.host.click(choice, label="Done")
        assert fresh.sessions.last(server.session).picked == ["Take 1 less damage"]


async def test_whatever_discord_delivers_twice_is_played_once(server):
    thread, backend, events = await server.start(10), server.env.backend, []
    emit = backend.emit

    def twice(name, payload, *more, **named):
        by_a_player = name == "MESSAGE_CREATE" and not payload["author"].get("bot")
        for _ in range(2 if by_a_player or name == "INTERACTION_CREATE" else 1):
            events.append(name)
            emit(name, payload, *more, **named)

    backend.emit = twice
    await server.mention(server.host, ATTACK)
    await server.host.click(thread.last_message, label="Nothing")
    await server.host.slash(thread, "ooc", words="once")
    assert events.count("INTERACTION_CREATE") == 4
    kinds = [post.kind for post in server.runtime.sessions.posts(server.session, 1)]
    assert kinds == ["played", "told", "played", "told", "chat"]
    assert len(set(server.shown())) == len(server.shown())


async def test_a_button_does_not_answer_a_later_choice(server):
    thread, sessions = await server.start(10, 10), server.runtime.sessions
    await server.host.slash(thread, "do", line=ATTACK)
    server.env.bot._poll.cancel()
    sessions.play(server.session, "/undo")
    assert sessions.play(server.session, ATTACK).pending
    stale = await server.host.click(thread.last_message, label="Nothing")
    assert stale.followups[0].content == "That choice is no longer open."
    assert server.game().pending


async def test_posts_that_discord_refuses_come_later(server):
    thread, env = await server.start(), server.env
    env.inject_error("POST", "/channels/*/messages", status=500)
    await server.host.slash(thread, "ooc", words="one")
    await env.advance_time(4)
    assert server.shown()[-1] == "**Vesper:** one"

    env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    barred = await server.host.slash(thread, "ooc", words="two")
    assert "cannot post in this thread" in barred.response.content
    await env.advance_time(4)
    assert server.shown()[-1] == "**Vesper:** one"
    await server.host.slash(thread, "ooc", words="three")
    assert server.shown()[-2:] == ["**Vesper:** two", "**Vesper:** three"]


async def test_a_game_that_gets_no_thread_is_not_kept(server):
    server.env.inject_error("POST", "/channels/*/threads", status=403, code=50013)
    refused = await server.host.slash(server.general, "start", game="infinite-city")
    assert "create public threads" in refused.response.content
    assert server.runtime.sessions.saved() == []
