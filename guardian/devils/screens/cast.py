"""The cast page: who is in play, what is prepared, and the details of either."""

from PySide6.QtWidgets import QWidget

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.terms import Presence, Role
from guardian.devils.screens.cast_adding import BankPaste, CastLine
from guardian.devils.screens.cast_editors import FigureEditor, WhisperEditor
from guardian.devils.screens.cast_list import CastList, Key, figure_line, whisper_line
from guardian.devils.screens.help import help_button
from guardian.devils.screens.inspire import InspireCard
from guardian.journal.entries import Entry
from guardian.ui.campaign import undo
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.columns import Columns
from guardian.ui.widgets.labels import CENTRE, Text
from guardian.ui.widgets.layout import STRETCH, Panel, add, column, holding, row, scrolling


class CastPage(QWidget):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk = desk
        self._current: Key | None = None
        self.line, self._paste = CastLine(desk), BankPaste(desk)
        self.in_play = CastList(
            "Figures in play", "Nobody yet. When the stewards meet someone, add them above.", self._choose
        )
        self.bank = CastList(
            "Prepared items", "Prepare whispers, dreamers and demons here between sessions.", self._choose
        )
        self._figure, self._whisper = FigureEditor(desk), WhisperEditor(desk)
        self._nothing = _saying("Choose someone from a list to see and change their details.")
        self._curtain = _saying("The bank is private. F9 shows it again.")
        playing = Panel("In play", self.line, (self.in_play, 1))
        playing.head.addWidget(help_button(desk, lambda: "cast", "the cast"))
        self._prepared = Panel("The bank", self._paste, (self.bank, 1))
        add(self._prepared.head, Text("Private until brought into play", "small", "muted"))
        details = holding(column(self._figure, self._whisper, self._nothing))
        columns = Columns((playing, 1), (details, 1), (holding(column(self._prepared, self._curtain)), 1))
        foot = row(
            STRETCH,
            Button("Inspire me", lambda: desk.show_card(InspireCard(desk)), "quiet"),
            *undo.buttons(desk),
            Button("To the table", lambda: desk.go("table")),
        )
        self.setLayout(column((scrolling(columns, "The cast"), 1), foot, gap=4))
        for each in (self.in_play, self.bank):
            each.activated.connect(self._edit)
        desk.recorded.connect(self._follow)
        desk.watch(self, self._refresh)

    def show_figure(self, figure: int) -> None:
        self._choose(Key("figure", figure))

    def _choose(self, key: Key) -> None:
        self._current = key
        self._refresh()

    def _edit(self) -> None:
        (self._whisper if self._whisper.isVisible() else self._figure).setFocus()

    def _follow(self, entry: Entry) -> None:
        """Show what has just been added."""
        if entry.act != "play" or not self.isVisible():
            return
        before = self._desk.session.history.moments[-1].before
        for event in entry.events[:1]:
            if isinstance(event, ev.FigureDescribed) and event.figure not in before.figures:
                self.show_figure(event.figure)
            elif isinstance(event, ev.WhisperBanked) and event.whisper not in before.bank:
                self._choose(Key("whisper", event.whisper))

    def _refresh(self) -> None:
        state, secrets = self._desk.visible, self._desk.secrets
        figures = sorted(state.cast, key=lambda each: (each.presence is Presence.GONE, list(Role).index(each.role)))
        waiting = [each for each in figures if secrets and each.presence is Presence.PREPARED]
        playing = [figure_line(state, each) for each in figures if each not in waiting]
        banked = [*(figure_line(state, each) for each in waiting), *map(whisper_line, state.bank.values())]
        keys = [line.key for line in (*playing, *banked)]
        current = self._current = self._current if self._current in keys else next(iter(keys), None)
        self.in_play.show_lines(playing, current)
        self.bank.show_lines(banked, current)
        self._figure.show_figure(state, state.figures[current.id] if current and current.kind == "figure" else None)
        self._whisper.show_whisper(state.bank[current.id] if current and current.kind == "whisper" else None)
        self._nothing.setVisible(current is None)
        self._prepared.setVisible(secrets)
        self._curtain.setVisible(not secrets)


def _saying(text: str) -> Panel:
    return Panel("", STRETCH, Text(text, "italic", "muted", lines=3, align=CENTRE), STRETCH)
