"""Everyone's sheets, one seat at a time."""

from random import Random

from PySide6.QtWidgets import QWidget

from guardian.infernopolis.play.sheet_drafts import SheetDrafts
from guardian.infernopolis.rules.questionnaires import form_of
from guardian.infernopolis.rules.state import State
from guardian.infernopolis.screens.builder import Builder
from guardian.infernopolis.story.casting import make_up
from guardian.text import shorten
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.choices import Chips
from guardian.ui.widgets.labels import CENTRE, Text
from guardian.ui.widgets.layout import STRETCH, Panel, column, discard, holding, row


class CharactersPage(QWidget):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk = desk
        self._builders: dict[int, Builder] = {}
        self._seats = Chips[int]("Seat", (), lambda _: self._refresh())
        self._rest = Button("Make up the rest", self._make_up_the_rest, name="Make up the rest of the characters")
        self._bar = holding(row((self._seats, 1), 12, self._rest, Button("On to the story", lambda: desk.go("story"))))
        nobody = Text("Characters need players first.", "title", "accent", align=CENTRE)
        seat = Button("Seat the players", lambda: desk.go("seats"), "primary")
        self._empty = Panel("", STRETCH, nobody, row(STRETCH, seat, STRETCH), STRETCH)
        self._stack = column(self._bar, (self._empty, 1))
        self.setLayout(self._stack)
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        seats = {seat.id: seat for seat in self._desk.visible.seats}
        self._empty.setVisible(not seats)
        self._bar.setVisible(bool(seats))
        self._rest.setVisible(any(not seat.character.outer for seat in seats.values()))
        self._seats.offer(
            (seat.id, f"{shorten(seat.player, 20)}: {form_of(seat).sheet}{(' ✓' if seat.character.outer else '')}")
            for seat in seats.values()
        )
        chosen = self._seats.value if self._seats.value in seats else next(iter(seats), None)
        self._seats.select(chosen)
        for gone in self._builders.keys() - seats.keys():
            discard(self._builders.pop(gone))
        if chosen is not None and chosen not in self._builders:
            self._builders[chosen] = Builder(self._desk, seats[chosen])
            self._stack.addWidget(self._builders[chosen], 1)
        for seat in sorted(self._builders, key=lambda seat: seat == chosen):  # hide before showing
            self._builders[seat].setVisible(seat == chosen)

    def _make_up_the_rest(self) -> None:
        """A sheet that someone has begun is theirs to finish."""
        desk = self._desk
        begun = SheetDrafts(desk.session).unfiled()
        idle = {seat.id: "" for seat in desk.state.seats if not (seat.character.outer or seat.id in begun)}
        desk.save(make_up(desk.state, idle, Random()))
