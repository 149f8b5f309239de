"""The recap: Guardian's draft, and the whisperer's edit of it as play goes on."""

import pytest

from guardian.devils.parsing import arrivals
from guardian.devils.rules import cast, chapters, conflicts, glass, mastery, whispers
from guardian.devils.rules.events import FigureRevealed
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.terms import Force, Presence, Role, Temper
from guardian.devils.story.recap import STANDING, WHO, recap
from guardian.journal import erasing, mending
from guardian.journal.events import Move, note, recounted
from guardian.journal.own_words import rewrite_recap
from guardian.prose.document import as_plain_text
from tests.devils.story.evenings import HOPE, MAUD, SECRET, Evening, dice, first_chapter, whole_saga
from tests.devils.story.tables.wordy import wordy


def text(it):
    return as_plain_text(recap(it.saga).blocks)


def held_back(it):
    return [each.sentence for each in recap(it.saga).held_back]


def rewrite(it, words=None):
    it.save(rewrite_recap(it.history, 1, f"Mine. {recap(it.saga).editable}" if words is None else words))


def test_a_chapter_just_opened_recaps_the_one_before_with_the_numbers_last():
    it = first_chapter()
    it.do(chapters.open_chapter)

    story, numbers = text(it).split(STANDING)

    assert all(words in story for words in ("I. The Brewing Storm", "Cut the mooring", "harbour freezes", "crack"))
    assert "Wonder 1, Fury 1" in numbers and "Wonder 1" not in story


@pytest.mark.parametrize("chapter", [1, 2, 3])
def test_there_is_one_recap_and_it_holds_no_secret(chapter):
    saga = whole_saga().saga.through(chapter)

    assert recap(saga) == recap(saga.for_players()) and SECRET not in repr(recap(saga))


def test_a_starred_entry_is_told_however_much_came_after():
    it = Evening()
    for number in range(40):
        it.save(note(f"Line {number} goes on for a good while, as these lines will.", shared=True))
    assert "Line 0 " in text(it) and "Line 1 " not in text(it)  # the chapter's opening line is always told

    it.save(mending.star(it.history.moments[-39]))

    assert "Line 1 " in text(it)


def test_what_is_played_after_an_edit_is_told_after_it():
    it = Evening()
    it.save(note("The bell tolls.", shared=True))
    rewrite(it, "A bell, my friends.")
    it.do(whispers.mark, HOPE, "Ring it again.")

    told = recap(it.saga)

    assert told.editable.startswith("A bell, my friends.\n\n") and "“Ring it again.”" in told.editable and told.added
    assert "The bell tolls." not in text(it)


@pytest.mark.parametrize(
    "take_back",
    [
        lambda moment: mending.share(moment, False),
        mending.strike,
        lambda moment: mending.reword(moment, [mending.main_words(moment)._replace(text="Somebody did it.")]),
    ],
)
@pytest.mark.parametrize("words", ["Ezra did it. He hid the oars.", "Ezra did it with " + "a very long oar and " * 30])
def test_words_taken_back_since_the_edit_are_held_back_from_it_until_they_are_public_again(take_back, words):
    it = Evening()
    it.save(note(words, shared=True))
    rewrite(it)
    assert "Ezra did it" in text(it) and not held_back(it)

    it.save(take_back(it.moment))
    assert "Mine." in text(it) and "Ezra did it" not in text(it) and "oar" not in text(it)

    it.undo()
    assert "Ezra did it" in text(it)


def test_a_whisper_after_a_line_of_dialogue_is_said_to_be_a_whisper():
    it = Evening()
    it.save(note("The verger says, “Go home.”", shared=True))
    it.do(whispers.mark, HOPE, "Ring it again.")

    assert "whisper" in text(it).partition("“Go home.”")[2].partition("“Ring it again.”")[0]


@pytest.mark.parametrize("words", ["Oars.", "Oars, " + "and then more of them, " * 30])
def test_a_whisper_struck_out_since_the_edit_is_held_back_however_short_or_long(words):
    it = Evening()
    it.do(whispers.mark, HOPE, words)
    rewrite(it)
    assert "Oars" in text(it)

    it.save(mending.strike(it.moment))

    assert "Mine." in text(it) and "Oars" not in text(it)


@pytest.mark.parametrize("called", ["Josiah Crake", "Josiah", "Crake", "old Crake's dog"])
def test_a_hidden_figure_is_held_back_by_either_name(called):
    it = Evening()
    it.do(arrivals.add_figures, "Josiah Crake", Role.DARK_HEART)
    rewrite(it, f"It rained. They met {called}.")

    assert held_back(it) == [f"They met {called}."]


def test_a_sentence_that_names_a_hidden_figure_waits_for_it_to_be_revealed():
    it = Evening()
    it.do(arrivals.add_figures, "The Underwriter", Role.DARK_HEART)
    rewrite(it, "It rained. And the underwriter smiled.")
    assert held_back(it) == ["And the underwriter smiled."] and "smiled" not in text(it)

    it.save(Move("reveal", (FigureRevealed(1),)))

    assert "And the underwriter smiled." in text(it)


def test_erasing_an_edit_takes_every_wording_of_it_out_of_the_file():
    it = Evening()
    rewrite(it, "XYZZY one")
    it.save(mending.star(it.history.moments[0]))
    rewrite(it, "XYZZY two")
    rewrite(it, "")

    it.erase(erasing.erasable(it.history, it.history.moments[0]))

    assert "XYZZY" not in "".join(it.record.bodies) and not recap(it.saga).rewritten


def test_peoples_words_and_turning_points_crowd_out_what_guardian_would_have_to_tell():
    it = Evening()
    for number in range(20):
        it.save(
            note(f"Line {number} goes on for a good while, and then for a while longer, as these lines will.", True)
        )
        it.attempt("66", stakes=f"open door {number}")
    it.attempt("11111", steps=3)

    told = recap(it.saga).editable

    assert "in the fog" in told or "fog takes" in told
    assert told.count("Line ") > 14 and told.count("open door") < 2


def test_it_introduces_whom_it_mentions_and_nobody_else():
    it = Evening()
    it.do(
        arrivals.add_figures, "Nan Sparrow; a pawnbroker's girl\nThe Grey Bailiff; a wet man", Role.DREAMER, True, True
    )
    it.do(cast.set_presence, 2, Presence.GONE)
    rewrite(it, "Maud owes Nan a shilling, and wears grey.")

    introduced = text(it).partition(WHO)[2].partition(STANDING)[0]

    assert introduced.strip().split("\n") == ["• Maud is a steward.", "• Nan Sparrow, a dreamer: a pawnbroker's girl."]


def test_what_came_of_a_whisper_ends_the_story_of_its_chapter():
    told = recap(wordy().saga.through(1)).editable

    assert told.startswith("The lamp oil. Edith is out of lamp oil")
    assert told.endswith(" Finn's boast comes back to him: the town now thinks he can bring the train.")


def test_a_scenes_title_alone_does_not_displace_the_last_chapters_recap():
    it = Evening()
    it.save(note("The tide came in.", shared=True))
    for rule in (chapters.close_chapter, chapters.open_chapter, mastery.new_scene):
        it.do(rule)
    assert "The tide came in." in text(it)

    it.save(note("It went out.", shared=True))
    assert recap(it.saga).chapter == 2


def test_no_burst_is_crowded_out_and_each_is_called_one():
    it = Evening()
    for _ in range(4):
        change = "The harbour freezes, " + "and goes on freezing, " * 12
        it.set("fury", 3)
        it.do(glass.roll_burst, glass.Burst(Force.FURY, Temper.CLEVER, change=change), dice("111111"))
        for number in range(10):
            it.save(note(f"Line {number} goes on for a good while, as these lines will.", shared=True))

    assert recap(it.saga).editable.count("burst of Fury") == 4


@pytest.mark.parametrize(
    ("happened", "told"),
    [
        ("She tears the crown from his head.", "(Maud against Soot: unking him.) She tears the crown from his head."),
        ("Maud tears the crown from his head.", "Maud tears the crown from his head."),
    ],
)
def test_words_that_do_not_say_who_acted_follow_a_cue(happened, told):
    it = Evening()
    it.do(arrivals.add_figures, "Soot", Role.DEMON, True, True)
    plan = Attempt(MAUD, steps=1, foe=1, stakes="unking him")
    it.save(recounted(conflicts.attempt(it.state, plan, dice("666")), happened))

    assert recap(it.saga).editable == f"The quay. {told}"
