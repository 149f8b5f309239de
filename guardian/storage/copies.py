"""Files that are copies of one campaign, such as a syncing service leaves. They are only ever read here."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from guardian.errors import Refusal
from guardian.storage import folders, library, schema, snapshots
from guardian.storage.library import Listing

_Checksums = set[tuple[int, int]]


class Difference(NamedTuple):
    other: Path
    ours: int
    """How many entries this copy has that the other lacks."""
    theirs: int


def among(listings: Iterable[Listing]) -> dict[Path, list[Difference]]:
    """For each file that has copies, how it differs from them."""
    campaigns: defaultdict[str, list[Path]] = defaultdict(list)
    for listing in listings:
        if listing.heading:
            campaigns[listing.heading.uid].append(listing.path)
    found = {}
    for paths in campaigns.values():
        copies = _checksums_of(paths) if len(paths) > 1 else {}
        for path, own in copies.items():
            found[path] = _differences(own, {other: each for other, each in copies.items() if other != path})
    return found


def of_open_campaign(path: Path, uid: str, bodies: Sequence[str], elsewhere: Iterable[str]) -> list[Difference]:
    """From its copies in the library and in its own folder. The open file itself is not touched."""
    others = {*map(Path, elsewhere)}
    for folder in (path.parent, folders.campaigns()):
        with suppress(OSError):
            others.update(folder.glob(f"*{folders.SUFFIX}"))
    listings = map(library.listing, sorted({each.resolve() for each in others} - {path.resolve()}))
    copies = _checksums_of(each.path for each in listings if each.heading and each.heading.uid == uid)
    own = {(seq, schema.checksum(body)) for seq, body in enumerate(bodies, 1)} if copies else set()
    return _differences(own, copies)


def _checksums_of(paths: Iterable[Path]) -> dict[Path, _Checksums]:
    found = {}
    for path in paths:
        with suppress(Refusal):  # the library says what is wrong with it
            found[path] = snapshots.checksums(path)
    return found


def _differences(own: _Checksums, copies: dict[Path, _Checksums]) -> list[Difference]:
    """The copy with the most that this one lacks comes first."""
    found = [Difference(other, len(own - each), len(each - own)) for other, each in copies.items()]
    return sorted(found, key=lambda each: -each.theirs)
