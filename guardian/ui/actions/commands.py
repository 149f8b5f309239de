"""Actions, declared once for the keys, the menus, the finder and the list of keys."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence

from guardian.ui.actions.key_names import listed_keys
from guardian.ui.widgets.callbacks import Callback

HelpRows = Sequence[tuple[str, str]]
"""What to type or press, and what it does."""


class Command(NamedTuple):
    """`keys` are a chord such as "Ctrl+K", or a function key, which gets a second key from `key_names.SECOND_KEYS`."""

    menu: str
    title: str
    run: Callback
    keys: str = ""
    page: str = ""
    checked: Callable[[], bool] | None = None
    platform: QKeySequence.StandardKey | None = None
    """The system's own keys for it work too."""
    role: QAction.MenuRole = QAction.MenuRole.NoRole
    group: int = 0
    """Its menu is in the order of these, with a line between one and the next."""
    typed: Callable[[], str] | None = None
    """What to type in the line instead, with the table's own names."""
    is_in_menu: bool = True
    """If not, it is only found by its name, and listed with the keys."""

    @property
    def shown_keys(self) -> str:
        return self.typed() if self.typed else " or ".join(listed_keys(self.keys))
