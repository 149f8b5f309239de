"""Builds the Windows installer under Wine, then installs it, plays, upgrades and uninstalls.

python3 packaging/launch.py --platform installer [SETUP.EXE]     with an installer that is already built
"""

import json
import re
import shutil
import sys
from pathlib import Path, PureWindowsPath

from installed_play import BARE, Play
from windows_python import PYTHON, WHEELS
from wine import Wine, started_wine, windows_path
from wine_screen import Screen
from workspace import Verdict, provide, soon, wait_for

from guardian import __version__

APPS_ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Guardian"
CLASSES = r"HKCU\Software\Classes"
UNUSED = re.compile("quick|qml|ffmpeg|avcodec|opengl|virtualkeyboard|libcrypto|libssl|heif|[xe]265", re.IGNORECASE)


def build(wine: Wine) -> Path:
    """With the one command that a user of Windows would type."""
    provide("nsis")
    tools = wine.folder / "tools"
    shutil.copytree("/usr/share/nsis", tools / "nsis")
    shutil.copy("/usr/bin/makensis", tools / "linux-makensis")
    shutil.copy(Path(__file__).with_name("makensis_bridge.py"), tools)
    (tools / "makensis.cmd").write_text('@python "%~dp0makensis_bridge.py" %*\r\n')
    path = ";".join(map(windows_path, (PYTHON.parent, PYTHON.parent / "Library/bin", tools)))
    env, log = (
        {"WINEPATH": path, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": windows_path(WHEELS)},
        wine.folder / "build.log",
    )
    print(f"Building; {log} follows it...", flush=True)
    with wine.running("python", r"packaging\launch.py", "--bundle", log=log, env=env) as building:
        if building.wait(3600):
            sys.exit(f"The installer could not be built:\n{log.read_text(errors='replace')[-2000:]}")
    return wine.source / f"dist/guardian-{__version__}-setup.exe"


class Installation:
    def __init__(self, wine: Wine, setup: Path, verdict: Verdict) -> None:
        self._wine, self._setup, self._verdict, self._screen = wine, setup, verdict, Screen(wine)
        self.user = wine.drive_c / "users/root"
        self.folder = self.user / "AppData/Local/Programs/Guardian"
        self._shortcut = self.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Guardian.lnk"
        self._log = wine.folder / "setup.log"

    def _files(self) -> set[str]:
        return {path.relative_to(self.folder).as_posix() for path in self.folder.rglob("*") if path.is_file()}

    def _registry(self, key: str) -> str:
        found = self._wine.run("reg", "query", key, "/s")
        return "" if found.returncode else found.stdout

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
        entry = self._registry(APPS_ENTRY)
        expect("the Apps list has it, with its version", re.search(rf"DisplayVersion.*{__version__}", entry), entry)
        expect("nothing unused is shipped", not (unused := list(filter(UNUSED.search, self._files()))), unused)
        notices = (self.folder / "THIRD-PARTY-NOTICES.txt").read_text(encoding="utf-8")
        cited = ("GNU LESSER GENERAL PUBLIC LICENSE", "17. Interpretation of Sections 15", "Qt6Core.dll")
        expect("the notices hold the LGPL, the GPL and the libraries", all(each in notices for each in cited))
        # Windows reads a user's associations together with the machine's. Wine reads only the machine's.
        wine.run("reg", "copy", CLASSES, r"HKLM\Software\Classes", "/s", "/f")

    def upgrade(self, play: Play) -> None:
        """Over this same install, made to look like an older one."""
        wine, expect, files, played = self._wine, self._verdict.expect, self._files(), play.exported()["entries"]
        (stale := self.folder / "_internal/PySide6/Qt6Older.dll").write_text("From an older version.")
        wine.run("reg", "add", APPS_ENTRY, "/v", "DisplayVersion", "/d", "0.9.0", "/f")
        on_c = PureWindowsPath("C:/", self._shortcut.relative_to(wine.drive_c))  # Wine opens no shortcut through Z:
        with wine.running("start", str(on_c), log=self._log, env=BARE):
            opened = soon(lambda: self._screen.front().startswith(play.title), 120)
            expect("the Start menu opens the last campaign", opened, self._screen.front())
            refused = wine.run(self._setup, "/S").returncode == 2
            expect("an upgrade changes nothing while Guardian is open", refused and stale.exists())
            self._screen.close_window()
        expect("the upgrade ends well", soon(lambda: not wine.run(self._setup, "/S").returncode, 30))
        expect("it leaves no stale file, and loses none", self._files() == files, self._files() ^ files)
        expect("the Apps list has the new version", "0.9.0" not in (self._registry(APPS_ENTRY) or "0.9.0"))
        expect("the campaign is as it was played", play.exported().get("entries") == played)

    def uninstall(self, data: Path) -> None:
        wine, expect = self._wine, self._verdict.expect
        kept = {path: path.read_bytes() for path in data.rglob("*") if path.is_file()}
        [command] = re.findall(r'\bUninstallString +REG_SZ +"(.*)"', self._registry(APPS_ENTRY))
        with wine.running(command, log=self._log):
            self._screen.await_window("Guardian Uninstall")
            self._screen.photograph("uninstall")
            self._screen.press("Return")
            expect("uninstalling takes it off the Apps list", soon(lambda: not self._registry(APPS_ENTRY)))
        expect("only a campaign saved there is left in its folder", self._files() == {"stray.guardian"}, self._files())
        expect("the Start menu's entry is gone", not self._shortcut.exists())
        expect("the association is gone", "guardian" not in self._registry(CLASSES).lower())
        intact = all(path.exists() and path.read_bytes() == content for path, content in kept.items())
        expect("campaigns, backups and settings are kept", intact and any("backups" in path.parts for path in kept))


def check(built: list[str]) -> int:
    verdict, given = Verdict(), [Path(name).read_bytes() for name in built]
    with started_wine("installer", new_windows=True) as wine:
        setup = wine.folder / "setup.exe"
        setup.write_bytes(given[0] if given else build(wine).read_bytes())
        installation = Installation(wine, setup, verdict)
        installation.install()
        [settings] = installation.user.rglob("Guardian/settings.json")
        settings.write_text(json.dumps(json.loads(settings.read_bytes()) | {"sounds": True}))
        campaign = settings.parent / "campaigns/Zoë's saga.guardian"
        campaign.parent.mkdir(exist_ok=True)
        play = Play(wine, installation.folder / "guardian.exe", campaign, verdict)
        play.at_the_table()
        play.with_a_phone()
        faults = "".join(log.read_text(errors="replace") for log in installation.user.rglob("guardian.log"))
        verdict.expect("no fault was logged", not faults, faults)
        shutil.copy(campaign, installation.folder / "stray.guardian")
        installation.upgrade(play)
        installation.uninstall(settings.parent)
        print(f"The installer and the screenshots are in {wine.folder}.")
    return verdict.conclude()


if __name__ == "__main__":
    sys.exit(check(sys.argv[1:]))
