"""Builds the .deb, has lintian judge it, and installs, works and removes it on a Debian that has nothing else.
Then it upgrades to it from the former release.

python3 packaging/launch.py --platform deb [PACKAGE]     with a .deb that is already built
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import former_release
from debian_folder import DebianFolder
from workspace import ROOT, WORK, Verdict, build_once, fresh_folder, provide, running, wait_for, x_display

from guardian import __version__

NAME = "guardian-devils"
INSTALL = ("apt-get", "install", "-y", "--no-install-recommends")


def built_package() -> Path:
    subprocess.check_call([sys.executable, ROOT / "packaging/launch.py", "--bundle"])
    return max((ROOT / "dist").glob(f"{NAME}_*.deb"), key=lambda path: path.stat().st_mtime)


def former_package() -> Path:
    folder = WORK / "former-deb"
    source = folder / "source"

    def build() -> None:
        former_release.check_out(source)
        own_packages = os.environ | {"GUARDIAN_VENV": str(source / ".venv")}
        subprocess.check_call([sys.executable, source / "packaging/launch.py", "--bundle"], env=own_packages)
        [package] = source.glob("dist/*.deb")
        shutil.move(package, folder)
        shutil.rmtree(source)

    build_once(folder, former_release.COMMIT, build)
    return next(folder.glob("*.deb"))


class BareDebian:
    def __init__(self, folder: Path, verdict: Verdict) -> None:
        self.folder, self._verdict = folder, verdict
        self._debian = DebianFolder("bare", [])
        (self._debian.root / "recipe.txt").unlink(missing_ok=True)  # the last run left the dependencies there
        self._debian.prepare()
        self.home = self._debian.root / "root"

    def works(self, what: str, *command: str | Path) -> str:
        """Gives what it printed."""
        inside = self._debian.command(command, {"DEBIAN_FRONTEND": "noninteractive"})
        done = subprocess.run(inside, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self._verdict.expect(what, not done.returncode, done.stdout[-2000:])
        return done.stdout

    def program_files(self) -> set[Path]:
        usr = self._debian.root / "usr"
        return {*usr.rglob("*guardian*"), *usr.glob(f"lib/{NAME}/**/*")}

    def users_files(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.home.rglob("*") if path.is_file()}

    def backups(self, occasion: str) -> set[Path]:
        return set(self.home.glob(f".local/share/Guardian/backups/*/*-{occasion}-*.guardian"))

    def exported(self, what: str, campaign: str) -> dict[str, Any]:
        output = self.folder / "export.json"
        output.unlink(missing_ok=True)
        self.works(what, "guardian", "export", campaign, "-o", output)
        found: dict[str, Any] = json.loads(output.read_bytes()) if output.exists() else {}
        return found

    def open_window(self, what: str, *arguments: str | Path) -> None:
        """The backup taken on opening appears only once the table is showing."""
        log, before = self.folder / "window.log", self.backups("opening")
        with x_display(self.folder) as display:
            command = self._debian.command(["guardian", *arguments], {"DISPLAY": display})
            with running(command, log) as window:
                wait_for("the window", lambda: self.backups("opening") - before or window.poll() is not None)
                self._verdict.expect(what, window.poll() is None, log.read_text())


def check_first_install(debian: BareDebian, package: Path, verdict: Verdict) -> set[Path]:
    """Gives the files that it installed."""
    campaign = debian.folder / "sample.guardian"
    debian.works("it installs with only what it depends on", *INSTALL, package)
    installed = debian.program_files()
    debian.works("the command saves a campaign", "guardian", "demo", "--save", campaign)
    for sheet in ("saga", "log"):
        pdf = debian.folder / f"{sheet}.pdf"
        debian.works(f"the command prints the {sheet}", "guardian", "print", sheet, campaign, "-o", pdf)
    debian.open_window("a window opens the campaign", campaign)
    debian.works("it is removed", "apt-get", "purge", "-y", NAME)
    verdict.expect("nothing of it is left", not debian.program_files(), debian.program_files())
    verdict.expect("the backups are kept", debian.backups("opening"))
    return installed


def check_upgrade(debian: BareDebian, package: Path, installed: set[Path], verdict: Verdict) -> None:
    campaign, former = "/root/saga.guardian", former_release.VERSION
    shutil.rmtree(debian.home)
    debian.home.mkdir()
    debian.works(f"{former} installs", *INSTALL, former_package())
    debian.works(f"{former} saves a campaign", "guardian", "demo", "--save", campaign)
    debian.open_window(f"{former} opens it", campaign)
    played = debian.exported(f"{former} exports it", campaign)
    kept = debian.users_files()

    debian.works(f"{__version__} installs over it", *INSTALL, package)
    said = debian.works("the command still runs", "guardian", "--version")
    verdict.expect("and is the new version", said.split() == ["Guardian", __version__], said)
    differing = debian.program_files() ^ installed
    verdict.expect("the upgrade leaves no stale file, and loses none", not differing, differing)
    verdict.expect("it touches no campaign, backup or setting", debian.users_files() == kept)

    debian.open_window("a start with no file opens the last campaign")
    verdict.expect("which is backed up before it is upgraded", debian.backups("upgrade"))
    upgraded = debian.exported("it is exported again", campaign)
    verdict.expect("and is as it was played", former_release.is_kept_whole(played, upgraded))
    faults = "".join(log.read_text() for log in debian.home.rglob("guardian.log"))
    verdict.expect("no fault was logged", not faults, faults)


def check(built: Path) -> int:
    provide("lintian")
    verdict, folder = Verdict(), fresh_folder("deb")
    package = Path(shutil.copy(built, folder))
    linted = subprocess.run(["lintian", "--fail-on", "error,warning", package], capture_output=True, text=True)
    verdict.expect("lintian finds no error and gives no warning", not linted.returncode, linted.stdout)
    debian = BareDebian(folder, verdict)
    installed = check_first_install(debian, package, verdict)
    check_upgrade(debian, package, installed, verdict)
    return verdict.conclude()


if __name__ == "__main__":
    sys.exit(check(Path(sys.argv[1]) if sys.argv[1:] else built_package()))
