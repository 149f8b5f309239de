import pytest
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QScrollArea

from guardian import games
from guardian.ui.look import theme
from guardian.ui.window.players_window import PlayersWindow

GAMES = [game.id for game in games.GAMES]


def pages(app):
    for page in games.game(app.desk.session.rules.id).screens().pages:
        app.go(page.title)
        yield page.id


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


def test_a_larger_window_gets_larger_text(launch, qtbot):
    app = launch()

    app.window.resize(1920, 1080)

    qtbot.waitUntil(lambda: theme.look.zoom == 1.25)


@pytest.mark.parametrize("at_once", [True, False])
def test_pages_out_of_sight_follow_a_change_of_zoom(launch, qtbot, at_once):
    app = launch(demo="devils")
    setup = app.window.body.page("setup")
    app.go("Set up")
    app.go("Table")

    app.press(*["Ctrl+="] * 8)
    if not at_once:
        qtbot.waitUntil(lambda: setup.window() is app.window)
    app.go("Set up")

    assert setup.isVisible() and setup.seats.new.field.font().pixelSize() == 30


def test_the_players_window_follows_a_change_of_theme(launch):
    app = launch(demo="devils")
    app.press("F8")
    players = next(
        each for each in QApplication.topLevelWidgets() if isinstance(each, PlayersWindow) and each.isVisible()
    )

    app.window.run(next(each for each in app.window.menus.commands.values() if each.title == "Light theme"))

    assert theme.COLOURS["light"]["raised"] in players.styleSheet()


def test_every_control_is_in_guardians_type_whatever_the_systems(launch):
    QApplication.setFont(QFont("The System's Own"))

    app = launch()

    assert {widget.font().family() for widget in app.widgets()} == {theme.font().family()}
