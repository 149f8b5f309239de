import pytest

from guardian.errors import Refusal
from guardian.storage import backups, folders, library, snapshots
from guardian.storage.files import write_output
from tests.toy import RULES, played, started


def titles(listings):
    return sorted(each.heading.title for each in listings)


@pytest.mark.parametrize("title", ["../../up", "CON", "美咲" * 200, "?*:", "😈"])
def test_any_title_makes_a_file_on_the_shelf(title):
    path = library.add(started(title).record)

    assert path.parent == folders.campaigns()
    assert titles(library.shelf()) == [title]


def test_a_copy_is_a_campaign_of_its_own_and_renaming_is_an_entry():
    record = started().record
    first, second = library.add(record), library.add_copy(RULES, record, "copy")

    library.rename(RULES, first, " Larder ")

    assert titles(library.shelf()) == ["Larder", "Pantry (copy)"]
    assert snapshots.read(first).uid != snapshots.read(second).uid
    assert len(snapshots.read(first).bodies) == len(record.bodies) + 1


def test_a_working_copy_holds_all_that_can_be_read():
    record = played().record
    record.bodies[3] = "{"

    assert snapshots.read(library.add_copy(RULES, record, "working copy")).summary == "3 beans"


def test_the_bin_gives_a_campaign_back():
    record = played().record
    path = library.add(record)

    binned = library.move_to_bin(path)
    assert (library.shelf(), titles(library.binned())) == ([], [record.title])
    assert backups.of(path)[0].occasion == "binning"

    assert snapshots.read(library.recover(binned)) == record


def test_old_demos_are_cleared_away_and_none_is_on_the_shelf():
    for _ in range(14):
        library.add_demo(started().record)

    assert len(list(folders.demos().iterdir())) == 11
    assert library.shelf() == []


def test_no_output_is_written_over_a_campaign_whatever_its_name(path):
    disguised = path.rename(path.with_name("log.pdf"))

    with pytest.raises(Refusal, match="will not write over"):
        write_output(disguised, b"%PDF")
    assert snapshots.read(disguised).summary == "3 beans"
