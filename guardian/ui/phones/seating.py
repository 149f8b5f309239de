"""Which device is which player's, and what the whisperer is asked about that."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from guardian.errors import Refusal
from guardian.phones import limits
from guardian.phones.frame import PhoneSeat
from guardian.phones.messages import Caller, Tap
from guardian.phones.pairings import Pairings, SeatedDevice, fingerprint
from guardian.ui.campaign.desk import Desk
from guardian.ui.phones.game import PhoneGame


class SeatAsked(NamedTuple):
    caller: Caller
    seat: PhoneSeat
    name: str


class SeatQuestion(NamedTuple):
    device: str
    text: str
    answers: Sequence[tuple[str, Callable[[], object]]]
    """The likeliest is first."""


class Seating:
    def __init__(self, desk: Desk[Any], game: PhoneGame, pairings: Pairings, save: Callable[[], object]) -> None:
        self._desk, self._game, self.devices, self._save = desk, game, pairings.devices, save
        self.asking: dict[str, SeatAsked] = {}

    def _seats(self) -> dict[str, PhoneSeat]:
        return {seat.key: seat for seat in self._game.seats() if seat.exists}

    def seat_of(self, device: str) -> PhoneSeat | None:
        player = self.devices[device].player_id if device in self.devices else None
        return next((seat for seat in self._seats().values() if seat.player_id == player), None)

    def devices_at(self, seat: str) -> list[str]:
        player = found.player_id if (found := self._seats().get(seat)) else None
        return [device for device, seated in self.devices.items() if seated.player_id == player]

    def owner_of(self, device: str) -> str:
        seat = self.seat_of(device)
        return fingerprint(f"{self._desk.session.record.uid} {seat.player_id if seat else ''}")[:16]

    def is_in_doubt(self, device: str) -> bool:
        """A name typed over another may be a correction, or a different person."""
        seat, name = self.seat_of(device), self.devices[device].player
        return bool(seat and name and seat.player and not seat.is_played_by(name))

    def reaches(self, seat: str) -> bool:
        return not all(map(self.is_in_doubt, self.devices_at(seat)))

    def _wanted(self, asked: SeatAsked) -> PhoneSeat | None:
        """Its player may have moved since."""
        seats = self._seats()
        moved = (seat for seat in seats.values() if asked.seat.exists and seat.player_id == asked.seat.player_id)
        return next(moved, seats.get(asked.seat.key))

    def ask(self, caller: Caller, tap: Tap) -> None:
        seats, name = {seat.key: seat for seat in self._game.seats()}, tap.name("name")
        if self.seat_of(caller.device):
            raise Refusal("This device has a seat already; it can be removed from there on the laptop.")
        if not (seat := seats.get(tap.fields.get("seat", ""))):
            raise Refusal("Choose one of the seats first.")
        if not (name or seat.player):
            raise Refusal("Type your name, so that the table knows who is asking.")
        if len(self.asking) >= limits.DEVICES and caller.device not in self.asking:
            raise Refusal("Too many devices are waiting for a seat; ask again once they have been answered.")
        self.asking[caller.device] = SeatAsked(caller, seat, name or seat.player)

    def held_up(self) -> dict[str, str]:
        """For each device that asks for a seat which cannot be given yet, a sentence that says why."""
        waits = {seat.key: seat.waits_for for seat in self._game.seats()} if self.asking else {}
        return {
            device: f"{asked.name} asks for {asked.seat.label}, and must wait until {why}."
            for device, asked in self.asking.items()
            if (why := waits.get(asked.seat.key))
        }

    def questions(self, connected: Collection[str]) -> Iterator[SeatQuestion]:
        held_up = self.held_up()
        for device, asked in self.asking.items():
            if device not in held_up and (asked.seat.exists or not self._wanted(asked)):  # or its phone says so
                yield self._question(device, asked, connected)
        for device, seated in self.devices.items():
            if (seat := self.seat_of(device)) and self.is_in_doubt(device):
                text = f"{seated.player}'s {seated.model} has {seat.label}. Is that still the same player?"
                newcomer = partial(self._desk.save, self._game.give_to_newcomer(seat.key, seat.player))
                yield SeatQuestion(device, text, (("The same", partial(self._confirm, seat)), ("A newcomer", newcomer)))

    def _confirm(self, seat: PhoneSeat) -> None:
        for device in filter(self.is_in_doubt, self.devices_at(seat.key)):
            self.devices[device].player = seat.player
        self._save()

    def _question(self, device: str, asked: SeatAsked, connected: Collection[str]) -> SeatQuestion:
        seat, allow = self._wanted(asked) or asked.seat, partial(self.allow, device)
        text = f"{asked.name}'s {asked.caller.model} asks for {seat.label}."
        others = self.devices_at(seat.key) if asked.seat.exists else []
        is_another = bool(seat.player and asked.seat.exists) and not seat.is_played_by(asked.name)
        newcomer = ("As a new player", partial(allow, newcomer=True))
        if is_another and seat.can_be_shared:
            return SeatQuestion(device, text, [("Share it", partial(allow, sharing=True)), newcomer])
        if not others:
            return SeatQuestion(device, text, [("Yes", allow), newcomer] if is_another else [("Yes", allow)])
        both = ("Keep both", allow)
        theirs = [each for each in others if self.devices[each].player.casefold() in ("", asked.name.casefold())]
        if any(map(self.is_in_doubt, others)) or (is_another and not seat.sharers[1:]):
            return SeatQuestion(device, f"{text} That seat has someone else's phone.", [newcomer, both])
        if not theirs:
            return SeatQuestion(device, text, [("Yes", allow)])
        instead = ("Replace it", partial(allow, instead_of=theirs))
        if any(each in connected for each in theirs):
            return SeatQuestion(device, f"{text} That seat already has a phone.", [both, instead])
        return SeatQuestion(device, f"{text} That seat's last phone is not connected.", [instead, both])

    def allow(
        self, device: str, newcomer: bool = False, sharing: bool = False, instead_of: Collection[str] = ()
    ) -> None:
        if not (asked := self.asking.get(device)):
            raise Refusal("That device is no longer asking for a seat.")
        if len(self.devices.keys() - {device, *instead_of}) >= limits.SEATED_DEVICES:
            raise Refusal(f"{limits.SEATED_DEVICES} devices have seats already; remove one under Phones first.")
        now = self._wanted(asked)
        if now and not asked.seat.exists and now.player != asked.name:
            raise Refusal(f"{now.label} has been taken since {asked.name} asked; say no, and they can choose again.")
        key = now.key if now else self._game.add_seat(asked.seat.key, asked.name)
        if newcomer or sharing:
            move = (self._game.share_seat if sharing else self._game.give_to_newcomer)(key, asked.name)
            self._desk.save(move)
        seat = self._seats()[key]
        name = asked.name if seat.is_played_by(asked.name) else next(iter(seat.sharers), seat.player or asked.name)
        for old in instead_of:
            self.devices.pop(old, None)
        self.devices[device] = SeatedDevice(player=name, model=asked.caller.model, player_id=seat.player_id)
        del self.asking[device]
        self._save()

    def remove(self, device: str) -> None:
        self.devices.pop(device, None)
        self._save()
