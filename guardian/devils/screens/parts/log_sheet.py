"""The log sheet: a row for each seat, and a card for each steward."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout

from guardian.devils.rules.dice import dice_text, pool_text
from guardian.devils.rules.state import State
from guardian.devils.rules.strength import STRENGTH_TABLE
from guardian.devils.rules.terms import Emotion
from guardian.devils.screens.parts.seat_row import SeatRow, columns
from guardian.devils.screens.parts.stewards import ROW_HEIGHT, TALL_ROW_HEIGHT, StewardCard
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.labels import CENTRE, Text
from guardian.ui.widgets.layout import Panel, add, column, discard, holding
from guardian.ui.widgets.speech import sentences

_HEADS = ("Marks", "Victories", "Strength")
_SPARE_ACROSS = 2


class LogSheet(Panel):
    """A steward stands beside the seat that plays them, or else in any place left empty. With no desk, only for show.

    So it is as tall whoever plays whom, and no row ever moves.
    """

    steward_clicked = Signal(int)

    def __init__(self, desk: Desk[State] | None = None) -> None:
        super().__init__(gap=0)
        self.setAccessibleName("Log sheet")
        self.keep_labels_quiet()
        self.body.setContentsMargins(4, 0, 4, 2)
        self._desk = desk
        self.rows: dict[Emotion, SeatRow] = {}
        self.cards: dict[int, StewardCard] = {}
        self._places: dict[int, Emotion | None] = {}
        marks, victories, strength = (Text(each, "small", "muted", align=CENTRE) for each in _HEADS)
        table = Button("Strength", lambda: desk.show_card(strength_card()), "link", "Strength table") if desk else None
        players, stewards = (Text(f"      {each}", "small", "muted") for each in ("Player, trigger", "Steward"))
        self._rows, self._spare = column(gap=0), QGridLayout()
        self._spare.setSpacing(2)
        self._empty = Text("Nobody is seated yet. Add the players on the Set up page.", "italic", "muted", 2, CENTRE)
        heads = columns(players, marks, victories, table or strength, stewards)
        add(self.body, heads, self._empty, self._rows, self._spare)
        self.body.addStretch(0)

    def show_state(self, state: State) -> None:
        seats, played = [seat.emotion for seat in state.seats], _played(state)
        places = _places(state, played)
        if list(self.rows) != seats or list(places.items()) != list(self._places.items()):
            self._arrange(seats, places)
        self._empty.setVisible(not seats)
        working = bool(self._desk and self._desk.settings.working)
        for seat in state.seats:
            self.rows[seat.emotion].show_seat(state, seat, seat.emotion in played.values(), working)
        for number, steward in enumerate(state.stewards, 1):
            self.cards[steward.id].show_steward(state, steward, number, steward.id in played)

    def _arrange(self, seats: list[Emotion], places: dict[int, Emotion | None]) -> None:
        old_rows, self._places = [], places
        if list(self.rows) != seats:
            old_rows, height = list(self.rows.values()), _row_height(len(seats))
            self.rows = {emotion: SeatRow(self._desk, at, emotion, height) for at, emotion in enumerate(seats, 1)}
            add(self._rows, *self.rows.values())
        for gone in self.cards.keys() - places.keys():
            discard(self.cards[gone])
        self.cards = {steward: self.cards.get(steward) or self._card(steward) for steward in places}
        spare = [steward for steward, seat in places.items() if not seat]
        for steward, seat in places.items():
            self._spare.removeWidget(card := self.cards[steward])
            if not seat:
                self._spare.addWidget(card, *divmod(spare.index(steward), _SPARE_ACROSS))
            elif not self.rows[seat].isAncestorOf(card):
                self.rows[seat].card_place.addWidget(card)
            card.show()
        for at in range(_SPARE_ACROSS):
            self._spare.setColumnStretch(at, 1)
        for old in old_rows:
            discard(old)

    def _card(self, steward: int) -> StewardCard:
        card = StewardCard(steward, self._desk)
        card.clicked.connect(lambda: self.steward_clicked.emit(steward))
        return card


def _row_height(seats: int) -> int:
    """A small table has room for a second line of each goal."""
    if seats < 4:
        return TALL_ROW_HEIGHT
    return ROW_HEIGHT + 4 if seats == 4 else ROW_HEIGHT


def _played(state: State) -> dict[int, Emotion]:
    """By steward, the seat that plays them. A seat that holds two is joined to the first."""
    played = {}
    for seat in state.seats:
        if steward := state.held_by(seat.emotion):
            played[steward.id] = seat.emotion
    return played


def _places(state: State, played: dict[int, Emotion]) -> dict[int, Emotion | None]:
    """By steward, whose row they stand in. One that is not played keeps to the row of their own number if they can."""
    places = dict(played)
    for steward, seat in zip(state.stewards, state.seats, strict=False):
        if steward.id not in places and seat.emotion not in places.values():
            places[steward.id] = seat.emotion
    vacant = (seat.emotion for seat in state.seats if seat.emotion not in places.values())
    return {steward.id: places.get(steward.id) or next(vacant, None) for steward in state.stewards}


def strength_card() -> Card:
    grid = QGridLayout()
    grid.setHorizontalSpacing(14)
    cells = [
        ("Marks + victories", "Pool"),
        *((band.sums, pool_text(band.pool)) for band in STRENGTH_TABLE),
        ("each 10 more", "+1"),
    ]
    for at, (total, pool) in enumerate(cells):
        grid.addWidget(Text(total, ink="muted", align=CENTRE, rigid=True), 0, at)
        grid.addWidget(Text(pool, "number", align=CENTRE, rigid=True), 1, at)
    table = holding(grid)
    grid.setContentsMargins(0, 0, 0, 0)
    bands = [f"{band.sums.replace('–', ' to ')}: {dice_text(band.pool)}" for band in STRENGTH_TABLE]
    table.setAccessibleDescription(sentences(["By marks plus victories", *bands, "Each 10 more: +1"]))
    return Card(
        "Strength", table, Text("Each fog penalty takes off one die, down to a pool of 2.", ink="muted"), width=820
    )
