"""The two ways into the cast: one line during play, or a pasted list between sessions."""

from pathlib import Path

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from guardian.devils.parsing.figures import read_arrival
from guardian.devils.parsing.notes.kinds import Item, Kind
from guardian.devils.parsing.notes.reading import Notes
from guardian.devils.play.bringing import typed
from guardian.devils.rules import State
from guardian.devils.rules.terms import Role
from guardian.devils.screens.notes import entrances
from guardian.devils.story.wording import arrival_text
from guardian.errors import Refusal
from guardian.journal.drafts import Blank
from guardian.text import capital
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted import DraftedText
from guardian.ui.campaign.drafted_choice import DraftedChoice, choice, tick
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import ENTER, Button, Check
from guardian.ui.widgets.callbacks import guard
from guardian.ui.widgets.choices import Chips, Choice
from guardian.ui.widgets.fields import Field, Prose
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, column, row
from guardian.ui.widgets.pasted_headings import KeepHeadings

EXAMPLES = {
    Role.DREAMER: "Name, how they look, their dream",
    Role.DEMON: "Name, form, greater or lesser, its dreamer, guise",
    Role.DARK_HEART: "Name, how they look",
    Role.SHADOW: "The blight in a sentence, or Name: what it does",
    Role.PERSON: "Name, who they are",
    None: "One whisper to a line. Begin a line “Hope:” to keep it for that emotion",
}
_PREPARED = {
    None: "Whispers",
    Role.DREAMER: "Dreamers",
    Role.DEMON: "Demons",
    Role.DARK_HEART: "The dark heart",
    Role.SHADOW: "The shadow",
    Role.PERSON: "Ordinary people",
}


def arrival_reading(state: State, line: str, role: Role) -> tuple[str, str]:
    """How a line will be read, and the ink to say so in."""
    if "\n" in line.strip():
        return "A list. Enter shows what it holds, to be prepared in secret.", "muted"
    try:
        figure = typed.only_item(Notes(line), Kind(role.value)) if line.strip() else None
        line, role = (figure.line, figure.kind.role or role) if figure else ("", role)
        arrival = read_arrival(state, line, role)
    except Refusal:
        return "A name is enough. Enter adds it.", "muted"
    return arrival_text(arrival, state), "accent" if arrival.namesake else "muted"


class CastLine(QWidget):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk = desk
        self.field = Field("New figure", entered=self._add)
        self._roles = roles = Chips("Add a", ((role, capital(role)) for role in Role), self._choose)
        roles.select(Role.DREAMER)
        for role, chip in roles.buttons.items():
            chip.setMinimumWidth(theme.width(capital(role), "strong") + theme.px(10))
        self._reading, self._secret = Text(role="small", ink="muted", lines=3), Check("Keep it secret")
        adding = row((self.field, 1), Button("Add", self._add, name="Add to the cast"))
        self.setLayout(column(roles, adding, row((self._reading, 1), self._secret), gap=4))
        self.field.textChanged.connect(self._read)
        self._draft = DraftedText(desk, self.field, Blank("cast.new"))
        DraftedChoice(desk, "cast.new.role", choice(roles))
        DraftedChoice(desk, "cast.new.secret", tick(self._secret))
        desk.watch(self, self._refresh)

    @property
    def _role(self) -> Role:
        return self._roles.value or Role.DREAMER

    def _refresh(self) -> None:
        self._secret.setVisible(self._desk.secrets)
        self._read()

    def _choose(self, role: Role) -> None:
        self.field.setFocus()
        self._read()

    def _read(self) -> None:
        self.field.setPlaceholderText(EXAMPLES[self._role])
        self._reading.say(*arrival_reading(self._desk.visible, self.field.text(), self._role))

    def _add(self) -> None:
        entrances.enter(self._desk, self._draft, Kind(self._role.value), self._bring_in)

    def _bring_in(self, figure: Item) -> None:
        revealed = not (self._desk.secrets and self._secret.isChecked())
        self._draft.record(typed.add_figure(self._desk.state, figure, abroad=True, revealed=revealed))


class BankPaste(QWidget):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk = desk
        self.text = Prose("List to prepare", lines=3)
        self.text.setMaximumHeight(self.text.sizeHint().height() * 2)
        self._kinds = Choice("Prepare", _PREPARED.items(), self._choose)
        from_a_file = Button("From a file…", lambda: entrances.choose_file(desk, self, self._kind), "quiet")
        adding = row(from_a_file, STRETCH, Button("Add to the bank", self._add))
        KeepHeadings(self.text)
        self.setLayout(
            column(row(Text("Prepare", ink="muted", rigid=True), (self._kinds, 1)), self.text, adding, gap=4)
        )
        self._draft = DraftedText(desk, self.text, Blank("bank.new"))
        DraftedChoice(desk, "bank.new.role", choice(self._kinds))
        desk.audience_changed.connect(self._read)
        self._read()

    def _choose(self, role: Role | None) -> None:
        self.text.setFocus()
        self._read()

    def _read(self) -> None:
        role = self._kinds.value
        self.text.setPlaceholderText(f"One to a line: {EXAMPLES[role].lower()}" if role else EXAMPLES[None])

    @property
    def _kind(self) -> Kind:
        return Kind(role.value) if (role := self._kinds.value) else Kind.WHISPER

    def take_notes(self, path: Path) -> None:
        entrances.bring_file(self._desk, path, self._kind)

    def _add(self) -> None:
        entrances.enter(self._desk, self._draft, self._kind, self._add_one)

    def _add_one(self, item: Item) -> None:
        self._draft.record(typed.add_item(self._desk.state, item))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:  # with Ctrl, or the list would have taken it
            guard(self, self._add)
        else:
            event.ignore()
