"""Chapter one's climax: an idea from each player, and then the shadow itself."""

from functools import partial

from PySide6.QtWidgets import QWidget

from guardian.devils.parsing.arrivals import reveal_named_shadow
from guardian.devils.play.inbox import INBOX
from guardian.devils.play.requests import IdeaOffer
from guardian.devils.play.table import TablePlay
from guardian.devils.rules import storm
from guardian.devils.rules.pieces import Seat
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Role
from guardian.devils.story.shadow_ideas import shadow_ideas
from guardian.devils.story.wording import figure_text
from guardian.errors import Refusal
from guardian.journal.drafts import Blank
from guardian.journal.events import Batch, Move
from guardian.text import one_line
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.fields import Field, Prose
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import add, column, holding, keep_room, row

_INTRO = "Now the players whisper to you. Enter records an idea for a blight on society, for all to read."
_HEIGHT, _HEIGHT_OF_A_SEAT = 330, 56


class _IdeaRow(QWidget):
    """What one player has said, what their phone has sent, and a field for what they say aloud."""

    def __init__(self, desk: Desk[State], draft: CardDraft, seat: Seat) -> None:
        super().__init__()
        self._desk, self._emotion = desk, seat.emotion
        self._blank = Blank(f"shadow idea of {seat.player_id}", "")
        self._sent: tuple[int, IdeaOffer] | None = None
        self.field = Field(f"The idea of {seat.label}", hint="Their idea", entered=self._enter)
        draft.words(self.field, self._blank.name)
        self._said, self._offered = Text(role="italic", lines=0), Text(ink="accent", lines=0)
        self._take = Button("Take it", self._take_offer, name=f"Take the idea from {seat.label}'s phone")
        keep_room(self._take)
        self.setLayout(column(row((self.field, 1), self._take), self._said, self._offered, gap=2))

    def refresh(self) -> None:
        desk = self._desk
        ideas = (each for each in shadow_ideas(desk.history.moments) if desk.secrets or not each.is_private)
        self._said.offer("\n".join(f"“{one_line(each.words)}”" for each in ideas if each.emotion is self._emotion))
        has_phones = desk.owner(TablePlay).phones is not None
        self._sent = desk.kept(INBOX).find(desk.state, IdeaOffer, self._emotion) if has_phones else None
        self._offered.offer(f"From their phone: {one_line(self._sent[1].text)}" if self._sent else "")
        self._take.setVisible(self._sent is not None)

    def typed(self) -> Move | None:
        words = self.field.text().strip()
        return storm.suggest_shadow(self._desk.state, self._emotion, words) if words else None

    def _enter(self) -> None:
        if move := self.typed():
            self._desk.save(move, self._desk.drafts.spent(self._blank))
            self.field.clear()
        self.field.focusNextChild()

    def _take_offer(self) -> None:
        phones = self._desk.owner(TablePlay).phones
        if not (phones and self._sent):
            raise Refusal("That idea has been taken back.")
        self.field.setFocus()
        phones.record(*self._sent)


class ShadowCard(FormCard):
    def __init__(self, desk: Desk[State]) -> None:
        seats, verb = desk.state.present, name_keys("Reveal the shadow  Ctrl+Enter")
        height = _HEIGHT + _HEIGHT_OF_A_SEAT * len(seats)
        super().__init__("Reveal the shadow", verb, self._reveal, width=760, height=height)
        self._desk, self._draft = desk, CardDraft(desk, self)
        self._ask = Button("Ask on their screen and phones", self._ask_the_players)
        keep_room(self._ask)
        self.add(holding(row((Text(_INTRO, ink="muted", lines=0), 1), self._ask)), "")
        self._rows = [self.add(_IdeaRow(desk, self._draft, seat), seat.label) for seat in seats]

        shadow = column(6, Text("The shadow itself", "strong", "accent"), gap=2)
        visible = desk.visible
        if prepared := next((each for each in visible.cast if each.role is Role.SHADOW and not each.revealed), None):
            hint = f"Leave both empty to reveal what you prepared. {figure_text(prepared, visible)}"
            add(shadow, Text(hint, ink="muted", lines=3))
        self.add(holding(shadow), "")
        self._name = self._draft.words(self.add(Field("Its name", hint="If it has one")), "The shadow's name")
        self._name.entered = partial(QWidget.focusNextChild, self._name)
        blight = Prose("The blight", hint="What it does to the world")
        self._blight = self._draft.words(self.add(blight), "The blight")

        silent = storm.yet_to_suggest(desk.state)
        unheard = [each.field for seat, each in zip(seats, self._rows, strict=True) if seat in silent]
        self.first = unheard[0] if unheard else self._name
        desk.announced.connect(self._refresh)
        desk.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self._ask.setVisible(storm.can_ask_for_the_shadow(self._desk.state))
        for each in self._rows:
            each.refresh()

    def _ask_the_players(self) -> None:
        if self.first:
            self.first.setFocus()
        self._desk.save(storm.ask_for_the_shadow(self._desk.state))

    def _reveal(self) -> None:
        """Ideas that are still in their fields are recorded with it."""
        revealing = reveal_named_shadow(self._desk.state, self._name.text(), self._blight.text())
        ideas = [idea for each in self._rows if (idea := each.typed())]
        self._draft.record(Batch(revealing.label, (*ideas, revealing), revealing.warnings) if ideas else revealing)
