"""Plays with the installed Guardian, through each part that trimming the bundle could have broken."""

import json
import re
import subprocess
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import sync_playwright
from windows_python import PYTHON
from wine import Wine
from wine_screen import Screen
from wine_speaker import speaker
from workspace import Verdict, provide, running, soon, wait_for

from benchmarks.chromium import start_browser

# Without Python on the PATH, so that no library can be borrowed from it.
BARE = {"WINEPATH": ""}


class Play:
    def __init__(self, wine: Wine, guardian: Path, campaign: Path, verdict: Verdict) -> None:
        self._wine, self._guardian, self._campaign, self._verdict = wine, guardian, campaign, verdict
        self._screen = Screen(wine)
        provide("chromium", "ghostscript", "xclip")
        wine.run(guardian, "demo", "--save", campaign, env=BARE)
        self.title: str = self.exported()["title"]

    def exported(self) -> dict[str, Any]:
        output = self._wine.folder / "export.json"
        output.unlink(missing_ok=True)
        done = self._wine.run(self._guardian, "export", self._campaign, "-o", output, env=BARE)
        found: dict[str, Any] = json.loads(output.read_bytes()) if output.exists() else {"title": done.stdout}
        return found

    def at_the_table(self) -> None:
        wine, recording, printout = self._wine, self._wine.folder / "sound.raw", self._wine.drive_c / "printout.ps"
        added = wine.run(PYTHON, "packaging/platforms/wine_printer.py", r"C:\printout.ps")
        self._verdict.expect("Wine is given a printer", not added.returncode, added.stdout)
        with speaker(wine, recording) as sound, wine.running("start", self._campaign, log=self._log, env=BARE | sound):
            opened = soon(lambda: self._screen.front().startswith(self.title), 120)
            self._verdict.expect("a double click opens the campaign", opened, self._log.read_text())
            if opened:
                self._mark_and_roll(recording)
                self._paste_picture()
                self._print(printout)
                self._screen.close_window()

    @property
    def _log(self) -> Path:
        return self._wine.folder / "play.log"

    def _mark_and_roll(self, recording: Path) -> None:
        before, was_silent = len(self.exported()["entries"]), not any(recording.read_bytes())
        self._screen.press("w", "3", "Return", "r", "Return")
        self._verdict.expect("the dice are heard", was_silent and soon(lambda: any(recording.read_bytes()), 30))
        self._screen.photograph("table")
        self._screen.press("Return")
        soon(lambda: len(self.exported()["entries"]) >= before + 2)
        labels = [entry["label"] for entry in self.exported()["entries"][before:]]
        self._verdict.expect("keys record a mark and a roll", len(labels) == 2 and "mark" in labels[0], labels)

    def _paste_picture(self) -> None:
        folder, before = self._wine.folder, len(self.exported().get("pictures", ()))
        Image.new("RGB", (64, 96), "blue").save(picture := folder / "blue.png")
        (folder / "copied").write_text(f"{picture.as_uri()}\r\n")
        copy = ["xclip", "-quiet", "-display", self._wine.display, "-selection", "clipboard", "-t", "text/uri-list"]
        with running([*copy, folder / "copied"], folder / "xclip.log"):
            self._screen.press("Escape", "Escape", "ctrl+v")
            # The picture is pure blue, which nothing else on the screen is.
            soon(lambda: _share(self._screen.photograph("picture"), (0, 0, 255)) > 0.005, 30)
            self._screen.press("Return")
            taken = soon(lambda: len(self.exported().get("pictures", ())) > before, 30)
        self._verdict.expect("a picture is pasted", taken)

    def _print(self, printout: Path) -> None:
        self._screen.press("Escape", "ctrl+p")
        previewed = soon(lambda: _share(self._screen.photograph("preview"), (255, 255, 255)) > 0.1)
        self._verdict.expect("the preview shows a page", previewed)
        self._screen.press(*["Tab"] * 5, "space")
        self._screen.await_window("Print")
        self._screen.photograph("print-dialog")
        self._screen.press("Return")
        soon(lambda: printout.exists() and b"%%EOF" in printout.read_bytes(), 120)
        measure = ["gs", "-q", "-sDEVICE=inkcov", "-o", "-", str(printout)]
        pages = [line.split() for line in subprocess.run(measure, capture_output=True, text=True).stdout.splitlines()]
        inked = len(pages) == 2 and pages[0][-1] == "OK" and 0.01 < float(pages[0][3]) < 0.3
        self._verdict.expect("the printer is sent the log sheet, with ink on it", inked, pages)

    def with_a_phone(self) -> None:
        log, line = self._wine.folder / "phones.log", "The bell rings twice."
        invite = ("--phones", "127.0.0.1:0")
        with (
            self._wine.running(self._guardian, self._campaign, *invite, log=log, env=BARE),
            sync_playwright() as driver,
        ):
            wait_for("the phones' link", lambda: b"http://" in log.read_bytes(), 120)
            browser = start_browser(driver)
            phone = browser.new_page(viewport={"width": 360, "height": 720})
            phone.goto(re.findall(r"http://127\.0\.0\.1\S+", log.read_text(errors="replace"))[0])
            phone.get_by_role("radio", name="Hope").check()
            self._screen.photograph("invitation")
            self._screen.press("Escape")
            phone.get_by_role("button", name="Ask for this seat").click()

            def is_seated() -> bool:
                self._screen.press("F6")
                return "You are" in phone.inner_text("body")

            self._verdict.expect("a phone is given a seat", soon(is_seated), phone.inner_text("body"))
            self._screen.press("slash")
            self._screen.type(line)
            self._screen.press("Return")
            phone.get_by_role("button", name="Story", exact=True).click()
            told = soon(lambda: line in phone.inner_text("body"), 30)
            self._verdict.expect("a line of story reaches the phone", told, phone.inner_text("body"))
            phone.screenshot(path=self._wine.folder / "phone.png")
            self._screen.close_window()


def _share(picture: Image.Image, colour: tuple[int, int, int]) -> float:
    """How much of the picture is close to that colour."""
    pixels = picture.width * picture.height
    histogram: Any = picture.convert("RGB").getcolors(pixels)
    close = (count for count, each in histogram if all(abs(a - b) < 12 for a, b in zip(each, colour, strict=True)))
    return float(sum(close) / pixels)
