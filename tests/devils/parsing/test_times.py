import pytest
from hypothesis import given, strategies as st

from guardian.devils.parsing import times
from guardian.devils.rules.house import HouseRules
from guardian.errors import Refusal
from tests.devils.rules.table import refused


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [
        *(("take 25 minutes off", -25), ("Take twenty-five minutes off the clock.", -25), ("−25", -25), ("-0:25", -25)),
        *(
            ("+10", 10),
            ("＋１０ min", 10),
            ("add half an hour", 30),
            ("put 1h05 on", 65),
            ("add an hour and a half", 90),
        ),
        *(("1:30", 30), ("set to 45 minutes", -15), ("2.5 hours", 90), ("1:00:30", 0.5), ("0", -60), ("-500", -60)),
    ],
)
def test_the_clock_is_adjusted_in_plain_words(typed, minutes):
    assert times.read_adjustment(typed, 3600) == minutes * 60


@pytest.mark.parametrize("typed", ["", "25", "soon", "+", "1:75", "+1 0", "add 5 off", "+²", "999 hours", "+1-2"])
def test_an_unclear_adjustment_is_refused(typed):
    with refused(r"\+10|100 hours"):
        times.read_adjustment(typed, 3600)


@pytest.mark.parametrize("typed", ["2:30", "150", "2h30", "2 hours and 30 minutes", "two and a half hours", "2,5 h"])
def test_time_played_is_read_as_people_write_it(typed):
    assert times.read_duration(typed) == 9000


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [
        *(("1.30", 90), ("1,30", 90), ("1.30h", 90), ("1.5", 90), ("1.75", 105), ("0.45", 45), ("1.30.00", 90)),
        *(("45:00", 45), ("90:30", 90.5), ("45.00", 45), ("5:30 min", 5.5), ("90'", 90), ("1h30'", 90)),
        *(("2:45h", 165), ("2:45 hrs", 165), ("5:00h", 300), ("4:00", 240), ("0:05", 5)),
    ],
)
def test_a_time_played_gets_its_only_sensible_reading(typed, minutes):
    assert times.read_duration(typed) == minutes * 60
    assert times.read_adjustment(typed, 600) == minutes * 60 - 600


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [("+5:00", 5), ("-5:00", -5), ("+10:30", 10.5), ("+0:05", 5), ("+1:30", 90), ("-1.00", -60), ("+5:00h", 300)],
)
def test_a_change_gets_its_only_sensible_reading(typed, minutes):
    assert times.read_adjustment(typed, 3600) == minutes * 60


@pytest.mark.parametrize(
    ("typed", "played", "question"),
    [
        ("5:00", 0, "5 hours or 5 minutes? Write 5h or 5m."),
        ("set to 2", 0, "2 hours or 2 minutes? Write 2h or 2m."),
        ("1.50", 0, "1 hour 50 minutes or 1 hour 30 minutes? Write 1h50m or 1h30m."),
        ("+3:00", 0, "3 hours or 3 minutes? Write 3h or 3m."),
        ("-1:30", 20, "1 hour 30 minutes or 1 minute 30 seconds? Write 1h30m or 1m30s."),
        ("-5:00", 480, "5 hours or 5 minutes? Write 5h or 5m."),
    ],
)
def test_a_time_with_two_readings_gets_a_question(typed, played, question):
    with pytest.raises(Refusal) as asked:
        times.read_adjustment(typed, played * 60)

    assert str(asked.value).endswith(question)


def test_a_lone_small_number_of_hours_or_minutes_is_not_guessed():
    with refused("3 hours or 3 minutes"):
        times.read_duration("3")


def test_a_longer_chapter_makes_more_hours_sensible():
    assert times.read_duration("5:00", HouseRules(chapter_minutes=300)) == 5 * 3600


@given(st.text("0123456789:.,+-hms '", max_size=12), st.integers(0, 20_000))
def test_any_time_is_read_or_refused_and_never_takes_the_clock_below_nothing(typed, played):
    try:
        assert played + times.read_adjustment(typed, played) >= 0
    except Refusal as refusal:
        assert str(refusal).endswith(".")
