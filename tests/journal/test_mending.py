import pytest

from guardian.devils.rules import whispers
from guardian.devils.rules.mending import reassign
from guardian.errors import Refusal
from guardian.journal import erasing, mending
from guardian.journal.events import note
from tests.devils.story.evenings import ANGER, HOPE, Evening
from tests.saving import drafts_of, save_draft


@pytest.fixture
def it():
    it = Evening()
    it.do(whispers.mark, HOPE, "Let go", minutes=5)
    return it


def test_the_preview_lists_what_changes_and_changes_nothing(it):
    state = it.state

    assert mending.consequences(it, reassign(it.moment, ANGER)) == [
        "Anger's whisper marks: 0 becomes 1.",
        "Hope's whisper marks: 1 becomes 0.",
        "Anger's strength: 2 dice becomes 3 dice.",
        "Hope's strength: 3 dice becomes 2 dice.",
    ]
    assert it.state is state


def test_the_preview_names_the_hand_set_value_that_cancels_a_mend(it):
    mark = it.moment
    it.add_time(600)
    it.set("whispers", 4, emotion=HOPE)
    label = it.moment.entry.label
    it.do(whispers.victory, ANGER)

    assert mending.consequences(it, mending.strike(mark)) == [
        f"Hope's whisper marks will not change today: a later entry ({label}, at 0:15) cancels this."
    ]


def test_later_play_is_not_said_to_cancel_a_strength(it):
    mark = it.moment
    it.do(whispers.victory, HOPE)

    assert mending.consequences(it, mending.strike(mark)) == ["Hope's whisper marks: 1 becomes 0."]


def test_restoring_puts_back_what_striking_took(it):
    state = it.state
    it.save(mending.strike(it.moment))
    assert it.state.tallies[HOPE].whispers == 0

    it.save(mending.restore(it.moment))
    assert it.state == state


def test_words_can_be_edited_without_changing_a_number(it):
    (words,) = mending.words_of(it.moment)
    edit = mending.reword(it.moment, [words._replace(text="  Hold on\r\n")])
    assert mending.consequences(it, edit) == ["No number changes."]

    it.save(edit)
    assert "“Hold on.”" in it.line.text


def test_a_name_cannot_be_edited_away(it):
    first = it.history.moments[0]

    with pytest.raises(Refusal, match="needs a name"):
        mending.reword(first, [mending.words_of(first)[0]._replace(text=" ")])
    assert not erasing.erasable(it.history, first)


def test_words_edited_to_nothing_can_still_be_erased(it):
    it.save(mending.reword(it.moment, [mending.words_of(it.moment)[0]._replace(text="")]))
    found = erasing.erasable(it.history, it.moment)
    assert found

    it.erase(found)
    assert not erasing.erasable(it.history, it.moment)


def test_a_note_can_be_shared_afterwards(it):
    it.save(note("The bell is cracked"))
    it.save(mending.share(it.moment, True))

    assert not it.line.private


@pytest.mark.parametrize(
    ("words", "draft", "left"),
    [
        ("黒崎", "犯人は黒崎だ", "犯人はだ"),
        ("Ed", "犯人はEdだ", "犯人はだ"),
        ("민수", "민수가 왔다", "가 왔다"),
        ("דוד", "ודוד בא", "ו בא"),
        ("Ed", "Edith and Ed", "Edith and"),
    ],
)
def test_short_words_are_erased_from_a_draft_whatever_is_attached_to_them(it, words, draft, left):
    it.save(note(words))

    save_draft(it, "line", draft)

    it.erase(erasing.erasable(it.history, it.moment))

    assert drafts_of(it.record) == {"line": left}
