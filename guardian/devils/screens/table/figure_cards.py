"""Adding a figure, or changing its words, without leaving the table."""

from typing import Any

from guardian.devils.parsing import arrivals
from guardian.devils.rules import cast
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Role
from guardian.devils.screens.cast.adding import EXAMPLES, arrival_reading
from guardian.text import capital
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Check
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.choices import Chips
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import Text


def figure_form(desk: Desk[State]) -> FormCard:
    def role() -> Role:
        return kind.value or Role.DREAMER

    def submit() -> bool:
        move = arrivals.add_figures(desk.state, line.text(), role(), True, met.isChecked())
        return desk.play(move, ("figure",))

    def read() -> None:
        line.setPlaceholderText(EXAMPLES[role()])
        reading.say(*arrival_reading(desk.visible, line.text(), role()))

    intro = "A name, then details after commas. The name of someone in the bank brings them in."
    form = FormCard("Add to the cast", "Add  Enter", submit, intro, width=620)
    line = form.add(Field("In one line"))
    roles = [(each, capital(each)) for each in Role]
    kind = form.add(Chips("Kind", roles, lambda _: read()))
    kind.select(role())
    met = form.add(Check("The players have met them", True), "")
    reading = form.add(Text(role="small"), "")
    reading.keep_room(2)
    desk.keep_draft(line, "figure", form)
    line.textChanged.connect(read)
    read()
    return form


def edit_card(desk: Desk[State], key: int) -> FormCard:
    def submit() -> bool:
        changes: dict[str, Any] = {name: field.text() for name, field in fields.items() if field.isModified()}
        return desk.play(cast.edit_figure(desk.state, desk.state.figures[key]._replace(**changes)))

    figure = desk.visible.figures[key]
    labels = {"name": "Name", "about": "Description"}
    labels |= {"dream": "Dream"} if figure.dream or figure.role is Role.DREAMER else {}
    labels |= {"notes": "Private notes"} if desk.secrets else {}
    form = FormCard(capital(figure.rank), "Keep  Enter", submit, "The Cast page has the rest.", width=620)
    fields = {name: form.add(Field(label, getattr(figure, name))) for name, label in labels.items()}
    return form
