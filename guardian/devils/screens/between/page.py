"""Before, between and after the chapters: the whisperer's work, in the order that it is done."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QBoxLayout, QWidget

from guardian.devils.rules import State, setup
from guardian.devils.rules.guidance import ending_text
from guardian.devils.rules.terms import CHAPTER_WORDS
from guardian.devils.screens.between.closing import ClosingCard
from guardian.devils.screens.between.finale import FinalStandings, FinalTable
from guardian.devils.screens.between.forecast import ForecastTable
from guardian.devils.screens.between.loose_ends import LooseEnds
from guardian.devils.screens.between.scenes import PreparedScenes
from guardian.devils.screens.between.secrets import StillPrivate
from guardian.devils.screens.chronicle.previously import PreviouslyCard
from guardian.devils.screens.paper.card import PaperCard
from guardian.devils.screens.table.chapter_cards import open_next
from guardian.devils.story.preparation import is_showdown_ahead
from guardian.devils.story.spotlight import needing_the_spotlight, way_in
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign import undo
from guardian.ui.campaign.desk import Desk
from guardian.ui.look.theme import TypeRole
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.columns import Columns
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, Item, Panel, add, clear, column, discard, holding, row, scrolling


class WaysOut(NamedTuple):
    table: Callback
    sheet: Callable[[str], object]
    """To the print page, with that sheet chosen."""
    story: Callback
    offer_book: Callback


def _step(title: str, *buttons: QWidget, body: tuple[Item, ...] = ()) -> Panel:
    panel = Panel(title, *body, gap=4)
    add(panel.head, *buttons)
    return panel


class BetweenPage(QWidget):
    def __init__(self, desk: Desk[State], top: QBoxLayout, ways: WaysOut) -> None:
        super().__init__()
        self.setAccessibleName("Between chapters")
        self._desk, self._ways = desk, ways
        self._shape: object = None
        self._content = QWidget()
        self._place = column(self._content)
        self.setLayout(column(top, (self._place, 1), gap=4))
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        state = self._desk.state
        if (shape := (bool(state.ending), state.open, state.chapter, self._desk.secrets)) != self._shape:
            self._shape = shape
            discard(self._content)
            build = self._after_the_ending if state.ending else self._before_the_first if state.open else self._between
            left, right = build()
            left.append(row(Button("Show the table", self._ways.table, "quiet"), STRETCH, *undo.buttons(self._desk)))
            self._content = Columns(*((holding(column(*side, gap=4)), 1) for side in (left, right)), height=1000)
            self._place.addWidget(self._content)

    def _says(self, words: Callable[[State], str], role: TypeRole = "body") -> Text:
        text = Text(role=role, lines=0)
        self._desk.watch(text, lambda: text.say(words(self._desk.visible)))
        return text

    def _private(self, title: str, make: Callable[[Desk[State]], QWidget]) -> tuple[Panel, int]:
        hidden = Text(name_keys("This is private. F9 shows it again."), ink="muted")
        return _step(title, body=((make(self._desk), 1),) if self._desk.secrets else (hidden, STRETCH)), 1

    def _pack(self) -> Button:
        return Button("Print the pack…", lambda: self._ways.sheet("pack"))

    def _before_the_first(self) -> tuple[list[Item], list[Item]]:
        lacking = self._says(lambda state: "\n".join(setup.still_to_set_up(state)))
        set_up = Button("Set up the table", lambda: self._desk.go("setup"), "primary")
        sheets = Text("It has a worksheet for setting up together, and the rules on one sheet.", ink="muted", lines=0)
        left: list[Item] = [(_step("1  Set up", set_up, body=(lacking, STRETCH)), 1)]
        return left, [self._private("2  Prepare", PreparedScenes), _step("3  Print", self._pack(), body=(sheets,))]

    def _between(self) -> tuple[list[Item], list[Item]]:
        desk = self._desk
        send = Button("Read, edit and copy…", lambda: desk.show_card(PreviouslyCard(desk)), name="The recap")
        begin = Button(f"Begin chapter {CHAPTER_WORDS[desk.state.chapter + 1]}", lambda: open_next(desk), "primary")
        paper = Button("Back from paper…", lambda: desk.show_card(PaperCard(desk, ClosingCard)))
        play = _step("5  Play", self._pack(), paper, begin)
        left: list[Item] = [
            _step("1  Send the recap", send),
            self._private("2  Loose ends", LooseEnds),
            _step("3  Who needs the spotlight", body=(_Spotlight(desk),)),
        ]
        forecast = [_step("The showdown ahead", body=(ForecastTable(desk),))] if is_showdown_ahead(desk.state) else []
        return left, [self._private("4  Prepare", PreparedScenes), *forecast, play]

    def _after_the_ending(self) -> tuple[list[Item], list[Item]]:
        epilogue = Text(role="prose", lines=0)
        self._desk.watch(epilogue, lambda: epilogue.say(self._desk.state.lore.epilogue))
        verdict = self._says(ending_text, "italic")
        ending = scrolling(
            column(verdict, epilogue, STRETCH, FinalStandings(self._desk), STRETCH, gap=10), "The ending"
        )
        about = Text("The whole saga in your table's words, with its cast and its pictures.", ink="muted", lines=0)
        buttons = row(
            Button("Print the book…", lambda: self._ways.sheet("saga"), "primary"),
            Button("Read and reword it", self._ways.story),
            Button("Offer it to the phones", self._ways.offer_book),
            STRETCH,
        )
        private = StillPrivate(self._desk, "Played, but still private: the book leaves these out")
        secrets = scrolling(column(private, STRETCH), "Still private")
        return [(_step("The saga has ended", body=((ending, 1),)), 1)], [
            (_step("The final table", body=((FinalTable(self._desk), 1),)), 4),
            (_step("The book", body=(about, buttons, 8, (secrets, 1))), 3),
        ]


class _Spotlight(QWidget):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk, self._rows = desk, column(gap=0)
        self.setLayout(self._rows)
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        state = self._desk.state
        clear(self._rows)
        for each in needing_the_spotlight(self._desk.saga(), state.chapter):
            who = Text(each.seat.label, "strong", each.seat.emotion.lower())
            add(self._rows, row(who, (Text(each.text), 1)), Text(way_in(state, each.seat), "small", "muted"), 4)
