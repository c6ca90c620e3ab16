import pytest

pytestmark = pytest.mark.anyio
BOOK = b"# Resting\n\nA night by the brine lamp restores four grit.\n"


async def test_only_the_listed_servers_may_use_it(server):
    thread = await server.start()
    server.runtime.settings.discord_servers = "222"
    await server.restart()
    for command, options in (("do", {"line": "I wait"}), ("ask", {"question": "armor?"})):
        refused = await server.host.slash(thread, command, **options)
        assert "can add 111" in refused.response.content
    assert (
        "can add 111"
        in (await server.guest.click(thread.history()[0], label="Play Quill")).followups[0].content
    )
    await server.mention(server.host, "I wait")
    assert await server.host.autocomplete(server.general, "start", "game", "") == []
    assert server.game().seq == 1
    assert await server.another(222).start()


async def test_a_server_reaches_only_its_own_games_and_books(server):
    server.runtime.ingester.add_bytes("salt", "salt.md", BOOK)
    server.runtime.settings.discord_servers = "111:salt:nexus-d100, 222"
    await server.restart()
    other, question = server.another(222), "in salt, how does resting work"

    async def answer(at, **options):
        asked = await at.host.slash(at.general, "ask", question=question, **options)
        return asked.response.content

    assert "four grit" in await answer(server)
    assert "four grit" not in await answer(other)
    assert "Try: dungeon-melee, infinite-city." in await answer(other, game="salt")
    offered = await other.host.autocomplete(other.general, "ask", "game", "")
    assert [each["value"] for each in offered] == ["dungeon-melee", "infinite-city"]
    started = await other.host.slash(other.general, "start", game="nexus-d100")
    assert "There is no game" in started.response.content
    started = await server.host.slash(server.general, "start", game="salt")
    assert "only a rulebook" in started.response.content


async def test_rules_and_logs_in_any_channel(server):
    host, general = server.host, server.general
    await server.mention(host, "in nexus, what do i crit on at 80% to hit", general)
    assert "a critical is 1-15" in general.last_message.content

    log = ("fight.txt", b"Juno hits Ogre for 5\nOgre hits Juno for 2\nOgre dies\n")
    told = await host.slash(general, "narrate", file=log, style="plain")
    assert not told.ephemeral and "Ogre" in told.response.content
    assert "- **Ogre**: 2 dealt, 5 taken, fell" in told.followups[-1].content

    for options, why in (
        ({}, "either a file or notes"),
        ({"file": ("big.txt", b"a" * (4 * 2**20 + 1))}, "up to 4 MB"),
        ({"file": ("a.pdf", b"%PDF-1.4")}, "a PDF"),
    ):
        assert why in (await host.slash(general, "narrate", **options)).response.content
