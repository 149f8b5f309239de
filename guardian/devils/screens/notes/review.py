"""Shows what some notes hold, before any of it is added."""

from typing import NamedTuple

from PySide6.QtCore import Signal

from guardian.devils.parsing.notes import nesting
from guardian.devils.parsing.notes.kinds import Item, Kind
from guardian.devils.parsing.notes.layout import EVERY_LINE, GUESSED, UNDER_HEADINGS
from guardian.devils.parsing.notes.reading import Notes
from guardian.devils.play.bringing.choices import Choices
from guardian.devils.play.bringing.earlier import Earlier
from guardian.devils.play.bringing.plan import Effect, ItemEffect
from guardian.devils.rules import State
from guardian.devils.screens.notes.found_list import FoundList, FoundRow
from guardian.devils.screens.unseated_list import UnseatedList
from guardian.errors import Refusal
from guardian.journal.drafts import Blank
from guardian.text import capital, shorten
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted_choice import Control
from guardian.ui.look import theme
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.choices import Choice
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, column, row, scrolling

_LEVELS = {
    nesting.NUMBERED: "A numbered scene",
    nesting.BOLD: "A bold line",
    nesting.CAPITALS: "A line in capitals",
}
_GONE = {Kind.SCENE: "Played or removed", Kind.WHISPER: "Used or removed"}
_KEYS = "Space unticks. Left and Right change the kind."


class NotesSource(NamedTuple):
    notes: Notes
    text: str
    kind: Kind
    """What its things are, unless it says otherwise."""
    file_name: str = ""
    blank: Blank | None = None
    """Where it was pasted."""


class ReviewCard(FormCard):
    """Enter adds all that is ticked, as one entry. Esc leaves the text where it was pasted."""

    _changed = Signal()

    def __init__(self, desk: Desk[State], source: NotesSource, back: Callback | None) -> None:
        self._unseated, earlier = desk.shared(UnseatedList), Earlier(desk.history.moments)
        self._choices = Choices(source.notes, source.text, source.kind, earlier, self._unseated.players)
        if not self._choices.plan.items:
            raise Refusal(f"There is nothing in {source.file_name or 'that'} but headings or markup.")
        super().__init__(
            f"Found in {source.file_name or 'your notes'}", "Add them  Enter", self._add, width=1100, height=620
        )
        self._desk, self._source, self._back = desk, source, back
        kinds = [(each, capital(each.many)) for each in Kind if each is not Kind.NOTE]
        self._kind = Choice[Kind]("Unless a heading says, they are", kinds, lambda _: self._read_again())
        self._level = Choice("Each is", self._levels(), lambda _: self._read_again())
        self._level_label = Text(ink="muted", rigid=True)
        self.first = self.found = FoundList()
        self._public, self._private = Text(lines=0), Text(ink="muted", lines=0)
        detail = scrolling(column(self._public, self._private, STRETCH), "The chosen one")
        detail.setMinimumWidth(theme.px(160))
        kind_label = Text(self._kind.accessibleName(), ink="muted", rigid=True)
        self.content.insertLayout(0, row(kind_label, (self._kind, 1), 12, self._level_label, (self._level, 2)))
        self.content.insertLayout(1, row((self.found, 7), (detail, 3), gap=12), 1000)
        self._summary = Text(lines=2)
        self.buttons.insertLayout(0, column(self._summary, Text(_KEYS, "small", "muted"), gap=0), 1000)
        self.found.flipped.connect(self._flip)
        self.found.kind_chosen.connect(self._set_kind)
        self.found.currentRowChanged.connect(self._show_chosen)
        self._refresh()
        self._draft = CardDraft(desk, self)
        place = source.blank.name if source.blank else "file"
        self._draft.choice(Control(self, self._changed, self._choices.as_text, self._restore), f"notes.{place}")

    def _levels(self) -> list[tuple[int, str]]:
        headings = [
            (level, f"{_LEVELS.get(level, f'A heading of level {level}')}, like “{shorten(example, 30)}”")
            for level, example in self._source.notes.levels().items()
        ]
        lists = [(UNDER_HEADINGS, "An item of a list, or a row of a table"), (EVERY_LINE, "A line")]
        return [(GUESSED, "What Guardian takes it to be"), *headings, *lists]

    def _read_again(self) -> None:
        try:
            self._choices.read_as(self._kind.value, self._level.value)
        finally:
            self._edited()

    def _flip(self, at: int) -> None:
        self._choices.flip(at)
        self._edited()

    def _set_kind(self, at: int, kind: Kind) -> None:
        self._choices.set_kind(at, kind)
        self._edited()

    def _restore(self, text: str) -> None:
        self._choices.restore(text)
        self._refresh()

    def _edited(self) -> None:
        self.problem.offer("")
        self._refresh()
        self._changed.emit()

    def _refresh(self) -> None:
        choices = self._choices
        self._kind.select(choices.kind)
        self._level.select(choices.level)
        self._level_label.say(f"A {self._source.notes.levelled(choices.kind)} is")
        outcomes = enumerate(zip(choices.plan.items, choices.plan.outcomes, strict=True))
        self.found.show_rows([_row(item, outcome, choices.is_ticked(at)) for at, (item, outcome) in outcomes])
        summary = choices.summary
        self._summary.say(f"This {summary}." if summary else "There is nothing new here.")
        self.confirm.say("Add them  Enter" if summary else "Done  Enter")
        self._show_chosen()

    def _show_chosen(self) -> None:
        at = self.found.currentRow()
        chosen = self.found.rows[at] if 0 <= at < len(self.found.rows) else None
        seen = " · ".join(filter(None, (chosen.title, chosen.tag, chosen.description))) if chosen else ""
        when = "Players see at once" if chosen and chosen.kind.is_at_the_table else "Players may come to see"
        self._public.offer(seen and f"{when}:\n{seen}")
        self._private.say(f"Only you see:\n{chosen.note}" if chosen and chosen.note else "")

    def _add(self) -> bool:
        desk, choices = self._desk, self._choices
        choices.follow(Earlier(desk.history.moments), self._unseated.players)  # a phone can change either meanwhile
        self._refresh()
        move, queue = choices.plan.move(choices.ticked, len(desk.history.entries) + 1)
        if not (move.events or choices.ticked):
            raise Refusal("Nothing is ticked. Space ticks the chosen row, and Esc leaves your notes as they are.")
        pasted = [desk.drafts.spent(self._source.blank)] if self._source.blank else []
        done = f"That {choices.summary}. One undo takes it back." if move.events else "Nothing has changed."
        self._unseated.seat(move, queue, *self._draft.spent, *pasted)
        desk.follow_drafts()
        if not move.warnings:
            desk.say(done)
        self._leave()
        return False

    def dismiss(self) -> None:
        self.cancelled.emit()
        self._leave()

    def _leave(self) -> None:
        back = self._back
        self.closed.emit()
        if back:
            back()


def _row(item: Item, outcome: ItemEffect, is_ticked: bool) -> FoundRow:
    feeling = f"{item.word} ({item.word.meaning})" if item.word else ""
    description = "; ".join(filter(None, (item.about, item.dream)))
    statuses = {
        Effect.NEW: "Goes straight onto the table" if item.kind.is_at_the_table else "",
        Effect.NO_ROOM: outcome.obstacle,
        Effect.SAME: "Already here",
        Effect.CHANGED: f"Replaces “{shorten(outcome.was, 40)}”" if outcome.was else "Updated",
        Effect.GONE: _GONE.get(item.kind, "Removed before"),
    }
    return FoundRow(
        is_ticked, item.kind, item.title, item.emotion or feeling, description, item.note, statuses[outcome.effect]
    )
