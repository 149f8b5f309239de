"""Back from paper: the sheet's front, its back, and then what they will change."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from guardian.devils.parsing.paper_lines import private_notes, read_evening
from guardian.devils.parsing.paper_secrets import part_text
from guardian.devils.rules.paper import entering
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER
from guardian.devils.screens.paper.cells import CellMaker, Unreadable
from guardian.devils.screens.paper.front import Front
from guardian.devils.story.paper_changes import PaperChanges, paper_changes
from guardian.devils.story.wording import chapter_title
from guardian.errors import Refusal
from guardian.journal.events import Batch
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted_choice import choice
from guardian.ui.widgets.cards import Card, FormCard
from guardian.ui.widgets.choices import Chips, Choice
from guardian.ui.widgets.fields import Field, Prose
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, add, column, holding, row
from guardian.ui.widgets.speech import announce, sentences

FRONT, BACK, CHANGES = "The front", "The back", "What will change"
_VERBS = {FRONT: "Turn over", BACK: "Show what will change", CHANGES: "Enter the sheet"}
_HINTS = {
    FRONT: "Type over what has changed. Whatever you leave alone stays as it is.",
    BACK: name_keys("Ctrl+Enter goes on. The players will read all but what follows “Secret:”."),
    CHANGES: "Nothing is recorded yet. It all goes in together, with one undo.",
}
_SIGNS = (
    ("The tide comes in.", "what happened"),
    ("# The quay", "a new scene"),
    ("> Anger: Cut the rope", "a whisper, embraced"),
    ("> Anger as Maud: Cut the rope", "through that steward"),
    ("> Hope refused: Ring it", "a whisper, refused"),
    ("@ Rook, a pilot", "someone met"),
    ("@ Demon: Toll, a clerk", "or Dreamer:, Shadow:, Dark heart:"),
    ("@ Toll (gone)", "someone gone"),
    ("! shadow Anger as Maud", "where a shadow was cast"),
    ("Secret: Rook is her son", "a private note"),
)
_SHOWDOWN_SIGN = ("! showdown", "where it began; “! showdown ends” too")


class _Review(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.shown: PaperChanges | None = None
        self._heading, self._warnings = Text(role="strong"), Text(ink="bad", lines=0)
        self._table, self._story = Text(lines=0), Text(lines=0)
        table = column(Text("The table", "strong", "accent"), self._table, STRETCH)
        self._private_head, self._private = Text("Private notes, for you alone", "strong", "accent"), Text(lines=0)
        story_head = Text("The story, for all to read", "strong", "accent")
        story = column(story_head, self._story, self._private_head, self._private, STRETCH)
        self.setLayout(column(self._heading, self._warnings, (row((table, 2), (story, 3), gap=24), 1)))

    def show_changes(self, changes: PaperChanges) -> None:
        self.shown = changes
        self._heading.say(changes.heading)
        self._warnings.offer("\n".join(changes.warnings))
        self._table.say("\n".join(changes.table))
        self._story.say("\n".join(changes.story))
        self._private_head.setVisible(bool(changes.private))
        self._private.offer("\n".join(changes.private))
        private = [f"Private note: {each}" for each in changes.private]
        announce(self, sentences([changes.heading, *changes.warnings, *changes.table, *changes.story, *private]))


class PaperCard(FormCard):
    """`closing` makes the card that follows a sheet whose chapter is over."""

    def __init__(self, desk: Desk[State], closing: Callable[[Desk[State]], Card]) -> None:
        super().__init__("Back from paper", _VERBS[FRONT], self._go_on, width=1180)
        self._desk, self._draft = desk, CardDraft(desk, self)
        self._closing = closing
        to_play = entering.chapter_to_play(desk.state)
        self._chapter = self._chapter_choice(to_play)
        self._start = entering.as_it_begins(desk.state, self._chapter.value)
        make = CellMaker(self._draft, to_play)
        self._front = Front(desk, self._start, make, self._chapter)
        self._evening = self._draft.words(Prose("The evening", lines=8), "paper evening")
        self._last_burst = make.field("The last burst", "last burst", hint="How it changed the world")
        self._epilogue = self._draft.words(Prose("Epilogue", hint="How the saga ends", lines=3), "paper epilogue")
        self._review = _Review()
        self._sides = {FRONT: self._front, BACK: self._back(self._last_burst), CHANGES: self._review}
        self._tabs = Chips("Side", [(side, side) for side in self._sides], self._turn_to, tabs=True)
        self._hint = Text(role="small", ink="muted")
        self.head.insertWidget(1, holding(row(24, self._tabs)))
        self.buttons.insertWidget(0, self._hint, 100)
        add(self.content, *((side, 1) for side in self._sides.values()))
        self._draft.restored.connect(self._follow_chapter)
        self.first = self._chapter
        self._turn_to(FRONT)

    def wanted_size(self, room: QSize) -> QSize:
        """All the height, so that it never moves as it is turned over."""
        return QSize(super().wanted_size(room).width(), room.height())

    def _chapter_choice(self, to_play: int) -> Choice[int]:
        state = self._desk.state
        titles = {number: chapter_title(number) for number in entering.chapters_on_offer(state)}
        if not state.open:
            titles[state.chapter] += " (closed)"
        box = Choice("Chapter", titles.items(), lambda _: self._follow_chapter())
        box.select(to_play)
        self._draft.choice(choice(box), f"paper chapter in {to_play}")
        return box

    def _follow_chapter(self) -> None:
        """Each chapter has a sheet of its own. What was typed is in the drafts, and so comes along."""
        if self._chapter.value != self._start.chapter:
            self._desk.show_card(PaperCard(self._desk, self._closing))

    def _back(self, last_burst: Field) -> QWidget:
        signs = column(Text("One line for each, in order", "strong", "accent"), gap=0)
        for example, meaning in (*_SIGNS, _SHOWDOWN_SIGN) if self._front.has_showdown else _SIGNS:
            add(signs, 6, Text(example), Text(meaning, "small", "muted"))
        signs.addStretch(1)
        burst = holding(row(Text("The last burst", ink="muted", rigid=True), (last_burst, 1)))
        epilogue = holding(row(Text("Epilogue", ink="muted", rigid=True), (self._epilogue, 1)))
        back = holding(row((column((self._evening, 1), burst, epilogue), 3), (signs, 1), gap=20))
        epilogue.setVisible(self._start.chapter == LAST_CHAPTER)
        burst.setVisible(self._front.has_showdown or bool(last_burst.text()))  # typed for another chapter's sheet
        last_burst.textChanged.connect(burst.show)
        return back

    def _turn_to(self, side: str) -> None:
        if side == CHANGES:
            self._review.show_changes(self._changes(self._batch()))
        self._show(side)
        {FRONT: self._chapter, BACK: self._evening, CHANGES: self.confirm}[side].setFocus()

    def _show(self, side: str) -> None:
        self._side = side
        self._tabs.select(side)
        self.problem.offer("")
        for name, widget in self._sides.items():
            widget.setVisible(name == side)
        self.confirm.say(_VERBS[side])
        self._hint.say(_HINTS[side])

    def _batch(self) -> Batch:
        paper = self._front.read()
        evening = read_evening(self._evening.text(), self._front.dreamers)
        epilogue, epilogue_secrets = part_text(self._epilogue.text() if self._start.chapter == LAST_CHAPTER else "")
        last_burst, burst_secrets = part_text(self._last_burst.text())
        evening += private_notes([*burst_secrets, *epilogue_secrets])
        paper = paper._replace(evening=evening, last_burst=last_burst, epilogue=epilogue)
        return entering.from_paper(self._desk.state, paper, self._desk.session.record.clocks)

    def _changes(self, batch: Batch) -> PaperChanges:
        return paper_changes(self._desk.state, self._start.chapter, batch, self._desk.secrets, self._front.is_over)

    def show_refusal(self, refusal: Refusal) -> None:
        if isinstance(refusal, Unreadable):
            self._show(FRONT)
            refusal.widget.setFocus()
        super().show_refusal(refusal)

    def _go_on(self) -> bool:
        if self._side == FRONT:
            self._front.read()
            self._turn_to(BACK)
        elif self._side == BACK:
            self._turn_to(CHANGES)
        else:
            self._enter()
            return True
        return False

    def _enter(self) -> None:
        batch = self._batch()
        if (changes := self._changes(batch)) != self._review.shown:
            self._review.show_changes(changes)
            raise Refusal("Play has gone on meanwhile, so this has changed. Look it over, and enter it again.")
        self._draft.record(batch._replace(warnings=()))  # the card has shown them
        if self._front.is_over and self._desk.state.open:
            self._desk.show_card(self._closing(self._desk))
