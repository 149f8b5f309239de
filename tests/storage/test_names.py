import sys
from contextlib import closing

import pytest

from guardian.errors import Refusal
from guardian.storage import backups, library, names, snapshots
from guardian.storage.campaign_file import CampaignFile
from guardian.storage.lock import InUse, Unwritable
from guardian.storage.settings import Settings
from tests.toy import beans, played, session_on

linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems keep names in Unicode")
LATIN_1 = "caf\udce9"


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("ドラゴンが", "ドラゴンが"),
        ("ト\u3099ラコ\u3099ン", "ドラゴン"),
        ("हिन्दी कहानी", "हिन्दी-कहानी"),
        ("เรื่องผี", "เรื่องผี"),
        ("한글 이야기", "한글-이야기"),
        ("Zoë: Йод/2", "zoë-йод-2"),
        ("❤️", "campaign"),
    ],
)
def test_a_title_keeps_its_letters_in_a_file_name(title, stem):
    assert names.file_stem(title) == stem


def test_the_longest_title_makes_a_file_that_can_be_played():
    record = played().record
    record.title = "𠮷" * 500

    with closing(CampaignFile(library.add(record))) as file:
        session_on(file).save(beans(1))

    assert snapshots.read(file.path).summary == "4 beans"


@linux
@pytest.mark.parametrize("name", ["x" * 238, LATIN_1, f"{LATIN_1}/saga"], ids=["247 bytes", "file", "folder"])
def test_an_awkward_name_is_played_locked_backed_up_and_remembered(path, name):
    (path.parent / LATIN_1).mkdir()
    path = path.rename(path.parent / f"{name}.guardian")

    with closing(CampaignFile(path)) as file:
        session_on(file).save(beans(1))
        file.back_up("play")
        Settings.load().remember(file.path)
        with pytest.raises(InUse):
            CampaignFile(path)
        (lock,) = path.parent.glob("*.lock")
    lock.write_bytes(b"")  # as a kill would leave it
    CampaignFile(path).close()

    assert not lock.exists()
    assert snapshots.read(backups.of(path)[0].path).summary == "4 beans"
    assert [each.path for each in library.shelf(Settings.load().elsewhere)] == [path]


@linux
@pytest.mark.parametrize("length", [248, 249, 255])
def test_a_name_with_no_room_for_a_journal_is_read_and_binned_and_says_why_it_is_not_played(path, length):
    path = path.rename(path.with_stem("x" * (length - len(path.suffix))))
    record = snapshots.read(path)

    with pytest.raises(Unwritable, match="name is too long"):
        CampaignFile(path)
    CampaignFile(library.recover(library.move_to_bin(path))).close()
    with pytest.raises(Refusal, match="name is too long"):
        snapshots.create(path, record)


@linux
def test_a_path_too_deep_for_sqlite_is_named_as_the_cause(path):
    (folder := path.parent.joinpath(*["x" * 200] * 3)).mkdir(parents=True)

    with pytest.raises(Refusal, match="whole path is too long"):
        snapshots.read(path.rename(folder / path.name))
