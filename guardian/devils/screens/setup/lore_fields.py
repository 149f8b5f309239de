"""The questions about the principal and the sanctuary, as fields that record their answers."""

from functools import partial
from typing import NamedTuple

from guardian.devils.play import draft_names
from guardian.devils.rules import State, setup
from guardian.devils.rules.events.table import Topic
from guardian.devils.screens.setup.fields import Labelled
from guardian.journal.events import Move
from guardian.ui.campaign.binding import Binding
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.fields import Field, Prose


class LoreQuestion(NamedTuple):
    topic: Topic
    label: str
    name: str
    hint: str
    long: bool = False


PRINCIPAL = (
    LoreQuestion("principal", "Name", "The principal's name", "The greater devil, played by you"),
    LoreQuestion("past", "Past", "The principal's past", "Who were they?", long=True),
    LoreQuestion("despair", "Despair", "The principal's despair", "What broke their heart?", long=True),
    LoreQuestion("fall", "Fall", "The principal's fall", "How did they fall, and wake as a devil?", long=True),
    LoreQuestion("opinions", "Opinions", "Opinions", "Private, and yours alone. What keeps them human?", long=True),
)
SANCTUARY = (
    LoreQuestion("sanctuary", "Place", "The sanctuary's building", "A building or enclosure"),
    LoreQuestion("land", "Land", "The sanctuary's land", "What lies around it"),
    LoreQuestion("barrier", "Barrier", "The sanctuary's barrier", "What shuts it off: sea, cliffs, forest"),
    LoreQuestion("season", "Season", "The sanctuary's season", "It is always this season there"),
)
WHISPERER = (LoreQuestion("whisperer", "Whisperer", "Whisperer", "You, who run the game"),)


class LoreFields(Labelled):
    def __init__(self, desk: Desk[State], questions: tuple[LoreQuestion, ...]) -> None:
        super().__init__()
        self._desk = desk
        self._fields: dict[Topic, tuple[Binding[State], Field | Prose]] = {}
        self.ask(questions)
        self.first = self._fields[questions[0].topic][1]

    def ask(self, questions: tuple[LoreQuestion, ...]) -> None:
        for topic, label, name, hint, long in questions:
            editor = Prose(name, hint=hint, lines=2) if long else Field(name, hint=hint)
            self._fields[topic] = Binding(self._desk, editor), editor
            self.add(label, editor)

    def show_lore(self, state: State) -> None:
        for topic, (binding, editor) in self._fields.items():
            if topic == "opinions":
                self.show_row(editor, self._desk.secrets)
            if topic != "opinions" or self._desk.secrets:
                binding.show_text(draft_names.lore(topic), getattr(state.lore, topic), partial(_describe, topic))


def _describe(topic: Topic, state: State, text: str) -> Move:
    return setup.describe(state, {topic: text})
