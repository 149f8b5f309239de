"""The details of the principal, or of one steward."""

from guardian.devils.play import draft_names
from guardian.devils.rules import State, mastery
from guardian.devils.rules.pieces import Pictured, Steward
from guardian.devils.screens.cast.shown_as import ShownAsRow
from guardian.devils.screens.pictures.portrait import PortraitRow
from guardian.devils.screens.setup.fields import Labelled
from guardian.devils.screens.setup.lore_fields import PRINCIPAL, LoreFields
from guardian.devils.screens.setup.stewards import StewardFields
from guardian.devils.story.wording import glass_text
from guardian.journal.events import Move
from guardian.ui.campaign.binding import Binding
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.fields import Field, Prose
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import Panel, add


class PrincipalEditor(Panel):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__("The principal")
        self._shown_as, self._status = ShownAsRow(desk, "The principal's"), Text(ink="muted", lines=3)
        self._lore = LoreFields(desk, PRINCIPAL[:1])
        self._lore.add("Called", self._shown_as)
        self._lore.ask(PRINCIPAL[1:])
        self._portrait = PortraitRow(desk)
        add(self.body, self._portrait, (self._lore, 1), self._status)
        self.setFocusProxy(self._lore.first)

    def show_principal(self, state: State | None) -> None:
        if state:
            self._lore.show_lore(state)
            self._shown_as.show_person(state, Pictured("principal"))
            self._portrait.show_portrait(Pictured("principal"))
            self._status.say(glass_text(state.glass))
        self.setVisible(state is not None)


class StewardEditor(Panel):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__("Steward")
        self._desk = desk
        name, about = Field("The steward's name"), Prose("The steward's description", hint="Who they were")
        goal = Prose("The steward's goal", hint="What they are after just now. The players can see it.", lines=2)
        self._fields = StewardFields(desk, name, "The steward's word", about)
        self._goal, self._status = Binding(desk, goal), Text(ink="muted", lines=4)
        grid = Labelled()
        grid.add("Name", name)
        self._shown_as = ShownAsRow(desk, "The steward's")
        grid.add("Called", self._shown_as)
        grid.add("Goal", goal, 1)
        grid.add("Feeling", self._fields.word)
        grid.add("Who", about, 2)
        self._portrait = PortraitRow(desk)
        add(self.body, self._portrait, (grid, 1), self._status)
        self.setFocusProxy(goal)

    def show_steward(self, state: State, steward: Steward | None) -> None:
        self._fields.show_steward(steward)
        self._shown_as.show_person(state, Pictured("steward", steward.id) if steward else None)
        if steward is None:
            self._goal.blank()
        else:
            name = draft_names.steward(self._desk.history, steward.id)
            self._goal.show_text(f"{name}.goal", steward.goal, self._aim)
            self._portrait.show_portrait(Pictured("steward", steward.id))
            self._status.say(_status(state, steward))
        self.setVisible(steward is not None)

    def _aim(self, state: State, goal: str) -> Move:
        return mastery.set_goal(state, self._fields.steward, goal)


def _status(state: State, steward: Steward) -> str:
    seats = {seat.emotion: seat.label for seat in state.seats}
    holder, curser = steward.holder, state.cursed_by(steward.id)
    said = (
        holder in seats and holder and f"Played by {seats[holder]} just now.",
        steward.in_darkness and "In darkness, and played by the whisperer.",
        steward.lost and "Lost in the fog.",
        curser and f"Cursed by {seats[curser]}.",
        steward.word and f"Deep down, wants to {steward.word.want}.",
    )
    return " ".join(each for each in said if isinstance(each, str))
