"""What is held back from the players, why, and letting it through."""

import pytest

from guardian.devils.rules import cast, events, setup
from guardian.devils.rules.pieces import Figure
from guardian.devils.rules.terms import Role
from guardian.devils.story.book import story
from guardian.devils.story.chronicle import chronicle
from guardian.devils.story.recap import recap
from guardian.errors import Refusal
from guardian.journal import erasing, holding_back, mending, own_words
from guardian.journal.events import Move, note
from tests.devils.story.evenings import MAUD, Evening


@pytest.fixture
def it():
    return Evening()


def add_secret(it, name):
    it.do(cast.add_figure, Figure(0, Role.DREAMER, name))


def write_paragraph(it, text):
    it.save(own_words.preface(it.history.moments[0], text))


def edit_recap(it):
    it.save(own_words.rewrite_recap(it.history, 1, f"Mine. {recap(it.saga).editable}"))


def players_get(it):
    saga = it.saga.for_players()
    return repr([[each.blocks for each in story(saga)], chronicle(saga), recap(saga).blocks])


def held_back(it):
    return holding_back.told(story, it.saga.for_players())[1]


def erase(it, seq):
    it.erase(erasing.erasable(it.history, it.history.moment(seq)))


@pytest.mark.parametrize("copy", ["Ezra hid the oars.", "EZRA hid, the oars!", "So Ezra hid the oars today."])
def test_erasing_a_private_entry_takes_its_sentence_from_an_edited_recap_and_the_file(it, copy):
    it.save(note("Ezra hid the oars", shared=True))
    seq = it.moment.seq
    it.save(own_words.rewrite_recap(it.history, 1, f"It rained. {copy} We ran."))
    it.save(mending.share(it.history.moment(seq), False))

    erase(it, seq)

    assert "It rained. We ran." in players_get(it)
    assert "oars" not in "".join(it.record.bodies)


@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("Mother Agatha Vane", "Agatha"),
        ("Mother Agatha Vane", "Vane's dog"),
        ("Angus McBain", "McBain"),
        ("Piet van der Meer", "Meer"),
        ("Anne-Marie O'Rourke", "O’Rourke"),
    ],
)
def test_any_part_of_a_hidden_name_holds_back_a_sentence_of_a_paragraph(it, name, part):
    add_secret(it, name)

    write_paragraph(it, f"It rained. Then came {part}.")

    assert "It rained." in players_get(it) and "Then came" not in players_get(it)
    assert [each.why for each in held_back(it)] == [f"It may name “{name}”, who has not been revealed."]


def test_a_common_word_that_players_have_read_is_held_back_only_as_a_name(it):
    add_secret(it, "Rose Tallow")
    it.save(note("The sun rose.", shared=True))

    write_paragraph(it, "The tide rose. They met Rose.")

    assert [each.sentence for each in held_back(it)] == ["They met Rose."]


def test_a_title_or_a_particle_alone_names_nobody(it):
    add_secret(it, "Mother Agatha of the Vane")

    write_paragraph(it, "The mother of the bride wept.")

    assert held_back(it) == []


def prepare_a_scene(it):
    it.save(Move("scene", (events.ScenePrepared(1, "They sleep", ""),)))


def undo_a_figure(it):
    add_secret(it, "Mr Night")
    it.undo()


@pytest.mark.parametrize(
    ("cause", "why"),
    [
        (lambda it: add_secret(it, "Mr Night"), "It may name “Mr Night”, who has not been revealed."),
        (undo_a_figure, "It may name “Mr Night”, a name since changed or undone."),
        (prepare_a_scene, "It repeats words from “They sleep”, which is private."),
    ],
)
def test_a_false_alarm_says_why_and_is_let_through_until_that_is_undone(it, cause, why):
    cause(it)
    write_paragraph(it, "That night they sleep.")
    [held] = held_back(it)
    assert held.why == why and "That night" not in players_get(it)

    it.save(holding_back.let_through(it.history, held))
    write_paragraph(it, "It rains. That night, they sleep!")
    assert held_back(it) == [] and "That night, they sleep!" in players_get(it)

    it.undo()
    it.undo()
    assert held_back(it) == [held]


def test_letting_one_sentence_through_passes_no_other_and_no_later_secret(it):
    add_secret(it, "Mr Night")
    write_paragraph(it, "That night Crake sleeps. Night has the key.")
    it.save(holding_back.let_through(it.history, held_back(it)[0]))
    assert "Crake sleeps" in players_get(it) and "has the key" not in players_get(it)

    add_secret(it, "Josiah Crake")

    assert "Crake" not in players_get(it)


@pytest.mark.parametrize(
    ("typed", "mended", "stays"),
    [
        ("Ezra hides teh oars.", "Ezra hides the oars.", True),
        ("Ezra hides the the oars.", "Ezra hides the oars.", True),
        ("Ezra hidesthe oars.", "Ezra hides the oars.", True),
        ("Ezra hides oars.", "Ezra hides the oars.", True),
        ("Ezra hides the oars.", "Somebody hides the oars.", False),
        ("Ezra hides the oars in the crypt.", "Ezra hides the oars.", False),
    ],
)
def test_mending_a_typo_leaves_its_sentence_in_an_edited_recap_and_rewording_does_not(it, typed, mended, stays):
    it.save(note(typed, shared=True))
    edit_recap(it)

    it.save(mending.reword(it.moment, [mending.main_words(it.moment)._replace(text=mended)]))

    told = recap(it.saga)
    assert (typed in repr(told.blocks)) == stays
    assert len(told.held_back) == (not stays)


def test_the_entry_that_hid_a_figure_cannot_be_struck_out(it):
    add_secret(it, "Josiah Crake")
    it.do(cast.reveal, 1)
    it.do(cast.reveal, 1, False)

    with pytest.raises(Refusal, match="would show the players “Josiah Crake”"):
        it.save(mending.strike(it.moment))


def test_striking_out_a_description_does_not_bring_back_the_one_that_it_replaced(it):
    it.do(setup.describe, {"past": "She drowned her brother"})
    it.do(setup.describe, {"past": "She lost a brother"})

    with pytest.raises(Refusal, match="would show the players “She drowned her brother”"):
        it.foresee(mending.strike(it.moment))


@pytest.mark.parametrize("made_private_first", [True, False])
def test_brief_stakes_leave_an_edited_recap_though_they_stand_inside_a_sentence(it, made_private_first):
    it.attempt("66", MAUD, stakes="blackmail")
    seq = it.moment.seq
    it.save(own_words.rewrite_recap(it.history, 1, "It rained. At stake: blackmail. Nobody likes blackmail much."))

    if made_private_first:
        it.save(mending.share(it.history.moment(seq), False))
        assert "stake: blackmail" not in players_get(it) and len(recap(it.saga.for_players()).held_back) == 1
    erase(it, seq)

    assert "It rained. Nobody likes blackmail much." in players_get(it)
    assert "".join(it.record.bodies).count("blackmail") == 1


def test_a_denial_is_no_mended_typo(it):
    it.save(note("Ezra hid the oars.", shared=True))
    noted = it.moment
    it.save(own_words.rewrite_recap(it.history, 1, "Mine. Ezra hid the oars."))

    it.save(mending.reword(noted, [mending.main_words(noted)._replace(text="Ezra never hid the oars.")]))

    assert "Ezra hid the oars" not in players_get(it)


def test_a_secret_name_is_held_back_in_the_plural(it):
    add_secret(it, "Agatha Vane")

    write_paragraph(it, "The Vanes did it. It rained.")

    assert "Vanes" not in players_get(it) and "It rained." in players_get(it)
