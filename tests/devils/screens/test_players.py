import re

import pytest
from PySide6.QtWidgets import QWidget

from guardian.devils.parsing import arrivals
from guardian.devils.rules import cast, conflicts, events as ev, mastery, setup, whispers
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.pieces import Figure
from guardian.devils.rules.terms import Emotion, Ending, Presence, Role
from guardian.devils.screens.players import parts
from guardian.devils.story.board_scene import scene
from guardian.devils.story.ruleset import RULESET
from guardian.devils.story.sample import played
from guardian.journal.board import Invitation, Live
from guardian.journal.events import Move, note
from guardian.journal.reading import public_view
from guardian.journal.session import begin
from guardian.ui.campaign.pause import Pause
from guardian.ui.widgets.fitted import Fitted
from tests.devils.seating import add_seat
from tests.pdf import AWKWARD_NAMES, MARKER


@pytest.fixture
def app(launch):
    session = begin(RULESET, "On the wall")
    for emotion, name in zip(Emotion, sorted(AWKWARD_NAMES, key=len, reverse=True), strict=False):
        session.save(add_seat(session.state, name, emotion))
        session.save(setup.add_steward(session.state, name))
    session.save(setup.edit_steward(session.state, 2, "Ottilie", None))
    session.save(mastery.enter(session.state, 2, Emotion.HOPE))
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


def drawn(placard, monkeypatch):
    """Each line that it paints, with its size in pixels."""
    lines = []
    monkeypatch.setattr(parts, "draw_text", lambda painter, box, text, *how: lines.append((text, how[-1], box)))
    placard.grab()
    assert all(box.bottom() <= placard.height() for _, _, box in lines)
    return [(text, pixels) for text, pixels, _ in lines]


def record(app, *events):
    app.desk.save(Move("test", events))


def test_strength_mastery_and_the_clock_keep_up_with_the_table(app):
    app.desk.save(whispers.mark(app.state, Emotion.HOPE))
    app.desk.clock.adjust(3 * 3600 + 125)

    assert "3:02:05\nPaused\n0:02 over" in shown(app)
    assert view(app).seats.strengths[2].text() == "3\ndice" and view(app).seats.parts[2].text().startswith("Ottilie")


def test_a_strength_past_six_dice_is_shown_with_what_it_adds(app):
    for _ in range(15):
        app.desk.save(whispers.mark(app.state, Emotion.HOPE))

    assert "\n6\ndice +1" in shown(app) and view(app).seats.strengths[2].text() == "6\ndice +1"


def test_the_last_roll_stays_up_until_it_is_undone(app):
    app.desk.save(conflicts.attempt(app.state, Attempt(2, challenge=1), Thrown((4, 6))))
    app.desk.save(whispers.victory(app.state, Emotion.ANGER))
    assert view(app).moment.dice[0].faces == (6, 4) and "Ottilie wins" in view(app).moment.words.text()

    app.desk.session.undo()
    app.desk.session.undo()
    assert "Ottilie wins" not in shown(app) and not view(app).moment.dice[0].isVisible()


def test_a_blow_of_two_wounds_is_called_that(app):
    record(app, ev.ShowdownBegan(8, None))
    record(app, ev.Wounded(2))

    assert "Two wounds" in shown(app)


def test_nothing_private_reaches_it_until_it_is_revealed(app):
    heart = Figure(0, Role.DARK_HEART, MARKER, MARKER, notes=MARKER, presence=Presence.ABROAD)
    app.desk.save(cast.add_figure(app.state, heart))
    app.desk.save(
        cast.add_figure(
            app.state, Figure(0, Role.DEMON, "Snuffer", parent=1, notes=MARKER, presence=Presence.ABROAD, revealed=True)
        )
    )
    app.desk.save(setup.describe(app.state, {"opinions": MARKER}))
    app.desk.save(whispers.bank_whispers(app.state, MARKER))
    record(app, ev.ShowdownBegan(8, 1), ev.Wounded(3))
    app.desk.save(conflicts.attempt(app.state, Attempt(2, challenge=5, foe=1), Thrown((1, 2))))
    app.desk.save(note(MARKER))

    assert "The dark heart\n3 of 8 wounds" in shown(app) and "Snuffer" in shown(app)
    assert MARKER not in shown(app) + str([each.accessibleDescription() for each in view(app).findChildren(QWidget)])
    app.desk.save(cast.reveal(app.state, 1))
    assert MARKER in shown(app)


def test_a_roll_being_planned_shows_its_pool_target_and_chances_until_it_is_recorded(app):
    app.type("e222\n")
    assert "Ottilie\n4 dice against V (dreamer), which takes 2 victories\n" in shown(app)
    assert "\nto win" in shown(app) and "\nlost in the fog" in shown(app)

    app.type("1144\n")
    assert "to win" not in shown(app) and view(app).moment.dice[0].isVisible()


def test_a_sentence_that_began_like_a_roll_leaves_no_plan_up(app):
    app.type("even the dog knew\n")

    assert app.desk.players.board().planned is None


def test_a_roll_loaded_because_it_is_owed_leaves_the_last_result_in_view(app):
    app.type("e211u\n")
    app.type("r\n\n")

    assert app.state.owed and view(app).moment.dice[0].isVisible()


def test_a_hidden_figure_acts_without_its_name(app):
    app.desk.save(cast.add_figure(app.state, Figure(0, Role.DEMON, MARKER, presence=Presence.ABROAD)))
    app.type("act1\n")

    assert "The opposition rolls" in shown(app) and MARKER not in shown(app)


def test_triggers_and_curses_show_only_in_set_up(seated):
    app = seated()
    app.press("F8")
    assert "Stirred by violence\nHas cursed Agnes\nDemon form: Alani" in shown(app)

    app.desk.save(mastery.enter(app.state, 1, Emotion.HOPE))
    assert "Stirred" not in shown(app) and "cursed" not in shown(app)


def test_what_happened_is_said_once_in_peoples_own_words_without_the_sums(app):
    app.type("e210 66: cross the weir\n+She never wets her hem.\n")

    assert re.fullmatch(r"\w+ victories vs 1: Ottilie wins\nShe never wets her hem.", view(app).moment.words.text())


def test_giving_up_takes_the_place_of_the_failed_roll(app):
    app.desk.save(conflicts.attempt(app.state, Attempt(2, challenge=3), Thrown((1, 2))))
    assert "retry" in shown(app) and "may try again" in app.desk.players.board().roll.effects

    record(app, ev.GaveUp(2))
    assert "Ottilie gives up" in shown(app) and not re.search("retry|try again", str(app.desk.players.board()))


def test_a_seat_with_no_steward_names_the_demon_that_it_plays(app):
    demon = Figure(0, Role.DEMON, "Snuffer", form=Emotion.ANGER.form, presence=Presence.ABROAD)
    app.desk.save(cast.add_figure(app.state, demon))
    assert "Snuffer" not in shown(app)

    app.desk.save(cast.reveal(app.state, 1))
    assert view(app).seats.parts[0].text() == "Snuffer"


def test_only_those_abroad_are_in_the_scene(app):
    for role, name in ((Role.DREAMER, "Nell"), (Role.SHADOW, "The Rot")):
        app.desk.save(cast.add_figure(app.state, Figure(0, role, name, presence=Presence.ABROAD, revealed=True)))
    assert [each.name.text for each in app.desk.players.board().scene.company] == ["Ottilie", "Nell"]

    record(app, ev.FigureMoved(1, Presence.PREPARED))
    assert [each.name.text for each in app.desk.players.board().scene.company] == ["Ottilie"]


def test_a_turning_point_is_large_until_the_next_entry(app):
    record(app, ev.LostInFog(2))
    assert view(app).moment.words.phrases[0][:2] == ("Lost in the fog", parts.LARGE)

    app.desk.save(whispers.mark(app.state, Emotion.HOPE))
    assert "Lost in the fog\n" not in shown(app)


def test_a_crack_is_not_told_in_wonders_blue(app):
    app.type("g\n6\n")

    title = view(app).moment.words.phrases[0]
    assert title.text == "The glass cracks" and title.ink != "wonder"


def test_the_set_up_appears_as_it_is_invented_and_gives_way_to_play(launch):
    app = launch(begin(RULESET, "New").record)
    app.press("F8")
    app.desk.save(add_seat(app.state, "Ann", Emotion.HOPE))
    app.desk.save(setup.add_steward(app.state, "Ottilie", None, "keeps bees"))
    app.desk.save(setup.describe(app.state, {"despair": "The ferry never came back.", "opinions": MARKER}))
    assert "Their despair\nThe ferry never came back." in shown(app) and "Ottilie\nkeeps bees" in shown(app)
    assert MARKER not in shown(app)

    app.desk.save(mastery.enter(app.state, 1, Emotion.HOPE))
    assert "Their despair" not in shown(app)


def test_the_ending_and_all_of_a_long_epilogue_take_the_place_of_the_dice(app):
    epilogue = " ".join(f"In year {year} the bell rang again." for year in range(60))
    app.desk.save(setup.describe(app.state, {"epilogue": epilogue}))
    record(app, ev.SagaEnded(Ending.RECOVERED, None))
    pages = []
    for _ in range(3):
        pages.append(shown(app))
        view(app).page.turn()

    assert not view(app).moment.isVisible() and "the principal recovers" in pages[0]
    assert "year 0 " in pages[0] and "year 59 " in pages[2]


def test_a_pause_and_an_invitation_cover_it(app):
    cover = view(app).window().cover
    app.desk.players.show(
        app.desk.players.live._replace(invitation=Invitation("http://h/#s", "h:1", "424 242", ("10", "01")))
    )
    assert cover.code.isVisible() and "424 242" in cover.words.text()

    app.desk.shared(Pause).set(True)
    assert cover.words.text().startswith("A pause") and not cover.code.isVisible()
    app.press("F6")
    app.desk.players.show(app.desk.players.live._replace(invitation=None))
    assert not cover.isVisible()


@pytest.mark.parametrize("seats", [2, 6])
def test_no_name_is_cut_and_neighbours_keep_to_one_size(seated, monkeypatch, seats):
    names = ["Wilhelmina Featherstonehaugh-Cholmondeley", "Bo", "Lavinia Carruthers", "Al", "Dr Oake", "Jo"]
    app = seated(seats, names)
    app.type("".join(f"m{number}{number}\n" for number in range(1, seats + 1)))
    app.press("F8")

    for size in ((1280, 720), (1920, 1080)):
        view(app).window().resize(*size)
        app.settle()
        for peers in (view(app).seats.parts, view(app).stage.names):
            painted = [drawn(each, monkeypatch) for each in peers if each.isVisible()]
            assert "".join(text for text, _ in painted[0]).replace(" ", "").startswith(names[0].replace(" ", ""))
            assert painted[0][0][1] == painted[1][0][1] >= size[1] / 45


def test_the_sample_is_set_in_a_few_large_sizes(launch, monkeypatch):
    app = launch(demo="devils")
    app.press("F8")
    view(app).window().resize(1280, 720)
    app.settle()

    placards = [each for each in view(app).findChildren(parts.Placard) if each.isVisible()]
    assert {pixels for each in placards for _, pixels in drawn(each, monkeypatch)} == set(parts.SIZES)


def test_no_moment_of_the_sample_has_a_bare_numeral_or_bookkeeping():
    session, told = played(finished=True).session, set()
    while session.history.next_undo:
        told.add(scene(public_view(session, Live())).moment.outcome)
        session.undo()

    assert len(told) > 50
    assert not [each for each in told if re.search(r"\b(III|V|VII|IX|XI)\b|ruling|[+=]|try again", each)]


def test_standings_are_ranked_with_the_gap_to_six(app):
    record(app, ev.ChapterOpened(3), ev.StandingGained(1, 2), ev.StandingGained(2, 6))

    assert (view(app).stage.standings[0].text(), view(app).stage.names[0].text()) == ("6", "Ottilie")
    assert "Ahead by 4: it takes 6 to win" in shown(app)


def test_a_long_cast_is_shown_in_turns(app):
    app.desk.save(
        arrivals.add_figures(app.state, "\n".join(f"Dreamer {n}" for n in "ABCDEF"), abroad=True, revealed=True)
    )
    assert "Dreamer A" in shown(app) and not any(each.text() == "Dreamer F" for each in view(app).stage.names)

    view(app).stage.turn()
    assert any(each.text() == "Dreamer F" for each in view(app).stage.names)


@pytest.mark.parametrize("size", [(480, 270), (1024, 768), (1920, 1080), (720, 1280)])
def test_it_fills_any_window_whatever_the_names(app, size):
    view(app).window().resize(*size)
    app.settle()

    assert view(app).size().toTuple() == size
    assert view(app).moment.geometry().bottom() > size[1] * 0.95 and view(app).seats.geometry().right() > size[0] * 0.95
    for placard in view(app).findChildren(Fitted):
        assert not placard.isVisible() or placard.visibleRegion().boundingRect() == placard.rect()
