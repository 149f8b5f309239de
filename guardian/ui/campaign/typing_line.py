"""The one line that everything is typed into, its signs as buttons, and the sentence that says what Enter will do."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from guardian import limits
from guardian.errors import Refusal
from guardian.journal.entries import Entry
from guardian.play.line import MORE, WITH_CTRL, Completion, Layout, Meaning, Sign, split_sign
from guardian.play.line_history import LINE, LineHistory
from guardian.text import shorten
from guardian.ui.actions.commands import Command
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign.completion_list import CompletionList
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted import DraftedText
from guardian.ui.campaign.line_field import LineField
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import guard
from guardian.ui.widgets.choices import pop_up
from guardian.ui.widgets.labels import FittedText, explain
from guardian.ui.widgets.layout import add, clear, column, row
from guardian.ui.widgets.speech import announce, sentences

A = TypeVar("A")
_MOST_SPOKEN = 9


class _Browsing(NamedTuple):
    """Down and Up put each completion into the line in turn, while the list stays as it was."""

    typed: str
    question: str
    completions: Sequence[Completion]
    at: int


class TypingLine(QWidget, Generic[A]):
    """`read` says what a text means, and `enter` does it.

    `read` is also told how many entries there were when the line was begun, since a phone may add more meanwhile.
    `bring_in` is offered for several lines that have been pasted.
    """

    read_again = Signal()
    escaped = Signal()
    """Esc, with nothing in the line."""

    def __init__(
        self,
        desk: Desk[Any],
        signs: Sequence[Sign],
        read: Callable[[str, Layout, int], Meaning[A]],
        enter: Callable[[A], object],
        bring_in: Callable[[DraftedText], object] | None = None,
    ) -> None:
        super().__init__()
        self._desk, self._signs, self._read, self._enter = desk, signs, read, enter
        self._history = LineHistory(desk.drafts)
        self._extras: list[str] = []
        self._recalled = ""
        self._wanted, self._begun_at = True, len(desk.history.entries)
        self.field, self.meaning, self.hint = LineField(self._complete), Meaning[A](""), FittedText("body", "small")
        self._promised: object = None
        """What the line said when the last key was pressed."""
        self._browsing: _Browsing | None = None
        self._list: CompletionList | None = None
        self._extra_buttons = row(gap=2)
        buttons = [Button("", partial(self._sign, each), "quiet", each.title, elastic=True) for each in signs]

        def label_signs() -> None:
            for button, each in zip(buttons, signs, strict=True):
                button.say(f"{each.name}  {each.sign}" if desk.settings.working else each.name)
                explain(button, f"{each.title}: type {each.sign}", each.sign)

        desk.changed.connect(label_signs)
        label_signs()
        enter_button = Button("Enter", self._send, name="Enter the line")
        two_lines = 2 * theme.metrics("small").height()
        self.hint.setMinimumHeight(max(Button("", look="quiet").sizeHint().height(), two_lines))
        self._bring_in = bring_in
        self._as_notes = Button("Bring in as notes…", self._bring_in_notes)
        above = row(6, (self.hint, 1), self._extra_buttons, self._as_notes, gap=8)
        self.setLayout(column(above, row((self.field, 1), enter_button, *buttons, gap=2), gap=0))
        self.field.setMinimumWidth(theme.px(200))
        self._draft = DraftedText(desk, self.field, LINE)
        self.field.textChanged.connect(self._typed)
        self.field.sent.connect(lambda chord: guard(self, partial(self._send, chord)))
        self.field.stepped.connect(self._step)
        self.field.focus_changed.connect(self._show_list)
        desk.changed.connect(self._renew_browsing)
        for signal in (desk.changed, desk.announced):
            signal.connect(self.refresh)
        desk.clock.ticked.connect(lambda: self.refresh() if self.field.text() else None)
        desk.drafts_changed.connect(self._history.forget)
        desk.recorded.connect(self._heard)
        self.refresh()
        if split_sign(self.field.text(), signs)[0] is not MORE:  # the last entry may be another than before the restart
            self._promised = _promise_of(self.meaning)

    def _heard(self, entry: Entry) -> None:
        """Once undo has passed from the text to the game, redo is the game's too."""
        if entry.act == "undo" and not self.field.text() and not self.field.isUndoAvailable():
            self.field.start_with("")

    def commands(self, menu: str, page: str) -> list[Command]:
        return [
            Command(menu, each.title, partial(self._sign, each), page=page, typed=partial("{}…".format, each.sign))
            for each in self._signs
        ]

    def stay(self, wanted: bool) -> None:
        """Where it is not wanted, it shows only while something is typed in it."""
        self._wanted = wanted
        if self.parentWidget():
            self.setVisible(wanted or bool(self.field.text()))

    def take_focus(self) -> QWidget:
        self.show()
        self.field.setFocus()
        return self.field

    def refresh(self) -> None:
        if len(self.field.text().strip()) < 2:
            self._begun_at = len(self._desk.history.entries)
        meaning = self.meaning = self._read(self.field.text(), self.field.places, self._begun_at)
        self.hint.say(meaning.whole, _ink_of(meaning, self.field.text()))
        self._show_extras()
        self._as_notes.setVisible(self._bring_in is not None and "\n" in self.field.text().strip())
        self._show_list()
        self.read_again.emit()

    def _bring_in_notes(self) -> None:
        if self._bring_in:
            self._bring_in(self._draft)

    def _typed(self) -> None:
        if self._browsing and self.field.text() != self._browsing.completions[self._browsing.at].line:
            self._browsing = None
        before, offered = self.meaning, self._spoken_offer()
        self.refresh()
        self._promised = _promise_of(self.meaning)
        self._speak(before, offered)
        self._step_back()

    def _speak(self, before: Meaning[A], offered_before: str) -> None:
        """A roll is told by its panel."""
        meaning, offered = self.meaning, self._spoken_offer()
        if self._browsing:
            announce(self, sentences(self._browsing.completions[self._browsing.at][:2]), "question", "line")
        elif offered and (meaning.question or meaning.act is None):
            if offered != offered_before:
                announce(self, sentences([meaning.question or meaning.says, offered]), "question", "line")
        elif not self.field.text() or meaning.preview:
            announce(self, "", topic="line")
        elif meaning.whole != before.whole:
            announce(self, sentences([meaning.whole, offered]), "news", "line")
        elif offered != offered_before:
            announce(self, offered, "news", "line")

    def _spoken_offer(self) -> str:
        offered = self.completions[:_MOST_SPOKEN]
        answers = [f"{each.label} {each.about}" for each in self.completions if each.label[-1].isdecimal()]
        return ", ".join(answers if self.meaning.question and answers else (each.label for each in offered))

    @property
    def completions(self) -> Sequence[Completion]:
        """Those in view."""
        return self._list.completions if self._list else ()

    def _show_list(self) -> None:
        text, meaning = self.field.text(), self.meaning
        question, words = "", ""
        completions: Sequence[Completion] = ()
        is_in_use = self.window().focusWidget() is self.field
        if self._browsing and is_in_use:
            question, completions = self._browsing.question, self._browsing.completions
        elif text and is_in_use:
            question, completions = meaning.question, meaning.completions
        if is_in_use and ("\n" in text or theme.width(text[:400], "body") > self.field.width()):
            words = shorten(meaning.words or text, limits.PHONE_TEXT)
        if self._list is None and (completions or words):
            self._list = CompletionList(self)
            self._list.picked.connect(self._take)
        if self._list:
            self._list.offer(question, completions, words)
            if self._browsing:
                self._list.mark(self._browsing.at)

    def _complete(self) -> bool:
        if not self.completions:
            return False
        self._take(self._browsing.at if self._browsing else 0)
        return True

    def _take(self, at: int) -> None:
        line, self._browsing = self.completions[at].line, None
        if line == self.field.text():
            self._typed()
        else:
            self._put(line)

    def _browse(self, step: int) -> None:
        """Past either end is the line as it was typed."""
        browsing = self._browsing or _Browsing(self.field.text(), self.meaning.question, self.meaning.completions, -1)
        at = browsing.at + step
        if not 0 <= at < len(browsing.completions):
            self._browsing = None
            self._put(browsing.typed)
            return
        self._browsing = browsing._replace(at=at)
        self._put(browsing.completions[at].line)
        self._show_list()

    def _renew_browsing(self) -> None:
        """The list that it held still is of the table as it was. Browsing ends if what is in the line has left it."""
        if not self._browsing:
            return
        typed, text = self._browsing.typed, self.field.text()
        meaning = self._read(typed, self.field.places, self._begun_at)
        lines = [each.line for each in meaning.completions]
        self._browsing = None
        if text in lines:
            self._browsing = _Browsing(typed, meaning.question, meaning.completions, lines.index(text))

    def _step_back(self) -> None:
        if not self._wanted and not self.field.text():
            if self.field.hasFocus():
                self._desk.focus_page()
            self.hide()

    def _show_extras(self) -> None:
        menus = [each.title for each in self.meaning.menus if each.lines]
        ways = [each for each in self.meaning.others if each.label]
        if (extras := [*menus, *(each.label for each in ways)]) != self._extras:
            self._extras = extras
            clear(self._extra_buttons)
            for way in ways:
                add(
                    self._extra_buttons,
                    Button(
                        f"{way.label}  {name_keys('Ctrl+Enter' if way.keys == WITH_CTRL else 'Shift+Enter')}",
                        partial(self._send, way.keys),
                        "quiet",
                    ),
                )
            add(self._extra_buttons, *(Button(f"{title}…", partial(self._offer, title), "quiet") for title in menus))

    def _offer(self, title: str) -> None:
        lines = next(each.lines for each in self.meaning.menus if each.title == title)
        choices = [(f"{each.label}: {each.about}", partial(self._put, each.line)) for each in lines]
        pop_up(self, choices, self.cursor().pos())

    def _put(self, text: str) -> None:
        self.field.retype(text)

    def _sign(self, sign: Sign) -> None:
        """What has been typed goes along. The sign that it has already comes off again."""
        had, words = split_sign(self.field.text(), self._signs)
        if had is sign and words:
            self._put(words)
        elif words[:1].isdecimal():
            self._put(f"{sign.sign} {words}")  # or the digit would be read as a seat's number
        else:
            self._put(sign.sign + words)
        self.take_focus()

    def begin(self, text: str) -> None:
        """Start a line for the whisperer to finish. Up brings back any that was there."""
        displaced = self.field.text()
        self._replace(text)
        if split_sign(displaced, self._signs)[1].strip() and displaced != text:
            self._desk.say("The line that you were typing is kept. Up brings it back.", "muted")
        self.take_focus()

    def run(self, text: str) -> None:
        """As if it had been typed and entered. What is in the line stays."""
        meaning = self._read(text, {}, limits.ENTRIES)
        if meaning.act is None:
            raise Refusal(meaning.says)
        self._enter(meaning.act)

    def clear(self) -> bool:
        """False if there was nothing to clear."""
        text = self.field.text()
        self._replace("")
        return bool(text)

    def _replace(self, text: str) -> None:
        self._history.put_by(self.field.text())
        self._put(text)

    def _step(self, step: int) -> None:
        """Down goes through the completions. Otherwise both go through what has been typed."""
        text = self.field.text()
        is_recalled = text == self._recalled != ""
        if step > 0 and not text and self._read(" ", {}, self._begun_at).completions:
            self._put(" ")  # which lists all that a line can begin with
        elif self._browsing or (step > 0 and self.meaning.completions and not is_recalled):
            self._browse(step)
        else:
            self._recalled = self._history.step(text, step)
            self._put(self._recalled)

    def _meaning_with(self, chord: str) -> Meaning[A]:
        """Enter does only what the line said when the last key was pressed, and only with keys that it offers."""
        if self.field.text() and _promise_of(self.meaning) != self._promised:
            self._promised = _promise_of(self.meaning)
            now = f"{self.meaning.whole} {self.meaning.terms}".strip()
            raise Refusal(f"Play has moved on, so nothing was done. Now: {now}")
        if not chord:
            return self.meaning
        for way in self.meaning.others:
            if way.keys == chord:
                return way.meaning
        raise Refusal(f"Those keys do nothing here. {self.meaning.whole}")

    def _send(self, chord: str = "") -> None:
        text, meaning = self.field.text(), self._meaning_with(chord)
        if meaning.act is None:
            self._history.remember(text)
            is_a_question = meaning.completions and not meaning.preview
            if not (split_sign(text, self._signs)[0] or is_a_question):
                self.field.short = text if meaning.is_short else ""
                self.field.selectAll()  # so that the next code is not glued to it
            raise Refusal(f"{meaning.says} Tab or a click answers." if is_a_question else meaning.says)
        self._set_quietly("")
        try:
            self._enter(meaning.act)
        except Refusal:
            self._set_quietly(text)
            raise
        self._history.finish(text)
        if not (self._desk.secrets or meaning.public):  # or Up would show it to whoever takes the chair
            self._history.drop(text)
        if meaning.afterwards:
            self._desk.say(meaning.afterwards, "accent")
        self.refresh()
        self._step_back()

    def _set_quietly(self, text: str) -> None:
        """Its draft changes too, and so ends in the transaction that records it."""
        self._desk.drafts.put(LINE, text)
        self._browsing = None
        self.field.blockSignals(True)
        self.field.setText(text)
        self.field.blockSignals(False)
        announce(self, "", topic="line")

    def show_refusal(self, refusal: Refusal) -> None:
        self.hint.say(str(refusal), "bad" if self.field.text() else "text")
        announce(self, str(refusal))


def _ink_of(meaning: Meaning[Any], text: str) -> str:
    if meaning.warnings:
        return "bad"
    if meaning.is_misread or (text and meaning.act is None and meaning.completions):
        return "accent"
    return "text" if meaning.public else "muted"


def _promise_of(meaning: Meaning[Any]) -> object:
    """A roll's act holds the other rolls that wait, so its words and terms must say whether it has changed."""
    return meaning.whole, meaning.terms, None if meaning.preview else meaning.act
