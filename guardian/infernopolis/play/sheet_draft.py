"""A Controller or Soul File while it is still being written."""

from dataclasses import astuple, dataclass, replace
from typing import NamedTuple, Self

from guardian.infernopolis.rules import characters
from guardian.infernopolis.rules.questionnaires import form_of
from guardian.infernopolis.rules.state import Answer, Character, Seat, Side, State, Trait, Worth
from guardian.infernopolis.story.prompts import examples
from guardian.text import listed


class WrittenLine(NamedTuple):
    word: str
    text: str
    worth: Worth
    by: Side | None


class WrittenSheet(NamedTuple):
    """As it is stored: looser than a Character, so that text too long to file is still kept."""

    name: str
    levels: dict[str, Worth]
    outer: tuple[WrittenLine, ...]
    from_paper: bool


@dataclass(frozen=True)
class SheetDraft:
    name: str
    levels: dict[str, int]
    outer: tuple[Trait, ...]
    from_paper: bool

    @classmethod
    def of(cls, state: State, seat: Seat) -> Self:
        filed = seat.character
        return cls(filed.name, filed.levels, characters.outer_of(state, seat), bool(filed.outer and not filed.answers))

    @classmethod
    def read(cls, written: WrittenSheet | None, seat: Seat) -> Self | None:
        """None unless it is a draft of this seat's kind of sheet."""
        if not written or len(written.outer) != len(characters.MARKS if seat.is_soul else characters.BUTTON_WORTHS):
            return None
        return cls(written.name, written.levels, tuple(Trait(*line) for line in written.outer), written.from_paper)

    def written(self) -> WrittenSheet:
        lines = tuple(WrittenLine(*astuple(each)) for each in self.outer)
        return WrittenSheet(self.name, self.levels, lines, self.from_paper)

    @property
    def character(self) -> Character:
        return Character(self.name, tuple(Answer(*answer) for answer in self.levels.items()), self.outer)

    @property
    def is_begun(self) -> bool:
        return bool(self.levels or any(trait.text for trait in self.outer))

    def filled_by(self, at: int) -> Side | None:
        """Who wrote a Mark. One from paper is the Soul's."""
        mark = self.outer[at]
        if self.from_paper:
            return "soul" if mark.text else None
        return mark.by

    def answered(self, word: str, level: int | None) -> Self:
        levels = {each: kept for each, kept in self.levels.items() if each != word}
        return replace(self, levels=levels if level is None else levels | {word: level})

    def _with(self, at: int, trait: Trait) -> Self:
        return replace(self, outer=(*self.outer[:at], trait, *self.outer[at + 1 :]))

    def paired(self, seat: Seat, at: int, word: str) -> Self:
        if seat.is_soul:
            return replace(self, outer=characters.pair_mark(self.outer, at, word))
        return self._with(at, replace(self.outer[at], word=word))

    def described(self, at: int, text: str) -> Self:
        return self._with(at, replace(self.outer[at], text=text))

    def numbered(self, at: int, worth: int) -> Self:
        return self._with(at, replace(self.outer[at], worth=worth))

    def key_words(self, seat: Seat, at: int) -> list[tuple[str, str]]:
        """What one line may choose from, strongest answer first. Its present word stays, even if now illegal."""
        form, trait = form_of(seat), self.outer[at]
        if self.from_paper:
            return [("", "Key word, if you like"), *((word, word) for word in form.words)]
        by = trait.by or characters.whose_turn(self.outer)
        words = characters.mark_words(self.levels, by) if seat.is_soul else characters.button_words(self.levels)
        answers = {word: form.answers[level] for word, level in self.levels.items()}
        offered = dict.fromkeys(filter(None, [*words, trait.word]))
        empty = "Key word…" if offered else "Answer the form first"
        return [("", empty), *((word, f"{word} ({answers.get(word, 'blank')})") for word in offered)]

    def hint(self, seat: Seat, at: int) -> str:
        form, word = form_of(seat), self.outer[at].word
        return f"Be specific: {examples(form, word)[0]}?" if word in form.words else "Description"

    def guidance(self, state: State, seat: Seat) -> str:
        """The rule that applies just now."""
        if not seat.is_soul:
            if self.from_paper:
                return (
                    "Copy in the six outer buttons, highest first. By Guardian's ruling, their key words go unchecked."
                )
            return "Key words may repeat. A Never cannot be used, and no weaker answer may outrank a stronger."
        turn = None if self.from_paper else characters.whose_turn(self.outer)
        if turn == "soul":
            return "The Soul's turn: pair any empty Mark with any answered key word, and describe it."
        if turn == "demons":
            return "The demons' turn: pair an empty Mark with a key word the Soul agreed or somewhat agreed with."
        tenth = (
            ""
            if "fifth_one" in state.switches
            else " The Mark left without a number is only for colour, by Guardian's ruling."
        )
        left = listed(map(str, characters.worths_left(state, self.outer)))
        return (
            f"The Soul has these numbers left to give out: {left}." if left else "Every number has been given out."
        ) + tenth
