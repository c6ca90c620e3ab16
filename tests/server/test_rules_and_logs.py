from pathlib import Path

import pytest

from tests.support.serving import events

TESTS = Path(__file__).parent.parent
NOTES = "Juno hits Bruiser for 5\nBruiser misses Juno\nJuno hits Bruiser for 7\nBruiser dies\n"


def test_ask(client):
    asked = {"game": "nexus-d100", "question": "critical range at 80% to hit?"}
    found = client.post("/v1/ask", json=asked).json()
    assert found["covered"] and "1-15" in found["answer"]
    assert set(found["citations"][0]) == {"id", "title", "quote", "origin"}
    assert client.post("/v1/ask", json=asked | {"question": " "}).status_code == 400


def test_a_book_is_uploaded_browsed_and_removed(client):
    book = (TESTS / "books/samples/lantern.md").read_bytes()
    assert (
        client.post("/v1/books?game=Lantern&filename=../a.md", content=book).json()["name"] == "a"
    )
    assert client.get("/v1/games/lantern/rules").json()["rules"][0]["origin"] == "book"
    assert client.delete("/v1/books?game=lantern&name=a").status_code == 200
    assert client.get("/v1/books").json() == []


@pytest.mark.parametrize(
    "sent",
    [
        {"json": {"log": NOTES, "prose": False}},
        {"json": {"text": NOTES}},
        {"content": NOTES.encode("utf-16")},
        {"files": {"file": ("log.txt", NOTES)}, "data": {"style": "noir"}},
    ],
)
def test_a_log_is_read_however_it_is_sent(client, sent):
    summary = client.post("/v1/narrate", **sent).json()["summary"]
    assert summary == {
        "damage_taken": {"Bruiser": 12},
        "down": ["Bruiser"],
        "attacks": 3,
        "misses": 1,
    }


def test_a_log_that_is_json_needs_no_envelope(client):
    log = (TESTS / "logs/samples/avrae_dce_json.json").read_bytes()
    told = client.post("/v1/narrate", content=log, headers={"Content-Type": "application/json"})
    assert told.json()["events"]


def test_a_story_streams_and_a_shopping_list_is_refused(client):
    headers = {"Accept": "text/event-stream"}
    names, _, data = zip(
        *events(client.post("/v1/narrate", content=NOTES, headers=headers)), strict=True
    )
    assert (names[0], names[1], names[-1]) == ("read", "passage", "story")
    assert data[-1]["narration"] == "\n\n".join(passage["text"] for passage in data[1:-1])
    assert client.post("/v1/narrate", content="eggs\nmilk", headers=headers).status_code == 400
    assert client.post("/v1/narrate?style=haiku", content=NOTES).status_code == 422
