"""The line under a time that says, as it is typed, how it will be read."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from guardian.errors import Refusal
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import LEFT, Text
from guardian.ui.widgets.speech import announce


class TimeReading(Text):
    """It keeps its room while it is blank, so that its card keeps its size."""

    def __init__(
        self, field: Field, read: Callable[[str], str], lines: int = 2, align: Qt.AlignmentFlag = LEFT
    ) -> None:
        super().__init__(lines=lines, align=align)
        self.keep_room(lines)
        self._field, self._read = field, read
        field.textChanged.connect(self.refresh)
        field.textEdited.connect(lambda: announce(self, self.text, topic="reading"))
        self.refresh()

    def refresh(self) -> None:
        typed = self._field.text().strip()
        try:
            self.say(self._read(typed) if typed else "", "accent")
        except Refusal as question:
            self.say(str(question), "muted")
