"""Planning, previewing and recording rolls from the keyboard."""

from guardian.devils.rules import setup
from guardian.devils.rules.terms import Due, Emotion, Form

ANGER, DESIRE, HOPE = list(Emotion)[:3]


def last(app):
    return app.desk.history.moments[-1].events[0]


def test_rolled_dice_that_are_typed_over_count_as_typed(seated):
    app = seated()

    app.type("l2r\n12\n")

    assert (last(app).roll.faces, last(app).roll.source) == ((1, 2), "typed")


def test_a_whispered_two_step_roll_with_a_form_is_previewed_and_then_recorded(seated):
    app = seated()
    app.type("m21\n")

    app.type("e232f4h\n")
    assert app.find("Chances").accessibleDescription() == "6 dice. 77% to win, 5% lost in the fog."
    app.type("654411")
    assert "Four victories vs 3: Bram wins" in app.seen() and app.state.tallies[ANGER].whispers == 0
    app.press("Return")

    assert (last(app).side.form, last(app).challenge, app.state.tallies[ANGER][:2]) == (Form.BUIDU, 3, (1, 1))


def test_a_whisper_is_never_counted_twice_unless_it_is_called_new(seated):
    app = seated()

    app.type("m11\nw1\ne110h\n")
    assert "It has the die of the whisper just embraced" in app.seen()
    app.type("311\n")
    assert app.state.tallies[ANGER].whispers == 1

    app.type("w1\nAgnes rolls new whisper 311\n")
    assert app.state.tallies[ANGER].whispers == 3


def test_one_key_repeats_the_last_pool(seated):
    app = seated()

    app.type("m11\ne122f1 6641 1\na 66411\n")

    assert (last(app).side.steps, last(app).side.form, last(app).challenge) == (2, Form.ALANI, 2)


def test_an_open_conflict_survives_an_internal_conflict_and_a_restart(seated, launch):
    app = seated()
    app.type("m11\ne131 31 1\n")
    assert "Agnes, second attempt" in app.seen() and "Needs 4+ dice" in app.seen()

    app.type("i12 66 11\n")
    assert app.state.roster[1].master is DESIRE and "Agnes, second attempt" in app.seen()
    app.close()

    app = launch()
    app.type("6111\n")
    assert (last(app).attempt, last(app).won, last(app).side.emotion) == (2, True, DESIRE)


def test_the_winner_of_an_internal_conflict_may_keep_the_victories(seated):
    app = seated()

    app.type("m11\ni13 66 11x\n")

    assert (app.state.roster[1].master, app.state.tallies[HOPE].victories) == (ANGER, 3)


def test_a_broken_rule_is_warned_of_and_allowed(seated):
    app = seated()

    app.type("m11\ne110u\n")
    assert "Drawing Fury needs two steps" in app.seen()
    app.type("6111\n")

    assert [owed.what for owed in app.state.owed] == [Due.GLASS_TEST]


def test_a_failed_whisper_forces_a_conflict_which_can_end_in_rescue(seated):
    app = seated()

    app.type("m11\ne130h 111\nq\n")
    assert "Agnes, forced" in app.seen()
    app.type("rescue\n")
    assert [owed.what for owed in app.state.owed] == [Due.BURST]

    app.type("waive\n")
    assert app.state.owed == ()


def test_steward_against_steward_takes_both_pools_and_owes_a_test(seated):
    app = seated()

    app.type("m11\nm22\no1021h 66 3111\n")

    assert (last(app).winner, last(app).second.whisper) == ("first", True)
    assert "Glass test for turning on a fellow steward (Agnes)" in app.seen()


def test_a_steward_can_be_brought_in_by_the_roll_itself_against_a_named_foe(seated):
    app = seated()
    app.type("@")
    app.type("Dreamer: Nell Ashby\n")

    app.click("Steward 1")
    app.pick("Roll for Agnes")
    app.choose("Who brings them in", "3")
    app.choose("Foe", "Nell")
    assert app.fits()
    app.type("66\n")

    assert (last(app).challenge, app.state.roster[1].master, app.state.tallies[HOPE].victories) == (2, HOPE, 1)


def test_an_opposition_roll_takes_its_dice_from_the_challenge(seated):
    app = seated()
    app.click("Choose a roll")
    app.pick("Any pool")

    app.choose("Whose roll", "Opposition: greater demon")
    app.type("12345\n")

    assert (last(app).challenge, last(app).roll.pool) == (4, 5)


def test_shadow_casting_is_offered_counted_down_and_changes_the_roles(seated):
    app = seated()
    app.type("m11\n")
    assert "may cast a shadow" in app.find("Steward 1").accessibleDescription()

    app.type("z1\ne110 61111\n")
    assert "shadow, 2 dice" in app.find("Steward 1").accessibleDescription()
    app.type("e110 6111\ne110 611\n")

    assert "darkness, 3 dice" in app.find("Steward 1").accessibleDescription()
    assert "Is the whisperer" in app.find("Seat 1").accessibleDescription()


def test_an_endless_name_is_shortened_and_leaves_the_result_in_view(seated):
    app = seated()
    app.desk.save(setup.edit_steward(app.state, 1, "W" * 200, None))

    app.type("p\nm11\ni12 66 66")

    assert not app.built("table").dice.outcome.dice[0].visibleRegion().isEmpty() and "A tie, 7 to 7" in app.hint
    assert f"{'W' * 35}… still has entrance grace." in app.seen()


def test_the_wrong_number_of_dice_gets_a_sentence_and_stays_in_the_line_until_it_is_typed_over(playing):
    before = playing.state

    playing.type("l3 45\n")
    assert (playing.hint, playing.line) == ("This roll takes three dice, and that is two faces.", "l3 45")
    assert playing.state == before

    playing.type("w1\n")
    assert playing.state.tallies[ANGER].whispers == 1


def test_the_app_records_the_very_dice_it_showed_and_says_it_rolled_them(playing):
    playing.type("l6r")
    assert not playing.dice
    playing.press("Return")
    (shown,) = playing.dice

    playing.press("Return")

    assert sorted(last(playing).roll.faces) == sorted(map(int, shown)) and last(playing).roll.source == "app"


def test_a_roll_is_previewed_on_the_laptop_alone_and_escape_leaves_no_trace(playing):
    playing.type("pause\n")  # the board has the clock on it
    before = playing.desk.players.board(), playing.seen()

    playing.type("e232 f4 h 654411")
    assert "Four victories vs 3: Bram wins" in playing.seen() and playing.desk.players.board() == before[0]
    playing.press("Esc")

    assert (playing.desk.players.board(), playing.seen()) == before


def test_a_roll_is_made_by_mouse_alone_and_is_still_there_after_the_glass_interrupts(playing):
    playing.click("Steward 2")
    playing.pick("Roll for Bram")
    for button in ("Against: 2 Dreamer", "Fog: 1", "A die showing 6", "A die showing 6"):
        playing.click(button)
    playing.type("g1\n")
    assert playing.dice == ["66"] and playing.built("table").dice.chances.pool == "3 dice"

    playing.click("A die showing 4")
    playing.click("Record")

    assert (last(playing).side.steward, last(playing).challenge, last(playing).side.roll.faces) == (2, 2, (6, 6, 4))


def test_a_click_in_the_panel_goes_on_from_what_the_line_is_previewing(playing):
    playing.type("e232")

    playing.click("Fury +2")

    assert playing.line == "" and playing.desk.players.board().planned[:2] == ("Bram", "6 dice")


def test_a_missing_die_typed_after_a_refusal_goes_on_with_that_roll(playing):
    playing.type("i12 66 1\n")
    assert "that is three faces" in playing.hint

    playing.type("1\n")

    assert (last(playing).challenger_roll.faces, last(playing).defender_roll.faces) == ((6, 6), (1, 1))
    assert playing.rows()[0].text == "Desire wins, 7 to 1, and takes Agnes"


def test_bare_dice_that_were_one_short_are_finished_by_the_missing_die_and_too_many_are_typed_over(playing):
    playing.type("e232\n521\n2\n")
    assert last(playing).side.roll.faces == (5, 2, 1, 2)

    playing.type("e110\n654\n65\n")

    assert last(playing).side.roll.faces == (6, 5)
