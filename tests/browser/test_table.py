import threading

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.play import ATTACK, seed_for
from tests.support.serving import Seat

PHONE = {"viewport": {"width": 390, "height": 760}, "color_scheme": "dark"}
MARKUP = "<img src=x onerror=alert(1)>"


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def say(page, text):
    page.get_by_label("What do you do?").fill(text)
    page.keyboard.press("Enter")


def assert_accessible(page):
    found = Axe().run(page).response["violations"]
    assert [
        (v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")
    ] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_newcomer_is_playing_in_two_clicks(visit):
    page = visit()
    press(page, "Nexus")
    assert_accessible(page)
    press(page, "Mara Voss")
    say(page, "I shoot Grubb")
    expect(page.locator(".roll").first).to_contain_text("or less")
    expect(page.locator(".round")).to_contain_text("Round")
    press(page, "The rule")
    expect(page.get_by_role("dialog")).to_contain_text("to-hit")
    assert_accessible(page)


def test_a_character_is_built_by_answering_questions(visit):
    page = visit()
    press(page, "Dungeon Melee")
    press(page, "Someone new")
    page.get_by_label("Name", exact=True).fill("Odile")
    for pick in ("Wizard", "INT", "DEX", "CON", "WIS", "CHA", "Staff"):
        page.get_by_role("dialog").get_by_role("button", name=pick).click()
    press(page, "Begin")
    press(page, "Sheet")
    expect(page.locator(".own")).to_contain_text("Odile")
    expect(page.locator(".side")).to_contain_text("17")


def test_two_browsers_play_one_fight(visit, client, model):
    session = Seat.host(client, seed=seed_for(12, 12)).session
    host = visit(f"/#/table/{session}")
    press(host, "Invite")
    friend = visit(host.get_by_label("Anyone with this link").input_value(), **PHONE)
    press(host, "Close")
    friend.locator(".offer").first.click()
    expect(host.locator(".story")).to_contain_text("joins the party")

    say(friend, "/move bully I threaten Vesper")
    expect(friend.locator(".controls")).to_contain_text("Waiting for Vesper")
    host.locator(".option").first.click()
    expect(friend.locator(".changes").last).to_contain_text("XP")

    say(host, f"/move combat {ATTACK} {MARKUP}")
    expect(friend.locator(".roll")).to_have_count(2)
    expect(friend.locator(".said").last).to_contain_text(MARKUP)
    for name in ("Nobody seeks payback", "Take 1 less", "Bystanders"):
        press(host, name)
    expect(host.get_by_role("button", name="You are feared")).to_be_disabled()
    assert_accessible(host)

    release = threading.Event()

    def slowly():
        release.wait(60)
        yield "Rain ticks on the paper lanterns."

    model.say(slowly())
    press(host, "Confirm")
    expect(friend.locator(".waiting")).to_contain_text("telling")
    host.reload()
    expect(host.locator(".roll")).to_have_count(2)
    release.set()
    for page in (host, friend):
        expect(page.locator(".story")).to_contain_text("Rain ticks")
        expect(page.locator(".post")).to_have_count(6)

    say(friend, "/ask what does forward mean?")
    expect(host.locator(".answer")).to_contain_text("next roll")
    assert_accessible(friend)
    press(friend, "X-card")
    expect(host.locator(".story")).not_to_contain_text("Rain ticks")
    press(host, "Undo")
    expect(friend.locator(".post.undone")).to_have_count(2)
    press(friend, "Sheet")
    expect(friend.locator(".side")).to_be_visible()


def test_rules_are_asked_and_a_book_is_added(visit):
    page = visit("/#/rules", **PHONE)
    page.get_by_role("combobox").first.select_option("infinite-city")
    page.get_by_label("Your question").fill("how much damage does a handgun do")
    page.keyboard.press("Enter")
    expect(page.locator(".answer")).to_contain_text("2 damage")
    page.get_by_text("Your own rulebooks").click()
    book = {"name": "a.md", "mimeType": "text/plain", "buffer": b"# Luck\nLuck refills at dawn."}
    page.get_by_label("Markdown, text").set_input_files(book)
    page.get_by_label("Its game's name").fill("mine")
    press(page, "Upload")
    expect(page.get_by_text("Luck refills at dawn.")).to_be_visible()
    assert_accessible(page)


def test_a_log_is_narrated(visit):
    page = visit("/#/logs")
    page.get_by_label("Paste a log").fill("eggs and milk")
    press(page, "Tell the story")
    expect(page.locator("#alert")).to_contain_text("log")
    page.get_by_label("Paste a log").fill(f"Juno hits Bruiser for 5\n{MARKUP}\nBruiser dies")
    press(page, "Tell the story")
    expect(page.get_by_role("table")).to_contain_text("Juno")
    expect(page.get_by_role("img", name="Damage taken over time")).to_be_visible()
    expect(page.locator("main img")).to_have_count(0)
    assert_accessible(page)
