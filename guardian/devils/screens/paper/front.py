"""The front of the log sheet as a form, in the sheet's own order."""

from datetime import date
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from guardian.devils.parsing import times
from guardian.devils.parsing.paper_cells import CONDITIONS_HINT, conditions_text, read_conditions, read_day
from guardian.devils.play import draft_names
from guardian.devils.rules.by_hand import Dial
from guardian.devils.rules.paper.entering import FURY, TARGET, WONDER, WOUNDS
from guardian.devils.rules.paper.sheet import (
    COUNTED_DEBTS,
    Conditions,
    Paper,
    ShowdownStage,
    conditions_of,
    count_owed,
    has_showdown,
    showdown_of,
    stage_of,
)
from guardian.devils.rules.pieces import Seat, Steward
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER, Due, Emotion, Role
from guardian.devils.screens.paper.cells import Cell, CellMaker, changes, reading
from guardian.devils.screens.parts.by_hand import dial_name
from guardian.devils.screens.parts.time_reading import TimeReading
from guardian.text import capital, clock_face, read_number
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.widgets.labels import RIGHT, Text
from guardian.ui.widgets.layout import STRETCH, column, row

_MOST_OWED = 20
_NUMBER_WIDTH = 52


def _label(text: str) -> Text:
    return Text(text, ink="muted", rigid=True)


def _heading(text: str) -> Text:
    return Text(text, "strong", "accent", rigid=True)


def _ledger(title: str, heads: dict[str, int], rows: list[list[QWidget]]) -> QLayout:
    """`heads` gives each column after the first its stretch."""
    grid = QGridLayout()
    grid.setHorizontalSpacing(6)
    grid.setVerticalSpacing(4)
    grid.addWidget(_heading(title), 0, 0)
    grid.setColumnStretch(0, 3)
    for at, (head, stretch) in enumerate(heads.items(), 1):
        grid.addWidget(Text(head, "small", "muted", rigid=True), 0, at)
        grid.setColumnStretch(at, stretch)
    for line, widgets in enumerate(rows, 1):
        for at, widget in enumerate(widgets):
            grid.addWidget(widget, line, at)
    return column(grid, STRETCH)


class Front(QWidget):
    """`start` is the table as the sheet was printed."""

    def __init__(self, desk: Desk[State], start: State, make: CellMaker, chapter: QWidget) -> None:
        super().__init__()
        self._desk, self._start, self._make = desk, start, make
        self._numbers: dict[Dial, Cell[int]] = {}
        self._shadows: dict[Emotion, Cell[bool]] = {}
        self._appeared: dict[int, Cell[bool]] = {}
        self._masters: dict[int, Cell[Emotion | None]] = {}
        self._allies: dict[int, Cell[Emotion | None]] = {}
        self._conditions: dict[int, Cell[Conditions]] = {}
        self._owed: dict[Due, Cell[int]] = {}
        self._stage: Cell[ShowdownStage] | None = None
        hint = f"Conditions read like this: {CONDITIONS_HINT}"
        if not start.seats:
            hint = "Seat the players and name the stewards on Set up, and they will have their lines here."
        ledgers = row((self._emotions(), 2), (self._stewards(), 3), gap=20)
        foot = column(self._glass(), self._clock(), *self._showdown(), gap=10)
        note = Text(hint, "small", "muted", align=RIGHT)
        self.setLayout(column(self._head(chapter), 10, ledgers, note, 4, foot, STRETCH))

    def _head(self, chapter: QWidget) -> QLayout:
        make, start = self._make, self._start
        self._day = make.typed("Date", "date", "", lambda text: read_day(text, date.today()).isoformat(), "Today")
        self._principal = make.typed("Principal", "principal", start.lore.principal, str)
        known = [each.name for each in start.cast if each.role is Role.DREAMER and each.revealed]
        hint = f"Any besides {', '.join(known)}" if known else "Nan, Pip (gone)"
        self._dreamers = make.field("Dreamers", "dreamers", hint=hint)
        return row(
            *(_label("Chapter"), (chapter, 5), 6, _label("Date"), (self._day.widget, 3), 6),
            *(_label("Principal"), (self._principal.widget, 4), 6, _label("Dreamers"), (self._dreamers, 5)),
        )

    def _counter(self, name: str, key: str, shown: str, least: int, most: int) -> Cell[int]:
        cell = self._make.typed(name, key, shown, lambda text: read_number(text or "0", most, least))
        cell.widget.setFixedWidth(theme.px(_NUMBER_WIDTH))
        return cell

    def _number(self, dial: Dial, shown: str | None = None) -> QWidget:
        shown = str(dial.value(self._start)) if shown is None else shown
        cell = self._counter(dial.label(self._start), dial_name(self._desk, dial), shown, dial.least, dial.most)
        self._numbers[dial] = cell
        return cell.widget

    def _emotions(self) -> QLayout:
        heads = dict.fromkeys(("Marks", "Victories", "Fog", "Shadow cast"), 0)
        return _ledger("The emotions", heads, list(map(self._emotion, self._start.seats)))

    def _emotion(self, seat: Seat) -> list[QWidget]:
        emotion = seat.emotion
        numbers = [self._number(Dial(number, emotion)) for number in ("whispers", "victories", "fog_penalty")]
        has_cast = emotion in self._start.casters
        self._shadows[emotion] = self._make.ticked(f"{emotion}: shadow cast", f"shadow of {emotion}", has_cast)
        return [Text(seat.label, ink=emotion.lower()), *numbers, self._shadows[emotion].widget]

    def _stewards(self) -> QLayout:
        is_last = self._start.chapter == LAST_CHAPTER
        middle = {"Ally": 3, "Standing": 0} if is_last else {"Seen": 0, "Master": 3, "Held": 0}
        return _ledger("The stewards", middle | {"Condition": 5}, list(map(self._steward, self._start.stewards)))

    def _steward(self, who: Steward) -> list[QWidget]:
        start, make = self._start, self._make
        key = draft_names.steward(self._desk.history, who.id)
        if start.chapter == LAST_CHAPTER:
            self._allies[who.id] = self._emotion_choice(f"{who.name}: ally", f"ally of {key}", who.ally)
            standing = str(who.standing) if who.opened or who.standing else ""
            middle = [self._allies[who.id].widget, self._number(Dial("standing", steward=who.id), standing)]
        else:
            self._appeared[who.id] = make.ticked(f"{who.name}: seen", f"appearance of {key}", who.appeared)
            self._masters[who.id] = self._emotion_choice(f"{who.name}: master", f"master of {key}", who.master)
            held = self._number(Dial("held", steward=who.id))
            middle = [self._appeared[who.id].widget, self._masters[who.id].widget, held]
        shown = conditions_text(start, who.id, conditions_of(start, who))
        read = partial(read_conditions, start, who.id)
        self._conditions[who.id] = make.typed(f"{who.name}: condition", f"condition of {key}", shown, read)
        return [Text(who.name), *middle, self._conditions[who.id].widget]

    def _emotion_choice(self, name: str, key: str, shown: Emotion | None) -> Cell[Emotion | None]:
        emotions = dict.fromkeys([None, *(seat.emotion for seat in self._start.seats), shown])
        return self._make.chosen(name, key, shown, [(each, each or "Nobody") for each in emotions])

    def _glass(self) -> QLayout:
        line = row(_heading("The heart glass"), 6)
        stays_empty = self._start.chapter == LAST_CHAPTER and self._start.glass.empty
        if stays_empty:
            line.addWidget(_label("Empty in chapter three."))
        for dial in (Dial("cracks"),) if stays_empty else (WONDER, FURY, Dial("cracks")):
            line.addWidget(_label(dial.label(self._start)))
            line.addWidget(self._number(dial))
        for what in () if stays_empty else COUNTED_DEBTS:
            name, shown = f"{capital(what)}s owed", str(count_owed(self._start, what))
            self._owed[what] = self._counter(name, f"{what}s owed", shown, 0, _MOST_OWED)
            line.addWidget(_label(name))
            line.addWidget(self._owed[what].widget)
        line.addStretch(1)
        return line

    def _clock(self) -> QLayout:
        start = self._start
        so_far = self._desk.session.played(start)
        field = self._make.field("Time played", "time", hint=f"{clock_face(so_far)} so far")
        field.setFixedWidth(theme.px(130))
        self._played = reading(field, "", lambda text: times.read_duration(text, start.rules))
        self._over = self._make.ticked("The chapter is over", "closing", False, "The chapter is over")
        self._over.widget.setEnabled(start.open)
        reads_as = TimeReading(field, self._time_in_words, 1)
        return row(_heading("The clock"), 6, _label("Played"), field, 6, self._over.widget, 6, (reads_as, 1))

    def _time_in_words(self, typed: str) -> str:
        return f"Time played: {times.in_words(times.read_duration(typed, self._start.rules))}."

    def _showdown(self) -> list[QLayout]:
        """Only where there is one to play."""
        start, now = self._start, stage_of(self._start)
        if not has_showdown(start):
            return []
        stages = [
            (each, str(each)) for each in ShowdownStage if each is not ShowdownStage.AHEAD or now is ShowdownStage.AHEAD
        ]
        self._stage = self._make.chosen("The showdown", "showdown", now, stages)
        self._stage.widget.setMinimumWidth(theme.px(220))
        fight = showdown_of(start)
        wounds, target = self._number(WOUNDS, str(fight.wounds)), self._number(TARGET, str(fight.target))
        return [
            row(
                _heading("The showdown"), 6, _label("Wounds"), wounds, _label("of"), target, self._stage.widget, STRETCH
            )
        ]

    @property
    def has_showdown(self) -> bool:
        return self._stage is not None

    @property
    def is_over(self) -> bool:
        return self._over.value

    @property
    def dreamers(self) -> str:
        return self._dreamers.text()

    def read(self) -> Paper:
        """Less the dreamers, who are read with the back."""
        return Paper(
            self._start.chapter,
            day=self._day.change or "",
            played=self._played.change,
            principal=self._principal.change,
            numbers=changes(self._numbers),
            shadows=changes(self._shadows),
            appeared=changes(self._appeared),
            masters=changes(self._masters),
            allies=changes(self._allies),
            conditions=changes(self._conditions),
            owed=changes(self._owed),
            stage=self._stage.change if self._stage else None,
        )
