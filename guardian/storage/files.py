"""Writing a whole file or nothing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from guardian.errors import Refusal, reason
from guardian.storage.folders import SUFFIX

SQLITE_MAGIC = b"SQLite format 3\0"


@contextmanager
def staged(path: Path, overwrite: bool = False) -> Iterator[Path]:
    """Yield a temporary name to fill, then sync it and give it its real name."""
    temporary = path.parent / f".{uuid4().hex[:12]}.part"
    taken = Refusal(f"{path} already exists, and Guardian will not overwrite it; choose another name.")
    try:
        if not overwrite and os.path.lexists(path):
            raise taken
        temporary.touch()
        yield temporary
        _sync(temporary, os.O_RDWR)
        if overwrite:
            temporary.replace(path)
        else:
            _claim(temporary, path)
        with suppress(OSError):  # Windows cannot open a folder
            _sync(path.parent, os.O_RDONLY)
    except FileExistsError:
        raise taken from None
    except FileNotFoundError:
        raise Refusal(f"{path} cannot be written: its folder does not exist.") from None
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {reason(error)}.") from None
    finally:
        with suppress(OSError):
            temporary.unlink()


def _claim(temporary: Path, path: Path) -> None:
    try:
        os.link(temporary, path)
    except FileExistsError:
        raise
    except OSError:  # memory sticks have no hard links
        path.touch(exist_ok=False)
        temporary.replace(path)


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def write_output(path: Path, content: bytes, source: Path | None = None) -> None:
    """Save a printout or an export. It may replace an earlier one, but never a campaign or its own source."""
    try:
        target = path.resolve()
        if target.exists() and not target.is_file():
            raise Refusal(f"{path} is not an ordinary file; give a file's name.")
        if source and target.exists() and target.samefile(source):
            raise Refusal(f"{path} is the campaign being read, and Guardian will not write over it; choose another.")
        if path.suffix.lower() == SUFFIX or (target.exists() and starts_with(target, SQLITE_MAGIC)):
            raise Refusal(f"{path} is a campaign's name, and Guardian will not write over one; choose another.")
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {reason(error)}.") from None
    with staged(target, overwrite=True) as temporary:
        temporary.write_bytes(content)


def starts_with(path: Path, prefix: bytes) -> bool:
    with path.open("rb") as file:
        return file.read(len(prefix)) == prefix


def make_folder(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"The folder {folder} cannot be made: {reason(error)}.") from None
    return folder
