"""Numbers set by hand, one at a time."""

from collections.abc import Callable

from guardian.devils.play import draft_names
from guardian.devils.rules import by_hand
from guardian.devils.rules.by_hand import Dial
from guardian.devils.rules.state import State
from guardian.journal.drafts import Blank
from guardian.text import read_number
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.choices import Choice
from guardian.ui.widgets.fields import Field


def setter(desk: Desk[State] | None, dial: Dial) -> Callable[[int], object] | None:
    """For a NumberButton, which is only for show where there is no desk."""
    return None if desk is None else lambda number: desk.save(by_hand.set_number(desk.state, dial, number))


def dial_name(desk: Desk[State], dial: Dial) -> str:
    whose = draft_names.steward(desk.history, dial.steward) if dial.steward else dial.emotion
    return f"{dial.number} of {whose}" if whose else dial.number


def number_form(desk: Desk[State], dial: Dial | None = None) -> FormCard:
    def blank_for(chosen: Dial) -> Blank:
        return Blank(f"number {dial_name(desk, chosen)}", str(chosen.value(desk.state)))

    def show_value(chosen: Dial) -> None:
        draft.turn_to(value, blank_for(chosen))
        value.selectAll()

    def submit() -> None:
        draft.record(by_hand.set_number(desk.state, which.value, read_number(value.text())))

    form = FormCard("Set a number by hand", "Set", submit, "The journal notes it, and it can be undone.")
    which = form.add(
        Choice("Number", [(each, each.label(desk.state)) for each in by_hand.dials(desk.state)], show_value)
    )
    draft = CardDraft(desk, form)
    value = draft.words(form.add(Field("New value")), "number")
    if dial:
        which.select(dial)
        form.first = value
    show_value(which.value)
    return form
