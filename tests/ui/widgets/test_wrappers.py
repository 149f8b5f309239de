"""Python must hold no wrapper for something that Qt may free without telling it.

Qt reuses the address, and a later object then comes back as the old one. PySide hears of the end of a QObject, and of
whatever Python made or owns, but of nothing else.
"""

import ast

import pytest
import shiboken6
from PySide6.QtCore import QMetaObject, QObject

from guardian import games
from guardian.ui.widgets.reading import lines_in

# Each of these returns a layout's or a list's own item, or makes one that only `takeAt` could remove.
BANNED = {"itemAt", "itemAtPosition", "takeAt", "takeRow", "replaceWidget", "currentItem", "selectedItems", "item"}
BANNED |= {"itemClicked", "itemDoubleClicked", "itemActivated", "currentItemChanged", "insertStretch", "insertSpacing"}
WATCHED = QObject | QMetaObject  # the second lasts as long as its class


def unwatched():
    return {
        id(each): each
        for each in shiboken6.getAllValidWrappers()
        if not (isinstance(each, WATCHED) or shiboken6.createdByPython(each) or shiboken6.ownedByPython(each))
    }


@pytest.fixture
def left_behind():
    """The kinds of unwatched wrapper that have been made since the test began."""
    earlier = unwatched()
    return lambda: {type(each).__name__ for key, each in unwatched().items() if key not in earlier}


def test_a_stewards_menu_opens_after_any_number_of_tabs_and_changes_of_page(launch, left_behind):
    app = launch(demo="devils")
    steward = app.state.stewards[0]

    for page in ("Cast", "Chronicle", "Set up") * 4:
        app.go(page)
        app.press("Tab", "Tab", "Shift+Tab")
        app.go("Table").show_menu(steward.id)

        assert app.focus.actions()[0].text() == f"Roll for {steward.name}"
        app.press("Escape")
        assert left_behind() == set()


@pytest.mark.parametrize("game", [game.id for game in games.GAMES])
def test_tabbing_reading_aloud_and_finding_an_action_leave_nothing_behind(launch, reader, left_behind, game):
    app = launch(demo=game)

    for page in games.game(game).screens().pages:
        app.go(page.title)
        assert lines_in(app.window)
        app.press("Tab", "Ctrl+K", "Down")
        assert reader.heard()

        assert left_behind() == set(), page.title
        app.press("Escape")


def test_no_code_asks_qt_for_an_item_that_qt_owns(pytestconfig):
    sources = list(pytestconfig.rootpath.glob("guardian/**/*.py"))

    calls = [
        f"{path.name}:{node.lineno} {node.attr}"
        for path in sources
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute) and node.attr in BANNED
    ]

    assert len(sources) > 100 and calls == []
