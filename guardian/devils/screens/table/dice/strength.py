"""Rolls made with an emotion's strength: internal conflicts, opening rolls and battles."""

from collections.abc import Sequence
from typing import Any

from guardian.devils.rules import mastery, winds
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.moves import emotion_in_seat, steward_of
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.devils.screens.table.dice.mode import (
    Mode,
    Prospect,
    either_side,
    labelled,
    likely_victories,
    picks,
    seat_options,
    steward_options,
)
from guardian.journal.events import Move
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import Chips, Choice
from guardian.ui.widgets.layout import column


def _seated(state: State, choice: Choice[Emotion]) -> Emotion:
    emotion_in_seat(state, 1)  # refuses an empty table
    return choice.value


class InternalMode(Mode):
    name, topic, interrupts = "Internal", "mastery", True

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(desk)
        self.steward: Choice[int] = Choice("Steward contested", chosen=self.choose)
        self.challenger: Choice[Emotion] = Choice("Challenger", chosen=self.challenge)
        options = [(True, "Masters it"), (False, "Keeps the victories")]
        self._take = Chips("The winner", options, lambda _: self.changed.emit())
        self._take.select(True)
        self._take.setToolTip("X switches")
        rows = (
            labelled("For", (self.steward, 1)),
            labelled("By", (self.challenger, 1)),
            labelled("Winner", (self._take, 1)),
        )
        self.setLayout(column(*rows, gap=4))
        self.refresh()
        if mastered := [each for each in desk.state.stewards if each.holder]:
            self.choose(mastered[0].id)

    def choose(self, steward: int) -> None:
        state = self.desk.state
        self.steward.select(steward)
        rivals = [seat.emotion for seat in state.present if seat.emotion is not state.roster[steward].holder]
        if rivals and self.challenger.value not in rivals:
            self.challenger.select(rivals[0])
        self.changed.emit()

    def challenge(self, emotion: Emotion) -> None:
        self.challenger.select(emotion)
        self.changed.emit()

    def refresh(self) -> None:
        self.steward.offer(steward_options(self.desk.state))
        self.challenger.offer(seat_options(self.desk.state))

    @property
    def steward_in_play(self) -> int | None:
        return self.steward.value if self.desk.state.stewards else None

    def _plan(self) -> mastery.Contest:
        state = self.desk.state
        steward = steward_of(state, self.steward.value if state.stewards else None)
        return mastery.Contest(steward.id, _seated(state, self.challenger))

    def prospect(self) -> Prospect:
        plan = self._plan()
        outlook = mastery.contest_outlook(self.desk.state, plan)
        return Prospect(
            f"For {self.desk.state.roster[plan.steward].name}",
            ((outlook.challenger, outlook.challenger_pool), (outlook.defender, outlook.defender_pool)),
            either_side(outlook.challenger, outlook.defender, outlook.chances),
            notes=(
                f"{outlook.challenger} is stirred by {outlook.challenger.trigger}. X switches the winner's choice.",
            ),
            warnings=outlook.warnings,
            hint=f"{outlook.defender} defends",
        )

    def settings(self) -> list[str]:
        return ["The winner masters it" if self._take.value else "The winner keeps the victories"]

    def move_for(self, throws: Sequence[Thrown]) -> Move:
        return mastery.contest(self.desk.state, self._plan(), throws[0], throws[1], bool(self._take.value))

    def checkpoint(self) -> Callback:
        return picks(self.steward, self.challenger, self._take)

    def recorded(self) -> None:
        self._take.select(True)

    def switch(self) -> None:
        self.set_choice(not self._take.value)

    def set_choice(self, take: bool) -> None:
        self._take.select(take)
        self.changed.emit()


class OpeningMode(Mode):
    name, topic = "Opening", "chapter-3"

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(desk)
        self.emotion: Choice[Emotion] = Choice("Emotion opening", chosen=self.choose)
        self._ally: Choice[int] = Choice("Ally", chosen=lambda _: self.changed.emit())
        self.setLayout(column(labelled("Emotion", (self.emotion, 1)), labelled("Ally", (self._ally, 1)), gap=4))
        self._waiting: tuple[Emotion, ...] = ()

    def choose(self, emotion: Emotion) -> None:
        self._suggest(emotion)
        self.changed.emit()

    def _suggest(self, emotion: Emotion) -> None:
        self.emotion.select(emotion)
        if steward := winds.suggested_ally(self.desk.state, emotion):
            self._ally.select(steward.id)

    def refresh(self) -> None:
        state = self.desk.state
        self.emotion.offer(seat_options(state))
        self._ally.offer(steward_options(state))
        if (waiting := winds.yet_to_open(state)) != self._waiting:
            self._waiting = waiting
            if waiting:
                self._suggest(waiting[0])

    def _plan(self) -> winds.Opening:
        state = self.desk.state
        return winds.Opening(_seated(state, self.emotion), self._ally.value if state.stewards else None)

    def prospect(self) -> Prospect:
        plan = self._plan()
        outlook = winds.opening_outlook(self.desk.state, plan)
        word = outlook.steward.word
        wants = (f"{outlook.steward.name} wants to {word.want}.",) if word else ()
        pools = ((plan.emotion, outlook.pool),)
        return Prospect(
            f"{plan.emotion}'s opening roll",
            pools,
            likely_victories(outlook.odds),
            outlook.odds,
            notes=wants,
            warnings=outlook.warnings,
        )

    def move_for(self, throws: Sequence[Thrown]) -> Move:
        return winds.roll_opening(self.desk.state, self._plan(), throws[0])


class BattleMode(Mode):
    name, topic = "Battle", "chapter-3"

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(desk)
        self.first: Choice[Emotion] = Choice("Attacker", chosen=lambda _: self.changed.emit())
        self.second: Choice[Emotion | None] = Choice("Opponent", chosen=lambda _: self.changed.emit())
        self.setLayout(column(labelled("Emotion", (self.first, 1)), labelled("Against", (self.second, 1)), gap=4))

    def choose(self, side: Choice[Any], emotion: Emotion | None) -> None:
        side.select(emotion)
        self.changed.emit()

    def refresh(self) -> None:
        self.first.offer(seat_options(self.desk.state))
        self.second.offer([(None, "0  The dreamers"), *seat_options(self.desk.state)])

    def checkpoint(self) -> Callback:
        return picks(self.first, self.second)

    @property
    def steward_in_play(self) -> int | None:
        ally = self.desk.state.allied_with(self.first.value) if self.desk.state.seats else None
        return ally.id if ally else None

    def _plan(self) -> winds.Battle:
        return winds.Battle(_seated(self.desk.state, self.first), self.second.value)

    def prospect(self) -> Prospect:
        outlook = winds.battle_outlook(self.desk.state, self._plan())
        first, second = outlook.first.name, outlook.second.name if outlook.second else "Dreamers"
        pools = ((first, outlook.first_pool), (second, outlook.second_pool))
        return Prospect("A battle", pools, either_side(first, second, outlook.chances), warnings=outlook.warnings)

    def move_for(self, throws: Sequence[Thrown]) -> Move:
        return winds.roll_battle(self.desk.state, self._plan(), *throws)
