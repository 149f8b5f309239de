"""The card that closes a chapter."""

from collections import Counter

from guardian.devils.rules import chapters, events as ev, guidance, winds
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHAPTER_WORDS, LAST_CHAPTER
from guardian.devils.screens.between.secrets import StillPrivate
from guardian.devils.story.loose_ends import embraced_whispers, whisper_text
from guardian.errors import Refusal
from guardian.journal.events import words_in
from guardian.journal.reading import Saga
from guardian.text import spelled
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Check
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.fields import Field, Prose
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import add, column


def _whispers(saga: Saga[State]) -> dict[str, str]:
    """This chapter's that have not come back, by key. Those without words have one line for each emotion."""
    state, tied = saga.state, saga.today.tied
    found = [each for each in embraced_whispers(saga) if each.chapter == state.chapter and each.key not in tied]
    unworded = {each.emotion: each.key for each in found if not each.words}
    counts = Counter(each.emotion for each in found if not each.words)
    return {each.key: whisper_text(state, each) for each in found if each.words} | {
        key: f"{emotion} embraced {spelled(counts[emotion], 'whisper')} with no words noted."
        for emotion, key in unworded.items()
    }


class ClosingCard(FormCard):
    def __init__(self, desk: Desk[State]) -> None:
        state = desk.state
        if not state.open:
            raise Refusal(f"Chapter {CHAPTER_WORDS[state.chapter]} is already closed.")
        super().__init__(f"Close chapter {CHAPTER_WORDS[state.chapter]}", "Close chapter", self._close, width=820)
        self._desk, self._last = desk, state.chapter == LAST_CHAPTER
        if self._last:
            ended = state if state.ending else winds.ending_now(state).apply(state)
            self._section("The ending", [guidance.ending_text(ended)])
        self._key = "Epilogue" if self._last else "Words for next time"
        self.first = self._words = Prose(self._key, hint="" if self._last else "Only you will see these", lines=2)
        undone = desk.session.history.last_undone(ev.ChapterClosed, state.chapter) if desk.secrets else ()
        self._words.setText(words_in(undone, ev.Described if self._last else ev.ChapterClosed))
        desk.keep_draft(self._words, self._key, self)
        add(self.content, Text(self._key, "strong", "accent"), self._words)
        self._section("Still open", [*chapters.closing_warnings(state), *chapters.still_open(state)])
        self._restore = {
            each.id: Check(f"Restore {each.name} from demon form", True) for each in chapters.in_demon_form(state)
        }
        add(self.content, *self._restore.values())
        saga = Saga.of(desk.session)
        whispers = _whispers(saga if desk.secrets else saga.for_players())
        self._section("The whispers come back", ["Say what came of any of them, for all to read."] if whispers else [])
        returned = chapters.whispers_returned(undone)
        self._returned = {key: self._ask_after(key, text, returned.get(key, "")) for key, text in whispers.items()}
        add(self.content, StillPrivate(desk, "Played, but still private: the recap and the book leave these out"))
        self.buttons.insertWidget(0, Text(name_keys("Ctrl+Enter closes it. This can be undone."), "small", "muted"))

    def _section(self, title: str, lines: list[str]) -> None:
        if lines:
            add(self.content, Text(title, "strong", "accent"), Text("\n".join(lines), lines=0))

    def _ask_after(self, key: str, whisper: str, answer: str) -> Field:
        field = Field(f"What came of it: {whisper}", hint="What came of it")
        field.entered = lambda: field.focusNextChild()
        field.setText(answer)
        self._desk.keep_draft(field, key, public=True)  # not the card's, so that Esc keeps it
        add(self.content, column(Text(whisper, "italic", lines=2), field, gap=0))
        return field

    def _close(self) -> bool:
        restore = [steward for steward, box in self._restore.items() if box.isChecked()]
        state, words = self._desk.state, self._words.text()
        move = chapters.close_chapter(state, "" if self._last else words, restore, words if self._last else "")
        move = chapters.with_whispers_returned(move, {key: field.text() for key, field in self._returned.items()})
        return self._desk.play(move._replace(warnings=()), (self._key, *self._returned))  # the card has shown them
