"""The menu bar, built from commands."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from guardian.ui.actions.commands import Command
from guardian.ui.actions.key_names import both_keys
from guardian.ui.widgets.buttons import literal

_FIRST, _LAST = ("File", "Edit"), ("View", "Help")


def _rank(command: Command) -> tuple[bool, int]:
    """Quit and About come last."""
    return command.role != QAction.MenuRole.NoRole, command.group


class Menus(QMenuBar):
    def __init__(self, run: Callable[[Command], None]) -> None:
        super().__init__()
        self.setAccessibleName("Menus")
        self._run = run
        self.commands: dict[QAction, Command] = {}
        self._menus: dict[str, QMenu] = {}
        for title in (*_FIRST, *_LAST):
            self.addMenu(self._menu(title))

    def _menu(self, title: str) -> QMenu:
        menu = self._menus[title] = QMenu(f"&{title}", self)
        menu.aboutToShow.connect(partial(self._bring_up_to_date, menu))
        menu.aboutToShow.connect(partial(self._rule_off, menu))
        return menu

    def add(self, command: Command) -> QAction:
        if command.menu not in self._menus:
            self.insertMenu(self._menus[_LAST[0]].menuAction(), self._menu(command.menu))
        menu = self._menus[command.menu]
        action = QAction(command.title, menu)
        action.setVisible(command.is_in_menu)
        action.setMenuRole(command.role)
        action.setCheckable(command.checked is not None)
        action.setAutoRepeat(False)
        keys = [*map(QKeySequence, both_keys(command.keys))] if command.keys else []
        keys += (
            [key for key in QKeySequence.keyBindings(command.platform) if key not in keys] if command.platform else []
        )
        action.setShortcuts(keys)
        action.triggered.connect(partial(self._trigger, command))
        later = (
            each for each in menu.actions() if each in self.commands and _rank(self.commands[each]) > _rank(command)
        )
        if following := next(later, None):
            menu.insertAction(following, action)
        else:
            menu.addAction(action)
        menu.menuAction().setVisible(True)
        self.commands[action] = command
        return action

    def remove(self, actions: Iterable[QAction]) -> None:
        for action in actions:
            self._menus[self.commands.pop(action).menu].removeAction(action)
            action.deleteLater()
        for menu in self._menus.values():
            menu.menuAction().setVisible(any(each in self.commands for each in menu.actions()))

    def with_shortcut(self, keys: QKeySequence) -> Command | None:
        return next((command for action, command in self.commands.items() if keys in action.shortcuts()), None)

    def _trigger(self, command: Command, checked: bool = False) -> None:
        self._run(command)

    def _rule_off(self, menu: QMenu) -> None:
        for line in [each for each in menu.actions() if each.isSeparator()]:
            menu.removeAction(line)
            line.deleteLater()
        for above, below in pairwise(each for each in menu.actions() if each.isVisible()):
            if _rank(self.commands[above]) != _rank(self.commands[below]):
                menu.insertSeparator(below)

    def _bring_up_to_date(self, menu: QMenu) -> None:
        for action in menu.actions():
            command = self.commands.get(action)
            if command and command.checked:
                action.setChecked(command.checked())
            if command and command.typed and command.is_in_menu:
                action.setText(f"{command.title}\t{literal(command.typed())}")
