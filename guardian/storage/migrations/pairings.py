"""Phones that were paired by an older Guardian."""

from collections.abc import Sequence
from typing import Any, Protocol


class PairedSeat(Protocol):
    @property
    def key(self) -> str: ...
    @property
    def player_id(self) -> str: ...
    def is_played_by(self, name: str) -> bool: ...


def upgraded_pairings(stored: Any, seats: Sequence[PairedSeat]) -> Any:
    return _without_renamed(_with_player_ids(stored, seats), seats)


def _with_player_ids(stored: Any, seats: Sequence[PairedSeat]) -> Any:
    """A phone's pairing named a seat and a name, and no player's id. It is kept only if it is plain whose it is."""
    devices = {}
    for fingerprint, device in stored.get("devices", {}).items():
        player_id = device.get("player_id") or _player_at(device.get("seat", ""), device["player"], seats)
        if player_id:
            devices[fingerprint] = device | {"player_id": player_id}
    return stored | {"devices": devices}


def _player_at(seat_key: str, name: str, seats: Sequence[PairedSeat]) -> str:
    named = [seat for seat in seats if not name or seat.is_played_by(name)]
    found = [seat for seat in named if seat.key == seat_key]
    if name and not found:
        found = named
    return found[0].player_id if len(found) == 1 else ""


def _without_renamed(stored: Any, seats: Sequence[PairedSeat]) -> Any:
    """A name could be typed over without saying whether it was the same player. Such a phone must ask again."""
    by_player = {seat.player_id: seat for seat in seats}
    devices = {}
    for fingerprint, device in stored.get("devices", {}).items():
        seat = by_player.get(device["player_id"])
        is_renamed = seat and device["player"] and not seat.is_played_by(device["player"])
        if "admission" in device or not is_renamed:
            devices[fingerprint] = device
    return stored | {"devices": devices}
