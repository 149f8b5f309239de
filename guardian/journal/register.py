"""Things by their ids, for a state that may hold thousands of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from rpds import HashTrieMap

V = TypeVar("V")


class Register(Mapping[int, V]):
    """Immutable, and read in the order of its ids. A changed copy shares the rest, where a dict would copy it all."""

    __slots__ = ("_highest", "_items")

    def __init__(self, items: Iterable[tuple[int, V]] | HashTrieMap[int, V] = ()) -> None:
        self._items: HashTrieMap[int, V] = items if isinstance(items, HashTrieMap) else HashTrieMap(dict(items))
        self._highest: int | None = None

    def put(self, key: int, value: V) -> Register[V]:
        changed = Register(self._items.insert(key, value))
        changed._highest = None if self._highest is None else max(self._highest, key)
        return changed

    @property
    def highest(self) -> int:
        """Of its ids, or 0."""
        if self._highest is None:
            self._highest = max(self._items, default=0)
        return self._highest

    def without(self, key: int) -> Register[V]:
        return Register(self._items.discard(key))

    def find(self, wanted: Callable[[V], bool]) -> V | None:
        """Any one that is wanted, without putting them in order."""
        return next(filter(wanted, self._items.values()), None)

    def __getitem__(self, key: int) -> V:
        return self._items[key]

    def __contains__(self, key: object) -> bool:
        return key in self._items

    def __iter__(self) -> Iterator[int]:
        return iter(sorted(self._items))

    def __len__(self) -> int:
        return len(self._items)

    def __eq__(self, other: object) -> bool:
        return self is other or super().__eq__(other)

    def __repr__(self) -> str:
        return f"Register({list(self.items())})"
