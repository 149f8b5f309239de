"""External conflicts."""

from collections.abc import Sequence
from functools import partial

from guardian.devils.rules import conflicts, showdown
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.odds import Odds
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHALLENGES
from guardian.devils.screens.table.dice.effort import EffortControls, effort_notes
from guardian.devils.screens.table.dice.mode import Chance, Mode, Prospect, WhisperTaker, labelled
from guardian.journal.events import Move
from guardian.text import capital, listed, plural
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import Chips, Choice, pop_up
from guardian.ui.widgets.labels import explain
from guardian.ui.widgets.layout import column, holding, row

_ORDINALS = {2: "second", 3: "third", 4: "fourth", 5: "fifth"}


class ExternalMode(Mode):
    name, topic = "External", "external"

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(desk)
        self.side = EffortControls("Steward", lambda _: self._planned(), self.choose, self.whisper_asked.emit)
        self._situation: object = None
        self._begun = False
        """The whisperer has set about this roll; the panel has not merely turned to its steward."""
        self._foe: Choice[int | None] = Choice("Foe", chosen=self.face)
        self._challenge = Chips("Challenge", [(n, each.numeral) for n, each in CHALLENGES.items()], self.set_challenge)
        for number, button in self._challenge.buttons.items():
            explain(button, opposition := capital(CHALLENGES[number].opposition), opposition)
        self._more = Button("…", self._offer_more, "quiet", "More choices for this conflict")
        ways_out = (Button("Give up  Y Enter", self.give_up, "chip"), Button("Rescue", self.rescue, "chip"))
        self._ways_out = holding(row(*ways_out, gap=4))
        who = row((self.side.who, 5), (self._foe, 4), self._more, gap=3)
        challenge = labelled("Against", (self._challenge, 1))
        self.setLayout(column(who, self.side.master, challenge, self.side.rows, self._ways_out, gap=3))

    @property
    def plan(self) -> Attempt:
        return self.side.plan

    @property
    def begun(self) -> bool:
        return self._begun

    def _planned(self) -> None:
        self._begun = True
        self.changed.emit()

    def turn_to(self, steward: int) -> None:
        self.side.start(conflicts.suggested_attempt(self.desk.state, steward))
        self._situation, self._begun = self._situation_of(steward), False

    def choose(self, steward: int) -> None:
        self.turn_to(steward)
        self._planned()

    def adopt(self, plan: Attempt) -> None:
        self.side.start(plan, steps_by_hand=True)
        self._situation = self._situation_of(plan.steward)
        self._planned()

    def set_challenge(self, challenge: int) -> None:
        self.side.plan = conflicts.against(self.desk.state, self.plan, challenge)
        self._planned()

    def face(self, foe: int | None) -> None:
        self.side.plan = conflicts.facing(self.desk.state, self.plan, foe)
        self._planned()

    def give_up(self) -> None:
        self.desk.play(conflicts.give_up(self.desk.state, self.plan.steward))

    def rescue(self) -> None:
        self.desk.play(conflicts.rescue(self.desk.state, self.plan.steward))

    def _offer_more(self) -> None:
        plan, edit = self.plan, self.side.edit
        choices: list[tuple[str, Callback]] = [
            (
                "This is the open conflict" if plan.fresh else "This is a new conflict, not a retry",
                partial(edit, fresh=not plan.fresh),
            ),
            (
                f"The principal is {'away' if plan.principal_present else 'present'}",
                partial(edit, principal_present=not plan.principal_present),
            ),
            ("The principal comes to the rescue", self.rescue),
        ]
        pop_up(self._more, choices)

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

    @property
    def _unfinished(self) -> bool:
        who = self.desk.state.roster.get(self.plan.steward)
        return bool(who and (who.conflict or conflicts.forced_on(self.desk.state, who.id)))

    @property
    def goes_on(self) -> bool:
        who = self.desk.state.roster.get(self.plan.steward)
        return bool(who and who.conflict)

    @property
    def steward_in_play(self) -> int | None:
        return self.plan.steward or None

    def sides_rolling(self, steward: int) -> list[WhisperTaker]:
        is_open = self._begun or self._unfinished or self.plan.showdown
        return [self.side] if is_open and steward == self.plan.steward else []

    def refresh(self) -> None:
        state = self.desk.state
        if state.stewards and self.plan.steward not in [each.id for each in state.stewards]:
            self.turn_to(max(state.stewards, key=lambda each: (bool(each.conflict), bool(each.master))).id)
        elif state.stewards and self._situation != self._situation_of(self.plan.steward):
            self.turn_to(self.plan.steward)
        if self.plan.foe not in [each.id for each in state.cast]:
            self.side.plan = self.plan._replace(foe=None)
        self.side.drop_undone_whisper(state)
        if state.stewards and not self.side.steps_by_hand:
            self.side.plan = conflicts.deep_enough(state, self.plan)
        self.side.refresh(state)
        foes = self.desk.visible.foes
        self._foe.offer([(None, "No foe"), *((each.id, each.name) for each in foes)])
        self._foe.select(self.plan.foe)
        self._foe.setVisible(bool(foes) and not self.plan.showdown)
        self._challenge.select(self.plan.challenge)
        self._ways_out.setVisible(self._unfinished)

    def prospect(self) -> Prospect:
        outlook = conflicts.attempt_outlook(self.desk.state, self.plan)
        effort, title = outlook.effort, outlook.effort.steward.name
        if self.plan.showdown or outlook.forced:
            title += ", showdown" if self.plan.showdown else ", forced"
        elif outlook.attempt > 1:
            title += f", {_ORDINALS.get(outlook.attempt, 'another')} attempt"
        chances = (
            Chance("to wound" if self.plan.showdown else "to win", outlook.win, "good"),
            Chance("lost in the fog", effort.lost, "bad"),
        )
        needs = f"Needs {outlook.minimum_dice}+ dice" if outlook.minimum_dice else ""
        played = f"Played by {effort.emotion}" if effort.emotion else ""
        against = CHALLENGES[outlook.challenge]
        return Prospect(
            title,
            ((effort.steward.name, effort.pool),),
            chances,
            effort.odds,
            (effort.working, *effort_notes(effort), *(self._showdown_notes(effort.odds) if self.plan.showdown else ())),
            outlook.warnings,
            " · ".join(filter(None, (played, needs or capital(against.opposition)))),
            target=f"against {against.numeral}, which takes {plural(against.victories, 'victory', 'victories')}",
        )

    def settings(self) -> list[str]:
        foe = self._foe.value and not self._foe.isHidden()
        return [f"The foe is {self._foe.currentText()}" if foe else "", *self.side.settings()]

    def _showdown_notes(self, chances: Odds) -> list[str]:
        state = self.desk.state
        rolls = showdown.rolls_to_go(state, chances)
        length = f"About {plural(rolls, 'roll')} like this would fell it." if rolls else "This pool can never wound it."
        shorter = listed(showdown.shortening_rules(state), "or")
        return [f"{length} Quicker with the house rule for {shorter}." if shorter else length]

    def move_for(self, throws: Sequence[Thrown]) -> Move:
        return conflicts.attempt(self.desk.state, self.plan, throws[0])

    def checkpoint(self) -> Callback:
        held, restore_side = (self._situation, self._begun), self.side.checkpoint()

        def restore() -> None:
            self._situation, self._begun = held
            restore_side()

        return restore

    def recorded(self) -> None:
        self.turn_to(self.plan.steward)

    def switch(self) -> None:
        self.side.flip_held()
