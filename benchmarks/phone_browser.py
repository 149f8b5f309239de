"""Six phones and a bare page in a Chromium, for benchmarks/phones.py.

Prints the kilobytes of a first load and then, once it reads a line, the times at which the two were painted.
"""

import json
import sys
import time

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.chromium import start_browser

# A task queued from the next frame's callback runs once that frame is painted.
_WATCH = """selector => {
    window.painted = [];
    const note = () => requestAnimationFrame(() => setTimeout(() => painted.push(Date.now())));
    const changes = {subtree: true, characterData: true, childList: true};
    new MutationObserver(note).observe(document.querySelector(selector), changes);
}"""
_BARE = """() => {
    const text = document.body.appendChild(document.createTextNode(""));
    (async () => { for (;;) text.data = await (await fetch("news")).text(); })();
}"""
_LOADED = """() => performance.getEntries()
    .filter(each => each.transferSize && !each.name.includes("/pictures/"))
    .reduce((sum, each) => sum + each.transferSize, 0)"""


def _open(browser: Browser) -> Page:
    return browser.new_context(viewport={"width": 360, "height": 720}).new_page()


def _answer(value: object) -> None:
    print(json.dumps(value), flush=True)


def main(link: str, bare_address: str, seats: list[str]) -> None:
    with sync_playwright() as playwright:
        browser = start_browser(playwright)
        phones = [_open(browser) for _ in seats]
        first_load = 0
        for page, seat in zip(phones, seats, strict=True):
            page.goto(link)
            page.get_by_role("radio", name=seat).check()
            page.get_by_role("button", name="Ask for this seat").click()
            page.get_by_text("You are", exact=True).wait_for()
            first_load = first_load or page.evaluate(_LOADED)
        phones[0].evaluate(_WATCH, "[data-part=seat]")
        bare = _open(browser)
        bare.goto(f"http://{bare_address}/")
        bare.evaluate(_BARE)
        bare.evaluate(_WATCH, "body")
        time.sleep(0.5)
        _answer(first_load / 1000)
        sys.stdin.readline()
        _answer([page.evaluate("painted") for page in (phones[0], bare)])
        browser.close()


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], sys.argv[3:])
