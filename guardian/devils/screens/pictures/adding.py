"""Asks what a picture is of."""

from guardian.devils.rules import State, pictures
from guardian.devils.rules.pieces import Pictured
from guardian.devils.screens.pictures import actions
from guardian.devils.story.picture_slots import Slot, slots
from guardian.errors import Refusal
from guardian.journal.album import key_of
from guardian.pictures.likeness import Likeness
from guardian.text import clean_prose
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.pictures.incoming import IncomingPicture, IncomingWatch
from guardian.ui.pictures.view import LikenessView
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.choices import Choice
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import Text


def ask_about(desk: Desk[State], arrivals: list[IncomingPicture], likely: Pictured | None = None) -> None:
    if arrivals:
        desk.show_card(AddPictureCard(desk, arrivals, likely))


def _option(slot: Slot) -> str:
    if slot.of.what == "handout":
        return "A handout"
    return slot.name if slot.name.lower().endswith(slot.kind.lower()) else f"{slot.name} ({slot.kind.lower()})"


class AddPictureCard(FormCard):
    """It asks about the first, and then makes way for a card about the rest."""

    def __init__(self, desk: Desk[State], arrivals: list[IncomingPicture], likely: Pictured | None) -> None:
        super().__init__("What is this a picture of?", "Add it  Enter", self._add, width=620)
        self._desk, (self._arrival, *self._rest) = desk, arrivals
        self._content: bytes | None = None
        self._preview = self.add(
            LikenessView("The picture", lambda: lambda key: self._content, height=230, close_look=True), ""
        )
        self._preview.setVisible(desk.secrets)
        self._status = self.add(Text("Reading it…", ink="muted"), "")
        offered = [
            slot
            for slot in slots(desk.visible, desk.history.moments)
            if not (slot.picture and slot.of.what == "handout")
        ]
        self._of = self.add(
            Choice("It is of", [(slot, _option(slot)) for slot in offered], lambda slot: self._explain())
        )
        self._of.select(next((slot for slot in offered if slot.of == likely), offered[0]))
        self._caption = self.add(Field("Caption", hint="Optional"))
        self._outcome = self.add(Text(ink="muted", lines=2), "")
        self._outcome.keep_room(2)
        self.first = self._of
        self.buttons.insertWidget(1, Button("Add and show the players", self._add_and_show))
        if self._rest:
            self.buttons.insertWidget(0, Button(f"Add all {len(arrivals)} as handouts", self._add_all))
        self._draft = CardDraft(desk, self)
        self.cancelled.connect(self._abandon)
        self._explain()
        IncomingWatch(self, self._arrival, self._read)

    def _explain(self) -> None:
        slot = self._of.value
        replaced = " It replaces the one there now." if slot.picture else ""
        if figure := pictures.hidden_figure(self._desk.state, slot.of):
            self._outcome.say(f"It is private until {figure.name} is revealed, as showing it would do.{replaced}")
        else:
            self._outcome.say(f"It is private until you reveal it or show it.{replaced}")

    def _read(self) -> None:
        if self._arrival.content.cancelled() or not self.isVisible():
            return
        try:
            self._content = self._arrival.content.result()
        except Refusal as refusal:
            self._desk.say(str(refusal), "bad")
            self._move_on()
            return
        self._preview.show_likeness(Likeness(key := key_of(self._content)))
        self._keep_draft(f"caption for {key}")
        self._status.say(f"{self._arrival.name}, and {len(self._rest)} more to come" if self._rest else "")

    def _keep_draft(self, name: str) -> None:
        """It belongs to this picture, which is known only once it has been read."""
        typed = self._caption.text()
        self._caption.clear()
        self._draft.words(self._caption, name)
        if typed:
            self._caption.setText(typed)

    def _add(self, show: bool = False) -> bool:
        actions.add(
            self._desk, self._arrival, self._of.value.of, clean_prose(self._caption.text()), show, self._draft.spent
        )
        self._move_on()
        return False

    def _add_and_show(self) -> None:
        self._add(show=True)

    def _add_all(self) -> None:
        handout = pictures.handout(self._desk.state)
        actions.add(self._desk, self._arrival, handout, clean_prose(self._caption.text()), spent=self._draft.spent)
        actions.add_all(self._desk, self._rest, handout)
        self.closed.emit()

    def _move_on(self) -> None:
        self.closed.emit()
        ask_about(self._desk, self._rest)

    def _abandon(self) -> None:
        for arrival in (self._arrival, *self._rest):
            arrival.content.cancel()
