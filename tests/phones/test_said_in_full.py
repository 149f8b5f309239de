"""Whoever loses a seat is told why, and the laptop's sentences about phones are not cut short."""

from guardian.devils.rules import setup
from guardian.devils.screens.table.dice.panel import DicePanel
from guardian.ui.campaign.typing_line import TypingLine
from guardian.ui.phones.invite_card import InviteCard
from guardian.ui.widgets.labels import Text, wrap
from tests.devils.play.evening import HOPE
from tests.phones.test_seating import asking

NAME_KEPT = '"Wren"'


def test_a_removed_phone_is_told_and_keeps_its_name(table, wire):
    wren = wire.seat(table, "Hope")

    table.host.remove(next(iter(table.host.seating.devices)))

    wren.sees("The laptop has removed this device from its seat as Hope (Wren).")
    assert NAME_KEPT in str(wren.parts["seat"]).replace("'", '"')


def test_a_replaced_phone_is_told(table, wire):
    old = wire.seat(table, "Hope")
    asking(table, wire, "Hope")

    table.click("Replace it")

    old.sees("Another device has taken this one's place as Hope (Wren).")


def test_a_displaced_phone_is_told_and_keeps_its_name(table, wire):
    wren = wire.seat(table, "Hope")

    table.desk.save(setup.give_to_newcomer(table.state, HOPE, "Dai"))

    wren.sees("Your seat has been given to someone else")
    assert NAME_KEPT in str(wren.parts["seat"]).replace("'", '"')


def test_a_phone_that_takes_over_a_seat_has_none_of_its_old_news(table, wire):
    old = wire.seat(table, "Hope")
    table.type("v3\nv3\nundo\n")
    old.sees("The whisperer has undone")
    old.sees("You gain one victory")
    table.host.remove(next(iter(table.host.seating.devices)))

    new = wire.seat(table, "Hope")

    new.sees("You are")
    assert "has undone" not in str(new.parts["seat"]) and "You gain" not in str(new.parts["seat"])


def test_the_card_asks_its_question_in_full_and_points_to_the_seat_acts(table, wire):
    wire.seat(table, "Hope")
    asking(table, wire, "Hope", "Bartholomew")

    table.desk.show_card(card := InviteCard(table.host))
    table.settle()

    (question,) = [each for each in card.findChildren(Text) if "someone else's phone" in each.text()]
    assert wrap(question.text(), question.role, question.width(), question.lines)[-1].endswith("phone.")
    assert question.height() >= question.heightForWidth(question.width())
    assert "swap two players" in table.seen()


def test_the_whispers_sentence_is_whole_beside_the_way_to_their_phone(table, wire):
    wire.seat(table, "Anger")

    table.type(">Agnes, tell Bram that the principal is too tired for visitors")

    (line,) = table.widgets(TypingLine)
    shown = " ".join(line.hint.fitted()[1])
    assert shown.startswith("Enter records") and shown.endswith("ask their phone instead.")
    assert "Ask their phone" in table.seen()


def test_a_challenges_verdict_is_whole(table):
    table.desk.save(setup.add_steward(table.state, "Tamsin Reed"))
    table.type("m52\ni53 66 11 take")

    (panel,) = table.widgets(DicePanel)
    assert panel.outcome.headline.fitted()[1][-1].endswith("takes Tamsin Reed")


def test_a_player_left_with_two_stewards_can_be_rid_of_either(table):
    table.type("p\ni21 66 11 take\n")
    assert table.banner == "Anger has Agnes and Bram. Who leaves the scene?"

    table.click("Let Agnes go")

    assert table.state.roster[1].master is None and table.state.roster[2].master and "Who leaves" not in table.banner


def test_the_offer_to_let_a_steward_go_follows_undo_and_redo(table):
    table.type("p\ni21 66 11 take\nundo\n")
    assert "Who leaves" not in table.banner
    table.type("redo\n")
    table.click("Let Agnes go")

    table.type("undo\n")

    assert table.banner == "Anger has Agnes and Bram. Who leaves the scene?"
