"""The meaning of a line whose words the players will read."""

from dataclasses import replace

from guardian.devils.play.acts import TableAct, TableNow
from guardian.devils.story.narration import preview
from guardian.journal.events import Move
from guardian.play.line import Meaning
from guardian.prose.naming import mentions
from guardian.text import listed


def recording(now: TableNow, move: Move) -> Meaning[TableAct]:
    told = preview(now.state, move, now.secrets)
    return Meaning(f"Enter records, for all to see: {told.whole}", move, public=True, warnings=move.warnings)


def publishing(now: TableNow, says: str, act: TableAct, words: str) -> Meaning[TableAct]:
    return warning_of_secrets(now, Meaning(says, act, public=True, words=words))


def warning_of_secrets(now: TableNow, meaning: Meaning[TableAct]) -> Meaning[TableAct]:
    if not (now.secrets and meaning.public and meaning.words):
        return meaning
    hidden = (each.name for each in now.state.cast if not each.revealed)
    if named := [name for name in hidden if mentions(name, meaning.words)]:
        return replace(meaning, warnings=(f"This may name {listed(named)}, still a secret.", *meaning.warnings))
    return meaning
