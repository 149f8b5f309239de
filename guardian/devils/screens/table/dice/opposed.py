"""Steward against steward."""

from collections.abc import Sequence
from functools import partial

from guardian.devils.rules import conflicts
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.odds import percent
from guardian.devils.rules.state import State
from guardian.devils.screens.table.dice.effort import EffortControls, effort_notes
from guardian.devils.screens.table.dice.mode import Mode, Prospect, WhisperTaker, either_side
from guardian.journal.events import Move
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.layout import column, row


class OpposedMode(Mode):
    name, topic, interrupts = "Opposed", "external", True

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(desk)
        self.sides = [
            EffortControls(name, self._edited, partial(self.choose, at), self.whisper_asked.emit)
            for at, name in enumerate(("Steward who starts it", "Steward who resists"))
        ]
        self.side = self.sides[0]
        """The one that the keys change."""
        blocks = [column(row((each.who, 1), (each.master, 1), gap=4), each.rows, gap=2) for each in self.sides]
        self.setLayout(column(*blocks, gap=6))

    def _edited(self, side: EffortControls) -> None:
        self.side = side
        self.changed.emit()

    def choose(self, at: int, steward: int) -> None:
        self.sides[at].start(Attempt(steward))
        self._edited(self.sides[at])

    def other_side(self) -> None:
        self._edited(self.sides[self.side is self.sides[0]])

    @property
    def steward_in_play(self) -> int | None:
        return self.side.plan.steward or None

    def sides_rolling(self, steward: int) -> list[WhisperTaker]:
        return [side for side in self.sides if side.plan.steward == steward]

    def refresh(self) -> None:
        state = self.desk.state
        ids = [each.id for each in sorted(state.stewards, key=lambda each: not each.master)]
        for side, fallback in zip(self.sides, [*ids, 0, 0], strict=False):
            if side.plan.steward not in ids:
                side.start(Attempt(fallback))
            side.refresh(state)

    def prospect(self) -> Prospect:
        outlook = conflicts.clash_outlook(self.desk.state, self.sides[0].plan, self.sides[1].plan)
        efforts = (outlook.first, outlook.second)
        names = [each.steward.name for each in efforts]
        risks = [
            f"{name} is lost in the fog {percent(each.lost)} of the time."
            for name, each in zip(names, efforts, strict=True)
            if each.lost
        ]
        return Prospect(
            "Steward against steward",
            tuple((each.steward.name, each.pool) for each in efforts),
            either_side(names[0], names[1], outlook.chances),
            notes=tuple(dict.fromkeys([*risks, *effort_notes(outlook.first), *effort_notes(outlook.second)])),
            warnings=outlook.warnings,
            hint=f"F, U and H change {names[self.side is self.sides[1]]}'s pool",
        )

    def settings(self) -> list[str]:
        return [f"{each.who.currentText()}: {', '.join(filter(None, each.settings()))}" for each in self.sides]

    def move_for(self, throws: Sequence[Thrown]) -> Move:
        return conflicts.clash(self.desk.state, self.sides[0].plan, self.sides[1].plan, *throws)

    def checkpoint(self) -> Callback:
        pointed, ways_back = self.side, [side.checkpoint() for side in self.sides]

        def restore() -> None:
            self.side = pointed
            for restore_side in ways_back:
                restore_side()

        return restore

    def recorded(self) -> None:
        for side in self.sides:
            side.start(Attempt(side.plan.steward))

    def switch(self) -> None:
        self.side.flip_held()
