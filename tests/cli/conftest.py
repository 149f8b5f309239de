from typing import NamedTuple

import pytest

from guardian.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def refusal(self):
        assert self.status and not self.out and self.err.count("\n") == 1, self
        return self.err


@pytest.fixture
def guardian(capsys, tmp_path, monkeypatch):
    """Type a command in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as leaving:
            status = leaving.code
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def saga(guardian, tmp_path):
    assert guardian("demo", "--save", "saga.guardian").status == 0
    return tmp_path / "saga.guardian"
