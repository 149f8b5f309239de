"""The "Inspire me" card."""

from PySide6.QtGui import QGuiApplication

from guardian.devils.play.waiting import DECK
from guardian.devils.rules import State, cast
from guardian.devils.rules.pieces import Figure
from guardian.devils.rules.terms import Role
from guardian.devils.story.inspiration import DECKS, KINDS, Deck
from guardian.journal.events import Move, note
from guardian.play.ideas import draw_idea
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.choices import Chips
from guardian.ui.widgets.labels import CENTRE, Text
from guardian.ui.widgets.layout import STRETCH, add, row
from guardian.ui.widgets.speech import announce

_ROLES = {"dreamer": Role.DREAMER, "guise": Role.DEMON, "shadow": Role.SHADOW}


class InspireCard(Card):
    """Opens with an entry already drawn, from the table last used."""

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__("Inspire me", width=700)
        self._desk = desk
        self._deck = next((each for each in DECKS if each.id == desk.kept(DECK)), DECKS[0])
        self._kinds = Chips("Table", KINDS.items(), self._open_kind)
        self._varieties: Chips[Deck] = Chips("For", (), self._open)
        self.idea, self._left = Text(role="title", lines=3, align=CENTRE), Text(role="small", ink="muted")
        self.idea.setAccessibleName("Idea")
        self.idea.keep_room(3)
        self._keep = Button("", self._keep_it)
        self.first = Button("Another", self._draw, "primary")
        self.first.repeats = True
        buttons = row(self._left, STRETCH, Button("Copy", self._copy), self._keep, self.first)
        self._varieties.setMinimumHeight(self._kinds.sizeHint().height())  # so that the card keeps still
        add(self.content, self._kinds, self._varieties, 10, self.idea)
        self.body.addLayout(buttons)
        self._open(self._deck)

    def _open_kind(self, kind: str) -> None:
        self._open(next(deck for deck in DECKS if deck.kind == kind))

    def _open(self, deck: Deck) -> None:
        self._deck = deck
        self._desk.keep(DECK, deck.id)
        self._kinds.select(deck.kind)
        self._varieties.offer(
            (each, each.variety.epithet.title()) for each in DECKS if each.kind == deck.kind and each.variety
        )
        self._varieties.select(deck)
        self._keep.say("Keep in the bank" if deck.kind in _ROLES else "Keep as a private note")
        self._draw()

    def _draw(self) -> None:
        self.idea.say(self._from(self._deck))
        self._keep.setEnabled(True)
        if self.isVisible():  # as it opens, the card reads all its words
            announce(self, self.idea.text())

    def _from(self, deck: Deck) -> str:
        drawn = draw_idea(self._desk.session, deck.id, deck.entries)
        if deck == self._deck:
            self._left.say(
                f"{drawn.left} not yet drawn" if drawn.left else "That was the last; they will be reshuffled"
            )
        return drawn.text

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.idea.text())
        self._desk.say("Copied.")

    def _keep_it(self) -> None:
        self._desk.save(self._keeping(self.idea.text()))
        self._desk.say("Kept, and private for now.", "good")
        if self.first:
            self.first.setFocus()
        self._keep.setEnabled(False)

    def _keeping(self, text: str) -> Move:
        state, (kind, variety) = self._desk.state, self._deck
        if kind == "shadow":
            return cast.add_figure(state, Figure(0, Role.SHADOW, text))
        if kind in _ROLES:
            about, _, dream = text.partition(": ")
            return cast.add_figure(state, Figure(0, _ROLES[kind], self._from(Deck("name")), about, dream, form=variety))
        return note(f"{KINDS[kind]}: {text}")
