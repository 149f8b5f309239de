"""Which device is which player's, and what the whisperer is asked about that."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from secrets import token_hex
from typing import Any, NamedTuple

from guardian.errors import Refusal
from guardian.phones import limits
from guardian.phones.frame import PhoneSeat
from guardian.phones.messages import Caller, Tap
from guardian.phones.pairings import LostSeat, Pairings, SeatedDevice, SeatRequest, fingerprint
from guardian.ui.campaign.desk import Desk
from guardian.ui.phones.game import PhoneGame


class SeatQuestion(NamedTuple):
    device: str
    text: str
    answers: Sequence[tuple[str, Callable[[], object]]]
    """The likeliest is first."""


class Seating:
    def __init__(self, desk: Desk[Any], game: PhoneGame, pairings: Pairings, save: Callable[[], object]) -> None:
        self._desk, self._game, self.devices, self._save = desk, game, pairings.devices, save
        self.asking, self._removed = pairings.asking, pairings.removed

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

    def admissions(self, seat: str) -> list[str]:
        return [self.devices[device].admission for device in self.devices_at(seat)]

    def _wanted(self, asked: SeatRequest) -> PhoneSeat | None:
        """Its player may have moved since."""
        seats = self._seats()
        moved = (seat for seat in seats.values() if seat.player_id == asked.player_id)
        return next(moved, seats.get(asked.seat))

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
        self.asking[caller.device] = SeatRequest(
            name=name, model=caller.model, seat=seat.key, label=seat.label, player_id=seat.player_id
        )
        self._save()

    def stop_asking(self, device: str) -> None:
        if self.asking.pop(device, None):
            self._save()

    def held_up(self) -> dict[str, str]:
        """For each device that asks for a seat which cannot be given yet, a sentence that says why."""
        waits = {seat.key: seat.waits_for for seat in self._game.seats()} if self.asking else {}
        return {
            device: f"{asked.name} asks for {asked.label}, and must wait until {why}."
            for device, asked in self.asking.items()
            if (why := waits.get(asked.seat))
        }

    def questions(self, connected: Collection[str]) -> Iterator[SeatQuestion]:
        held_up = self.held_up()
        for device, asked in self.asking.items():
            seat = self._wanted(asked)
            if device in held_up or (seat and asked.is_for_a_new_seat):  # its phone says that it was taken
                continue
            who = f"{asked.name or 'Someone'}'s {asked.model}"
            if seat is None:
                yield SeatQuestion(device, f"{who} asks for {asked.label}.", [("Yes", partial(self.allow, device))])
            elif asked.name and seat.player and not seat.is_played_by(asked.name):
                yield self._about_another_name(device, f"{who} asks for {seat.label}.", seat)
            else:
                whose = "" if asked.name else f" Is it {seat.player}'s?"
                yield self._about_its_player(device, f"{who} asks for {seat.label}.{whose}", seat, connected)

    def _about_another_name(self, device: str, text: str, seat: PhoneSeat) -> SeatQuestion:
        allow = partial(self.allow, device)
        answers = [("As a newcomer", partial(allow, newcomer=True)), ("The same player", allow)]
        if seat.can_be_shared:
            answers.insert(0, ("Share it", partial(allow, sharing=True)))
        elif self.devices_at(seat.key):
            text += " That seat has someone else's phone."
        return SeatQuestion(device, text, answers)

    def _about_its_player(self, device: str, text: str, seat: PhoneSeat, connected: Collection[str]) -> SeatQuestion:
        allow, theirs = partial(self.allow, device), self.devices_at(seat.key)
        if seat.sharers[1:]:
            name = self.asking[device].name.casefold()
            theirs = [each for each in theirs if self.devices[each].player.casefold() == name]
        if not theirs:
            return SeatQuestion(device, text, [("Yes", allow)])
        both, instead = ("Keep both", allow), ("Replace it", partial(allow, instead_of=theirs))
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
        key = self._seat_for(asked, newcomer, sharing)
        seat = self._seats()[key]
        name = asked.name if seat.is_played_by(asked.name) else seat.player
        for old in instead_of:
            self._unseat(old, "Another device has taken this one's place")
        if not self.devices_at(key):
            self._game.start_afresh(key)
        self._removed.pop(device, None)
        self.devices[device] = SeatedDevice(
            player=name, model=asked.model, player_id=seat.player_id, admission=token_hex(6)
        )
        del self.asking[device]
        self._save()

    def _seat_for(self, asked: SeatRequest, newcomer: bool, sharing: bool) -> str:
        """Records whatever that takes, and returns its key."""
        game, seat = self._game, self._wanted(asked)
        if seat is None and not asked.is_for_a_new_seat:
            raise Refusal(f"{asked.label} has left the table; say no, and they can choose again.")
        if seat is None:
            return game.add_seat(asked.seat, asked.name)
        if asked.is_for_a_new_seat and seat.player != asked.name:
            raise Refusal(f"{seat.label} has been taken since {asked.name} asked; say no, and they can choose again.")
        if sharing:
            self._desk.save(game.share_seat(seat.key, asked.name))
        elif newcomer:
            self._desk.save(game.give_to_newcomer(seat.key, asked.name))
        elif not seat.player:
            self._desk.save(game.correct_name(seat.key, asked.name))
        return seat.key

    def remove(self, device: str) -> None:
        self._unseat(device, "The laptop has removed this device from its seat")
        self._save()

    def _unseat(self, device: str, how: str) -> None:
        seat, lost = self.seat_of(device), self.lost_seat(device)
        if not (seated := self.devices.pop(device, None)):
            return
        if seat:
            lost = LostSeat(name=seated.player, why=f"{how} as {seat.label}.")
        if lost:
            self._removed[device] = lost
        for oldest in list(self._removed)[: -limits.DEVICES]:
            del self._removed[oldest]

    def lost_seat(self, device: str) -> LostSeat | None:
        if device in self.devices and not self.seat_of(device):
            why = "Your seat has been given to someone else, or has left the table."
            return LostSeat(name=self.devices[device].player, why=why)
        return self._removed.get(device)
