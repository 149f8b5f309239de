"""Builds one seat's Controller or Soul File, saying which rule applies at each step."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from guardian.errors import Refusal
from guardian.infernopolis.play.sheet_draft import SheetDraft
from guardian.infernopolis.play.sheet_drafts import SheetDrafts
from guardian.infernopolis.rules import characters
from guardian.infernopolis.rules.questionnaires import form_of
from guardian.infernopolis.rules.state import Seat, State
from guardian.infernopolis.screens.questionnaire import QuestionnairePanel
from guardian.infernopolis.story.wording import ink_of
from guardian.journal.events import Move
from guardian.text import capital
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button, Check
from guardian.ui.widgets.choices import Choice, pop_up
from guardian.ui.widgets.columns import Columns
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, Panel, column, row
from guardian.ui.widgets.speech import announce


class Builder(QWidget):
    def __init__(self, desk: Desk[State], seat: Seat) -> None:
        super().__init__()
        self._desk, self._id, self._form = desk, seat.id, form_of(seat)
        self._drafts = SheetDrafts(desk.session)
        self._draft = self._drafts.get(seat.id)
        self._questions = QuestionnairePanel(
            self._form, lambda word, level: self._change(self._draft.answered(word, level))
        )
        self._name = Field("Character's name", hint="The character's name, if they have one")
        self._name.textEdited.connect(lambda name: self._change(replace(self._draft, name=name)))
        self._paper = Check(
            "From paper: skip the form", toggled=lambda on: self._change(replace(self._draft, from_paper=on))
        )
        self._guide, self._status = Text(ink="muted", lines=2), Text(lines=2)
        self._words: list[Choice[str]] = []
        self._texts: list[Field] = []
        self._worths: list[Choice[int]] = []
        self._turns: list[Text] = []
        grid = QGridLayout()
        grid.setVerticalSpacing(6 if seat.is_soul else 28)
        grid.setColumnStretch(1, 1)
        grid.setColumnStretch(2, 1)
        for at in range(len(self._draft.outer)):
            self._add_line(grid, seat, at)
        self._revert = Button("Discard changes", self._offer_discard, "quiet")
        actions = row((self._status, 1), self._revert, Button("File it", self._file, "primary"))
        self._random = Button("Make one up", self._offer_random)
        naming = row((self._name, 1), self._paper, self._random)
        sheet = Panel("", naming, self._guide, grid, STRETCH, actions)
        sheet.setAccessibleName(self._form.sheet)
        self.setLayout(row(Columns((self._questions, 5), (sheet, 8), width=1100, height=1100)))
        desk.watch(self, self._refresh)
        desk.announced.connect(self._follow_draft)

    def _add_line(self, grid: QGridLayout, seat: Seat, at: int) -> None:
        name = capital(characters.MARKS[at]) if seat.is_soul else f"Button {at + 1}"
        label = name if seat.is_soul else f"Worth {characters.BUTTON_WORTHS[at]}"
        self._words.append(
            Choice[str](f"{name}: key word", chosen=lambda word: self._change(self._draft.paired(seat, at, word)))
        )
        self._texts.append(text := Field(f"{name}: description", entered=self._file))
        text.textEdited.connect(lambda words: self._change(self._draft.described(at, words)))
        labels = column(Text(label, "tag" if seat.is_soul else "strong", ink_of(seat), rigid=True), gap=0)
        grid.addLayout(labels, at, 0)
        grid.addWidget(self._words[at], at, 1)
        grid.addWidget(text, at, 2)
        if seat.is_soul:
            worths = [(0, "–"), (3, "3"), (2, "2"), (1, "1")]
            self._worths.append(Choice(f"{name}: worth", worths, partial(self._number, at)))
            self._worths[at].setMinimumContentsLength(1)
            self._turns.append(Text(role="small", ink="muted"))
            labels.addWidget(self._turns[at])
            grid.addWidget(self._worths[at], at, 3)

    @property
    def _seat(self) -> Seat:
        return self._desk.state.seat(self._id)

    def _number(self, at: int, worth: int) -> None:
        self._change(self._draft.numbered(at, worth))

    def _follow_draft(self) -> None:
        if self._has_seat and self._drafts.get(self._id) != self._draft:
            self._refresh()

    @property
    def _has_seat(self) -> bool:
        return any(seat.id == self._id for seat in self._desk.state.seats)

    def _refresh(self) -> None:
        if self._has_seat:
            self._draft = self._drafts.get(self._id)
            self._show()

    def _change(self, draft: SheetDraft | None) -> None:
        self._drafts.put(self._id, draft)
        self._desk.tell_screens()

    def _show(self) -> None:
        draft, state, seat = self._draft, self._desk.state, self._seat
        self._questions.setHidden(draft.from_paper)
        self._questions.show_answers(draft.levels)
        self._paper.setChecked(draft.from_paper)
        for field, text in zip(
            (self._name, *self._texts), (draft.name, *(trait.text for trait in draft.outer)), strict=True
        ):
            if field.text() != text:
                field.setText(text)
                field.setCursorPosition(0)
        for at, trait in enumerate(draft.outer):
            self._words[at].offer(draft.key_words(seat, at))
            self._words[at].select(trait.word)
            self._texts[at].setPlaceholderText(draft.hint(seat, at))
        for trait, worth, turn in zip(draft.outer, self._worths, self._turns, strict=False):
            worth.select(trait.worth)
            turn.say(
                "" if draft.from_paper else (f"by the {'Soul' if trait.by == 'soul' else 'demons'}" if trait.by else "")
            )
        self._guide.say(draft.guidance(state, seat))
        self._show_status(state, seat)

    def _show_status(self, state: State, seat: Seat) -> None:
        sheet = (state, seat, self._draft.character, self._draft.from_paper)
        changed = self._draft != SheetDraft.of(state, seat)
        self._revert.setVisible(changed)
        if broken := characters.broken_rule(*sheet):
            self._status.say(broken, "bad")
        elif missing := characters.unfinished(*sheet):
            self._status.say(missing, "text")
        else:
            self._status.say("All in order, and ready to file." if changed else "Filed, and in order.", "good")

    def show_refusal(self, refusal: Refusal) -> None:
        self._status.say(str(refusal), "bad")
        announce(self, str(refusal))

    def _offer_discard(self) -> None:
        """No undo brings it back, and it may be a phone's work."""
        discard = partial(self._change, None)
        pop_up(self._revert, (("Keep it", lambda: None), ("Throw away all that is not filed", discard)))

    def _file(self) -> None:
        self._record(self._drafts.filing)

    def _record(self, move: Callable[[int], Move]) -> None:
        self._desk.save(move(self._id), self._drafts.spent(self._id))
        self._refresh()

    def _offer_random(self) -> None:
        """Undo brings back a filed sheet but not an unfiled one, so that alone is asked about."""
        make_up = partial(self._record, self._drafts.making_up)
        if self._drafts.is_unfiled(self._seat) and self._draft.is_begun:
            pop_up(
                self._random, (("Replace what is typed with a random character", make_up), ("Keep it", lambda: None))
            )
        else:
            make_up()
