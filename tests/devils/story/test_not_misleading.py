"""True facts can still mislead, by where they stand or by what they leave unsaid."""

import pytest

from guardian.devils.rules.chapters import close_chapter
from guardian.devils.rules.events import Incurred
from guardian.devils.rules.glass import BETRAYAL
from guardian.devils.rules.pieces import Owed
from guardian.devils.rules.setup import describe
from guardian.devils.rules.terms import Due, Role
from guardian.devils.story.board import _lead, _seat
from guardian.devils.story.book import book, story
from guardian.devils.story.recap import recap
from guardian.journal.events import Move
from guardian.prose.document import as_plain_text
from tests.devils.story.tables.table import FAIR, HIGH, LOW
from tests.devils.story.test_truth import ADA, ANGER, BRAM, HOPE, last_passage, table


@pytest.mark.parametrize(
    ("new_scene", "challenge", "is_retry"), [(False, 3, True), (True, 3, False), (False, 1, False)]
)
def test_only_another_try_at_the_same_thing_is_told_as_one(new_scene, challenge, is_retry):
    it = table()
    it.begin("", (ANGER, ADA))
    it.tries(ADA, LOW, "find the stair", challenge=3)
    if new_scene:
        it.begin("Later", (ANGER, ADA))

    it.tries(ADA, HIGH, "steal the chart", challenge=challenge, steps=1)

    assert ("Tries again" in last_passage(it).text) == is_retry


@pytest.mark.parametrize("is_late", [False, True])
def test_a_glass_test_owed_from_earlier_says_so(is_late):
    it = table()
    it.begin("", (ANGER, ADA), (HOPE, BRAM))
    it.session.save(Move("betrayal", (Incurred(Owed(Due.GLASS_TEST, BETRAYAL, ADA)),)))
    if is_late:
        it.do(close_chapter)
        it.next_chapter()

    it.test("1")

    note = last_passage(it).text
    assert ("owed from earlier" in note) == is_late and ("tests the glass" in note) != is_late


def in_the_winds():
    it = table(chapter=3)
    it.do(describe, {"principal": "nessa, who draws maps"})
    it.ally(ANGER, ADA, FAIR)
    it.ally(HOPE, BRAM, LOW)
    return it


def test_the_book_says_that_a_leader_did_not_win_even_with_an_epilogue():
    it = in_the_winds()
    it.do(close_chapter, epilogue="Nessa stays one more winter, and in spring the island is on every map.")

    text = as_plain_text(book(it.saga))

    assert "Ada leads by two points" in text and "no steward wins" in text and "with no winner" in text
    assert "to win" not in _lead(it.state).text


def test_an_ending_of_guardians_alone_takes_no_page_of_its_own():
    it = in_the_winds()
    it.do(close_chapter)

    assert [each.blocks[0].style for each in story(it.saga) if each.text == "The end"] == ["heading"]


def test_the_principal_is_headed_by_her_name_which_always_has_its_capital():
    it = in_the_winds()
    it.do(close_chapter)

    text = as_plain_text(book(it.saga))

    assert "Nessa\nThe principal, who draws maps." in text and "nessa" not in text + recap(it.saga).editable


def test_the_recap_tells_each_battle_in_the_same_way_in_its_own_paragraph():
    it = in_the_winds()
    it.battle(ANGER, HOPE, (HIGH, LOW), "whether she sails", "Somebody holes the ferry at its mooring.")
    it.battle(HOPE, ANGER, (LOW, HIGH), "whether she forgives", "Slowly.")

    assert recap(it.saga).editable.split("\n\n")[-2:] == [
        "Ada battles Bram. At stake: whether she sails. Ada wins. Somebody holes the ferry at its mooring.",
        "Bram battles Ada. At stake: whether she forgives. Ada wins. Slowly.",
    ]


@pytest.mark.parametrize("chapter", [1, 2])
def test_the_recap_before_chapter_three_says_what_its_opening_clears(chapter):
    it = table(chapter)
    it.do(close_chapter)

    assert ("its opening clears the glass" in as_plain_text(recap(it.saga).blocks)) == (chapter == 2)


def test_a_demon_that_a_player_runs_is_not_shown_as_an_ally():
    it = in_the_winds()
    it.meet(f"Soot; {ANGER.form}", Role.DEMON)

    seat = _seat(it.state, it.state.seat(ANGER))

    assert (seat.masters.text, seat.bond) == ("Ada", "ally · also plays Soot")
