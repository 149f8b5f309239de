import json
from fractions import Fraction

import pytest


@pytest.mark.parametrize(
    "words",
    [
        ["3", "--faces", "4 5 1"],
        ["3", "--faces", "4", "5", "1"],
        ["--faces", "4,5,1", "3"],
        ["３", "--faces=４５１"],
    ],
)
def test_typed_faces_are_scored(guardian, words):
    scored = json.loads(guardian("roll", *words, "--json").out)

    assert scored == {"faces": [4, 5, 1], "bonus": 0, "value": 6, "victories": 2}


@pytest.mark.parametrize("pool", [["7"], ["6+1"], ["6", "+1"]])
def test_a_rolled_pool_throws_six_dice_at_most(guardian, pool):
    rolled = json.loads(guardian("roll", *pool, "--json").out)

    *others, highest = sorted(rolled["faces"])
    assert (len(rolled["faces"]), rolled["bonus"]) == (6, 1)
    assert rolled["value"] == highest + sum(face >= 4 for face in others) + 1


def test_a_called_out_value_shows_its_victories(guardian):
    assert "three victories" in guardian("roll", "4", "--faces", "=7").out


def test_odds_are_exact_fractions(guardian):
    chances = json.loads(guardian("odds", "2", "--json").out)

    assert chances["values"]["1"] == "1/36"
    assert sum(map(Fraction, chances["values"].values())) == sum(map(Fraction, chances["victories"].values())) == 1


def test_the_table_of_odds_gives_the_chance_of_each_result_or_better(guardian):
    assert ["3", "5/36", "14%", "14%"] in [line.split()[:4] for line in guardian("odds", "2").out.splitlines()]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["roll", "3", "--faces", "4 5"], "three dice"),
        (["roll", "3", "--faces", "3d6"], "leave out --faces"),
        (["roll", "3", "--faces", "4 5 7"], "1 to 6"),
        (["roll", "3", "--faces"], "Type the faces"),
        (["roll", "many"], "not a pool"),
        (["odds", "100"], "99"),
        (["odds", "-3"], "not a pool"),
    ],
)
def test_impossible_dice_get_a_sentence(guardian, words, cause):
    assert cause in guardian(*words).refusal


def test_a_dice_bots_reply_is_scored(guardian):
    reply = "<@42> :game_die:\n**Result**: 3d6 (4, 5, **1**)\n**Total**: 10"

    assert json.loads(guardian("roll", "3", "--faces", reply, "--json").out)["faces"] == [4, 5, 1]
