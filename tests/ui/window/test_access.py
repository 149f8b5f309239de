import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from guardian import games
from guardian.ui.system import file_dialogs
from guardian.ui.widgets.focus import tab_stops
from guardian.ui.window import placement

GAMES = [game.id for game in games.GAMES]


def pages(app):
    for page in games.game(app.desk.session.rules.id).screens().pages:
        app.go(page.title)
        yield page.id


@pytest.mark.parametrize("game", GAMES)
def test_every_page_fits(launch, game):
    app = launch(demo=game)

    for page in pages(app):
        assert app.fits(), page


@pytest.mark.parametrize("game", GAMES)
def test_every_card_fits_the_window(launch, game, monkeypatch):
    monkeypatch.setattr(file_dialogs, "file_to_open", lambda *_: None)
    app = launch(demo=game)
    cards = 0

    for command in list(app.window.menus.commands.values()):
        if command.title.endswith("…") and not command.title.startswith(("Open", "Export", "Save", "Print")):
            app.window.run(command)
            app.settle()
            if menu := QApplication.activePopupWidget():
                menu.close()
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
    assert names.index("Wonder") < names.index("Roll for me") < names.index("The line")


def test_a_window_left_on_a_lost_display_comes_back(launch):
    app = launch(demo="devils")
    app.press("F8")
    players = app.opener.campaign.players
    players.move(9000, 9000)
    app.window.move(-9000, 400)

    players.come_home()
    placement.rescue(app.window)

    assert all(QGuiApplication.screenAt(each.geometry().center()) for each in (players, app.window))
