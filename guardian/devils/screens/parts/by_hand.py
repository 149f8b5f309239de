"""Numbers set by hand: one at a time where they stand, or a whole paper sheet at once."""

from collections.abc import Callable

from PySide6.QtWidgets import QGridLayout

from guardian.devils.parsing import times
from guardian.devils.play import draft_names
from guardian.devils.rules import by_hand
from guardian.devils.rules.by_hand import Dial
from guardian.devils.rules.pieces import Tally
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER
from guardian.devils.screens.parts.time_reading import TimeReading
from guardian.devils.story.wording import chapter_title
from guardian.errors import Refusal
from guardian.journal.drafts import Blank
from guardian.text import clock_face, read_number
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted_choice import choice
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.choices import Choice
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import RIGHT, Text
from guardian.ui.widgets.layout import STRETCH, add, column, row


def setter(desk: Desk[State] | None, dial: Dial) -> Callable[[int], object] | None:
    """For a NumberButton, which is only for show where there is no desk."""
    return None if desk is None else lambda number: desk.save(by_hand.set_number(desk.state, dial, number))


def _dial_name(desk: Desk[State], dial: Dial) -> str:
    whose = draft_names.steward(desk.history, dial.steward) if dial.steward else dial.emotion
    return f"{dial.number} of {whose}" if whose else dial.number


def number_form(desk: Desk[State], dial: Dial | None = None) -> FormCard:
    def blank_for(chosen: Dial) -> Blank:
        return Blank(f"number {_dial_name(desk, chosen)}", str(chosen.value(desk.state)))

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


class PaperForm(FormCard):
    def __init__(self, desk: Desk[State]) -> None:
        intro = "Type the totals as they stand on the sheet. It all goes in as one step, with one undo."
        super().__init__("Back from paper", "Enter the sheet", self._enter, intro, width=800)
        self._desk, state = desk, desk.state
        self._opened_at = state
        self._fields: dict[Dial, Field] = {}
        self._draft = CardDraft(desk, self)
        later = [(n, chapter_title(n)) for n in range(state.chapter, LAST_CHAPTER + 1)]
        self._chapter = Choice("Chapter", later, self._chosen)
        self._draft.choice(choice(self._chapter), f"paper chapter in {state.chapter}")
        self._played = self._draft.words(Field("Time played"), f"paper time in {state.chapter}")
        self._chosen(self._chapter.value)
        glass = [part for number in ("wonder", "fury", "cracks") for part in self._labelled(Dial(number))]
        seats = [
            (seat.label, [Dial(n, seat.emotion) for n in ("whispers", "victories", "fog_penalty")])
            for seat in state.seats
        ]
        stewards = [(each.name, [Dial(n, steward=each.id) for n in ("held", "standing")]) for each in state.stewards]
        add(
            self.content,
            row(
                Text("Chapter", ink="muted"), (self._chapter, 2), 8, Text("Time played", ink="muted"), (self._played, 1)
            ),
            TimeReading(self._played, self._reading, 1, RIGHT),
            row(*glass),
            row(
                (column(self._table(("Emotion", "Whispers", "Victories", "Fog"), seats), STRETCH), 4),
                (column(self._table(("Steward", "Held", "Standing"), stewards), STRETCH), 3),
                gap=24,
            ),
        )

    def _field(self, dial: Dial) -> Field:
        field = self._fields[dial] = Field(dial.label(self._desk.state), str(dial.value(self._desk.state)))
        return self._draft.words(field, f"paper {_dial_name(self._desk, dial)} in {self._desk.state.chapter}")

    def _labelled(self, dial: Dial) -> tuple[Text, Field]:
        return Text(dial.label(self._desk.state), ink="muted"), self._field(dial)

    def _table(self, heads: tuple[str, ...], rows: list[tuple[str, list[Dial]]]) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(4)
        for at, head in enumerate(heads if rows else ()):
            grid.addWidget(Text(head, "small", "muted"), 0, at)
            grid.setColumnStretch(at, 1 if at else 2)
        for line, (name, dials) in enumerate(rows, 1):
            grid.addWidget(Text(name), line, 0)
            for at, dial in enumerate(dials, 1):
                grid.addWidget(self._field(dial), line, at)
        return grid

    def _reading(self, typed: str) -> str:
        return f"Time played: {times.in_words(times.read_duration(typed, self._desk.state.rules))}."

    def _chosen(self, chapter: int) -> None:
        so_far = self._desk.clock.played if chapter == self._desk.state.chapter else 0
        self._played.setPlaceholderText(f"{clock_face(so_far)} so far")

    def _read(self, dial: Dial) -> int:
        """One that has not been changed follows any play since the card was opened."""
        field = self._fields[dial]
        if field.text() == str(dial.value(self._opened_at)):
            return dial.value(self._desk.state)
        try:
            return read_number(field.text().strip() or "0", dial.most)
        except Refusal as refusal:
            field.setFocus()
            raise Refusal(f"{field.accessibleName()}: {refusal}") from None

    def _enter(self) -> None:
        read = {dial: self._read(dial) for dial in self._fields}
        emotions = {dial.emotion for dial in read if dial.emotion}
        typed = self._played.text().strip()
        paper = by_hand.Paper(
            self._chapter.value,
            {each: Tally(*(read[dial] for dial in read if dial.emotion is each)) for each in sorted(emotions)},
            read[Dial("wonder")],
            read[Dial("fury")],
            read[Dial("cracks")],
            times.read_duration(typed, self._desk.state.rules) if typed else None,
            {dial.steward: read[dial] for dial in read if dial.steward and dial.number == "held"},
            {dial.steward: read[dial] for dial in read if dial.steward and dial.number == "standing"},
        )
        self._draft.record(by_hand.from_paper(self._desk.state, paper, self._desk.session.record.clocks))
