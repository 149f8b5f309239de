"""Erased words leave the file and every backup, and the backups lose nothing else."""

import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from guardian import games
from guardian.errors import Refusal
from guardian.journal import mending
from guardian.journal.campaign import Campaign
from guardian.journal.drafts import Blank, Drafts
from guardian.journal.erasing import erasable
from guardian.journal.events import note
from guardian.journal.session import Session
from guardian.storage import backups, folders, picture_store, snapshots
from guardian.storage.campaign_file import CampaignFile
from tests import toy
from tests.saving import drafts_of, save_draft

FIXTURES = Path(__file__).parents[1] / "fixtures"
WORDS = "The verger hid the xyzzy under the font."


def back_up(session):
    return session.store.back_up("play").result()


def erase_last(session):
    session.erase(erasable(session.history, session.history.moments[-1]))


def files_holding(words, path):
    everything = [path, *(each for each in folders.backups().rglob("*") if each.is_file())]
    return [each for each in everything if words.encode() in each.read_bytes()]


def test_a_backup_loses_the_words_and_nothing_else(path, session):
    earlier = back_up(session)
    session.save(note(WORDS))
    holding = back_up(session)
    was = {each: snapshots.read(each) for each in (earlier, holding)}

    erase_last(session)

    assert files_holding("xyzzy", path) == []
    assert snapshots.read(earlier) == was[earlier]
    assert snapshots.read(holding) == replace(was[holding], bodies=[*was[earlier].bodies, session.record.bodies[-1]])
    assert snapshots.read(backups.of(path)[0].path) == session.record


@pytest.mark.parametrize(
    "draft", [WORDS, "/The verger hid the xyzzy und", "the verger hid teh xyzzy under the font", WORDS.upper()]
)
def test_a_backup_taken_while_the_words_were_being_typed_loses_that_draft(path, session, draft):
    save_draft(session, "line", draft)
    backup = back_up(session)
    save_draft(session, "line", "")
    session.save(note(WORDS))

    erase_last(session)

    assert files_holding("xyzzy", path) == files_holding("XYZZY", path) == []
    assert drafts_of(snapshots.read(backup)) == {"note": "half a thou"}


def test_drafts_and_those_set_aside_lose_the_words_and_keep_the_rest(path, session):
    drafts, blank = Drafts(session), Blank("about", "A tall man.")
    drafts.set_aside(blank, f"{WORDS} He limps.")
    drafts.put(blank, WORDS)
    session.save(note(WORDS))

    erase_last(session)

    assert files_holding("xyzzy", path) == []
    assert drafts.text(blank) == "A tall man."
    assert [each.text for each in drafts.others(blank)] == ["He limps."]


def test_a_waiting_value_that_cannot_be_read_does_not_shelter_the_words(tmp_path):
    record = toy.played().record
    record.waiting["draft", "line"] = f'["{WORDS}"]'
    snapshots.create(path := tmp_path / "damaged.guardian", record)
    with closing(CampaignFile(path)) as file:
        session = toy.session_on(file)
        session.save(note(WORDS))

        erase_last(session)

    assert files_holding("xyzzy", path) == []


def test_backups_from_where_the_file_used_to_be_are_cleaned_of_edits_that_only_they_have(path, session):
    session.save(note(WORDS))
    moved = Path(shutil.copy(path, path.with_name("moved.guardian")))
    noted = session.history.moments[-1]
    session.save(mending.reword(noted, [mending.main_words(noted)._replace(text="It was the plugh.")]))
    session.save(note("Only the old place has this."))
    old = back_up(session)

    with closing(CampaignFile(moved)) as file:
        erase_last(toy.session_on(file))

    assert files_holding("xyzzy", moved) == files_holding("plugh", moved) == []
    assert "Only the old place has this." in snapshots.read(old).bodies[-1]


def test_another_campaigns_backups_are_left_alone(path, session):
    session.save(note(WORDS))
    snapshots.create(other := path.with_name("other.guardian"), record := session.record.as_new_campaign())
    theirs = backups.take(other, record.uid, "play")

    erase_last(session)

    assert files_holding("xyzzy", path) == [theirs]


@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.parametrize("name", ["shattered", "infernopolis"])
def test_the_backup_of_an_older_format_loses_the_words_and_its_draft_of_them(tmp_path, version, name):
    path = Path(shutil.copy(FIXTURES / f"format-{version}" / f"{name}.guardian", tmp_path))
    with closing(CampaignFile(path)) as file:
        [old] = (each.path for each in backups.of(path))
        was, session = snapshots.read(old), Session(games.ruleset(file.record.game), file.record, file)
        session.save(note("half a thousand"))
        noted = next(each for each in session.history.moments if "Bob <the Bold>" in repr(each.events))
        assert old in files_holding("Bob <the Bold>", path) and old in files_holding("half a thou", path)

        erase_last(session)
        session.erase([each for each in erasable(session.history, noted) if "Bob" in each.wordings[0]])

    left = snapshots.read(old)
    assert files_holding("Bob <the Bold>", path) == files_holding("half a thou", path) == []
    assert Campaign(session.rules, left).state == Campaign(session.rules, was).state
    assert (len(left.bodies), left.clocks, left.pictures) == (len(was.bodies), was.clocks, was.pictures)
    assert len(dict(left.pictures.readable())) == len(was.pictures)


def test_an_older_backup_that_never_had_the_words_stays_in_its_format(tmp_path):
    path = Path(shutil.copy(FIXTURES / "format-2" / "shattered.guardian", tmp_path))
    with closing(CampaignFile(path)) as file:
        session = Session(games.ruleset("devils"), file.record, file)
        session.save(note(WORDS))

        erase_last(session)

    assert snapshots.check_header(backups.of(path)[-1].path) == 2


def test_a_half_written_backup_is_deleted(path, session):
    session.save(note(WORDS))
    elsewhere = picture_store.backup_folder(path.with_name("old.guardian"), session.record.uid)
    elsewhere.mkdir(parents=True)
    shutil.copy(path, elsewhere / ".0123456789ab.part")

    erase_last(session)

    assert files_holding("xyzzy", path) == []


def test_a_backup_that_cannot_be_read_is_named_and_the_erasing_can_be_asked_for_again(path, session):
    session.save(note(WORDS))
    damaged = back_up(session)
    damaged.write_bytes(damaged.read_bytes()[:-5000])

    with pytest.raises(Refusal, match=f"delete .*{damaged.name}"):
        erase_last(session)

    assert WORDS in snapshots.read(path).bodies[-1] and WORDS in session.record.bodies[-1]
    damaged.unlink()
    erase_last(session)
    assert files_holding("xyzzy", path) == []


def test_a_half_typed_second_sentence_is_not_sheltered_by_the_first(path, session):
    save_draft(session, "line", "It rained all night. The verger hid the xyzzy und")
    back_up(session)
    save_draft(session, "line", "")
    session.save(note(f"It rained all night. {WORDS}"))

    erase_last(session)

    assert files_holding("xyzzy", path) == []
