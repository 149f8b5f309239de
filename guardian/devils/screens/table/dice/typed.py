"""All that is typed for a roll: what is at stake, the dice, and what happened."""

from typing import NamedTuple

from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.state import State
from guardian.devils.screens.table.dice.faces import FacesField
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.fields import Field

DRAFTS = ("roll.stakes", "roll.happened")


class Typed(NamedTuple):
    stakes: str = ""
    dice: tuple[tuple[str, Thrown | None], ...] = (("", None), ("", None))
    happened: str = ""


class RollFields:
    def __init__(self, desk: Desk[State], after_stakes: Callback, after_dice: Callback, record: Callback) -> None:
        self._desk = desk
        self.stakes = Field("At stake", hint="What is at stake?  (Tab)", entered=after_stakes)
        self.dice = [FacesField(name, after_dice) for name in ("Dice faces", "The other side's dice faces")]
        self.happened = Field("What happened", entered=record)
        for field, key in zip((self.stakes, self.happened), DRAFTS, strict=True):
            desk.keep_draft(field, key)

    @property
    def has_dice(self) -> bool:
        return any(field.text() for field in self.dice)

    def read(self) -> Typed:
        return Typed(self.stakes.text(), tuple((each.text(), each.rolled) for each in self.dice), self.happened.text())

    def put(self, typed: Typed) -> None:
        for field, (text, rolled) in zip(self.dice, typed.dice, strict=True):
            field.put(text, rolled)
        for line, key, text in zip((self.stakes, self.happened), DRAFTS, (typed.stakes, typed.happened), strict=True):
            if line.text() != text:
                line.setText(text)
                line.setCursorPosition(0)
            if self._desk.draft(key) != text:
                self._desk.set_draft(key, text)

    def drop_dice(self) -> None:
        self.put(self.read()._replace(dice=Typed().dice))
