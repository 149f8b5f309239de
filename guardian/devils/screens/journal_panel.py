"""The latest entries, and the fields for a note or a new scene."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from guardian.devils.rules import events as ev, mastery
from guardian.devils.rules.state import State
from guardian.errors import Refusal
from guardian.journal import mending
from guardian.journal.entries import Entry
from guardian.journal.events import note
from guardian.journal.history import Moment
from guardian.journal.reading import Reader
from guardian.ui.campaign import undo
from guardian.ui.campaign.desk import Desk
from guardian.ui.history.entry_list import EntryList
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import announce
from guardian.ui.widgets.layout import Panel, add, row

_LATEST = 60


class JournalPanel(Panel):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__("Journal", gap=2)
        self._desk, self._reader = desk, Reader(desk.session)
        self.view = EntryList("Journal", self._reader.line, brief=True)
        self.view.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.view.opened.connect(self._open)
        self.note = Field("Note", hint="Add a private note (N)", entered=self._add_note)
        self.scene = _SceneField(
            "Scene title", hint="A title, if you like; Enter begins the scene", entered=self._begin
        )
        self.scene.hide()
        desk.keep_draft(self.note, "note")
        self._keep = Button(
            "Keep masters  K Enter", lambda: desk.play(mastery.carry_over(desk.state)), "quiet", elastic=True
        )
        add(self.head, *undo.buttons(desk))
        add(
            self.body,
            (self.view, 1),
            row(
                (self.note, 1),
                (self.scene, 3),
                self._keep,
                Button("Scene  S", self.ask_scene, "quiet", "New scene"),
                gap=2,
            ),
        )
        desk.watch(self, self._refresh)
        desk.recorded.connect(self._announce)

    def _refresh(self) -> None:
        desk, reader = self._desk, self._reader
        reader.secrets = desk.secrets
        reader.sync()
        moments = desk.session.history.moments[-_LATEST:]
        self.view.show_moments(
            moments if desk.secrets else [each for each in moments if reader.line(each)], at_end=True
        )
        self.note.setEchoMode(QLineEdit.EchoMode.Normal if desk.secrets else QLineEdit.EchoMode.Password)
        self._keep.setVisible(bool(mastery.carried_over(desk.state)))

    def _announce(self, entry: Entry) -> None:
        fresh = entry.act == "play" and self.isVisible()  # while hidden, the reader is not kept up to date
        if fresh and (line := self._reader.line(self._desk.session.history.moments[-1])):
            announce(self, line.whole)

    def _add_note(self) -> None:
        def done() -> None:
            self.note.clear()
            self._desk.focus_page()

        self._desk.play(note(self.note.text()), ("note",), done)

    def checkpoint(self) -> Callback:
        note = self.note.text()

        def restore() -> None:
            self.scene.clear()
            self.scene.hide()
            if self.note.text() != note:
                self.note.setText(note)

        return restore

    def take_sentence(self, text: str) -> None:
        self.note.carry_on(text)
        self._desk.say("Writing a private note. Enter keeps it.")

    def ask_scene(self) -> None:
        if self.scene.hasFocus():
            self._begin()
        else:
            self.scene.show()
            self.scene.setFocus()

    def _begin(self) -> None:
        def done() -> None:
            self.scene.clear()
            self._desk.focus_page()
            if mastery.carried_over(self._desk.state):
                self._desk.say("Mastery has lapsed with the new scene. K and Enter carry it over.")

        self._desk.play(mastery.new_scene(self._desk.state, self.scene.text()), then=done)

    def add_words(self) -> None:
        """To the latest whisper, roll, burst or scene."""
        worded = (ev.Marked, ev.Whispered, ev.BurstRolled, ev.ShowdownEnded, ev.ConflictRolled, ev.SceneBegan)
        for moment in reversed(self.view.moments):
            if any(isinstance(event, worded) for event in moment.events):
                self._open(moment)
                return
        raise Refusal("No recent entry takes words; older ones can be edited in the Chronicle.")

    def _open(self, moment: Moment[State]) -> None:
        from guardian.ui.history.mends import WordsCard

        if not self._desk.secrets:
            self._desk.say("Show private text (F9) to edit an entry.", "bad")
        elif mending.words_of(moment):
            self._desk.show_card(WordsCard(self._desk, moment))
        else:
            self._desk.say("That entry has no words to edit. The Chronicle can strike it out or mend it.")


class _SceneField(Field):
    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.window().focusWidget() is not self:
            self.clear()
            self.hide()
