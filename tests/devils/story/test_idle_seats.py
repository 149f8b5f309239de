from guardian.devils.rules import whispers
from guardian.devils.story import spotlight
from guardian.devils.story.spotlight import IdleSeats
from guardian.journal import mending
from tests.devils.rules.table import ANGER, CORA, COURAGE, HOPE, Table


def named(table, seats):
    found = seats.long_without_a_steward(table.session.history.moments, table.session.played())
    return [seat.emotion for seat in found]


def half_an_hour_in():
    table = Table()
    table.at("30m")
    table.do(whispers.mark, ANGER)
    return table


def test_a_wait_ends_with_a_steward_and_comes_back_with_an_undo():
    table, seats = half_an_hour_in(), IdleSeats()
    assert named(table, seats) == [HOPE, COURAGE]

    table.enter(HOPE, CORA)
    assert named(table, seats) == [COURAGE]

    table.session.undo()
    assert named(table, seats) == [HOPE, COURAGE]


def test_striking_out_an_earlier_entrance_makes_the_wait_whole_again():
    table, seats = half_an_hour_in(), IdleSeats()
    table.enter(HOPE, CORA)
    entrance = table.session.history.moments[-1]
    table.do(whispers.mark, ANGER)
    assert named(table, seats) == [COURAGE]

    table.session.save(mending.strike(entrance))

    assert named(table, seats) == [HOPE, COURAGE]


def test_a_mark_with_the_clock_stopped_does_not_look_through_the_chapter(monkeypatch):
    table, seats = half_an_hour_in(), IdleSeats()
    for _ in range(50):
        table.do(whispers.mark, ANGER)
    named(table, seats)
    looked_at, idle = [], spotlight._idle
    monkeypatch.setattr(spotlight, "_idle", lambda state: looked_at.append(state) or idle(state))

    table.do(whispers.mark, ANGER)

    assert named(table, seats) == [HOPE, COURAGE] and len(looked_at) <= 3
