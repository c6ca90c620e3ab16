from types import SimpleNamespace

import psutil
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from gm_agent.models import hub
from tests.support.providers import Ollama


def test_the_host_chooses_a_model(visit, runtime, monkeypatch):
    runtime.settings.model = None
    monkeypatch.setattr(hub, "list_files", lambda repo: {"big-Q4_0.gguf": 5e9})
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=4e9))
    page = visit("/", viewport={"width": 375, "height": 700})
    page.get_by_role("link", name="Choose the model").click()
    page.get_by_role("button", name="Qwen3-8B").click()
    expect(page.get_by_role("dialog")).to_contain_text("download of 5.0 GB. It needs about 6.4 GB")
    page.get_by_role("button", name="Close").click()
    with Ollama("qwen3:8b") as server:
        page.get_by_label("Address").fill(server.url)
        page.get_by_label("API key").fill("a-secret-key")
        page.get_by_role("button", name="List its models").click()
        expect(page.get_by_label("Name", exact=True)).to_have_value("qwen3:8b")
        page.get_by_role("button", name="Use this model").click()
        expect(page.locator(".lede")).to_contain_text("ollama:qwen3:8b tells the story")
        assert runtime.model.name == "qwen3:8b"
    expect(page.get_by_label("API key")).to_have_value("")
    assert page.evaluate("document.body.scrollWidth <= innerWidth")
    assert Axe().run(page).violations_count == 0
