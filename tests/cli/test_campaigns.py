import json
import sys
from contextlib import closing
from pathlib import Path

import pytest
from pypdf import PdfReader

from guardian import games
from guardian.journal.events import note
from guardian.journal.session import Session
from guardian.storage import backups, snapshots
from guardian.storage.campaign_file import CampaignFile
from tests.pdf import Pdf


def test_show_gives_the_log_sheet_and_changes_nothing(guardian, saga):
    before = saga.read_bytes()

    sheet = json.loads(guardian("show", saga, "--json").out)

    assert (sheet["game"], sheet["chapter"]) == ("devils", 2)
    assert {"title", "wonder", "fury", "cracks"} <= sheet.keys()
    assert {"player", "emotion", "whispers", "victories", "fog_penalty", "strength"} <= sheet["seats"][0].keys()
    assert sheet["seats"][0]["player"] in guardian("show", saga).out
    assert saga.read_bytes() == before


@pytest.mark.parametrize("game", [game.id for game in games.GAMES])
def test_export_import_export_gives_the_same_file(guardian, game):
    guardian("demo", "--game", game, "--save", "first.guardian")
    guardian("export", "first.guardian", "-o", "first.json")
    guardian("import", "first.json", "-o", "second.guardian")
    guardian("export", "second.guardian", "-o", "second.json")

    assert Path("first.json").read_bytes() == Path("second.json").read_bytes()
    assert json.loads(guardian("show", "second.guardian", "--json").out)["game"] == game
    assert guardian("show", "first.json") == guardian("show", "first.guardian")


def test_an_open_campaign_can_be_exported_and_printed_with_secrets_only_when_asked(guardian, saga):
    def holds_the_secret(*words):
        assert guardian(*words).status == 0
        output = Path(words[words.index("-o") + 1])
        if output.suffix == ".pdf":
            return any("Quillfeather" in page.extract_text() for page in PdfReader(output).pages)
        return "Quillfeather" in output.read_text(encoding="utf-8")

    with closing(CampaignFile(saga)) as file:
        Session(games.ruleset("devils"), file.record, file).save(note("Quillfeather did it"))

        assert holds_the_secret("export", saga, "-o", "all.JSON")
        assert holds_the_secret("export", saga, "-o", "saga.md", "--secrets")
        assert not holds_the_secret("export", saga, "-o", "saga.md")
        assert holds_the_secret("print", "chronicle", saga, "-o", "saga.pdf", "--secrets")
        assert not holds_the_secret("print", "chronicle", saga, "-o", "saga.pdf")


@pytest.mark.parametrize(("paper", "sides"), [("A4", [595, 842]), ("letter", [612, 792])])
def test_a_blank_sheet_prints_on_either_paper(guardian, paper, sides):
    guardian("print", "log", "-o", "log.pdf", "--paper", paper)

    page, _ = PdfReader("log.pdf").pages
    assert sorted(round(side) for side in page.mediabox.upper_right) == sides


def test_the_list_of_sheets_puts_each_name_first(guardian):
    names = [line.split()[0] for line in guardian("print", "--list").out.splitlines()]

    assert " ".join(names[:10]) == "log emotions stewards sanctuary reference recap chronicle pack saga large-print"
    assert names[10:] and all(name.startswith("infernopolis-") for name in names[10:])


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("demo --save saga.guardian", "already exists"),
        ("import saga.json -o saga.guardian", "already exists"),
        ("import saga.guardian -o new.guardian", "is a campaign file"),
        ("export saga.json -o saga.json", "will not write over"),
        ("export saga.guardian -o saga.txt", "should end in .json"),
        ("export saga.guardian -o nowhere/saga.json", "folder does not exist"),
        ("print log saga.guardian -o saga.guardian", "will not write over"),
        ("print log -o .", "not an ordinary file"),
        ("print log", "Say where"),
        ("print", "Name a sheet"),
        ("print lgo -o out.pdf", "did you mean “log”"),
        ("print log saga.guardian -o out.pdf --chapter 3", "no chapter 3"),
        ("print log saga.guardian -o out.pdf --chapter ²", "not a whole number"),
        ("print log -o out.pdf --chapter 1", "blank sheet"),
        ("print infernopolis-controller saga.guardian -o out.pdf", "another game"),
        ("show gone.guardian", "no file at"),
    ],
)
def test_a_refused_command_says_why_and_writes_nothing(guardian, saga, command, cause):
    guardian("export", saga, "-o", "saga.json")
    before = {path: path.read_bytes() for path in saga.parent.iterdir()}

    assert cause in guardian(*command.split()).refusal
    assert {path: path.read_bytes() for path in saga.parent.iterdir()} == before


def test_a_damaged_campaign_is_named_with_its_newest_good_backup(guardian, saga):
    backup = backups.take(saga, "uid", "opening")
    saga.write_bytes(saga.read_bytes()[:9000])

    refusal = guardian("show", saga).refusal

    assert "cut short" in refusal and str(backup) in refusal


def test_a_campaign_that_cannot_be_read_to_its_end_is_not_shown_as_if_it_could(guardian, saga):
    record = snapshots.read(saga)
    record.bodies[9] = "{}"
    snapshots.create(Path("broken.guardian"), record)

    assert "entry 10" in guardian("show", "broken.guardian").refusal


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep names in Unicode")
@pytest.mark.parametrize("name", ["x" * 240, "caf\udce9/saga"], ids=["249 bytes", "Latin-1"])
def test_a_campaign_with_an_awkward_name_is_shown(guardian, saga, name):
    shown = guardian("show", saga).out
    (saga.parent / "caf\udce9").mkdir()

    assert guardian("show", saga.rename(saga.parent / f"{name}.guardian")).out == shown


def test_the_story_is_exported_as_markdown_with_secrets_only_when_asked(guardian, saga, tmp_path):
    guardian("export", saga, "-o", "story.md", "--story")
    guardian("export", saga, "-o", "mine.md", "--story", "--secrets")

    players, mine = ((tmp_path / name).read_text(encoding="utf-8") for name in ("story.md", "mine.md"))
    assert "### A ledger overdue" in players and "+1" not in players
    assert "Tea should be too hot" in mine and "Tea should be too hot" not in players
    assert "should end in .md" in guardian("export", saga, "-o", "story.json", "--story").refusal


def test_a_book_prints_on_a5_and_a_form_says_why_it_does_not(guardian, saga, tmp_path):
    assert guardian("print", "saga", saga, "--paper", "A5", "-o", "book.pdf").status == 0
    assert b"419.528 595.276" in (tmp_path / "book.pdf").read_bytes()
    assert "A5 is for the books" in guardian("print", "log", "--paper", "a5", "-o", "log.pdf").refusal


@pytest.mark.parametrize(
    ("game", "ours", "guardians"), [("devils", "mutton pie", "heart glass"), ("infernopolis", "## ", "In evidence")]
)
def test_only_our_words_leaves_guardians_out_of_the_story(guardian, tmp_path, game, ours, guardians):
    guardian("demo", "--game", game, "--save", "a.guardian")

    guardian("export", "a.guardian", "-o", "all.md", "--story")
    guardian("export", "a.guardian", "-o", "ours.md", "--only-our-words")

    whole, kept = ((tmp_path / name).read_text(encoding="utf-8") for name in ("all.md", "ours.md"))
    assert guardians in whole and guardians not in kept and ours in kept


def test_only_our_words_is_printed_or_refused_by_name(guardian, saga, tmp_path, qapp):
    assert guardian("print", "saga", saga, "-o", "ours.pdf", "--only-our-words").status == 0
    pdf = Pdf((tmp_path / "ours.pdf").read_bytes())

    assert "mutton pie" in pdf and "heart glass" not in pdf
    assert "“saga”" in guardian("print", "log", saga, "-o", "log.pdf", "--only-our-words").refusal
    assert "--only-our-words" in guardian("export", saga, "-o", "all.json", "--only-our-words").refusal
