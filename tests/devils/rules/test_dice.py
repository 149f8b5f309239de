from fractions import Fraction
from random import Random

import icepool
import pytest
from hypothesis import given, strategies as st

from guardian.devils.parsing.notation import read_dice, read_pool
from guardian.devils.rules import rolls
from guardian.devils.rules.dice import Thrown, score, throw, victories_for
from guardian.devils.rules.house import HouseRules
from guardian.devils.rules.odds import odds, opposed, percent
from guardian.devils.rules.pieces import Tally
from guardian.devils.rules.strength import strength
from guardian.errors import Refusal
from tests.devils.rules.table import HOPE, refused


@pytest.mark.parametrize(
    ("faces", "value", "victories"),
    [("451", 6, 2), ("3643", 7, 3), ("13", 3, 1), ("51113", 5, 2), ("146166", 9, 4), ("26441", 8, 3), ("134", 4, 1)],
)
def test_value_is_the_highest_die_plus_other_fours(faces, value, victories):
    roll = score(read_dice(faces), len(faces))

    assert (roll.value, roll.victories) == (value, victories)


def test_each_die_past_six_adds_one_and_the_working_says_so():
    roll = score(read_dice("6 6 4 1 1 1"), 8, held=1)

    assert (
        roll.working == "6 highest + 2 for other dice of 4 or more + 2 for dice past six + 1 held = 11: five victories"
    )
    assert roll.counted == (True, True, True, False, False, False)


def test_five_victories_are_the_most_and_seven_in_a_burst():
    assert [victories_for(value) for value in (1, 2, 3, 10, 11, 13, 30)] == [0, 0, 1, 4, 5, 5, 5]
    assert [victories_for(value, burst=True) for value in (12, 13, 15, 17)] == [5, 6, 7, 7]


def test_h1_lifts_the_limit_on_victories():
    rules = HouseRules(no_victory_limit=True)

    assert (victories_for(13, rules), victories_for(17, rules, burst=True)) == (6, 8)


def test_a_called_value_includes_its_bonuses():
    assert score(read_dice("=9"), 7, held=2).value == 9


@pytest.mark.parametrize(("called", "pool", "held"), [("=8", 2, 0), ("=0", 2, 0), ("=1", 7, 0), ("=2", 3, 2)])
def test_a_called_value_the_dice_cannot_make_is_refused(called, pool, held):
    with refused("the value is from"):
        score(read_dice(called), pool, held=held)


def test_the_app_throws_six_dice_at_most_and_can_show_every_face():
    random = Random(1)
    throws = [throw(9, random.randrange) for _ in range(20)]

    assert {(len(each.faces), each.source) for each in throws} == {(6, "app")}
    assert {face for each in throws for face in each.faces} == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "451",
            "4 5 1",
            "4,5,1",
            "4-5-1",
            "4, 5, and 1",
            "４５１",
            "４，５，１",
            "٤ ٥ ١",
            "4.5.1",
            "4+5+1",
            "[4, 5, 1]",
        ),
        *(" 4\u00a05\t1\r\n", "\ufeff4–5—1", "Four, five and one.", "a 4, a 5 and a 1", "⚃⚄⚀", "4、5、1"),
    ],
)
def test_faces_are_read_as_people_type_them(typed):
    assert read_dice(typed, 3) == Thrown((4, 5, 1))


@pytest.mark.parametrize("typed", ["=7", " = 7 ", "＝７", "=seven"])
def test_a_value_is_called_with_an_equals_sign(typed):
    assert read_dice(typed, 3) == Thrown(source="called", called=7)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("45", "takes three dice, and that is two faces"),
        ("4511", "four faces"),
        ("450", "not 0"),
        ("7", "not 7.*=7"),
        ("45²", "“²” is not a die's face"),
        ("4 5 x", "“x”"),
        ("", "Type the faces"),
        ("=", "After ="),
        ("=4 5", "After ="),
        ("4" * 5000, "5,000 characters"),
    ],
)
def test_unreadable_dice_get_a_sentence(typed, words):
    with refused(words):
        read_dice(typed, 3)


@given(
    st.lists(st.integers(1, 6), min_size=1, max_size=6),
    st.sampled_from(["", " ", ",", ", ", "-", " and ", "\t", "/", "，"]),
    st.sampled_from("0０٠०"),
)
def test_any_faces_survive_any_separator_and_script(faces, separator, zero):
    assert read_dice(separator.join(chr(ord(zero) + face) for face in faces), len(faces)).faces == tuple(faces)


@given(st.text() | st.text("0123456789=+, ²d"), st.integers(2, 9))
def test_any_text_is_a_possible_roll_or_one_sentence(text, pool):
    try:
        assert 1 <= score(read_dice(text, pool), pool).value <= pool + 5
    except Refusal as refusal:
        assert str(refusal).endswith(".") and "\n" not in str(refusal)


@pytest.mark.parametrize("typed", ["7", "6+1", "6 +1", "７", "7d6", "seven dice"])
def test_a_pool_is_written_whole_or_as_six_and_a_bonus(typed):
    assert read_pool(typed) == 7


@pytest.mark.parametrize("typed", ["", "1", "0", "-3", "100", "6+94", "4+1", "²", "3.5", "many"])
def test_an_impossible_pool_is_refused(typed):
    with refused("pool|six dice"):
        read_pool(typed)


def value_die(pool):
    throws = icepool.d6.pool(min(pool, 6)).expand()
    return throws.map(lambda faces: faces[-1] + sum(face >= 4 for face in faces[:-1]), star=False) + max(pool - 6, 0)


def chances(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}


@pytest.mark.parametrize("pool", range(2, 12))
def test_odds_equal_icepools(pool):
    values = value_die(pool)

    assert odds(pool).values == chances(values)
    assert odds(pool).victories == chances(values.map(lambda value: sum(value >= step for step in (3, 5, 7, 9, 11))))
    assert odds(pool, held=2).values == chances(values + 2)


def test_opposed_odds_equal_icepools():
    margin = chances((value_die(3) - value_die(7)).sign())

    assert opposed(odds(3), odds(7)) == (margin[1], margin[0], margin[-1])


def test_a_chance_is_never_rounded_to_a_certainty():
    shown = [percent(Fraction(n, 1000)) for n in (0, 1, 125, 999, 1000)]

    assert shown == ["0%", "<1%", "13%", ">99%", "100%"]


@pytest.mark.parametrize(
    ("pool", "band"),
    list(
        enumerate(
            [
                (0, 0),
                (1, 2),
                (3, 5),
                (6, 9),
                (10, 14),
                (15, 20),
                (21, 27),
                (28, 35),
                (36, 44),
                (45, 54),
                (55, 64),
                (65, 74),
            ],
            2,
        )
    ),
)
def test_strength_at_both_ends_of_every_band(pool, band):
    assert [strength(total) for total in band] == [pool, pool]


def test_fog_penalties_come_off_the_pool_never_below_two():
    assert (strength(15, 1), strength(3, 5)) == (6, 2)


def test_the_next_step_is_the_next_that_adds_a_die():
    assert Tally(5, 7).next_step == "3 more earn a die"
    assert Tally(1, 0, fog_penalty=2).next_step == "5 more earn a die"


def test_a_plain_roll_takes_its_pool_from_the_faces_and_changes_no_number(table):
    before = table.state

    table.do(rolls.roll_plain, rolls.Plain(), read_dice("451"))

    assert table.state.last.roll.pool == 3
    assert table.state._replace(last=None) == before


@pytest.mark.parametrize(
    ("typed", "words"), [("=7", "how many dice"), ("4", "from 2"), ("1234561", "Six dice at most")]
)
def test_a_plain_roll_needs_a_pool(table, typed, words):
    with refused(words):
        table.do(rolls.roll_plain, rolls.Plain(), read_dice(typed))


def test_the_opposition_rolls_one_die_more_than_its_challenge_and_an_emotion_its_strength(table):
    table.set(HOPE, victories=6)

    assert [rolls.plain_outlook(table.state, rolls.Plain(challenge=n)).pool for n in range(1, 6)] == [2, 3, 4, 5, 6]
    assert rolls.plain_outlook(table.state, rolls.Plain(emotion=HOPE)).pool == 5
