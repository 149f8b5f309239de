"""The turning points of a chapter that take a few words: its shadow, its finish, its close."""

from collections.abc import Callable

from guardian.devils.parsing.arrivals import reveal_shadow
from guardian.devils.rules import chapters, guidance, showdown, winds
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHAPTER_WORDS, LAST_CHAPTER, Role
from guardian.devils.story.whispers import by_emotion
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.journal.reading import Saga
from guardian.text import plural
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Check
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.fields import Field, Prose
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import add


def _worded(desk: Desk[State], title: str, intro: str, label: str, rule: Callable[[State, str], Move]) -> FormCard:
    form = FormCard(title, title, lambda: desk.play(rule(desk.state, words.text()), (label,)), intro, width=600)
    words = form.add(Field(label))
    desk.keep_draft(words, label, form)
    return form


def shadow_card(desk: Desk[State]) -> FormCard:
    prepared = next((each.name for each in desk.visible.cast if each.role is Role.SHADOW and not each.revealed), "")
    intro = "Take the players' ideas for a blight on society." + (
        f" Leave it empty to reveal {prepared}." if prepared else ""
    )
    return _worded(desk, "Reveal the shadow", intro, "The blight", reveal_shadow)


def finish_card(desk: Desk[State]) -> FormCard:
    showdown.require_showdown(desk.state)
    intro = "The dark heart falls to one last burst, which needs no roll and empties the glass."
    return _worded(desk, "The principal finishes it", intro, "How the world changes", showdown.principal_finishes)


def fate_card(desk: Desk[State]) -> FormCard:
    intro = "The glass has shattered, and the story ends here. To play on instead, waive what is owed."
    return _worded(desk, "End the saga", intro, "Epilogue", chapters.end_saga)


def open_next(desk: Desk[State]) -> None:
    from guardian.devils.screens.chronicle.previously import open_with_recap

    desk.play(chapters.open_chapter(desk.state), then=lambda: open_with_recap(desk))


class ClosingCard(FormCard):
    def __init__(self, desk: Desk[State]) -> None:
        state = desk.state
        if not state.open:
            raise Refusal(f"Chapter {CHAPTER_WORDS[state.chapter]} is already closed.")
        super().__init__(
            f"Close chapter {CHAPTER_WORDS[state.chapter]}",
            "Close chapter",
            self._close,
            width=760,
        )
        self._desk, self._last = desk, state.chapter == LAST_CHAPTER
        if self._last:
            ended = state if state.ending else winds.ending_now(state).apply(state)
            self._section("The ending", [guidance.ending_text(ended)])
        self._section("Still open", [*chapters.closing_warnings(state), *chapters.still_open(state)], "bad")
        saga = Saga.of(desk.session)
        whispered = by_emotion(saga if desk.secrets else saga.for_players(), state.chapter)
        lines = [
            " ".join([f"{emotion}, {plural(len(texts), 'whisper')}.", *(f"“{text}”" for text in texts if text)])
            for emotion, texts in whispered.items()
            if texts
        ]
        self._section("The whispers come back", lines or ["None was embraced in this chapter."])
        self._restore = {
            each.id: Check(f"Restore {each.name} from demon form", True) for each in chapters.in_demon_form(state)
        }
        add(self.content, *self._restore.values())
        self._key = "Epilogue" if self._last else "Words for next time"
        self._words = Prose(self._key, hint="" if self._last else "Only you will see these")
        desk.keep_draft(self._words, self._key, self)
        self.body.insertWidget(2, Text(self._key, "heading", "accent"))
        self.body.insertWidget(3, self._words)
        self.first = self._words
        self.buttons.insertWidget(0, Text(name_keys("Ctrl+Enter closes it. This can be undone."), "small", "muted"))

    def _section(self, title: str, lines: list[str], ink: str = "text") -> None:
        if lines:
            add(self.content, Text(title, "strong", "accent"), Text("\n".join(lines), ink=ink, lines=0))

    def _close(self) -> bool:
        restore = [steward for steward, box in self._restore.items() if box.isChecked()]
        next_time, epilogue = ("", self._words.text()) if self._last else (self._words.text(), "")
        move = chapters.close_chapter(self._desk.state, next_time, restore, epilogue)
        return self._desk.play(move._replace(warnings=()), (self._key,))  # the card has shown them
