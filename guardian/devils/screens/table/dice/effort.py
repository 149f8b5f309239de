"""The controls for one steward's pool: fog, form, Fury, whisper and held victories."""

from collections.abc import Callable
from functools import partial
from typing import Any

from guardian.devils.rules import fog
from guardian.devils.rules.fog import Attempt, Effort
from guardian.devils.rules.odds import percent
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Form
from guardian.devils.screens.table.dice.mode import labelled, seat_options, steward_options
from guardian.text import plural
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Toggle
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import Chips, Choice, pop_up
from guardian.ui.widgets.layout import column, row


class EffortControls:
    """Holds a plan. `changed` hears of every edit; the owner lays out `who`, `master` and `rows`."""

    def __init__(
        self, name: str, changed: Callable[["EffortControls"], None], chosen: Callable[[int], object], whisper: Callback
    ) -> None:
        self.plan = Attempt(0)
        self.steps_by_hand = False
        self._heard = False
        """The whisper's die came with a mark just given, and not with H."""
        self._changed, self._ask_whisper = changed, whisper
        self._keyed = self._held_by_someone = False
        self.who = Choice(name, chosen=chosen)
        self.master: Choice[Any] = Choice(f"Who brings in the {name.lower()}", chosen=lambda by: self.edit(emotion=by))
        self._steps: Chips[int] = Chips("Fog", [], lambda steps: self.edit(steps=steps))
        self._form = Toggle("Form +1", self._offer_forms, "Cast into a form (F)")
        self._fury = Toggle("Fury +2", self.flip_fury, "Draw Fury (U)")
        self._whisper = Toggle("Whisper +1", self._whisper_clicked, "Whisper (H)")
        self._held = Toggle("Held", self.flip_held, "Spend held victories (X)")
        toggles = row((self._form, 4), (self._fury, 4), (self._whisper, 5), (self._held, 4), gap=4)
        self.rows = column(labelled("Fog", (self._steps, 1)), toggles, gap=4)

    def start(self, plan: Attempt, steps_by_hand: bool = False) -> None:
        self.plan, self.steps_by_hand, self._heard = plan, steps_by_hand, False

    def checkpoint(self) -> Callback:
        held = self.plan, self.steps_by_hand, self._heard

        def restore() -> None:
            self.plan, self.steps_by_hand, self._heard = held

        return restore

    def hear_whisper(self) -> None:
        self._heard = True
        self.edit(whisper=True, new_mark=False)

    def _whisper_clicked(self) -> None:
        """A fresh whisper is asked for in the usual way, and brings its die with it."""
        if self.plan.whisper or self._keyed or not self._held_by_someone:
            self._heard = False
            self.edit(whisper=not self.plan.whisper, new_mark=False)
        else:
            self.edit()
            self._ask_whisper()

    def edit(self, **changes: Any) -> None:
        self.plan = self.plan._replace(**changes)
        self.steps_by_hand |= "steps" in changes
        self._changed(self)

    def flip_fury(self) -> None:
        self.edit(fury=not self.plan.fury)

    def flip_held(self) -> None:
        self.edit(spend_held=not self.plan.spend_held)

    def next_whisper(self) -> None:
        """Off, on, and where a mark given by key is waiting, a new whisper as well as that one."""
        if self._heard:  # H after W has always meant that same whisper
            self._heard = False
        elif self.plan.whisper and self._keyed and not self.plan.new_mark:
            self.edit(new_mark=True)
        else:
            self.edit(whisper=not self.plan.whisper, new_mark=False)

    def _offer_forms(self) -> None:
        self._form.setChecked(self.plan.form is not None)
        forms = [(f"{at}  {form.full_name}", partial(self.edit, form=form)) for at, form in enumerate(Form, 1)]
        pop_up(self._form, [*forms, None, ("0  No form", partial(self.edit, form=None))])

    def drop_undone_whisper(self, state: State) -> None:
        steward = state.roster.get(self.plan.steward)
        holder = steward and (steward.holder or self.plan.emotion)
        self._keyed, self._held_by_someone = holder in state.keyed, bool(steward and steward.holder)
        if self._heard and not self._keyed:  # the mark has been undone
            self.plan, self._heard = self.plan._replace(whisper=False), False

    def refresh(self, state: State) -> None:
        self.drop_undone_whisper(state)
        plan, steward = self.plan, state.roster.get(self.plan.steward)
        self.who.offer(steward_options(state))
        self.who.select(plan.steward)
        self.master.setVisible(bool(steward and not steward.holder and not steward.in_darkness))
        entrances = [(emotion, f"{seat} brings them in") for emotion, seat in seat_options(state)]
        self.master.offer([(None, "Nobody has brought them in"), *entrances])
        self.master.select(plan.emotion)
        deepest = max(fog.most_steps(state), min(plan.steps, fog.DEEPEST_STEP))
        self._steps.offer([(0, "Charm"), *((steps, str(steps)) for steps in range(1, deepest + 1))])
        self._steps.select(plan.steps)
        self._steps.buttons[0].setMinimumWidth(theme.width("Charm", "strong") + theme.px(10))
        held = steward.held if steward else 0
        self._form.say(f"{plan.form or 'Form'} +1")
        self._whisper.say("New one +1" if plan.new_mark and self._keyed else "Whisper +1")
        self._held.say(f"Held +{held}" if held else "Held")
        self._held.setEnabled(bool(held))
        self._fury.setEnabled(plan.fury or not state.glass.empty)
        ticks = {self._form: plan.form, self._fury: plan.fury, self._whisper: plan.whisper}
        for toggle, ticked in (ticks | {self._held: plan.spend_held and held}).items():
            toggle.setChecked(bool(ticked))

    def settings(self) -> list[str]:
        plan, held = self.plan, self._held.isEnabled()
        return [
            f"{plural(plan.steps, 'step')} into the fog" if plan.steps else "Charm alone",
            f"In the form of {plan.form}" if plan.form else "",
            f"{'Spending' if plan.spend_held else 'Saving'} held victories" if held else "",
        ]


def effort_notes(effort: Effort) -> list[str]:
    notes = list(effort.reminders)
    if effort.uses_keyed_mark:
        notes.append(f"Uses the mark just given to {effort.emotion}.")
    if effort.glass:
        events = ", ".join(f"{event} {percent(chance)}" for event, chance in effort.glass.events.items() if chance)
        last = " That crack shatters it." if effort.glass.shatters else ""
        notes.append(f"Then the glass {events}.{last}")
    return notes
