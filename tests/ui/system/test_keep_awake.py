import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from guardian.ui.system import keep_awake, mac_activity

NO_SLEEP = mac_activity.IDLE_DISPLAY_SLEEP_DISABLED | mac_activity.IDLE_SYSTEM_SLEEP_DISABLED


@pytest.fixture
def activities(monkeypatch):
    """The options of each that a Mac would have under way."""
    begun = []

    def begin(options, reason):
        begun.append(options)
        return lambda: options in begun and begun.remove(options)

    monkeypatch.setattr(keep_awake, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(mac_activity, "begin", begin)
    return begun


def test_an_open_campaign_never_naps_and_lets_the_mac_sleep_until_the_clock_runs(activities, launch):
    app = launch(demo="devils")
    assert len(activities) == 1 and not activities[0] & NO_SLEEP

    app.type("start\n")
    assert activities[1:] == [NO_SLEEP]

    app.press("Ctrl+L")
    app.window.close()
    assert activities == []


@pytest.mark.skipif(sys.platform != "darwin", reason="needs macOS")
def test_macos_lists_the_request_under_this_very_process(qtbot):
    def is_listed():
        listing = subprocess.check_output(["pmset", "-g", "assertions"], text=True)
        return any(f"pid {os.getpid()}(" in line and "being played" in line for line in listing.splitlines())

    awake = keep_awake.KeepAwake()

    awake.keep(True)
    qtbot.waitUntil(is_listed)
    awake.keep(False)
    qtbot.waitUntil(lambda: not is_listed())
