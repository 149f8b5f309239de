"""Words at the table: the line, a roll's stakes and outcome, stars, and mending where a line stands."""

import pytest
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QLabel

from guardian.devils.rules import chapters, events as ev, whispers
from guardian.devils.rules.terms import Emotion
from guardian.journal.events import Move, Noted, Tagged
from guardian.ui.history.entry_list import EntryList
from tests.pdf import MARKER

ANGER, DESIRE, HOPE = list(Emotion)[:3]


def for_players(app):
    return " ".join(line.whole for _, line in app.desk.saga().for_players().lines()) + str(app.desk.players.board())


def drawn(app, at=-1):
    return " ".join(row.text for row in app.rows(at))


def in_the_panel(app):
    return " ".join(each.text() for each in app.find("Dice").findChildren(QLabel) if each.isVisible())


def to_chapter_three(app):
    for _ in range(2):
        app.desk.save(chapters.close_chapter(app.state))
        app.desk.save(chapters.open_chapter(app.state))


def test_a_story_line_is_one_key_the_words_and_enter(playing):
    playing.type("/the lamps go out\n")

    assert playing.last.events == (Noted("the lamps go out", shared=True),)


def test_a_stray_sentence_is_private_even_just_after_a_story_line(playing):
    playing.type("/The lamps go out\n")
    playing.type("Bram did it\n")

    assert playing.last.events == (Noted("Bram did it"),)


def test_the_switch_takes_half_a_line_along(playing):
    playing.type("The lamps")
    playing.click("Write a story line")
    playing.type(" go out\n")

    assert playing.last.events == (Noted("The lamps go out", shared=True),) and not playing.desk.drafts.everything()


@pytest.mark.parametrize(
    ("chapter", "keys"),
    [(1, "e110"), (1, "i12"), (1, "o1020"), (1, "l3"), (1, "g"), (1, "bx"), (1, "meet"), (3, "ally"), (3, "battle10")],
)
def test_every_kind_of_roll_takes_its_stakes_before_and_what_happened_after(playing, chapter, keys):
    app = playing
    if chapter == 3:
        to_chapter_three(app)
        app.type("Agnes r\n\nr\n\nr\n\n" if keys == "battle10" else "")
    app.type(f"{keys}\n")

    app.type("Agnes stakes: The only key\nr\n\n+She swallows it\n")

    assert isinstance(app.last.events[0], ev.Rolled) and app.last.events[0].at_stake == "The only key"
    words = [row.text for row in app.rows() if row.role == "prose"]
    assert words == ["At stake: The only key", "She swallows it"] and "She swallows it" in for_players(app)


def test_the_stakes_stay_for_a_retry_and_go_with_the_conflict(playing):
    playing.type("e120: The only key\n11\n")
    assert "At stake: The only key" in in_the_panel(playing)

    playing.type("666\n")

    assert playing.last.events[0].stakes == "The only key" and "At stake" not in in_the_panel(playing)


def test_plus_means_the_last_entry_even_after_a_battle(playing):
    to_chapter_three(playing)
    playing.type("Anger r\n\nDesire r\n\nHope r\n\nbattle12r\n\n")
    battle = playing.last

    playing.type("+The roof comes down\n")

    assert playing.last.seq == battle.seq and "The roof comes down" in drawn(playing) and not playing.last.mended
    playing.press("Ctrl+Z")
    assert "roof" not in drawn(playing)


def test_a_code_stars_an_entry_and_the_chronicle_can_list_the_starred(playing):
    playing.type("w1\n*\nw2\n")

    page = playing.go("Chronicle")
    playing.choose("Kind", "Starred")

    assert [moment.entry.label for moment in page.entry_list.moments] == ["mark for Anger"]


def test_the_newest_entry_is_never_cut_short(playing):
    words = " ".join(f"word{number}" for number in range(130))

    playing.type(f"/{words}\n")

    view = playing.find("Journal", EntryList)
    assert drawn(playing) == words and view.rowHeight(len(view.moments) - 1) <= view.viewport().height()
    playing.type("w1\n")
    assert drawn(playing, -2).endswith("…")


@pytest.mark.parametrize(
    ("keys", "title"),
    [
        ("g6\n", "THE GLASS CRACKS"),
        ("bxr\n\n", "FURY BURSTS|WONDER BURSTS"),
        ("e1121111\n", "LOST IN THE FOG"),
        ("e112f111111\n", "TURNED DEMON · LOST IN THE FOG"),
    ],
)
def test_a_turning_point_looks_different_and_says_what_comes_next(playing, keys, title):
    assert {row.ink for row in playing.rows()} <= {"text", "muted"}

    playing.type(keys)

    assert playing.rows()[0].text in title.split("|") and playing.rows()[-1].ink == "accent"


def test_a_wound_looks_different_too(playing):
    playing.desk.save(Move("showdown", (ev.ShowdownBegan(7),)))

    playing.type("e154 666666\n")

    assert playing.rows()[0].text == "A WOUND"


def test_darkness_is_announced_in_full_until_play_moves_on(playing):
    playing.type("z1\ne110 61111\ne110 6111\ne110 611\n")

    assert "Darkness falls. Change places with Player 1, who is the whisperer for now. You play Agnes" in playing.banner
    playing.type("w2\nw2\n")
    assert not playing.banner


def right_click(app, at=-1):
    view = app.find("Journal", EntryList)
    place = view.visualRect(view.model().index(at % len(view.moments))).center()
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, place, view.viewport().mapToGlobal(place))
    QApplication.sendEvent(view.viewport(), event)


def test_dice_are_mended_where_they_stand_with_one_undo_and_later_play_stands(playing):
    app = playing
    app.type("e110 21: The key\n+It jams\n*\nw2\n")
    before = app.state

    right_click(app, -2)
    app.pick("Change the dice")
    app.type("5 1")
    assert "Anger's victories: 0 becomes 1." in app.seen() and app.state == before
    app.press("Return")

    assert (app.state.tallies[ANGER].victories, app.state.tallies[DESIRE].whispers) == (1, 1)
    assert app.state.roster[1].conflict is None and app.desk.history.moments[-2].tags.starred
    assert "The key It jams" in drawn(app, -2)
    app.press("Ctrl+Z")
    assert app.state == before


def test_the_winners_choice_is_mended_by_keys(playing):
    playing.type("i13 66 11\n")

    playing.type("mend\n\n")
    playing.pick("Hope keeps the victories instead")
    playing.press("Return")

    assert (playing.state.roster[1].master, playing.state.tallies[HOPE].victories) == (ANGER, 3)


@pytest.mark.parametrize(("choice", "marks"), [("Give the mark to Hope", [0, 0, 1]), ("Strike it out", [0, 0, 0])])
def test_a_mark_is_given_to_another_seat_or_struck_out(playing, choice, marks):
    playing.type("w1\n")

    right_click(playing)
    playing.pick(choice)
    playing.press("Return")

    assert [playing.state.tallies[each].whispers for each in (ANGER, DESIRE, HOPE)] == marks


def test_any_lines_words_can_be_made_private_and_its_numbers_stay_public(playing):
    playing.type("e110 66: XYZZY\n+XYZZY too\n")
    assert "XYZZY" in for_players(playing)

    right_click(playing)
    playing.pick("Make these words private")

    assert "XYZZY" not in for_players(playing) and "beats a challenge" in for_players(playing)
    assert drawn(playing).startswith("PRIVATE At stake: XYZZY")
    playing.press("F9")
    assert "XYZZY" not in playing.seen()


def test_closing_a_chapter_keeps_a_private_whisper_from_whoever_has_the_chair(playing):
    secret = whispers.mark(playing.state, Emotion.ANGER, MARKER)
    playing.desk.save(secret._replace(events=(*secret.events, Tagged(private=True))))
    playing.desk.save(whispers.mark(playing.state, Emotion.HOPE, "Let go"))
    playing.run("Close the chapter…")
    assert MARKER in playing.seen()

    playing.press("Esc", "F9")
    playing.run("Close the chapter…")

    assert (
        "Anger embraced one whisper" in playing.seen() and "Let go" in playing.seen() and MARKER not in playing.seen()
    )


@pytest.mark.parametrize(
    ("keys", "title"), [("g6\n", "THE GLASS CRACKS"), ("g6\ng6\ng6\n", "THE GLASS IS ABOUT TO BURST")]
)
def test_a_turning_point_with_no_words_is_named_once(playing, keys, title):
    playing.type(keys)

    assert [row.text for row in playing.rows() if row.text.lower().startswith("the glass")] == [title]
