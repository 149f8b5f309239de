"""A legal character, made up on the spot."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from random import Random

from guardian import shuffle_bag
from guardian.errors import Refusal
from guardian.infernopolis.rules import characters
from guardian.infernopolis.rules.questionnaires import DEMON_FORM, SOUL_FORM, Questionnaire, form_of
from guardian.infernopolis.rules.state import Answer, Character, Seat, State, Trait
from guardian.infernopolis.story.prompts import examples, ideas
from guardian.journal.events import Event, Move
from guardian.journal.history import fold
from guardian.text import capital, searchable


def make_up(state: State, names: Mapping[int, str], chance: Random) -> Move:
    """File a random character for each of these seats. A name that a player chose is kept."""
    if not names:
        raise Refusal("Every sheet is filed or has been begun; use Make one up on the one you mean.")
    events: list[Event[State]] = []
    for seat, name in names.items():
        owner = state.seat(seat)
        made = random_character(state, owner, chance)
        if name.strip() and name not in ideas(f"{form_of(owner).id}_names"):
            made = replace(made, name=name)
        filing = characters.file_character(state, seat, made).events
        state = fold(state, filing)
        events += filing
    return Move("random character" if len(names) == 1 else "random characters", tuple(events))


def random_character(state: State, seat: Seat, chance: Random) -> Character:
    form = form_of(seat)
    levels = _answer(form, chance)
    if seat.is_soul:
        outer = _marks(state, levels, chance)
    else:
        lines = _lines_left(state, seat)
        while len(_usable_words(levels, lines)) < len(characters.BUTTON_WORTHS):
            levels = _answer(form, chance)  # four other demons can use up only eight of the key words
        outer = _buttons(levels, lines, chance)
    taken = {other.character.name for other in state.roster}
    names = ideas(f"{form.id}_names")
    name = chance.choice([name for name in names if name not in taken] or names)
    return Character(name, tuple(Answer(word, level) for word, level in levels.items()), outer)


def _answer(form: Questionnaire, chance: Random) -> dict[str, int]:
    levels = [level for level, least in enumerate(form.least) for _ in range(least)]
    levels += chance.choices(range(len(form.answers)), k=len(form.words) - len(levels))
    chance.shuffle(levels)
    return dict(zip(form.words, levels, strict=True))


def _examples(form: Questionnaire, words: Iterable[str], chance: Random) -> Iterator[str]:
    """One for each key word, and a different one when a word comes twice."""
    memory: dict[str, tuple[int, ...]] = {}
    for word in words:
        text, memory[word], _ = shuffle_bag.draw(examples(form, word), memory.get(word, ()), chance.randrange)
        yield text


def _lines_left(state: State, seat: Seat) -> dict[str, list[str]]:
    """For each of the demons' key words, its examples that are on no other sheet."""
    others = (other for other in state.seats if other.id != seat.id)
    taken = {searchable(trait.text) for other in others for trait in other.character.outer}
    return {
        word: [capital(text) for text in examples(DEMON_FORM, word) if searchable(text) not in taken]
        for word in DEMON_FORM.words
    }


def _buttons(levels: dict[str, int], lines: dict[str, list[str]], chance: Random) -> tuple[Trait, ...]:
    words = chance.sample(_usable_words(levels, lines), len(characters.BUTTON_WORTHS))
    words.sort(key=lambda word: -levels[word])
    texts = [chance.choice(lines[word]) for word in words]
    return tuple(Trait(*each) for each in zip(words, texts, characters.BUTTON_WORTHS, strict=True))


def _usable_words(levels: dict[str, int], lines: dict[str, list[str]]) -> list[str]:
    return [word for word in characters.button_words(levels) if lines[word]]


def _marks(state: State, levels: dict[str, int], chance: Random) -> tuple[Trait, ...]:
    count = len(characters.MARKS)
    marks = tuple(Trait(worth=worth) for worth in chance.sample(characters.mark_worths(state), count))
    for at in chance.sample(range(count), count):
        allowed = characters.mark_words(levels, characters.whose_turn(marks))
        fresh = [word for word in allowed if word not in {mark.word for mark in marks}]
        marks = characters.pair_mark(marks, at, chance.choice(fresh or allowed))
    texts = _examples(SOUL_FORM, [mark.word for mark in marks], chance)
    return tuple(
        replace(mark, text=pattern.format(text))
        for mark, pattern, text in zip(marks, ideas("mark_patterns"), texts, strict=True)
    )
