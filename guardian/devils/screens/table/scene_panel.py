"""What this scene needs, in whatever room the seats leave: who is abroad, and what the whisperer has prepared."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from guardian.devils.play.acts import TableAct
from guardian.devils.rules.state import State
from guardian.devils.screens.table.abroad import Abroad
from guardian.devils.screens.table.notes import Opinions, ScenesToCome, ThisScene
from guardian.devils.screens.table.scene_sections import PADDING, PITCH, Section, share_out
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.typing_line import TypingLine
from guardian.ui.look import theme
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.layout import STRETCH, Panel, add, column, row

_MARGIN = 4


class SceneActions(NamedTuple):
    fight: Callable[[int], object]
    act: Callable[[int], object]
    read_notes: Callback
    prepare: Callback


class ScenePanel(Panel):
    """Its sections share the lines that it has. With too few for one each, the last fold into one row."""

    def __init__(self, desk: Desk[State], line: TypingLine[TableAct], actions: SceneActions) -> None:
        super().__init__(gap=0)
        self.setAccessibleName("The scene")
        self.keep_labels_quiet()
        self._desk = desk
        self.note = ThisScene(desk, line, actions.fight, actions.read_notes)
        self.abroad = Abroad(desk, actions.fight, actions.act)
        self.opinions = Opinions(desk)
        self.to_come = ScenesToCome(desk, line, actions.prepare)
        self._sections = (self.note, self.abroad, self.opinions, self.to_come)
        self._in_view: list[Section] = []
        self._opened: list[Section] = list(self._sections)
        self._open, self._folded = column(*self._sections), row(gap=0)
        add(self.body, self._open, self._folded, STRETCH)
        self.setContentsMargins(0, 0, 0, 0)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        state = self._desk.visible
        for section in self._sections:
            section.show_state(state)
        private: list[Section] = [self.opinions, self.to_come] if self._desk.secrets else []
        self._in_view = [self.abroad, *private]
        if self.note.points:
            self._in_view.insert(0, self.note)
        for section in self._sections:
            section.setVisible(section in self._in_view)
        self._share_the_room()

    def spoken(self) -> list[str]:
        told = (each for each in self._in_view if each.points and each is not self.abroad)
        return [*self.abroad.told, *(words for each in told for words in (f"{each.accessibleName()}:", *each.told))]

    def _share_the_room(self) -> None:
        sections, pitch = self._in_view, theme.px(PITCH)
        self.setMinimumHeight(pitch + theme.px(PADDING))
        lines = (self.height() - 2 * _MARGIN - len(sections) * theme.px(PADDING)) // pitch
        opened = sections
        if lines < len(sections):
            lines = max(lines - 1, 0)  # the folded ones take a line between them
            opened = sections[:lines]
        wanted = [each.lines_wanted(self.width() - 2 * _MARGIN, lines) for each in opened]
        shares = dict(zip(opened, share_out(lines, wanted), strict=True))
        for section in sections:
            section.take_lines(shares.get(section, 0))
        self._place(opened)
        spare = self.height() - sum(each.sizeHint().height() for each in opened)
        gap = min(spare // (len(opened) + 1), theme.px(8)) if opened == sections else 0
        self._open.setSpacing(gap)
        self.body.setContentsMargins(_MARGIN, max(gap, _MARGIN) if opened else 0, _MARGIN, 0)

    def _place(self, opened: list[Section]) -> None:
        if opened == self._opened:
            return
        self._opened = list(opened)
        for section in self._sections:
            self._open.removeWidget(section)
            self._folded.removeWidget(section)
            if section in opened:
                self._open.addWidget(section)
            else:
                self._folded.addWidget(section, int(section is self.abroad))
        self.body.setStretchFactor(self._folded, int(not opened))
        self.body.setStretch(self.body.count() - 1, int(bool(opened)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_the_room()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:  # the zoom
            self._share_the_room()
