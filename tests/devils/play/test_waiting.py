"""What waits outside the journal: whose it is, when it is on disk, and how it is erased."""

import json
from contextlib import closing
from dataclasses import replace

import pytest

from guardian import games
from guardian.devils.play.hand import HAND
from guardian.devils.play.inbox import INBOX
from guardian.devils.rules import setup, whispers
from guardian.errors import BadFile
from guardian.journal.erasing import erasable
from guardian.journal.events import Noted
from guardian.storage import exchange, library, snapshots
from tests.devils.play.evening import ANGER, DESIRE, HOPE, SEATS, Evening
from tests.devils.rules.table import refused

QUOTED = 'He said "Xyzzy" and left'


def readers(evening, words="Xyzzy"):
    return [seat.player for seat in evening.state.seats if words in evening.page(seat.emotion)]


def erase_last(evening):
    evening.session.erase(erasable(evening.session.history, evening.last))


def test_a_private_whisper_follows_its_player_when_two_seats_swap_emotions(evening):
    evening.enter(">1 Xyzzy", chord="ctrl")

    evening.do(setup.change_seat, ANGER, emotion=DESIRE)

    assert readers(evening) == ["Priya"]
    with refused("answered, or taken back"):
        evening.tap(ANGER, "answer", whisper=1, embrace=True)
    evening.tap(DESIRE, "answer", whisper=1, embrace=True)
    assert evening.told_last.emotion is DESIRE and readers(evening) == ["Priya"]


@pytest.mark.parametrize("embraced", [False, True])
def test_a_newcomer_is_not_given_the_last_players_whisper(evening, embraced):
    evening.enter(">1 Xyzzy", chord="ctrl")
    if embraced:
        evening.tap(ANGER, "answer", whisper=1, embrace=True)

    evening.do(setup.give_to_newcomer, ANGER, "Priya")
    assert not readers(evening)

    evening.session.undo()
    assert readers(evening) == ["Priya"]


def test_a_private_whisper_follows_its_player_through_a_swap(evening):
    evening.enter(">1 Xyzzy", chord="ctrl")
    before = evening.state

    evening.do(setup.swap_players, ANGER, DESIRE)

    assert [seat.player for seat in evening.state.seats[:2]] == ["Tomasz", "Priya"] and readers(evening) == ["Priya"]
    assert [seat.curse for seat in evening.state.seats] == [1, 2, 3, 4] and evening.state.stewards == before.stewards


def test_a_new_phone_can_neither_read_nor_answer_a_whisper_until_it_is_sent_again(evening):
    evening.enter(">1 Xyzzy", chord="ctrl")

    evening.replace_phone(ANGER)
    evening.restart()
    assert not readers(evening) and evening.asked() == ["Anger (Priya) has a new phone, without your whisper: Xyzzy"]
    with refused("answered, or taken back"):
        evening.tap(ANGER, "answer", whisper=1, embrace=True)

    evening.phones.send_again(1)
    assert readers(evening) == ["Priya"] and not evening.phones.asked()[0].can_be_sent_again


def test_a_new_phone_is_not_shown_what_the_last_embraced_offered_or_had_back(evening):
    evening.enter(">1 Xyzzy", chord="ctrl")
    evening.tap(ANGER, "answer", whisper=1, embrace=True)
    evening.tap(ANGER, "story", text="Xyzzy, declined")
    evening.phones.drop(2, "No.")
    evening.tap(ANGER, "story", text="Xyzzy, waiting")
    assert evening.page(ANGER).count("Xyzzy") == 3

    evening.replace_phone(ANGER)

    assert not readers(evening) and "Something sent from another phone" in evening.page(ANGER)


def test_words_added_to_a_private_whisper_never_reach_the_phone(evening):
    evening.enter(">1 Hit him", chord="ctrl")
    evening.tap(ANGER, "answer", whisper=1, embrace=True)

    evening.enter("+Xyzzy put her up to it")

    assert "Xyzzy" in str(evening.last.events) and readers(evening, "Hit him") == ["Priya"] and not readers(evening)


def test_a_phone_is_refused_while_the_disk_fails_and_its_next_try_outlasts_a_restart(evening):
    evening.file.fails = True
    with refused("That was not kept"):
        evening.tap(HOPE, "story", text="Too soon")
    with refused("That was not kept"):
        evening.send(ANGER, "66")
    evening.mend_disk()
    assert not evening.asked()

    evening.tap(HOPE, "story", text="Now")

    assert "Now" in snapshots.read(evening.path).waiting["requests", ""]
    evening.restart()
    assert evening.asked() == ["Hope writes: Now"]


def test_a_whisper_is_answered_on_disk_or_not_at_all(evening):
    evening.enter(">1 Xyzzy", chord="ctrl")
    evening.file.fails = True
    with refused("That was not kept"):
        evening.tap(ANGER, "answer", whisper=1, embrace=True)
    evening.mend_disk()
    assert evening.player(ANGER).whisper and not evening.state.tallies[ANGER].whispers

    evening.tap(ANGER, "answer", whisper=1, embrace=True)

    assert not INBOX.decode(snapshots.read(evening.path).waiting["requests", ""]).unanswered
    evening.restart()
    assert not evening.player(ANGER).whisper and evening.state.tallies[ANGER].whispers == 1


def test_a_request_cannot_be_taken_while_the_disk_fails_and_its_phone_is_not_told_yes(evening):
    evening.tap(HOPE, "story", text="A line")
    evening.file.fails = True

    with refused("disk is full"):
        evening.take_request()
    evening.mend_disk()

    assert len(evening.asked()) == 1 and not evening.told
    evening.take_request()
    assert evening.told == [(HOPE, "The whisperer says yes.")] and evening.told_last == Noted("A line", shared=True)


def test_a_roll_that_the_disk_refuses_keeps_its_dice_and_is_recorded_once(evening):
    evening.send(ANGER, "66")
    entries = len(evening.session.history.entries)
    evening.file.fails = True

    with refused("disk is full"):
        evening.enter("")
    evening.mend_disk()
    evening.enter("")

    assert evening.told_last.side.roll.faces == (6, 6) and len(evening.session.history.entries) == entries + 1
    assert not any(HAND.decode(snapshots.read(evening.path).waiting["hand", ""]).roll.dice)


def test_an_erased_whisper_leaves_the_phone_and_is_never_written_back(evening):
    evening.do(whispers.bank_whispers, QUOTED)
    evening.enter(f">1 {QUOTED}", chord="ctrl")

    erase_last(evening)

    assert not readers(evening) and not evening.asked()
    evening.tap(HOPE, "story", text="The next request")
    assert b"Xyzzy" not in evening.path.read_bytes()


def test_erased_words_leave_every_request_and_the_roll_in_hand(evening):
    evening.tap(HOPE, "story", text=f"{QUOTED}. Then it rained")
    evening.tap(HOPE, "steward", name="Edda", about=QUOTED)
    evening.enter(f"e210: {QUOTED}", "g", QUOTED, f"stakes: {QUOTED}")

    erase_last(evening)

    assert evening.asked() == ["Hope writes: Then it rained", "Hope offers a steward, Edda"]
    assert [each.stakes for each in evening.play.hand.rolls] == ["", ""]
    evening.restart()
    assert b"Xyzzy" not in evening.path.read_bytes()


@pytest.fixture
def export(evening):
    evening.tap(HOPE, "story", text="Zoë")
    evening.send(ANGER, "66")
    return exchange.export(evening.session.record).decode()


@pytest.mark.parametrize(
    ("right", "wrong", "why"),
    [
        ('"kind": "taps"', '"kind": "sheet"', "“sheet” is no kind of thing that waits in this game"),
        ('"last": 1', '"last": "many"', 'in the waiting requests, last is "many"'),
        ('"text": "Zoë"', '"text": "\\ud800"', "holds a broken character"),
        ('"kind": "story"', '"kind": "song"', "in the waiting requests, unanswered, item 1"),
        ('"kind": "taps", "owner": ""', '"kind": "taps"', "waiting, item 4, owner is missing"),
        ("[6, 6]", "[6, 9]", "in the waiting hand, "),
        ('"waiting": [{', '"waiting": [{"kind": "taps", "owner": "", "value": []}, {', "waiting taps is given twice"),
    ],
)
def test_an_export_with_a_bad_waiting_value_is_refused_in_one_sentence(export, tmp_path, right, wrong, why):
    assert right in export
    (path := tmp_path / "saga.json").write_text(export.replace(right, wrong), encoding="utf-8")

    with pytest.raises(BadFile, match=r"^saga\.json was not imported: [^\n]{10,300}\.$") as refusal:
        exchange.read_export(path, games.ruleset)

    assert why in str(refusal.value)


def test_accents_split_from_their_letters_in_a_request_are_joined_again(export):
    record = exchange.parse(export.replace("Zoë", "Zoe\u0308").encode(), games.ruleset)

    assert "Zoë" in record.waiting["requests", ""]


def test_a_damaged_waiting_value_does_not_stop_an_export(evening):
    record = replace(evening.session.record, waiting={("requests", ""): '{"wai', ("paused", ""): "true"})

    assert json.loads(exchange.export(record))["waiting"] == [{"kind": "paused", "owner": "", "value": True}]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ('"attempt": [1,', '"attempt": [99,'),
        ('"settings": []', '"settings": [[7, "steps", "Anger"]]'),
        ('["Anger", 2, 1,', '["Mercy", 900, 77,'),
    ],
)
def test_a_roll_in_hand_that_does_not_fit_the_campaign_does_not_stop_play(export, right, wrong):
    assert right in export
    path = library.add(exchange.parse(export.replace(right, wrong).encode(), games.ruleset))

    with closing(Evening(path=path)) as evening:
        assert all(map(evening.page, SEATS)) and "Hope writes: Zoë" in evening.asked()
        evening.enter("e210 66")
        assert evening.state.tallies[DESIRE].victories == 2
