"""Plays under Wayland with two outputs, starting from each. Pictures of every step are left in its folder."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from compositor import OUTPUTS, Compositor, Toplevel, compositor
from workspace import GUARDIAN, ROOT, Verdict, fresh_folder, running, soon, wait_for

from guardian.storage import snapshots

PATIENCE = 20  # seconds


class Evening:
    def __init__(self, sway: Compositor, folder: Path, verdict: Verdict) -> None:
        self.sway, self.folder, self._verdict = sway, folder, verdict
        self.campaign, self.log = folder / "sample.guardian", folder / "guardian.log"
        self.env = sway.env | {"GUARDIAN_HOME": str(folder / "home"), "QT_QPA_PLATFORM": "wayland"}
        subprocess.check_output([*GUARDIAN, "demo", "--save", self.campaign], env=self.env, cwd=ROOT)

    def _window(self, title: str) -> Toplevel:
        return next((each for each in self.sway.windows() if title in each.title), Toplevel("", "", "", *[False] * 3))

    @property
    def table(self) -> Toplevel:
        return self._window("Ledger")

    @property
    def players(self) -> Toplevel:
        return self._window("players' screen")

    def expect(self, what: str, holds: Callable[[], object]) -> None:
        """It has a while to come true."""
        soon(holds, PATIENCE)
        self._verdict.expect(f"{self.folder.name}: {what}", holds(), self.sway.windows())
        self.sway.photograph(self.folder / f"{self._verdict.passed + self._verdict.failed:02}.png")

    def expect_entry(self, what: str, *keys: str) -> None:
        before = len(snapshots.read(self.campaign).bodies)
        self.sway.press(*keys)
        self.expect(what, lambda: len(snapshots.read(self.campaign).bodies) == before + 1)

    @contextmanager
    def started_on(self, output: str) -> Iterator[None]:
        self.sway.tell("focus", "output", output)
        with running([*GUARDIAN, self.campaign], self.log, self.env) as process:
            wait_for("the table", lambda: self.table.title)
            yield
            self.sway.tell('[title="Ledger"] kill')  # asks it to close
            self.expect("it closes cleanly", lambda: process.poll() == 0)

    def open_players(self, when: str, output: str, *keys: str) -> None:
        self.sway.press(*keys)
        filled = (output, True)
        self.expect(f"{when} fills the other output", lambda: (self.players.output, self.players.full_screen) == filled)
        self.expect(f"{when} leaves the keys with the table", lambda: self.table.focused)
        self.expect_entry("where w3 gives a mark", "w", "3", "Return")

    def close_players(self) -> None:
        self.sway.press("F8")
        self.expect("F8 closes it again", lambda: not self.players.title)

    def start_again(self, elsewhere: str) -> None:
        self.sway.tell("focus", "output", elsewhere)
        with running([*GUARDIAN, self.campaign], self.log, self.env) as second:
            self.expect("a second start leaves", lambda: second.poll() == 0)
        self.expect("and the table asks to be looked at", lambda: self.table.focused or self.table.urgent)
        self.sway.tell('[title="Ledger"] focus')


def play(evening: Evening, home: str, other: str, unplug: Callable[[str], object]) -> None:
    sway = evening.sway
    with evening.started_on(home):
        evening.expect("the table opens there, under its own name", lambda: evening.table[1:3] == ("guardian", home))
        evening.expect_entry("w3 gives a mark", "w", "3", "Return")
        evening.open_players("the first F8", other, "F8")
        evening.close_players()
        evening.open_players("Ctrl+Shift+P", other, "ctrl+shift+p")
        evening.close_players()
        sway.press("alt+e")
        sway.photograph(evening.folder / "menu.png")
        evening.expect_entry("a menu opens, and its Undo works", "Return")
        sway.press(*"menu1", "Return")
        sway.photograph(evening.folder / "popup.png")
        evening.expect_entry("a steward's popup gives the keys back", "Escape", "w", "3", "Return")
        evening.start_again(other)
        sway.tell("move", "container", "to", "output", other)
        sway.tell('[title="Ledger"] focus')
        evening.expect_entry("the table can be moved to the other output", "w", "3", "Return")
        evening.open_players("F8 after that", home, "F8")
    with evening.started_on(home):
        evening.open_players("F8 after a restart", other, "F8")
        evening.close_players()
        # Like other desktops: every new window gets the keys, and a program may pass them to another of its own.
        sway.tell('for_window [title="players"] focus')
        sway.tell("focus_on_window_activation", "focus")
        evening.open_players("F8 where new windows get the keys", other, "F8")
        unplug(other)
        evening.expect("unplugged, it stops filling a display", lambda: evening.players[2:4] == (home, False))
        evening.expect_entry("and the table still has the keys", "w", "3", "Return")
    evening.expect("Qt complained of nothing", lambda: not evening.log.read_text())


def main() -> int:
    work, verdict = fresh_folder("wayland"), Verdict()
    for home, other in (OUTPUTS, OUTPUTS[::-1]):
        (folder := work / f"from-{home}").mkdir()
        with compositor(folder) as (sway, unplug):
            play(Evening(sway, folder, verdict), home, other, unplug)
    return verdict.conclude()


if __name__ == "__main__":
    sys.exit(main())
