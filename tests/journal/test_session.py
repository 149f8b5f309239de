from contextlib import suppress

import pytest
from hypothesis import given, strategies as st

from guardian import limits
from guardian.errors import Refusal
from guardian.journal.campaign import Campaign
from guardian.journal.events import Batch, Move, Noted, note
from guardian.journal.session import Correction, Session
from tests.toy import RULES, BeansMoved, ChapterOpened, beans, erase, played, started


def test_undo_and_redo_name_their_action_and_survive_reopening():
    session = started()
    session.save(beans(3))
    assert session.undo().label == "beans"

    reopened = Session(RULES, session.record)

    assert reopened.state.jars == (0,)
    assert reopened.redo().label == "beans"
    assert reopened.state.jars == (3,)


def test_a_new_action_ends_redo():
    session = played()
    session.save(beans(1))

    with pytest.raises(Refusal, match="nothing to redo"):
        session.redo()


def test_the_entry_that_makes_the_campaign_cannot_be_undone():
    session = started()
    session.undo()

    with pytest.raises(Refusal, match="nothing to undo"):
        session.undo()
    assert session.state.title == "Pantry"


def test_striking_out_an_old_entry_keeps_the_play_since_and_can_be_undone():
    session = started()
    session.save(beans(3))
    session.save(beans(4))

    session.save(Correction("strike", 3, "strike"))
    assert session.state.jars == (4,)
    session.undo()
    assert session.state.jars == (7,)


def test_an_entry_that_creates_something_cannot_be_struck_out():
    with pytest.raises(Refusal, match="cannot be struck out"):
        played().save(Correction("strike", 2, "strike"))


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (beans(1, jar=9), "not in the campaign"),
        (beans(10**6), "by is 1000000"),
        (Move("note", (Noted("\ud800"),)), "broken character"),
    ],
)
def test_an_entry_that_would_not_read_back_is_never_recorded(move, cause):
    session = played()
    before = list(session.record.bodies)

    with pytest.raises(Refusal, match=cause):
        session.save(move)
    assert session.record.bodies == before


def test_an_unknown_event_stops_the_campaign_there_and_is_never_skipped():
    record = played().record
    record.bodies[3] = record.bodies[3].replace("noted", "sung")

    session = Session(RULES, record)

    assert "entry 4" in session.unreadable and '"sung"' in session.unreadable
    assert len(session.history.entries) == 3
    with pytest.raises(Refusal, match="reading only"):
        session.save(beans(1))


def test_the_clock_is_not_undone_and_each_chapter_has_its_own():
    session = started()
    session.add_time(600)
    session.save(Move("chapter", (ChapterOpened(2),)))
    session.add_time(30)

    session.undo()
    assert session.played() == 600
    session.redo()
    assert session.played() == 30


def test_the_time_shown_never_runs_backwards():
    session = started()
    for seconds in (600, -300, 400):
        session.add_time(seconds)
        session.save(beans(1))

    assert [moment.played for moment in session.history.moments[2:]] == [600, 600, 700]


def test_erasing_words_takes_their_edits_too():
    session = started()
    session.save(note("first secret"))
    session.save(Correction("amend", 3, "edit", (Noted("second secret"),)))

    erase(session, 3)

    assert "secret" not in "".join(session.record.bodies)


@pytest.mark.parametrize(("limit", "value"), [("ENTRIES", 2), ("JOURNAL_BYTES", 300)])
def test_a_campaign_cannot_grow_past_what_can_be_read_back(monkeypatch, limit, value):
    session = started()
    monkeypatch.setattr(limits, limit, value)

    with pytest.raises(Refusal, match="largest size"):
        session.save(beans(1))


@given(st.lists(st.tuples(st.sampled_from(["play", "undo", "redo", "strike", "restore", "amend"]), st.integers(-4, 9))))
def test_the_reopened_campaign_equals_the_live_one_and_undoing_all_returns_the_start(steps):
    session = started()
    for act, number in steps:
        with suppress(Refusal):
            if act == "play":
                session.save(beans(number))
            elif act in ("undo", "redo"):
                getattr(session, act)()
            else:
                events = (BeansMoved(1, number),) if act == "amend" else ()
                session.save(Correction(act, max(number, 3), act, events))

    reopened = Campaign(RULES, session.record)
    assert not reopened.unreadable
    assert [each.after for each in reopened.history.moments] == [each.after for each in session.history.moments]
    while session.history.next_undo:
        session.undo()
    assert session.state == RULES.initial._replace(title="Pantry")


def test_a_batch_is_several_entries_that_are_undone_and_redone_together():
    session, heard = started(), []
    session.save(beans(1))
    session.on_entry.append(heard.append)

    session.save(Batch("a handful", (beans(2), Move("nothing", ()), note("Two more."), beans(4))))

    assert [each.joined for each in session.history.entries[-4:]] == [False, False, True, True]
    assert session.state.jars == (7,) and len(heard) == 1
    assert session.undo().label == "a handful" and session.state.jars == (1,)
    session.undo()
    reopened = Session(RULES, session.record)
    reopened.redo()
    assert reopened.state.jars == (1,)
    reopened.redo()
    assert reopened.state == Session(RULES, reopened.record).state and reopened.state.jars == (7,)


def test_one_entry_of_a_batch_can_be_struck_out_alone():
    session = started()
    session.save(Batch("a handful", (beans(2), beans(4))))

    session.save(Correction("strike", session.history.moments[-1].seq, "striking out"))

    assert session.state.jars == (2,)
    session.undo()
    session.undo()
    assert session.state.jars == (0,)


def test_an_entry_joined_to_nothing_that_can_be_undone_is_not_read():
    session = started()
    session.save(beans(2))
    session.record.bodies[1] = session.record.bodies[1][:-1] + ',"joined":true}'

    assert "joined is only for a play that follows another" in Campaign(RULES, session.record).unreadable
