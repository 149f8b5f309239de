"""The story: the table's words, and the notes beside them."""

import re
from contextlib import suppress
from datetime import date
from functools import cache
from random import Random

import pytest

from benchmarks.saga import generate
from guardian.devils.parsing import arrivals
from guardian.devils.rules import mastery, whispers
from guardian.devils.rules.events import Marked
from guardian.devils.rules.terms import Role
from guardian.devils.story.book import book, story
from guardian.devils.story.recap import recap
from guardian.devils.story.ruleset import RULESET
from guardian.errors import Refusal
from guardian.journal import mending, own_words
from guardian.journal.campaign import Campaign
from guardian.journal.events import note, recounted
from guardian.journal.reading import Saga
from guardian.journal.session import Session
from guardian.journal.sittings import dates_text
from guardian.prose.document import as_plain_text
from guardian.prose.passages import as_blocks
from tests.devils.story.evenings import ANGER, HOPE, MAUD, SECRET, Evening, finished, whole_saga
from tests.devils.story.sloppy import STAKES, TOLD, sloppy


def prose(saga):
    return as_plain_text(as_blocks(story(saga.for_players())))


@cache
def wordless(seed):
    return Saga.of(Campaign(RULESET, generate(500, seed, worded=False)))


@pytest.mark.parametrize("saga", [finished, lambda: wordless(1), lambda: wordless(2), lambda: whole_saga().saga])
def test_the_story_has_no_dice_numbers_or_bookkeeping_and_names_the_principal(saga):
    text = re.sub(r"(?m)^[IV]+\. .*|100% ", "", prose(saga()))

    assert not re.search(r"\d|\b(III|V|VII|IX|XI)\b|(?i:\bdice\b|victor(y|ies)|owed:|ruling|the principal)|[{}]", text)
    assert not re.search(r"\.\.|  |, ,| [,.]|(?<!\w)None", text)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_table_that_typed_nothing_loses_its_routine_but_no_turning_point(seed):
    saga = wordless(seed)
    passages = story(saga.for_players())

    turning = {moment.seq for moment, line in saga.lines() if line.turning}
    assert len(turning) > 10 and turning <= {seq for passage in passages for seq in passage.entries}
    assert len(passages) < len(saga.moments) / 2
    assert prose(saga) == prose(Saga.of(Campaign(RULESET, generate(500, seed, worded=False))))


def test_hasty_words_come_through_as_typed_and_are_never_forced_into_a_frame():
    text = prose(sloppy().saga)

    assert [words for words in (*STAKES, *TOLD, "nothing happened here") if text.count(words) != 1] == []
    assert not re.search(r"to (to|the ledger|getting|whether|can she|The ship|maud's)", text)
    assert "Old Mother Grey's heart glass" in text


def test_a_star_keeps_a_routine_entry_and_leaving_out_drops_any():
    it = Evening()
    it.do(whispers.refuse_whisper, HOPE)
    assert "whisper" not in prose(it.saga)

    it.save(mending.star(it.moment))
    it.save(note("An aside about pizza.", shared=True))
    it.save(mending.tag(it.moment, "leaving out", left_out=True))

    assert "whisper" in prose(it.saga) and "pizza" not in prose(it.saga)


def test_no_private_word_reaches_the_players_book():
    it = whole_saga()
    it.save(recounted(note("hush"), f"{SECRET} said of a private note"))
    it.save(recounted(arrivals.add_figures(it.state, "Nobody", Role.DEMON), f"{SECRET} said of a hidden figure"))
    it.save(recounted(whispers.mark(it.state, ANGER, f"{SECRET} whispered"), f"{SECRET} hidden afterwards"))
    it.save(mending.share(it.moment, False))
    for wording in (f"{SECRET} at first", "A calm sea."):
        it.save(own_words.preface(it.history.moments[0], wording))

    players = as_plain_text(book(it.saga.for_players()))

    assert SECRET not in players and "A calm sea." in players
    assert f"{SECRET} whispered" in as_plain_text(book(it.saga))


@pytest.mark.parametrize("saga", [finished, lambda: sloppy().saga, lambda: wordless(1)])
def test_only_a_chapters_title_stands_straight_on_a_heading(saga):
    styles = " ".join(block.style for block in as_blocks(story(saga().for_players())))

    assert not re.search("(heading|break) (chapter|heading|break)|chapter (chapter|break)", styles)


def test_the_epilogue_is_the_last_of_the_story_and_the_final_table_the_last_of_the_book():
    it = whole_saga()
    it.save(note("One more thing.", shared=True))

    story_text, table = as_plain_text(book(it.saga.for_players())).split("The final table")

    assert story_text.strip().endswith("Gulls nest in the belfry.")
    for seat in it.state.seats:
        tally = it.state.tallies[seat.emotion]
        assert f"{seat.label}: whispers {tally.whispers}, victories {tally.victories}," in table
    assert (
        f"The standings, with no winner\n• Maud: ally Anger (Ida), standing {it.state.roster[MAUD].standing}." in table
    )


def test_a_scene_with_only_a_paragraph_is_still_told():
    it = Evening()
    it.do(mastery.new_scene)
    it.save(own_words.preface(it.moment, "Snow falls.\n\nNobody comes."))

    assert [block[:2] for block in as_blocks(story(it.saga))[-4:-1]] == [
        ("break", ""), ("body", "Snow falls."), ("body", "Nobody comes.")
    ]  # fmt: skip


def test_dates_share_their_month_and_year():
    days = [date(2026, 12, 4), date(2026, 12, 18), date(2027, 1, 8), date(2027, 2, 5)]

    assert dates_text(days) == "4 December, 18 December 2026, 8 January and 5 February 2027"
    assert dates_text([date(2026, 3, day) for day in range(1, 9)]) == "1 to 8 March 2026"


@pytest.mark.parametrize("seed", range(6))
def test_any_mix_of_stars_strikes_and_omissions_can_be_told_and_tells_each_whisper_that_stands(seed):
    random, it = Random(seed), Session(RULESET, generate(200, seed))
    mends = (
        mending.star,
        mending.strike,
        lambda moment: mending.tag(moment, "leaving out", left_out=True),
        lambda moment: mending.tag(moment, "hiding words", private=True),
        lambda moment: mending.reword(moment, [mending.main_words(moment)._replace(text=random.choice('"x…😈'))]),
    )
    for moment in random.sample(it.history.moments, 80):
        with suppress(Refusal):
            it.save(random.choice(mends)(moment))
    saga = Saga.of(it)

    text = prose(saga)

    kept = [moment for moment in saga.moments if not (moment.tags.left_out or moment.tags.private)]
    whispered = [event.text for moment in kept for event in moment.events if isinstance(event, Marked)]
    assert len(whispered) > 10 and [words for words in whispered if words not in text] == []
    assert len(story(saga, left_out=True)) > len(story(saga)) and recap(saga).editable


@pytest.mark.parametrize("stakes", ["", "open the door"])
@pytest.mark.parametrize("faces", ["6666", "1111"])
def test_fury_drawn_outside_the_fog_is_not_told_as_charm(stakes, faces):
    it = Evening()
    it.attempt(faces, fury=True, stakes=stakes)
    it.save(mending.star(it.moment))

    assert "Fury" in prose(it.saga).split("\n\n")[-2] and "charm" not in prose(it.saga)
