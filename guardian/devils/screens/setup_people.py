"""The seats and the stewards: a row each, and a line at the foot for adding another."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from guardian.devils.rules import State, setup
from guardian.devils.rules.people_lists import read_players, read_stewards
from guardian.devils.rules.pieces import Seat, Steward
from guardian.devils.rules.terms import MOST_SEATS, Emotion, Force, Word
from guardian.devils.screens.setup_fields import Pick
from guardian.journal.events import Move
from guardian.text import listed
from guardian.ui.campaign.binding import Binding
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button, Check
from guardian.ui.widgets.choices import pop_up
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, Panel, add, column, row


def _add_players(state: State, text: str) -> Move:
    return setup.add_seats(state, read_players(text) or [("", None)])


def _add_stewards(state: State, text: str) -> Move:
    return setup.add_stewards(state, read_stewards(text) or [("", None, "")])


class _AddLine(QWidget):
    def __init__(self, desk: Desk[State], what: str, hint: str, make: Callable[[State, str], Move]) -> None:
        super().__init__()
        self._desk, self._key, self._make = desk, f"setup.new-{what}", make
        self.field = Field(f"New {what}", hint=hint, entered=self._enter)
        desk.keep_draft(self.field, self._key)
        self.setLayout(row((self.field, 1), Button("Add", self._add, name=f"Add the {what}")))

    def _enter(self) -> None:
        if self.field.text().strip():
            self._add()
        else:
            self.field.focusNextChild()

    def _add(self) -> None:
        self._desk.play(self._make(self._desk.state, self.field.text()), (self._key,), self.field.clear)


class SeatsPanel(Panel):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__("Seats", gap=4)
        self._desk = desk
        self._rows: list[_SeatRow] = []
        self._list = column(gap=4)
        self.head.addWidget(Text("Clockwise from your left. Type over a name to replace a player.", "small", "muted"))
        hint = "A player's name, then Enter. Add an emotion if you like: Ann, Hope"
        self.new = _AddLine(desk, "player", hint, _add_players)
        self._free = Text(role="italic", ink="muted", lines=3)
        add(self.body, self._list, self.new, self._free, STRETCH)
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        state = self._desk.state
        while len(self._rows) < len(state.seats):
            self._rows.append(_SeatRow(self._desk, len(self._rows) + 1))
            self._list.addWidget(self._rows[-1])
        for at, each in enumerate(self._rows):
            each.show_seat(state, state.seats[at] if at < len(state.seats) else None)
        self.new.setVisible(len(state.seats) < MOST_SEATS)
        free = listed((f"{each} ({each.trigger})" for each in setup.free_emotions(state)), "or")
        self._free.offer(free and f"Still free, with what triggers it: {free}.")


class _SeatRow(QWidget):
    def __init__(self, desk: Desk[State], number: int) -> None:
        super().__init__()
        self._desk, self._seated, self._number = desk, Emotion.ANGER, number
        name = f"Seat {number}"
        self._numeral = Text(str(number), "number", rigid=True)
        player = Field(f"{name} player", hint="Player")
        self._player = Binding(desk, player)
        self._emotion: Pick[Emotion] = Pick(f"{name} emotion", desk, self._setting("emotion"))
        self._curse: Pick[int | None] = Pick(f"{name} curses", desk, self._setting("curse"))
        self._point: Pick[Force | None] = Pick(f"{name} starting point", desk, self._setting("point"))
        self._here = Check("Here", toggled=self._attend)
        self._here.setAccessibleName(f"{name} is here")
        self._more = Button("…", self._offer, "quiet", f"{name}: move or remove")
        controls = (player, 10), (self._emotion, 10), (self._curse, 14), (self._point, 10)
        self.setLayout(row(self._numeral, *controls, self._here, self._more, gap=4))

    def _setting(self, field: str) -> Callable[[State, Any], Move]:
        return lambda state, value: setup.change_seat(state, self._seated, **{field: value})

    def show_seat(self, state: State, seat: Seat | None) -> None:
        if seat is None:
            self._player.blank()
        else:
            self._seated = seat.emotion
            self._numeral.say(str(self._number), seat.emotion.lower() if seat.present else "muted")
            self._player.show_text(f"setup.player.{seat.emotion}", seat.player, self._setting("player"))
            self._emotion.show_value(((each, each) for each in Emotion), seat.emotion)
            self._emotion.setToolTip(f"Triggered by {seat.emotion.trigger}")
            stewards = ((each.id, f"Curses {each.name}") for each in state.stewards)
            self._curse.show_value([(None, "No curse yet"), *stewards], seat.curse)
            self._point.show_value([(None, "No point yet"), *((each, f"{each} +1") for each in Force)], seat.point)
            self._here.setChecked(seat.present)
        self.setVisible(seat is not None)

    def _attend(self, present: bool) -> None:
        self._here.setChecked(not present)  # until it is recorded
        self._desk.play(setup.change_seat(self._desk.state, self._seated, present=present))

    def _offer(self) -> None:
        desk, emotion = self._desk, self._seated
        up = ("Move up", lambda: desk.play(setup.move_seat(desk.state, emotion, -1)))
        down = ("Move down", lambda: desk.play(setup.move_seat(desk.state, emotion, 1)))
        remove = (
            f"Remove the seat; {emotion} keeps its tallies",
            lambda: desk.play(setup.remove_seat(desk.state, emotion)),
        )
        pop_up(self._more, [*[up] * (self._number > 1), *[down] * (self._number < len(desk.state.seats)), None, remove])


class StewardsPanel(Panel):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__("Stewards", gap=4)
        self._desk = desk
        self._rows: list[_StewardRow] = []
        self._list = column(gap=4)
        self.head.addWidget(Text("One for each player, each with a different word of feeling.", "small", "muted"))
        hint = "A steward's name, then Enter. Add a word if you like: Ottilie, envy"
        self.new = _AddLine(desk, "steward", hint, _add_stewards)
        self._free = Text(role="italic", ink="muted", lines=3)
        add(self.body, self._list, self.new, self._free, STRETCH)
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        stewards = self._desk.state.stewards
        while len(self._rows) < len(stewards):
            self._rows.append(_StewardRow(self._desk, len(self._rows) + 1))
            self._list.addWidget(self._rows[-1])
        for at, each in enumerate(self._rows):
            each.show_steward(stewards[at] if at < len(stewards) else None)
        free = listed((f"{word} ({word.meaning})" for word in setup.free_words(self._desk.state)), "or")
        self._free.offer(free and f"Still free: {free}.")


class _StewardRow(QWidget):
    def __init__(self, desk: Desk[State], number: int) -> None:
        super().__init__()
        self._id = 0
        name, about = Field(f"Steward {number} name"), Field(f"Steward {number} description", hint="Who they were")
        self._name, self._about = Binding(desk, name), Binding(desk, about)
        self._word: Pick[Word | None] = Pick(f"Steward {number} word", desk, self._setting("word"))
        remove = Button(
            "×", lambda: desk.play(setup.remove_steward(desk.state, self._id)), "quiet", f"Remove steward {number}"
        )
        self.setLayout(row((name, 3), (self._word, 3), (about, 7), remove, gap=4))

    def _setting(self, field: str) -> Callable[[State, Any], Move]:
        def change(state: State, value: Any) -> Move:
            steward = state.roster[self._id]._replace(**{field: value})
            return setup.edit_steward(state, steward.id, steward.name, steward.word, steward.about)

        return change

    def show_steward(self, steward: Steward | None) -> None:
        if steward is None:
            self._name.blank()
            self._about.blank()
        else:
            self._id = steward.id
            self._name.show_text(f"setup.steward.{steward.id}.name", steward.name, self._setting("name"))
            self._about.show_text(f"setup.steward.{steward.id}.about", steward.about, self._setting("about"))
            words = ((word, f"{word} ({word.meaning})") for word in Word)
            self._word.show_value([(None, "No word yet"), *words], steward.word)
            self._word.setToolTip(f"Wants to {steward.word.want}" if steward.word else "")
        self.setVisible(steward is not None)
