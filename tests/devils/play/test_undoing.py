"""What an undo means to the phones."""

import pytest

from guardian.devils.rules import whispers
from guardian.journal.erasing import erasable
from tests.devils.play.evening import ANGER, HOPE, SEATS


def told(evening):
    return {seat: notices for seat in SEATS if (notices := evening.player(seat).notices)}


def test_an_undo_and_a_redo_tell_just_the_players_whose_roll_it_was(evening):
    evening.enter("i13 66 11 take")

    evening.session.undo()
    evening.restart()
    assert told(evening) == {seat: ["The whisperer has undone the challenge for Agnes."] for seat in (ANGER, HOPE)}
    evening.session.redo()

    assert told(evening) == {
        seat: ["The whisperer has brought back the challenge for Agnes."] for seat in (ANGER, HOPE)
    }


def test_undoing_a_private_note_tells_nobody(evening):
    evening.enter("Anger is bluffing")

    evening.session.undo()

    assert not told(evening)


def test_a_notice_goes_when_its_player_moves_on(evening):
    evening.enter("v1")
    evening.session.undo()
    assert "The whisperer has undone “victory for Anger”." in evening.page(ANGER)

    evening.tap(ANGER, "turn", steward=1)

    assert not told(evening)


@pytest.mark.parametrize("embrace", [True, False])
def test_an_undone_whisper_is_asked_again_until_it_is_redone(evening, embrace):
    evening.enter(">1 Xyzzy", chord="ctrl")
    evening.tap(ANGER, "answer", whisper=1, embrace=embrace)
    evening.restart()

    evening.session.undo()
    assert evening.player(ANGER).whisper[1].text == "Xyzzy" and "so it is asked again" in evening.page(ANGER)
    evening.session.redo()
    assert not evening.player(ANGER).whisper and not evening.asked()
    evening.session.undo()
    evening.tap(ANGER, "answer", whisper=1, embrace=not embrace)

    assert evening.state.tallies[ANGER].whispers == (not embrace) and not told(evening)


def test_an_undone_whisper_is_not_asked_of_a_phone_that_never_had_it(evening):
    evening.enter(">1 Xyzzy", chord="ctrl")
    evening.tap(ANGER, "answer", whisper=1, embrace=True)
    evening.replace_phone(ANGER)

    evening.session.undo()

    assert "Xyzzy" not in evening.page(ANGER) and evening.phones.asked()[0].can_be_sent_again


def test_an_erased_whisper_is_not_asked_again(evening):
    evening.do(whispers.bank_whispers, "Xyzzy knows")
    evening.enter(">1 Xyzzy knows", chord="ctrl")
    evening.tap(ANGER, "answer", whisper=1, embrace=True)
    evening.session.erase(erasable(evening.session.history, evening.last))

    evening.session.undo()

    assert not evening.asked() and b"Xyzzy" not in evening.path.read_bytes()
    assert told(evening) == {ANGER: ["The whisperer has undone your answer to a whisper."]}


def test_an_undone_story_line_goes_back_to_its_writer(evening):
    evening.tap(HOPE, "story", text="A gull cries")
    evening.take_request()

    evening.session.undo()

    assert "Your words are back with you" in evening.page(HOPE) and "A gull cries" in evening.page(HOPE)
    evening.session.redo()
    assert "A gull cries" not in evening.page(HOPE)
