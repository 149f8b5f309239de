"""A device follows its player, and the whisperer is asked whenever it is unclear who that is."""

import json

import pytest

from guardian.devils.rules import setup
from guardian.infernopolis.play.sheet_drafts import SheetDrafts
from guardian.infernopolis.rules.questionnaires import SOUL_FORM
from guardian.phones.pairings import fingerprint, pairings_file
from tests.browser import until
from tests.devils.play.evening import ANGER, DESIRE, HOPE
from tests.infernopolis.table import BEN, SOUL, Table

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


def retype(app, seat, name):
    app.go("Set up")
    app.fill(f"Seat {seat} player", f"{name}\n")


def players(app):
    return [seat.player for seat in app.state.seats]


def test_correcting_one_of_two_bobs_leaves_each_phone_in_its_seat(table, wire):
    for seat in (ANGER, DESIRE):
        change(table, seat, player="Bob")
    first, second = wire.seat(table, "Anger"), wire.seat(table, "Desire")

    retype(table, 1, "Robert")
    assert table.banner == "Is “Robert” a correction of Bob's name, or a newcomer as Anger?"
    table.click("Correct the name")

    assert players(table)[:2] == ["Robert", "Bob"] and not table.banner
    assert (seat_of(table, first), seat_of(table, second)) == ("Anger", "Desire")


@pytest.mark.parametrize(
    ("answer", "player", "keeps_it"),
    [("Correct the name", "Dai", True), ("A newcomer", "Dai", False), ("Change nothing", "Wren", True)],
)
def test_a_name_typed_over_changes_nothing_until_the_whisperer_says_who_it_is(table, wire, answer, player, keeps_it):
    wren = wire.seat(table, "Hope")
    whisper(table)

    retype(table, 3, "Dai")
    table.go("Table")
    assert players(table)[2] == "Wren"
    table.click(answer)

    assert players(table)[2] == player and has_heard(wren) == keeps_it and not table.desk.drafts.everything()
    table.go("Set up")
    assert table.find("Seat 3 player").text() == player


def test_the_question_is_asked_again_after_a_restart_with_the_phones_stopped(table, wire, launch):
    wire.seat(table, "Hope")
    table.host.stop()
    retype(table, 3, "Dai")
    path = table.path
    table.close()

    app = launch(path)
    app.go("Set up")

    assert players(app)[2] == "Wren" and "a correction of Wren's name, or a newcomer" in app.banner


def test_typing_another_players_name_offers_the_swap_and_phones_and_whispers_go_with_it(table, wire):
    priya, wren = wire.seat(table, "Anger"), wire.seat(table, "Hope")
    whisper(table)

    retype(table, 1, "wren")
    assert table.banner == "Wren is playing Hope. Swap with Priya (Anger)?"
    table.press("F6")

    assert players(table) == ["Wren", "Tomasz", "Priya", "Kofi"] and not table.desk.drafts.everything()
    assert has_heard(wren) and not has_heard(priya)
    table.press("Shift+F7")
    assert (seat_of(table, priya), seat_of(table, wren)) == ("Hope", "Anger")


def test_two_names_typed_over_each_other_are_one_swap(table):
    retype(table, 1, "Wren")
    retype(table, 3, "Priya")

    table.press("F6")

    assert players(table) == ["Wren", "Tomasz", "Priya", "Kofi"]
    assert not table.banner and not table.desk.drafts.everything()


def test_the_seats_menu_has_all_three_acts(table, wire):
    wren = wire.seat(table, "Hope")
    table.go("Set up")

    def choose(seat, act, name=""):
        table.click(f"Seat {seat}: move")
        table.pick(act)
        table.type(name)

    choose(3, "Correct the name", "Wrenna\n")
    choose(3, "Swap with Kofi")
    assert players(table)[2:] == ["Kofi", "Wrenna"] and seat_of(table, wren) == "Courage"
    choose(4, "Give it to a newcomer", "Priya\n")
    assert table.banner == "Priya is playing Anger. Swap with Wrenna (Courage)?"
    table.click("A newcomer")
    assert players(table)[3] == "Priya" and seat_of(table, wren) is None


def test_the_soul_changes_by_a_swap_which_loses_no_unfiled_sheet(inviting, wire):
    app = inviting(Table(sheets=False).record)
    ana, ben, drafts = wire.seat(app, SOUL), wire.seat(app, BEN), SheetDrafts(app.desk.session)
    ana.tap("answer", word=next(iter(SOUL_FORM.words)), level=3)
    app.go("Seats")

    app.fill("Player in seat 1", "Ben\n")
    app.click("Swap them")
    ana.tap("answer", word="fish", level=3)
    assert app.state.soul.player == "Ben" and drafts.get(BEN).levels == {"fish": 3} and not drafts.get(SOUL).is_begun
    assert "Only a demon has buttons" in ben.tap("button", at=0)

    app.desk.session.undo()
    assert app.state.soul.player == "Ana" and drafts.get(SOUL).is_begun


@pytest.mark.parametrize(("name", "answer"), [("", "Yes"), ("Wren", "Yes"), ("Eve", "The same player")])
def test_a_device_that_takes_a_removed_phones_seat_reads_no_whisper_until_it_is_sent_again(table, wire, name, answer):
    wire.seat(table, "Hope")
    whisper(table)
    table.host.remove(*table.host.seating.devices)

    eve = asking(table, wire, "Hope", name)
    table.click(answer)
    assert not has_heard(eve) and "answered, or taken back" in eve.tap("answer", whisper=1, embrace=True)

    table.click("Send again")
    eve.sees("Xyzzy")


def test_a_removed_phone_that_is_let_in_again_is_a_new_one(table, wire):
    phone = wire.seat(table, "Hope")
    whisper(table)
    table.host.remove(*table.host.seating.devices)

    phone.tap("sit", seat="Hope")
    table.press("F6")

    assert not has_heard(phone)


def test_a_second_phone_is_not_shown_what_the_first_goes_on_to_embrace(table, wire):
    first = wire.seat(table, "Hope")
    whisper(table)
    second = wire.seat(table, "Hope")

    first.tap("answer", whisper=1, embrace=True)

    first.sees("You embraced: Xyzzy")
    assert not has_heard(second)


def test_a_phone_that_takes_a_nameless_seat_names_it(table, wire):
    change(table, HOPE, player="")
    asking(table, wire, "Hope", "Dai")

    table.press("F6")

    assert players(table)[2] == "Dai" and not table.banner


def test_a_request_for_a_seat_outlasts_a_restart(table, wire, inviting):
    wire.connect(table, device=DEVICE, secret=table.host.gate.secret).tap("sit", seat="Mercy", name="Dai")
    path = table.path
    table.close()

    app = inviting(path)
    device = wire.connect(app, device=DEVICE, secret=app.host.gate.secret)
    device.sees("Waiting for a yes")
    assert app.banner.startswith("Dai's browser asks for a new seat as Mercy")
    app.press("F6")

    assert seat_of(app, device) == "Mercy"


def test_someone_else_who_asks_for_a_seat_with_a_phone_comes_as_a_new_player(table, wire):
    wren = wire.seat(table, "Hope")
    whisper(table)
    dai = asking(table, wire, "Hope", "Dai")
    assert table.banner.endswith("That seat has someone else's phone.")
    assert answers(table) == ["As a newcomer", "The same player", "No"]

    table.press("F6")

    assert table.state.seat(HOPE).player == "Dai" and not has_heard(dai) and not has_heard(wren)
    assert table.host.game.requests()[0].title.startswith("Wren, who was Hope, has no seat now.")
    table.press("Shift+F7")
    assert (seat_of(table, dai), seat_of(table, wren)) == ("Hope", None)


@pytest.mark.parametrize(("answer", "player"), [("The same player", "Wren"), ("As a newcomer", "Dai")])
def test_another_name_that_asks_for_a_seat_with_no_phone_may_be_either(table, wire, answer, player):
    device = asking(table, wire, "Hope", "Dai")
    assert answers(table) == ["As a newcomer", "The same player", "No"]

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
    assert table.banner == "Someone's browser asks for Anger (Wren). Is it Wren's?"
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


@pytest.mark.parametrize(("player", "found"), [("Wren", "Hope"), ("Dai", None)])
def test_an_old_pairing_whose_name_was_typed_over_must_ask_again(gasworks, inviting, wire, player, found):
    path = pairings_file(gasworks.record.uid)
    path.parent.mkdir(parents=True)
    device = {"player": player, "model": "browser", "player_id": gasworks.state.seat(HOPE).player_id}
    path.write_text(json.dumps({"secret": SECRET, "devices": {fingerprint(DEVICE): device}}))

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


def test_a_phone_that_was_asleep_hears_that_its_request_was_declined(table, wire):
    hello = {"device": "a" * 32, "secret": table.host.gate.secret}
    anger = wire.connect(table, **hello)
    anger.tap("sit", seat="Anger")
    table.press("F6")
    anger.tap("shadow", steward=1)
    anger.leave()
    until(lambda: not table.host.callers)

    table.press("Shift+F7")

    note = wire.connect(table, **hello).hears(lambda message: message.get("say"))
    assert note["say"] == "While you were away: The whisperer says no to that."
