import pytest

from benchmarks.saga import generate
from guardian import games
from guardian.devils.rules import events as ev, mending
from guardian.journal.session import Session


@pytest.mark.parametrize("record", [games.game("devils").sample, lambda: generate(600, seed=2)])
def test_any_roll_replayed_with_its_own_dice_comes_out_as_it_was(record):
    session = Session(games.ruleset("devils"), record())
    rolls = [moment for moment in session.history.moments if isinstance(moment.events[0], ev.Rolled)]

    for moment in rolls:
        assert mending.with_dice(moment, [hand.thrown for hand in mending.dice_in(moment)]).events == moment.events
    assert len({type(moment.events[0]) for moment in rolls}) >= 5
