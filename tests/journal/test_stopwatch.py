import pytest

from guardian.journal.stopwatch import Lap, Reading, lap


@pytest.mark.parametrize(
    ("steady", "wall", "expected"),
    [
        pytest.param(1, 1, Lap(1, 0), id="an ordinary tick"),
        pytest.param(1, 1801, Lap(1, 1800), id="sleep with the steady clock stopped"),
        pytest.param(1801, 1801, Lap(0, 1801), id="sleep with the steady clock running"),
        pytest.param(1, -3600, Lap(1, 0), id="the wall clock set back"),
        pytest.param(1, 3, Lap(1, 0), id="a small correction from the network"),
    ],
)
def test_only_time_that_was_surely_played_is_counted(steady, wall, expected):
    assert lap(Reading(100, 5000), Reading(100 + steady, 5000 + wall)) == expected
