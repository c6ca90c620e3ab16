"""Keeping a seat, and being told why when it is gone."""

from playwright.sync_api import expect

from tests.browser.test_table import press
from tests.support.serving import Seat, serving


def test_a_seat_survives_a_new_device_a_reopened_invitation_and_a_stale_key(runtime, visit, client):
    host = Seat.host(client)
    invitation = f"/#/join/{host.session}/{host.invitation().token}"
    runtime.settings.api_key = "todays-key"
    laptop = visit(invitation)
    laptop.locator(".offer").first.click()
    press(laptop, "More")
    press(laptop, "Your personal link")
    phone = visit(laptop.get_by_label("It opens your seat").input_value())
    expect(phone.get_by_label("What do you do?")).to_be_visible()

    laptop.goto(invitation)
    expect(laptop.get_by_role("link", name="Go back to the seat")).to_be_visible()
    expect(laptop.get_by_role("button", name="Just watch")).to_have_count(0)

    phone.evaluate("localStorage.setItem('gm.key', 'yesterdays-key')")
    phone.goto("/#/rules")
    expect(phone.get_by_label("Your question")).to_be_visible()

    host("DELETE")
    phone.goto(f"/#/table/{host.session}")
    expect(phone.locator("main")).to_contain_text("has been deleted")


def test_a_stalled_stream_is_noticed_and_resumed(visit, client):
    host, page = Seat.host(client), visit()
    page.clock.install()
    page.route("**/events", lambda _: None, times=1)  # It is never answered.
    with page.expect_request("**/events"):
        page.goto(f"/#/table/{host.session}")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 13)
    expect(page.locator(".controls")).to_contain_text("connection dropped")
    page.clock.resume()
    expect(page.locator(".post")).to_have_count(1)


def test_the_lobby_warns_of_an_adventure_that_touches_a_veil(visit):
    page = visit()
    press(page, "Infinite City")
    page.get_by_text("Tone, switches").click()
    page.get_by_label("Veils").fill("lanterns")
    press(page, "Vesper")
    expect(page.get_by_role("dialog")).to_contain_text("speaks of lanterns")
    press(page, "Play anyway")
    expect(page.locator(".post")).to_have_count(1)


def test_the_host_s_personal_link_has_the_address_that_other_devices_reach(runtime, visit):
    with serving(runtime, public_url="https://table.test") as shared:
        host = Seat.host(shared)
        seat = f"/#/seat/{host.session}/{host.token}"
        page = visit(str(shared.base_url).rstrip("/") + seat)
        press(page, "More")
        press(page, "Your personal link")
        expect(page.get_by_label("It opens your seat")).to_have_value(f"https://table.test{seat}")
