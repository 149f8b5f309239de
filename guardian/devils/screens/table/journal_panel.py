"""The latest entries, and the ways to mend them where they stand."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from guardian.devils.rules import events as ev, mastery
from guardian.devils.rules.pieces import Pictured
from guardian.devils.rules.state import State
from guardian.journal.history import Moment
from guardian.journal.reading import Reader
from guardian.ui.campaign import undo
from guardian.ui.campaign.desk import Desk
from guardian.ui.history.entry_list import EntryList
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import ENTER, Button
from guardian.ui.widgets.callbacks import Callback, guard
from guardian.ui.widgets.choices import pop_up
from guardian.ui.widgets.layout import STRETCH, Panel, add, holding, row

if TYPE_CHECKING:
    from guardian.ui.history.mend_menu import Mender

_LATEST = 60


def _is_preparation(moment: Moment[State]) -> bool:
    """The Chronicle has those."""
    chore = isinstance(moment.events[-1], ev.ScenePrepared | ev.ScenesOrdered | ev.SceneDiscarded | ev.NotesBrought)
    return chore or isinstance(moment.events[0], ev.LooseEndTied)


def _is_first_seating(moment: Moment[State]) -> bool:
    """Once a scene has begun it only repeats the seats' rows."""
    return isinstance(moment.events[0], ev.Seated) and (moment.after.chapter, moment.after.scene) == (1, 0)


def _revised(moment: Moment[State]) -> Pictured | None:
    """Whose details it changes, if it does nothing else."""
    event, *others = moment.events
    if others:
        return None
    if isinstance(event, ev.FigureDescribed) and event.figure in moment.before.figures:
        return Pictured("figure", event.figure)
    if isinstance(event, ev.StewardDescribed) and event.steward in moment.before.roster:
        return Pictured("steward", event.steward)
    return event.of if isinstance(event, ev.ShownAsSet) else None


def _one_to_a_revision(moments: list[Moment[State]], reader: Reader[State]) -> list[Moment[State]]:
    """Each field of a figure is recorded as it is left. Of such a run the story has one: the last that is public."""
    kept: list[Moment[State]] = []
    for subject, run in groupby(moments, _revised):
        if subject is None:
            kept += run
        else:
            edits = list(run)
            public = [each for each in edits if (line := reader.line(each)) and not line.private]
            kept.append((public or edits)[-1])
    return kept


def _may_keep_masters(latest: Sequence[Moment[State]]) -> bool:
    """Only as a scene opens: until its first roll, or until there has been nobody left to carry over."""
    for moment in reversed(latest):
        if any(isinstance(each, ev.Rolled) for each in moment.events) or not mastery.carried_over(moment.after):
            return False
        if any(isinstance(each, ev.SceneBegan | ev.ChapterOpened) for each in moment.events):
            return True
    return False


class JournalPanel(Panel):
    def __init__(self, desk: Desk[State], run: Callable[[str], None], show_notes: Callback) -> None:
        super().__init__(gap=0)
        self.setAccessibleName("Journal")
        self.keep_labels_quiet()
        self._desk, self._reader = desk, Reader(desk.session)
        self.view = EntryList("Journal", self._reader.line, live=True)
        self.view.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.view.clicked.connect(lambda: guard(self, self._offer_chosen))
        self.view.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.view.opened.connect(lambda moment: guard(self, lambda: self._mender().edit_words(moment)))
        self.view.menu_asked.connect(lambda moment, place: guard(self, lambda: self._offer_mends(moment, place)))
        self.view.installEventFilter(self)
        self._keep = Button("Keep the last scene's masters", lambda: run("k"), elastic=True)
        self._notes = Button("Notes", show_notes, "quiet", "Your notes")
        mend = Button("Mend…", lambda: self._offer_last(mend), "quiet", "Mend the last entry")
        self._foot = holding(row(self._notes, self._keep, STRETCH, *reversed(undo.buttons(desk)), mend, gap=2))
        add(self.body, (self.view, 1), self._foot)
        self.body.setContentsMargins(6, 4, 6, 2)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        desk, reader = self._desk, self._reader
        reader.secrets, self.view.working = desk.secrets, desk.settings.working
        reader.sync()
        chosen = self.view.current if self.view.hasFocus() else None
        moments = [each for each in desk.history.moments[-_LATEST:] if not _is_preparation(each)]
        if desk.state.scene:
            moments = [each for each in moments if not _is_first_seating(each)]
        shown = moments if desk.secrets else [each for each in moments if reader.line(each)]
        shown = _one_to_a_revision(shown, reader)
        self.view.show_moments(shown, at_end=True)
        if chosen:
            self.view.select_row(next((at for at, each in enumerate(shown) if each.seq >= chosen.seq), len(shown)))
        self._notes.setVisible(desk.secrets)
        self._keep.setVisible(_may_keep_masters(moments))

    def look_back(self) -> None:
        self.view.select_row(len(self.view.moments))  # first, or a screen reader would start on the oldest
        self.view.setFocus()
        self._desk.say("Up and Down choose a line, Enter mends it, Esc returns to play.")

    def _mender(self) -> "Mender":
        from guardian.devils.screens.parts.mend_offers import mends
        from guardian.ui.history.mend_menu import Mender

        return Mender(self._desk, mends)

    def _offer_chosen(self) -> None:
        if moment := self.view.current:
            self._offer_mends(moment, self.view.cursor().pos())

    def _offer_last(self, button: Button) -> None:
        if self.view.moments:
            pop_up(button, self._mender().choices(self.view.moments[-1]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Squeezed by the roll, its buttons give way before the story's last three lines."""
        self.view.setVisible(self.height() > theme.px(30))
        self._foot.setVisible(self.height() > theme.px(126))

    def _offer_mends(self, moment: Moment[State], place: QPoint) -> None:
        pop_up(self.view, self._mender().choices(moment), place)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut and self.window().focusWidget() is not self.view:
            self.view.clearSelection()
        if not (
            isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and (moment := self.view.current)
        ):
            return False
        if event.key() in ENTER:
            guard(self, lambda: self._offer_mends(moment, self.view.place))
        elif event.key() == Qt.Key.Key_Delete:
            guard(self, lambda: self._mender().strike_or_restore(moment))
        else:
            return False
        return True
