import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from guardian import games
from guardian.app import Guardian
from guardian.storage import library


def marks(app, seat):
    return app.state.tallies[app.state.seats[seat - 1].emotion].whispers


@pytest.mark.parametrize(
    ("key", "modifier", "text"),
    [
        (Qt.Key.Key_Eacute, Qt.KeyboardModifier.NoModifier, "é"),
        (Qt.Key.Key_2, Qt.KeyboardModifier.ShiftModifier, "2"),
        (Qt.Key.Key_2, Qt.KeyboardModifier.KeypadModifier, "2"),
        (Qt.Key.Key_Down, Qt.KeyboardModifier.KeypadModifier, ""),
    ],
)
def test_seat_keys_work_on_azerty_and_the_number_pad(launch, key, modifier, text):
    app = launch(demo="devils")
    before = marks(app, 2)

    app.press("W")
    QApplication.sendEvent(app.focus, QKeyEvent(QEvent.Type.KeyPress, key, modifier, text))

    assert marks(app, 2) == before + 1


def test_action_keys_ignore_auto_repeat(launch):
    app = launch(demo="devils")

    app.press("P")
    QApplication.sendEvent(app.focus, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_P, Qt.KeyboardModifier(0), "p", True))

    assert app.desk.clock.running


def test_keys_pressed_while_loading_are_kept(qtbot):
    record = games.game("devils").sample()
    guardian = Guardian()
    qtbot.addWidget(guardian.window)

    QTest.keyClicks(guardian.window, "w1")
    session = guardian.load(library.add(record)).campaign.desk.session

    assert [entry.events[0].kind for entry in session.history.entries[len(record.bodies) :]] == ["marked"]
