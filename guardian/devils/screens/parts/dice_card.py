"""The card that mends a recorded roll: its dice, and who rolled against what."""

from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import Signal

from guardian.devils.parsing.notation import read_dice
from guardian.devils.play import recorded_plans
from guardian.devils.play.prospect import Option
from guardian.devils.rules import State, mending
from guardian.devils.rules.dice import Thrown
from guardian.devils.screens.parts.roll_options import OptionControls
from guardian.errors import Refusal
from guardian.journal.history import Moment
from guardian.journal.mending import consequences, warnings
from guardian.journal.session import Correction
from guardian.journal.waiting import adapter_of
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted_choice import Control
from guardian.ui.history.mend_cards import quoted_entry
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.dice import DieButton
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, add, column, holding, row


class DiceCard(FormCard):
    plan_changed = Signal()

    def __init__(self, desk: Desk[State], moment: Moment[State]) -> None:
        hands, plan = mending.dice_in(moment), recorded_plans.plan_of(moment)
        super().__init__(
            "Mend the roll" if plan else "Change the dice",
            "Mend it  Enter",
            lambda: self._draft.record(self._correction()),
            width=1140 if plan else 860,
            height=(460 if plan else 340) + 80 * len(hands),  # fixed, so that no face moves as the preview grows
        )
        self._desk, self._moment = desk, moment
        self._plan = self._recorded_plan = plan
        self.add(quoted_entry(desk, moment), "")
        self._options = OptionControls(self._choose)
        self._choices = column(self._options)
        self._fields = [(self._dice_field(hand.whose, hand.thrown), hand.thrown) for hand in hands]
        self._retold, self._changes = Text(role="prose", lines=0), Text(lines=0)
        self._warnings = Text(ink="bad", lines=0)
        add(self._choices, STRETCH)
        outcome = (self._retold, Text("What will change today", "tag", "accent"), self._changes, self._warnings)
        self.add(holding(row((self._choices, 3), (column(*outcome, STRETCH), 2), gap=24)), "")
        self.buttons.insertWidget(0, Text("Later play stands as it was. Undo takes this back.", "small", "muted"))
        self._draft = CardDraft(desk, self)
        for side, (field, _) in enumerate(self._fields):
            self._draft.words(field, f"dice-{moment.seq}-{side}")
            field.textChanged.connect(self._foresee)
        if plan:
            control = Control(self._options, self.plan_changed, self._plan_as_text, self._restore_plan)
            self._draft.choice(control, f"dice-{moment.seq}-plan")
        self.first = self._fields[0][0]
        self._fields[0][0].selectAll()
        desk.recorded.connect(self.closed)  # or the preview would be out of date
        self._foresee()

    def _choose(self, option: Option, value: Any) -> None:
        if self._plan:
            self._plan = recorded_plans.with_choice(self._moment, self._plan, option, value)
            self.plan_changed.emit()
            self._foresee()

    def _plan_as_text(self) -> str:
        return adapter_of(type(self._plan)).dump_json(self._plan).decode()

    def _restore_plan(self, text: str) -> None:
        with suppress(ValueError):
            self._plan = adapter_of(type(self._plan)).validate_json(text)
        self._foresee()

    def _dice_field(self, whose: str, was: Thrown) -> Field:
        def tap(face: int) -> None:
            """Once there are as many as were thrown, the next begins again."""
            faces = field.text().split()
            is_full = field.text() == was.text or len(faces) == len(was.faces)
            field.setText(" ".join([*([] if is_full else faces), str(face)]))

        field = Field(whose, was.text)
        faces = row(*(DieButton(face, partial(tap, face)) for face in range(1, 7)), gap=0)
        add(self._choices, row(Text(whose, ink="muted"), (field, 1)), faces)
        return field

    def _correction(self) -> Correction:
        throws = [was if field.text() == was.text else read_dice(field.text()) for field, was in self._fields]
        if self._plan and self._plan != self._recorded_plan:
            return recorded_plans.mended(self._moment, self._plan, throws)
        if throws == [was for _, was in self._fields]:
            raise Refusal("Change whatever was wrong." if self._plan else "Type the dice as they really fell.")
        return mending.with_dice(self._moment, throws)

    def _foresee(self) -> None:
        session = self._desk.session
        if self._plan:
            self._options.show_options(self._plan.options(self._moment.before, self._desk.secrets))
        try:
            correction = self._correction()
            line = session.rules.tell(session.foresee(correction).moments[0], session.state, True)
        except Refusal as refusal:
            self._retold.say("")
            self._changes.say(str(refusal), "muted")
            self._warnings.say("")
        else:
            self._retold.say(f"Instead: {line.bare or line.text}" if line else "")
            self._changes.say("\n".join(consequences(session, correction)), "text")
            self._warnings.say("\n".join(warnings(session, correction)))
