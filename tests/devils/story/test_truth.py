"""What the story, its notes and the recap say of an entry is what was recorded."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from benchmarks.saga import generate
from guardian.devils.rules import events as ev, winds
from guardian.devils.rules.by_hand import Dial, set_number
from guardian.devils.rules.chapters import close_chapter
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.mending import with_dice
from guardian.devils.rules.setup import correct_name, describe, swap_players
from guardian.devils.rules.showdown import begin_showdown
from guardian.devils.rules.terms import Emotion, Form, Role, Word
from guardian.devils.story.book import story
from guardian.devils.story.recap import recap
from guardian.devils.story.ruleset import RULESET
from guardian.devils.story.voice.names import people
from guardian.journal import mending
from guardian.journal.campaign import Campaign
from guardian.journal.reading import Saga
from tests.devils.story.tables.table import HIGH, LOW, Table

ANGER, HOPE = Emotion.ANGER, Emotion.HOPE
ADA, BRAM = 1, 2
# How a reader takes these words. They are listed here, and not read from the source.
WON = r"[Ss]ucceeds|Deals (?!no)\w+ wound"
LOST = r"[Ff]ails|Deals no wound"


def table(chapter=1):
    it = Table("Truth")
    it.found({}, [(ANGER, "Bea", "Ada", Word.DAKU, ""), (HOPE, "Jon", "Bram", Word.KALU, "")])
    for _ in range(chapter - 1):
        it.do(close_chapter)
        it.next_chapter()
    return it


def last_passage(it):
    seq = it.session.history.moments[-1].seq
    return next(each for each in story(it.saga) if seq in each.entries)


def tellings(it, starred=False):
    """The passage of the last entry, and the recap."""
    if starred:
        it.session.save(mending.star(it.session.history.moments[-1]))
    return last_passage(it).text, recap(it.saga).editable


def claims(text):
    return {claim for claim, words in (("won", WON), ("lost", LOST)) if re.search(words, text)}


@pytest.mark.parametrize("won", [True, False])
@pytest.mark.parametrize("stakes", ["", "open the door"])
@pytest.mark.parametrize("against", ["nobody", "a demon", "the dark heart"])
@pytest.mark.parametrize(
    ("way", "poor"), [({}, "664411"), ({"fury": True}, "641111"), ({"form": Form.ALANI}, "654111")]
)
def test_a_conflict_is_told_as_won_only_if_it_was(won, stakes, against, way, poor):
    it, plan = table(), {"steps": 4, "challenge": 5, **way}
    if against != "nobody":
        plan["foe"] = it.meet("Soot", Role.DEMON if against == "a demon" else Role.DARK_HEART)
    if against == "the dark heart":
        it.do(begin_showdown)
        plan["showdown"] = True
    it.begin("", (ANGER, ADA))
    it.tries(ADA, HIGH if won else poor, stakes, **plan)
    assert it.session.history.moments[-1].events[0].won is won

    for text in tellings(it, starred=True):
        assert claims(text) == {"won" if won else "lost"}, text
        assert ("against Soot" in text) == (against != "nobody")
        assert ("drawing Fury" in text, "Alani" in text) == ("fury" in way, "form" in way)


@pytest.mark.parametrize("won", [True, False])
def test_a_failure_that_is_told_is_followed_by_its_retry_though_that_has_no_words(won):
    it = table()
    it.begin("", (ANGER, ADA))
    it.tries(ADA, LOW, "find the stair", challenge=3)
    it.tries(ADA, HIGH if won else "311", challenge=3, steps=1)

    assert claims(last_passage(it).text) == {"won" if won else "lost"} and "again" in last_passage(it).text


FALLS = {"first": (HIGH, LOW), "second": (LOW, HIGH), "tie": (LOW, LOW)}


@pytest.mark.parametrize("winner", FALLS)
@pytest.mark.parametrize("kind", ["clash", "battle", "dreamers"])
def test_a_fight_is_given_to_its_winner(kind, winner):
    it, other = table(1 if kind == "clash" else 3), "The dreamers" if kind == "dreamers" else "Bram"
    if kind == "clash":
        it.begin("", (ANGER, ADA), (HOPE, BRAM))
        it.fight(ADA, BRAM, FALLS[winner])
    else:
        it.ally(ANGER, ADA, LOW)
        it.ally(HOPE, BRAM, LOW)
        it.battle(ANGER, HOPE if kind == "battle" else None, FALLS[winner])
    assert it.session.history.moments[-1].events[0].winner == winner

    for text in tellings(it):
        assert re.findall(r"\. ([\w ]+) wins?\b", text) == [{"first": "Ada", "second": other, "tie": "Neither"}[winner]]
        leader = winds.standings(it.state).leader
        assert re.findall(r"(\w+) wins, and takes the lead", text) == ([leader.name] if leader else [])


@pytest.mark.parametrize("take", [True, False])
@pytest.mark.parametrize("falls", [(HIGH, LOW), (LOW, HIGH)])
def test_a_contest_leaves_the_steward_with_the_emotion_that_has_them(falls, take):
    it = table()
    it.begin("", (ANGER, ADA))
    it.challenge(HOPE, ADA, falls, take=take)

    note = last_passage(it).text

    told = re.search(r"(\w+) \(\w+\) (?:takes|keeps) Ada|leaves Ada to (\w+)", note)
    assert (told[1] or told[2]) == it.state.roster[ADA].master
    assert note.startswith("Hope (Jon)" if falls[0] == HIGH else "Anger (Bea)")


@pytest.mark.parametrize("seed", range(4))
def test_every_note_of_a_random_saga_agrees_with_its_entry(seed):
    saga = Saga.of(Campaign(RULESET, generate(400, seed)))
    called = people(saga.state)
    notes = {each.entries[0]: each.text for each in story(saga) if each.entries}
    checked = Counter()

    for moment in saga.moments:
        event, note = moment.events[0], notes.get(moment.seq, "")
        if isinstance(event, ev.ConflictRolled) and note:
            who, seat = called["steward", event.side.steward].short, moment.after.seat(event.side.emotion)
            assert (f"{who}, under {seat.label}" if seat else who) in note
            assert claims(note) == {"won" if event.won else "lost"}
            assert ("lost in the fog" in note.lower()) == event.side.lost
        elif isinstance(event, ev.Contested) and event.result != "again":
            assert all(moment.after.seat(each).label in note for each in (event.challenger, event.defender))
        elif isinstance(event, ev.Marked | ev.Whispered) and note:
            assert ("refuses a whisper" in note) == getattr(event, "refused", False) != ("embraces a whisper" in note)
        elif isinstance(event, ev.BurstRolled):
            assert f"burst of {event.force}" in note
        else:
            continue
        checked[event.kind] += 1

    assert min(checked[kind] for kind in ("conflict_rolled", "contested", "marked")) > 3


def test_a_note_names_whoever_sat_there_then_as_they_are_called_now():
    it = table()
    it.begin("", (ANGER, ADA))
    it.tries(ADA, HIGH, "open the door")
    it.do(correct_name, ANGER, "Beatrice")
    assert "Bea)" not in repr(story(it.saga))
    it.do(swap_players, ANGER, HOPE)
    it.tries(ADA, HIGH, "shut the door")

    told = " ".join(each.text for each in story(it.saga))

    assert "Anger (Beatrice). At stake: open" in told and "Anger (Jon). At stake: shut" in told


def test_a_mend_that_overturns_a_roll_is_told_though_its_words_are_not_changed():
    it = table()
    it.begin("", (ANGER, ADA))
    it.tries(ADA, HIGH, "make him talk", "He blurts it out and runs.", challenge=3)

    it.session.save(with_dice(it.session.history.moments[-1], [Thrown((1, 1))]))

    assert [claims(text) for text in tellings(it)] == [{"lost"}] * 2


def test_only_our_words_never_passes_off_the_stakes_as_what_happened():
    it = table()
    it.begin("", (ANGER, ADA))
    it.tries(ADA, LOW, "Ada hauls Pia back", "Her sleeve tears at the seam.", challenge=3)

    told = " ".join(each.text for each in story(replace(it.saga, only_our_words=True)))

    assert "At stake for Ada: Ada hauls Pia back. Her sleeve tears" in told


def test_an_epilogue_that_names_nobody_is_preceded_by_how_it_ended():
    it = table(chapter=3)
    it.do(describe, {"principal": "Ysolde"})
    it.do(close_chapter, epilogue="The bell rings out over the harbour at last, and the boats come home.")

    assert "Ysolde recovers" in " ".join(each.text for each in story(it.saga))


@pytest.mark.parametrize("happened", ["", "Bram sings the debts to sleep."])
def test_the_dark_hearts_fall_is_told_of_whoever_felled_it(happened):
    it = table(chapter=2)
    plan = {"steps": 4, "challenge": 5, "foe": it.meet("Soot", Role.DARK_HEART), "showdown": True}
    it.do(begin_showdown)
    it.do(set_number, Dial("target"), 2)
    it.begin("", (ANGER, ADA), (HOPE, BRAM))
    it.tries(ADA, HIGH, **plan)
    it.tries(BRAM, HIGH, "", happened, fury=True, **plan)

    for text in (" ".join(each.text for each in story(it.saga)), recap(it.saga).editable):
        assert re.findall("Ada|Bram", re.split("Soot (?:falls|down)", text)[0])[-1] == "Bram", text
    assert not it.state.owed and not any("Owed" in line.whole for _, line in it.saga.lines())
