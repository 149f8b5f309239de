"""Phones, played by a real Chromium on loopback. The window's events run whenever a test waits for one."""

import re
import time

from PySide6.QtWidgets import QApplication

PATIENCE = 30


def until(condition, explain=lambda: ""):
    deadline = time.monotonic() + PATIENCE
    while True:
        QApplication.processEvents()
        if found := condition():
            return found
        assert time.monotonic() < deadline, f"it never happened: {explain()}"
        time.sleep(0.005)


_WITHOUT_SOCKETS = "window.WebSocket = class { readyState = 0; send() {} close() {} }"  # as Safari 26 can leave them
_HURRIED = "addEventListener('DOMContentLoaded', () => document.documentElement.style.setProperty('--arrival', 0))"
_PRESS_FACES = """(first, faces) => {
    const pad = first.closest("[role=group]");
    for (const face of faces) pad.querySelector(`[data-face="${face}"]`).click();
}"""


class Phone:
    """Unless it has `thumbs`, it does not wait for buttons to arrive as a person must."""

    def __init__(self, browser, link, width=375, height=667, thumbs=False):
        self.context = browser.new_context(viewport={"width": width, "height": height}, color_scheme="dark")
        self.context.add_init_script(_WITHOUT_SOCKETS if thumbs else f"{_WITHOUT_SOCKETS}; {_HURRIED}")
        self.page = self.context.new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.requests, self.faults, self._thumbs = [], [], thumbs
        self.page.on("requestfinished", lambda request: self.requests.append(request))
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda said: "Policy" in said.text and self.faults.append(said.text))
        self.page.goto(link)

    @property
    def text(self):
        return self.page.evaluate("document.body.innerText")

    def sees(self, text):
        until(lambda: text in self.text, lambda: f"{text!r} is not in {self.text!r}")

    def stops_seeing(self, text):
        until(lambda: text not in self.text, lambda: f"{text!r} is still in {self.text!r}")

    def button(self, name, within=None):
        """Its whole name, or a pattern; `within` names its group."""
        scope = self.page.get_by_role("group", name=within, exact=True) if within else self.page
        found = scope.get_by_role("button", name=name, exact=True).last
        until(found.count, lambda: f"there is no button {name!r} in {self.text!r}")
        return found

    def choice(self, title):
        """A button that also says what it gives and risks."""
        return self.button(re.compile(f"^{re.escape(title)}( |$)"))

    def tap(self, name, within=None):
        """And wait for the table's answer."""
        self.button(name, within).click()
        self.wait_for_answers()

    def choose(self, title):
        self.choice(title).click()
        self.wait_for_answers()

    def throw(self, faces):
        """Without thumbs, all the faces are pressed in one call to the browser, which is ten times quicker."""
        if self._thumbs:
            for face in faces:
                self.button(face, within="Faces").click()
        else:
            self.button(faces[0], within="Faces").evaluate(_PRESS_FACES, list(faces))
        self.tap("Send the dice")

    def wait_for_answers(self):
        until(lambda: self.page.evaluate("(localStorage.unanswered ?? '[]') === '[]'"))
        self.catch_up()

    def catch_up(self):
        for _ in range(3):
            time.sleep(0.005)
            QApplication.processEvents()

    def fill(self, label, text):
        self.sees(label)
        self.page.get_by_label(label).locator("visible=true").last.fill(text)

    def tick(self, label):
        self.sees(label)
        self.page.get_by_role("radio", name=label).check()

    def pick(self, label, start=""):
        """From a drop-down, the first real choice that starts so."""
        self.sees(label)
        box = self.page.get_by_label(label).locator("visible=true").last
        offered = box.evaluate("box => [...box.options].map(each => [each.value, each.text])")
        box.select_option(next(value for value, text in offered if value and text.startswith(start)))

    def unfold(self, title):
        self.sees(title)
        self.page.locator("summary:visible", has_text=title).click()

    def fits(self):
        return self.page.evaluate(
            "[...document.querySelectorAll('html, main')].every(e => e.scrollWidth <= innerWidth)"
        )

    @property
    def responses(self):
        return [each.response() for each in list(self.requests)]

    def everything_received(self):
        return "\n".join(each.body().decode("latin-1") for each in self.responses if each.ok)
