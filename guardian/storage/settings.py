"""Preferences. Whatever is missing or damaged falls back to its default, one setting at a time."""

import json
import os
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any, Self

from guardian import limits
from guardian.errors import Refusal
from guardian.storage import folders, held_files, loose_json
from guardian.storage.files import make_folder, staged
from guardian.text import searchable

ZOOMS = (80, 90, 100, 110, 125, 150, 175, 200)
FIT_WINDOW = 0
_CHOICES: dict[str, tuple[str | int, ...]] = {
    "theme": ("dark", "light"),
    "zoom": (FIT_WINDOW, *ZOOMS),
    "paper": ("", "a4", "letter"),
    "book_paper": ("", "a4", "letter", "a5"),
    "chronicle": ("record", "story"),
}


@dataclass
class Settings:
    theme: str = "dark"
    zoom: int = FIT_WINDOW
    animations: bool = True
    sounds: bool = False
    chime: bool = True
    stay_awake: bool = True
    working: bool = False
    """The table shows its arithmetic."""
    paper: str = ""
    book_paper: str = ""
    """Empty while books go on the same paper as the rest."""
    chronicle: str = "record"
    only_our_words: bool = False
    """The story and its book leave out Guardian's sentences."""
    last_campaign: str = ""
    elsewhere: list[str] = field(default_factory=list)
    """Campaigns opened from outside the library's folder."""
    window: str = ""
    players_window: str = ""
    title_drafts: dict[str, str] = field(default_factory=dict)
    """Titles typed in the library and not yet recorded, where there is no open campaign to keep them."""

    def __post_init__(self) -> None:
        self._unsaved: dict[str, Any] = {}

    @classmethod
    def load(cls, path: Path | None = None) -> Self:
        try:
            return cls._from(_stored(path or folders.settings_file()))
        except held_files.FileIsHeld:
            return cls()

    @classmethod
    def _from(cls, stored: dict[str, Any]) -> Self:
        settings = cls()
        for name in (each.name for each in fields(cls)):
            value = _chosen(stored.get(name), _CHOICES[name]) if name in _CHOICES else stored.get(name)
            if type(value) is type(getattr(settings, name)):
                setattr(settings, name, value)
        settings.elsewhere = [path for path in settings.elsewhere if _could_be_a_path(path)]
        settings.title_drafts = {name: text for name, text in settings.title_drafts.items() if isinstance(text, str)}
        if not _could_be_a_path(settings.last_campaign):
            settings.last_campaign = ""
        return settings

    def outside_campaigns(self) -> list[str]:
        """Those that other windows have opened, too."""
        return list(dict.fromkeys([*self.load().elsewhere, *self.elsewhere]))

    def remember(self, campaign: Path) -> None:
        """The one to open next time, which the library lists wherever it is."""
        outside = [] if campaign.parent == folders.campaigns().resolve() else [str(campaign)]
        elsewhere = list(dict.fromkeys([*self.outside_campaigns(), *outside]))
        self.change(last_campaign=str(campaign), elsewhere=elsewhere)

    def change(self, **values: Any) -> None:
        """Save only these, so that another window's changes stay. What cannot be saved goes with the next change."""
        if all(getattr(self, name) == value for name, value in values.items()):
            return
        vars(self).update(values)
        self._unsaved.update(values)
        path = folders.settings_file()
        with suppress(Refusal):
            make_folder(path.parent)
            merged = asdict(self._from(_stored(path))) | self._unsaved
            with staged(path, overwrite=True) as temporary:
                temporary.write_text(json.dumps(merged, indent=2), encoding="utf-8")
            self._unsaved.clear()


def _chosen(value: Any, choices: tuple[str | int, ...]) -> str | int | None:
    """As someone editing the file might write it: "Light", "150%"."""
    written = searchable(str(value)).strip(" .%")
    return next((choice for choice in choices if str(choice) == written), None)


def _could_be_a_path(value: Any) -> bool:
    try:
        return b"\0" not in os.fsencode(value)
    except (TypeError, UnicodeError):
        return False


def set_aside_if_damaged() -> str:
    """Before a change writes over it. Gives the sentence that says so, or nothing."""
    path = folders.settings_file()
    try:
        _read(path)
    except OSError:
        return ""
    except Refusal as refusal:
        kept = path.with_name("settings-damaged.json")
        with suppress(OSError):
            path.replace(kept)
            return f"Your settings are back to their defaults, and their file is kept as {kept}, since {refusal}."
    return ""


def _read(path: Path) -> dict[str, Any]:
    with held_files.patiently(lambda: path.open("rb")) as file:
        stored = loose_json.load(file.read(limits.MEGABYTE))
    if not isinstance(stored, dict):
        raise Refusal("it holds no settings")
    return stored


def _stored(path: Path) -> dict[str, Any]:
    try:
        return _read(path)
    except (OSError, Refusal) as error:
        if isinstance(error, OSError) and held_files.is_cause_of(error):
            raise held_files.FileIsHeld(path) from None
        return {}
