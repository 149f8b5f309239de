"""The forms' questions, and ideas for a table that is stuck."""

from guardian.assets import table
from guardian.infernopolis.rules.questionnaires import Questionnaire


def question(form: Questionnaire, word: str) -> str:
    return str(table("infernopolis/forms.toml")[form.id][word]["question"])


def examples(form: Questionnaire, word: str) -> list[str]:
    """Specific things that a key word could stand for."""
    return list(table("infernopolis/forms.toml")[form.id][word]["examples"])


def ideas(name: str) -> list[str]:
    return list(table("infernopolis/prompts.toml")[name])
