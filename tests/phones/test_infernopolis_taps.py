"""What a seat may and may not do from a phone, in Get Out of Infernopolis!"""

import re

import pytest

from guardian.infernopolis.play.planner import Planner
from guardian.infernopolis.play.sheet_drafts import SheetDrafts
from guardian.infernopolis.rules import seats
from guardian.infernopolis.rules.questionnaires import SOUL_FORM
from guardian.infernopolis.story.ruleset import RULESET
from guardian.journal.erasing import erasable
from guardian.journal.events import note
from guardian.journal.session import begin
from tests.browser import until
from tests.infernopolis.screens import told
from tests.infernopolis.table import BEN, CAT, SOUL, Table


def test_a_tap_sent_twice_ticks_once_and_only_the_dealers_buttons_are_live(inviting, wire):
    app = inviting(told().record)
    ben, cat = wire.seat(app, BEN), wire.seat(app, CAT)
    ben.tap("tick", at=0, uses=0)
    ben.tap("tick", at=0, uses=0)

    assert "has earned no re-uses" in ben.tap("tick", at=0, uses=1)
    assert "Only the Dealer's buttons" in cat.tap("tick", at=1, uses=0) + cat.tap("untick", at=0, uses=1)
    assert app.state.story.slots_used(BEN) == [0] and len(app.state.story.uses) == 1


def test_marks_are_written_in_turns_and_outlast_a_restart(inviting, wire, launch):
    app = inviting(Table(3, sheets=False).record)
    ana, ben, cat = (wire.seat(app, seat) for seat in (SOUL, BEN, CAT))
    assert "Each answer has a minimum" in ana.tap("mark", at=0, word="yellow", text="Custard")
    for word, level in zip(SOUL_FORM.words, [3] * 4 + [2, 2, 1, 1] + [0] * 4, strict=False):
        ana.tap("answer", word=word, level=level)

    assert "taken that turn" in ben.tap("mark", at=0, word="yellow", text="Too soon")
    ana.tap("mark", at=0, word="sports", text="A football")
    assert "cannot go there" in ben.tap("mark", at=1, word="sports", text="Flippers")
    ben.tap("mark", at=1, word="yellow", text="<b>Bananas</b>")
    assert "taken that turn" in cat.tap("mark", at=2, word="yellow", text="Too late")
    assert "only the Marks that it wrote" in ana.tap("mark", at=1, field=1, word="yellow", text1="Mine")
    assert "Soul alone" in ben.tap("worth", at=1, worth=3)

    path = app.path
    app.close()
    app = launch(path)
    app.go("Characters")
    assert app.find("Hands/feet: description").text() == "<b>Bananas</b>"


def test_the_laptop_follows_a_sheet_as_a_phone_writes_it(inviting, wire):
    app = inviting(Table(2, sheets=False).record)
    app.go("Characters")
    wire.seat(app, SOUL).tap("answer", word="yellow", level=3)

    assert app.find("yellow: Agree").isChecked()


def test_a_seventh_player_chooses_a_seat_to_share_and_its_first_phone_stays(inviting, wire):
    app = inviting(Table(6).record)
    ben, gus = wire.seat(app, BEN), wire.connect(app)
    gus.sees("choose whose seat to share")
    assert str(gus.parts["seat"]).count("radio") == 6
    gus.tap("sit", seat=BEN, name="Gus")
    app.press("F6")

    assert app.state.seat(BEN).player == "Ben & Gus"
    assert [each.tap("note", note=f"From {at}") for at, each in enumerate((ben, gus))] == ["Kept.", "Kept."]


def test_two_phones_in_one_seat_each_keep_their_own_place(inviting, wire):
    app = inviting(told().record)
    first, second = wire.seat(app, BEN), wire.seat(app, BEN)
    first.tap("last-pile", pile="People")
    first.tap("last-face", face="7")
    first.sees("After the red 7")
    second.tap("teller", who="demons-turn")
    second.sees("Any one card")

    assert "red 7" not in str(second.parts) and "Any one card" not in str(first.listen().parts)


def test_two_demons_who_write_on_the_same_line_both_keep_their_subplot(inviting, wire):
    table = told()
    table.end("soul")
    app = inviting(table.record)
    ben, cat = wire.seat(app, BEN), wire.seat(app, CAT)
    app.go("History")
    app.click("Change the result of story 1")
    ben.tap("inner", at=0, was="", line0="The audit")
    cat.tap("inner", at=0, was="", line0="The leak")
    ben.tap("inner", at=0, was="The audit", line0="The auditor")

    assert "just written on that line" in cat.tap("inner", at=0, was="The audit", line0="The tax")
    assert app.state.subplots == ("The auditor", "The leak") and app.window.card


def test_demons_are_called_back_to_a_filed_soul_file_only_when_a_mark_of_theirs_is_spoilt(inviting, wire):
    app = inviting(Table().record)
    ana, cat = wire.seat(app, SOUL), wire.seat(app, CAT)
    marks = app.state.soul.character.outer
    at = next(at for at, mark in enumerate(marks) if mark.by == "soul")
    ana.tap("mark", at=at, field=at, word=marks[at].word, **{f"text{at}": "Reworded"})
    cat.tap("last-pile", pile="")
    assert "Reworded" not in str(cat.listen().parts)

    ana.tap("answer", word=next(mark.word for mark in marks if mark.by == "demons"), level=0)
    cat.sees("The demons may use only key words the Soul agreed with")


@pytest.mark.parametrize(
    ("seat", "action", "fields", "why"),
    [
        (CAT, "task", {"task": "Mine", "circle": 1}, "Only the Dealer"),
        (BEN, "task", {"task": "Mine"}, "Stake a Circle"),
        (SOUL, "partner", {"on": True}, "one of two or more demons"),
        (SOUL, "button", {"at": 0}, "Only a demon"),
        (BEN, "mark", {"at": 0}, "has been filed"),
        (BEN, "make-up", {}, "has been begun"),
        (BEN, "tick", {"at": 0, "uses": 0}, "No story is being told"),
        (BEN, "change", {"of": "button", "line": 6}, "not open just now"),
        (BEN, "shout", {}, "no such action"),
    ],
)
def test_a_tap_that_is_not_this_seats_to_make_changes_nothing(inviting, wire, seat, action, fields, why):
    app = inviting(Table().record)
    before = app.state

    assert why in wire.seat(app, seat).tap(action, **fields) and app.state is before


def test_no_phone_is_sent_a_private_note_or_a_task_still_being_typed(inviting, wire):
    table = told()
    table.session.save(note("XYZZY"))
    table.end("soul")
    app = inviting(table.record)
    ana = wire.seat(app, SOUL)
    app.type("3\n#")
    app.type("PLUGH")
    until(lambda: "Circle 3" in str(ana.listen().parts))
    ana.tap("step", to="form")
    ana.sees("Anything yellow")

    assert not re.search("XYZZY|PLUGH", str(ana.heard) + str(ana.parts))


def test_a_mark_tapped_twice_while_the_file_is_read_only_is_never_ticked_twice(inviting, wire):
    table = told()
    app, at = inviting(table.record), table.mark_worth(3)
    ana = wire.seat(app, SOUL)
    app.path.chmod(0o444)
    assert all("That was not kept" in ana.tap("tick", at=at, uses=0) for _ in range(2))
    app.path.chmod(0o644)
    app.click("Try again")
    assert not app.state.story.uses

    for _ in range(2):
        ana.tap("tick", at=at, uses=0)

    assert len(app.state.story.uses) == 1


def test_a_newcomer_gets_neither_the_form_nor_the_phone_of_a_seating_that_was_undone(inviting, wire):
    app = inviting(Table(2, sheets=False).record)
    app.desk.save(seats.seat_people(app.state, "Cat"))
    cat, drafts = wire.seat(app, CAT), SheetDrafts(app.desk.session)
    cat.tap("answer", word="fish", level=3)
    assert drafts.get(CAT).is_begun

    app.press("Ctrl+Z")
    app.desk.save(seats.seat_people(app.state, "Cat"))

    assert not drafts.get(CAT).is_begun and "no seat" in cat.tap("answer", word="fish", level=0)


def test_erased_words_leave_an_unfiled_sheet_and_the_plan(inviting, wire):
    app, words = inviting(Table().record), 'Fetch the "Xyzzy" stapler'
    ben, drafts, planner = wire.seat(app, BEN), SheetDrafts(app.desk.session), app.desk.owner(Planner)
    ben.tap("task", task=words, circle=3)
    drafts.put(BEN, drafts.get(BEN).described(0, f"{words}, twice"))
    ben.tap("note", note=words)

    app.desk.erase(erasable(app.desk.history, app.last))

    assert (planner.plan.circle, planner.plan.task, drafts.get(BEN).outer[0].text) == (3, "", "twice")
    path = app.path
    assert "Xyzzy" not in app.seen()
    app.close()
    assert b"Xyzzy" not in path.read_bytes()


def test_a_demon_who_asks_before_there_is_a_soul_is_told_why_they_wait_and_so_is_the_laptop(inviting, wire):
    app = inviting(begin(RULESET, "Case 666").record)
    ben = wire.connect(app)

    ben.tap("sit", seat="demon", name="Ben")

    ben.sees("It must wait until someone is seated as the Poor Soul.")
    assert (
        app.banner
        == "Ben asks for a new seat as a Petty Demon, and must wait until someone is seated as the Poor Soul."
    )


def test_a_sheet_filed_at_the_laptop_closes_on_its_phone(inviting, wire):
    app = inviting(Table(3, sheets=False).record)
    ben = wire.seat(app, BEN)
    ben.tap("step", to="form")
    ben.sees("Seldom")

    app.desk.save(SheetDrafts(app.desk.session).making_up(BEN))

    until(lambda: "Seldom" not in str(ben.listen().parts))


def test_an_unfiled_sheet_does_not_hide_how_the_story_ended(inviting, wire):
    table = Table()
    table.tell("soul")
    app = inviting(table.record)
    drafts = SheetDrafts(app.desk.session)
    drafts.put(BEN, drafts.get(BEN).described(0, "A second thought"))

    ben = wire.seat(app, BEN)

    ben.sees("Leave it as it was filed")
    assert "You, Ben: " in str(ben.listen().parts)
