"""The inner buttons and inner Marks."""

from collections.abc import Sequence

from guardian.errors import Refusal
from guardian.infernopolis.rules.events import InnerWritten, SubplotsChosen
from guardian.infernopolis.rules.state import State
from guardian.journal.events import Move
from guardian.text import clean_name, searchable

INNER_WORTHS = (3, 2, 1)


def three_lines(texts: Sequence[str]) -> list[str]:
    """With an empty one for each place that is not filled."""
    return [*texts, "", "", ""][: len(INNER_WORTHS)]


def _timing(state: State) -> tuple[str, ...]:
    if not state.stories or (state.story and state.chapter == 1):
        return ("By the book, inner buttons and Marks stay empty until the first story is over.",)
    return ("By the book, inner buttons and Marks change only between stories.",) if state.story else ()


def _three(texts: Sequence[str]) -> list[str]:
    if len(texts) > len(INNER_WORTHS):
        raise Refusal("A sheet has three inner places, worth 3, 2 and 1.")
    lines = [clean_name(text) for text in texts]
    while lines and not lines[-1]:
        lines.pop()
    return lines


def choose_subplots(state: State, texts: Sequence[str]) -> Move:
    """Each demon keeps their ranking, and a new subplot takes the place of one that was dropped.

    Each stays on its line, where someone may be typing over it.
    """
    lines = tuple(_three(texts))
    subplots = tuple(filter(None, lines))
    if len({searchable(subplot) for subplot in subplots}) < len(subplots):
        raise Refusal("The same subplot is there twice; each inner button needs its own.")
    if lines == state.subplots:
        return Move("subplots", ())
    ranked = (InnerWritten(demon.id, _revised(demon.inner, subplots)) for demon in state.demons)
    return Move("subplots", (SubplotsChosen(lines), *ranked), _timing(state))


def _revised(ranking: tuple[str, ...], subplots: tuple[str, ...]) -> tuple[str, ...]:
    fresh = iter([subplot for subplot in subplots if subplot not in ranking])
    kept = [old if old in subplots else next(fresh, "") for old in ranking]
    return tuple(filter(None, (*kept, *fresh)))


def rank_subplot(state: State, seat: int, subplot: str, place: int) -> Move:
    """Put a subplot on one of a demon's inner buttons; the one that was there takes its old place."""
    ranking = list(state.seat(seat).inner)
    if state.seat(seat).is_soul or subplot not in ranking or not 0 <= place < len(ranking):
        raise Refusal("A demon's inner buttons hold only the subplots that the demons chose together.")
    was = ranking.index(subplot)
    ranking[was], ranking[place] = ranking[place], subplot
    return Move("ranking of subplots", () if was == place else (InnerWritten(seat, tuple(ranking)),), _timing(state))


def write_inner_marks(state: State, texts: Sequence[str]) -> Move:
    if (soul := state.soul) is None:
        raise Refusal("Seat the Poor Soul first.")
    marks = _three(texts)
    if tuple(marks) == soul.inner:
        return Move("inner Marks", ())
    return Move("inner Marks", (InnerWritten(soul.id, tuple(marks)),), _timing(state))
