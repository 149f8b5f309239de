"""From an empty library to a printed log sheet, as a whisperer would do it."""

from random import Random

import pytest

from guardian import games
from guardian.storage import snapshots
from guardian.ui.system import file_dialogs
from tests.pdf import Pdf


def test_set_up_play_by_keyboard_reopen_and_print(launch, qtbot, tmp_path, monkeypatch):
    app = launch()
    app.type("\nThe Candle Tax\n")
    app.type("Mr Lark\n")
    app.fill("New steward", "Agnes, hate\nBram\n\nŁucja, hope\nBen, anger\n")
    app.press("Ctrl+1")
    app.type("p\n#The errand\nm11\nw1\nw1\nv2\ne122f3h 666411\ng 6\nThe bell is a lie\np\n")
    played = app.state
    app.close()

    app = launch()
    assert app.state == played and "The bell is a lie" in app.seen()
    monkeypatch.setattr(file_dialogs, "file_to_save", lambda *_: tmp_path / "log.pdf")
    app.press("Ctrl+P")
    app.click("Save as PDF")
    qtbot.waitUntil((tmp_path / "log.pdf").exists, timeout=30_000)

    sheet = Pdf((tmp_path / "log.pdf").read_bytes())
    assert [tally[:2] for tally in (played.tallies["Hope"], played.tallies["Anger"])] == [(2, 2), (0, 1)]
    assert played.glass.cracks == 1 and len(sheet.pages) == 2
    assert all(words in sheet for words in ("The Candle Tax", "Łucja", "Agnes"))


KEYS = [
    *"WVJNSKMZTDRRRECFUHXAYIOLGBQ0123456123",
    *(f"Shift+{letter}" for letter in "WNTFYOQEAB"),
    *["Return"] * 8,
    *("Esc", "Esc", "Esc", "Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z", "F9", "F6", "Ctrl+1", "Ctrl+1", "Ctrl+2", "Ctrl+3"),
]


@pytest.mark.parametrize("game", [game.id for game in games.GAMES])
def test_no_run_of_keys_raises_or_parts_the_screen_from_the_file(launch, game):
    app, chance = launch(demo=game), Random(3)
    before = len(app.desk.session.record.bodies)

    app.press(*chance.choices(KEYS, k=400))

    assert len(app.desk.session.record.bodies) > before
    assert snapshots.read(app.path).bodies == app.desk.session.record.bodies
