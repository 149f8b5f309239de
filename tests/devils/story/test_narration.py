import pytest

from guardian.devils.rules import EVENTS, cast, chapters, conflicts, glass, mastery, public, setup, whispers
from guardian.devils.rules.by_hand import Dial
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.paper.entering import from_paper
from guardian.devils.rules.paper.sheet import Paper
from guardian.devils.rules.terms import Form
from guardian.devils.story.narration import preview
from guardian.devils.story.narration.teller import KINDS, steward_tag, tell_event
from guardian.devils.story.ruleset import RULESET
from guardian.journal.events import Move, note, recounted
from guardian.journal.mending import strike
from tests.devils.story.evenings import ANGER, EZRA, HOPE, MAUD, PRIDE, SECRET, Evening, dice, first_chapter, whole_saga


@pytest.fixture
def it():
    return Evening()


def test_every_kind_of_event_has_a_telling():
    assert [kind for kind in EVENTS if kind not in tell_event.registry] == []


def test_a_whispered_win_names_the_means_and_every_consequence(it):
    line = it.attempt("664211", steps=2, form=Form.ALANI, whisper=True, words="Burn it", challenge=2)

    assert line.text == (
        "Maud (Anger) heeds a whisper, goes two steps into the fog, casts into Alani and beats a challenge of V "
        "(2 victories), with three victories. The whisper: “Burn it.”"
    )
    assert line.effects == ("Anger: +1 whisper mark, +1 victory, strength now 3 dice.",)
    assert line.headline == "Three victories vs 2: Maud wins"
    assert line.tags == {"Anger", steward_tag(MAUD)}


def test_being_lost_spells_out_the_glass_the_form_and_what_is_owed(it):
    line = it.attempt("311111", steps=2, form=Form.MITU, fury=True)

    assert line.headline == "One victory vs 1: Maud wins, but is lost"
    assert line.effects == (
        "An exact win earns no victory (ruling).",
        "Maud is lost in the fog, and returns to the sanctuary.",
        "Wonder +1, Fury +1.",
        "Maud takes the demon form of Mitu, the Dead.",
        "Owed: Glass test for drawing Fury (Maud).",
    )


def test_a_failure_says_what_is_held_and_what_a_retry_takes(it):
    first = it.attempt("13", challenge=2)
    second = it.attempt("134", challenge=2, steps=1)

    assert first.effects == ("Maud: +1 held victory, may try again with 3 dice or more.",)
    assert second.text.startswith("On a second try, Maud (Anger) goes one step into the fog and beats")
    assert second.effects[0] == "Maud: spends 1 held victory."


def test_a_whisper_on_a_mark_given_by_key_says_so(it):
    it.do(whispers.mark, ANGER)

    assert "Anger: uses the mark already given." in it.attempt("311", whisper=True).effects


@pytest.mark.parametrize(
    ("thrown", "working"),
    [
        (dice("64"), "2 dice: 6 highest + 1 for another die of 4 or more = 7: three victories (typed in)."),
        (dice("21", "app"), "2 dice: 2 highest = 2: no victories (rolled by Guardian)."),
        (Thrown((), "called", 5), "2 dice: 5 called out: two victories (called out)."),
    ],
)
def test_dice_show_their_arithmetic_and_where_they_came_from(it, thrown, working):
    assert it.do(conflicts.attempt, Attempt(MAUD), thrown).dice == ((thrown.faces, working),)


def test_a_tied_contest_is_labelled_a_ruling(it):
    line = it.do(mastery.contest, mastery.Contest(EZRA, PRIDE), dice("51"), dice("52"))

    assert line.whole == "Pride challenges Hope for Ezra and ties, 5 to 5. Hope stays master (ruling)."


def test_the_sixth_crack_is_told_as_shattering(it):
    it.set("cracks", 5)
    line = it.do(glass.roll_test, dice("1"))

    assert line.text.endswith("and shatters.")
    assert line.headline == "The glass shatters"


def test_a_number_set_by_hand_is_noted(it):
    assert it.set("held", 2, steward=EZRA).text == "Set by hand: Ezra's held victories, from 0 to 2."


def test_a_chapter_from_paper_lists_what_changed(it):
    paper = Paper(2, played=600, numbers={Dial("whispers", HOPE): 2, Dial("victories", HOPE): 1})

    line = it.do(from_paper, paper, {})

    assert "Chapter two's log sheet is copied in from paper." in [each.text for _, each in it.saga.lines()]
    assert line.text == "The sheet's totals are copied in."
    assert "Hope: whisper marks 2 (was 0), victories 1 (was 0), strength now 4 dice." in line.effects


def test_old_entries_follow_a_steward_who_is_renamed(it):
    entrance = it.moment
    before = RULESET.names(it.state)
    it.do(setup.edit_steward, EZRA, "Mr Finch", None)

    assert RULESET.tell(entrance, it.state, True).text == "Hope brings Mr Finch into the scene."
    assert RULESET.names(it.state) != before


def test_a_struck_entry_is_still_told_as_it_was_played(it):
    played = it.attempt("66", challenge=1)
    it.save(strike(it.moment))

    assert it.line == played


def test_the_preview_is_what_the_journal_then_says():
    it = whole_saga()
    for moment in it.history.moments:
        line = RULESET.tell(moment, moment.after, True)
        assert preview(moment.before, Move("", moment.events)) == line
        assert line.kind in KINDS and line.text != "Nothing of note."


def test_players_are_told_no_secret_at_any_moment():
    it = whole_saga()
    assert SECRET in repr([line for _, line in it.saga.lines()])

    assert SECRET not in repr([line for _, line in it.saga.for_players().lines()])
    assert not any(line.private for _, line in it.saga.for_players().lines())


def test_an_unrevealed_foe_is_unnamed_for_players_until_it_is_revealed():
    it = first_chapter()
    fight = next(moment for moment, line in it.saga.lines() if "fails against" in line.text)

    assert "falls short of a challenge of VII" in RULESET.tell(fight, public(it.state), False).text
    it.do(cast.reveal, 2)
    assert f"fails against {SECRET}" in RULESET.tell(fight, public(it.state), False).text


def test_a_figure_hidden_again_drops_out_of_the_players_story():
    it = first_chapter()
    assert "Tam" in repr([line for _, line in it.saga.for_players().lines()])

    it.do(cast.reveal, 1, False)

    assert "Tam" not in repr([line for _, line in it.saga.for_players().lines()])


def test_a_note_is_private_until_shared(it):
    it.save(note("Watch the curate"))

    assert it.line.private
    assert RULESET.tell(it.moment, public(it.state), False) is None


def test_the_library_summary_follows_the_saga(it):
    assert RULESET.summary(it.state) == "Chapter one · 3 seats"
    it.do(chapters.close_chapter)
    assert RULESET.summary(it.state) == "Chapter one, closed · 3 seats"
    assert RULESET.summary(whole_saga().state) == "Finished: the principal recovered"


def test_a_glass_already_empty_is_not_said_to_empty_again():
    (opening,) = [line for _, line in whole_saga().saga.lines() if line.text == "Chapter three opens"]

    assert opening.effects == ("Held victories are cleared (ruling).",)


def test_dialogue_after_a_whisper_is_not_run_into_it():
    it = Evening()
    move = conflicts.attempt(it.state, Attempt(MAUD, whisper=True, words="Lie."), dice("654"))

    it.save(recounted(move, "“It was me,” says Maud."))

    assert "“Lie.” What happened: “It was me,” says Maud." in it.line.text


def test_a_clash_tells_of_fury_drawn_outside_the_fog():
    line = Evening().do(conflicts.clash, Attempt(MAUD, fury=True), Attempt(EZRA), dice("6541"), dice("23"))

    assert "draws Fury" in line.text
