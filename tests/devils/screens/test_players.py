import pytest
from PySide6.QtWidgets import QWidget

from guardian.devils.rules import cast, conflicts, events as ev, mastery, setup, whispers
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.pieces import Figure
from guardian.devils.rules.terms import Emotion, Presence, Role
from guardian.devils.story.ruleset import RULESET
from guardian.journal.events import Move, note
from guardian.journal.session import begin
from guardian.ui.widgets.fitted import Fitted
from tests.pdf import AWKWARD_NAMES, MARKER


@pytest.fixture
def app(launch):
    session = begin(RULESET, "On the wall")
    for emotion, name in zip(Emotion, sorted(AWKWARD_NAMES, key=len, reverse=True), strict=False):
        session.play(setup.add_seat(session.state, name, emotion))
        session.play(setup.add_steward(session.state, name))
    session.play(setup.edit_steward(session.state, 2, "Ottilie", None))
    session.play(mastery.enter(session.state, 2, Emotion.HOPE))
    app = launch(session.record)
    app.press("F8")
    return app


def view(app):
    return app.opener.campaign.players.content


def shown(app):
    app.settle()
    return "\n".join(each.text() for each in view(app).findChildren(Fitted) if each.isVisible())


def record(app, *events):
    app.desk.play(Move("test", events))


def test_strength_mastery_and_the_clock_keep_up_with_the_table(app):
    app.desk.play(whispers.mark(app.state, Emotion.HOPE))
    app.desk.clock.adjust(3 * 3600 + 125)

    assert "3 dice\n2 more earn a die\nOttilie" in shown(app)
    assert "3:02:05\nPaused · 0:02 over" in shown(app)


def test_the_last_roll_stays_up_until_it_is_undone(app):
    app.desk.play(conflicts.attempt(app.state, Attempt(2, challenge=1), Thrown((4, 6))))
    app.desk.play(whispers.victory(app.state, Emotion.ANGER))
    assert view(app).roll.dice[0].faces == (6, 4) and "Ottilie" in view(app).roll.words.text()

    app.desk.session.undo()
    app.desk.session.undo()
    assert "No dice have been thrown" in shown(app)


def test_nothing_private_reaches_it_until_it_is_revealed(app):
    heart = Figure(0, Role.DARK_HEART, MARKER, MARKER, notes=MARKER, presence=Presence.ABROAD)
    app.desk.play(cast.add_figure(app.state, heart))
    app.desk.play(cast.add_figure(app.state, Figure(0, Role.DEMON, "Snuffer", parent=1, notes=MARKER, revealed=True)))
    app.desk.play(setup.describe(app.state, {"opinions": MARKER}))
    app.desk.play(whispers.bank_whispers(app.state, MARKER))
    record(app, ev.ShowdownBegan(8, 1), ev.Wounded(3))
    app.desk.play(conflicts.attempt(app.state, Attempt(2, challenge=5, foe=1), Thrown((1, 2))))
    app.desk.play(note(MARKER))

    assert "The dark heart\n3 of 8 wounds" in shown(app) and "Snuffer" in shown(app)
    assert MARKER not in shown(app) + str([each.accessibleDescription() for each in view(app).findChildren(QWidget)])
    app.desk.play(cast.reveal(app.state, 1))
    assert MARKER in shown(app)


def test_standings_are_ranked_with_the_gap_to_six(app):
    record(app, ev.ChapterOpened(3), ev.StandingGained(1, 2), ev.StandingGained(2, 6))

    assert view(app).stage.standings[0].text() == "6  Ottilie"
    assert "Ahead by 4: it takes 6 to win" in shown(app)


def test_a_long_cast_is_shown_in_turns(app):
    app.desk.play(cast.add_figures(app.state, "\n".join(f"Dreamer {n}" for n in "ABCDEF"), abroad=True, revealed=True))
    assert "Dreamer A" in shown(app) and "Dreamer F" not in shown(app)

    view(app).stage.turn()
    assert "Dreamer F" in shown(app)


@pytest.mark.parametrize("size", [(480, 270), (1024, 768), (1920, 1080), (720, 1280)])
def test_it_fills_any_window_whatever_the_names(app, size):
    view(app).window().resize(*size)
    app.settle()

    assert view(app).size().toTuple() == size
    assert view(app).roll.geometry().bottom() > size[1] * 0.95 and view(app).stage.geometry().right() > size[0] * 0.95
    for placard in view(app).findChildren(Fitted):
        assert placard.isHidden() or placard.visibleRegion().boundingRect() == placard.rect()
