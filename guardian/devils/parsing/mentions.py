"""Who is named in a scene's title or its note."""

import re
from collections import defaultdict

from guardian.devils.rules.state import State
from guardian.prose.naming import within_a_sentence
from guardian.prose.scripts import gist, name_pattern

_LATIN_WORD = re.compile("[a-z]+")


class Mentions:
    """The cast is indexed once. A Latin name takes no endings, so it is filed under its longest word."""

    def __init__(self, state: State) -> None:
        self.figures = state.figures
        self._names: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
        for figure in state.cast:
            name = gist(within_a_sentence(figure.name).removeprefix("the "))
            word = max(_LATIN_WORD.findall(name), key=len, default="") if name.isascii() else ""
            if name.strip():
                self._names[word].append((figure.id, name))

    def named_in(self, text: str) -> list[int]:
        words = gist(text)
        likely = (each for word in {"", *_LATIN_WORD.findall(words)} for each in self._names.get(word, ()))
        return sorted(figure for figure, name in likely if _holds(words, name))


def _holds(words: str, name: str) -> bool:
    if name.isascii() and name.strip() not in words:
        return False
    return bool(name_pattern(name).search(words))
