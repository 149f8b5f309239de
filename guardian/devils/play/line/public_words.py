"""The meaning of a line whose words the players will read."""

from dataclasses import replace

from guardian.devils.play.acts import TableAct, TableNow
from guardian.play.line import Meaning
from guardian.prose.naming import mentions
from guardian.text import listed


def publishing(now: TableNow, says: str, act: TableAct, words: str) -> Meaning[TableAct]:
    return warning_of_secrets(now, Meaning(says, act, public=True, words=words))


def warning_of_secrets(now: TableNow, meaning: Meaning[TableAct]) -> Meaning[TableAct]:
    if not (now.secrets and meaning.public and meaning.words):
        return meaning
    hidden = (each.name for each in now.state.cast if not each.revealed)
    if named := [name for name in hidden if mentions(name, meaning.words)]:
        return replace(meaning, warnings=(f"This may name {listed(named)}, still a secret.", *meaning.warnings))
    return meaning
