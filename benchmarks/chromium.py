"""Starts the browser that plays the phones, for the benchmark and the tests."""

import os
import shutil
from contextlib import suppress

from playwright.sync_api import Browser, Error, Playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_FLAGS = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--no-proxy-server"]
_FLAGS += ["--disable-component-update", "--disable-sync"]


def is_remote() -> bool:
    """Whether GUARDIAN_BROWSER is the address of one that is running already."""
    return os.environ.get("GUARDIAN_BROWSER", "").startswith("http://")


def start_browser(playwright: Playwright) -> Browser:
    """GUARDIAN_BROWSER, which the launcher sets, a Chromium on the PATH, Playwright's own, or else Edge or Chrome."""
    named = os.environ.get("GUARDIAN_BROWSER", "")
    if is_remote():
        return playwright.chromium.connect_over_cdp(named)
    if path := named or next(filter(None, map(shutil.which, _NAMES)), None):
        return playwright.chromium.launch(executable_path=path, args=_FLAGS)
    with suppress(Error):
        return playwright.chromium.launch(args=_FLAGS)
    return playwright.chromium.launch(channel="msedge" if os.name == "nt" else "chrome", args=_FLAGS)
