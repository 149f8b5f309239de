# No "#!" line: the py of Python 3.11 to 3.12.1 would follow it to the Microsoft Store's stub of python3.
"""Runs Guardian from a checkout, setting up whatever it needs first.

    python3 packaging/launch.py [ARGUMENTS]         the app; the arguments go to `guardian`
    python3 packaging/launch.py --test [ARGUMENTS]  the tests; the arguments go to pytest
    python3 packaging/launch.py --check             formatting, lint, types, the layers and the phones' pages
    python3 packaging/launch.py --bundle            the stand-alone bundle, and this system's installer
    python3 packaging/launch.py --platform NAME     one of the slow checks in packaging/platforms

On Windows, write `py packaging\\launch.py`.
The environment is .venv in the checkout, or the folder that GUARDIAN_VENV names.
"""

from __future__ import annotations

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CHECKS = (
    ["-m", "ruff", "format", "--check"],
    ["-m", "ruff", "check"],
    ["-m", "mypy"],
    ["-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"],
    ["packaging/lint_scripts.py"],
)


def run_in_checkout(python: Path, *commands: list[str]) -> int:
    """Run all of them even if one fails, and return the first failure."""
    import subprocess

    statuses = [subprocess.call([python, *command], cwd=ROOT) for command in commands]
    return next((status for status in statuses if status), 0)


def opens_window(arguments: list[str]) -> bool:
    return not arguments or arguments[0].endswith(".guardian") or (arguments[0] == "demo" and "--save" not in arguments)


def platform_check(name: str) -> str:
    folder = ROOT / "packaging" / "platforms"
    checks = {path.stem.removeprefix("check_").replace("_", "-"): path for path in sorted(folder.glob("check_*.py"))}
    if name not in checks:
        sys.exit(f"Name one of the platform checks: {', '.join(checks)}.")
    return str(checks[name])


def launch(arguments: list[str]) -> int:
    import environment
    import system_packages

    mode, rest = (arguments[0], arguments[1:]) if arguments else ("", [])
    extra = {"--test": "test", "--check": "check", "--bundle": "bundle", "--platform": "test"}.get(mode, "")
    place = environment.Environment(ROOT)
    if not place.holds(extra):
        import minimums

        if obstacle := minimums.obstacle(minimums.this_machine()):
            sys.exit(obstacle)
    if extra or not place.holds(extra) or (opens_window(arguments) and system_packages.window_lacks_libraries()):
        system_packages.provide(extra, new_environment=not place.holds(""))
        place.prepare(extra)
    if mode == "--test":
        import browser

        browser.provide(place.python)
        return run_in_checkout(place.python, ["-m", "pytest", *(rest or ["-q", "-n", "auto", "--maxprocesses", "4"])])
    if mode == "--check":
        return run_in_checkout(place.python, *CHECKS)
    if mode == "--bundle":
        return run_in_checkout(place.python, ["packaging/bundle.py", *rest])
    if mode == "--platform":
        return run_in_checkout(place.python, [platform_check(rest[0] if rest else ""), *rest[1:]])
    # -P: a folder called guardian where the user stands must not be taken for the app.
    command = [str(place.python), "-P", "-m", "guardian", *arguments]
    if os.name == "posix":
        os.execv(command[0], command)
    import subprocess

    return subprocess.call(command)


def main() -> int | str:
    if sys.version_info < (3, 11):  # noqa: UP036 (this is the one file an older Python may be given)
        return f"Guardian needs Python 3.11 or later, and this is {sys.version.split()[0]}."
    sys.path[:0] = [str(ROOT / "packaging"), str(ROOT)]
    try:
        return launch(sys.argv[1:])
    except KeyboardInterrupt:
        return "Stopped. Run the same command to carry on."
    except OSError as error:
        return f"Guardian could not be set up: {error}."


if __name__ == "__main__":
    sys.exit(main())
