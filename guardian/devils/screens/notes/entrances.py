"""The ways to bring notes in. The reader and the list are loaded only when one is taken."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from guardian.devils.parsing.notes.kinds import Item, Kind
from guardian.devils.rules import State
from guardian.errors import Refusal
from guardian.storage import notes_files
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted import DraftedText
from guardian.ui.system import file_dialogs
from guardian.ui.widgets.callbacks import Callback

if TYPE_CHECKING:
    from guardian.devils.screens.notes.review import NotesSource


def enter(
    desk: Desk[State], draft: DraftedText, kind: Kind, add: Callable[[Item], object], back: Callback | None = None
) -> None:
    """One typed line is added at once, and anything more is listed first. `back` is called as that list closes."""
    from guardian.devils.parsing.notes.reading import Notes
    from guardian.devils.play.bringing.typed import only_item
    from guardian.devils.screens.notes.review import NotesSource

    if not draft.text.strip():
        wanted = {Kind.SCENE: "a scene's title", Kind.WHISPER: "a whisper"}.get(kind, "a name")
        raise Refusal(f"Type {wanted} first, or paste a list.")
    notes = Notes(draft.text)
    if item := only_item(notes, kind):
        add(item)
    else:
        _review(desk, NotesSource(notes, draft.text, kind, blank=draft.blank), back or draft.editor.setFocus)


def bring_text(desk: Desk[State], draft: DraftedText) -> None:
    """From a field that is not meant for notes."""
    from guardian.devils.parsing.notes.reading import Notes
    from guardian.devils.screens.notes.review import NotesSource

    _review(desk, NotesSource(Notes(draft.text), draft.text, Kind.SCENE, blank=draft.blank), draft.editor.setFocus)


def bring_file(desk: Desk[State], path: Path, kind: Kind = Kind.SCENE, back: Callback | None = None) -> None:
    from guardian.devils.parsing.notes.reading import Notes
    from guardian.devils.screens.notes.review import NotesSource

    text = notes_files.read(path)
    _review(desk, NotesSource(Notes(text), text, kind, notes_files.name_of(path)), back)


def choose_file(desk: Desk[State], parent: QWidget, kind: Kind = Kind.SCENE, back: Callback | None = None) -> None:
    kinds = f"Notes ({' '.join(f'*{ending}' for ending in notes_files.TAKEN_ENDINGS)})"
    if path := file_dialogs.file_to_open(parent, "Bring in notes", kinds):
        bring_file(desk, path, kind, back)


def _review(desk: Desk[State], source: NotesSource, back: Callback | None) -> None:
    from guardian.devils.screens.notes.review import ReviewCard

    if not desk.secrets:
        raise Refusal("Notes can hold secrets; show the private text first.")
    desk.show_card(ReviewCard(desk, source, back))
