"""Guardian says little, and people's words stand alone."""

import re
from dataclasses import replace

import pytest

from guardian.devils.parsing import arrivals
from guardian.devils.rules import cast, chapters, conflicts, setup
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.pieces import Pictured
from guardian.devils.rules.terms import Presence, Role
from guardian.devils.story.book import book, story
from guardian.devils.story.cameos import cameos_for
from guardian.devils.story.recap import recap
from guardian.journal.events import recounted
from guardian.pictures.silhouettes import draw
from guardian.prose.passages import as_blocks
from tests.devils.story.evenings import EZRA, MAUD, SECRET, Evening, dice, finished
from tests.devils.story.tables.terse import terse
from tests.devils.story.tables.wordy import wordy


def told(saga):
    """Without the chapters' titles, which are the rulebook's."""
    return "\n".join(block.text for block in as_blocks(story(saga.for_players())) if block.style != "chapter")


def typed(saga):
    texts = (getattr(event, field) for each in saga.moments for event in each.events for field in event.prose)
    return sorted({line for text in texts for line in text.split("\n") if line}, key=len, reverse=True)


def guardians_part(saga, blocks):
    """What is left of their texts without anything that was typed."""
    text = "\n".join(block.text for block in blocks).lower()
    for words in sorted((*typed(saga), *(each.name for each in saga.state.cast)), key=len, reverse=True):
        text = text.replace(words.lower().strip('"'), "")
    return text


def texts(saga):
    return [
        block for each in story(saga.for_players()) if each.entries for block in each.words if block.style != "stakes"
    ]


def test_guardian_writes_in_the_text_only_of_turning_points_that_have_no_words():
    saga = wordy().saga

    lines = re.findall(r"\w.*", guardians_part(saga, texts(saga)))

    assert lines == [
        "pride (mei) casts a shadow over finn.",
        "the darkness lifts from finn.",
        "colonel strand is a demon no longer.",
    ]


@pytest.mark.parametrize("saga", [lambda: wordy().saga, lambda: terse().saga, lambda: finished().for_players()])
def test_only_our_words_keeps_them_all_and_adds_only_names_and_labels(saga):
    saga = saga()
    ours = replace(saga, only_our_words=True)
    whole, kept = told(saga).lower(), told(ours).lower()
    names = {word for each in saga.state.stewards for word in re.findall(r"\w+", each.name.lower())}
    labels = "at stake a goal reaches abandons for refused burst enter the shadow dark heart"
    (shadow,) = (each for each in saga.state.cast if each.role is Role.SHADOW)

    assert [words for words in map(str.lower, typed(saga)) if words in whole and words not in kept] == []
    assert shadow.name.lower() in kept and shadow.about.lower() in kept
    blocks = [block for each in story(ours) if each.entries for block in each.blocks]
    assert set(re.findall(r"\w+", guardians_part(ours, blocks))) <= {*names, *labels.split()}


def test_a_saga_with_no_words_has_a_sentence_for_each_turn_and_little_else():
    text = " ".join(block.text for block in texts(wordy(silent=True).saga))

    turns = ("glass cracks", "burst of Fury", "Nopana", "Darkness", "The Long Wait", "showdown", "last burst")
    assert [turn for turn in turns if turn not in text] == [] and len(text.split()) < 120


@pytest.mark.parametrize("silent", [False, True])
def test_a_stewards_long_name_is_given_once(silent):
    assert told(wordy(silent).saga).count("Abel Strand") == 1


def test_the_epilogue_tells_the_ending_unless_it_is_too_short_to():
    *_, outcome, epilogue = story(wordy().saga)
    assert not outcome.words and "It is the end of Edith" in outcome.text and epilogue.part == "epilogue"
    assert told(terse().saga).endswith("the baker recovers.\nshe opens a cafe")


def test_a_short_name_is_nobody_elses_and_can_be_chosen():
    it = Evening()
    for steward, name in ((MAUD, "Maud Vane"), (EZRA, "Ezra Pike")):
        it.do(setup.edit_steward, steward, name, None)
    it.do(arrivals.add_figures, "Ezra Toll", Role.DREAMER, abroad=True, revealed=True)
    it.do(arrivals.add_figures, "Maud Secret")
    for steward in (MAUD, EZRA) * 2:
        it.attempt("66", steward, stakes="open the door")
    assert told(it.saga).count("\nMaud, under") == told(it.saga).count("\nEzra Pike, under") == 2

    it.do(cast.show_as, Pictured("steward", EZRA), short_name="Pike")

    assert told(it.saga).count("\nPike, under") == 2


def test_a_secret_figures_short_name_is_a_secret():
    it = Evening()
    it.do(arrivals.add_figures, "The Rat King", Role.DEMON, True)
    it.do(cast.show_as, Pictured("figure", 1), short_name=SECRET)
    it.attempt("666", steps=1, foe=1, stakes="bar the door")

    players = it.saga.for_players()

    assert SECRET not in repr((book(players), recap(players), [each for _, each in players.lines()], players.state))


@pytest.mark.parametrize("happened", ["", "Something howls behind the door."])
def test_a_fight_with_a_figure_that_is_revealed_later_is_told_by_name_where_it_was_fought(happened):
    it = Evening()
    it.do(arrivals.add_figures, "The Rat King", Role.DEMON, True)
    it.save(recounted(conflicts.attempt(it.state, Attempt(MAUD, 1, foe=1, challenge=3), dice("666")), happened))
    it.do(cast.set_presence, 1, Presence.GONE)
    it.do(chapters.close_chapter)
    it.do(chapters.open_chapter)
    assert "King" not in told(it.saga) + recap(it.saga).editable

    it.do(cast.reveal, 1)

    for saga in (it.saga, it.saga.through(1)):
        assert told(saga).count("King") == 1 and re.search("Maud.* the Rat King", told(saga))
        assert re.search("Maud.* the (Rat )?King", recap(saga).editable)


@pytest.mark.parametrize(("role", "count"), [(Role.DREAMER, 18), (Role.DEMON, 9), (Role.SHADOW, 0)])
def test_the_cameos_on_offer_all_differ(role, count):
    it = Evening()
    it.do(arrivals.add_figures, "Nan", role)

    assert len({draw(cameo, 60) for cameo in cameos_for(it.state, Pictured("figure", 1))}) == count
