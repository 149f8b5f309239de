"""Remembers what was worked out from a part of the state, for as long as that part is shared."""

from collections import deque
from collections.abc import Callable
from operator import is_
from typing import TypeVar, TypeVarTuple

A = TypeVarTuple("A")
R = TypeVar("R")


def remembered(work: Callable[[*A], R]) -> Callable[[*A], R]:
    """For a pure function of immutable things. It compares them by identity, since hashing would read them whole."""
    latest: deque[tuple[tuple[*A], R]] = deque(maxlen=4)

    def answer(*arguments: *A) -> R:
        for known, result in latest.copy():
            if all(map(is_, known, arguments)):
                return result
        latest.appendleft((arguments, result := work(*arguments)))
        return result

    return answer
