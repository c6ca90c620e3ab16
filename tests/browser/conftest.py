import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.support.needs import missing
from tests.support.serving import serving

expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)
    with sync_playwright() as playwright:
        try:
            made = playwright.chromium.launch(executable_path=path)
        except Error:
            missing("Chromium: install it, or run .venv/bin/playwright install chromium")
        yield made
        made.close()


@pytest.fixture
def client(runtime):
    with serving(runtime) as made:
        yield made


@pytest.fixture
def visit(browser, client):
    """Opens a path in a new browser profile. A script error or a broken policy fails the test."""
    contexts, errors = [], []

    def open_page(path="/", **options):
        contexts.append(browser.new_context(base_url=str(client.base_url), **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: errors.append(error))
        page.on(
            "console", lambda line: "Content Security" in line.text and errors.append(line.text)
        )
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
