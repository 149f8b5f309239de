"""The players on the set-up page: a row each, and a line at the foot for adding another."""

from collections.abc import Callable
from typing import Any

from guardian.devils.parsing.people_lists import read_players
from guardian.devils.play import unseated
from guardian.devils.rules import State, setup
from guardian.devils.rules.pieces import Seat
from guardian.devils.rules.terms import MOST_SEATS, Emotion, Force
from guardian.devils.screens.setup.fields import AddLine, HeadedGrid, Pick, go_down
from guardian.devils.screens.setup.unseated import UnseatedRow
from guardian.devils.screens.unseated_list import UnseatedList
from guardian.journal.events import Move
from guardian.text import listed
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted import DraftedText
from guardian.ui.campaign.player_names import PlayerName, SeatedPlayer, SeatRules
from guardian.ui.widgets.buttons import Button, Check
from guardian.ui.widgets.choices import pop_up
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, Panel, add
from guardian.ui.widgets.speech import announce

_COLUMNS = (
    ("", 0), ("Player", 10), ("Emotion", 10), ("Steward they curse", 14), ("Starting point", 10),
    ("Tonight", 0), ("", 0),
)  # fmt: skip


def _players(state: State) -> list[SeatedPlayer[Emotion]]:
    return [SeatedPlayer(seat.emotion, seat.player_id, seat.player, seat.emotion) for seat in state.seats]


_SEAT_RULES = SeatRules(_players, setup.correct_name, setup.swap_players, setup.give_to_newcomer)


class SeatsPanel(Panel):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__("4 · The players", gap=2)
        self._desk = desk
        self.unseated = desk.shared(UnseatedList)
        self._seats: list[_SeatRow] = []
        self._asked: list[UnseatedRow] = []
        self._shown: list[_SeatRow | UnseatedRow] = []
        self._grid = HeadedGrid(*_COLUMNS)
        self.head.addWidget(Text("Clockwise from your left. Swaps and newcomers are under …", "small", "muted"))
        hint = "A player's name, then Enter. Add their emotion if they know it: Ann, Hope"
        self.new = AddLine(desk, "player", hint, self._add, self._ask_next)
        self._free = Text(role="italic", ink="muted", lines=3)
        add(self.body, self._grid, self.new, self._free, STRETCH)
        self.unseated.changed.connect(self._refresh)
        desk.watch(self, self._refresh)

    def take_focus(self) -> None:
        (self._asked[0].emotion if self.unseated.players else self.new).setFocus()

    def _add(self, draft: DraftedText) -> None:
        before = self.unseated.names
        move, queue = unseated.add_players(self._desk.state, self.unseated.players, read_players(draft.text))
        self.unseated.seat(move, queue, *draft.spent)
        draft.follow()
        if added := [name for name in self.unseated.names if name not in before]:
            announce(self, f"No seat for {listed(added)} until they choose an emotion.")
        if self.new.isHidden():
            self._ask_next()

    def _ask_next(self) -> None:
        """The next to choose an emotion or, with everyone seated, the next step."""
        if self.unseated.players:
            self._asked[0].emotion.setFocus()
        elif self._desk.state.seats:
            self._seats[0].curse.setFocus()
        else:
            self.new.focusNextChild()

    def _go_down(self, name: Field) -> None:
        go_down([each.name for each in self._shown], name, self.new)

    def _refresh(self) -> None:
        desk, state, queue = self._desk, self._desk.state, self.unseated.players
        while len(self._seats) < len(state.seats):
            self._seats.append(_SeatRow(desk, len(self._seats) + 1, self._go_down))
        while len(self._asked) < len(queue):
            self._asked.append(UnseatedRow(desk, self.unseated, len(self._asked) + 1, self._go_down, self._ask_next))
        for at, each in enumerate(self._seats):
            each.show_seat(state, state.seats[at] if at < len(state.seats) else None)
        for row, player in zip(self._asked, queue, strict=False):
            row.show_player(state, player)
        seats, asked = iter(self._seats), iter(self._asked)
        everyone = unseated.round_the_table(state, queue)
        self._shown = [next(seats) if isinstance(each, Seat) else next(asked) for each in everyone]
        self._grid.show_rows([each.cells for each in self._shown])
        self.new.setVisible(len(everyone) < MOST_SEATS)
        free = listed((f"{each} ({each.trigger})" for each in setup.free_emotions(state)), "or")
        self._free.offer(free and f"Emotions not yet taken, with what stirs each: {free}.")


class _SeatRow:
    def __init__(self, desk: Desk[State], number: int, entered: Callable[[Field], None]) -> None:
        self._desk, self._seated, self._number = desk, Emotion.ANGER, number
        name = f"Seat {number}"
        self._numeral = Text(str(number), "number", rigid=True)
        self.name = Field(f"{name} player", hint="Player")
        self._player = PlayerName(desk, self.name, _SEAT_RULES)
        self.name.entered = lambda: entered(self.name)
        self._emotion: Pick[Emotion] = Pick(f"{name} emotion", desk, self._setting("emotion"))
        self.curse: Pick[int | None] = Pick(f"{name} curses", desk, self._setting("curse"))
        self._point: Pick[Force | None] = Pick(f"{name} starting point", desk, self._setting("point"))
        self._point.setToolTip("Each player adds one point to the heart glass, to Wonder or to Fury")
        self._here = Check("Here", toggled=self._attend)
        self._here.setAccessibleName(f"{name} is here")
        self._more = Button("…", self._offer, "quiet", f"{name}: move, swap, give away or remove")
        self.cells = (self._numeral, self.name, self._emotion, self.curse, self._point, self._here, self._more)

    def _setting(self, field: str) -> Callable[[State, Any], Move]:
        return lambda state, value: setup.change_seat(state, self._seated, **{field: value})

    def show_seat(self, state: State, seat: Seat | None) -> None:
        if seat is None:
            self._player.blank()
        else:
            self._seated = seat.emotion
            self._numeral.say(str(self._number), seat.emotion.lower() if seat.present else "muted")
            self._player.show_player(seat.emotion)
            self._emotion.show_value(((each, each) for each in Emotion), seat.emotion)
            self._emotion.setToolTip(f"Stirred by {seat.emotion.trigger}")
            stewards = ((each.id, each.name) for each in state.stewards)
            self.curse.show_value([(None, "Not chosen"), *stewards], seat.curse)
            self._point.show_value([(None, "Not chosen"), *((each, f"{each} +1") for each in Force)], seat.point)
            self._here.setChecked(seat.present)
            for control in (self.curse, self._point, self._here, self._more):
                control.setAccessibleDescription(seat.label)

    def _attend(self, present: bool) -> None:
        self._here.setChecked(not present)  # until it is recorded
        self._desk.save(setup.change_seat(self._desk.state, self._seated, present=present))

    def _offer(self) -> None:
        desk, emotion = self._desk, self._seated
        up = ("Move up", lambda: desk.save(setup.move_seat(desk.state, emotion, -1)))
        down = ("Move down", lambda: desk.save(setup.move_seat(desk.state, emotion, 1)))
        remove = (
            f"Remove the seat; {emotion} keeps its marks and victories",
            lambda: desk.save(setup.remove_seat(desk.state, emotion)),
        )
        pop_up(
            self._more,
            [
                *self._player.menu(),
                None,
                *([up] if self._number > 1 else []),
                *([down] if self._number < len(desk.state.seats) else []),
                None,
                remove,
            ],
        )
