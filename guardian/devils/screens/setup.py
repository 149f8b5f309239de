"""Setting up: one page, which can be changed at any point in the campaign."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from guardian.devils.rules import State, setup
from guardian.devils.rules.events.table import Topic
from guardian.devils.screens.help import help_button
from guardian.devils.screens.house_rules import HouseRulesPanel
from guardian.devils.screens.inspire import InspireCard
from guardian.devils.screens.setup_fields import Labelled
from guardian.devils.screens.setup_people import SeatsPanel, StewardsPanel
from guardian.devils.story.wording import glass_text
from guardian.journal.events import Move, retitle
from guardian.text import clean_name
from guardian.ui.campaign import undo
from guardian.ui.campaign.binding import Binding
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.columns import Columns
from guardian.ui.widgets.fields import Field, Prose
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, Panel, column, row, scrolling


class _Question(NamedTuple):
    topic: Topic
    label: str
    name: str
    hint: str
    long: bool = False


_PRINCIPAL = (
    _Question("principal", "Name", "The principal's name", "The greater devil, played by you"),
    _Question("past", "Past", "The principal's past", "Who were they?", long=True),
    _Question("despair", "Despair", "The principal's despair", "What broke their heart?", long=True),
    _Question("fall", "Fall", "The principal's fall", "How did they fall, and wake as a devil?", long=True),
    _Question("opinions", "Opinions", "Opinions", "Private. What keeps them human? One to a line", long=True),
)
_SANCTUARY = (
    _Question("sanctuary", "Place", "The sanctuary's building", "A building or enclosure"),
    _Question("land", "Land", "The sanctuary's land", "What lies around it"),
    _Question("barrier", "Barrier", "The sanctuary's barrier", "Sea, cliffs, forest: where it ends"),
    _Question("season", "Season", "The sanctuary's season", "The one that never turns"),
)
_WHISPERER = _Question("whisperer", "Whisperer", "Whisperer", "Your name")


class SetupPage(QWidget):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk = desk
        self._lore: dict[Topic, tuple[Binding[State], Field | Prose]] = {}
        title = Field("Campaign title")
        self._title = Binding(desk, title)
        self.seats, self.house_rules = SeatsPanel(desk), HouseRulesPanel(desk)
        self._glass, self._advice = Text(role="small", ink="muted"), Text()
        self._principal = self._asking(_PRINCIPAL)
        principal = Panel("The principal", self._principal)
        principal.head.addWidget(self._glass)
        names = row(Text("Title", ink="muted", rigid=True), (title, 3), 4, (self._asking((_WHISPERER,)), 3))
        people = column((self.seats, 1), (StewardsPanel(desk), 1), gap=8)
        world = column(Panel("", names), (principal, 1), Panel("The sanctuary", self._asking(_SANCTUARY)), gap=8)
        sheet = column(Columns((people, 7), (world, 5)), self.house_rules, STRETCH, gap=8)
        self._area = scrolling(sheet, "Set-up")
        foot = row(
            4,
            (self._advice, 1),
            help_button(desk, lambda: "setup", "setting up"),
            Button("House rules", self.show_house_rules, "quiet", "Go to the house rules"),
            Button("Inspire me", lambda: desk.show_card(InspireCard(desk)), "quiet"),
            *undo.buttons(desk),
            Button("To the table", lambda: desk.go("table"), "primary"),
        )
        self.setLayout(column((self._area, 1), foot, gap=4))
        desk.watch(self, self._refresh)
        if not desk.state.seats:  # once the window has placed the focus
            QTimer.singleShot(0, self, self.seats.new.field.setFocus)

    def _asking(self, questions: tuple[_Question, ...]) -> Labelled:
        grid = Labelled()
        for topic, label, name, hint, long in questions:
            editor = Prose(name, hint=hint, lines=2) if long else Field(name, hint=hint)
            self._lore[topic] = Binding(self._desk, editor), editor
            grid.add(label, editor)
        return grid

    def show_house_rules(self) -> None:
        self._area.verticalScrollBar().setValue(self.house_rules.y())
        self.house_rules.setFocus()

    def _refresh(self) -> None:
        state = self._desk.state
        self._title.show_text("setup.title", state.title, _retitle)
        for topic, (binding, editor) in self._lore.items():
            if topic == "opinions":
                self._principal.show_row(editor, self._desk.secrets)
            if topic != "opinions" or self._desk.secrets:
                binding.show_text(f"setup.{topic}", getattr(state.lore, topic), partial(_describe, topic))
        self._glass.say(glass_text(state.glass))
        lacking = setup.still_to_set_up(state)
        more = f" ({len(lacking) - 1} more to go; play can start without them.)" if len(lacking) > 1 else ""
        self._advice.say(*((f"Next: {lacking[0]}{more}", "accent") if lacking else ("The table is set.", "good")))


def _retitle(state: State, title: str) -> Move:
    return Move("title", ()) if clean_name(title) == state.title else retitle(title)


def _describe(topic: Topic, state: State, text: str) -> Move:
    return setup.describe(state, {topic: text})
