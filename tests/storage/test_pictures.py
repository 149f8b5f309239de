import json
import shutil
from base64 import b64encode
from contextlib import closing, suppress
from pathlib import Path

import pytest

from guardian import games, limits
from guardian.devils.rules import pictures
from guardian.devils.story.ruleset import RULESET
from guardian.errors import Refusal, WriteFailure
from guardian.journal.album import key_of
from guardian.journal.events import note
from guardian.journal.session import Session, begin
from guardian.storage import backups, exchange, library, snapshots
from guardian.storage.campaign_file import CampaignFile
from tests.photographs import RED, flat, grainy
from tests.storage.failing_disk import Fault, intercepted

PICTURES = [grainy() for _ in range(6)]


def add(session, content):
    session.save(pictures.add_picture(session.state, content, pictures.handout(session.state)))


def held(path_or_record):
    record = snapshots.read(path_or_record) if isinstance(path_or_record, Path) else path_or_record
    return {content for _, content in record.pictures.readable()}


@pytest.fixture
def path(tmp_path):
    session = begin(RULESET, "Illustrated")
    for content in PICTURES:
        add(session, content)
    snapshots.create(tmp_path / "saga.guardian", session.record)
    return tmp_path / "saga.guardian"


@pytest.fixture
def session(path):
    with closing(CampaignFile(path)) as file:
        yield Session(RULESET, file.record, file)


def test_a_picture_is_kept_once_and_comes_back_with_redo_after_a_restart(path, session):
    session.save(pictures.add_picture(session.state, PICTURES[0], pictures.Pictured("principal")))
    add(session, new := grainy())
    session.undo()

    reopened = Session(RULESET, snapshots.read(path))
    reopened.redo()

    assert reopened.record.pictures.get(reopened.state.pictures[8].key) == new
    assert path.read_bytes().count(PICTURES[0][-99:]) == 1


def test_a_duplicate_holds_its_own_pictures(path):
    copy = library.add_copy(RULESET, snapshots.read(path), "copy")
    path.unlink()

    assert held(copy) == set(PICTURES)


def test_backups_share_their_pictures_and_each_restores_whole_without_the_campaign(path, session, home):
    wanted = {}
    for number in range(3):
        add(session, grainy())
        session.save(note(str(number)))
        wanted[session.store.back_up("chapter").result()] = list(session.record.bodies), held(session.record)
    path.write_bytes(b"gone")

    assert sum(file.read_bytes().count(PICTURES[0][-99:]) for file in home.rglob("*") if file.is_file()) == 1
    for backup, (bodies, contents) in wanted.items():
        restored = library.add_copy(RULESET, snapshots.read(backup), "restored")
        assert (snapshots.read(restored).bodies[:-1], held(restored)) == (bodies, contents)


def test_a_rescue_holds_the_pictures_of_a_file_that_has_been_written_over(path, session):
    session.store.back_up("opening").result()
    add(session, new := grainy())
    path.write_bytes(b"gone")

    assert held(backups.rescue(path, session.record).result()) == {*PICTURES, new}


def test_a_backup_with_nowhere_to_put_its_pictures_says_so_and_still_keeps_the_journal(path, session):
    folder = session.store.back_up("opening").result().with_name("pictures")
    shutil.rmtree(folder)
    folder.write_text("in the way")
    session.save(note("Worth keeping"))

    with pytest.raises(Refusal, match="pictures cannot be made"):
        session.store.back_up("play").result()

    assert snapshots.read(backups.of(path)[0].path).bodies == session.record.bodies


def spoil(path, content):
    path.write_bytes(path.read_bytes().replace(content[-99:], bytes(99)))


def test_a_damaged_picture_comes_from_the_backups_or_else_costs_only_itself(path, session, tmp_path):
    session.store.back_up("opening").result()
    spoil(path, PICTURES[0])

    assert held(path) == set(PICTURES)
    assert held(Path(shutil.copy(path, tmp_path / "lent.guardian"))) == set(PICTURES[1:])


def test_the_next_backup_mends_a_damaged_copy_of_a_picture(path, session):
    first = session.store.back_up("opening").result()
    spoil(first.parent / "pictures" / key_of(PICTURES[0]), PICTURES[0])

    session.store.back_up("play").result()

    assert held(first) == set(PICTURES)


def test_an_erased_picture_leaves_every_byte_of_the_file_and_the_rest_stay(path, session):
    size, gone = path.stat().st_size, PICTURES[2]

    session.erase([], [key_of(gone)])

    left = path.read_bytes()
    assert not any(gone[at : at + 32] in left for at in range(700, len(gone) - 32, 256))
    assert key_of(gone).encode() not in left and len(left) < size
    assert held(path) == set(PICTURES) - {gone} and snapshots.read(path) == session.record


def test_an_erased_picture_leaves_the_backups_and_the_rest_stay(path, session):
    backup, gone = session.store.back_up("play").result(), PICTURES[2]

    session.erase([], [key_of(gone)])

    assert not list(backup.parent.rglob(key_of(gone))) and key_of(gone).encode() not in backup.read_bytes()
    assert held(backup) == set(PICTURES) - {gone}


def test_whichever_write_fails_a_picture_and_its_entry_land_together(path):
    before, new = path.read_bytes(), flat(RED)
    for number in range(1, 200):
        path.write_bytes(before)
        done = False
        with intercepted(Fault(number, "from then on")), suppress(Refusal, WriteFailure):
            with closing(CampaignFile(path)) as file:
                add(Session(RULESET, file.record, file), new)
            done = True
        record = snapshots.read(path)
        assert len(record.bodies) - 1 == len(held(record))
        if done:
            break

    assert number > 5 and new in held(path)


def test_a_file_of_the_first_format_gains_the_table(tmp_path, pytestconfig):
    old = Path(shutil.copy(pytestconfig.rootpath / "tests/fixtures/format-1/shattered.guardian", tmp_path))

    with closing(CampaignFile(old)) as file:
        assert b"CREATE TABLE picture" in old.read_bytes()
        add(Session(RULESET, file.record, file), PICTURES[0])

    assert held(old) == {PICTURES[0]}


def test_a_full_campaign_says_so(session, monkeypatch):
    monkeypatch.setattr(limits, "PICTURES", len(PICTURES))

    with pytest.raises(Refusal, match="full; erase some"):
        add(session, grainy())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_export_carries_its_pictures_through_other_tools(session, encoding):
    add(session, large := grainy((1400, 1400)))
    assert len(large) > 10 * limits.TEXT
    resaved = json.dumps(json.loads(exchange.export(session.record)), indent=3, sort_keys=True).replace("/", "\\/")

    assert held(exchange.parse(resaved.encode(encoding), games.ruleset)) == {*PICTURES, large}


@pytest.mark.parametrize(
    ("key", "url", "said"),
    [
        (key_of(PICTURES[0]), f"data:image/jpeg;base64,{b64encode(PICTURES[1]).decode()}", "not as it was exported"),
        (key_of(PICTURES[0]), "data:image/jpeg;base64,A", "not as it was exported"),
        (key_of(PICTURES[0]), "photo.jpg", "not as it was exported"),
        (key_of(b"egg"), "data:image/png;base64,ZWdn", "not a JPEG or a PNG"),
        (key_of(b""), "data:image/png;base64," + "AAAA" * 700_000, "over the 2 MB"),
    ],
    ids=range(5),
)
def test_a_wrong_picture_in_an_export_is_named(session, key, url, said):
    export = json.loads(exchange.export(session.record))
    export["pictures"][key] = url

    with pytest.raises(Refusal, match=f"picture {key[:8]}… is {said}"):
        exchange.parse(json.dumps(export).encode(), games.ruleset)
