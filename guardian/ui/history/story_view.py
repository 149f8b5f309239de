"""The journal as a story, with what the person who keeps it can do to the telling."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from guardian.errors import Refusal
from guardian.journal import erasing, mending, own_words, rewrites
from guardian.journal.drafts import Blank
from guardian.journal.events import Move, Prefaced, Rewritten
from guardian.journal.history import Moment
from guardian.prose.passages import Passage
from guardian.prose.sifting import Held
from guardian.text import one_line, shorten
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.draft_note import KEPT, DraftNote
from guardian.ui.campaign.drafted import DraftedText
from guardian.ui.campaign.held_back import HeldAsTyped, HeldCount, HeldList
from guardian.ui.history.mend_cards import EraseCard
from guardian.ui.history.mend_menu import Mender
from guardian.ui.history.rewrite_note import RewriteNote
from guardian.ui.history.story_text import StoryText
from guardian.ui.history.writing_card import WritingCard
from guardian.ui.widgets.buttons import ENTER, Button, Check
from guardian.ui.widgets.callbacks import guard
from guardian.ui.widgets.choices import MenuItem, pop_up
from guardian.ui.widgets.layout import STRETCH, column, row

Openings = Callable[[Sequence[Moment[Any]], int], Sequence[tuple[str, Moment[Any]]]]
"""A chapter and each of its scenes by name, with the entry that begins it."""
Placings = Callable[[Any, Passage], Iterable[tuple[str, Move]]]
"""Given the state, the ways to move a picture to or from a passage, each with its title."""

_MOST_OFFERED = 12
_MOST_HELD_LISTED = 2


class StoryView(QWidget):
    chose = Signal(int)
    """The entry that the chosen passage tells."""
    voice_changed = Signal()
    """“Only our words” has been ticked or cleared."""

    def __init__(self, desk: Desk[Any], openings: Openings, placings: Placings) -> None:
        super().__init__()
        self._desk, self._openings, self._mender = desk, openings, Mender(desk, None)
        self._placings = placings
        self.text = StoryText("The story in its own voice")
        self._star = Button("Star  Space", self._flip_star, elastic=True)
        self._leave = Button("Leave out  Del", self._flip_left_out, elastic=True)
        self._edit = Button("Rewrite  Enter", self._open, elastic=True)
        self._write = Button("Write a paragraph…", self._offer_openings, "quiet", elastic=True)
        self._place = Button("A handout…", self._offer_placings, "quiet", elastic=True)
        self._ours = Check("Only our words", toggled=self._keep_to_our_words)
        self._note = RewriteNote(self._keep_mine, self._go_back, self._find_outdated)
        self._draft_note = DraftNote(desk, self)
        self._held_count, self._held_as_typed = HeldCount(desk), HeldAsTyped(desk)
        self._held_here = HeldList(desk, _MOST_HELD_LISTED)
        notes = (self._held_count, self._held_here, self._held_as_typed, self._draft_note, self._note)
        buttons = row(*((each, 1) for each in (self._edit, self._star, self._leave)), gap=4)
        self.setLayout(
            column((self.text, 1), *notes, buttons, row(self._ours, STRETCH, self._place, self._write), gap=4)
        )
        self.setFocusProxy(self.text)
        self.text.chose.connect(self._chosen_by_hand)
        self.text.opened.connect(lambda offset: guard(self, lambda: self._open(offset)))
        self.text.menu_asked.connect(lambda place: guard(self, lambda: self._offer_all(place)))
        for signal in (desk.closing, desk.audience_changed):
            signal.connect(self._leave_editor)

    def show_story(self, passages: Sequence[Passage], seq: int | None) -> None:
        """It stays on the chosen passage if that is still there, and otherwise goes to the entry given."""
        was, at = self.text.chosen, self.text.at
        self._ours.setChecked(self._desk.settings.only_our_words)
        places = (*range(at, len(passages)), *range(min(at, len(passages)) - 1, -1, -1)) if was else ()
        same = next((n for n in places if was and _is_same(was, passages[n])), None)
        if same is None:
            self.text.close_editor()  # what was typed is a draft, should the passage come back
        self.text.show_passages(passages, _place_of(passages, seq) if same is None else same, scroll=same is None)
        self._offer()

    def count_held_back(self, held: Sequence[Held]) -> None:
        self._held_count.show_held(held)

    def go_to(self, seq: int | None) -> None:
        self._held_here.forget()
        self._leave_editor()
        if not self.text.editor:
            self.text.choose(_place_of(self.text.passages, seq))
            self._offer()

    def _chosen_by_hand(self) -> None:
        self._held_here.forget()
        self._offer()
        if (passage := self.text.chosen) and (seq := max(passage.entries, default=passage.opens)):
            self.chose.emit(seq)

    def _keep_to_our_words(self, only_ours: bool) -> None:
        self._desk.settings.change(only_our_words=only_ours)
        self.voice_changed.emit()

    def _offer(self) -> None:
        passage = self.text.chosen if self._desk.secrets and self._desk.session.is_writable else None
        self._star.say("Unstar  Space" if passage and passage.starred else "Star  Space")
        self._leave.say("Put back  Del" if passage and passage.left_out else "Leave out  Del")
        self._star.setEnabled(bool(passage and passage.entries))
        self._leave.setEnabled(bool(passage and passage.key[0] and passage.blocks[0].style != "chapter"))
        self._edit.setEnabled(bool(passage and passage.key[0]))
        self._write.setEnabled(bool(passage))
        self._place.setVisible(bool(passage and any(self._placings(self._desk.state, passage))))
        if not self.text.editor:
            self._draft_note.texts.clear()
            self._draft_note.hide()
            self._held_as_typed.stop()
        self._held_here.show_held(passage.held_back if passage and not self.text.editor else ())
        self._note.show_for(self.text.passages, passage, bool(self.text.editor))

    def _passage(self) -> Passage:
        self._mender.check()
        if self.text.chosen is None:
            raise Refusal("Choose a passage first.")
        return self.text.chosen

    def _moments(self) -> list[Moment[Any]]:
        return [self._desk.history.moment(seq) for seq in self._passage().entries]

    def _flip_star(self) -> None:
        if not (moments := self._moments()):
            raise Refusal("That passage tells no entry, so it takes no star.")
        for moment in [each for each in moments if each.tags.starred] or moments[:1]:
            self._desk.save(mending.star(moment))

    def _flip_left_out(self) -> None:
        passage = self._passage()
        self._desk.save(rewrites.leave_out(self._desk.saga(), passage, not passage.left_out))

    def _open(self, offset: int | None = None) -> None:
        if not self._passage().key[0]:
            raise Refusal("That is a private note of yours, and no part of the book.")
        if not self.text.editor:
            editor = self.text.open_editor()
            editor.put_caret(offset)
            blank = Blank("passage-{}-{}".format(*editor.passage.key), editor.text())
            self._draft_note.texts[:] = [DraftedText(self._desk, editor, blank)]
            self._draft_note.refresh()
            self._held_here.forget()
            if not editor.passage.private:
                self._held_as_typed.follow(editor, Rewritten(""))
            editor.finished.connect(lambda: guard(self, self._keep_what_was_typed))
            editor.escaped.connect(self._put_editor_away)
            self._offer()

    def _put_editor_away(self) -> None:
        if self._draft_note.is_unfinished:
            self._desk.say(KEPT, "muted")
        self.text.close_editor()
        self._offer()

    def _leave_editor(self) -> None:
        if self.text.editor:
            self.text.editor.leave()

    def _keep_what_was_typed(self) -> None:
        """Emptying a passage leaves it out. A refusal leaves the words as its draft."""
        if (editor := self.text.editor) is None:
            return
        passage, text, saga = editor.passage, editor.text().strip(), self._desk.saga()
        if text == passage.editable.strip():
            correction = None
        elif text or passage.part == own_words.PARAGRAPH or passage.blocks[0].style == "chapter":
            correction = rewrites.rewrite(saga, passage, text)
        else:
            correction = rewrites.leave_out(saga, passage)
        spent = self._draft_note.texts[0].spent
        is_overtaken = self.text.chosen is None or self.text.chosen.editable != passage.editable
        self.text.close_editor()
        self._offer()
        if correction and is_overtaken:
            self._desk.say("That passage changed as you typed, so your words are set aside. Rewrite it to see them.")
        else:
            self._desk.save(correction, *spent)

    def _rewrite(self, text: str) -> None:
        self._desk.save(rewrites.rewrite(self._desk.saga(), self._passage(), text))

    def _keep_mine(self) -> None:
        self.text.setFocus()
        self._rewrite(self._passage().editable)

    def _go_back(self) -> None:
        self.text.setFocus()
        self._rewrite("")
        self._desk.say("This passage is as it was before you rewrote it. Undo brings back your words.")

    def _find_outdated(self) -> None:
        self.text.setFocus()
        self.text.pick(next(at for at, each in enumerate(self.text.passages) if each.rewrite and each.rewrite.outdated))

    def _parts(self) -> Sequence[tuple[str, Moment[Any]]]:
        """Of the chapter being read."""
        self._passage()
        history, before = self._desk.history, self.text.passages[: self.text.at + 1]
        seq = next((seq for each in reversed(before) for seq in (*each.entries, each.opens) if seq), 0)
        return self._openings(history.moments, history.moment(seq).chapter if seq else self._desk.state.chapter)

    def _offer_openings(self) -> None:
        pop_up(self._write, [(f"For {name}", partial(self._write_for, moment)) for name, moment in self._parts()])

    def _offer_placings(self) -> None:
        placings = self._placings(self._desk.state, self._passage())
        pop_up(self._place, [(title, partial(self._desk.save, move)) for title, move in placings])

    def _write_for(self, moment: Moment[Any]) -> None:
        history, desk = self._desk.history, self._desk
        name = next((name for name, each in self._openings(history.moments, moment.chapter) if each is moment), "this")
        intro = f"It opens {shorten(one_line(name), 80)} in the story, the recap and the book, so players will read it."
        written, key = Prefaced(own_words.preface_of(moment)), f"paragraph-{moment.seq}"
        card = WritingCard(
            desk, "Your paragraph", intro, written, key, lambda new: own_words.preface(history.moment(moment.seq), new)
        )
        card.offer_erasing(moment, "paragraph")
        desk.show_card(card)

    def _offer_all(self, place: QPoint) -> None:
        passage, desk = self._passage(), self._desk
        offers = (
            (self._edit, "Rewrite it"),
            (self._star, "Remove the star" if passage.starred else "Star it"),
            (self._leave, "Put it back in the story" if passage.left_out else "Leave it out of the story"),
        )
        choices: list[MenuItem] = [(title, button.click) for button, title in offers if button.isEnabled()]
        if keeper := desk.history.moment(passage.key[0]) if passage.key[0] else None:
            field = "paragraph" if passage.part == own_words.PARAGRAPH else "passage"
            if any(found.field == field for found in erasing.erasable(desk.history, keeper)):
                choices.append(("Erase what was written here…", lambda: desk.show_card(EraseCard(desk, keeper, field))))
        for moment in sorted(self._moments(), key=lambda each: each.seq)[:_MOST_OFFERED]:
            line = desk.session.rules.tell(moment, desk.state, True)
            title = f"Edit in the record: {line.text if line else moment.entry.label}"
            choices.append((title, partial(self._mender.edit_words, moment)))
        if choices:
            pop_up(self.text, choices, place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        actions = {Qt.Key.Key_Space: self._flip_star, **dict.fromkeys(ENTER, self._open)}
        actions |= dict.fromkeys((Qt.Key.Key_Delete, Qt.Key.Key_Backspace), self._flip_left_out)
        if (action := actions.get(Qt.Key(event.key()))) is None:
            event.ignore()
        elif not event.isAutoRepeat():
            guard(self, action)


def _is_same(one: Passage, other: Passage) -> bool:
    if one.entries and not one.part:
        return one.entries[0] in other.entries and not other.part
    return one.key == other.key


def _place_of(passages: Sequence[Passage], seq: int | None) -> int:
    """The passage that tells an entry, or else the last before it. With no entry, the first of all."""
    earlier = [n for n, each in enumerate(passages) if seq and each.entries and min(each.entries) <= seq]
    return next((n for n in earlier if seq in passages[n].entries), earlier[-1] if earlier else 0)
