from playwright.sync_api import expect

NOTES = "Juno hits GO1 for 5\nJuno hits Grub for 2\npizza came"


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_fighters_are_merged_before_the_story_is_told(visit):
    page = visit("/#/logs", viewport={"width": 375, "height": 700})
    page.get_by_label("Paste a log").fill(NOTES)
    press(page, "Check the fighters")
    expect(page.get_by_text("Lines not understood (1)")).to_be_visible()
    page.get_by_label("Name for GO1").fill("Grub")
    press(page, "Tell the story")
    expect(page.get_by_role("table").get_by_role("rowheader")).to_have_text(["Juno", "Grub"])
    assert page.locator(".wide").evaluate("box => box.scrollWidth <= box.clientWidth")


def test_notes_and_their_story_outlast_a_refusal_and_a_visit_to_another_page(visit):
    page = visit("/#/logs")
    page.get_by_label("Paste a log").fill(NOTES)
    press(page, "Tell the story")
    expect(page.get_by_role("table")).to_contain_text("Juno")
    page.get_by_label("Paste a log").fill("eggs and milk")
    press(page, "Tell the story")
    expect(page.locator("#alert")).to_contain_text("not a combat log")
    page.get_by_role("link", name="Rules").click()
    expect(page.get_by_label("Paste a log")).to_have_count(0)
    page.get_by_role("link", name="Logs").click()
    expect(page.get_by_label("Paste a log")).to_have_value("eggs and milk")
    expect(page.get_by_role("table")).to_contain_text("Juno")


def test_a_story_is_copied_for_a_chat(visit):
    page = visit("/#/logs", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_label("Paste a log").fill(NOTES)
    press(page, "Tell the story")
    press(page, "Copy for a chat")
    expect(page.get_by_text("Copied.")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "- **Juno**: 7 dealt, 0 taken" in copied

    page.evaluate("Object.defineProperty(navigator, 'clipboard', {value: undefined}) && 0")
    press(page, "Copy for a chat")
    expect(page.get_by_label("Copy this text")).to_have_value(copied)


def test_a_line_that_was_not_understood_is_corrected_beside_its_source(visit):
    page = visit("/#/logs")
    page.get_by_label("Paste a log").fill(NOTES)
    press(page, "Have the model read free notes")
    page.get_by_text("Lines not understood (1)").click()
    page.get_by_label("Line 3: pizza came").fill("Grub hits Juno for 9")
    press(page, "Check the fighters")
    expect(page.get_by_label("Line 3, as you have it")).to_have_value("Grub hits Juno for 9")
    press(page, "Tell the story")
    expect(page.get_by_text("pizza came → Corrected to: Grub hits Juno for 9")).to_be_visible()
