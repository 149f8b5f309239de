"""Changing a figure's words without leaving the table."""

from typing import Any

from guardian.devils.play import draft_names
from guardian.devils.rules import cast
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Role
from guardian.text import capital
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.fields import Field


def edit_card(desk: Desk[State], key: int) -> FormCard:
    def submit() -> None:
        changes: dict[str, Any] = {name: field.text() for name, field in fields.items()}
        draft.record(cast.edit_figure(desk.state, desk.state.figures[key]._replace(**changes)))

    figure = desk.visible.figures[key]
    labels = {"name": "Name", "about": "Description"}
    labels |= {"dream": "Dream"} if figure.dream or figure.role is Role.DREAMER else {}
    labels |= {"notes": "Private notes"} if desk.secrets else {}
    form = FormCard(capital(figure.rank), "Keep  Enter", submit, "The Cast page has the rest.", width=620)
    fields = {name: form.add(Field(label, getattr(figure, name))) for name, label in labels.items()}
    draft, whose = CardDraft(desk, form), draft_names.figure(desk.history, key)
    for name, field in fields.items():
        draft.words(field, f"{whose}.{name}")
    return form
