"""For every hand and eye: checked on every page of every game."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea

from guardian import games
from guardian.app import Guardian
from guardian.storage import library
from guardian.ui import placement, theme
from guardian.ui.focus import tab_stops

GAMES = [game.id for game in games.GAMES]


def contrast(first, second):
    def luminance(colour):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def pages(app):
    for page in games.game(app.desk.session.rules.id).screens().pages:
        app.go(page.title)
        yield page.id


def marks(app, seat):
    return app.state.tallies[app.state.seats[seat - 1].emotion].whispers


def test_the_contrast_formula_gives_wcags_own_figures():
    assert contrast("#000", "#fff") == pytest.approx(21)
    assert contrast("#767676", "#fff") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", ["dark", "light"])
def test_every_ink_meets_wcag_aa_on_every_ground(game, name):
    colours = theme.colours_of(name, games.game(game).screens().colours)
    inks = set(colours) - {*theme.GROUNDS, "line", "on_accent"}
    pairs = [(ink, ground) for ink in inks for ground in theme.GROUNDS] + [("on_accent", "accent")]

    assert [pair for pair in pairs if contrast(colours[pair[0]], colours[pair[1]]) < 4.5] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_page_fits_and_every_control_has_a_name(launch, game):
    app = launch(demo=game)

    for page in pages(app):
        assert app.fits(), page
        assert [stop for stop in tab_stops(app.window) if not stop.accessibleName()] == [], page


@pytest.mark.parametrize("game", GAMES)
def test_every_card_fits_the_window(launch, game):
    app = launch(demo=game)
    cards = 0

    for command in list(app.window.menus.commands.values()):
        if command.title.endswith("…") and not command.title.startswith(("Open", "Export", "Save", "Print")):
            app.window.run(command)
            app.settle()
            if card := app.window.card:
                cards += 1
                assert app.window.rect().contains(card.geometry()), command.title
                assert [stop for stop in tab_stops(card) if not stop.accessibleName()] == [], command.title
                app.press("Esc")

    assert cards >= 3 and app.window.card is None


def test_tab_visits_every_control_at_the_table_in_reading_order(launch):
    app = launch(demo="devils")
    stops = tab_stops(app.window)
    stops[0].setFocus()

    visited = []
    for _ in stops:
        visited.append(app.focus)
        QTest.keyClick(app.focus, Qt.Key.Key_Tab)

    assert visited == stops and app.focus is stops[0]
    names = [stop.accessibleName() for stop in stops]
    assert names.index("Wonder") < names.index("Note") < names.index("Dice faces")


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

    assert app.desk.in_play


def test_keys_pressed_while_loading_are_kept(qtbot):
    record = games.game("devils").sample()
    guardian = Guardian()
    qtbot.addWidget(guardian.window)

    QTest.keyClicks(guardian.window, "w1")
    session = guardian.load(library.add(record)).sitting.desk.session

    assert [entry.events[0].kind for entry in session.history.entries[len(record.bodies) :]] == ["marked"]


def test_f1_lists_the_keys_and_ctrl_k_runs_an_action_by_name(launch):
    app = launch(demo="devils")

    app.press("F1")
    assert "W #" in app.seen()
    app.press("Esc")
    app.run("light theme")

    assert theme.look.name == "light"


def test_text_zooms_from_80_to_200_percent_and_the_table_reflows(launch):
    app = launch()

    app.press(*["Ctrl+-"] * 3)
    assert theme.look.zoom == 0.8
    app.press(*["Ctrl+="] * 8)
    app.click("Open the sample")

    assert theme.look.zoom == 2 and app.window.width() == 1280
    app.press("D")
    assert app.window.body.width() < 1280 < app.window.body.height()
    assert app.window.rect().contains(app.focus.mapTo(app.window, app.focus.rect().center()))


@pytest.mark.parametrize("game", GAMES)
def test_at_200_percent_every_page_opens_at_its_top_and_none_scrolls_sideways(launch, game):
    app = launch(demo=game)
    app.press(*["Ctrl+="] * 8)
    area = app.window.findChild(QScrollArea, "body")

    for page in reversed(games.game(game).screens().pages):
        area.verticalScrollBar().setValue(area.verticalScrollBar().maximum())
        app.desk.go(page.id)
        app.settle()
        assert (page.id, area.verticalScrollBar().value(), area.horizontalScrollBar().maximum()) == (page.id, 0, 0)


def test_the_finder_also_finds_what_is_only_a_button_on_the_page(launch):
    app = launch(demo="devils")
    before = marks(app, 3)

    app.run(f"mark for {app.state.seats[2].emotion}")

    assert marks(app, 3) == before + 1


def test_a_larger_window_gets_larger_text(launch, qtbot):
    app = launch()

    app.window.resize(1920, 1080)

    qtbot.waitUntil(lambda: theme.look.zoom == 1.25)


def test_a_window_left_on_a_lost_display_comes_back(launch):
    app = launch(demo="devils")
    app.press("F8")
    players = app.shell.sitting.players
    players.move(9000, 9000)
    app.window.move(-9000, 400)

    players.come_home()
    placement.rescue(app.window)

    assert all(QGuiApplication.screenAt(each.geometry().center()) for each in (players, app.window))
