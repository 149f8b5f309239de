"""Everyone whom the line can name, and the words that each answers to."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Literal, NamedTuple

from guardian.devils.play.line.tokens import POSSESSIVE, Token, tokens_of, words_of
from guardian.devils.play.plans.base import known_foes
from guardian.devils.rules.pieces import Figure, Seat, Steward
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion, Role
from guardian.journal.remembering import remembered
from guardian.prose.naming import is_telling_word, short_name
from guardian.text import one_line

_LONGEST_NAME = 12  # words
_SHORTEST_MISSPELT = 3  # letters
_ALIKE = 0.75
_WHOSE = ("steward", "character", "player")


class Somebody(NamedTuple):
    sort: Literal["player", "steward", "figure", "principal"]
    key: int | Emotion
    """A player's emotion, or anyone else's id."""
    names: tuple[str, ...]
    """The best to type first."""
    number: str = ""
    """Such as "seat 2", which nobody shares."""
    about: str = ""

    @property
    def name(self) -> str:
        return self.names[0]


class RollCall:
    def __init__(self, people: Sequence[Somebody], by_name: bool = True) -> None:
        self.people = people
        self._names: defaultdict[str, list[tuple[Somebody, tuple[str, ...]]]] = defaultdict(list)
        """Under each of their words."""
        self._numbers = {words_of(each.number): each for each in people if each.number}
        for person in people if by_name else ():
            for name in map(words_of, person.names):
                for word in set(name):
                    self._names[word].append((person, name))
        self._called: dict[Somebody, str] = {}

    def knows(self, word: str) -> bool:
        return word in self._names

    def nearest_to(self, word: str) -> str:
        """The word of somebody's name, as they spell it, that this may be a misspelling of. Or nothing."""
        if len(word) < _SHORTEST_MISSPELT or self.knows(word):
            return ""
        names = (name for person in self.people for name in person.names)
        spellings = {token.text: name[token.start : token.end] for name in names for token in tokens_of(name)}
        nearest = get_close_matches(word, spellings, n=1, cutoff=_ALIKE)
        return spellings[nearest[0]] if nearest else ""

    def read(self, tokens: Sequence[Token], at: int) -> Iterator[tuple[tuple[Somebody, ...], int]]:
        """Those whom the words from there could mean, for each place where a name could end.

        A whole name is never read as a part of itself and something more.
        """
        words = tuple(token.text for token in tokens[at : at + _LONGEST_NAME])
        for length in range(len(words), 0, -1):
            if found := self.answering_to(words[:length]):
                after = [token.text for token in tokens[at + length : at + length + 2]]
                if len(after) == 2 and after[0] == POSSESSIVE and after[1] in _WHOSE:
                    yield found, at + length + 2
                yield found, at + length
                if any(words[:length] in map(words_of, each.names) for each in found):
                    return

    def answering_to(self, words: tuple[str, ...]) -> tuple[Somebody, ...]:
        """Among people of one sort, a whole name outranks a part of another, or it could never be said."""
        if words in self._numbers:
            return (self._numbers[words],)
        known = self._names.get(words[0], []) if words else []
        whole = [person for person, name in known if name == words and not "".join(words).isdecimal()]
        sorts = {person.sort for person in whole}
        in_part = [person for person, name in known if person.sort not in sorts and _is_part_of(words, name)]
        return tuple(dict.fromkeys([*whole, *in_part]))

    def call(self, person: Somebody) -> str:
        """The first of their names that is nobody else's."""
        if person not in self._called:
            self._called[person] = self._own_name(person)
        return self._called[person]

    def _own_name(self, person: Somebody) -> str:
        for name in person.names:
            words = words_of(name)
            if ":" not in words and len(words) <= _LONGEST_NAME and self.answering_to(words) == (person,):
                return name
        return person.number or person.name

    def find(self, sort: str, key: int | Emotion) -> Somebody:
        return next(each for each in self.people if (each.sort, each.key) == (sort, key))


def _is_part_of(words: tuple[str, ...], name: tuple[str, ...]) -> bool:
    """Some of its words, in their order, and not only the little ones."""
    remaining = iter(name)
    return all(word in remaining for word in words) and any(map(_is_telling, words))


def _is_telling(word: str) -> bool:
    is_an_initial = len(word) == 1 and word.isascii()
    return not (is_an_initial or word.isdecimal() or word == POSSESSIVE) and is_telling_word(word)


@remembered
def roll_call(state: State, secrets: bool) -> RollCall:
    people = [
        *(_player(state, seat, number) for number, seat in enumerate(state.seats, 1)),
        *(_steward(state, steward, number) for number, steward in enumerate(state.stewards, 1)),
        *_figures(state, secrets),
        Somebody("principal", 0, _names("the principal", state.lore.principal, state.principal_shown_as.short_name)),
    ]
    return RollCall(people)


@remembered
def numbers_only(everyone: RollCall) -> RollCall:
    """For the sentence that a code stands for, in which no word is anybody's name."""
    return RollCall(everyone.people, by_name=False)


def _names(*names: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(one_line(name) for name in names if name.strip()))


def _player(state: State, seat: Seat, number: int) -> Somebody:
    steward = state.held_by(seat.emotion)
    about = f"{seat.emotion}, playing {steward.name}" if steward else f"{seat.emotion}, with no steward"
    return Somebody("player", seat.emotion, _names(seat.player, seat.emotion), f"seat {number}", about)


def _steward(state: State, steward: Steward, number: int) -> Somebody:
    names = _names(steward.shown_as.short_name, short_name(steward.name), steward.name)
    seat = state.seat(steward.holder) if steward.holder else None
    about = f"played by {seat.label}" if seat else "played by nobody"
    if names[0] != names[-1]:
        about = f"{names[-1]}, {about}"
    return Somebody("steward", steward.id, names, f"steward {number}", about)


def _figures(state: State, secrets: bool) -> Iterator[Somebody]:
    numbers = {each.id: f"foe {number}" for number, each in enumerate(known_foes(state, secrets), 1)}
    for figure in state.cast:
        if figure.role is not Role.SHADOW and (secrets or figure.revealed):
            yield _figure(figure, numbers.get(figure.id, ""))


def _figure(figure: Figure, number: str) -> Somebody:
    about = f"a {figure.rank}" if figure.revealed else f"a {figure.rank}, still a secret"
    return Somebody("figure", figure.id, _names(figure.shown_as.short_name, figure.name), number, about)
