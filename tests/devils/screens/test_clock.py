from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QScrollArea

from guardian.storage import snapshots


def shown(app):
    return app.find("Chapter clock").captions


def adjust(app, text):
    app.type("clock\n")
    app.type(f"{text}\n")


def test_the_clock_counts_only_while_it_runs(seated, clocks):
    app = seated()

    app.type("p\n")
    clocks.run(app, 65)
    app.type("p\n")
    clocks.steady += 5
    app.type("p\n")

    assert shown(app) == ("0:01:05", "", "2:58:55 left")


def test_the_clock_runs_while_the_table_is_being_set_up(launch, clocks):
    app = launch()
    app.click("New campaign")
    app.press("Return")

    app.click("Start")
    clocks.run(app, 3)

    assert shown(app)[0] == "0:00:03"


def test_the_file_is_never_ten_seconds_behind_and_the_clock_comes_back_paused(seated, clocks, launch):
    app = seated()
    app.type("p\n")
    for second in range(1, 24):
        clocks.run(app, 1)
        assert second - snapshots.read(app.path).clocks[1] < 10
    app.close()

    app = launch()

    assert shown(app)[0] == "0:00:23" and not app.desk.clock.running


def test_the_clock_is_nudged_with_the_mouse_and_never_below_nothing(seated):
    app = seated()
    app.click("Chapter clock")

    for nudge in ("−5", "+15", "+15", "−5"):
        app.click(f"{nudge} minutes")
    app.click("Done")

    assert shown(app)[0] == "0:25:00" and not app.window.card


def test_time_is_taken_off_in_words_and_undo_leaves_the_clock_alone(seated):
    app = seated()
    adjust(app, "1:00")
    app.type("w1\n")

    adjust(app, "take 25 minutes off")
    app.press("Ctrl+Z")

    assert shown(app)[0] == "0:35:00"


@pytest.mark.parametrize(("steady", "wall"), [(0, 1800), (1800, 1800)], ids=["linux", "windows"])
@pytest.mark.parametrize(("answer", "reading"), [("It was play", "0:30:00"), ("It was a break", "0:00:00")])
def test_after_sleep_it_asks_without_blocking(seated, clocks, steady, wall, answer, reading):
    app = seated()
    app.type("p\n")

    clocks.jump(app, steady, wall)
    app.type("w1\n")
    assert "0:30:00" in app.banner and shown(app)[0] == "0:00:00" and "Undo mark" in app.find("Undo").toolTip()
    app.click(answer)

    assert shown(app)[0] == reading and not app.banner


@pytest.mark.parametrize(("system", "reading", "asks"), [("darwin", "0:04:00", False), ("win32", "0:00:00", True)])
def test_a_late_timer_is_play_on_a_mac_and_may_be_sleep_elsewhere(seated, monkeypatch, system, reading, asks):
    clocks = SimpleNamespace(monotonic=lambda: 0, time=lambda: 0)
    monkeypatch.setattr("guardian.ui.campaign.clock.time", clocks)
    monkeypatch.setattr("guardian.ui.campaign.clock.sys", SimpleNamespace(platform=system))
    app = seated()
    app.type("p\n")

    clocks.monotonic = clocks.time = lambda: 240
    app.desk.clock.tick()

    assert shown(app)[0] == reading and ("slept" in app.banner) == asks


def test_a_cue_is_a_banner_and_a_chime_and_overtime_counts_up(seated, clocks, heard, qtbot):
    app = seated()
    adjust(app, "2:49:58")
    app.type("p\n")

    clocks.run(app, 3)
    assert "Reveal the shadow" in app.banner
    qtbot.waitUntil(lambda: heard == ["chime"])
    adjust(app, "+12")

    assert shown(app)[2] == "0:02:01 over"


def test_each_chapter_keeps_its_own_time_and_undo_asks_before_crossing(seated, clocks):
    app = seated()
    app.type("p\n")
    clocks.run(app, 7)
    app.run("Close the chapter")
    app.press("Ctrl+Return", "P", "Return")
    assert app.hint == "No clock runs between chapters."
    app.press("Esc")
    app.click("Begin chapter")
    app.press("Esc")
    app.type("p\n")
    clocks.run(app, 2)

    app.press("Ctrl+Z")
    assert app.state.chapter == 2 and app.banner.startswith("Undo opening chapter two?")
    app.click("Undo it")
    assert shown(app)[0] == "0:00:07" and not app.desk.clock.running
    app.press("Ctrl+Shift+Z")

    assert shown(app)[0] == "0:00:02"


def test_the_display_is_kept_awake_only_while_the_clock_runs(seated):
    app = seated()

    app.type("p\n")
    assert app.opener.campaign.awake.wanted
    app.type("p\n")

    assert not app.opener.campaign.awake.wanted


@pytest.mark.parametrize(
    ("action", "field", "typed", "reading"),
    [
        ("Adjust the clock", "Change", "+5:00", "The clock will read 0:05:00: 5 minutes forward."),
        ("Adjust the clock", "Change", "5:30", "mean 5 hours 30 minutes or 5 minutes 30 seconds?"),
        ("Back from paper", "Time played", "1.30", "Time played: 1 hour 30 minutes."),
        ("Back from paper", "Time played", "5:30", "mean 5 hours 30 minutes or 5 minutes 30 seconds?"),
    ],
)
def test_a_time_is_read_back_before_enter_and_the_card_keeps_its_size(seated, action, field, typed, reading):
    app = seated()
    app.run(action)
    place = app.window.card.geometry()
    app.fill(field, "")

    for character in typed:
        app.type(character)
        assert app.window.card.geometry() == place

    assert reading in app.seen() and app.desk.clock.played == 0
    assert not app.window.card.findChild(QScrollArea).verticalScrollBar().maximum()


def test_at_200_percent_the_narrow_switch_still_shows_whether_it_plays_or_pauses(playing):
    playing.press(*["Ctrl+="] * 8)
    switch = playing.find("Pause the clock")

    def inked_rows():
        """An ellipsis is one low line of dots; a sign is as tall as a capital."""
        picture = switch.grab().toImage()
        ground, across = picture.pixel(8, picture.height() // 2), range(10, picture.width() - 10)
        return sum(any(picture.pixel(x, y) != ground for x in across) for y in range(5, picture.height() - 5))

    assert inked_rows() > 15
    playing.type("p\n")
    assert inked_rows() > 15
