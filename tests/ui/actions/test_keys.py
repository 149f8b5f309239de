from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from guardian import games
from guardian.app import Guardian
from guardian.storage import library


def marks(app, seat):
    return app.state.tallies[app.state.seats[seat - 1].emotion].whispers


PLAIN, SHIFT, PAD = (
    Qt.KeyboardModifier.NoModifier,
    Qt.KeyboardModifier.ShiftModifier,
    Qt.KeyboardModifier.KeypadModifier,
)
W_KEY, Z_KEY, TWO_KEY, ZERO_KEY, PAD_TWO = 17, 44, 3, 11, 80


@pytest.mark.parametrize(
    "two",
    [
        ("é", TWO_KEY),
        ("ě", TWO_KEY),
        ("2", TWO_KEY, SHIFT),
        ("2", PAD_TWO, PAD),
        ("", PAD_TWO, PAD, Qt.Key.Key_Down),
    ],
)
def test_a_seat_or_a_die_is_the_digit_on_the_key(launch, two):
    app = launch(demo="devils")
    before = marks(app, 2)

    app.press("W")
    app.strike(*two)
    app.type("\nl2")
    app.strike(*two)
    app.strike(*two)

    assert marks(app, 2) == before + 1 and app.dice == ["22"]


def test_the_czech_zero_is_not_the_french_two(launch):
    app = launch(demo="devils")

    app.press("W")
    app.strike("é", ZERO_KEY)

    assert app.hint.startswith("There is no seat 0")


@pytest.mark.parametrize(("w", "z"), [("ц", "я"), ("ς", "ζ"), ("'", "ז")])
def test_letters_fall_back_on_their_place_where_the_layout_is_not_latin(launch, w, z):
    app = launch(demo="devils")
    before = marks(app, 2)

    app.strike(w, W_KEY)
    app.strike("2", TWO_KEY)
    app.press("Return")
    assert marks(app, 2) == before + 1
    app.strike("", Z_KEY, Qt.KeyboardModifier.ControlModifier, ord(z.upper()))
    assert marks(app, 2) == before


def test_an_arrow_is_an_arrow_on_macos(launch, monkeypatch):
    app = launch(demo="devils")
    before = app.state
    monkeypatch.setattr("guardian.ui.actions.key_places.sys", SimpleNamespace(platform="darwin"))

    app.press("W")
    app.strike("", PAD_TWO, PAD, Qt.Key.Key_Down)

    assert app.state == before and "2" not in app.line


def test_a_french_word_that_opens_like_a_victory_is_a_note(launch):
    app = launch(demo="devils")
    before = app.state

    app.strike("v", 47)
    app.strike("é", TWO_KEY)
    for letter in "rité":
        app.strike(letter)
    app.press("Return")

    assert app.state == before and "vérité" in app.seen()


def test_keys_pressed_while_loading_are_kept(qtbot):
    record = games.game("devils").sample()
    guardian = Guardian()
    qtbot.addWidget(guardian.window)

    QTest.keyClicks(guardian.window, "w1\r")
    session = guardian.load(library.add(record)).campaign.desk.session

    assert [entry.events[0].kind for entry in session.history.entries[len(record.bodies) :]] == ["marked"]


def test_a_held_enter_throws_the_dice_and_does_not_record_them(launch):
    app = launch(demo="devils")
    before = app.state

    app.type("r\n")
    QApplication.sendEvent(app.focus, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, PLAIN, "\r", True))

    assert app.dice and app.state is before


def test_an_input_method_types_into_the_line(launch):
    app = launch(demo="devils")
    event = QInputMethodEvent()
    event.setCommitString("／黒崎が火をつけた。")

    QApplication.sendEvent(app.focus, event)
    app.press("Return")

    assert (app.last.events[0].text, app.last.events[0].shared) == ("黒崎が火をつけた。", True)
