import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from guardian.devils.rules import mastery, pictures, setup
from guardian.devils.rules.pieces import Frame, Pictured
from guardian.devils.rules.terms import Emotion
from guardian.devils.screens.pictures.actions import show_the_players
from guardian.devils.story.ruleset import RULESET
from guardian.errors import Refusal
from guardian.journal import mending
from guardian.journal.album import Album
from guardian.journal.board import as_plain_data
from guardian.journal.session import Session, begin
from guardian.pictures.frame import SIDE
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


def drag(editor, start, end):
    QTest.mousePress(editor, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(editor, end)
    QTest.mouseRelease(editor, Qt.MouseButton.LeftButton, pos=end)


def editing_the_handout(app, qtbot):
    app.press("Ctrl+I", "Right")
    app.click("Crop or turn")
    editor = app.find("The picture", CropEditor)
    qtbot.waitUntil(lambda: shows(editor, RED))
    return editor


def test_the_cast_page_shows_all_that_players_get_and_can_crop_it(app, qtbot):
    app.go("Cast").show_steward(1)
    portrait = app.find("Picture of Ottilie")
    qtbot.waitUntil(lambda: all(shows(portrait, each) for each in (RED, GREEN, BLUE)))
    assert app.fits()

    app.click("Crop the picture")
    qtbot.waitUntil(lambda: shows(app.find("The picture", CropEditor), RED))
    app.press("End", "Return")

    qtbot.waitUntil(lambda: shows(portrait, BLUE) and not shows(portrait, RED))
    assert frame(app).top > 0 and not app.window.card


def test_a_portraits_tile_shows_all_that_players_get(app, qtbot):
    app.desk.save(pictures.remove_picture(app.state, 3))

    app.press("Ctrl+I")

    qtbot.waitUntil(lambda: shows(app.window.card.tiles, BLUE))


def test_keys_move_the_crop_and_it_is_kept_and_undone_as_one_step(app, qtbot):
    editing(app, qtbot)
    assert "players get all of it" in app.seen()

    app.press("Up", "End", "Up", "Shift+Down")
    assert frame(app) is None and "only what is in the box" in app.seen()
    app.press("Return")

    kept = frame(app)
    assert (kept.left, kept.right, kept.bottom) == (0, SIDE, 9800) and kept.top == pytest.approx(6433, abs=40)
    assert app.window.card.tiles.chosen.name == "Ottilie"
    app.press("Esc")
    qtbot.waitUntil(lambda: shows(app.find("Picture of Ottilie"), BLUE))
    app.press("Ctrl+Z")
    qtbot.waitUntil(lambda: shows(app.find("Picture of Ottilie"), RED))


def test_keys_zoom_and_reshape_the_crop_of_a_handout(app, qtbot):
    editor = editing_the_handout(app, qtbot)

    app.type("++-")
    assert editor.frame.crop == pytest.approx((833, 833, 9167, 9167), abs=2)
    app.type("0")
    app.press("Ctrl+Up", "Ctrl+Up", "Ctrl+Left", "Down", "Return")

    assert frame(app, 3) == Frame(top=250, right=9750, bottom=9750) and app.window.card.tiles.chosen.picture.id == 3


def test_the_mouse_drags_the_oval_from_where_it_is_held(app, qtbot):
    editor = editing(app, qtbot)
    held = QPoint(editor.width() // 2, 30)

    drag(editor, held, held + QPoint(30, editor.height() // 3 - 6))
    assert shows(editor, GREEN) and not shows(editor, BLUE)
    app.click("Keep it")

    assert frame(app).left == 0 and frame(app).top == pytest.approx(SIDE / 3, abs=150)


def test_the_mouse_draws_a_crop_pulls_its_edge_and_zooms_it(app, qtbot):
    editor = editing_the_handout(app, qtbot)
    middle, tenth = editor.rect().center(), (editor.height() - 10) // 10

    drag(editor, middle - QPoint(20, tenth), middle + QPoint(20, tenth))
    assert (editor.frame.top, editor.frame.bottom) == pytest.approx((4000, 6000), abs=100)
    drag(editor, middle + QPoint(0, tenth), middle + QPoint(0, 3 * tenth))
    assert (editor.frame.top, editor.frame.bottom) == pytest.approx((4000, 8000), abs=150)
    QTest.wheelEvent(app.window.windowHandle(), editor.mapTo(app.window, middle), QPoint(0, 120))
    app.settle()

    assert (editor.frame.top, editor.frame.bottom) == pytest.approx((4167, 7500), abs=150)


def test_a_crop_turns_with_its_picture(app, qtbot):
    editing_the_handout(app, qtbot)

    app.press("Ctrl+Up", "Space", "Return")

    assert frame(app, 3) == Frame(turns=1, left=250)


def test_an_unfinished_crop_outlasts_esc_and_another_card_and_is_not_recorded(app, qtbot):
    editor = editing_the_handout(app, qtbot)
    app.type("++")
    unfinished = editor.frame

    app.press("Esc")
    app.click("Crop or turn")
    assert app.find("The picture", CropEditor).frame == unfinished and "only what is in the box" in app.seen()
    app.press("F1", "Esc", "Esc")

    assert editing_the_handout(app, qtbot).frame == unfinished and frame(app, 3) is None


def test_a_portrait_framed_before_there_were_crops_is_left_as_it_was(app, qtbot):
    app.desk.save(pictures.frame_picture(app.state, 1, Frame(down=10)))
    editing(app, qtbot)

    app.press("Return")

    assert frame(app) == Frame(down=10)


def test_two_crops_of_one_picture_are_each_shown_as_themselves(app, qtbot):
    app.desk.save(pictures.frame_picture(app.state, 3, Frame(bottom=3000)))
    app.desk.save(pictures.add_picture(app.state, striped((103, 375)), pictures.handout(app.state)))
    app.desk.save(pictures.frame_picture(app.state, 4, Frame(top=7000)))

    show_the_players(app.desk, 4)

    shown = app.opener.campaign.players.content.picture
    qtbot.waitUntil(lambda: shows(shown, BLUE))
    assert not shows(shown, RED) and not shows(shown, GREEN)


def test_what_is_cropped_away_is_hidden_with_the_private_text(app, qtbot):
    app.desk.save(pictures.frame_picture(app.state, 3, Frame(top=7000)))
    app.press("F9", "Ctrl+I", "Right")

    app.click("Crop or turn")
    assert "cropped away is private" in app.seen()
    app.click("Erase…")

    qtbot.waitUntil(lambda: shows(app.window.card, BLUE))
    assert not shows(app.window.card, RED)


def test_striking_out_a_crop_is_refused_if_it_would_show_more(app):
    app.desk.save(pictures.frame_picture(app.state, 3, Frame(bottom=3000)))
    narrowing = app.last
    app.desk.save(pictures.frame_picture(app.state, 3, Frame(turns=1, left=5000)))
    app.desk.save(mending.strike(app.last))

    with pytest.raises(Refusal, match="a part of a picture"):
        app.desk.save(mending.strike(narrowing))
    assert app.state.pictures[3].frame == Frame(bottom=3000)


@pytest.mark.parametrize("keys", [("Space", "Esc"), ("Return",), ("Space",) * 4 + ("Return",)])
def test_cancelling_or_changing_nothing_records_nothing(app, qtbot, keys):
    editing(app, qtbot)
    before = len(app.desk.history.entries)

    app.press(*keys)

    assert len(app.desk.history.entries) == before and app.window.card.tiles.chosen.name == "Ottilie"


def test_the_table_and_the_players_screen_follow_a_crop_and_a_turn(app, qtbot):
    app.press("F8")
    players, card = app.opener.campaign.players.content, app.find("Steward 1")
    qtbot.waitUntil(lambda: shows(card, RED) and shows(players, RED))

    for picture, framed in enumerate((Frame(down=100), Frame(turns=2), Frame(turns=1)), 1):
        app.desk.save(pictures.frame_picture(app.state, picture, framed))

    qtbot.waitUntil(lambda: shows(card, BLUE) and shows(players, BLUE) and not shows(players, RED))
    app.desk.players.put_up(3)
    assert as_plain_data(app.desk.players.board())["picture"]["likeness"]["frame"]["turns"] == 1


def test_a_steward_whose_picture_is_missing_has_a_cameo_at_the_table(app, qtbot):
    app.desk.session.record.pictures = Album()

    app.desk.save(pictures.frame_picture(app.state, 1, Frame(down=1)))

    qtbot.waitUntil(lambda: shows(app.find("Steward 1"), (0xEA, 0xD9, 0xB0)))  # the ground of a steward's cameo
