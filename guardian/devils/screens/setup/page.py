"""Setting up: one page, which can be changed at any point in the campaign."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from guardian.devils.rules import State, setup
from guardian.devils.rules.pieces import Pictured
from guardian.devils.screens.parts.help import help_button
from guardian.devils.screens.parts.inspire import InspireCard
from guardian.devils.screens.pictures.portrait import Portrait
from guardian.devils.screens.setup.house_rules import HouseRulesPanel
from guardian.devils.screens.setup.lore_fields import PRINCIPAL, SANCTUARY, WHISPERER, LoreFields
from guardian.devils.screens.setup.seats import SeatsPanel
from guardian.devils.screens.setup.stewards import StewardsPanel
from guardian.journal.events import Move, retitle
from guardian.text import clean_name, listed
from guardian.ui.campaign import undo
from guardian.ui.campaign.binding import Binding
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.columns import Columns
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, Panel, column, row, scrolling


class SetupPage(QWidget):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk = desk
        title = Field("Campaign title")
        self._title = Binding(desk, title)
        self._stewards, self.seats, self.house_rules = StewardsPanel(desk), SeatsPanel(desk), HouseRulesPanel(desk)
        self._advice, self._leave = Text(), Button("To the table", lambda: desk.go("table"), "primary")
        self._lore = [LoreFields(desk, questions) for questions in (PRINCIPAL, SANCTUARY, WHISPERER)]
        self._principal, self._sanctuary, whisperer = self._lore
        principal = Panel("1 · The principal", _pictured(desk, self._principal, Pictured("principal")))
        principal.head.addWidget(Text("Invent them together. Any step can be skipped.", "small", "muted"))
        sanctuary = Panel("2 · The sanctuary", _pictured(desk, self._sanctuary, Pictured("sanctuary")))
        sanctuary.head.addWidget(Text("Where the devils live", "small", "muted"))
        names = row(Text("Title", ink="muted", rigid=True), (title, 3), 4, (whisperer, 4))
        world = column(Panel("", names), (principal, 1), sanctuary, gap=8)
        people = column((self._stewards, 1), (self.seats, 1), gap=8)
        sheet = column(Columns((world, 5), (people, 7)), self.house_rules, STRETCH, gap=8)
        self._area = scrolling(sheet, "Set-up")
        foot = row(
            4,
            (self._advice, 1),
            help_button(desk, lambda: "setup", "setting up"),
            Button("House rules", self.show_house_rules, "quiet", "Go to the house rules"),
            Button("Inspire me", lambda: desk.show_card(InspireCard(desk)), "quiet"),
            *undo.buttons(desk),
            self._leave,
        )
        self.setLayout(column((self._area, 1), foot, gap=4))
        desk.watch(self, self._refresh)
        self.seats.unseated.changed.connect(self._refresh)
        if not desk.state.seats:  # once the window has placed the focus
            QTimer.singleShot(0, self, self._start)

    def _start(self) -> None:
        """At the first step, or where an earlier visit left off."""
        state = self._desk.state
        if self.seats.unseated.players or state.stewards:
            self.seats.take_focus()
        elif state.lore.sanctuary:
            self._stewards.new.setFocus()
        else:
            (self._sanctuary if state.lore.principal else self._principal).first.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.isHidden() and (names := self.seats.unseated.names):
            self._desk.say(f"No seat yet for {listed(names)}: choose an emotion on the Set up page.", "accent")

    def show_house_rules(self) -> None:
        self._area.verticalScrollBar().setValue(self.house_rules.y())
        self.house_rules.setFocus()

    def _refresh(self) -> None:
        state = self._desk.state
        self._title.show_text("title", state.title, _retitle)
        for fields in self._lore:
            fields.show_lore(state)
        lacking = setup.still_to_set_up(state, self.seats.unseated.names)
        more = f" ({len(lacking) - 1} more to go; play can start without them.)" if len(lacking) > 1 else ""
        self._advice.say(*((f"Next: {lacking[0]}{more}", "accent") if lacking else ("The table is set.", "good")))
        self._leave.setAccessibleDescription(self._advice.text())


def _pictured(desk: Desk[State], fields: LoreFields, of: Pictured) -> QBoxLayout:
    return row((fields, 1), column(Portrait(desk, of, tabbed=False), STRETCH), gap=8)


def _retitle(state: State, title: str) -> Move:
    return Move("title", ()) if clean_name(title) == state.title else retitle(title)
