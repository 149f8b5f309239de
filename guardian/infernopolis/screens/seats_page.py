"""Who is playing, and the table's switches."""

from functools import partial

from PySide6.QtWidgets import QWidget

from guardian.infernopolis.rules import seats, ticks
from guardian.infernopolis.rules.name_lists import read_names
from guardian.infernopolis.rules.questionnaires import form_of
from guardian.infernopolis.rules.state import Seat, State, Switch
from guardian.infernopolis.screens.answering_panel import AnsweringPanel
from guardian.infernopolis.story.wording import ink_of
from guardian.journal.drafts import Blank
from guardian.journal.events import retitle
from guardian.ui.campaign.binding import Binding
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted import DraftedText
from guardian.ui.campaign.player_names import PlayerName, SeatedPlayer, SeatRules
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button, Check
from guardian.ui.widgets.choices import Chips, pop_up
from guardian.ui.widgets.columns import Columns
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, Panel, add, column, discard, row
from guardian.ui.widgets.speech import announce


def _players(state: State) -> list[SeatedPlayer[int]]:
    return [SeatedPlayer(seat.id, seat.player_id, seat.player, _role(seat)) for seat in state.seats]


def _role(seat: Seat) -> str:
    return "the Poor Soul" if seat.is_soul else seat.character.name or "a Petty Demon"


_SEAT_RULES = SeatRules(_players, seats.correct_name, seats.swap_players, seats.give_to_newcomer)


class _SeatRow(QWidget):
    def __init__(self, desk: Desk[State], seat: Seat) -> None:
        super().__init__()
        self._role, self._sheet = Text(role="name", ink=ink_of(seat)), Text(ink="muted")
        self._player = Field("Player")
        self._name = PlayerName(desk, self._player, _SEAT_RULES)
        self._change: Button = Button("Change…", lambda: pop_up(self._change, self._name.menu()), "quiet")
        self._here = Check("Here", toggled=lambda on: desk.save(seats.attend(desk.state, seat.id, on)))
        self._buttons = {
            "Move {} up": Button("↑", lambda: desk.save(seats.move_seat(desk.state, seat.id, -1)), "quiet"),
            "Move {} down": Button("↓", lambda: desk.save(seats.move_seat(desk.state, seat.id, 1)), "quiet"),
            "Remove {}": Button("Remove", lambda: desk.save(seats.unseat(desk.state, seat.id)), "quiet"),
        }
        who = ((self._role, 2), (self._player, 4), self._change)
        self.setLayout(row(*who, (self._sheet, 3), self._here, *self._buttons.values()))
        for control in (self._here, *self._buttons.values()) if seat.is_soul else ():
            policy = control.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            control.setSizePolicy(policy)
            control.hide()

    def show_seat(self, seat: Seat, place: int) -> None:
        self._role.say(ticks.title(seat))
        self._player.setAccessibleName(f"Player in seat {place}")
        self._name.show_player(seat.id)
        self._change.setAccessibleName(f"Change who plays seat {place}")
        sheet = form_of(seat).sheet
        self._sheet.say((seat.character.name or f"{sheet} filed") if seat.character.outer else f"No {sheet} yet")
        self._here.setChecked(seat.present)
        self._here.setAccessibleName(f"{seat.player} is here")
        for name, button in self._buttons.items():
            button.setAccessibleName(name.format(seat.player))


class SeatsPage(QWidget):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk = desk
        self._rows: dict[int, _SeatRow] = {}
        self._list = column(gap=8)
        self._names = Field("Names to seat", entered=self._seat)
        self._draft = DraftedText(desk, self._names, Blank("newcomers"))
        self._whose, self._shares = Text(role="strong", lines=2), Chips[int]("Share the seat of", (), self._share)
        self._sharing = Panel("", self._whose, self._shares, look="notice")
        self._sharing.hide()
        self._names.textEdited.connect(self._sharing.hide)
        self._title = Field("Campaign title")
        self._retitling = Binding(desk, self._title)
        self._switches = {
            switch: Check(label, toggled=partial(self._switch, switch)) for switch, (label, _) in seats.SWITCHES.items()
        }
        self._next = Button("On to the characters", lambda: desk.go("characters"), "primary")
        self.setLayout(row(Columns((self._lay_out_seats(), 2), (self._lay_out_switches(), 1), width=900)))
        desk.watch(self, self._refresh)
        if not desk.state.seats:
            self.setFocusProxy(self._names)

    def _lay_out_seats(self) -> Panel:
        how = (
            "The first name is the Poor Soul and the rest are Petty Demons, each to the left of the one before. "
            "There are six seats; anyone more picks one to share. Untick Here for a demon who is away."
        )
        adding = row((self._names, 1), Button("Seat them", self._seat))
        panel = AnsweringPanel(self._desk, "Seats", gap=12)
        add(panel.body, Text(how, ink="muted", lines=0), self._list, adding, self._sharing, panel.problem)
        add(panel.body, STRETCH, row(STRETCH, self._next))
        return panel

    def _lay_out_switches(self) -> Panel:
        panel = Panel("This table", Text("Campaign title", ink="muted"), self._title, 10, gap=3)
        for switch, box in self._switches.items():
            add(
                panel.body,
                box,
                row(theme.px(26), (Text(seats.SWITCHES[switch][1], ink="muted", lines=0), 1), gap=0),
                10,
            )
        add(panel.body, STRETCH)
        return panel

    def _refresh(self) -> None:
        state = self._desk.visible
        for gone in self._rows.keys() - {seat.id for seat in state.seats}:
            discard(self._rows.pop(gone))
        for place, seat in enumerate(state.seats):
            if seat.id not in self._rows:
                self._rows[seat.id] = _SeatRow(self._desk, seat)
            self._list.removeWidget(self._rows[seat.id])
            self._list.insertWidget(place, self._rows[seat.id])
            self._rows[seat.id].show_seat(seat, place + 1)
        self._names.setPlaceholderText(
            "More names" if state.seats else "Everyone's names, with commas between, the Soul first"
        )
        self._shares.offer((seat.id, seat.player + (" (the Soul)" if seat.is_soul else "")) for seat in state.seats)
        if seats.free_seats(state):
            self._sharing.hide()
        self._retitling.show_text("title", state.title, lambda _, title: retitle(title))
        self._next.setEnabled(bool(state.demons))
        for switch, box in self._switches.items():
            box.setChecked(switch in state.switches)

    def _seat(self) -> None:
        (people, note), room = read_names(self._names.text()), seats.free_seats(self._desk.state)
        self._draft.record(seats.with_note(seats.seat_each(self._desk.state, people[:room]), note))
        self._ask(people[room:])

    def _ask(self, people: list[str]) -> None:
        """Those with no seat stay in the field until each has chosen one to share."""
        self._names.setText(", ".join(people))
        self._sharing.setVisible(bool(people))
        if people:
            self._whose.say(f"All six seats are taken. Whose will {people[0]} share?")
            self._shares.select(None)
            announce(self, self._whose.text())

    def _share(self, seat: int) -> None:
        (first, *others), note = read_names(self._names.text())
        self._draft.record(seats.with_note(seats.share_seat(self._desk.state, seat, first), note))
        self._ask(others)

    def _switch(self, switch: Switch, on: bool) -> None:
        self._desk.save(seats.set_switch(self._desk.state, switch, on))
