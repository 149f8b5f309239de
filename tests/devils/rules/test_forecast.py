"""The showdown's forecast, against sums done by hand and sagas played through the rules."""

import pytest

from benchmarks.endings import played, table
from guardian.devils.rules import forecast as forecasting
from guardian.devils.rules.forecast import PACES, forecast
from guardian.devils.rules.house import DEFAULT_RULES
from guardian.devils.rules.odds import odds


@pytest.mark.parametrize(("pace", "seats", "cracks"), [(0, 4, 2), (1, 6, 0), (2, 2, 5)])
def test_the_forecast_agrees_with_seeded_showdowns(pace, seats, cracks):
    state = table(seats, cracks)
    state = state._replace(rules=PACES[pace].rules(state.rules))

    told, seen = forecast(state), played(state, 250)

    assert seen.rolls == pytest.approx(told.rolls, rel=0.04) and seen.tests == pytest.approx(told.tests, rel=0.08)
    assert seen.shatters == pytest.approx(told.shatters, abs=0.07)


def test_one_wound_from_the_end_a_test_is_owed_only_by_a_miss():
    """At five cracks, a 1 or a 2 shatters the glass."""
    miss = float(odds(9).fewer_than(5))

    told = forecasting._forecast(forecasting._Position(1, 0, 5), 7, DEFAULT_RULES)

    assert told.tests == pytest.approx(miss, rel=0.05) and told.shatters == pytest.approx(told.tests / 3)


def test_without_fury_there_are_more_rolls_and_no_tests():
    state = table(4)

    careful = forecast(state, fury=False)

    assert careful.rolls > forecast(state).rolls >= 8 and careful[1:] == (0, 0)


def test_the_default_is_the_books_way():
    assert PACES[0].rules(DEFAULT_RULES) == DEFAULT_RULES
