import pytest
from hypothesis import given, settings, strategies as st

from guardian.errors import Refusal
from guardian.infernopolis.rules import circles, seats, ticks
from guardian.infernopolis.story import calls
from guardian.infernopolis.story.ruleset import RULESET
from guardian.journal import mending
from guardian.journal.campaign import Campaign
from tests.infernopolis.table import BEN, CAT, DEV, SOUL, Table


def holdings(table):
    return [table.held(seat.id) for seat in table.state.seats]


@pytest.mark.parametrize(
    ("winner", "switches", "held"),
    [
        ("soul", (), [[5], [], [], []]),
        ("demons", (), [[], [5], [5], []]),
        ("demons", ("dealer_only",), [[], [5], [], []]),
        ("nobody", (), [[], [], [], []]),
    ],
)
def test_the_winning_side_takes_the_staked_circle_and_the_absent_do_not(winner, switches, held):
    table = Table(4, *switches)
    table.do(seats.attend, DEV, False)
    table.tell(winner, 5)

    assert holdings(table) == held


def test_a_winner_who_holds_the_circle_gains_nothing_but_with_free_choice_takes_a_missing_one():
    table = Table()
    table.give(SOUL, 5)
    table.deal(5)
    assert len(circles.end_story(table.state, "soul").events) == 1
    assert circles.free_choice_matters(table.state, "soul") and not circles.free_choice_matters(table.state, "demons")

    table.do(seats.set_switch, "free_choice", True)
    table.end("soul", {SOUL: [8]})

    assert table.held(SOUL) == [5, 8]


def test_a_winning_pair_each_take_the_circle_and_one_more():
    table = Table()
    table.tell("soul", 5, {SOUL: [1], CAT: [9]}, partner=CAT)

    assert holdings(table) == [[1, 5], [], [5, 9], []]


@pytest.mark.parametrize(("switches", "chosen"), [((), [2]), (("free_choice",), [2, 3])])
def test_a_winner_of_a_deal_who_holds_the_circle_gains_one_or_with_free_choice_two(switches, chosen):
    table = Table(4, *switches)
    table.give(SOUL, 5)
    table.tell("soul", 5, {SOUL: chosen, CAT: [9]}, partner=CAT)

    assert table.held(SOUL) == [*chosen, 5]


def test_a_losing_pair_each_give_up_a_circle_if_they_have_one_and_titles_follow():
    table = Table()
    table.give(CAT, 1, 2, 3)
    table.tell("demons", 5, {CAT: [2]}, partner=CAT)

    assert holdings(table) == [[], [5], [1, 3], [5]]
    assert "Cat falls to Petty Demon, with no re-uses a story." in table.line


def test_under_dealer_only_nobody_claims_if_the_dealer_was_the_losing_partner():
    table = Table(4, "dealer_only")
    table.tell("demons", 5, dealer=BEN, partner=BEN)

    assert holdings(table) == [[], [], [], []]


@pytest.mark.parametrize("chosen", [[], [5], [1, 2], [10]])
def test_a_choice_of_circle_must_be_made_and_be_a_missing_one(chosen):
    with pytest.raises(Refusal, match="Ana must choose one Circle to take, from 1, 2, 3, 4, 6"):
        Table().tell("soul", 5, {SOUL: chosen, CAT: [1]}, partner=CAT)


def test_nine_circles_free_the_soul_and_end_the_campaign():
    table = Table()
    table.give(SOUL, *range(1, 8))
    table.tell("soul", 8, {CAT: [1]}, partner=CAT)

    assert table.state.is_soul_free and "is free!" in table.line
    assert "campaign is over" in table.deal().warnings[0]


def test_an_archduke_is_announced_and_the_table_plays_on():
    table = Table()
    table.give(BEN, *range(1, 9))
    table.tell("demons", 9)

    assert "Ben rises to Archduke, with three re-uses a story." in table.line
    assert not table.deal().warnings


def test_titles_and_reuses_come_with_circles():
    table, seen = Table(), []
    for circle in range(1, 10):
        table.give(SOUL, circle)
        table.give(BEN, circle)
        seen.append((ticks.title(table.state.seat(BEN)), *(ticks.reuses(seat) for seat in table.state.seats[:2])))

    titles, soul, demon = zip(*seen, strict=True)
    assert titles == ("Petty Demon",) * 2 + ("Duke",) * 3 + ("Grand Duke",) * 3 + ("Archduke",)
    assert (soul, demon) == ((0, 1, 1, 2, 2, 3, 3, 4, 4), (0, 0, 1, 1, 1, 2, 2, 2, 3))


def test_only_the_dealers_controller_is_live_even_as_the_souls_partner():
    table = Table()
    table.deal(dealer=CAT, partner=CAT)
    table.do(ticks.tick, False, 0)

    assert (table.state.story.slots_used(CAT), table.state.story.slots_used(BEN)) == ([0], [])
    assert "3 cards into the Soul's deck" in table.line


def test_a_button_works_once_a_story_and_the_task_uses_it_up():
    table = Table()
    table.deal(dealer=BEN, button=2)
    assert "has earned no re-uses" in ticks.tick(table.state, False, 2).warnings[0]

    table.end("nobody")
    table.deal(dealer=BEN)
    assert not ticks.tick(table.state, False, 2).warnings


@pytest.mark.parametrize("soul", [True, False])
def test_reuses_may_all_be_spent_on_the_same_one(soul):
    table = Table()
    table.give(SOUL, 1, 2, 3, 4)
    table.give(BEN, 1, 2, 3, 4, 5, 6)
    table.deal()
    at = table.mark_worth(3) if soul else 0

    assert [bool(table.do(ticks.tick, soul, at).warnings) for _ in range(4)] == [False, False, False, True]


def test_a_colour_only_mark_moves_no_cards_and_others_only_what_the_deck_holds():
    table = Table()
    table.deal()

    with pytest.raises(Refusal, match="only for colour"):
        ticks.tick(table.state, True, table.mark_worth(0))
    assert "or all the deck has.†" in calls.cards_to_move(table.state.story, True, 2)


def test_striking_out_a_tick_gives_its_reuse_back():
    table = Table()
    table.give(BEN, 1, 2, 3)
    table.deal()
    table.do(ticks.tick, False, 0)
    table.do(ticks.tick, False, 0)
    strike = mending.strike(table.session.history.moments[-2])

    assert "Ben will have used “A cracked hand mirror” once." in mending.consequences(table.session, strike)
    table.session.save(strike)
    assert ticks.reuses_left(table.state, table.state.seat(BEN)) == 1


def test_nothing_is_ticked_or_ended_between_stories():
    for rule, arguments in ((ticks.tick, (True, 0)), (circles.end_story, ("soul",))):
        with pytest.raises(Refusal, match="No story is being told"):
            rule(Table().state, *arguments)


@settings(max_examples=40)
@given(st.integers(2, 6), st.sets(st.sampled_from(list(seats.SWITCHES))), st.randoms(use_true_random=True))
def test_circles_titles_and_reuses_stay_consistent_through_deals_and_undo(players, switches, chance):
    table = Table(players, *switches)
    start, depth = table.state, len(table.session.history.done)
    for _ in range(14):
        partner = chance.choice([None, *(demon.id for demon in table.state.demons)]) if players > 2 else None
        table.deal(chance.randint(1, 9), partner=partner)
        _tick_freely(table, chance)
        before, winner = table.state, chance.choice(["soul", "demons"])
        table.end(winner, {c.seat.id: chance.sample(c.options, c.picks) for c in circles.claims(before, winner)})
        for was, seat in zip(before.seats, table.state.seats, strict=True):
            assert len(seat.circles) - len(was.circles) == _gain(before, was, winner)
            assert was.circles <= seat.circles or seat.circles < was.circles
            assert ticks.reuses_left(table.state, seat) == len(seat.circles) // (2 if seat.is_soul else 3)
        after = table.state
        table.session.undo()
        assert table.state == before
        table.session.redo()
        assert table.state == after
    assert Campaign(RULESET, table.record).state == table.state
    while len(table.session.history.done) > depth:
        table.session.undo()
    assert table.state == start


def _tick_freely(table, chance):
    for _ in range(4):
        soul = chance.random() < 0.5
        move = ticks.tick(table.state, soul, table.mark_worth(3) if soul else chance.randrange(2))
        if not move.warnings:
            table.session.save(move)
    assert all(ticks.reuses_spent(table.state, seat) <= ticks.reuses(seat) for seat in table.state.seats)


def _gain(state, seat, winner):
    story = state.story
    dealing = story.partner is not None and (seat.is_soul or seat.id == story.partner)
    staked = story.circle not in seat.circles or "free_choice" in state.switches
    if dealing and winner == "demons":
        return -min(len(seat.circles), 1)
    if winner == "soul":
        wins = seat.is_soul or dealing
    else:
        wins = not seat.is_soul and ("dealer_only" not in state.switches or seat.id == story.dealer)
    return min(staked + dealing, len(seat.missing)) if wins else 0
