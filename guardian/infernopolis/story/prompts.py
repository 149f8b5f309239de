"""The forms' questions, and ideas for a table that is stuck."""

from collections.abc import Sequence
from random import Random

from guardian.assets import table
from guardian.infernopolis.rules.cards import Pile
from guardian.infernopolis.rules.forms import Form


def question(form: Form, word: str) -> str:
    return str(table("infernopolis/forms.toml")[form.id][word]["question"])


def examples(form: Form, word: str) -> list[str]:
    """Specific things that a key word could stand for."""
    return list(table("infernopolis/forms.toml")[form.id][word]["examples"])


def ideas(name: str) -> list[str]:
    return list(table("infernopolis/prompts.toml")[name])


class Hat:
    """Draws from each list without repeats until that list has run out."""

    def __init__(self, chance: Random | None = None) -> None:
        self.chance = chance or Random()
        self._left: dict[str, list[str]] = {}

    def draw(self, name: str, slips: Sequence[str] | None = None) -> str:
        if not self._left.get(name):
            slips = ideas(name) if slips is None else slips
            self._left[name] = self.chance.sample(slips, len(slips))
        return self._left[name].pop()

    def prompt(self, pile: Pile) -> str:
        return self.draw(pile.name.lower())
