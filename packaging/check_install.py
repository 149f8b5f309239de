"""Installs Guardian as a user would and works it from outside the checkout.

python3 packaging/check_install.py           from the folder, then from a wheel, then from a git URL
python3 packaging/check_install.py COMMAND   works a `guardian` that is already installed
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
SHEETS = {"devils": ("log", "saga", "chronicle"), "infernopolis": ("infernopolis-controller",)}


def exercise(guardian: Path) -> None:
    """For each game: save the sample, show it, print from it and open it in a window."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        settings = {"GUARDIAN_HOME": scratch, "QT_QPA_PLATFORM": "offscreen", "PYTHONPATH": ""}
        environment = os.environ | settings

        def run(*arguments: str) -> str:
            return subprocess.check_output([guardian, *arguments], cwd=folder, env=environment, text=True)

        sheets = [line.split()[0] for line in run("print", "--list").splitlines()]
        for game, printed in SHEETS.items():
            campaign = f"{game}.guardian"
            run("demo", "--game", game, "--save", campaign)
            _require(json.loads(run("show", campaign, "--json"))["game"] == game, f"show misread {campaign}")
            for sheet in printed:
                _require(sheet in sheets, f"{sheet} is not listed")
                run("print", sheet, campaign, "-o", f"{sheet}.pdf")
                _require(b"EBGaramond" in (folder / f"{sheet}.pdf").read_bytes(), f"{sheet} lacks its font")
            _open_window(guardian, folder / campaign, environment)
    print(f"{guardian} works.")


def _open_window(guardian: Path, campaign: Path, environment: dict[str, str]) -> None:
    """The backup taken on opening appears only once the table is showing."""
    home = campaign.parent / campaign.stem
    window = subprocess.Popen([guardian, campaign], cwd=campaign.parent, env=environment | {"GUARDIAN_HOME": str(home)})
    deadline = time.monotonic() + 60
    try:
        while not any(home.glob("backups/*/*-opening-*.guardian")):
            _require(window.poll() is None and time.monotonic() < deadline, f"{campaign.name} did not open")
            time.sleep(0.1)
    finally:
        window.kill()
        window.wait()
    log = home / "guardian.log"
    _require(not (log.exists() and log.read_text(encoding="utf-8")), f"opening {campaign.name} logged a fault")


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        sys.exit(f"The installed Guardian is broken: {otherwise}.")


def install_every_way() -> None:
    with TemporaryDirectory() as scratch:
        subprocess.run([sys.executable, "-m", "venv", scratch], check=True)
        programs = Path(scratch, "Scripts" if os.name == "nt" else "bin")

        def pip(*arguments: str | Path) -> None:
            quiet = ["--quiet", "--disable-pip-version-check"]
            subprocess.run([programs / "python", "-m", "pip", *quiet, *arguments], check=True, cwd=scratch)

        pip("wheel", "--no-deps", ROOT)
        repository = [f"git+{ROOT.as_uri()}"] if (ROOT / ".git").exists() else []
        for source in (str(ROOT), *map(str, Path(scratch).glob("*.whl")), *repository):
            print(f"pip install {source}", flush=True)
            pip("install", source)
            exercise(programs / "guardian")
            pip("uninstall", "--yes", "guardian-devils")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        exercise(Path(sys.argv[1]).absolute())
    else:
        install_every_way()
