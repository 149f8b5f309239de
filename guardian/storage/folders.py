"""Where Guardian keeps things. GUARDIAN_HOME replaces all of it."""

import os
from pathlib import Path

import appdirs

SUFFIX = ".guardian"


def _home(usual: str) -> Path:
    return Path(os.environ.get("GUARDIAN_HOME") or usual).expanduser().resolve()


def data() -> Path:
    return _home(appdirs.user_data_dir("Guardian", appauthor=False))


def campaigns() -> Path:
    return data() / "campaigns"


def backups() -> Path:
    return data() / "backups"


def bin_folder() -> Path:
    return data() / "bin"


def demos() -> Path:
    return data() / "demos"


def settings_file() -> Path:
    return _home(appdirs.user_config_dir("Guardian", appauthor=False)) / "settings.json"


def log_file() -> Path:
    return _home(appdirs.user_log_dir("Guardian", appauthor=False)) / "guardian.log"
