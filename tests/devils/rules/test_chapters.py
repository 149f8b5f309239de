import pytest

from guardian.devils.parsing import arrivals
from guardian.devils.parsing.notation import read_dice
from guardian.devils.rules import cast, chapters, clock, setup, showdown, storm, winds
from guardian.devils.rules.guidance import advice
from guardian.devils.rules.house import DEFAULT_RULES, Banking
from guardian.devils.rules.shadow import cast_shadow
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Ending, Presence, Role
from guardian.journal.mending import strike
from guardian.text import hours_minutes
from tests.devils.rules.table import ADA, ANGER, BRAM, CORA, COURAGE, DECLAN, DESIRE, HOPE, refused


def steps(table, minutes=0):
    return [each.step for each in advice(table.state, minutes * 60)]


def test_seat_one_opens_the_first_chapter(table):
    assert not storm.opener(table.state)
    table.session.undo()
    table.session.undo()

    assert advice(table.state)[0].text.startswith("Anger opens")


@pytest.mark.parametrize(("die", "meets"), [("1", "steward"), ("4", "steward"), ("5", "dreamer"), ("6", "dreamer")])
def test_the_encounter_die(table, die, meets):
    table.do(storm.roll_encounter, read_dice(die))

    assert table.told.meets == meets


def test_once_every_steward_has_appeared_a_missing_dreamer_is_warned_of(table):
    assert "Cora and Declan" in advice(table.state)[0].working
    table.enter(HOPE, CORA)
    table.enter(COURAGE, DECLAN)
    table.do(arrivals.add_figures, "Pip")
    assert steps(table)[0] == "dreamer"

    table.do(cast.bring_in, 1)

    assert "dreamer" not in steps(table)


def test_the_shadow_is_due_ten_minutes_from_the_end(table):
    table.do(arrivals.add_figures, "Pip", abroad=True)
    assert (steps(table, 169)[0], steps(table, 170)[0]) == ("encounter", "shadow")

    table.do(arrivals.reveal_shadow, "Gin")

    assert "shadow" not in steps(table, 170)


def test_each_chapters_cues_and_with_h12_they_keep_their_distance_from_the_end():
    def times(chapter, rules=DEFAULT_RULES):
        return [hours_minutes(cue.at) for cue in clock.cues(chapter, rules)]

    assert [times(1), times(2), times(3)] == [["2:50", "3:00"], ["2:15", "2:30", "2:45", "3:00"], ["3:00"]]
    assert times(2, DEFAULT_RULES._replace(chapter_minutes=60)) == ["0:15", "0:30", "0:45", "1:00"]


@pytest.mark.parametrize("minutes", [59, 361])
def test_h12_runs_from_one_hour_to_six(table, minutes):
    with refused("1:00.*6:00"):
        table.house("H12", minutes)


@pytest.fixture
def fight(table):
    table.skip_to(2)
    table.do(arrivals.add_figures, "The Judge", Role.DARK_HEART)
    table.set(wonder=4, fury=5, cracks=2)
    table.do(showdown.begin_showdown)
    table.enter(ANGER, ADA)
    return table


def test_the_showdown_counts_those_present_plus_three_and_with_h9_not_the_whisperer(table):
    assert showdown.wounds_needed(table.state) == 8
    table.house("H9")
    assert showdown.wounds_needed(table.state) == 7
    table.do(setup.change_seat, HOPE, present=False)
    assert showdown.wounds_needed(table.state) == 6


def test_the_showdown_reveals_the_dark_heart_and_silences_the_calls_to_begin_it(fight):
    assert fight.state.figures[1].revealed
    assert [cue.name for cue in clock.cues_passed(fight.state, 0, 4 * 3600)] == ["End"]


def test_victories_beyond_four_wound_and_a_wounding_roll_is_a_win(fight):
    fight.house("H1")
    fight.do(cast_shadow, ADA)

    fight.attempt(ADA, "6 6 6 6 6 6", steps=3, showdown=True)

    assert (fight.state.showdown.wounds, fight.tally(ANGER).victories, fight.steward(ADA).casting.dice) == (2, 1, 2)


def test_a_failed_showdown_roll_is_held_with_no_escalation_and_no_forced_conflict(fight):
    fight.attempt(ADA, "6 6 6 6", steps=1, whisper=True, showdown=True)

    assert (fight.state.showdown.wounds, fight.steward(ADA).held, fight.owed) == (0, 4, [])
    assert not fight.outlook(ADA, steps=1, showdown=True).warnings


def test_the_last_wound_empties_the_glass_and_keeps_its_cracks(fight):
    fight.set(target=1)

    fight.attempt(ADA, "6 6 6 6 6 6", steps=2, fury=True, showdown=True)

    assert (fight.glass, fight.state.glass.empty, fight.owed) == ((0, 0, 2), True, [])
    assert fight.state.showdown.over and fight.state.figures[1].presence is Presence.GONE


@pytest.mark.parametrize("end", [showdown.principal_finishes, chapters.close_chapter])
def test_if_time_runs_out_the_principal_finishes_it(fight, end):
    assert steps(fight, 180) == ["finish"]

    fight.do(end)

    assert fight.state.showdown.by_principal and fight.glass == (0, 0, 2)


def test_with_a_shattered_glass_the_showdown_ends_the_same_way(fight):
    fight.set(cracks=6)

    fight.set(wounds=8)

    assert fight.state.showdown.over and fight.glass == (0, 0, 6)


def test_striking_out_the_showdowns_end_does_not_bring_it_or_the_glass_into_chapter_three(fight):
    fight.do(showdown.principal_finishes)
    finish = fight.session.history.moments[-1]
    fight.skip_to(3)

    fight.session.save(strike(finish))

    assert fight.state.glass.empty and not fight.state.in_showdown


def test_closing_a_chapter_lists_what_is_still_open(table):
    table.attempt(BRAM, "5 1 1 1 1 1", challenge=3, steps=2, fury=True)

    assert chapters.still_open(table.state) == (
        "Glass test for drawing Fury (Bram).",
        "Bram has a conflict open, at VII (3 victories).",
    )


def test_chapter_three_opens_with_an_empty_glass_and_nothing_held(table):
    table.attempt(BRAM, "5 1 1 1 1 1", challenge=3, steps=2, fury=True)

    table.skip_to(3)

    assert (table.glass, table.steward(BRAM).held, chapters.still_open(table.state)) == ((0, 0, 0), 0, ())


def open_with(table, emotion, dice="1 1"):
    table.do(winds.roll_opening, winds.Opening(emotion), read_dice(dice))


@pytest.fixture
def allied(table):
    table.skip_to(3)
    for seat in table.state.seats:
        open_with(table, seat.emotion)
    return table


def battle(table, second, dice, against):
    table.do(winds.roll_battle, winds.Battle(ANGER, second), read_dice(dice), read_dice(against))
    return table.steward(ADA).standing, table.steward(BRAM).standing


def test_the_opening_roll_goes_to_the_standing_of_the_cursed_steward(table):
    table.skip_to(3)

    open_with(table, HOPE, "6 4")

    assert (table.steward(CORA).ally, table.steward(CORA).standing, table.tally(HOPE).total) == (HOPE, 3, 0)
    assert winds.yet_to_open(table.state) == (ANGER, DESIRE, COURAGE)


def test_each_emotion_allies_with_a_different_steward(allied):
    assert "different steward" in allied.do(winds.ally, ANGER, BRAM).warnings[0]
    assert (allied.steward(ADA).ally, allied.steward(BRAM).ally) == (None, ANGER)


@pytest.mark.parametrize(
    ("h10", "won", "tied"),
    [(Banking.WINNER, (3, 0), (3, 0)), (Banking.DIFFERENCE, (1, 0), (1, 0)), (Banking.BOTH, (3, 2), (4, 3))],
)
def test_a_battle_banks_the_winners_victories_or_what_h10_says(allied, h10, won, tied):
    allied.house("H10", h10)

    assert battle(allied, DESIRE, "6 4", "5 1") == won
    assert battle(allied, DESIRE, "3 1", "3 2") == tied


def test_dreamers_resist_with_three_dice_and_bank_nothing(allied):
    assert battle(allied, None, "5 1", "6 6 6") == (0, 0)
    assert battle(allied, None, "5 1", "1 1 1") == (2, 0)


@pytest.mark.parametrize(("standing", "ending", "victor"), [(7, Ending.RECOVERED, None), (8, Ending.DESTROYED, ADA)])
def test_a_lead_of_six_at_the_close_destroys_the_principal(allied, standing, ending, victor):
    allied.set(BRAM, standing=2)
    allied.set(ADA, standing=standing)
    assert not allied.state.ending

    allied.do(chapters.close_chapter, epilogue="Snow.")

    assert (allied.state.ending, allied.state.victor, allied.state.lore.epilogue) == (ending, victor, "Snow.")


def test_h11_ends_it_at_once_but_only_after_every_opening_roll(table):
    table.house("H11")
    table.skip_to(3)
    table.set(ADA, standing=6)
    for emotion in (ANGER, DESIRE, HOPE):
        open_with(table, emotion)
    assert not table.state.ending

    open_with(table, COURAGE)

    assert (table.state.ending, table.state.victor, steps(table)[-1]) == (Ending.DESTROYED, ADA, "close")


def test_the_showdowns_cues_are_named_for_when_it_may_and_must_begin():
    names = [cue.name for cue in clock.cues(2, State().rules)]

    assert names == ["Showdown may begin", "Last half hour", "Showdown at the latest", "End"]
