"""The controls for one steward's pool: fog, form, Fury, whisper and held victories."""

from collections.abc import Callable
from functools import partial
from typing import Any

from guardian.devils.rules import fog
from guardian.devils.rules.fog import Attempt, Effort
from guardian.devils.rules.odds import percent
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Form
from guardian.devils.screens.dice.mode import labelled, seat_options, steward_options
from guardian.ui.widgets.buttons import Toggle
from guardian.ui.widgets.choices import Chips, Choice, pop_up
from guardian.ui.widgets.layout import column, row


class EffortControls:
    """Holds a plan. `changed` hears of every edit; the owner lays out `who`, `master` and `rows`."""

    def __init__(self, name: str, changed: Callable[["EffortControls"], None], chosen: Callable[[int], object]) -> None:
        self.plan = Attempt(0)
        self._changed = changed
        self._keyed = False
        self.who = Choice(name, chosen=chosen)
        self.master: Choice[Any] = Choice(f"Who brings in the {name.lower()}", chosen=lambda by: self.edit(emotion=by))
        self._steps: Chips[int] = Chips("Fog", [], lambda steps: self.edit(steps=steps))
        self._form = Toggle("Form +1", self._offer_forms, "Cast into a form (F)")
        self._fury = Toggle("Fury +2", self.flip_fury, "Draw Fury (U)")
        self._whisper = Toggle("Whisper +1", self.next_whisper, "Whisper (H)")
        self._held = Toggle("Held", self.flip_held, "Spend held victories (X)")
        toggles = row((self._form, 4), (self._fury, 4), (self._whisper, 5), (self._held, 4), gap=4)
        self.rows = column(labelled("Fog", (self._steps, 1)), toggles, gap=4)

    def edit(self, **changes: Any) -> None:
        self.plan = self.plan._replace(**changes)
        self._changed(self)

    def flip_fury(self) -> None:
        self.edit(fury=not self.plan.fury)

    def flip_held(self) -> None:
        self.edit(spend_held=not self.plan.spend_held)

    def next_whisper(self) -> None:
        """Off, on, and where a mark given by key is waiting, a new whisper as well as that one."""
        if self.plan.whisper and self._keyed and not self.plan.new_mark:
            self.edit(new_mark=True)
        else:
            self.edit(whisper=not self.plan.whisper, new_mark=False, banked=None)

    def _offer_forms(self) -> None:
        self._form.setChecked(self.plan.form is not None)
        forms = [(f"{at}  {form.full_name}", partial(self.edit, form=form)) for at, form in enumerate(Form, 1)]
        pop_up(self._form, [*forms, None, ("0  No form", partial(self.edit, form=None))])

    def refresh(self, state: State) -> None:
        plan, steward = self.plan, state.roster.get(self.plan.steward)
        self.who.offer(steward_options(state))
        self.who.select(plan.steward)
        self.master.setVisible(bool(steward and not steward.master and not steward.in_darkness))
        self.master.offer([(None, "No master"), *seat_options(state)])
        self.master.select(plan.emotion)
        deepest = max(fog.most_steps(state), min(plan.steps, fog.DEEPEST_STEP))
        self._steps.offer([(0, "Charm"), *((steps, str(steps)) for steps in range(1, deepest + 1))])
        self._steps.select(plan.steps)
        self._keyed = bool(steward and (steward.master or plan.emotion) in state.keyed)
        held = steward.held if steward else 0
        self._form.say(f"{plan.form or 'Form'} +1")
        self._whisper.say("New mark +1" if plan.new_mark and self._keyed else "Whisper +1")
        self._held.say(f"Held +{held}" if held else "Held")
        self._held.setEnabled(bool(held))
        self._fury.setEnabled(plan.fury or not state.glass.empty)
        ticks = {self._form: plan.form, self._fury: plan.fury, self._whisper: plan.whisper}
        for toggle, ticked in (ticks | {self._held: plan.spend_held and held}).items():
            toggle.setChecked(bool(ticked))


def effort_notes(effort: Effort) -> list[str]:
    notes = list(effort.reminders)
    if effort.uses_keyed_mark:
        notes.append(f"Uses the mark just given to {effort.emotion}; H makes it a new one.")
    if effort.glass:
        events = ", ".join(f"{event} {percent(chance)}" for event, chance in effort.glass.events.items() if chance)
        last = " That crack shatters it." if effort.glass.shatters else ""
        notes.append(f"Then the glass {events}.{last}")
    return notes
