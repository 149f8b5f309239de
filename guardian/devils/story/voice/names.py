"""What the story calls people."""

import re
from collections import Counter

from guardian.devils.parsing.figure_lines import reads_as_sentence
from guardian.devils.rules import State
from guardian.prose.grammar import forename, mentions, within_a_sentence

_LONGEST_NAME = 48


def principal_of(state: State) -> str:
    """The name, without any description typed after it."""
    name = re.split(r"[,;:(\n]| [-–—] ", state.lore.principal)[0].strip().rstrip(".")
    return within_a_sentence(name) if 0 < len(name) <= _LONGEST_NAME else "the principal"


class Names:
    """Stewards and the principal are named in full once in a scene, and then by a forename that is theirs alone."""

    def __init__(self, state: State) -> None:
        self._state, self._principal = state, principal_of(state)
        figures = (each.name for each in state.figures.values() if not reads_as_sentence(each.name))
        everyone = [self._principal, *(each.name for each in state.roster.values()), *figures]
        self._uses = Counter(word for name in everyone for word in name.split())
        self.words = frozenset(word.lower() for word in self._uses if word.lower() not in ("the", "a", "an", "of"))
        self._met: set[str] = set()

    def new_scene(self) -> None:
        self._met &= {self._principal}

    def hear(self, words: str) -> None:
        """Whoever people have just called by a forename needs no introducing."""
        said = set(re.findall(r"\w+", words))
        self._met |= {each.name for each in self._state.roster.values() if forename(each.name) in said}

    def _called(self, name: str) -> str:
        short = forename(name)
        if name in self._met and self._uses[short] == 1:
            return short
        self._met.add(name)
        return within_a_sentence(name)

    @property
    def principal(self) -> str:
        return self._called(self._principal)

    def steward(self, steward: int) -> str:
        return self._called(self._state.roster[steward].name)

    def is_in(self, steward: int, text: str) -> bool:
        return mentions(self._state.roster[steward].name, text)

    def figure(self, figure: int | None) -> str:
        """Nothing if these readers may not know it."""
        known = self._state.figures.get(figure or 0)
        if known is None:
            return ""
        return f"the {known.role}" if reads_as_sentence(known.name) else within_a_sentence(known.name)
