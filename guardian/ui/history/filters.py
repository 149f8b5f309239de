"""The search field and the drop-downs that narrow a journal."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from guardian.journal.reading import Query
from guardian.ui.actions.key_names import name_keys
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import Choice
from guardian.ui.widgets.fields import PassingField
from guardian.ui.widgets.layout import column, row


class Filter(NamedTuple):
    """A drop-down over lines' tags."""

    name: str
    anyone: str
    """Its first choice, which lets everything through."""
    options: Callable[[Any], Iterable[tuple[str, str]]]
    """Tags and their titles, from the state that may be shown."""


class FilterBar(QWidget):
    def __init__(
        self, unit: str, kinds: Sequence[tuple[str, str]], filters: Sequence[Filter], changed: Callback
    ) -> None:
        super().__init__()
        self._unit, self._changed = unit, changed
        self.search = PassingField("Search", hint=name_keys("Search the whole campaign  Ctrl+F"))
        self.search.textChanged.connect(lambda _: changed())
        self._chapter = Choice[int | None](unit, chosen=lambda _: changed())
        self._kind = Choice[str | None]("Kind", [(None, "Any kind"), *kinds], lambda _: changed())
        self._tags = {each: Choice[str](each.name, chosen=lambda _: changed()) for each in filters}
        self._boxes: list[Choice[Any]] = [self._chapter, *self._tags.values(), self._kind]
        self.clear_button = Button("Clear", self.clear, "quiet", "Clear the search and filters")
        boxes = row(*((box, 1) for box in self._boxes), gap=4)
        self._top = row((self.search, 1), self.clear_button, gap=4)
        self.setLayout(column(self._top, boxes, gap=4))

    def lead_with(self, widget: QWidget) -> None:
        self._top.insertWidget(0, widget)

    @property
    def query(self) -> Query:
        tags = frozenset(box.value for box in self._tags.values() if box.value)
        return Query(self.search.text(), self._chapter.value, self._kind.value, tags)

    def offer(self, state: Any, chapters: Iterable[tuple[int, str]]) -> None:
        self._chapter.offer([(None, f"Any {self._unit.lower()}"), *chapters])
        for each, box in self._tags.items():
            box.offer([("", each.anyone), *each.options(state)])

    def show_chapter(self, chapter: int | None) -> None:
        """Drop everything but a chapter."""
        for box in self._boxes:
            box.setCurrentIndex(0)
        self._chapter.select(chapter)
        if self.search.text():
            self.search.clear()
        else:
            self._changed()

    def clear(self) -> None:
        self.show_chapter(None)
