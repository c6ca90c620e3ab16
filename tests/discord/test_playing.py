import pytest

from tests.support.play import ATTACK, THREAT

pytestmark = pytest.mark.anyio


async def test_two_players_fight_with_cards_then_story_then_their_own_buttons(server):
    thread = await server.start(3, 10)
    await server.guest.click(thread.history()[0], label="Play Okoro")
    assert [seat.character for seat in server.runtime.seating.guests(server.session)] == ["okoro"]

    before = len(server.shown())
    done = await server.host.slash(thread, "do", line=THREAT)
    card, story = server.shown()[before:]
    assert card.startswith(f"**Vesper:** {THREAT}\n> Vesper, Bully:") and "**miss**" in card
    assert "Crake" in story
    assert done.response is None

    await server.mention(server.guest, "I club Crake")
    choice = thread.last_message
    assert choice.content.startswith("Okoro chooses. **Spend 3 hold")
    stolen = await server.host.click(choice, label="1. Take 1 less damage")
    assert stolen.followups[0].ephemeral and "Okoro's player" in stolen.followups[0].content

    await server.guest.click(choice, label="4. Nobody seeks payback")
    await server.guest.click(thread.last_message, label="Start again")
    await server.guest.click(thread.last_message, label="1. Take 1 less damage")
    assert server.game().pending
    await server.guest.click(thread.last_message, label="✓ 1. Take 1 less damage")
    await server.guest.click(thread.last_message, label="Done")
    assert server.runtime.sessions.last(server.session).picked == ["Take 1 less damage"] * 2
    assert choice.id not in [message.id for message in thread.history()]
    assert "Crake takes" in server.shown()[-2]


async def test_players_pick_among_the_free_characters(server):
    thread = await server.start(game="nexus-d100", character="Wren")
    await server.guest.slash(thread, "join", character="bram")
    assert server.game().party == ["Wren", "Bram Okoro"]
    offered = await server.member("third").autocomplete(thread, "join", "character", "ma")
    assert {"mara", "ilse"} <= {each["value"] for each in offered}
    assert not {"wren", "bram"} & {each["value"] for each in offered}


async def test_other_chat_is_left_alone(server):
    thread = await server.start()
    before = server.shown()
    await server.host.send(thread, ATTACK)
    await server.host.send(thread, ATTACK, reply_to=thread.last_message)
    await server.host.send(thread, ATTACK, reply_to=thread.history()[0])
    assert server.shown() == before and server.game().turn == 0
    intents = server.env.bot.intents
    assert not (intents.message_content or intents.members or intents.presences)


async def test_seats(server):
    thread, third = await server.start(), server.member("third")

    async def told(who, command, **options):
        return (await who.slash(thread, command, **options)).response.content

    assert "/join it first" in await told(server.guest, "do", line=ATTACK)
    assert "Try: Okoro, Quill, Marisol" in await told(server.guest, "join", character="vesper")
    await server.guest.slash(thread, "join")
    assert "already have a seat" in await told(server.guest, "join", character="quill")
    assert "Only the host" in await told(server.guest, "undo")
    assert "Only the host" in await told(server.guest, "leave", player=server.host)
    assert "has a game" in await told(third, "start", game="nexus-d100")

    await server.host.slash(thread, "leave", player=server.guest)
    assert "/join it first" in await told(server.guest, "sheet")
    await third.slash(thread, "join", character="Okoro")
    assert (await told(third, "sheet")).startswith("Okoro")

    await server.host.slash(thread, "end")
    await third.slash(thread, "start", game="nexus-d100")
    assert (await told(third, "sheet")).startswith("Mara Voss")
    assert "/join it first" in await told(server.host, "sheet")


async def test_a_sheet_is_private_and_the_x_card_anonymous(server):
    thread = await server.start(12)
    await server.guest.slash(thread, "join")
    sheet = (await server.guest.slash(thread, "sheet")).response
    assert sheet.ephemeral and "Bully +2" in sheet.content
    await server.mention(server.guest, "/sheet")
    assert not any("Bully +2" in each for each in server.shown())

    await server.host.slash(thread, "do", line=THREAT)
    story = server.shown()[-1]
    carded = await server.guest.slash(thread, "x")
    shown = "\n".join(server.shown())
    assert carded.ephemeral and "Someone has played the X-card" in shown
    assert THREAT not in shown and story not in shown
    assert "Vesper, Bully: " in shown


async def test_nobodys_text_pings_or_formats(server):
    thread = await server.start()
    await server.guest.slash(thread, "join")
    role = server.guild.create_role("all", mentionable=True)
    words = f"@everyone {role.mention} [a](https://b.example) **c** {server.guest.mention}"
    await server.host.slash(thread, "ooc", words=words)
    assert server.shown()[-1] == (
        rf"**Vesper:** \@everyone \<\@\&{role.id}\> \[a\](https\://b.example) \*\*c\*\* Okoro"
    )
    sent = [r.json for r in server.env.http_requests if "content" in (r.json or {})]
    assert sent and all(body["allowed_mentions"] == {"parse": []} for body in sent)


async def test_a_long_passage_is_posted_whole(server):
    thread = await server.start()
    before, words = len(server.shown()), [f"w*{number}" for number in range(580)]
    await server.host.slash(thread, "ooc", words=" ".join(words))
    pieces = server.shown()[before:]
    assert len(pieces) > 1 and max(map(len, pieces)) <= 2000
    assert " ".join(pieces).replace("\\", "").split()[1:] == words

    refused = await server.host.slash(thread, "do", line="a" * 4001)
    assert "the limit is 4,000" in refused.response.content


async def test_a_link_seats_its_player_on_the_web_whose_turns_reach_the_thread(server):
    thread, seating = await server.start(), server.runtime.seating
    await server.guest.slash(thread, "join")
    assert "GM\\_PUBLIC\\_URL" in (await server.guest.slash(thread, "link")).response.content

    server.runtime.settings.public_url = "https://table.example/"
    link = (await server.guest.slash(thread, "link")).response
    start = f"<https://table.example/#/seat/{server.session}/"
    assert link.ephemeral and link.content.startswith(start)
    seat = seating.find(link.content.removeprefix(start).partition(">")[0], server.session)
    seating.play(seat, "/ooc hello from the web").result()
    await server.env.advance_time(4)
    assert server.shown()[-1] == "**Okoro:** hello from the web"
