"""A campaign's pictures, each kept once, under a key made from its content."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping

Fetch = Callable[[str], bytes | None]


def key_of(content: bytes) -> str:
    from hashlib import sha256

    return sha256(content).hexdigest()


def media_type(content: bytes) -> str:
    """Only these two are ever kept."""
    return "image/png" if content.startswith(b"\x89PNG") else "image/jpeg"


class Album:
    """Immutable, and safe on any thread. Pictures that it does not hold in memory are fetched when asked for."""

    def __init__(self, sizes: Mapping[str, int] = {}, fetch: Fetch = lambda key: None, held: Mapping[str, bytes] = {}):
        self.sizes, self._fetch, self._held = sizes, fetch, held

    def get(self, key: str) -> bytes | None:
        """None if it is not here, or can no longer be read."""
        return self._held.get(key) or self._fetch(key) if key in self.sizes else None

    def readable(self) -> Iterator[tuple[str, bytes]]:
        return ((key, content) for key in sorted(self.sizes) if (content := self.get(key)))

    def adding(self, contents: Iterable[bytes]) -> Album:
        if not (new := {key_of(content): content for content in contents}):
            return self
        return Album(
            {**self.sizes, **{key: len(each) for key, each in new.items()}}, self._fetch, {**self._held, **new}
        )

    def without(self, keys: Collection[str]) -> Album:
        sizes = {key: size for key, size in self.sizes.items() if key not in keys}
        return Album(sizes, self._fetch, {key: each for key, each in self._held.items() if key in sizes})

    def only(self, keys: Collection[str]) -> Album:
        return self.without(self.sizes.keys() - keys)

    @property
    def size(self) -> int:
        return sum(self.sizes.values())

    def __contains__(self, key: str) -> bool:
        return key in self.sizes

    def __len__(self) -> int:
        return len(self.sizes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Album) and self.sizes == other.sizes

    def __deepcopy__(self, memo: object) -> Album:
        return self

    def __repr__(self) -> str:
        return f"Album({sorted(key[:8] for key in self.sizes)})"
