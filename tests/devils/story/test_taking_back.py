"""Words taken back: from the players' past, and from the file."""

import pytest

from guardian import games
from guardian.devils.parsing import arrivals
from guardian.devils.rules import by_hand, cast, chapters, mastery, setup, whispers
from guardian.devils.rules.pieces import Figure
from guardian.devils.rules.terms import Emotion, Role
from guardian.devils.story.book import book
from guardian.devils.story.recap import recap
from guardian.journal import mending
from guardian.journal.erasing import erasable
from guardian.journal.events import note, retitle
from guardian.journal.reading import Saga
from guardian.journal.session import Session
from guardian.printing.sheets import Job, render
from tests.devils.rules.table import Table
from tests.pdf import Pdf
from tests.saving import drafts_of, save_draft


@pytest.fixture
def it():
    return Table()


def last(it):
    return it.session.history.moments[-1]


def erase(it, moment):
    it.session.erase(erasable(it.session.history, moment))
    return str(it.session.record)


def taken_back():
    it = Table()
    it.session.save(retitle("XYZZY"))
    it.do(arrivals.add_figures, "XYZZY, a diver", Role.DREAMER, True, True)
    it.do(setup.describe, {"principal": "XYZZY", "past": "XYZZY"})
    it.do(setup.edit_steward, 1, "XYZZY", None, "XYZZY")
    it.do(whispers.mark, Emotion.DESIRE)
    it.skip_to(2)
    it.session.save(retitle("Salt"))
    it.do(cast.reveal, 1, False)
    it.do(setup.describe, {"principal": "Marl", "past": "A pilot", "epilogue": "Springtime"})
    it.do(setup.edit_steward, 1, "Ada", None, "A cook")
    return it.session


@pytest.mark.parametrize("sheet", games.game("devils").sheets(), ids=lambda sheet: sheet.name)
def test_what_is_private_now_is_in_no_printout_of_the_past(sheet):
    pdf = Pdf(render(sheet, Job(Saga.of(taken_back()), chapter=1)).pdf)

    assert "XYZZY" not in pdf and "xyzzy" not in pdf and "Springtime" not in pdf


def test_the_past_is_told_to_players_in_todays_words():
    past = Saga.of(taken_back()).through(1)

    assert "XYZZY" in str(book(past)) and "XYZZY" not in str((recap(past), book(past.for_players())))
    assert (past.for_players().state.lore.past, past.for_players().state.roster[1].name) == ("A pilot", "Ada")


def test_f9_hides_it_in_the_table_then_and_in_previously(launch):
    session = taken_back()
    app = launch(session.record)
    page = app.go("Chronicle")
    app.press("F9")
    app.choose("Chapter", "I.")

    for tab in ("The table then", "Previously"):
        page.show_tab(tab)
        assert "Ada" in app.seen() and "XYZZY" not in app.seen() + repr(
            app.find("Steward 1").toolTip() if tab[0] == "T" else ""
        )


def test_erasing_a_figures_notes_takes_the_copies_in_later_entries_and_nothing_else(it):
    it.do(cast.add_figure, Figure(0, Role.DREAMER, "Nell", "a diver"))
    it.do(cast.edit_figure, it.state.figures[1]._replace(notes="a spy"))
    noted = last(it)
    it.do(cast.edit_figure, it.state.figures[1]._replace(notes="a spy. Afraid of dogs", dream="to fly"))
    it.do(cast.add_figure, Figure(0, Role.DEMON, "Soot", "a spy"))

    assert erase(it, noted).count("a spy") == 1
    assert [(each.name, each.about, each.dream, each.notes) for each in it.state.cast] == [
        ("Nell", "a diver", "to fly", "Afraid of dogs"),
        ("Soot", "a spy", "", ""),
    ]


@pytest.mark.parametrize("which", [0, 1])
def test_erasing_a_banked_whisper_takes_it_from_the_bank_and_the_mark(it, which):
    it.do(whispers.bank_whispers, "Let go")
    it.do(whispers.mark, Emotion.HOPE, "", 1)

    assert "Let go" not in erase(it, it.session.history.moments[-2:][which])
    assert it.tally(Emotion.HOPE).whispers == 1


def test_erasing_takes_undone_notes_and_drafts_of_the_same_words(it):
    for text in ("Oake did it", "Oake didd it", "The tide is out"):
        it.session.save(note(text))
        it.session.undo()
    it.session.save(note("Oake did it"))
    save_draft(it.session, "note", "Oake did it, I think")

    left = erase(it, last(it))

    assert "Oake" not in left and "The tide is out" in left and drafts_of(it.session.record) == {"note": "I think"}
    assert Session(it.session.rules, it.session.record).state == it.state


def test_the_principals_name_is_a_name_and_is_never_erased(it):
    it.do(setup.describe, {"principal": "Marl", "past": "A pilot"})

    erase(it, last(it))

    assert (it.state.lore.principal, it.state.lore.past) == ("Marl", "")


def test_striking_out_warns_of_a_seatless_master(it):
    it.do(mastery.release, 2)
    released = last(it)
    it.do(setup.remove_seat, Emotion.ANGER)

    assert mending.warnings(it.session, mending.strike(released)) == ["Anger has no seat, yet masters Bram."]


def test_striking_out_warns_of_a_shattered_saga_with_a_whole_glass(it):
    it.do(by_hand.set_number, by_hand.Dial("cracks"), 6)
    shattered = last(it)
    it.do(chapters.end_saga)

    assert "but the glass is whole" in mending.warnings(it.session, mending.strike(shattered))[0]


def test_the_preview_tells_two_figures_of_one_name_apart(it):
    it.do(arrivals.add_figures, "Nan\nNan")
    it.do(cast.reveal, 1)

    assert mending.consequences(it.session, mending.strike(last(it))) == [
        "Nan, dreamer (no. 1): prepared (revealed) becomes prepared (secret)."
    ]
