"""Whispering, the cast at the table, and a panel that keeps up."""

import pytest
from PySide6.QtWidgets import QLabel

from guardian.devils.parsing import arrivals
from guardian.devils.rules import chapters, events as ev, setup, showdown, whispers
from guardian.devils.rules.terms import Emotion, Presence, Role
from guardian.ui.widgets.labels import wrap

ANGER, DESIRE, HOPE = list(Emotion)[:3]


def pool(app):
    return app.find("Chances").accessibleDescription().partition(".")[0]


def is_open(app):
    return app.built("table").dice.is_open


def next_chapter(app):
    app.desk.save(chapters.close_chapter(app.state))
    app.desk.save(chapters.open_chapter(app.state))


@pytest.fixture
def haunted(playing):
    lines = "Nell, a diver, to fly\nDemon: Mr Soot, greater faceless\nShadow: The Club"
    playing.desk.save(arrivals.add_figures(playing.state, lines, Role.DREAMER, True, True))
    return playing


def test_a_whisper_starts_at_the_master_of_the_steward_in_play_and_adds_its_die(playing):
    playing.type("e210\n>Take the ring\n")

    assert playing.last.events[0] == ev.Marked(DESIRE, 2, "Take the ring", keyed=True) and pool(playing) == "3 dice"
    playing.type("661\n")
    assert playing.state.tallies[DESIRE].whispers == 1 and playing.last.events[0].side.whisper


def test_a_whisper_outside_a_roll_gives_the_mark_and_its_die_waits(playing):
    playing.type(">Agnes, \n")
    assert "whisper +1" in playing.find("Steward 1").accessibleDescription()
    playing.type("e1")

    assert (playing.state.tallies[ANGER].whispers, pool(playing)) == (1, "3 dice")


@pytest.mark.parametrize("keys", ["e110\nw1\n", "e110\nw1\nh\n", "w1\ne110h\n", "e110h\n"])
def test_w_and_h_in_any_order_are_one_whisper(playing, keys):
    playing.type(keys)
    playing.type("661\n")

    assert playing.state.tallies[ANGER].whispers == 1 and playing.last.events[0].side.roll.pool == 3


def test_undoing_the_mark_takes_its_die_back(playing):
    playing.type("e110\nw1\n")
    playing.press("Ctrl+Z")

    assert pool(playing) == "2 dice"


def test_the_bank_shows_whom_each_was_meant_for_and_one_can_be_refused_by_another_seat(playing):
    playing.desk.save(whispers.bank_whispers(playing.state, "Hope: Give up\nAnger: Hit him"))
    playing.type(">2")
    playing.click("More")
    playing.pick("Hit him: banked for Anger")
    assert playing.line == ">Player 2, Hit him"

    playing.press("Shift+Return")

    assert playing.last.events[0] == ev.Whispered(DESIRE, 2, "Hit him", refused=True)
    assert [each.text for each in playing.state.bank.values()] == ["Give up"]


@pytest.mark.parametrize("whisper", ["h\n", "w1\n"])
def test_a_whispered_retry_after_charm_is_three_dice_and_no_fog(playing, whisper):
    playing.type("e120 11\n")
    assert playing.find("Fog: 1").isChecked()

    playing.type(whisper)

    assert pool(playing) == "3 dice" and playing.find("Fog: Charm").isChecked()


def test_fog_that_was_chosen_stays_when_a_whisper_is_added(playing):
    playing.type("e120 11\nfog1h\n")

    assert pool(playing) == "4 dice"


def test_the_whispers_filter_has_those_embraced_on_a_roll(playing):
    playing.type("e110h 661\n")

    page = playing.go("Chronicle")
    playing.choose("Kind", "Whispers")

    assert [moment.entry.label for moment in page.entry_list.moments] == ["external conflict"]


def test_a_demon_rolls_the_oppositions_dice_in_the_hands_of_whoever_runs_it(haunted):
    haunted.type("act2\n")
    assert "Hope (Player 3) rolls" in haunted.seen()

    haunted.type("65411\n")

    assert "Mr Soot (greater demon), run by Hope, rolls 5 dice" in haunted.seen() and not is_open(haunted)


def test_a_foe_is_chosen_by_key_and_overcoming_it_offers_to_retire_it(haunted):
    haunted.type("Agnes vs foe 1\n")
    assert haunted.find("Foe").currentText() == "Nell" and haunted.find("Against: 2 Dreamer").isChecked()

    haunted.type("66\n")
    assert haunted.banner.startswith("Nell is overcome")
    haunted.press("F6")

    assert haunted.state.figures[1].presence is Presence.GONE and not haunted.banner


def test_a_click_under_abroad_fights_edits_hides_and_retires(haunted):
    for choice in ("Fight it", "Hide from", "Edit"):
        haunted.click("Abroad")
        haunted.pick("2 Mr Soot")
        haunted.pick(choice)
    haunted.fill("Description", "a sweep\n")
    soot = haunted.state.figures[2]
    assert haunted.find("Against: 4 Greater demon").isChecked() and (soot.revealed, soot.about) == (False, "a sweep")

    haunted.click("Abroad")
    haunted.pick("2 Mr Soot")
    haunted.pick("Retire")

    assert [each.name for each in haunted.state.abroad()] == ["Nell", "The Club"]


def test_a_stewards_goal_is_on_its_card(playing):
    playing.type("goal2: Find the crypt\n")

    assert "Find the crypt" in playing.find("Steward 2").accessibleDescription()


def test_the_panel_turns_to_the_steward_just_brought_in(playing):
    playing.type("m33\nCora 66\n")

    assert playing.last.events[0].side.steward == 3


def test_the_panel_loads_what_is_owed_and_lets_go_when_it_is_waived(playing):
    playing.type("e112u 666111\n")
    playing.type("1\n")
    assert isinstance(playing.last.events[0], ev.GlassTested) and not playing.state.owed

    playing.type("e112u 666111\nwaive\n")

    assert not is_open(playing)


def test_in_chapter_three_the_card_the_sheet_and_the_panel_agree_and_h_stays_in_the_battle(playing):
    for _ in range(2):
        next_chapter(playing)
    playing.type("Anger r\n\nr\t\n\nr\t\n\nbattle12h\n")
    assert playing.find("Chances").pool == "3 v 2"

    playing.type("e110\n")

    assert playing.find("Steward 1").accessibleDescription().startswith("Played by Anger")
    assert (
        "Played by Anger" in playing.seen()
        and "Plays Agnes, its ally" in playing.find("Seat 1").accessibleDescription()
        and "Nobody masters" not in playing.seen()
    )


def test_play_with_the_clock_stopped_brings_one_offer(seated):
    app = seated()
    app.type("w1\n")
    assert app.banner == "You are playing, and the clock is stopped."
    app.press("Shift+F6")
    app.type("w1\n")
    assert not app.banner

    app.type("p\np\nw1\n")
    app.press("F6")

    assert app.desk.clock.running and not app.banner


def test_a_cues_banner_goes_once_its_thing_is_done(playing):
    playing.desk.clock.adjust(171 * 60)
    assert "Reveal the shadow" in playing.banner

    playing.desk.save(arrivals.reveal_shadow(playing.state, "The Club"))

    assert "shadow" not in playing.banner


def test_the_showdown_explains_its_target_and_its_length(playing):
    next_chapter(playing)
    playing.desk.save(showdown.begin_showdown(playing.state))
    playing.type("e150")
    assert "3 players + the whisperer + 3" in playing.find("This chapter").toolTip()
    assert "can never wound" in playing.seen()

    playing.type("\b4\n")

    # Six dice wound only on a 6 with five more of 4 or more: 665 throws in 46,656.
    assert f"About {round(7 * 46656 / 665)} rolls" in playing.seen()


def test_a_verdict_has_the_whole_name(playing):
    playing.desk.save(setup.edit_steward(playing.state, 1, "Wilhelmina Featherstonehaugh", None))

    playing.type("e110 66")

    assert "Three victories vs 1: Wilhelmina Featherstonehaugh wins" in playing.seen()


def test_f1_clips_no_description_and_quit_is_last(playing):
    playing.press("F1")
    playing.click("Everything else")

    for label in playing.window.card.content.parentWidget().findChildren(QLabel):
        assert "…" not in "".join(wrap(label.text().rstrip("…"), label.role, label.width(), label.lines)), label.text()
        assert label.height() >= label.heightForWidth(label.width())
    menu = playing.window.menus.actions()[0].menu()
    menu.aboutToShow.emit()
    assert menu.actions()[-1].text() == "Quit" and menu.actions()[-2].isSeparator()


def test_record_stays_under_the_pointer(launch):
    app = launch(demo="devils")
    places = set()

    for line in ("g3", "e434f4uh 654411", "o1222 6"):
        app.type(line)
        places.add(app.find("Record").mapTo(app.window, app.find("Record").rect().center()).toTuple())
        app.press("Esc")

    assert len(places) == 1
