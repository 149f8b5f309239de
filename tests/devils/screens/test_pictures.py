import json
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication

from guardian.devils.parsing import arrivals
from guardian.devils.rules import mastery, pictures, setup
from guardian.devils.rules.pieces import Pictured
from guardian.devils.rules.terms import Emotion
from guardian.devils.story.likenesses import portrait
from guardian.devils.story.ruleset import RULESET
from guardian.errors import WriteFailure
from guardian.journal.album import key_of
from guardian.journal.board import as_plain_data
from guardian.journal.session import Session, begin
from guardian.pictures import intake
from guardian.storage import exchange, snapshots
from tests.devils.seating import add_seat
from tests.pdf import MARKER
from tests.photographs import BLUE, GREEN, RED, colour_at, drop, flat, grainy, of_files, shows


@pytest.fixture
def app(launch):
    session = begin(RULESET, "Illustrated")
    session.save(add_seat(session.state, "Ann", Emotion.HOPE))
    session.save(setup.add_steward(session.state, "Ottilie"))
    session.save(mastery.enter(session.state, 1, Emotion.HOPE))
    session.save(arrivals.add_figures(session.state, "Nan Sparrow", abroad=True))
    yield launch(session.record)
    QApplication.clipboard().clear()


@pytest.fixture
def red(tmp_path):
    (tmp_path / "red.png").write_bytes(flat(RED))
    return tmp_path / "red.png"


def copy(colour):
    image = QImage(60, 80, QImage.Format.Format_RGB32)
    image.fill(QColor(*colour))
    QApplication.clipboard().setImage(image)


def kept(app):
    return list(Session(RULESET, snapshots.read(app.path)).state.pictures.values())


def give(app, colour, of, caption=""):
    app.desk.save(pictures.add_picture(app.state, flat(colour), of, caption))
    app.settle()
    return key_of(flat(colour))


def open_players(app):
    app.press("F8")
    back_to_the_table(app)


def back_to_the_table(app):
    """With no window manager, a new window takes the keys whatever it asks."""
    app.window.activateWindow()
    app.settle()


def players(app):
    return app.opener.campaign.players.content


def test_a_pasted_picture_is_asked_about_and_stays_private(app, qtbot):
    copy(RED)
    open_players(app)
    app.press("Ctrl+V")
    qtbot.waitUntil(lambda: shows(app.window.card, RED))

    app.choose("It is of", "Ottilie")
    app.type("In her Sunday hat\n")
    qtbot.waitUntil(lambda: "Private until you reveal it" in app.message)

    [picture] = kept(app)
    assert (picture.of, picture.caption) == (Pictured("steward", 1), "In her Sunday hat")
    assert picture.key not in json.dumps(as_plain_data(app.desk.players.board()))
    assert players(app).pictures(picture.key) is None


def test_text_copied_with_a_picture_of_itself_is_pasted_as_text(app):
    mime = QMimeData()
    mime.setText("A cell")
    mime.setImageData(QImage(9, 9, QImage.Format.Format_RGB32))
    QApplication.clipboard().setMimeData(mime)

    app.find("The line").setFocus()
    app.press("Ctrl+V")

    assert app.window.card is None and app.focus.text() == "A cell"


def test_a_handout_fills_the_players_screen_through_play_until_it_is_taken_down(app, qtbot, red):
    drop(app, of_files(red), app.find("The line"))
    app.click("Add and show the players")
    qtbot.waitUntil(lambda: bool(app.opener.campaign.players) and shows(players(app), RED))

    back_to_the_table(app)
    app.type("w1\n")
    assert shows(players(app), RED) and app.fits() and "red.png" not in app.seen()

    app.press("F6")
    assert not shows(players(app), RED) and "picture" not in app.banner and kept(app)[0].revealed


def test_undoing_its_reveal_takes_a_picture_down_for_good(app, qtbot):
    key = give(app, RED, Pictured("principal"))
    app.press("Ctrl+I", "Right")
    app.click("Show the players")
    qtbot.waitUntil(lambda: shows(players(app), RED))

    back_to_the_table(app)
    app.press("Ctrl+Z")
    assert not shows(players(app), RED) and players(app).pictures(key) is None and not app.banner
    app.press("Ctrl+Shift+Z")
    assert app.desk.players.board().picture is None


def test_a_portrait_dropped_on_a_hidden_figure_is_revealed_and_hidden_with_it(app, qtbot, red):
    app.press("F8")
    app.go("Cast")
    drop(app, of_files(red), app.find("Picture of Nan Sparrow"))
    qtbot.waitUntil(lambda: shows(app.find("Figures in play"), RED))
    assert "Private until Nan Sparrow is revealed" in app.seen() and players(app).pictures(kept(app)[0].key) is None

    app.click("Reveal")
    qtbot.waitUntil(lambda: shows(players(app), RED))
    app.click("Hide from the players")
    assert not shows(players(app), RED)


def test_showing_a_hidden_figures_portrait_asks_before_it_reveals_them(app, qtbot, red):
    app.go("Cast")
    drop(app, of_files(red), app.find("Picture of Nan Sparrow"))
    qtbot.waitUntil(lambda: bool(kept(app)))

    app.click("Show the players")
    assert "will meet Nan Sparrow" in app.banner and "Nan Sparrow" not in str(app.desk.players.board())

    app.click("Reveal and show")
    assert app.desk.players.board().picture.name == "Nan Sparrow" and "will meet" not in app.banner


def test_a_picture_dropped_on_a_card_at_the_table_can_be_shown_from_its_menu(app, qtbot, red):
    card, of = "Steward 1", Pictured("steward", 1)
    drop(app, of_files(red), app.find(card))
    app.press("Return")
    qtbot.waitUntil(lambda: [each.of for each in kept(app)] == [of])

    app.find(card).customContextMenuRequested.emit(app.find(card).rect().center())
    app.pick("Show the players their picture")

    qtbot.waitUntil(lambda: shows(players(app), RED))


def test_pasting_on_the_cast_page_suggests_whoever_is_open(app, qtbot):
    app.go("Cast").show_steward(1)
    copy(RED)

    app.press("Ctrl+V", "Return")

    qtbot.waitUntil(lambda: [each.of for each in kept(app)] == [Pictured("steward", 1)])


def test_a_chosen_file_replaces_a_portrait_and_undo_brings_back_the_old_one(app, qtbot, red, monkeypatch):
    give(app, BLUE, Pictured("sanctuary"))
    monkeypatch.setattr("guardian.ui.system.file_dialogs.file_to_open", lambda *_: red)
    app.go("Set up")
    app.click("Picture of the sanctuary")

    app.click("Choose a file")
    qtbot.waitUntil(lambda: shows(app.find("The chosen picture"), RED))
    assert len(kept(app)) == 1 and app.window.rect().contains(app.window.card.geometry())
    app.press("Esc", "Ctrl+Z")
    qtbot.waitUntil(lambda: shows(app.find("Picture of the sanctuary"), BLUE))


def test_a_picture_dropped_on_a_scenes_frame_heads_the_players_screen_for_that_scene(app, qtbot, red):
    app.desk.save(mastery.new_scene(app.state, "The pier"))
    open_players(app)
    app.press("Ctrl+I")
    tiles = app.find("Pictures", type(app.window.card.tiles))
    drop(app, of_files(red), tiles.viewport(), tiles.visualItemRect(tiles.item(1)).center())
    qtbot.waitUntil(lambda: len(kept(app)) == 1)

    app.fill("Caption", "At low water")
    app.click("Reveal")
    qtbot.waitUntil(lambda: shows(players(app), RED))
    assert kept(app)[0].caption == "At low water"
    app.desk.save(mastery.new_scene(app.state, "Elsewhere"))
    assert not shows(players(app), RED)


def test_f9_hides_private_pictures_and_their_captions_everywhere(app, qtbot):
    private = give(app, RED, Pictured("steward", 1), MARKER)
    give(app, GREEN, Pictured("principal"))
    app.desk.save(pictures.reveal_picture(app.state, 2))
    qtbot.waitUntil(lambda: shows(app.find("Steward 1"), RED))
    app.go("Cast").show_steward(1)
    qtbot.waitUntil(lambda: shows(app.find("Picture of Ottilie"), RED))

    app.press("F9")
    for page in ("Cast", "Set up", "Chronicle", "Table"):
        app.go(page)
        assert not shows(app.window, RED) and MARKER not in app.seen()
    app.press("Ctrl+I")
    qtbot.waitUntil(lambda: shows(app.window.card, GREEN))
    assert not shows(app.window, RED) and app.desk.picture_source()(private) is None


def test_a_saga_for_players_gives_a_cameo_in_place_of_a_private_picture(app):
    key = give(app, RED, Pictured("steward", 1))
    give(app, BLUE, pictures.handout(app.state), MARKER)
    whole = app.desk.saga()
    theirs = whole.for_players()

    assert colour_at(portrait(whole, Pictured("steward", 1))) == RED and len(whole.present.pictures) == 2
    assert colour_at(portrait(theirs, Pictured("steward", 1))) != RED
    assert (theirs.picture(key), portrait(theirs, Pictured("figure", 1)), len(theirs.present.pictures)) == (
        None,
        None,
        0,
    )


def test_of_several_files_a_bad_one_gets_a_sentence_and_the_rest_are_added(app, qtbot, red, tmp_path):
    (tmp_path / "cut.jpg").write_bytes(grainy()[:900])
    (tmp_path / "blue.png").write_bytes(flat(BLUE))

    drop(app, of_files(tmp_path / "cut.jpg", red, tmp_path / "blue.png"))
    qtbot.waitUntil(lambda: "cut.jpg is damaged" in app.message)
    app.click("Add all 2 as handouts")

    qtbot.waitUntil(lambda: len(kept(app)) == 2)


def test_an_address_dragged_from_a_browser_and_a_picture_with_no_campaign_each_get_a_sentence(app, red):
    link = QMimeData()
    link.setUrls([QUrl("https://example.invalid/cat.jpg")])
    drop(app, link)
    assert "only a picture's address" in app.message

    app.press("Ctrl+L")
    drop(app, of_files(red))
    assert "open one first" in app.message


def test_play_goes_on_while_a_picture_is_read_and_closing_waits_for_it(app, red, monkeypatch):
    marked, read, path = threading.Event(), intake.from_file, app.path
    monkeypatch.setattr(intake, "from_file", lambda *given: marked.wait(10) and read(*given))
    drop(app, of_files(red))

    app.type("\nw1\n")
    assert app.state.tallies[Emotion.HOPE].whispers == 1 and not app.state.pictures
    marked.set()
    app.close()

    assert len(snapshots.read(path).pictures) == 1


def test_erasing_takes_a_picture_and_its_caption_from_the_file_and_then_the_unused_ones(app):
    give(app, BLUE, Pictured("principal"))
    give(app, GREEN, Pictured("principal"))
    give(app, RED, pictures.handout(app.state), MARKER)

    app.press("Ctrl+I", "Right")
    app.click("Erase…")
    app.click("Erase for good")
    app.press("Ctrl+I")
    app.click("Erase 1 no longer used")
    app.click("Erase for good")

    content = app.path.read_bytes()
    assert [flat(colour) in content for colour in (RED, BLUE, GREEN)] == [False, False, True]
    assert MARKER.encode() not in content and [each.key for each in kept(app)] == [key_of(flat(GREEN))]


@pytest.mark.parametrize("way_on", ["Try again", "Carry on in the library"])
def test_a_picture_that_the_file_would_not_take_is_refused_and_can_be_given_again(app, way_on):
    give(app, BLUE, Pictured("principal"))
    app.path.chmod(0o444)
    with pytest.raises(WriteFailure):
        give(app, RED, Pictured("sanctuary"))
    app.settle()

    app.path.chmod(0o644 if way_on == "Try again" else 0o444)
    app.click(way_on)
    give(app, RED, Pictured("sanctuary"))

    path = app.path
    assert {content for _, content in snapshots.read(path).pictures.readable()} == {flat(RED), flat(BLUE)}


def test_an_export_with_its_pictures_cut_out_opens_and_says_so(app, tmp_path):
    give(app, RED, Pictured("principal"))
    export = json.loads(exchange.export(app.desk.session.record))
    del export["pictures"]
    (tmp_path / "small.json").write_text(json.dumps(export))

    drop(app, of_files(tmp_path / "small.json"))

    assert "1 picture is missing" in app.banner


def test_opening_a_campaign_loads_neither_pillow_nor_sqlmodel(app, pytestconfig):
    give(app, RED, pictures.handout(app.state))
    path = app.path
    app.close()
    script = """
import os, sys, pathlib
from PySide6.QtWidgets import QApplication
from guardian.app import Guardian
application = QApplication([])
assert Guardian().load(pathlib.Path(sys.argv[1]), None).campaign
os._exit(bool({"PIL", "sqlmodel"} & sys.modules.keys()))
"""
    assert subprocess.run([sys.executable, "-c", script, path], cwd=pytestconfig.rootpath).returncode == 0
