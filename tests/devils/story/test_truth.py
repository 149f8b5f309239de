"""What the story and the recap say of an outcome is what the dice said, in every phrasing."""

import re
from dataclasses import replace
from itertools import product

import pytest

from guardian.devils.rules import events as ev, winds
from guardian.devils.rules.by_hand import Dial, set_number
from guardian.devils.rules.chapters import close_chapter
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.mending import with_dice
from guardian.devils.rules.setup import describe
from guardian.devils.rules.showdown import begin_showdown
from guardian.devils.rules.terms import Emotion, Form, Role, Word
from guardian.devils.story.book import story
from guardian.devils.story.recap import recap
from guardian.journal import mending
from tests.devils.story.tables.table import HIGH, LOW, Table

ANGER, HOPE = Emotion.ANGER, Emotion.HOPE
ADA, BRAM = 1, 2
# How a reader takes these words. They are listed here, and not read from the phrasings.
WON = r"manages|finds a way|succeeds|wins|prevails|overcomes|gets the better|go well"
WON += "|wounds|lands a blow|strikes home|deals a wound"
LOST = r"in vain|fails|falls short|too strong|no match|go badly|loses|is beaten"
TIED = "standstill|neither gives way"
BEATS = r"(Ada|Bram|The dreamers) (?:beats?|overcomes?|gets? the better of) (?:Ada|Bram|the dreamers)"
ROUNDS = 8  # the phrasing depends on the entry's number


def table(skipped=0, chapter=1):
    it = Table("Truth")
    it.found({}, [(ANGER, "", "Ada", Word.DAKU, ""), (HOPE, "", "Bram", Word.KALU, "")])
    for _ in range(skipped):
        it.note("private", shared=False)
    for _ in range(chapter - 1):
        it.do(close_chapter)
        it.next_chapter()
    return it


def tellings(it, starred):
    """The passage of the last entry, and the recap."""
    if starred:
        it.session.save(mending.star(it.session.history.moments[-1]))
    seq = it.session.history.moments[-1].seq
    return " ".join(each.text for each in story(it.saga) if seq in each.entries), recap(it.saga).editable


def claims(text):
    return {claim for claim, words in (("won", WON), ("lost", LOST), ("tied", TIED)) if re.search(words, text)}


@pytest.mark.parametrize("won", [True, False])
@pytest.mark.parametrize("stakes", ["", "open the door", "the ledger"])
@pytest.mark.parametrize("against", ["nobody", "a demon", "the dark heart"])
def test_a_conflict_is_told_as_won_only_if_it_was(won, stakes, against):
    ways = [{}, {"fury": True}, {"form": Form.ALANI}]
    for skipped in range(ROUNDS):
        it, plan = table(skipped), {"steps": 4, "challenge": 5, **ways[skipped % 3]}
        if against != "nobody":
            plan["foe"] = it.meet("Soot", Role.DEMON if against == "a demon" else Role.DARK_HEART)
        if against == "the dark heart":
            it.do(begin_showdown)
            plan["showdown"] = True
        it.begin("", (ANGER, ADA))
        it.tries(
            ADA,
            HIGH if won else "641111" if plan.get("fury") else "654111" if "form" in plan else "664411",
            stakes,
            **plan,
        )
        assert it.session.history.moments[-1].events[0].won is won

        for text in tellings(it, starred=skipped % 2):
            assert claims(text) == {"won" if won else "lost"}, text


@pytest.mark.parametrize("won", [True, False])
@pytest.mark.parametrize("happened", ["", "In the hush she hears dripping."])
def test_a_conflict_tried_again_is_told_as_its_last_roll_left_it(won, happened):
    for skipped in range(ROUNDS):
        it = table(skipped)
        it.begin("", (ANGER, ADA))
        it.tries(ADA, LOW, "find the stair", challenge=3)
        it.tries(ADA, HIGH if won else "311", "", happened, challenge=3, steps=1)

        for text in tellings(it, starred=False):
            assert claims(text) == (set() if happened else {"won" if won else "lost"}), text


def winner_in(text, first, second):
    if beaten := re.search(BEATS, text):
        return beaten[1].lower()
    (claim,) = claims(text)
    assert re.match(rf"(At stake: [^.]*\. )?{first} ", text), text
    return {"won": first.lower(), "lost": second.lower(), "tied": None}[claim]


FALLS = {"first": (HIGH, LOW), "second": (LOW, HIGH), "tie": (LOW, LOW)}


@pytest.mark.parametrize("winner", FALLS)
@pytest.mark.parametrize("kind", ["clash", "battle", "dreamers"])
def test_a_fight_is_given_to_its_winner(kind, winner):
    for skipped, stakes in product(range(4), ("", "take the key", "the key")):
        it, other = table(skipped, 1 if kind == "clash" else 3), "The dreamers" if kind == "dreamers" else "Bram"
        if kind == "clash":
            it.begin("", (ANGER, ADA), (HOPE, BRAM))
        else:
            it.ally(ANGER, ADA, LOW)
            it.ally(HOPE, BRAM, LOW)
        it.line("The wind rises.")
        if kind == "clash":
            it.fight(ADA, BRAM, FALLS[winner], stakes)
        else:
            it.battle(ANGER, HOPE if kind == "battle" else None, FALLS[winner], stakes)
        (event,) = [each for each in it.session.history.moments[-1].events if isinstance(each, ev.Rolled)]
        assert event.winner == winner

        passage, recapped = tellings(it, starred=skipped % 2)

        for text in (passage, recapped.partition("The wind rises. ")[2]):
            assert winner_in(text, "Ada", other) == {"first": "ada", "second": other.lower(), "tie": None}[winner], text
        if kind != "clash" and (ahead := re.search(r"(\w+) now leads|puts (\w+) ahead", passage)):
            assert winds.standings(it.state).leader.name in ahead.groups()


@pytest.mark.parametrize(("falls", "holder"), [((HIGH, LOW), "Hope"), ((LOW, HIGH), "Anger")])
def test_a_contest_leaves_the_steward_with_the_emotion_that_has_them(falls, holder):
    for skipped in range(ROUNDS):
        it = table(skipped)
        it.begin("", (ANGER, ADA))
        it.line("The wind rises.")
        it.challenge(HOPE, ADA, falls)

        passage, _ = tellings(it, starred=True)

        assert it.state.roster[ADA].master == holder
        assert re.search(f"{holder} (takes|keeps) Ada|gives way to {holder}", passage), passage


def test_a_mend_that_overturns_a_roll_is_told_though_its_words_are_not_changed():
    it = table()
    it.begin("", (ANGER, ADA))
    it.tries(ADA, HIGH, "make him talk", "He blurts it out and runs.", challenge=3)

    it.session.save(with_dice(it.session.history.moments[-1], [Thrown((1, 1))]))

    assert claims(tellings(it, starred=False)[0]) == {"lost"}


def test_only_our_words_never_passes_off_the_stakes_as_what_happened():
    it = table()
    it.begin("", (ANGER, ADA))
    it.tries(ADA, LOW, "Ada hauls Pia back", "Her sleeve tears at the seam.", challenge=3)

    told = " ".join(each.text for each in story(replace(it.saga, only_our_words=True)))

    assert "At stake: Ada hauls Pia back. Her sleeve tears" in told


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
