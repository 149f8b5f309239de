"""The journal in the story's own voice, with what the person who keeps it can do to the telling."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from guardian.errors import Refusal
from guardian.journal import mending, own_words
from guardian.journal.history import Moment
from guardian.prose.passages import Passage
from guardian.text import one_line, plural, shorten
from guardian.ui.campaign.desk import Desk
from guardian.ui.history.mend_menu import Mender
from guardian.ui.history.story_text import StoryText
from guardian.ui.history.writing_card import WritingCard
from guardian.ui.widgets.buttons import ENTER, Button
from guardian.ui.widgets.callbacks import Callback, guard
from guardian.ui.widgets.choices import pop_up
from guardian.ui.widgets.layout import column, row

Openings = Callable[[Sequence[Moment[Any]], int], Sequence[tuple[str, Moment[Any]]]]
"""A chapter and each of its scenes by name, with the entry that begins it."""

_MOST_OFFERED = 12


class StoryView(QWidget):
    chose = Signal(int)
    """The entry that the chosen passage tells."""

    def __init__(self, desk: Desk[Any], openings: Openings) -> None:
        super().__init__()
        self._desk, self._openings, self._mender = desk, openings, Mender(desk, None)
        self.text = StoryText("The story in its own voice")
        self._star = Button("Star  Space", self._flip_star, elastic=True)
        self._leave = Button("Leave out  Del", self._flip_left_out, elastic=True)
        self._write = Button("Write a paragraph…", self._offer_openings, elastic=True)
        self._edit = Button("Edit  Enter", self._open, elastic=True)
        self.setLayout(column((self.text, 1), row(self._star, self._leave, self._edit, self._write, gap=4), gap=4))
        self.setFocusProxy(self.text)
        self.text.chose.connect(self._chosen_by_hand)
        self.text.opened.connect(lambda: guard(self, self._open))
        self.text.menu_asked.connect(lambda place: guard(self, lambda: self._offer_all(place)))

    def show_story(self, passages: Sequence[Passage], seq: int | None) -> None:
        """It stays on the chosen passage if that is still there, and otherwise goes to the entry given."""
        was, at = self.text.chosen, self.text.at
        self.text.show_passages(passages)
        same = [n for n, each in enumerate(passages) if was and _is_same(was, each)]
        if same:
            self.text.choose(min(same, key=lambda n: abs(n - at)))
            self._offer()
        else:
            self.go_to(seq)

    def go_to(self, seq: int | None) -> None:
        """The passage that tells an entry, or else the last before it. With no entry, the first of all."""
        passages = self.text.passages
        earlier = [n for n, each in enumerate(passages) if seq and each.entries and min(each.entries) <= seq]
        self.text.choose(next((n for n in earlier if seq in passages[n].entries), earlier[-1] if earlier else 0))
        self._offer()

    def _chosen_by_hand(self) -> None:
        self._offer()
        if (passage := self.text.chosen) and (seq := max(passage.entries, default=passage.opens)):
            self.chose.emit(seq)

    def _offer(self) -> None:
        passage = self.text.chosen if self._desk.secrets and self._desk.session.is_writable else None
        self._star.say("Unstar  Space" if passage and passage.starred else "Star  Space")
        self._leave.say("Put back  Del" if passage and passage.left_out else "Leave out  Del")
        for button in (self._star, self._leave):
            button.setEnabled(bool(passage and passage.entries))
        self._edit.setEnabled(bool(passage and (passage.entries or passage.opens)))
        self._write.setEnabled(bool(passage))

    def _passage(self) -> Passage:
        self._mender.check()
        if self.text.chosen is None:
            raise Refusal("Choose a passage first.")
        return self.text.chosen

    def _moments(self) -> list[Moment[Any]]:
        if not (entries := self._passage().entries):
            raise Refusal("That passage tells no entry; choose another.")
        return [self._desk.session.history.moment(seq) for seq in entries]

    def _flip_star(self) -> None:
        moments = self._moments()
        for moment in [each for each in moments if each.tags.starred] or moments[:1]:
            self._desk.correct(mending.star(moment))

    def _flip_left_out(self) -> None:
        out = not self._passage().left_out
        title = "Leave out" if out else "Put back"
        self._for_which(self._leave, title, partial(self._set_left_out, out), self._moments(), whole=True)

    def _set_left_out(self, out: bool, *moments: Moment[Any]) -> None:
        label = "leaving out of the story" if out else "putting back in the story"
        for moment in moments:
            if not self._desk.correct(mending.tag(moment, label, left_out=out)):
                return

    def _open(self) -> None:
        if opens := self._passage().opens:
            self._write_for(self._desk.session.history.moment(opens))
        else:
            self._for_which(self._edit, "Edit", self._mender.edit_words, self._moments())

    def _for_which(
        self, anchor: QWidget, verb: str, act: Callable[..., None], moments: list[Moment[Any]], whole: bool = False
    ) -> None:
        """A passage may tell several entries. Then a menu asks which."""
        if len(moments) == 1:
            act(*moments)
            return
        choices: list[tuple[str, Callback]] = []
        if whole:
            choices.append((f"{verb} all {plural(len(moments), 'entry', 'entries')} told here", partial(act, *moments)))
        for moment in sorted(moments, key=lambda each: each.seq)[:_MOST_OFFERED]:
            line = self._desk.session.rules.tell(moment, self._desk.state, True)
            choices.append((f"{verb}: {line.text if line else moment.entry.label}", partial(act, moment)))
        menu = pop_up(anchor, choices)
        menu.setActiveAction(menu.actions()[0])

    def _parts(self) -> Sequence[tuple[str, Moment[Any]]]:
        """Of the chapter being read."""
        self._passage()
        history, before = self._desk.session.history, self.text.passages[: self.text.at + 1]
        seq = next((seq for each in reversed(before) for seq in (*each.entries, each.opens) if seq), 0)
        return self._openings(history.moments, history.moment(seq).chapter if seq else self._desk.state.chapter)

    def _offer_openings(self) -> None:
        pop_up(self._write, [(f"For {name}", partial(self._write_for, moment)) for name, moment in self._parts()])

    def _write_for(self, moment: Moment[Any]) -> None:
        history, desk = self._desk.session.history, self._desk
        name = next((name for name, each in self._openings(history.moments, moment.chapter) if each is moment), "this")
        intro = f"It opens {shorten(one_line(name), 80)} in the story, the recap and the book, so players will read it."
        text, key = own_words.preface_of(moment), f"paragraph-{moment.seq}"
        card = WritingCard(
            desk, "Your paragraph", intro, text, key, lambda new: own_words.preface(history.moment(moment.seq), new)
        )
        card.offer_erasing(moment, "paragraph")
        desk.show_card(card)

    def _offer_all(self, place: QPoint) -> None:
        passage = self._passage()
        offers = (
            (self._star, "Remove the star" if passage.starred else "Star it"),
            (self._leave, "Put it back in the story" if passage.left_out else "Leave it out of the story"),
            (self._edit, "Write a paragraph here…" if passage.opens else "Edit the words…"),
        )
        if choices := [(title, button.click) for button, title in offers if button.isEnabled()]:
            pop_up(self.text, choices, place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        actions = {Qt.Key.Key_Space: self._flip_star, **dict.fromkeys(ENTER, self._open)}
        actions |= dict.fromkeys((Qt.Key.Key_Delete, Qt.Key.Key_Backspace), self._flip_left_out)
        if (action := actions.get(Qt.Key(event.key()))) is None:
            event.ignore()
        elif not event.isAutoRepeat():
            guard(self, action)


def _is_same(one: Passage, other: Passage) -> bool:
    if one.entries:
        return one.entries[0] in other.entries
    return not other.entries and (one.opens, one.blocks[0].style) == (other.opens, other.blocks[0].style)
