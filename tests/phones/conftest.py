import pytest
from playwright.sync_api import sync_playwright

from benchmarks.chromium import start_browser
from guardian.phones.addresses import Adapter
from guardian.phones.endpoint import Endpoint
from tests.browser import Phone, until
from tests.devils.play import evening
from tests.phones.wire import Wire


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    """Stands in for the laptop's networks, so that nothing listens beyond loopback."""
    found = [Adapter("wlan0", "127.0.0.1", "wifi")]
    monkeypatch.setattr("guardian.ui.phones.network.read_adapters", lambda: list(found))
    return found


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        browser = start_browser(playwright)
        yield browser
        browser.close()


@pytest.fixture
def phone(chromium):
    opened = []

    def open_link(link, **size):
        opened.append(Phone(chromium, link, **size))
        return opened[-1]

    yield open_link
    for each in opened:
        each.context.close()
    assert [fault for each in opened for fault in each.faults] == []


@pytest.fixture
def gasworks():
    return evening.gasworks()


@pytest.fixture
def inviting(launch):
    def start(what, port=0):
        app = launch(what)
        app.host = app.opener.phones.start(Endpoint(port=port))
        app.link = app.host.invitation.link
        return app

    return start


@pytest.fixture
def table(inviting, gasworks):
    return inviting(gasworks.record)


@pytest.fixture
def sit(phone):
    def take(app, seat, **how):
        joined = phone(app.link, **how)
        joined.tick(seat)
        joined.tap("Ask for this seat")
        until(lambda: "asks for" in app.banner)
        app.press("F6")
        joined.sees("You are")
        return joined

    return take


@pytest.fixture
def wire():
    made = Wire()
    yield made
    made.close()
