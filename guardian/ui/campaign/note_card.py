"""Where a sentence goes on a page that has no line to write in."""

from typing import Any

from guardian.journal.events import note
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.fields import Field

_DRAFT = "stray-note"


class NoteCard(FormCard):
    def __init__(self, desk: Desk[Any], text: str) -> None:
        intro = "No field had the focus, so this is a note that only you will see."
        super().__init__("A private note", "Keep it  Enter", self._keep, intro, width=640)
        self._desk = desk
        self.first = self._line = self.add(Field("Private note"), "")
        desk.keep_draft(self._line, _DRAFT, self)
        self._line.carry_on(text)

    def _keep(self) -> bool:
        return self._desk.play(note(self._line.text()), (_DRAFT,), lambda: self._desk.say("Kept as a private note."))
