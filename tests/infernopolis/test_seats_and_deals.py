import pytest

from guardian.errors import Refusal
from guardian.infernopolis.rules import dealing, seats
from guardian.infernopolis.rules.dealing import Plan
from guardian.infernopolis.rules.state import State
from guardian.journal.history import fold
from tests.infernopolis.table import BEN, CAT, DEV, SOUL, Table


@pytest.mark.parametrize(
    "typed",
    [
        "Ana, Ben, Cat",
        " Ana ,Ben;Cat, ",
        "1. Ana\r\n2. Ben\n\n3. Cat",
        "Ana, Ben, and Cat",
        "Ana, Ben and Cat",
        "Ana\tBen\tCat\r\n",
        "o\tAna\t\no\tBen\t\no\tCat",
    ],
)
def test_the_first_to_sit_is_the_poor_soul(typed):
    state = fold(State(), seats.seat_people(State(), typed).events)

    assert [(seat.player, seat.is_soul) for seat in state.seats] == [("Ana", True), ("Ben", False), ("Cat", False)]


def test_a_seventh_player_shares_whichever_seat_they_choose():
    table = Table(6)
    with pytest.raises(Refusal, match="only six seats, so Gus and Hal must share"):
        table.do(seats.seat_people, "Gus, Hal")
    table.do(seats.share_seat, SOUL, "Gus")
    table.do(seats.share_seat, DEV, "Hal")

    assert [seat.player for seat in table.state.seats] == ["Ana & Gus", "Ben", "Cat", "Dev & Hal", "Eve", "Fay"]


@pytest.mark.parametrize(("players", "hand", "total"), [(2, 10, 10), (3, 7, 14), (4, 7, 21), (5, 5, 20), (6, 5, 25)])
def test_the_deal_follows_the_table_and_the_task_adds_a_card(players, hand, total):
    table = Table(players)
    table.deal()

    assert (table.state.story.hand, table.state.story.deck) == (hand, total + 1 - hand)


def test_four_players_and_a_button_worth_two_make_24_with_7_in_hand():
    dealt = dealing.hands(Table(4).state, Plan(BEN, 1, button=2))

    assert (dealt.total, dealt.hand, dealt.deck) == (24, 7, 17)


def test_the_deal_is_for_the_seats_present():
    table = Table(4)
    table.do(seats.attend, CAT, False)
    table.deal()

    assert (table.state.story.demons, table.state.story.deck) == ((BEN, DEV), 8)


def test_the_first_dealer_is_picked_and_the_deal_then_moves_left():
    table = Table()
    assert dealing.next_dealer(table.state) is None

    table.tell("nobody", dealer=CAT)
    for _ in range(3):
        table.tell("nobody")

    assert [story.dealer for story in table.state.stories] == [CAT, DEV, BEN, CAT]


def test_the_deal_passes_over_the_absent_and_on_from_one_who_has_left():
    table = Table()
    table.tell("nobody", dealer=BEN)
    table.do(seats.unseat, BEN)
    table.do(seats.attend, CAT, False)

    assert dealing.next_dealer(table.state).id == DEV


def test_changing_places_changes_who_deals_next():
    table = Table()
    table.tell("nobody", dealer=BEN)
    table.do(seats.move_seat, DEV, -1)

    assert dealing.next_dealer(table.state).id == DEV


def test_dealing_out_of_turn_is_warned_of_and_allowed():
    table = Table()
    table.tell("nobody", dealer=BEN)

    assert table.deal(dealer=DEV).warnings == ("By the book the next Dealer is the one to the left, Cat.",)
    assert table.state.story.dealer == DEV


@pytest.mark.parametrize(("task", "warned"), [("Find a pen", False), ("", False), ("The lost pen", True)])
def test_a_task_starts_with_a_verb(task, warned):
    assert bool(Table().deal(task=task).warnings) == warned


def test_the_picker_knows_who_needs_a_circle():
    table = Table()
    table.give(BEN, 4)
    table.do(seats.attend, DEV, False)

    assert [seat.id for seat in dealing.who_needs(table.state, 4)] == [SOUL, CAT]


@pytest.mark.parametrize(
    ("players", "plan", "why"),
    [
        (1, Plan(BEN, 1), "at least one demon"),
        (2, Plan(BEN, 1, partner=BEN), "only one demon"),
        (4, Plan(SOUL, 1), "must be a demon"),
        (4, Plan(BEN, 1, partner=SOUL), "must be a demon"),
        (4, Plan(BEN, None), "Stake a Circle"),
        (4, Plan(BEN, 10), "Stake a Circle"),
        (4, Plan(BEN, 1, button=6), "Nothing is written"),
    ],
)
def test_an_impossible_deal_is_refused(players, plan, why):
    with pytest.raises(Refusal, match=why):
        dealing.begin_story(Table(players).state, plan)


@pytest.mark.parametrize(
    ("rule", "arguments", "why"),
    [
        (seats.seat_people, (" , ",), "Type a name"),
        (seats.correct_name, (BEN, " "), "needs a name"),
        (seats.attend, (SOUL, False), "without the Poor Soul"),
        (seats.unseat, (SOUL,), "Poor Soul's"),
        (seats.unseat, (BEN,), "holds cards"),
        (seats.move_seat, (BEN, -1), "no demon on that side"),
        (dealing.begin_story, (Plan(CAT, 2),), "being told"),
    ],
)
def test_impossible_changes_are_refused_during_a_story(rule, arguments, why):
    table = Table()
    table.deal()

    with pytest.raises(Refusal, match=why):
        rule(table.state, *arguments)
