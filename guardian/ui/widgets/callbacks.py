"""Running what a control was given to do. A Refusal is shown as a sentence by the nearest card, or the window."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from guardian.errors import Refusal

Callback = Callable[[], object]


def guard(widget: QObject, action: Callback) -> bool:
    """Run an action for a widget. False if it was refused."""
    try:
        action()
    except Refusal as refusal:
        owner: QObject | None = widget
        while owner is not None and not hasattr(owner, "show_refusal"):
            owner = owner.parent()
        if owner is None:
            raise
        owner.show_refusal(refusal)
        return False
    return True
