"""Rolls made with a steward's pool: external conflicts, and steward against steward."""

from collections.abc import Sequence
from functools import partial

from guardian.devils.rules import conflicts
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.odds import percent
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHALLENGES, Role
from guardian.devils.screens.dice.effort import EffortControls, effort_notes
from guardian.devils.screens.dice.mode import Chance, Mode, Prospect, either_side, labelled
from guardian.journal.events import Move
from guardian.text import capital
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import Chips, Choice, pop_up
from guardian.ui.widgets.layout import column, holding, row

_ORDINALS = {2: "second", 3: "third", 4: "fourth", 5: "fifth"}


class ExternalMode(Mode):
    name, topic = "External", "external"

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(desk)
        self.side = EffortControls("Steward", lambda _: self.changed.emit(), self.choose)
        self._situation: object = None
        self._foe: Choice[int | None] = Choice("Foe", chosen=self._face)
        self._challenge = Chips("Challenge", [(n, each.numeral) for n, each in CHALLENGES.items()], self.set_challenge)
        for number, button in self._challenge.buttons.items():
            button.setToolTip(capital(CHALLENGES[number].opposition))
        self._more = Button("More", self._offer_more, "quiet", "More choices for this conflict")
        self._ways_out = holding(
            row(Button("Give up  Y Enter", self.give_up, "chip"), Button("Rescue  Shift+Y Enter", self.rescue, "chip"))
        )
        who = row((self.side.who, 1), (self.side.master, 1), (self._foe, 1), self._more, gap=4)
        self.setLayout(column(who, labelled("Against", (self._challenge, 1)), self.side.rows, self._ways_out, gap=4))

    @property
    def plan(self) -> Attempt:
        return self.side.plan

    def choose(self, steward: int) -> None:
        self.adopt(self._start(steward))

    def _start(self, steward: int) -> Attempt:
        return conflicts.suggested_attempt(self.desk.state, steward)

    def adopt(self, plan: Attempt) -> None:
        self.side.plan, self._situation = plan, self._situation_of(plan.steward)
        self.changed.emit()

    def set_challenge(self, challenge: int) -> None:
        self.side.plan = conflicts.against(self.desk.state, self.plan, challenge)
        self.changed.emit()

    def _face(self, foe: int | None) -> None:
        self.side.edit(foe=foe)
        if foe:
            self.set_challenge(self.desk.state.figures[foe].challenge)

    def give_up(self) -> None:
        self.desk.play(conflicts.give_up(self.desk.state, self.plan.steward))

    def rescue(self) -> None:
        self.desk.play(conflicts.rescue(self.desk.state, self.plan.steward))

    def _offer_more(self) -> None:
        plan, edit = self.plan, self.side.edit
        choices: list[tuple[str, Callback] | None] = [
            (
                "This is the open conflict" if plan.fresh else "This is a new conflict, not a retry",
                partial(edit, fresh=not plan.fresh),
            ),
            (
                f"The principal is {'away' if plan.principal_present else 'present'}",
                partial(edit, principal_present=not plan.principal_present),
            ),
            ("The principal comes to the rescue", self.rescue),
            None,
        ]
        bank = self.desk.visible.bank.values()
        pop_up(
            self._more,
            choices + [(f"Whisper: {each.text}", partial(edit, whisper=True, banked=each.id)) for each in bank],
        )

    def _situation_of(self, steward: int) -> object:
        state = self.desk.state
        who = state.roster.get(steward)
        return who and (
            who.removed,
            who.conflict,
            conflicts.forced_on(state, steward),
            state.in_showdown,
            state.chapter,
        )

    def refresh(self) -> None:
        state, plan = self.desk.state, self.plan
        if state.stewards and plan.steward not in [each.id for each in state.stewards]:
            busiest = max(state.stewards, key=lambda each: (bool(each.conflict), bool(each.master)))
            plan = self._start(busiest.id)
        elif state.stewards and self._situation != self._situation_of(plan.steward):
            plan = self._start(plan.steward)
        if plan.banked not in state.bank:
            plan = plan._replace(banked=None)
        if plan.foe not in [each.id for each in state.cast]:
            plan = plan._replace(foe=None)
        self.side.plan, self._situation = plan, self._situation_of(plan.steward)
        self.side.refresh(state)
        foes = self.desk.visible.abroad(Role.DREAMER, Role.DEMON, Role.DARK_HEART)
        self._foe.offer([(None, "No foe"), *((each.id, each.name) for each in foes)])
        self._foe.select(plan.foe)
        self._foe.setVisible(bool(foes) and not plan.showdown)
        self._challenge.select(plan.challenge)
        who = state.roster.get(plan.steward)
        self._ways_out.setVisible(bool(who and (who.conflict or conflicts.forced_on(state, who.id))))

    def prospect(self) -> Prospect:
        outlook = conflicts.attempt_outlook(self.desk.state, self.plan)
        effort, title = outlook.effort, outlook.effort.steward.name
        if self.plan.showdown or outlook.forced:
            title += ", showdown" if self.plan.showdown else ", forced"
        elif outlook.attempt > 1:
            title += f", {_ORDINALS.get(outlook.attempt, 'another')} attempt"
        return Prospect(
            title,
            ((effort.steward.name, effort.pool),),
            (
                Chance("to wound" if self.plan.showdown else "to win", outlook.win, "good"),
                Chance("lost in the fog", effort.lost, "bad"),
            ),
            effort.odds,
            outlook.challenge,
            self.plan.steps,
            (effort.working, *effort_notes(effort)),
            outlook.warnings,
            f"needs {outlook.minimum_dice}+ dice" if outlook.minimum_dice else CHALLENGES[outlook.challenge].opposition,
        )

    def move_for(self, throws: Sequence[Thrown]) -> Move:
        return conflicts.attempt(self.desk.state, self.plan, throws[0])

    def checkpoint(self) -> Callback:
        return partial(self.adopt, self.plan)

    def recorded(self) -> None:
        self.side.plan = self._start(self.plan.steward)

    def switch(self) -> None:
        self.side.flip_held()


class OpposedMode(Mode):
    name, topic, interrupts = "Opposed", "external", True

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(desk)
        self.sides = [
            EffortControls(name, self._edited, partial(self.choose, at))
            for at, name in enumerate(("Steward who starts it", "Steward who resists"))
        ]
        self.side = self.sides[0]
        """The one that the keys change."""
        blocks = [column(row((each.who, 1), (each.master, 1), gap=4), each.rows, gap=3) for each in self.sides]
        self.setLayout(column(*blocks, gap=8))

    def _edited(self, side: EffortControls) -> None:
        self.side = side
        self.changed.emit()

    def choose(self, at: int, steward: int) -> None:
        self.sides[at].plan = Attempt(steward)
        self._edited(self.sides[at])

    def other_side(self) -> None:
        self._edited(self.sides[self.side is self.sides[0]])

    def refresh(self) -> None:
        state = self.desk.state
        ids = [each.id for each in sorted(state.stewards, key=lambda each: not each.master)]
        for side, fallback in zip(self.sides, [*ids, 0, 0], strict=False):
            if side.plan.steward not in ids:
                side.plan = Attempt(fallback)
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
            hint=f"keys: {names[self.side is self.sides[1]]}",
        )

    def move_for(self, throws: Sequence[Thrown]) -> Move:
        return conflicts.clash(self.desk.state, self.sides[0].plan, self.sides[1].plan, *throws)

    def checkpoint(self) -> Callback:
        pointed, plans = self.side, [side.plan for side in self.sides]

        def restore() -> None:
            self.side = pointed
            for side, plan in zip(self.sides, plans, strict=True):
                side.plan = plan

        return restore

    def recorded(self) -> None:
        for side in self.sides:
            side.plan = Attempt(side.plan.steward)

    def switch(self) -> None:
        self.side.flip_held()
