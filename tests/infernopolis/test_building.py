"""Characters, made on screen."""

from PySide6.QtWidgets import QApplication, QComboBox

from guardian.infernopolis.play.sheet_draft import SheetDraft
from guardian.infernopolis.rules.characters import MARKS
from tests.infernopolis.table import BEN, Table


def open_sheet(launch, player, what=None):
    app = launch(what or Table(2, sheets=False).record)
    app.go("Characters")
    app.click(f"Seat: {player}")
    return app


def answer(app, first, digits):
    app.find(first).buttons[0].setFocus()
    app.type(digits)


def offered(app, name):
    box = app.find(name, QComboBox)
    return [box.itemText(at).split(" (")[0] for at in range(1, box.count())]


def test_the_form_counts_its_minimums_as_answers_come_and_go(launch):
    app = open_sheet(launch, "Ben")
    app.click("fish: Never")
    assert "Never\n1 of 2" in app.seen()
    app.click("food: Never")
    assert "Never\n2 ✓" in app.seen()
    app.click("food: Never")
    assert "Never\n1 of 2" in app.seen()


def test_digits_go_on_from_an_answer_that_was_clicked(launch):
    app = open_sheet(launch, "Ben")
    app.click("lackeys/henchmen: Never")

    app.type("1")

    assert "Never\n2 ✓" in app.seen() and not app.line


def test_an_illegal_controller_gets_a_sentence_and_keeps_what_was_typed_even_over_a_restart(launch):
    app = open_sheet(launch, "Ben")
    answer(app, "lackeys/henchmen", "11223344")
    assert "lackeys/henchmen" not in offered(app, "Button 1: key word")
    for number, word in enumerate(["food", "weather", "weather", "animals", "food", "food"], 1):
        app.choose(f"Button {number}: key word", word)
        app.fill(f"Button {number}: description", f"Thing {number}")
    app.click("File it")
    assert "Seldom may not rank above Always" in app.seen() and not app.state.seat(BEN).character.outer

    path = app.path
    app.close()
    app = open_sheet(launch, "Ben", path)
    app.choose("Button 1: key word", "weather")
    app.click("File it")
    assert [button.text for button in app.state.seat(BEN).character.outer] == [f"Thing {n}" for n in range(1, 7)]
    assert "Filed, and in order." in app.seen()


def test_the_soul_file_is_built_turn_by_turn_and_then_numbered(launch):
    app = open_sheet(launch, "Ana")
    answer(app, "hitting things", "111122334444")
    for at, mark in enumerate(name.capitalize() for name in MARKS):
        assert ("The demons' turn" if at % 2 else "The Soul's turn") in app.seen()
        assert ("yellow" in offered(app, f"{mark}: key word")) == (at % 2 == 0)
        app.choose(f"{mark}: key word", "home" if at % 2 else "yellow")
        app.fill(f"{mark}: description", "x")
    assert "numbers left to give out: 3, 3, 2, 2, 2, 1, 1, 1 and 1." in app.seen()

    for mark, worth in zip(MARKS, "333221111", strict=False):
        app.choose(f"{mark.capitalize()}: worth", worth)
    assert "Only two Marks may be worth 3" in app.seen()
    app.choose("Body: worth", "2")
    app.click("File it")
    assert [mark.worth for mark in app.state.soul.character.outer] == [3, 3, 2, 2, 2, 1, 1, 1, 1, 0]


def test_finished_buttons_are_typed_in_from_paper(launch):
    app = open_sheet(launch, "Ben")
    app.click("From paper")
    for number in range(1, 7):
        app.fill(f"Button {number}: description", f" Eels  & <b>{number} ")
    app.press("Return")

    assert app.state.seat(BEN).character.outer[5].text == "Eels & <b>6"


def test_one_click_makes_a_character_keeps_a_chosen_name_and_can_be_undone(launch):
    app = open_sheet(launch, "Ben")
    app.fill("Character's name", "Mr Grim")
    app.click("Make one up")
    assert app.state.seat(BEN).name == "Mr Grim" and "Filed, and in order." in app.seen()

    app.press("Esc", "Ctrl+Z")
    assert app.find("Button 1: description").text() == "" and not app.state.seat(BEN).character.outer


def test_a_random_character_never_replaces_unfiled_work_unasked(launch):
    app = open_sheet(launch, "Ben")
    app.fill("Button 1: description", "My own")
    app.click("Make up the rest")
    app.click("Make one up")
    assert app.state.soul.character.outer and app.find("Button 1: description").text() == "My own"

    app.pick("Replace what is typed")
    assert app.find("Button 1: description").text() == app.state.seat(BEN).character.outer[0].text != "My own"


def test_a_draft_that_is_damaged_or_for_the_other_kind_of_sheet_is_ignored():
    state = Table(2).state
    soul, demon = state.seats
    written = SheetDraft.of(state, soul).written()

    assert SheetDraft.read(written, soul) == SheetDraft.of(state, soul)
    assert SheetDraft.read(written, demon) is None and SheetDraft.read(written[:-9], soul) is None


def test_a_pasted_list_of_names_is_seated_in_one_step(launch):
    app = launch(Table(2, sheets=False).record)
    app.go("Seats")
    app.find("Names to seat").setFocus()
    QApplication.clipboard().setText("● Cy\tLark\r\n● Di\tOake\r\n")

    app.press("Ctrl+V", "Return")
    assert [seat.player for seat in app.state.seats[2:]] == ["Cy Lark", "Di Oake"]
    app.press("Esc", "Ctrl+Z")
    assert len(app.state.seats) == 2
