"""The line names the cause of a refusal, and says what Enter would disturb."""

import pytest

from benchmarks.sentences import table
from guardian.devils.play.acts import PhoneWhisper
from guardian.devils.rules import events as ev
from tests.devils.play.evening import ANGER, DESIRE, HOPE
from tests.devils.play.line.reading import after, is_a_note, offered, read, roll_of


@pytest.fixture(scope="module")
def now():
    return table(1)


def test_a_player_casts_a_shadow_only_through_the_steward_they_cursed(now):
    now = after(now, "Cy takes Edith")
    by_player, by_steward = read(now, "Cy casts a shadow"), read(now, "Edith casts a shadow")

    assert by_player.act is None
    assert "Cy cursed Silas Crane" in by_player.says and "“Edith casts a shadow”" in by_player.says
    assert by_steward.act.events == (ev.ShadowCast(4, DESIRE),) and by_steward.warnings
    assert read(now, "Ann casts a shadow").act.events == (ev.ShadowCast(1, ANGER),)


def test_a_player_rolls_for_the_steward_they_master_and_no_other(now):
    assert roll_of(now, "Ann rolls for Bram against 2: bluff") == roll_of(now, "Bram rolls vs 2: bluff")
    for steward, says in (("Cora", "Cora Finch; Ben does."), ("Silas", "Silas Crane; no player does.")):
        meaning = read(now, f"Ann rolls for {steward} against 2: bluff")
        assert (meaning.act, meaning.says) == (None, f"Ann does not master {says}")


def test_a_want_without_its_colon_is_a_note_that_offers_the_goal(now):
    assert is_a_note(read(now, "Bram wants to burn the paper"))
    assert offered(now, "Bram wants to burn the paper") == ["Bram wants: burn the paper"]


def test_a_detail_with_no_meaning_is_named(now):
    says = read(now, "Mr Soot rolls against 2: hide the key").says
    assert says.startswith("Only a steward rolls against a challenge, and Mr Soot is one of the cast.")
    assert roll_of(now, says.split("“")[1].split("”")[0]).plan.source.foe
    assert read(now, "Mr Soot rolls fog 2").says == "The fog has no meaning in this roll (Mr Soot acts)."


def test_a_roll_that_puts_a_called_one_aside_says_so(now):
    now = after(now, "Bram rolls vs 2")

    assert read(now, "Cora rolls vs 2").warnings == ("Bram Holloway's roll is put aside.",)
    assert read(now, "Cora rolls 5 4").warnings == ("Bram Holloway's roll is put aside.",)
    for line in ("Bram rolls vs 3", "5 4", "4 dice"):
        assert not read(now, line).warnings


@pytest.mark.parametrize("lines", [["Cy challenges for Bram"], ["Bram rolls vs 2: bluff"], ["Bram rolls 5 4"]])
def test_drop_calls_off_the_whisperers_own_roll(now, lines):
    dropped = after(now, *lines, "drop")

    assert not any(roll.called_by or any(roll.dice) for roll in dropped.hand.rolls)
    assert read(dropped, "drop").act is None


def test_a_swap_warns_of_a_waiting_whisper_and_both_phones_announce_it(evening):
    evening.play.enter(PhoneWhisper(ANGER, "Jump", None))
    assert not evening.read("Tomasz and Wren swap").warnings
    warning = "A whisper is waiting on Priya's phone; if it is embraced, the mark goes to Hope."
    assert evening.read("Priya and Wren swap").warnings == (warning,)

    evening.enter("Priya and Wren swap")

    assert "you were Anger, and are now Hope" in evening.page(HOPE)
    assert "you were Hope, and are now Anger" in evening.page(ANGER)
    assert "swapped" not in evening.page(DESIRE)
