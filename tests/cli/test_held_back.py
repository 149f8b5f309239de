"""A command that writes the players' text says how much of it is held back, and never what."""

import pytest

from guardian.journal import own_words
from guardian.journal.events import note
from guardian.storage import snapshots
from tests.devils.story.evenings import Evening
from tests.infernopolis.table import Table


def devils():
    return Evening()


def infernopolis():
    table = Table()
    table.deal(task="Find the ledger")
    return table.session


@pytest.mark.parametrize(
    ("game", "command"),
    [
        (devils, "export FILE -o out.md"),
        (devils, "export FILE -o out.md --story"),
        (devils, "print saga FILE -o out.pdf"),
        (devils, "print chronicle FILE -o out.pdf"),
        (devils, "print recap FILE -o out.pdf"),
        (devils, "print pack FILE -o out.pdf"),
        (infernopolis, "export FILE -o out.md --story"),
        (infernopolis, "print infernopolis-chronicle FILE -o out.pdf"),
    ],
)
def test_the_count_goes_to_stderr(guardian, tmp_path, game, command):
    session = game()
    session.save(note("The bell tolls.", shared=True))
    session.save(note("The clerk has the key."))
    first = own_words.first_of(session.history.moments, session.state.chapter)
    session.save(own_words.preface(first, "It rains. The clerk has the key."))
    snapshots.create(tmp_path / "it.guardian", session.record)
    words = command.replace("FILE", "it.guardian").split()

    outcome = guardian(*words)

    assert outcome.status == 0 and outcome.out.startswith("Wrote")
    assert "1 sentence is held back from the players." in outcome.err and "clerk" not in outcome.err
    if words[1] not in ("recap", "pack"):
        assert guardian(*words, "--secrets").err == ""
