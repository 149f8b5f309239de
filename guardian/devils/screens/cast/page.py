"""The cast page: the devils, who else is in play, what is prepared, and the details of any of them."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QPoint
from PySide6.QtWidgets import QWidget

from guardian.devils.parsing.notes.kinds import Kind
from guardian.devils.rules import State, events as ev
from guardian.devils.rules.terms import Presence, Role
from guardian.devils.screens.cast.adding import BankPaste, CastLine
from guardian.devils.screens.cast.devils import PrincipalEditor, StewardEditor
from guardian.devils.screens.cast.editors import FigureEditor, WhisperEditor
from guardian.devils.screens.cast.listing import CastList, Key, figure_line, principal_line, steward_line, whisper_line
from guardian.devils.screens.notes.entrances import bring_file
from guardian.devils.screens.parts.help import help_button
from guardian.devils.screens.parts.inspire import InspireCard
from guardian.devils.screens.pictures.entrances import ask_what_of, open_gallery
from guardian.journal.entries import Entry
from guardian.ui.actions.key_names import name_keys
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
        self.devils = CastList(desk, "The principal and stewards", "", self._choose)
        self.in_play = CastList(
            desk, "Figures in play", "Nobody yet. When the stewards meet someone, add them above.", self._choose
        )
        self.bank = CastList(
            desk, "Prepared items", "Prepare whispers, dreamers and demons here between sessions.", self._choose
        )
        self._figure, self._whisper = FigureEditor(desk), WhisperEditor(desk)
        self._principal, self._steward = PrincipalEditor(desk), StewardEditor(desk)
        self._editors = (self._principal, self._steward, self._figure, self._whisper)
        self._curtain = _saying(name_keys("The bank is private. F9 shows it again."))
        playing = Panel("In play", self.line, (self.in_play, 1))
        playing.head.addWidget(help_button(desk, lambda: "cast", "the cast"))
        self._prepared = Panel("The bank", self._paste, (self.bank, 1))
        add(self._prepared.head, Text("Private until in play", "small", "muted"))
        columns = Columns(
            (Panel("The devils", (self.devils, 1)), 9),
            (playing, 14),
            (holding(column(*self._editors)), 15),
            (holding(column(self._prepared, self._curtain)), 10),
            width=1120,
        )
        foot = row(
            STRETCH,
            Button("Pictures and handouts", lambda: open_gallery(desk), "quiet"),
            Button("Inspire me", lambda: desk.show_card(InspireCard(desk)), "quiet"),
            *undo.buttons(desk),
            Button("To the table", lambda: desk.go("table")),
        )
        self.setLayout(column((scrolling(columns, "The cast"), 1), foot, gap=4))
        for each in (self.devils, self.in_play, self.bank):
            each.activated.connect(self._edit)
        desk.recorded.connect(self._follow)
        desk.watch(self, self._refresh)

    def show_figure(self, figure: int) -> None:
        self._choose(Key("figure", figure))

    def show_steward(self, steward: int) -> None:
        self._choose(Key("steward", steward))

    def take_pictures(self, mime: QMimeData, place: QPoint | None) -> None:
        """Suggests whoever it was dropped on, or else whoever is open."""
        under = (each.key_at(place) for each in (self.devils, self.in_play, self.bank) if place is not None)
        key = next(filter(None, under), self._current)
        ask_what_of(self._desk, mime, key.pictured if key else None)

    def take_notes(self, path: Path) -> None:
        bring_file(self._desk, path, Kind.PERSON)

    def _choose(self, key: Key) -> None:
        self._current = key
        self._refresh()

    def _edit(self) -> None:
        next(each for each in self._editors if each.isVisible()).setFocus()

    def _follow(self, entry: Entry) -> None:
        """Show what has just been added or brought in."""
        if entry.act != "play" or not self.isVisible():
            return
        before = self._desk.history.moments[-1].before
        for event in entry.events[:1]:
            if isinstance(event, ev.FigureDescribed | ev.FigureMoved):
                was = before.figures.get(event.figure)
                if not was or was.presence is not self._desk.state.figures[event.figure].presence:
                    self.show_figure(event.figure)
            elif isinstance(event, ev.WhisperBanked) and event.whisper not in before.bank:
                self._choose(Key("whisper", event.whisper))

    def _refresh(self) -> None:
        state, secrets = self._desk.visible, self._desk.secrets
        figures = sorted(state.cast, key=lambda each: (each.presence is Presence.GONE, list(Role).index(each.role)))
        waiting = [each for each in figures if secrets and each.presence is Presence.PREPARED]
        playing = [figure_line(state, each) for each in figures if each not in waiting]
        banked = [*(figure_line(state, each) for each in waiting), *map(whisper_line, state.bank.values())]
        devils = [principal_line(state), *map(steward_line, state.stewards)]
        keys = [line.key for line in (*playing, *banked, *devils)]
        current = self._current = self._current if self._current and self._current in keys else keys[0]
        for view, lines in ((self.devils, devils), (self.in_play, playing), (self.bank, banked)):
            view.show_lines(state, lines, current)
        self._principal.show_principal(state if current.kind == "principal" else None)
        self._steward.show_steward(state, state.roster[current.id] if current.kind == "steward" else None)
        self._figure.show_figure(state, state.figures[current.id] if current.kind == "figure" else None)
        self._whisper.show_whisper(state.bank[current.id] if current.kind == "whisper" else None)
        self._prepared.setVisible(secrets)
        self._curtain.setVisible(not secrets)


def _saying(text: str) -> Panel:
    return Panel("", STRETCH, Text(text, "italic", "muted", lines=3, align=CENTRE), STRETCH)
