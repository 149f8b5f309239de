"""Seats, sheets and old results: what is easily got wrong between stories."""

import pytest

from guardian.infernopolis.rules import circles, results, seats
from guardian.infernopolis.story.ruleset import RULESET
from guardian.journal import mending
from guardian.journal.events import note
from guardian.journal.session import begin
from tests.infernopolis.table import BEN, CAT, SOUL, Table


def test_a_seventh_player_is_asked_whose_seat_to_share(launch):
    app = launch(begin(RULESET, "Crowd").record)
    app.type("Ana, Ben, Cat, Dev, Eve, Fay, Gus, Hal\n")
    assert "Whose will Gus share?" in app.seen() and len(app.state.seats) == 6 and app.fits()

    app.click("Share the seat of: Ana")
    app.click("Share the seat of: Eve")
    assert [seat.player for seat in app.state.seats] == ["Ana & Gus", "Ben", "Cat", "Dev", "Eve & Hal", "Fay"]
    assert "Whose will" not in app.seen() and not app.find("Names to seat").text()


def test_inner_marks_and_subplots_are_recorded_as_they_are_left(launch):
    table = Table()
    table.tell("nobody")
    app = launch(table.record)
    app.go("Circles")
    app.fill("Subplot 1", "The audit")
    app.fill("Inner Mark worth 2", "Knows a clerk")
    app.go("Story")

    assert (app.state.subplots, app.state.soul.inner) == (("The audit",), ("", "Knows a clerk"))


def test_a_subplot_given_twice_is_refused_beside_its_field_and_kept(launch):
    table = Table()
    table.tell("nobody")
    app = launch(table.record)
    app.go("Circles")
    app.fill("Subplot 1", "The audit\nthe Audit\n")

    assert "there twice" in app.find("The demons' subplots").problem.text() and not app.message
    assert app.find("Subplot 2").text() == "the Audit"


def test_the_storys_notes_are_in_view_while_choosing_subplots(launch):
    table = Table()
    table.deal(task="Find a pen")
    table.session.save(note("The clerk has two shadows.", shared=True))
    table.session.save(note("XYZZY"))
    table.do(circles.end_story, "soul", None, "It was behind an ear.")
    app = launch(table.record)
    app.go("Circles")
    assert "Find a pen\n• The clerk has two shadows.\n• Private: XYZZY\n• It was behind an ear." in app.seen()

    app.press("F9")
    assert "two shadows" in app.seen() and "XYZZY" not in app.seen()


def test_a_missing_or_unfiled_sheet_is_warned_of_before_the_story_and_as_it_begins(launch):
    app = launch(Table(3, sheets=False).record)
    app.go("Characters")
    app.click("Make one up")
    app.fill("Head: description", "A turnip")
    app.go("Story")
    warning = "No sheet is filed for Ben and Cat. What is typed on Ana's Soul File is not filed, so it does not count."
    assert warning in app.seen()

    app.type("5\ns\n")
    assert app.state.story and app.message == warning


def test_discarding_a_sheet_asks_first(launch):
    app = launch(Table(2, sheets=False).record)
    app.go("Characters")
    app.fill("Head: description", "A turnip")
    app.click("Discard changes")
    assert app.find("Head: description").text() == "A turnip"

    app.pick("Throw away")
    assert app.find("Head: description").text() == ""


def test_a_preview_names_a_renamed_player_once_and_says_what_later_play_overrides():
    table = Table(2, sheets=False)
    table.tell("nobody", 4)
    first = table.session.history.moments[-1]
    table.do(seats.correct_name, SOUL, "Anna")
    won = mending.amend(first, "change of result", circles.end_story(first.before, "soul").events)
    assert mending.consequences(table.session, won)[1:] == ["Anna will gain Circle 4."]

    table.give(SOUL, 4)
    assert mending.consequences(table.session, won)[1:] == ["For Anna, later play settles Circle 4 anyway."]


def lost_deal():
    table = Table()
    table.tell("demons", 4)
    table.tell("soul", 9)
    table.tell("demons", 1, partner=CAT)
    return table


def mend(app, story, winner):
    app.click(f"Change the result of story {story}")
    app.click(f"Winner: {winner}")
    seen = app.seen()
    app.click("Mend it")
    return seen


def test_a_mend_that_takes_away_a_forfeited_circle_warns_and_asks_which_goes(launch):
    app = launch(lost_deal().record)
    path = app.path
    app.go("History")
    assert "Story 3 has Cat give up Circle 4, which Cat did not hold by then." in mend(app, 1, "The Soul")
    assert "Story 3 has Ana give up Circle 9, which Ana did not hold by then." in mend(app, 2, "The demons")
    assert "Ana gives up Circle 9" not in app.seen() and "What Ana gives up is still to be settled." in app.seen()

    app.close()
    app = launch(path)
    assert app.banner.endswith("Which Circle is forfeited?")
    app.press("F6")
    assert "gives up Circle 4" in app.seen()
    app.click("Mend it")
    assert not app.banner and [sorted(seat.circles) for seat in app.state.seats] == [[], [1, 9], [], [1, 9]]


def test_a_misfit_that_is_left_is_not_asked_about_again(launch):
    app = launch(lost_deal().record)
    app.go("History")
    mend(app, 1, "The Soul")
    app.click("Leave it")
    app.press("Ctrl+Z", "Ctrl+Shift+Z")

    assert not app.banner and results.misfits(app.desk.history.moments)


@pytest.mark.parametrize(
    ("held", "winner", "choices", "warning"),
    [
        (
            5,
            "soul",
            {SOUL: [2], CAT: [2]},
            "Story 1 has Ana take Circle 2, but as things then stood Ana takes Circle 5",
        ),
        (3, "demons", None, "Story 1 has Ana give up Circle 3, which Ana did not hold by then."),
    ],
)
def test_any_mend_that_unsettles_a_later_result_is_warned_of(held, winner, choices, warning):
    table = Table(sheets=False)
    table.give(SOUL, held)
    given = table.session.history.moments[-1]
    table.tell(winner, 5, choices, partner=CAT)
    assert not results.misfits(table.session.history.moments)

    (warned,) = mending.warnings(table.session, mending.strike(given))
    assert warned.startswith(warning)


def test_a_pair_who_had_nothing_to_forfeit_owe_one_once_a_mend_gives_them_a_circle():
    table = Table(sheets=False)
    table.tell("nobody", 4)
    first = table.session.history.moments[-1]
    table.tell("demons", 1, partner=BEN)
    won = mending.amend(first, "change of result", circles.end_story(first.before, "soul").events)

    assert mending.consequences(table.session, won) == ["Story 1 will be won by the Soul.", "Ana will gain Circle 4."]
    assert mending.warnings(table.session, won) == [
        "Story 2 has Ana give up no Circles, but as things then stood Ana gives up Circle 4."
    ]
