"""The card that closes a chapter."""

from collections import Counter

from guardian.devils.play import draft_names
from guardian.devils.rules import chapters, events as ev, guidance, winds
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHAPTER_WORDS, LAST_CHAPTER
from guardian.devils.screens.between.aims import AimsAsked
from guardian.devils.screens.between.secrets import StillPrivate
from guardian.devils.story.loose_ends import embraced_whispers, whisper_text
from guardian.errors import Refusal
from guardian.journal.events import Batch, words_in
from guardian.journal.reading import Saga
from guardian.text import spelled
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted_choice import tick
from guardian.ui.widgets.buttons import Check
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.fields import Field, Prose
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import add, column


def _whispers(saga: Saga[State]) -> dict[str, str]:
    """This chapter's that have not come back, by key. Those without words have one line for each emotion."""
    state, tied = saga.state, saga.today.tied
    found = [each for each in embraced_whispers(saga.moments) if each.chapter == state.chapter and each.key not in tied]
    unworded = {each.emotion: each.key for each in found if not each.words}
    counts = Counter(each.emotion for each in found if not each.words)
    return {each.key: whisper_text(state, each) for each in found if each.words} | {
        key: f"{emotion} embraced {spelled(counts[emotion], 'whisper')} with no words noted."
        for emotion, key in unworded.items()
    }


def _joined(first: str, second: str) -> str:
    """Two sets of words, without saying either twice."""
    if first in second:
        return second
    return first if second in first else f"{first}\n{second}"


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
        self._draft = CardDraft(desk, self)
        undone = desk.history.last_undone(ev.ChapterClosed, state.chapter) if desk.secrets else ()
        if self._last:
            so_far = words_in(undone, ev.Described) or desk.visible.lore.epilogue
            self._words = self._draft.words(Prose("Epilogue", so_far, lines=2), "Epilogue")
        else:
            so_far = _joined(desk.visible.lore.next_time, words_in(undone, ev.ChapterClosed))
            editor = Prose("Words for next time", so_far, hint="Only you will see these", lines=2)
            self._words = self._draft.words(editor, draft_names.lore("next_time"))
        self.first = self._words
        self._words.show_end()
        add(self.content, Text(self._words.accessibleName(), "strong", "accent"), self._words)
        self._section("Still open", [*chapters.closing_warnings(state), *chapters.still_open(state)])
        self._restore = {
            each.id: Check(f"Restore {each.name} from demon form", True) for each in chapters.in_demon_form(state)
        }
        for steward, box in self._restore.items():
            self._draft.choice(tick(box), f"closing {state.chapter}.{draft_names.steward(desk.history, steward)}")
        add(self.content, *self._restore.values())
        self._aims = AimsAsked(desk, self._draft)
        add(self.content, self._aims)
        saga = desk.saga()
        whispers = _whispers(saga if desk.secrets else saga.for_players())
        self._section("The whispers come back", ["Say what came of any of them, for all to read."] if whispers else [])
        returned = chapters.whispers_returned(undone)
        self._returned = {key: self._ask_after(key, text, returned.get(key, "")) for key, text in whispers.items()}
        add(self.content, StillPrivate(desk, "Played, but still private: reveal or share what the book should have"))
        self.buttons.insertWidget(0, Text(name_keys("Ctrl+Enter closes it. This can be undone."), "small", "muted"))

    def _section(self, title: str, lines: list[str]) -> None:
        if lines:
            add(self.content, Text(title, "strong", "accent"), Text("\n".join(lines), lines=0))

    def _ask_after(self, key: str, whisper: str, answer: str) -> Field:
        field = Field(f"What came of it: {whisper}", hint="What came of it")
        field.entered = lambda: field.focusNextChild()
        field.setText(answer)
        self._draft.words(field, key)
        add(self.content, column(Text(whisper, "italic", lines=2), field, gap=0))
        return field

    def _close(self) -> None:
        restore = [steward for steward, box in self._restore.items() if box.isChecked()]
        state, words = self._desk.state, self._words.text()
        if self._last:
            move = chapters.close_chapter(state, None, restore, epilogue=words)
        elif self._desk.secrets:
            move = chapters.close_chapter(state, words, restore)
        else:  # the field could not show those that there were
            move = chapters.close_chapter(state, _joined(state.lore.next_time, words), restore)
        move = chapters.with_whispers_returned(move, {key: field.text() for key, field in self._returned.items()})
        move = move._replace(warnings=())  # the card has shown them
        endings = self._aims.moves()
        self._draft.record(Batch(move.label, (*endings, move)) if endings else move)
