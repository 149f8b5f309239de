"""What goes in the text, what goes beside it, and where whispers' sequels and handouts stand."""

from dataclasses import replace

import pytest

from guardian.devils.rules import cast, chapters, conflicts, glass, mastery, pictures, whispers
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.pieces import Picture, Pictured
from guardian.devils.rules.terms import Force, Temper
from guardian.devils.story.book import story
from guardian.devils.story.loose_ends import embraced_whispers
from guardian.devils.story.recap import recap
from guardian.journal import mending, rewrites
from guardian.journal.events import note, recounted
from guardian.prose.document import as_markdown
from guardian.prose.passages import as_blocks
from tests.devils.story.evenings import ANGER, HOPE, MAUD, PRIDE, Evening, dice
from tests.devils.story.tables.wordy import wordy
from tests.photographs import flat


def last(it):
    passage = next(each for each in story(it.saga) if it.moment.seq in each.entries)
    return [(block.style, block.text) for block in passage.blocks]


def passage(it, words):
    return next(each for each in story(it.saga) if words in each.text)


def test_the_text_is_what_was_typed_and_the_note_has_the_rest():
    it = Evening()
    plan = Attempt(MAUD, steps=3, stakes="open the door")

    it.save(recounted(conflicts.attempt(it.state, plan, dice("11111")), "The lock bites back."))

    assert last(it) == [
        ("note", "Maud, under Anger (Ida). Fails. Lost in the fog."),
        ("stakes", "At stake: open the door."),
        ("body", "The lock bites back."),
    ]


@pytest.mark.parametrize(
    ("rewrite", "styles"),
    [("At stake: get in.\nIt gives.", ["note", "stakes", "body"]), ("At stake: get in.", ["note", "body"])],
)
def test_stakes_are_rewritten_with_the_words_under_them(rewrite, styles):
    it = Evening()
    it.save(recounted(conflicts.attempt(it.state, Attempt(MAUD, stakes="open the door"), dice("66")), "It opens."))
    assert passage(it, "It opens").editable == "At stake: open the door.\nIt opens."

    it.save(rewrites.rewrite(it.saga, passage(it, "It opens"), rewrite))

    assert [style for style, _ in last(it)] == styles and "open the door" not in repr(last(it))


def test_a_turning_point_with_no_words_gets_a_sentence_and_nothing_else_does():
    it = Evening()

    it.attempt("66", stakes="open the door")
    assert last(it) == [("fact", "Maud, under Anger (Ida). At stake: open the door. Succeeds.")]
    it.attempt("11111", steps=3)
    assert last(it) == [("note", "Maud, under Anger (Ida). Fails."), ("body", "Maud is lost in the fog.")]


def test_a_line_of_story_never_shares_the_note_of_the_passage_before_it():
    it = Evening()
    it.save(recounted(conflicts.attempt(it.state, Attempt(MAUD), dice("66")), "The lock gives."))
    it.save(note("Ezra waits.", shared=True))

    assert [block.text for block in as_blocks(story(it.saga))[-3:-1]] == ["The lock gives.", "Ezra waits."]


@pytest.mark.parametrize("change", ["", "Doors melt."])
@pytest.mark.parametrize("rewritten", [False, True])
def test_a_burst_is_always_called_one(change, rewritten):
    it = Evening()
    it.do(glass.roll_burst, glass.Burst(Force.FURY, Temper.CLEVER, change=change), dice("4411"))
    if rewritten:
        it.save(rewrites.rewrite(it.saga, passage(it, "burst"), "All is changed."))

    assert "burst of Fury" in as_markdown(as_blocks(story(it.saga))) and "burst of Fury" in recap(it.saga).editable


@pytest.mark.parametrize("only_our_words", [False, True])
def test_a_refused_whisper_looks_different_from_an_embraced_one(only_our_words):
    it = Evening()
    it.do(whispers.mark, ANGER, "Break it.")
    it.do(whispers.refuse_whisper, HOPE, "Burn it.")
    it.save(rewrites.rewrite(it.saga, passage(it, "Burn it"), "> Burn it all."))

    text = as_markdown(as_blocks(story(replace(it.saga, only_our_words=only_our_words))))

    assert "\n> Break it.\n" in text and "\n> ~~Burn it all.~~\n" in text


def test_every_alliance_is_told():
    told = " ".join(each.text for each in story(wordy().saga))

    assert all(f"{seat.label} allies with" in told for seat in wordy().state.seats)


@pytest.mark.parametrize(("pronouns", "again"), [("", "Maud"), ("she", "her"), ("xe/xem", "xem")])
def test_a_pronoun_is_used_only_once_it_is_given(pronouns, again):
    it = Evening()
    it.do(cast.show_as, Pictured("steward", MAUD), pronouns=pronouns)

    it.do(mastery.contest, mastery.Contest(MAUD, PRIDE), dice("66"), dice("11"), False)

    assert last(it) == [("fact", f"Pride (Zoë) beats Anger (Ida) for Maud, but leaves {again} to Anger.")]


@pytest.fixture
def closed():
    it = Evening()
    it.do(whispers.mark, ANGER, "Break it.")
    it.whisper = it.moment.seq
    it.save(recounted(conflicts.attempt(it.state, Attempt(MAUD, whisper=True), dice("666")), "It breaks."))
    it.do(whispers.mark, HOPE, "Burn it.")
    it.save(note("Night falls.", shared=True))
    keys = [each.key for each in embraced_whispers(it.saga.moments)]
    returned = dict(zip(keys, ("The bill arrives.", "Smoke for a week."), strict=True))
    it.save(chapters.with_whispers_returned(chapters.close_chapter(it.state), returned))
    return it


def text(it):
    return " ".join(block.text for each in story(it.saga.for_players()) if each.entries for block in each.words)


def test_what_came_of_a_whisper_stands_with_it_and_its_roll(closed):
    assert text(closed) == "The quay Break it. It breaks. The bill arrives. Burn it. Smoke for a week. Night falls."
    assert passage(closed, "Smoke").notes[0].text == "What came of the whisper to Ezra."


def test_what_came_of_a_whisper_since_struck_out_ends_the_chapter(closed):
    closed.save(mending.strike(closed.history.moment(closed.whisper)))

    assert text(closed).endswith("Night falls. The bill arrives.")


def test_what_came_of_one_whisper_is_rewritten_by_itself_and_outlasts_an_edit_of_them_all(closed):
    closing = closed.moment.seq
    closed.save(rewrites.rewrite(closed.saga, passage(closed, "Smoke"), "Ash everywhere."))
    assert "The bill arrives. Burn it. Ash everywhere." in text(closed) and "Ash" in recap(closed.saga).editable

    moment = closed.history.moment(closing)
    closed.save(mending.reword(moment, [mending.main_words(moment)._replace(text="One line now.")]))

    assert text(closed).endswith("It breaks. Burn it. Ash everywhere. Night falls. One line now.")


def order(saga):
    told = (each for each in story(saga) if isinstance(each.shows, Picture) or (each.entries and not each.notes))
    return [each.text for each in told]


def test_a_handout_stands_where_it_was_shown_until_it_is_put_elsewhere_and_its_rewrite_goes_along():
    it = Evening()
    it.save(note("One.", shared=True))
    first = it.moment.seq
    it.save(note("Two.", shared=True))
    it.do(chapters.close_chapter)
    it.do(chapters.open_chapter)
    it.do(pictures.add_picture, flat("red"), pictures.handout(it.state), "A map")
    it.save(note("Three.", shared=True))
    it.do(pictures.reveal_picture, 1)
    it.save(note("Four.", shared=True))
    it.save(rewrites.rewrite(it.saga, passage(it, "A map"), "The map"))
    assert order(it.saga)[1:] == ["One.", "Two.", "Three.", "The map", "Four."]

    it.do(pictures.place_handout, 1, first)
    assert order(it.saga.for_players())[1:] == ["One.", "The map", "Two.", "Three.", "Four."]
    it.do(pictures.hide_picture, 1)
    assert "The map" not in order(it.saga.for_players())
