import pytest

from guardian.infernopolis.rules import seats
from guardian.infernopolis.story.ruleset import RULESET
from guardian.journal.reading import Saga
from guardian.journal.session import begin


@pytest.mark.parametrize(
    "pasted",
    [
        "## Players\n- **Ida** %%XYZZY%%\n- Joss",
        "Players:\n1. Ida\n   - XYZZY\n2. Joss",
        "Ida\n    XYZZY\nJoss",
        "[[XYZZY|Ida]], Joss",
        "| Mood | Name |\n|-|-|\n| XYZZY | Ida |\n| | Joss |",
        "Name\tNotes\nIda\tXYZZY\nJoss\t",
    ],
)
def test_only_names_are_seated_and_the_rest_is_a_private_note_in_the_same_undo(pasted):
    session = begin(RULESET, "Below")

    session.save(seats.seat_people(session.state, pasted))

    saga = Saga.of(session)
    assert [each.player for each in session.state.seats] == ["Ida", "Joss"]
    assert any("XYZZY" in line.whole for _, line in saga.lines())
    assert not any("XYZZY" in line.whole for _, line in saga.for_players().lines())
    session.undo()
    assert not session.state.seats and len(session.history.moments) == 1
