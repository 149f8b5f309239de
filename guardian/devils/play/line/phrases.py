"""What a sentence of the line is made of: phrases, each with its wordings and its meaning in one place."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from guardian.devils.play.line.patterns import Filling, Wording, wording_of
from guardian.errors import Refusal
from guardian.play.line import Completion

F = TypeVar("F", bound=Callable[..., Any])


def _always(*arguments: object, **values: object) -> bool:
    return True


@dataclass(frozen=True, eq=False)
class Phrase:
    title: str
    wordings: tuple[Wording, ...]
    """The first is the one that is taught and completed, and so has nothing in square brackets."""
    means: Callable[..., Any]
    """It is given the values of the holes, by name."""
    fits: Callable[..., object] = _always
    """Whether it makes sense just now, given as many of those values as are known. This only shapes what is offered."""
    words: str = ""
    """What must follow it after a colon, if anything."""
    words_are_optional: bool = False
    sets: str = ""
    """The option of a roll's plan that it changes."""
    is_in_menu: bool = False
    is_common: bool = False
    """It is offered first."""
    is_taught: bool = True


class PhraseList:
    def __init__(self) -> None:
        self._phrases: list[Phrase] = []

    def add(self, title: str, *wordings: str, **how: Any) -> Callable[[F], F]:
        """Decorates the function that says what those wordings mean. `how` is the rest of a Phrase."""

        def declare(means: F) -> F:
            self._phrases.append(Phrase(title, tuple(map(wording_of, wordings)), means, **how))
            return means

        return declare

    def __iter__(self) -> Iterator[Phrase]:
        return iter(self._phrases)


class Term(NamedTuple):
    """A phrase as it was typed."""

    phrase: Phrase
    fillings: Mapping[str, Filling]


class Unclear(Refusal):
    """A question. Each answer is a whole line or, with a `place`, the text for that part of this one."""

    def __init__(self, question: str, answers: Sequence[Completion], place: tuple[int, int] | None = None) -> None:
        super().__init__(question)
        self.answers, self.place = answers, place

    def answers_for(self, line: str, before: str = "") -> list[Completion]:
        if self.place is None:
            return list(self.answers)
        start, end = self.place
        return [each._replace(line=before + line[:start] + each.line + line[end:]) for each in self.answers]


class OutOfPlace(Refusal):
    """The phrase has no meaning here, so any other reading of the same words is better."""
