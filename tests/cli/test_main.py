import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from guardian import __version__, app, games
from guardian.cli import console, main
from guardian.cli.arguments import COMMANDS
from guardian.journal.session import begin
from guardian.storage import backups, folders, snapshots


@pytest.fixture
def process(pytestconfig):
    def run(*words, stdout=subprocess.PIPE, **variables):
        command, root = [sys.executable, *words], pytestconfig.rootpath
        return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, cwd=root, env=os.environ | variables)

    return run


@pytest.fixture
def windows(monkeypatch):
    opened = []
    monkeypatch.setattr(app, "run", lambda file, demo, finished, phones: opened.append((file, demo, finished)) or 0)
    return opened


def test_help_names_every_command_and_each_has_its_own(guardian):
    for name in COMMANDS:
        assert f"\n  {name} " in guardian("--help").out
        assert guardian(name, "--help").out.startswith(f"usage: guardian {name}")
    assert guardian("--version") == (0, f"Guardian {__version__}\n", "")


def test_the_commands_that_open_a_window(guardian, saga, windows):
    for words in ([], [saga], ["demo"], ["demo", "--game", "Infernopolis"], ["demo", "--finished"]):
        assert guardian(*words).status == 0

    assert windows == [
        (None, None, False),
        (saga, None, False),
        (None, "devils", False),
        (None, "infernopolis", False),
        (None, "devils", True),
    ]


def test_a_campaign_that_has_gone_opens_a_window_only_if_it_has_a_backup(guardian, saga, windows):
    backups.take(saga, "uid", "opening")
    saga.unlink()

    assert "no file at" in guardian("other.guardian").refusal
    guardian(saga)
    assert windows == [(saga, None, False)]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["rol", "4"], "did you mean “guardian roll”"),
        (["--loud"], "--loud"),
        (["show"], "FILE"),
        (["show", ""], "needs a name"),
        (["demo", "--game", "chess"], "infernopolis"),
        (["demo", "--game", "infernopolis", "--finished"], "has only one sample"),
    ],
)
def test_a_mistyped_command_gets_one_sentence(guardian, words, cause):
    assert cause in guardian(*words).refusal


def test_a_fault_of_guardians_own_goes_to_the_log_and_not_the_terminal(guardian, monkeypatch):
    monkeypatch.setattr(type(games.game("devils")), "sample", lambda game, finished: 1 / 0)

    assert str(folders.log_file()) in guardian("demo", "--save", "saga.guardian").refusal
    assert "ZeroDivisionError" in folders.log_file().read_text(encoding="utf-8")


@pytest.mark.parametrize(("encoding", "shown"), [("ascii", "?ucja?s caf? ??"), ("cp1252", "?ucja’s café ??")])
def test_a_narrow_terminal_gets_a_question_mark_for_each_letter_it_lacks(process, tmp_path, encoding, shown):
    snapshots.create(tmp_path / "saga.guardian", begin(games.ruleset("devils"), "Łucja’s café 美咲").record)

    done = process("-m", "guardian", "show", tmp_path / "saga.guardian", PYTHONIOENCODING=encoding)

    assert shown in done.stdout.decode(encoding)


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        yield pipe


@pytest.mark.parametrize("words", [["odds", "4"], ["--help"]])
def test_a_closed_pipe_ends_the_command_quietly(process, closed_pipe, words):
    done = process("-m", "guardian", *words, stdout=closed_pipe, PYTHONUNBUFFERED="")

    assert (done.returncode, done.stderr) == (141, b"")


def test_a_closed_pipe_is_known_by_windows_name_for_it(closed_pipe, capsys, monkeypatch):
    def refuse(text):
        raise OSError(errno.EINVAL, "Invalid argument")

    with monkeypatch.context() as piped:
        piped.setattr(sys, "stdout", closed_pipe)
        piped.setattr(closed_pipe, "write", refuse)

        assert (main(["odds", "4"]), capsys.readouterr().err) == (141, "")


def test_with_no_console_a_window_that_cannot_open_says_why_in_a_box(saga, windows, monkeypatch):
    def typed(*words):
        with monkeypatch.context() as windowed:
            windowed.setattr(sys, "stdout", None)
            windowed.setattr(sys, "stderr", None)
            return main(words)

    monkeypatch.setattr(console, "complain_in_box", (boxes := []).append)

    assert [typed(str(saga)), typed("show", str(saga))] == [0, 0]
    assert [typed("gone.guardian"), typed("show", "gone.guardian")] == [1, 1]
    assert boxes == ["There is no file at gone.guardian."]


@pytest.mark.skipif(sys.platform != "linux", reason="needs a device that is always full")
def test_output_to_a_full_disk_gets_one_sentence(process):
    with Path("/dev/full").open("wb") as full:
        assert process("-m", "guardian", "odds", "4", stdout=full).stderr.endswith(b"no space left on device.\n")


def test_the_window_is_shown_before_the_slow_libraries_are_imported(process):
    script = (
        "import sys, guardian.cli, guardian.app as app;"
        "app.run = lambda *_: [app.Application(), app.Guardian().window.repaint(), print(*sys.modules)] and 0;"
        "guardian.cli.main([])"
    )

    imported = set(process("-c", script).stdout.decode().split())

    assert "guardian.ui.window.main_window" in imported
    assert not imported & {
        "pydantic",
        "sqlalchemy",
        "reportlab",
        "guardian.devils.rules",
        "guardian.infernopolis.rules",
    }
