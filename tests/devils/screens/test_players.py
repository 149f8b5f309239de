import pytest
from PySide6.QtWidgets import QWidget

from guardian.devils.parsing import arrivals
from guardian.devils.rules import cast, conflicts, events as ev, mastery, setup, whispers
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.pieces import Figure
from guardian.devils.rules.terms import Emotion, Ending, Presence, Role
from guardian.devils.story.ruleset import RULESET
from guardian.journal.board import Invitation
from guardian.journal.events import Move, note
from guardian.journal.session import begin
from guardian.ui.campaign.pause import Pause
from guardian.ui.widgets import fitted
from guardian.ui.widgets.fitted import Fitted
from tests.devils.seating import add_seat
from tests.pdf import AWKWARD_NAMES, MARKER


@pytest.fixture
def app(launch):
    session = begin(RULESET, "On the wall")
    for emotion, name in zip(Emotion, sorted(AWKWARD_NAMES, key=len, reverse=True), strict=False):
        session.play(add_seat(session.state, name, emotion))
        session.play(setup.add_steward(session.state, name))
    session.play(setup.edit_steward(session.state, 2, "Ottilie", None))
    session.play(mastery.enter(session.state, 2, Emotion.HOPE))
    app = launch(session.record)
    app.desk.go("table")
    app.press("F8")
    app.window.activateWindow()
    app.settle()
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


def test_a_roll_being_planned_shows_its_pool_target_and_chances_until_it_is_recorded(app):
    app.type("e222\n")
    assert "Ottilie\n4 dice against V, which takes 2 victories\n" in shown(app)
    assert "\nto win" in shown(app) and "\nlost in the fog" in shown(app)

    app.type("1144\n")
    assert "to win" not in shown(app) and view(app).roll.isVisible()


def test_a_sentence_that_began_like_a_roll_leaves_no_plan_up(app):
    app.type("even the dog knew\n")

    assert app.desk.board().planned is None


def test_a_roll_loaded_because_it_is_owed_leaves_the_last_result_in_view(app):
    app.type("e211u\n")
    app.type("r\n\n")

    assert app.state.owed and view(app).roll.isVisible()


def test_a_hidden_figure_acts_without_its_name(app):
    app.desk.play(cast.add_figure(app.state, Figure(0, Role.DEMON, MARKER, presence=Presence.ABROAD)))
    app.type("act1\n")

    assert "The opposition rolls" in shown(app) and MARKER not in shown(app)


def test_each_seat_shows_its_trigger_its_curse_and_its_demon_form(app):
    app.desk.play(setup.remove_seat(app.state, Emotion.MERCY))
    app.desk.play(setup.change_seat(app.state, Emotion.ANGER, curse=2))
    record(app, ev.FormChanged(2, Emotion.ANGER.form))

    assert "Stirred by violence\nDemon form: Alani\nHas cursed Ottilie" in shown(app) and "demon: Alani" in shown(app)


@pytest.mark.parametrize("keys", ["", "m11"], ids=["setting up", "in play"])
def test_six_seats_keep_triggers_and_curses_large(seated, monkeypatch, keys):
    app, drawn = seated(6, [f"Mrs Fennimore {letter}" for letter in "ABCDEF"]), {}
    app.type(keys)
    app.press("F8")
    monkeypatch.setattr(fitted, "draw_text", lambda painter, box, text, *how: drawn.update({text: how[-1]}))

    for width, height in ((1280, 720), (1920, 1080)):
        view(app).window().resize(width, height)
        app.settle()
        view(app).seats.grab()

        sizes = [pixels for text, pixels in drawn.items() if text.startswith(("Stirred by", "Has cursed"))]
        assert len(sizes) == 12 and min(sizes) >= height / 45  # systems measure type a pixel apart


def test_a_turning_point_is_large_for_a_while_or_until_the_next_entry(app):
    record(app, ev.LostInFog(2))
    assert view(app).turning.isVisible() and view(app).turning.width() > view(app).width() / 2
    assert "Lost in the fog\n" in shown(app)

    app.desk.play(whispers.mark(app.state, Emotion.HOPE))
    assert not view(app).turning.isVisible()
    record(app, ev.LostInFog(1))
    view(app).turning.lapse.timeout.emit()
    app.desk.clock.adjust(5)
    assert not view(app).turning.isVisible()


def test_the_set_up_appears_as_it_is_invented_and_gives_way_to_play(launch):
    app = launch(begin(RULESET, "New").record)
    app.press("F8")
    app.desk.play(add_seat(app.state, "Ann", Emotion.HOPE))
    app.desk.play(setup.add_steward(app.state, "Ottilie", None, "keeps bees"))
    app.desk.play(setup.describe(app.state, {"despair": "The ferry never came back.", "opinions": MARKER}))
    assert "Their despair\nThe ferry never came back." in shown(app) and "Ottilie\nkeeps bees" in shown(app)
    assert MARKER not in shown(app)

    app.desk.play(mastery.enter(app.state, 1, Emotion.HOPE))
    assert "Their despair" not in shown(app)


def test_the_ending_and_all_of_a_long_epilogue_take_the_place_of_the_dice(app):
    epilogue = " ".join(f"In year {year} the bell rang again." for year in range(60))
    app.desk.play(setup.describe(app.state, {"epilogue": epilogue}))
    record(app, ev.SagaEnded(Ending.RECOVERED, None))
    pages = []
    for _ in range(3):
        pages.append(shown(app))
        view(app).page.turn()

    assert not view(app).roll.isVisible() and "the principal recovers" in pages[0]
    assert "year 0 " in pages[0] and "year 59 " in pages[2]


def test_a_pause_and_an_invitation_cover_it(app):
    cover = view(app).window().cover
    app.desk.show_players(app.desk.live._replace(invitation=Invitation("http://h/#s", "h:1", "424 242", ("10", "01"))))
    assert cover.code.isVisible() and "424 242" in cover.words.text()

    app.desk.shared(Pause).set(True)
    assert cover.words.text().startswith("A pause") and not cover.code.isVisible()
    app.press("F6")
    app.desk.show_players(app.desk.live._replace(invitation=None))
    assert not cover.isVisible()


def test_no_name_is_cut_short(app, monkeypatch):
    drawn = []
    monkeypatch.setattr(fitted, "draw_text", lambda painter, box, text, *how: drawn.append(text))
    name = "Wilhelmina Featherstonehaugh-Cholmondeley of the Upper Tannery, the Younger"
    app.desk.play(setup.edit_steward(app.state, 2, name, None))
    app.settle()
    drawn.clear()

    view(app).seats.stewards[2].grab()

    assert "".join(drawn).replace(" ", "").startswith(name.replace(" ", ""))


def test_standings_are_ranked_with_the_gap_to_six(app):
    record(app, ev.ChapterOpened(3), ev.StandingGained(1, 2), ev.StandingGained(2, 6))

    assert view(app).stage.standings[0].text() == "6  Ottilie"
    assert "Ahead by 4: it takes 6 to win" in shown(app)


def test_a_long_cast_is_shown_in_turns(app):
    app.desk.play(
        arrivals.add_figures(app.state, "\n".join(f"Dreamer {n}" for n in "ABCDEF"), abroad=True, revealed=True)
    )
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
        assert not placard.isVisible() or placard.visibleRegion().boundingRect() == placard.rect()
