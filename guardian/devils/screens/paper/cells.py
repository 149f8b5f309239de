"""The form's controls. Each begins as the table stands, and counts only once it has been changed."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from guardian.errors import Refusal
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.drafted_choice import choice, tick
from guardian.ui.widgets.buttons import Check
from guardian.ui.widgets.choices import Choice
from guardian.ui.widgets.fields import Field

K = TypeVar("K")
T = TypeVar("T")


class Unreadable(Refusal):
    """It knows its cell, so that the form can turn to it."""

    def __init__(self, widget: QWidget, refusal: Refusal) -> None:
        super().__init__(f"{widget.accessibleName()}: {refusal}")
        self.widget = widget


class Cell(Generic[T]):
    def __init__(self, widget: QWidget, is_changed: Callable[[], bool], read: Callable[[], T]) -> None:
        self.widget, self.is_changed, self._read = widget, is_changed, read

    @property
    def value(self) -> T:
        try:
            return self._read()
        except Refusal as refusal:
            raise Unreadable(self.widget, refusal) from None

    @property
    def change(self) -> T | None:
        return self.value if self.is_changed() else None


def changes(cells: Mapping[K, Cell[T]]) -> dict[K, T]:
    return {key: cell.value for key, cell in cells.items() if cell.is_changed()}


class CellMaker:
    """Gives each cell its draft. `key` names the cell for good, and holds nobody's words."""

    def __init__(self, draft: CardDraft, chapter: int) -> None:
        self._draft, self._chapter = draft, chapter

    def _draft_name(self, key: str) -> str:
        return f"paper {key} in {self._chapter}"

    def field(self, name: str, key: str, shown: str = "", hint: str = "") -> Field:
        return self._draft.words(Field(name, shown, hint), self._draft_name(key))

    def typed(self, name: str, key: str, shown: str, read: Callable[[str], T], hint: str = "") -> Cell[T]:
        return reading(self.field(name, key, shown, hint), shown, read)

    def ticked(self, name: str, key: str, shown: bool, label: str = "") -> Cell[bool]:
        box = Check(label, shown)
        box.setAccessibleName(name)
        self._draft.choice(tick(box), self._draft_name(key))
        return Cell(box, lambda: box.isChecked() != shown, box.isChecked)

    def chosen(self, name: str, key: str, shown: T, options: Iterable[tuple[T, str]]) -> Cell[T]:
        box = Choice(name, options)
        box.select(shown)
        self._draft.choice(choice(box), self._draft_name(key))
        return Cell(box, lambda: box.value != shown, lambda: box.value)


def reading(field: Field, shown: str, read: Callable[[str], T]) -> Cell[T]:
    return Cell(field, lambda: field.text().strip() != shown, lambda: read(field.text().strip()))
