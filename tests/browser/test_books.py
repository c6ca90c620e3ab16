from playwright.sync_api import expect


def upload(page, name, game):
    book = {"name": name, "mimeType": "text/plain", "buffer": b"# Brine\n\nIt burns all night."}
    page.locator("input[type=file]").set_input_files(book)
    page.get_by_label("Its game's name").fill(game)
    page.get_by_role("button", name="Upload").click()
    expect(page.get_by_label("Its game's name")).to_have_value("")


def test_a_book_goes_to_the_game_named_and_is_removed_only_when_confirmed(visit, runtime):
    page = visit("/#/rules")
    page.get_by_text("Your own rulebooks").click()
    upload(page, "salt.md", "Salt")
    page.get_by_role("button", name="Remove").click()
    assert runtime.books.games() == ["salt"]
    page.get_by_role("button", name="Remove the book").click()
    expect(page.locator("option[value=salt]")).to_have_count(0)
    expect(page.get_by_text("It burns all night.")).to_have_count(0)

    upload(page, "ours.md", runtime.games.get("nexus-d100").title)
    assert runtime.books.games() == ["nexus-d100"]
