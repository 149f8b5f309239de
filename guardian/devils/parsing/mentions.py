"""Who is named in a scene's title or its note."""

from functools import lru_cache

from guardian.devils.rules.state import State
from guardian.prose.naming import within_a_sentence
from guardian.prose.scripts import gist, name_pattern


def named_in(state: State, text: str) -> list[int]:
    """The figures whose names the text holds."""
    words, names = gist(text), {each.id: _sought(each.name) for each in state.cast}
    return [key for key, name in names.items() if name.strip() and _holds(words, name)]


def _holds(words: str, name: str) -> bool:
    """A Latin name takes no endings, so most can be ruled out without a pattern."""
    if name.isascii() and name.strip() not in words:
        return False
    return bool(name_pattern(name).search(words))


@lru_cache(maxsize=1024)
def _sought(name: str) -> str:
    return gist(within_a_sentence(name).removeprefix("the "))
