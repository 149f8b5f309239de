import pytest

from guardian.devils.parsing.notation import read_dice
from guardian.devils.rules.dice import Thrown
from tests.devils.rules.table import refused


@pytest.mark.parametrize(
    "reply",
    [
        *(
            "3d6 (4, 5, 1)",
            "4, 5, 1 = 10",
            "{4,5,1}",
            "4+5+1=10",
            "[4, 5, 1] + 1 = 11",
            "3D6: 4 5 1",
            "3d6 → 4, 5, 1 = 10",
        ),
        *(
            "`4, 5, 1`",
            "> ||4 5 1||",
            "@Ann2 🎲 **4**, _5_, 1",
            "Ann: 4 5 1",
            "Seat 2: [4, 5, 1]",
            "Ann rolled 4, 5, 1.",
        ),
        *("3d6 = 10 (4, 5, 1)", "10 ⟵ [4, 5, 1] 3d6", "3d6 = (4+5+1) = 10", "Roll: [4] [5] [1] Result: 10"),
        *(
            "Ann rolls 3d6: 4, 5, 1 (total 10)",
            "```\n3d6 (4, 5, 1)\n```",
            "4 5 1\nTotal: 10",
            "3d6 (4, 5, 1) = 2 successes",
        ),
        "<@123456789012345678>  :game_die:\n**Result**: 3d6 (4, 5, **1**)\n**Total**: 10",
        "Avrae\r\nAPP\r\n — Today at 9:41 PM\r\n@Ann 🎲\r\nPick lock 2: 3d6 (4, 5, 1) + 1\r\nTotal: 11",
        "**Result**: 3d6kh2 (4, 5, ~~**1**~~)\n**Total**: 9",
        "**Result**: 3d6ro2 (4, ~~2~~, 5, **1**)\n**Total**: 10",
        "🎲 Ann Request: `[3d6]` Roll: `[4, 5, 1]` Result: `10` Reason: `room 4 has 2 doors`",
        "🎲 **Ann** Request: `/roll 3d6` Roll: `[4, 5, 1]` = **10**",
        "Ann Roll: [4, 5, 1] Result: 10",
        "Ann Roll: [4, 5, 1] Result: 10 Reason: climb [3d6]",
        "Ann (GM):rolling 3d6\n(\n4\n+\n5\n+\n1\n)\n=10",
        "rolling 3d6 to climb (4+5+1)= 10",
        "Gamemaster\n2m ago\n3d6\n3d6\n10\n4\n5\n1\n10",
        "3d6 + 1\n3d6 10\n4\n5\n1\n11",
        "3d6\n4\n5\n1\n10",
    ],
)
def test_a_reply_gives_its_faces(reply):
    assert read_dice(reply, 3) == Thrown((4, 5, 1))


@pytest.mark.parametrize("reply", ["1d6 (4)", "d6 = 4", "Roll: [4] Result: 4", "1d6\n1d6\n4\n4\n4"])
def test_a_reply_may_be_one_die(reply):
    assert read_dice(reply, 1).faces == (4,)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        *((request, "type r") for request in ("3d6", "d6", "/r 3d6", "!roll 6d6+1", "`3D6`")),
        *((total, "each face") for total in ("2d6 = 11", "2d6\n5", "2d6\n2d6\n5\n5", "Result: 2d6\nTotal: 5")),
        ("2d20 (4, 5)", "20 sides"),
        ("Roll: [4, 12]", "not 12"),
        ("2d6 (4, 5)\n2d6 (4, 5)", "2 rolls"),
        ("Ann rolled 4, 5\nBo rolled 1, 2", "2 rolls"),
        ("3d6 (4, 5, 1)", "takes two dice"),
    ],
)
def test_a_reply_that_cannot_be_used_says_why(reply, cause):
    with refused(cause):
        read_dice(reply, 2)


@pytest.mark.parametrize(
    "sentence",
    [
        *("3 guards at the gate", "room 4 has 2 doors", "Meet at 4:15", "Note: 3 guards, 2 dogs", "Guards: 3"),
        *("She rolled 3 barrels down 2 steps", "Search the rooms (4, 5)", "4, 5 and 6 are locked", "(1) find the key"),
        *("2d6 guards wait in rooms 4, 5", "Take 1d6 wounds (2)", "He gave her the numbers: 4, 5, 1", "Result: 4"),
        *("Rooms 4 + 2 = 6", "The dice 4, 5 and 1 were loaded", "1, 2\nbuckle my shoe", "Ann: 4, 5\nare both locked"),
    ],
)
def test_a_sentence_with_digits_is_never_dice(sentence):
    with refused("face"):
        read_dice(sentence)
