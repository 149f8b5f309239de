import shutil

import pytest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

from guardian.devils.rules.house import SWITCHES
from guardian.devils.rules.terms import Emotion, Force, Word
from guardian.devils.story.ruleset import RULESET
from guardian.journal.session import begin
from guardian.text import spelled
from tests.pdf import AWKWARD_NAMES, MARKER


@pytest.fixture
def app(launch):
    return launch(begin(RULESET, "New").record)


def seating(app):
    return [(seat.player, seat.emotion) for seat in app.state.seats]


def waiting(app):
    return [each.text() for each in app.widgets(QLineEdit) if each.accessibleName().startswith("Waiting")]


def test_a_new_campaign_is_set_up_in_the_books_order(app):
    app.type("Mr Lark\nA clockmaker")
    app.press("Tab", "Tab", "Tab", "Tab")
    app.type("A mill\n\n\nWinter\nOttilie, envy\n\nAnn, hope\nBen\nŁucja (Pride)\n\n")
    assert app.focus.accessibleName() == "Waiting player 1 emotion"
    app.choose("Waiting player 1 emotion", "Anger")

    lore = app.state.lore
    assert (lore.principal, lore.past, lore.sanctuary, lore.season) == ("Mr Lark", "A clockmaker", "A mill", "Winter")
    assert seating(app) == [("Ann", "Hope"), ("Ben", "Anger"), ("Łucja", "Pride")]
    assert app.focus.accessibleName() == "Seat 1 curses" and "Steward they curse" in app.seen()
    assert "each: Desire (temptation), Courage (fear) or Mercy (displays of power)." in app.seen()


def test_a_player_without_an_emotion_waits_to_be_asked_even_across_a_restart(app, launch):
    app.fill("New player", "Ann\nMary Hope\nCy\n")
    app.fill("Waiting player 1 name", "Anna\nMary")
    path = app.path
    app.close()

    app = launch(path)
    assert (seating(app), waiting(app)) == ([], ["Anna", "Mary", "Cy"])
    app.choose("Waiting player 3 emotion", "Mercy")
    app.click("Remove waiting player 2")
    app.go("Table")
    assert app.message.startswith("No seat yet for Anna:")
    app.go("Set up")
    app.fill("New player", "anna, pride\n")
    assert (seating(app), waiting(app)) == ([("Anna", "Pride"), ("Cy", "Mercy")], [])


def test_undoing_a_choice_of_emotion_asks_again(app):
    app.fill("New player", "Ann\nBen\n")
    app.choose("Waiting player 1 emotion", "Hope")

    app.click("Undo")
    assert (seating(app), sorted(waiting(app))) == ([], ["Ann", "Ben"])
    app.click("Redo")
    assert (seating(app), waiting(app)) == ([("Ann", "Hope")], ["Ben"])


def test_a_choice_undone_at_the_table_after_a_restart_asks_again(app, launch):
    app.fill("New player", "Ann\nBen\n")
    app.choose("Waiting player 1 emotion", "Hope")
    path = app.path
    app.close()

    app = launch(path)
    app.press("Ctrl+Z")
    app.go("Set up")
    assert (seating(app), waiting(app)) == ([], ["Ann", "Ben"])
    app.click("Redo")
    assert (seating(app), waiting(app)) == ([("Ann", "Hope")], ["Ben"])


def test_undoing_a_choice_loses_neither_of_two_namesakes(app):
    app.fill("New player", "Sam\nSam\n")
    app.choose("Waiting player 2 emotion", "Hope")

    app.click("Undo")

    assert (seating(app), waiting(app)) == ([], ["Sam", "Sam"])


@pytest.mark.parametrize(
    ("page", "field", "names"),
    [("seats", "Seat 1 player", lambda seat: seat.player), ("stewards", "Steward 1 name", lambda each: each.name)],
)
def test_enter_goes_down_the_names_ready_to_type_over(seated, page, field, names):
    app = seated(2)
    app.go("Set up")
    app.fill(field, "Ann\nDave\n")

    assert [names(each) for each in getattr(app.state, page)] == ["Ann", "Dave"]
    assert app.focus.accessibleName().startswith("New ")


def paste(app, field, text):
    app.find(field).setFocus()
    QApplication.clipboard().setText(text)
    app.press("Ctrl+V", "Return")
    if app.window.card:
        app.press("Return")


@pytest.mark.parametrize(
    "pasted",
    [
        "Ann, hope\nBo, anger\nCy, pride",
        "o\tAnn (Hope)\r\n\r\no\tBo, Anger\r\no\tCy – Pride\r\n",
        "Player\tEmotion\r\nAnn\tHope\t\r\nBo\tAnger\t\r\nCy\tPride\t\r\n",
        "Hope\tAnn\nAnger\tBo\nPride\tCy",
        "Ann, hope\tBo, anger\tCy, pride",
        "Ann, hopee\nBo, angre\nCy, prdie",
    ],
)
def test_pasted_players_are_seated_in_one_step(app, pasted):
    paste(app, "New player", pasted)
    assert seating(app) == [("Ann", "Hope"), ("Bo", "Anger"), ("Cy", "Pride")]

    app.press("Esc", "Ctrl+Z")
    assert seating(app) == []


def test_a_name_that_is_nearly_an_emotion_stays_a_name(app):
    paste(app, "New player", "Jones, Marcy")

    assert waiting(app) == ["Jones, Marcy"]


def test_a_player_pasted_without_an_emotion_keeps_their_place(app):
    paste(app, "New player", "Ann\nBo, anger\nHope\tMercy")

    assert (len(seating(app)), waiting(app)) == (2, ["Ann"])

    app.choose("Waiting player 1 emotion", "Desire")
    assert seating(app) == [("Ann", "Desire"), ("Bo", "Anger"), ("Hope", "Mercy")]


def test_pasted_stewards_are_made_in_one_step(app):
    paste(app, "New steward", "a. Ottilie, envy\r\nb. Jasper\tKalu\tA sweep\r\nc. A. N. Other\r\n")
    made = [(each.name, bool(each.word), each.about) for each in app.state.stewards]
    assert made == [("Ottilie", True, ""), ("Jasper", True, "A sweep"), ("A. N. Other", False, "")]

    app.press("Esc", "Ctrl+Z")
    assert not app.state.stewards


@pytest.mark.parametrize(
    ("field", "count", "cause"), [("New player", 7, "No seat is free"), ("New steward", 13, "12 stewards at most")]
)
def test_the_one_too_many_in_a_list_comes_unticked(app, field, count, cause):
    app.find(field).setFocus()
    QApplication.clipboard().setText("Ann\n" * count)
    app.press("Ctrl+V", "Return")

    assert [(at, each.status) for at, each in enumerate(app.window.card.found.rows) if not each.is_ticked] == [
        (count - 1, cause)
    ]
    app.press("Return")
    assert f"adds {spelled(count - 1, field.removeprefix('New '))}" in app.message


def test_an_emotion_needs_no_comma(app):
    app.fill("New player", "Ann pride\n")

    assert [(each.player, each.emotion) for each in app.state.seats] == [("Ann", "Pride")]


def test_a_taken_emotion_gets_a_sentence_and_keeps_the_line(app):
    app.fill("New player", "Ann, hope\nBen as Hope\n")

    assert "Hope already has a seat" in app.message
    assert app.focus.text() == "Ben as Hope"


def test_the_whole_table_is_set_and_survives_reopening(app, launch):
    app.fill("New player", "Ann, anger\nBen, desire\n")
    app.fill("New steward", "Ottilie, envy\nJasper - Kalu\n")
    for seat, steward, force in ((1, "Jasper", "Fury"), (2, "Ottilie", "Fury")):
        app.choose(f"Seat {seat} curses", steward)
        app.choose(f"Seat {seat} starting point", force)
    app.fill("The principal's name", "Mr Lark\n")
    app.fill("Opinions", "I am never late")
    app.fill("The sanctuary's building", "A mill\nHops\n")

    assert "The table is set." in app.seen()
    path = app.path
    app.close()
    state = launch(path).state
    assert [(each.name, each.word) for each in state.stewards] == [("Ottilie", Word.LEKU), ("Jasper", Word.KALU)]
    assert [(seat.curse, seat.point) for seat in state.seats] == [(2, Force.FURY), (1, Force.FURY)]
    assert (state.glass.fury, state.lore.land, state.lore.opinions) == (3, "Hops", "I am never late")


def test_fields_follow_undo_and_redo(app):
    app.fill("Campaign title", "  The   Long Frost \n")
    assert app.find("Campaign title").text() == "The Long Frost"

    app.click("Undo")
    assert app.find("Campaign title").text() == "New"
    app.click("Redo")
    assert app.state.title == app.find("Campaign title").text() == "The Long Frost"


def test_tabbing_through_the_page_records_nothing_and_meets_only_named_controls(launch):
    app = launch(demo="devils")
    app.go("Set up")
    before, names = len(app.desk.history.entries), []

    for _ in range(110):
        app.press("Tab")
        names.append(app.focus.accessibleName())

    assert len(app.desk.history.entries) == before
    assert all(names) and {"Seat 1 player", "Opinions", "Chapter length", "To the table"} <= set(names)


def test_a_replaced_absent_or_moved_player_leaves_the_emotions_history(launch):
    app = launch(demo="devils")
    app.go("Set up")
    emotion, tallies = app.state.seats[0].emotion, app.state.tallies

    app.fill("Seat 1 player", "Newcomer\n")
    app.click("Seat 1 is here")
    app.click("Seat 1: move")
    app.pick("Move down")

    seat = app.state.seats[1]
    assert (seat.emotion, seat.player, seat.present) == (emotion, "Newcomer", False)
    assert app.find("Seat 2 player").text() == "Newcomer" and not app.find("Seat 2 is here").isChecked()
    app.click("Seat 2: move")
    app.pick("Remove")
    assert app.state.seat(emotion) is None and app.state.tallies == tallies


def test_taking_another_seats_emotion_swaps_them(app):
    app.fill("New player", "Ann, anger\nBen, desire\n")
    app.choose("Seat 1 emotion", "Desire")

    assert seating(app) == [("Ann", Emotion.DESIRE), ("Ben", Emotion.ANGER)]
    assert [app.find(f"Seat {seat} player").text() for seat in (1, 2)] == ["Ann", "Ben"]


def test_a_steward_cannot_lose_its_name_but_can_be_removed(app):
    app.fill("New steward", "Ottilie\nJasper\n")
    app.fill("Steward 1 name", "\n")
    assert (app.message, app.find("Steward 1 name").text()) == ("A steward needs a name.", "Ottilie")

    app.click("Remove steward 1")
    assert app.find("Steward 1 name").text() == "Jasper"


def test_half_typed_words_outlast_other_changes_and_a_crash(app, launch, tmp_path):
    app.fill("The principal's past", "A clockma")
    app.desk.show_secrets(True)
    assert app.find("The principal's past").text() == "A clockma"

    app.desk.autosave.now()
    crashed = shutil.copy(app.path, tmp_path / "crashed.guardian")
    app.close()
    assert launch(crashed).state.lore.past == "A clockma"


def test_opinions_are_hidden_with_the_other_secrets(app):
    app.fill("Opinions", MARKER)
    app.press("F9")
    assert MARKER not in app.seen()

    app.press("F9")
    assert MARKER in app.seen() and app.state.lore.opinions == MARKER


def test_awkward_names_are_kept_whole_and_push_nothing_about(app):
    for name in AWKWARD_NAMES:
        app.fill("New steward", name + "\n")
    app.fill("New player", max(AWKWARD_NAMES, key=len) + "\n")

    assert [steward.name for steward in app.state.stewards] == list(AWKWARD_NAMES)
    assert app.fits()
    assert all(each.visibleRegion().boundingRect().width() in (0, each.width()) for each in app.widgets(QLineEdit))


def test_every_house_rule_is_explained_and_can_be_changed(app):
    for switch in SWITCHES.values():
        assert switch.about in app.seen()
        app.choose(switch.question, switch.describe(max(switch.choices)))
        assert switch.setting(app.state.rules) == max(switch.choices)

    app.click("Undo")
    assert app.find("Chapter length", QComboBox).currentText() == "3:00"
