"""The dreamers, demons and shadows now in play."""

from guardian.devils.rules import cast
from guardian.devils.rules.pieces import Figure
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Role
from guardian.devils.screens.cast_adding import EXAMPLES
from guardian.text import capital
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button, Check
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.choices import Choice
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, Panel, add, clear, column, scrolling


def _lines(state: State, figure: Figure) -> tuple[str, str]:
    name = figure.name if figure.revealed else f"(secret) {figure.name}"
    if figure.role is Role.DEMON:
        kind = f"{figure.rank.removesuffix(' demon')} {figure.form}" if figure.form else figure.rank
        return name, f"{kind}, run by {cast.runner(state, figure).emotion or 'the whisperer'}"
    return f"{name}, {figure.role}", figure.dream or figure.about


class Abroad(Panel):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__("Abroad", gap=2)
        self._desk = desk
        self._shown: list[tuple[str, str]] | None = None
        self._inputs: object = None
        self._list = column(gap=0)
        self.head.addWidget(
            Button("Add", lambda: desk.show_card(figure_form(desk)), "quiet", "Add to the cast (Shift+N)")
        )
        self.body.addWidget(scrolling(self._list, "Abroad"), 1)
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        state = self._desk.visible
        if (inputs := (state.figures, state.seats, [each.master for each in state.stewards])) == self._inputs:
            return
        self._inputs = inputs
        if (lines := [_lines(state, figure) for figure in state.abroad()]) != self._shown:
            self._shown = lines
            clear(self._list)
            for name, detail in lines:
                add(self._list, Text(name), Text(detail, "italic", "muted") if detail else 0, 2)
            hint = Text("Dreamers and demons appear here as you add them.", "italic", "muted", 3) if not lines else 0
            add(self._list, hint, STRETCH)


def figure_form(desk: Desk[State], role: Role = Role.DREAMER) -> FormCard:
    def submit() -> bool:
        return desk.play(cast.add_figures(desk.state, line.text(), kind.value, True, met.isChecked()), ("figure",))

    intro = "A name, then details after commas. Begin with “Demon:” and its form, rank and dreamer are picked out."
    form = FormCard("Add to the cast", "Add", submit, intro, width=600)
    line = form.add(Field("In one line", hint=EXAMPLES[role]))
    roles = [(each, capital(each)) for each in Role]
    kind = form.add(Choice("Kind", roles, lambda chosen: line.setPlaceholderText(EXAMPLES[chosen])))
    kind.select(role)
    met = form.add(Check("The players have met them", True), "")
    desk.keep_draft(line, "figure", form)
    return form
