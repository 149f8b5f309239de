"""The stewards on the set-up page: a row each, and a line at the foot for adding another."""

from collections.abc import Callable
from typing import Any

from guardian.devils.parsing.people_lists import read_stewards
from guardian.devils.play import draft_names
from guardian.devils.rules import State, setup
from guardian.devils.rules.pieces import Pictured, Steward
from guardian.devils.rules.terms import Word
from guardian.devils.screens.pictures.portrait import Portrait
from guardian.devils.screens.setup.fields import AddLine, HeadedGrid, Pick, go_down
from guardian.journal.events import Move
from guardian.text import listed
from guardian.ui.campaign.binding import Binding
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted import DraftedText
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.fields import Field, Prose
from guardian.ui.widgets.focus import tab_stops
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, Panel, add


class StewardsPanel(Panel):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__("3 · The stewards", gap=2)
        self._desk = desk
        self._rows: list[_StewardRow] = []
        self._grid = HeadedGrid(("", 0), ("Name", 3), ("Feeling for the principal", 3), ("Who they were", 7), ("", 0))
        self.head.addWidget(Text("The characters. Each player makes one, with a different feeling.", "small", "muted"))
        hint = "A steward's name, then Enter. Add the feeling if you like: Ottilie, envy"
        self.new = AddLine(desk, "steward", hint, self._add, self._leave)
        self._free = Text(role="italic", ink="muted", lines=3)
        add(self.body, self._grid, self.new, self._free, STRETCH)
        desk.watch(self, self._refresh)

    def _add(self, draft: DraftedText) -> None:
        draft.record(setup.add_stewards(self._desk.state, read_stewards(draft.text)))

    def _leave(self) -> None:
        tab_stops(self)[-1].setFocus()
        self.focusNextChild()

    def _go_down(self, name: Field) -> None:
        go_down([each.name for each in self._rows[: len(self._desk.state.stewards)]], name, self.new)

    def _refresh(self) -> None:
        stewards = self._desk.state.stewards
        while len(self._rows) < len(stewards):
            self._rows.append(_StewardRow(self._desk, len(self._rows) + 1, self._go_down))
        for at, each in enumerate(self._rows):
            each.fields.show_steward(stewards[at] if at < len(stewards) else None)
            each.portrait.show_portrait(Pictured("steward", stewards[at].id) if at < len(stewards) else None)
        self._grid.show_rows([each.cells for each in self._rows[: len(stewards)]])
        free = listed((f"{word} ({word.meaning})" for word in setup.free_words(self._desk.state)), "or")
        self._free.offer(free and f"Feelings not yet taken: {free}.")


class _StewardRow:
    def __init__(self, desk: Desk[State], number: int, entered: Callable[[Field], None]) -> None:
        self.name, about = Field(f"Steward {number} name"), Field(f"Steward {number} description")
        self.fields = StewardFields(desk, self.name, f"Steward {number} word", about)
        self.name.entered = lambda: entered(self.name)
        remove = Button(
            "×",
            lambda: desk.save(setup.remove_steward(desk.state, self.fields.steward)),
            "quiet",
            f"Remove steward {number}",
        )
        self.portrait = Portrait(desk, height=28, tabbed=False)
        self.cells = (self.portrait, self.name, self.fields.word, about, remove)


class StewardFields:
    """Ties a steward's name, word and description to their controls."""

    def __init__(self, desk: Desk[State], name: Field, word: str, about: Field | Prose) -> None:
        self.steward, self._desk = 0, desk
        self._texts = {"name": Binding(desk, name), "about": Binding(desk, about)}
        self.word: Pick[Word | None] = Pick(word, desk, self._setting("word"))

    def _setting(self, field: str) -> Callable[[State, Any], Move]:
        def change(state: State, value: Any) -> Move:
            steward = state.roster[self.steward]._replace(**{field: value})
            return setup.edit_steward(state, steward.id, steward.name, steward.word, steward.about)

        return change

    def show_steward(self, steward: Steward | None) -> None:
        if steward is None:
            for binding in self._texts.values():
                binding.blank()
            return
        self.steward = steward.id
        name = draft_names.steward(self._desk.history, steward.id)
        for field, binding in self._texts.items():
            binding.show_text(f"{name}.{field}", getattr(steward, field), self._setting(field))
        words = ((word, f"{word} ({word.meaning})") for word in Word)
        self.word.show_value([(None, "Not chosen"), *words], steward.word)
        self.word.setToolTip(f"Wants to {steward.word.want}" if steward.word else "")
