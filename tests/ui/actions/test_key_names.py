"""Second keys. A Mac is simulated: Qt calls its Cmd key Ctrl, so the same presses serve."""

import ast
import re
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import guardian
from guardian.games import GAMES
from guardian.ui.actions.key_names import FUNCTION_KEY, SECOND_KEYS
from guardian.ui.window.notices import Notice

CTRL_SHIFT = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
MACOS_TAKES = {f"Ctrl+{key}" for key in ("H", "M", "Q", "W", "Shift+Q", "Shift+A", "Shift+L", "Shift+M", "Shift+Y")}
EDITORS_TAKE = {f"Ctrl+{key}" for key in (*"ACDEKUVXYZ", "Shift+A", "Shift+E", "Shift+U", "Shift+V", "Shift+Z")}


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr("guardian.ui.actions.key_names.ON_MAC", True)


def shortcuts(app, title):
    action = next(action for action, command in app.window.menus.commands.items() if command.title == title)
    return [keys.toString() for keys in action.shortcuts()]


@pytest.mark.parametrize("game", [game.id for game in GAMES])
def test_every_function_key_has_a_second_key_of_its_own(launch, game):
    actions = launch(demo=game).window.menus.commands
    taken = [keys.toString() for action in actions for keys in action.shortcuts()]

    seconds = {each.keys: action.shortcuts()[1:] for action, each in actions.items() if FUNCTION_KEY.match(each.keys)}

    assert {"F1", "Shift+F6", "F8"} <= seconds.keys()
    assert seconds == {keys: [QKeySequence(SECOND_KEYS.get(keys, "missing"))] for keys in seconds}
    assert len(taken) == len(set(taken))


def test_second_keys_are_letters_that_neither_macos_nor_a_text_field_takes():
    seconds = list(SECOND_KEYS.values())

    assert all(re.fullmatch(r"Ctrl\+(Shift\+)?[A-Z]", keys) for keys in seconds)
    assert len(set(seconds) - MACOS_TAKES - EDITORS_TAKE) == len(seconds)


def strings_naming_keys(node, passed_on=False):
    """Each with whether it is given to something that knows of second keys."""
    if isinstance(node, ast.Call):
        passed_on |= ast.unparse(node.func) in ("name_keys", "Command", "is_press_of")
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        if FUNCTION_KEY.search(node.value) or "Ctrl+" in node.value:
            yield node.value, passed_on
    elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        for child in ast.iter_child_nodes(node):
            yield from strings_naming_keys(child, passed_on)


def test_no_function_key_is_read_or_hinted_at_without_its_second_key():
    """The coach names a lesson's keys."""
    for path in Path(guardian.__file__).parent.rglob("*.py"):
        source = path.read_text("utf-8")
        assert not re.search(r"Key_F\d", source), path
        if path.name != "key_names.py" and re.search(r"F\d|Ctrl\+", source):
            for text, passed_on in strings_naming_keys(ast.parse(source)):
                assert passed_on or path.name == "rehearsal.py", (path, text)
                assert set(FUNCTION_KEY.findall(text)) <= SECOND_KEYS.keys(), (path, text)


def test_second_keys_work_in_the_middle_of_a_sentence_and_leave_it_alone(launch):
    app = launch(demo="devils")
    pressed = []
    choices = (("Yes", lambda: pressed.append("yes") or False), ("No", lambda: pressed.append("no")))
    app.desk.notify(Notice("question", "Well?", choices, urgent=True))
    app.type("/The tide")

    app.press("Ctrl+J", "Ctrl+Shift+J")
    app.type(" turns\n")
    app.press("Ctrl+Shift+H")

    assert pressed == ["yes", "no"] and "The tide turns" in app.seen() and not app.desk.secrets


def test_second_keys_work_in_both_windows_on_a_layout_without_latin_letters(launch, monkeypatch):
    monkeypatch.setattr("guardian.ui.actions.key_places._place", lambda event: "P" if event.key() == ord("З") else "")
    app = launch(demo="devils")

    app.strike("", 25, CTRL_SHIFT, ord("З"))
    players = app.opener.campaign.players
    QTest.keyClick(players, Qt.Key.Key_F, CTRL_SHIFT)
    assert players.isVisible() and players.isFullScreen()
    QApplication.sendEvent(players, QKeyEvent(QEvent.Type.KeyPress, ord("З"), CTRL_SHIFT))

    assert not players.isVisible()


def test_the_list_of_keys_gives_both_and_menus_the_function_key(launch):
    app = launch(demo="devils")

    app.press("Ctrl+G")
    app.click("Everything else")
    app.click("Topic: Keys")

    assert re.search(r"F8\sor Ctrl\+Shift\+P", app.seen())
    assert shortcuts(app, "Players' screen") == ["F8", "Ctrl+Shift+P"]


def test_a_mac_is_shown_only_keys_that_need_no_fn(mac, launch):
    app = launch(demo="devils")

    app.press("Ctrl+G")
    app.click("Everything else")
    app.click("Topic: Keys")
    assert "⇧⌘P" in app.seen() and not FUNCTION_KEY.search(app.seen()) and "Ctrl" not in app.seen()
    app.press("Ctrl+K")
    app.type("hide private")
    assert app.find("Matching actions").item(0).text().endswith("⇧⌘H")
    app.press("Esc", "F9")
    app.go("Cast")

    assert "⇧⌘H shows it again" in app.seen()
    assert shortcuts(app, "Players' screen") == ["Ctrl+Shift+P", "F8"]


def test_the_rehearsal_names_a_macs_keys(mac, launch):
    app = launch()
    app.run("Learn the table")
    said = []

    while app.banner:
        said.append(app.banner)
        app.press("Ctrl+J")

    assert "press ⌘Z" in said[-2] and "⌘G has the rest" in said[-1]
