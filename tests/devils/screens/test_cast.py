import pytest
from PySide6.QtWidgets import QApplication

from guardian.devils.rules import mastery, setup
from guardian.devils.rules.pieces import Pictured, ShownAs
from guardian.devils.rules.terms import Emotion, Form, Presence
from guardian.devils.story.likenesses import likeness
from guardian.devils.story.ruleset import RULESET
from guardian.journal.session import begin
from tests.devils.seating import add_seat
from tests.pdf import AWKWARD_NAMES, MARKER


@pytest.fixture
def app(launch):
    session = begin(RULESET, "Cast")
    for player, emotion in (("Ann", Emotion.ANGER), ("Ben", Emotion.HOPE)):
        session.save(add_seat(session.state, player, emotion))
    session.save(setup.add_steward(session.state, "Ottilie"))
    app = launch(session.record)
    app.go("Cast")
    return app


def listed(app, name):
    return [line.name for line in app.find(name).lines]


def paste(app, text):
    QApplication.clipboard().setText(text)
    app.find("List to prepare").setFocus()
    app.press("Ctrl+V", "Ctrl+Return")
    if app.window.card:
        app.press("Return")


def test_a_dreamer_and_her_demon_take_a_line_each(app):
    app.fill("New figure", "Edith, a lamplighter, no street shall be dark\n")
    app.click("Add a: Demon")
    app.type("The Snuffer, greater Alani, Edith, a barber")
    assert "a greater demon in the form of Alani, born of Edith" in app.seen()
    app.press("Return")

    edith, snuffer = app.state.cast
    assert (edith.dream, edith.revealed, edith.presence) == ("no street shall be dark", True, Presence.ABROAD)
    assert (snuffer.form, snuffer.greater, snuffer.parent) == (Form.ALANI, True, edith.id)
    assert app.focus.text() == "" and app.find("Name").text() == "The Snuffer"


def test_who_runs_a_demon_follows_mastery(app):
    app.fill("New figure", "Demon: The Snuffer, Alani\n")
    assert "Run by Anger (Ann)" in app.seen()

    app.desk.save(mastery.enter(app.state, 1, Emotion.ANGER))
    assert "Run by the whisperer: Anger masters Ottilie." in app.seen()


def test_a_pasted_list_is_one_item_to_a_line_and_one_undo(app):
    paste(app, "• Burn it\r\n\r\n• Hope: Lie to her\r\n")
    assert [(each.text, each.emotion) for each in app.state.bank.values()] == [
        ("Burn it", None),
        ("Lie to her", "Hope"),
    ]
    assert app.find("List to prepare").text() == ""

    app.click("Undo")
    assert listed(app, "Prepared items") == []


def test_a_prepared_figure_is_secret_until_brought_into_play(app):
    app.choose("Prepare", "Dreamers")
    paste(app, "- Edith\n- Silas")
    assert not any(each.revealed for each in app.state.cast)

    app.click("Bring into play")
    assert (listed(app, "Figures in play"), listed(app, "Prepared items")) == (["Edith"], ["Silas"])
    assert app.state.cast[0].revealed


@pytest.mark.parametrize(("button", "marks"), [("Enter the line", 1), ("Refused", 0)])
def test_a_spoken_whisper_leaves_the_bank(app, button, marks):
    paste(app, "Lie to her")
    app.click("Whisper it")
    app.press(*["Down"] * (app.offered.index(app.state.seat(Emotion.HOPE).player) + 1))
    app.click(button)

    assert (app.state.bank, app.state.tallies[Emotion.HOPE].whispers) == ({}, marks)


def test_notes_go_to_the_figure_they_were_typed_for(app):
    app.fill("New figure", "Edith\nSilas\n")
    app.fill("Private notes", "Owes money")
    app.find("Figures in play").setFocus()
    app.press("Up")

    assert [each.notes for each in app.state.cast] == ["", "Owes money"]
    assert (app.find("Name").text(), app.find("Private notes").text()) == ("Edith", "")


def test_hiding_secrets_hides_notes_the_bank_and_the_unrevealed_and_loses_none(app):
    paste(app, MARKER)
    app.fill("List to prepare", MARKER)
    app.click("Keep it secret")
    app.fill("New figure", f"{MARKER}\nEdith\n")
    app.click("Reveal")
    app.fill("Private notes", MARKER)
    app.fill("New figure", MARKER)

    app.press("F9")
    assert MARKER not in app.seen() and listed(app, "Figures in play") == ["Edith"]
    app.fill("Name", "Edith Marlowe\n")
    app.press("F9")

    assert (app.state.cast[1].name, app.state.cast[1].notes) == ("Edith Marlowe", MARKER)
    assert app.find("New figure").text() == app.find("Private notes").text() == MARKER


def test_a_banked_name_brings_that_figure_in_whatever_its_case_or_accents(app):
    app.choose("Prepare", "Demons")
    paste(app, "The Métayer, Sisu, a grey dog")
    app.press("F9")
    app.fill("New figure", "METAYER")
    assert "bank:" not in app.seen() and "grey dog" not in app.seen()
    app.press("F9")

    app.fill("New figure", "METAYER, greater, with one ear")
    assert "From the bank: The Métayer, a greater demon" in app.seen()
    app.press("Return")

    [demon] = app.state.abroad()
    assert (demon.name, demon.about, demon.revealed) == ("The Métayer", "a grey dog. With one ear", True)
    assert len(app.state.cast) == 1


def test_a_name_in_play_is_not_doubled_unawares(app):
    app.fill("New figure", "Edith\nedith\n")
    assert "already in play" in app.message and len(app.state.cast) == 1

    app.type(", her aunt")
    assert "A second of that name" in app.seen()
    app.press("Return")
    assert "more than one" in app.message and len(app.state.cast) == 2


@pytest.mark.parametrize(
    ("line", "reading"),
    [
        ("Person: Tom Gale, the ferryman", "Tom Gale, the ferryman."),
        ("person: Tom Gale", "Tom Gale, an ordinary person."),
        ("Shadow: The wells are sold, and we thirst", "The shadow: The wells are sold, and we thirst."),
    ],
)
def test_a_line_is_read_back_as_plain_english(app, line, reading):
    app.fill("New figure", line)

    assert reading in app.seen()


def test_the_principal_and_the_stewards_are_edited_here_too(app):
    app.fill("The principal's name", "Mr Lark\n")
    app.fill("Opinions", MARKER)
    app.press("F9")
    assert MARKER not in app.seen()

    app.find("The principal and stewards").setFocus()
    app.press("Down", "Return")
    app.type("Find the key")
    app.press("Tab")

    assert (app.state.stewards[0].goal, app.state.lore.opinions) == ("Find the key", MARKER)
    assert listed(app, "The principal and stewards") == ["Mr Lark", "Ottilie"]


def test_an_empty_line_gets_a_sentence(app):
    app.fill("New figure", "  \n")

    assert "Type a name first" in app.message and not app.state.cast


def test_awkward_names_stay_text(app):
    for name in AWKWARD_NAMES:
        app.fill("New figure", name + "\n")

    assert listed(app, "Figures in play") == list(AWKWARD_NAMES) and app.fits()


def test_a_steward_is_given_a_short_name_pronouns_and_another_cameo(app):
    page, of = app.built("cast"), Pictured("steward", 1)
    page.show_steward(1)

    app.fill("The steward's short name", "Otti\n")
    app.fill("The steward's pronouns", "her\n")
    assert "as a pair" in app.message
    app.fill("The steward's pronouns", "She\n")
    first = likeness(app.state, of).cameo
    app.click("The steward's cameo")
    app.click("Cameo 4 of 18")

    assert app.state.shown_as(of) == ShownAs("Otti", "she/her", likeness(app.state, of).cameo.variety)
    assert app.find("The steward's pronouns").text() == "she/her" and likeness(app.state, of).cameo != first
    app.click("Undo")
    assert likeness(app.state, of).cameo == first and app.fits()
