"""This game's own ways to mend an entry: whose mark it was, its dice, and a winner's choice."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from guardian.devils.parsing.notation import read_dice
from guardian.devils.rules import State, events as ev, mending
from guardian.devils.rules.dice import Thrown
from guardian.errors import Refusal
from guardian.journal.history import Moment
from guardian.journal.mending import consequences, warnings
from guardian.journal.session import Correction
from guardian.text import shorten
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.history.mend_cards import Mend, MendByCard, quoted_entry
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.dice import DieButton
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import holding, row


def mends(state: State, moment: Moment[State]) -> Iterator[Mend | MendByCard]:
    if mending.dice_in(moment):
        yield MendByCard("Change the dice…", lambda desk: DiceCard(desk, moment))
    told = moment.events[0]
    if isinstance(told, ev.Contested) and told.winner:
        choice = "masters the steward" if told.result == "left" else "keeps the victories"
        with suppress(Refusal):  # an earlier mend may have left nobody to contest
            yield Mend(f"{told.winner} {choice} instead", mending.with_other_choice(moment))
    for seat in moment.before.seats if mending.is_for_nobody(moment) else ():
        with suppress(Refusal):
            yield Mend(f"Give the roll to {shorten(seat.label, 40)}", mending.with_master(moment, seat.emotion))
    credits = mending.credits_in(moment)
    for credit in credits:
        whose = f"{credit.emotion}'s" if len(credits) > 1 else "the"
        for seat in state.seats:
            if seat.emotion is not credit.emotion:
                title = f"Give {whose} {credit.what} to {shorten(seat.label, 40)}"
                yield Mend(title, mending.reassign(moment, seat.emotion, credit.event))


class DiceCard(FormCard):
    def __init__(self, desk: Desk[State], moment: Moment[State]) -> None:
        hands = mending.dice_in(moment)
        height = 440 + 80 * len(hands)  # fixed, so that no face moves as the preview grows
        super().__init__(
            "Change the dice",
            "Mend it  Enter",
            lambda: self._draft.record(self._correction()),
            width=860,
            height=height,
        )
        self._desk, self._moment = desk, moment
        self.add(quoted_entry(desk, moment), "")
        self._fields = [(self._dice_field(hand.whose, hand.thrown), hand.thrown) for hand in hands]
        self._retold = self.add(Text(role="prose", lines=0), "")
        self.add(Text("What will change today", "tag", "accent"), "")
        self._changes = self.add(Text(lines=0), "")
        self._warnings = self.add(Text(ink="bad", lines=0), "")
        self.buttons.insertWidget(0, Text("Later play stands as it was. Undo takes this back.", "small", "muted"))
        self._draft = CardDraft(desk, self)
        for side, (field, _) in enumerate(self._fields):
            self._draft.words(field, f"dice-{moment.seq}-{side}")
            field.textChanged.connect(self._foresee)
        self.first = self._fields[0][0]
        self._fields[0][0].selectAll()
        desk.recorded.connect(self.closed)  # or the preview would be out of date
        self._foresee()

    def _dice_field(self, whose: str, was: Thrown) -> Field:
        def tap(face: int) -> None:
            """Once there are as many as were thrown, the next begins again."""
            faces = field.text().split()
            is_full = field.text() == was.text or len(faces) == len(was.faces)
            field.setText(" ".join([*([] if is_full else faces), str(face)]))

        field = self.add(Field(whose, was.text))
        self.add(holding(row(*(DieButton(face, partial(tap, face)) for face in range(1, 7)), gap=0)), "")
        return field

    def _correction(self) -> Correction:
        throws = [was if field.text() == was.text else read_dice(field.text()) for field, was in self._fields]
        if throws == [was for _, was in self._fields]:
            raise Refusal("Type the dice as they really fell.")
        return mending.with_dice(self._moment, throws)

    def _foresee(self) -> None:
        session = self._desk.session
        try:
            correction = self._correction()
            line = session.rules.tell(session.foresee(correction).moments[0], session.state, True)
        except Refusal as refusal:
            self._retold.say("")
            self._changes.say(str(refusal), "muted")
            self._warnings.say("")
        else:
            self._retold.say(f"Instead: {line.bare or line.text}" if line else "")
            self._changes.say(" ".join(consequences(session, correction)), "text")
            self._warnings.say(" ".join(warnings(session, correction)))
