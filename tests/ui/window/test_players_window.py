import json
import os
import subprocess
import sys

import pytest

from guardian.devils.screens.parts.glass_view import GlassView

TWO_DISPLAYS = """
from PySide6.QtWidgets import QApplication
application = QApplication([])
from tests.driver import Driver
from guardian.ui.window.players_window import PlayersWindow
PlayersWindow.showFullScreen = PlayersWindow.activateWindow = None  # either takes the keys from the table
app = Driver(demo="devils")
app.window.move({left}, 0)
app.settle()
app.press("F8")
players = app.opener.campaign.players
print(application.screenAt(players.geometry().center()).name(), players.isFullScreen())
app.close()
"""


@pytest.mark.parametrize(("left", "other"), [(0, "television"), (1920, "laptop")])
def test_the_players_screen_fills_the_display_that_the_table_is_not_on(tmp_path, pytestconfig, left, other):
    screens = [
        {"name": name, "x": x, "y": 0, "width": 1920, "height": 1080}
        for name, x in (("laptop", 0), ("television", 1920))
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    settings = {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json", "PYTHONPATH": str(pytestconfig.rootpath)}

    done = subprocess.run(
        [sys.executable, "-c", TWO_DISPLAYS.format(left=left)],
        cwd=tmp_path,
        env=os.environ | settings,
        capture_output=True,
        text=True,
    )

    assert done.stdout.split() == [other, "True"], done.stderr


def test_left_with_one_display_it_stops_covering_the_table(launch):
    app = launch(demo="devils")
    app.press("F8")
    players = app.opener.campaign.players
    players.showFullScreen()

    players.come_home()

    assert players.isVisible() and not players.isFullScreen()


def test_the_glass_is_animated_unless_that_is_switched_off(launch):
    app = launch(demo="devils")
    flourish = app.find("The heart glass", GlassView)._flourish

    app.type("g 1\n")
    assert flourish.state() == flourish.State.Running
    flourish.stop()
    app.run("Animations")
    app.type("g 1\n")

    assert flourish.state() == flourish.State.Stopped
