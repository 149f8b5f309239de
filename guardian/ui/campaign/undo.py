"""Undo and redo, by name, asking before they cross a chapter's edge."""

from typing import Any

from PySide6.QtGui import QAction, QKeySequence

from guardian.journal.entries import Entry
from guardian.ui.actions.commands import Command
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button, literal
from guardian.ui.widgets.labels import explain
from guardian.ui.widgets.layout import keep_room
from guardian.ui.window.main_window import Window
from guardian.ui.window.notices import Notice

_ASKING = "undo"


def undo(desk: Desk[Any]) -> None:
    def step() -> None:
        desk.say(f"Undone: {desk.session.undo().label}.")

    entry = desk.history.next_undo
    events = [event for each in desk.history.to_undo for event in each.events]
    if entry and entry.act == "play" and any(event.boundary for event in events):
        kept = " No time played is lost." if desk.session.record.clocks else ""
        choices = (("Undo it", step), ("Keep it", lambda: None))
        desk.notify(Notice(_ASKING, f"Undo {entry.label}?{kept}", choices))
    else:
        step()


def redo(desk: Desk[Any]) -> None:
    desk.say(f"Redone: {desk.session.redo().label}.")


def _named(verb: str, entry: Entry | None) -> str:
    return f"{verb} {entry.label}" if entry else verb


def install(desk: Desk[Any], window: Window) -> list[QAction]:
    """Put both in the Edit menu, and keep their names current."""
    back = window.menus.add(
        Command("Edit", "Undo", lambda: undo(desk), "Ctrl+Z", platform=QKeySequence.StandardKey.Undo, group=-2)
    )
    forth = window.menus.add(
        Command("Edit", "Redo", lambda: redo(desk), "Ctrl+Shift+Z", platform=QKeySequence.StandardKey.Redo, group=-2)
    )

    def rename() -> None:
        desk.withdraw(_ASKING)
        back.setText(literal(_named("Undo", desk.history.next_undo)))
        forth.setText(literal(_named("Redo", desk.history.next_redo)))

    desk.changed.connect(rename)
    rename()
    return [back, forth]


def buttons(desk: Desk[Any]) -> tuple[Button, Button]:
    """Their words never change, so that neither moves under a second click. A hover names the action."""
    back, forth = Button("Undo", lambda: undo(desk), "quiet"), Button("Redo", lambda: redo(desk), "quiet")

    def rename() -> None:
        history = desk.history
        for button, entry in ((back, history.next_undo), (forth, history.next_redo)):
            explain(button, _named(button.text(), entry), entry.label if entry else "")
            button.setEnabled(entry is not None)
        if forth.parentWidget() or not history.next_redo:  # with no parent yet, it would open as a window
            forth.setVisible(history.next_redo is not None)

    keep_room(forth)
    desk.watch(back, rename)
    return back, forth
