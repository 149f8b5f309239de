"""Builds the Windows installer under Wine, then installs it, plays and uninstalls. Then it upgrades to it from the
former release.

python3 packaging/launch.py --platform installer [SETUP.EXE]     with an installer that is already built
"""

import json
import re
import shutil
import sys
from pathlib import Path, PureWindowsPath

import former_release
from installed_play import BARE, Play
from windows_python import PYTHON, WHEELS
from wine import Wine, started_wine, windows_path
from wine_screen import Screen
from workspace import WORK, Verdict, build_once, provide, soon, wait_for

from guardian import __version__

APPS_ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Guardian"
CLASSES = r"HKCU\Software\Classes"
UNUSED = re.compile("quick|qml|ffmpeg|avcodec|opengl|virtualkeyboard|libcrypto|libssl|heif|[xe]265", re.IGNORECASE)


def build(wine: Wine, source: Path) -> Path:
    """With the one command that a user of Windows would type."""
    provide("nsis")
    tools = wine.folder / "tools"
    shutil.rmtree(tools, ignore_errors=True)
    shutil.copytree("/usr/share/nsis", tools / "nsis")
    shutil.copy("/usr/bin/makensis", tools / "linux-makensis")
    shutil.copy(Path(__file__).with_name("makensis_bridge.py"), tools)
    (tools / "makensis.cmd").write_text('@python "%~dp0makensis_bridge.py" %*\r\n')
    path = ";".join(map(windows_path, (PYTHON.parent, PYTHON.parent / "Library/bin", tools)))
    env = {"WINEPATH": path, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": windows_path(WHEELS)}
    log = source.parent / "build.log"
    print(f"Building; {log} follows it...", flush=True)
    with wine.running("python", r"packaging\launch.py", "--bundle", log=log, env=env, cwd=source) as building:
        if building.wait(3600):
            sys.exit(f"The installer could not be built:\n{log.read_text(errors='replace')[-2000:]}")
    [setup] = source.glob("dist/*-setup.exe")
    return setup


def former_setup(wine: Wine) -> Path:
    folder = WORK / "former-installer"

    def build_former() -> None:
        former_release.check_out(source := folder / "source")
        shutil.move(build(wine, source), folder / "setup.exe")
        shutil.rmtree(source)

    build_once(folder, former_release.COMMIT, build_former)
    return folder / "setup.exe"


def _contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Installation:
    def __init__(self, wine: Wine, setup: Path, verdict: Verdict) -> None:
        self._wine, self._setup, self._verdict, self._screen = wine, setup, verdict, Screen(wine)
        self.user = wine.drive_c / "users/root"
        self.folder = self.user / "AppData/Local/Programs/Guardian"
        self._shortcut = self.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Guardian.lnk"
        self._log = wine.folder / "setup.log"
        self._first_files: set[str] = set()

    def _files(self) -> set[str]:
        return {path.relative_to(self.folder).as_posix() for path in self.folder.rglob("*") if path.is_file()}

    def _registry(self, key: str) -> str:
        found = self._wine.run("reg", "query", key, "/s")
        return "" if found.returncode else found.stdout

    def _is_listed(self, version: str) -> bool:
        return bool(re.search(rf"DisplayVersion.*{re.escape(version)}", self._registry(APPS_ENTRY)))

    def install(self) -> None:
        wine, screen, expect = self._wine, self._screen, self._verdict.expect
        with wine.running(self._setup, log=self._log, env=BARE) as setup:
            screen.await_window("Guardian Setup")
            screen.photograph("welcome")
            screen.press("Return")
            wait_for("the installer's last step", lambda: "Guardian.Campaign" in self._registry(CLASSES), 300)
            screen.press("shift")
            screen.photograph("finish")
            screen.press("Return")
            expect("the installer ends well", soon(lambda: setup.poll() == 0))
        expect("its last page opens Guardian", soon(lambda: screen.front() == "Guardian", 120), screen.front())
        screen.close_window()
        self._first_files = self._files()
        expect("the Apps list has it, with its version", self._is_listed(__version__), self._registry(APPS_ENTRY))
        expect("nothing unused is shipped", not (unused := list(filter(UNUSED.search, self._files()))), unused)
        notices = (self.folder / "THIRD-PARTY-NOTICES.txt").read_text(encoding="utf-8")
        cited = ("GNU LESSER GENERAL PUBLIC LICENSE", "17. Interpretation of Sections 15", "Qt6Core.dll")
        expect("the notices hold the LGPL, the GPL and the libraries", all(each in notices for each in cited))
        # Windows reads a user's associations together with the machine's. Wine reads only the machine's.
        wine.run("reg", "copy", CLASSES, r"HKLM\Software\Classes", "/s", "/f")

    def upgrade(self, data: Path) -> None:
        """From the former release, on a machine that has known no other."""
        wine, expect, former = self._wine, self._verdict.expect, former_release.VERSION
        shutil.rmtree(self.folder)
        shutil.rmtree(data)
        wine.run(former_setup(wine), "/S")
        expect(f"{former} installs", self._is_listed(former))
        (data / "campaigns").mkdir(parents=True)
        campaign = data / "campaigns/Zoë's old saga.guardian"
        play = Play(wine, self.folder / "guardian.exe", campaign, self._verdict)
        with wine.running(self.folder / "guardianw.exe", campaign, log=self._log, env=BARE):
            self._screen.await_window(play.title)
            wait_for("its first backup", lambda: any(data.glob("backups/*/*-opening-*")))
            program = _contents(self.folder)
            refused = wine.run(self._setup, "/S").returncode == 2
            expect("an upgrade changes nothing while Guardian is open", refused and _contents(self.folder) == program)
            self._screen.close_window()
        played, kept = play.exported(), _contents(data)

        expect("the upgrade ends well", soon(lambda: not wine.run(self._setup, "/S").returncode, 30))
        differing = self._files() ^ self._first_files
        expect("it leaves no stale file, and loses none", not differing, differing)
        expect("the Apps list has the new version", self._is_listed(__version__))
        expect("it touches no campaign, backup or setting", _contents(data) == kept)

        on_c = PureWindowsPath("C:/", self._shortcut.relative_to(wine.drive_c))  # Wine opens no shortcut through Z:
        with wine.running("start", str(on_c), log=self._log, env=BARE):
            opened = soon(lambda: self._screen.front().startswith(play.title), 120)
            expect("the Start menu opens the last campaign", opened, self._screen.front())
            self._screen.close_window()
        expect("which was backed up before it was upgraded", any(data.glob("backups/*/*-upgrade-*")))
        expect("and is as it was played", former_release.is_kept_whole(played, play.exported()))

    def expect_no_faults(self, when: str) -> None:
        faults = "".join(log.read_text(errors="replace") for log in self.user.rglob("guardian.log"))
        self._verdict.expect(f"no fault was logged {when}", not faults, faults)

    def uninstall(self, data: Path) -> None:
        wine, expect = self._wine, self._verdict.expect
        kept = _contents(data)
        [command] = re.findall(r'\bUninstallString +REG_SZ +"(.*)"', self._registry(APPS_ENTRY))
        with wine.running(command, log=self._log):
            self._screen.await_window("Guardian Uninstall")
            self._screen.photograph("uninstall")
            self._screen.press("Return")
            expect("uninstalling takes it off the Apps list", soon(lambda: not self._registry(APPS_ENTRY)))
            self._screen.press("shift", "Return")  # its last page waits for Close
            wait_for("the uninstaller to close", lambda: not self._screen.front())
        expect("only a campaign saved there is left in its folder", self._files() == {"stray.guardian"}, self._files())
        expect("the Start menu's entry is gone", not self._shortcut.exists())
        expect("the association is gone", "guardian" not in self._registry(CLASSES).lower())
        intact = all(path.exists() and path.read_bytes() == content for path, content in kept.items())
        expect("campaigns, backups and settings are kept", intact and any("backups" in path.parts for path in kept))


def check(built: list[str]) -> int:
    verdict, given = Verdict(), [Path(name).read_bytes() for name in built]
    with started_wine("installer", new_windows=True) as wine:
        setup = wine.folder / "setup.exe"
        setup.write_bytes(given[0] if given else build(wine, wine.source).read_bytes())
        installation = Installation(wine, setup, verdict)
        installation.install()
        [settings] = installation.user.rglob("Guardian/settings.json")
        settings.write_text(json.dumps(json.loads(settings.read_bytes()) | {"sounds": True}))
        campaign = settings.parent / "campaigns/Zoë's saga.guardian"
        campaign.parent.mkdir(exist_ok=True)
        play = Play(wine, installation.folder / "guardian.exe", campaign, verdict)
        play.at_the_table()
        play.with_a_phone()
        installation.expect_no_faults("in play")
        shutil.copy(campaign, installation.folder / "stray.guardian")
        installation.uninstall(settings.parent)
        installation.upgrade(settings.parent)
        installation.expect_no_faults("in the upgrade")
        tried = wine.run(PYTHON, "packaging/try_installer.py", setup)
        verdict.expect("the release workflow's trial of it passes", not tried.returncode, tried.stdout)
        print(f"The installer and the screenshots are in {wine.folder}.")
    return verdict.conclude()


if __name__ == "__main__":
    sys.exit(check(sys.argv[1:]))
