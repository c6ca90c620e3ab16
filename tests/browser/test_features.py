from playwright.sync_api import expect

from tests.browser.test_table import PHONE, assert_accessible, press, say
from tests.support.play import THREAT, seed_for
from tests.support.serving import Seat

SPEECH = """
window.spoken = [];
speechSynthesis.speak = (words) => spoken.push([words.text, words.pitch]);
window.SpeechRecognition = class {
  start() { this.onresult({results: [[{transcript: "I wave"}]]}); this.onend(); }
};
"""


def test_the_map_and_the_people_are_tapped_and_the_journal_keeps_their_words(visit, client):
    host = Seat.host(client, seed=seed_for(12))
    host.say(THREAT)
    page = visit(f"/#/table/{host.session}", **PHONE)
    expect(page.get_by_role("button", name="X-card")).to_be_in_viewport()
    press(page, "Scene")
    assert_accessible(page)
    press(page, "Speak to Auntie Sen")
    page.keyboard.type("who are the Meridian Trust?")
    page.keyboard.press("Enter")
    expect(page.locator(".story")).to_contain_text("duckling")
    press(page, "Scene")
    press(page, "Go to the Mooring")
    expect(page.locator(".where")).to_contain_text("Mooring")
    press(page, "Journal")
    page.locator(".acquaintance summary", has_text="Auntie Sen").click()
    expect(page.locator(".side blockquote")).to_contain_text("duckling")
    assert_accessible(page)


def test_voices_are_off_until_asked_for(visit, client):
    page = visit(f"/#/table/{Seat.host(client, seed=1).session}")
    page.add_init_script(SPEECH)
    page.reload()
    say(page, "I ask Auntie Sen who sent the bailiff")
    expect(page.locator(".story")).to_contain_text("Meridian Trust")
    expect(page.get_by_role("button", name="Dictate")).to_be_hidden()
    assert page.evaluate("spoken") == []
    press(page, "Voices")
    expect(page.get_by_role("dialog")).to_contain_text("send what you say to its maker")
    page.get_by_label("Read the story aloud").check()
    page.get_by_label("Take dictation").check()
    press(page, "Close")
    say(page, "I ask Auntie Sen why the street is moving")
    expect(page.locator(".post")).to_have_count(3)
    expect(page.locator(".waiting")).to_be_empty()
    assert any("duckling" in text for text, _ in page.evaluate("spoken"))
    press(page, "Dictate")
    expect(page.get_by_label("What do you do?")).to_have_value("I wave")


def test_a_draft_outlasts_a_reload(visit, client):
    page = visit(f"/#/table/{Seat.host(client).session}")
    page.get_by_label("What do you do?").fill("I was about to")
    page.reload()
    expect(page.get_by_label("What do you do?")).to_have_value("I was about to")


def test_a_party_goes_on_and_is_kept_as_heroes(visit, client):
    host = Seat.host(client, seed=1)
    host.say("/end")
    page = visit(f"/#/table/{host.session}")
    press(page, "The next adventure")
    press(page, "Set out")
    expect(page.get_by_role("heading", level=1)).to_have_text("A Month of Thursdays")
    press(page, "Journal")
    expect(page.locator(".side")).to_contain_text("The Repossession of Lantern Street")
    press(page, "More")
    press(page, "Keep the party as heroes")
    expect(page.get_by_role("dialog")).to_contain_text("In the lobby: Vesper")

    lobby = visit("/#/lobby")
    lobby.get_by_text("Lore", exact=True).click()
    notes = b"# The Salt Queen\n\nThe Salt Queen rules the drowned quarter from a barge.\n"
    file = {"name": "notes.md", "mimeType": "text/markdown", "buffer": notes}
    lobby.get_by_label("Add a character card").set_input_files(file)
    press(lobby, "Infinite City")
    lobby.get_by_label("With ").check()
    assert_accessible(lobby)
    press(lobby, "A hero of")
    say(lobby, "/recall the Salt Queen")
    expect(lobby.locator(".story")).to_contain_text("from a barge")


def test_a_referee_runs_a_fight_from_a_blank_scene(visit, model):
    page = visit("/#/lobby")
    press(page, "Nexus")
    page.get_by_label("Game master").select_option("yes")
    press(page, "Mara Voss")
    for fold in ("Set the scene", "Add people", "Enter real dice", "Narrate the last turn"):
        page.get_by_text(fold, exact=True).click()
    page.get_by_label("Place").fill("The Old Mill")
    press(page, "Go there")
    expect(page.locator(".where")).to_have_text("The Old Mill")
    page.get_by_label("How many").fill("2")
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.get_by_role("group", name="Orders for Thug")).to_have_count(2)
    page.get_by_label("The die, then its faces").fill("d100 99")
    page.get_by_role("button", name="Enter", exact=True).click()
    expect(page.locator(".story")).to_contain_text("99 on a d100")
    say(page, "I shoot Thug 1")
    expect(page.locator(".roll").first).to_contain_text("real dice")
    page.get_by_label("Prose").fill("The shot takes a slate off the roof.")
    press(page, "Tell the table")
    expect(page.locator(".story")).to_contain_text("a slate off the roof")
    assert_accessible(page)
    assert not (model.prompts or model.choices)
