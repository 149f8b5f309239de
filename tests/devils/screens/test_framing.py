import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from guardian.devils.rules import mastery, pictures, setup
from guardian.devils.rules.pieces import Frame, Pictured
from guardian.devils.rules.terms import Emotion
from guardian.devils.story.ruleset import RULESET
from guardian.journal.album import Album
from guardian.journal.board import as_plain_data
from guardian.journal.session import Session, begin
from guardian.storage import snapshots
from guardian.ui.pictures.crop_editor import CropEditor
from tests.devils.seating import add_seat
from tests.photographs import BLUE, GREEN, RED, shows, striped


@pytest.fixture
def app(launch):
    session = begin(RULESET, "Framed")
    session.save(add_seat(session.state, "Ann", Emotion.HOPE))
    session.save(setup.add_steward(session.state, "Ottilie"))
    session.save(mastery.enter(session.state, 1, Emotion.HOPE))
    for picture, of in enumerate((Pictured("steward", 1), Pictured("principal"), pictures.handout(session.state)), 1):
        session.save(pictures.add_picture(session.state, striped((100 + picture, 375)), of))
        session.save(pictures.reveal_picture(session.state, picture))
    return launch(session.record)


def editing(app, qtbot):
    app.go("Cast").show_steward(1)
    app.click("Picture of Ottilie")
    app.click("Crop or turn")
    editor = app.find("The picture", CropEditor)
    qtbot.waitUntil(lambda: shows(editor, RED))
    return editor


def frame(app, picture=1):
    return Session(RULESET, snapshots.read(app.path)).state.pictures[picture].frame


def test_keys_move_the_crop_and_it_is_kept_and_undone_as_one_step(app, qtbot):
    editing(app, qtbot)

    app.press("Up", "End", "Up", "Shift+Down")
    assert frame(app) is None
    app.press("Return")

    assert frame(app) == Frame(down=96) and app.window.card.tiles.chosen.name == "Ottilie"
    app.press("Esc")
    qtbot.waitUntil(lambda: shows(app.find("Picture of Ottilie"), BLUE))
    app.press("Ctrl+Z")
    qtbot.waitUntil(lambda: shows(app.find("Picture of Ottilie"), RED))


def test_the_mouse_drags_the_oval_from_where_it_is_held(app, qtbot):
    editor = editing(app, qtbot)
    held = QPoint(editor.width() // 2, 20)

    QTest.mousePress(editor, Qt.MouseButton.LeftButton, pos=held)
    QTest.mouseMove(editor, held + QPoint(30, editor.height() // 3))
    QTest.mouseRelease(editor, Qt.MouseButton.LeftButton)
    assert shows(editor, GREEN) and not shows(editor, BLUE)
    app.click("Keep it")

    assert frame(app).across == 50 and frame(app).down == pytest.approx(50, abs=2)


def test_a_turned_picture_is_cropped_along_its_new_length(app, qtbot):
    editing(app, qtbot)

    app.press("Down", "Space", "Right", "Return")

    assert frame(app) == Frame(turns=1, across=55)


@pytest.mark.parametrize("keys", [("Space", "Esc"), ("Return",), ("Space",) * 4 + ("Return",)])
def test_cancelling_or_changing_nothing_records_nothing(app, qtbot, keys):
    editing(app, qtbot)
    before = len(app.desk.history.entries)

    app.press(*keys)

    assert len(app.desk.history.entries) == before and app.window.card.tiles.chosen.name == "Ottilie"


def test_a_handout_only_turns(app):
    app.press("Ctrl+I", "Right")
    app.click("Turn…")

    app.press("Space", "Down", "Return")

    assert frame(app, 3) == Frame(turns=1) and app.window.card.tiles.chosen.picture.id == 3


def test_the_table_and_the_players_screen_follow_a_crop_and_a_turn(app, qtbot):
    app.press("F8")
    players, card = app.opener.campaign.players.content, app.find("Steward 1")
    qtbot.waitUntil(lambda: shows(card, RED) and shows(players, RED))

    for picture, framed in enumerate((Frame(down=100), Frame(turns=2), Frame(turns=1)), 1):
        app.desk.save(pictures.frame_picture(app.state, picture, framed))

    qtbot.waitUntil(lambda: shows(card, BLUE) and shows(players, BLUE) and not shows(players, RED))
    app.desk.players.put_up(app.state.pictures[3].key)
    assert as_plain_data(app.desk.players.board())["picture"]["likeness"]["frame"]["turns"] == 1


def test_a_steward_whose_picture_is_missing_has_a_cameo_at_the_table(app, qtbot):
    app.desk.session.record.pictures = Album()

    app.desk.save(pictures.frame_picture(app.state, 1, Frame(down=1)))

    qtbot.waitUntil(lambda: shows(app.find("Steward 1"), (0xEA, 0xD9, 0xB0)))  # the ground of a steward's cameo
