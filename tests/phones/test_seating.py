"""A device follows its player, and the whisperer is asked whenever it is unclear who that is."""

import json

import pytest

from guardian.devils.rules import setup
from guardian.phones.pairings import fingerprint, pairings_file
from tests.browser import until
from tests.devils.play.evening import ANGER, DESIRE, HOPE

DEVICE, SECRET = "a" * 32, "s" * 22


def change(app, seat, **changes):
    app.desk.save(setup.change_seat(app.state, seat, **changes))
    app.settle()


def seat_of(app, device):
    """As the table takes a line from it."""
    if "no seat" in device.tap("story", text="Me"):
        return None
    (request,) = app.host.game.requests()
    request.decline()
    return request.title.split()[0]


def asking(app, wire, seat, name=""):
    device = wire.connect(app)
    device.tap("sit", seat=seat, name=name)
    app.settle()
    return device


def answers(app):
    return [label.split("  ")[0] for label, _ in app.host.questions()[0].answers]


def whisper(app, seat=3):
    app.type(f">{seat} Xyzzy")
    app.press("Ctrl+Return")


def has_heard(device):
    """Once it has been sent the page as it is now."""
    device.tap("read", before=1)
    device.hears(lambda message: "story" in message.get("parts", {}))
    return "Xyzzy" in str(device.parts)


def test_renaming_one_of_two_bobs_leaves_each_phone_in_its_seat(table, wire):
    for seat in (ANGER, DESIRE):
        change(table, seat, player="Bob")
    first, second = wire.seat(table, "Anger"), wire.seat(table, "Desire")

    change(table, ANGER, player="Robert")
    assert table.banner == "Bob's browser has Anger (Robert). Is that still the same player?"
    table.click("The same")

    assert (seat_of(table, first), seat_of(table, second)) == ("Anger", "Desire") and not table.banner


def test_a_whisper_is_withheld_from_a_phone_in_doubt_until_it_is_the_same_player(table, wire):
    wren = wire.seat(table, "Hope")
    whisper(table)
    wren.sees("Xyzzy")

    change(table, HOPE, player="Wrenna")
    assert not has_heard(wren)

    table.click("The same")
    wren.sees("Xyzzy")


def test_nothing_is_whispered_to_a_seat_whose_only_phone_is_in_doubt(table, wire):
    wire.seat(table, "Hope")
    change(table, HOPE, player="Dai")

    whisper(table)

    assert not table.host.game.requests() and table.line == ">3 Xyzzy"


def test_a_phone_in_doubt_is_not_shown_what_the_seats_other_phone_embraced(table, wire):
    wren = wire.seat(table, "Hope")
    change(table, HOPE, player="Dai")
    dai = asking(table, wire, "Hope")
    table.click("Keep both")
    whisper(table)

    dai.tap("answer", whisper=1, embrace=True)

    dai.sees("You embraced: Xyzzy")
    assert not has_heard(wren)


def test_a_phone_that_took_a_nameless_seat_is_asked_about_when_someone_else_is_named(table, wire):
    change(table, HOPE, player="")
    asking(table, wire, "Hope", "Wren")
    table.press("F6")
    change(table, HOPE, player="Wren")
    assert not table.banner

    change(table, HOPE, player="Dai")

    assert "still the same player?" in table.banner


def test_someone_else_who_asks_for_a_seat_with_a_phone_comes_as_a_new_player(table, wire):
    wren = wire.seat(table, "Hope")
    whisper(table)
    dai = asking(table, wire, "Hope", "Dai")
    assert table.banner.endswith("That seat has someone else's phone.")
    assert answers(table) == ["As a new player", "Keep both", "No"]

    table.press("F6")

    assert table.state.seat(HOPE).player == "Dai" and not has_heard(dai) and not has_heard(wren)
    assert table.host.game.requests()[0].title.startswith("That player has no seat now.")
    table.press("Shift+F7")
    assert (seat_of(table, dai), seat_of(table, wren)) == ("Hope", None)


@pytest.mark.parametrize(("answer", "player"), [("Yes", "Wren"), ("As a new player", "Dai")])
def test_another_name_that_asks_for_a_seat_with_no_phone_may_be_either(table, wire, answer, player):
    device = asking(table, wire, "Hope", "Dai")
    assert answers(table) == ["Yes", "As a new player", "No"]

    table.click(answer)

    assert table.state.seat(HOPE).player == player and seat_of(table, device) == "Hope" and not table.banner


def test_a_players_second_device_is_kept_with_the_first(table, wire):
    first, second = wire.seat(table, "Hope"), asking(table, wire, "Hope")
    assert table.banner.endswith("That seat already has a phone.")
    assert answers(table) == ["Keep both", "Replace it", "No"]

    table.press("F6")

    assert seat_of(table, first) == seat_of(table, second) == "Hope"


def test_a_phone_that_lost_its_storage_replaces_its_stale_pairing(table, wire):
    wire.seat(table, "Hope").leave()
    until(lambda: not table.host.callers)
    again = asking(table, wire, "Hope")
    assert table.banner.endswith("That seat's last phone is not connected.")
    assert answers(table) == ["Replace it", "Keep both", "No"]

    table.press("F6")

    assert len(table.host.seating.devices) == 1 and seat_of(table, again) == "Hope"


def test_a_phone_that_is_waiting_for_a_yes_follows_its_player_through_a_swap(table, wire):
    wren = asking(table, wire, "Hope")

    change(table, HOPE, emotion=ANGER)
    assert table.banner == "Wren's browser asks for Anger (Wren)."
    table.press("F6")

    assert seat_of(table, wren) == "Anger"


def pair_as_format_2_did(record, seat, player):
    path = pairings_file(record.uid)
    path.parent.mkdir(parents=True)
    devices = {fingerprint(DEVICE): {"seat": seat, "player": player, "model": "browser"}}
    path.write_text(json.dumps({"secret": SECRET, "port": 8642, "addresses": [], "devices": devices}))


@pytest.mark.parametrize(
    ("seat", "player", "found"),
    [
        ("Hope", "Wren", "Hope"),
        ("Hope", "", "Hope"),
        ("Anger", "Wren", "Hope"),
        ("Desire", "Bob", "Desire"),
        ("Hope", "Bob", None),
        ("Hope", "Dai", None),
    ],
)
def test_an_old_pairing_carries_over_if_it_is_clear_whose_it_is(gasworks, inviting, wire, seat, player, found):
    for each in (ANGER, DESIRE):
        gasworks.save(setup.change_seat(gasworks.state, each, player="Bob"))
    pair_as_format_2_did(gasworks.record, seat, player)

    app = inviting(gasworks.record)

    assert seat_of(app, wire.connect(app, device=DEVICE, secret=SECRET)) == found


def test_an_old_pairing_that_is_nobodys_never_goes_to_a_later_namesake(gasworks, inviting, wire):
    pair_as_format_2_did(gasworks.record, "Hope", "Dai")
    app = inviting(gasworks.record)
    app.desk.save(setup.give_to_newcomer(app.state, ANGER, "Dai"))
    path = app.path
    app.close()

    app = inviting(path)

    assert seat_of(app, wire.connect(app, device=DEVICE, secret=SECRET)) is None


def test_a_seat_asked_for_in_one_campaign_is_not_asked_for_in_the_next(table, wire):
    device = wire.connect(table)

    device.send(json.dumps({"id": "a" * 8, "action": "sit", "owner": "another", "fields": {"seat": "Hope"}}))

    assert "another campaign" in device.hears(lambda message: "answer" in message)["say"] and not table.banner
