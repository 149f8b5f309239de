"""What has just happened to one seat, told to its player. It stays until they move on."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from guardian.devils.play.consequences import consequences
from guardian.devils.play.possibilities import acts_as_whisperer
from guardian.devils.rules import events as ev
from guardian.devils.rules.dice import Roll, victories_text
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion, GlassEvent
from guardian.journal.board import Inked
from guardian.journal.history import Moment

_LOOK_BACK = 100  # entries
_MOST = 3
_GLASS = {
    GlassEvent.SHINES: Inked("The glass shines", "wonder"),
    GlassEvent.RINGS: Inked("The glass rings", "fury"),
    GlassEvent.CRACKS: Inked("The glass cracks", "bad"),
    GlassEvent.BURSTS: Inked("The glass is about to burst", "accent"),
}


class ShownThrow(NamedTuple):
    who: str
    faces: tuple[int, ...]
    working: str


class Result(NamedTuple):
    entry: int
    title: Inked
    throws: tuple[ShownThrow, ...]
    lines: tuple[str, ...]
    scene: int


def rollers(told: object) -> tuple[Emotion | None, ...]:
    match told:
        case ev.ConflictRolled():
            return (told.side.emotion,)
        case ev.StewardsClashed():
            return told.first.emotion, told.second.emotion
        case ev.Contested():
            return told.challenger, told.defender
        case ev.BattleRolled():
            return told.first, told.second
        case ev.OpeningRolled() | ev.PoolRolled():
            return (told.emotion,)
    return ()


def last_roll(moments: Sequence[Moment[State]], seat: Emotion, alone: bool) -> int:
    """The entry of the seat's last roll in this scene. With `alone`, one against somebody does not count."""
    for moment in reversed(moments):
        told = moment.events[0]
        if isinstance(told, ev.SceneBegan) or moment.after.chapter != moments[-1].after.chapter:
            break
        seats = (told.emotion,) if isinstance(told, ev.GaveUp) else rollers(told)
        if seat in seats and not (alone and seats[1:]):
            return moment.seq
    return 0


def _player_of(state: State, steward: int | None) -> Emotion | None:
    who = state.roster.get(steward or 0)
    if not who:
        return None
    return who.casting.caster if who.casting else who.holder


def _touched(event: object, before: State) -> Sequence[Emotion | None]:
    match event:
        case ev.Marked() | ev.VictoriesGained() | ev.ShadowCast() | ev.GaveUp():
            return (event.emotion,)
        case ev.Mastered() | ev.Allied():
            return event.emotion, _player_of(before, event.steward)
        case ev.DarknessFell() | ev.CastingEnded() | ev.FormChanged() | ev.GoalEnded():
            return (_player_of(before, event.steward),)
        case ev.GlassTested(result=GlassEvent.CRACKS) | ev.BurstRolled() | ev.ShowdownBegan() | ev.ShowdownEnded():
            return list(Emotion)
        case ev.GlassTested(steward=steward):  # who may have been lost by the roll that drew on it
            side = before.last and before.last.side
            return (side.emotion if side and side.steward == steward else _player_of(before, steward),)
        case ev.SceneBegan():
            return [each.master for each in before.stewards if not each.casting]
    return rollers(event)


def concerned(events: Sequence[object], before: State) -> frozenset[Emotion | None]:
    """The seats that are told of an entry."""
    return frozenset(seat for event in events for seat in _touched(event, before))


def _player_at(state: State, emotion: Emotion) -> str:
    return seat.player_id if (seat := state.seat(emotion)) else ""


class Results:
    def __init__(self) -> None:
        self._concerned: dict[int, tuple[Moment[State], frozenset[Emotion | None]]] = {}

    def _seats(self, moment: Moment[State]) -> frozenset[Emotion | None]:
        known = self._concerned.get(moment.seq)
        if not known or known[0] is not moment:
            if len(self._concerned) > 4 * _LOOK_BACK:
                self._concerned.clear()
            known = self._concerned[moment.seq] = moment, concerned(moment.events, moment.before)
        return known[1]

    def since(self, seen: int, moments: Sequence[Moment[State]], public: State, seat: Emotion) -> list[Result]:
        """The oldest first: the seat's last roll or giving up, and the latest of what has come to it since.

        Nothing from before the last scene is news. Names are `public`'s.
        """
        found: list[Moment[State]] = []
        for moment in islice(reversed(moments), 0 if public.ending else _LOOK_BACK):
            if moment.seq <= seen or moment.after.chapter != public.chapter:
                break
            if moment.after.scene < public.scene - 1:
                break
            if _player_at(moment.before, seat) != _player_at(public, seat):  # that was someone else's
                break
            if not moment.struck and seat in self._seats(moment):
                told = moment.events[0]
                has_given_up = isinstance(told, ev.GaveUp) and told.emotion is seat
                if has_given_up or seat in rollers(told):
                    found = [*found[: _MOST - 1], moment]
                    break
                found.append(moment)
        return [_result(each, public, seat) for each in reversed(found[:_MOST])]


def _result(moment: Moment[State], public: State, seat: Emotion) -> Result:
    told, lines = moment.events[0], tuple(consequences(moment, public, seat))
    return Result(
        moment.seq, _title(moment, public, seat), tuple(_throws(told, public, seat)), lines, moment.after.scene
    )


def _verdict(won: bool | None, what: str = "") -> Inked:
    if won is None:
        return Inked("A tie")
    return Inked(f"You win{what}", "good") if won else Inked(f"You lose{what}", "bad")


def _conflict_verdict(told: ev.ConflictRolled) -> Inked:
    if not told.won:
        return Inked("You fail, and are lost in the fog" if told.side.lost else "You fail", "bad")
    verb = "You wound it" if told.showdown else "You win"
    if told.side.lost:
        return Inked(f"{verb}, but are lost in the fog", "bad")
    return Inked(verb, "good")


def _title(moment: Moment[State], public: State, seat: Emotion) -> Inked:
    told, kinds = moment.events[0], {type(each) for each in moment.events}
    match told:
        case ev.ConflictRolled() if told.side.emotion is seat:
            return _conflict_verdict(told)
        case ev.StewardsClashed() if seat in rollers(told):
            return _verdict(told.victor.emotion is seat if told.victor else None, " the fight")
        case ev.Contested() if seat in rollers(told):
            return _verdict(told.winner is seat if told.winner else None, " the challenge")
        case ev.BattleRolled() if seat in rollers(told):
            return _verdict(
                None if told.winner == "tie" else (told.winner == "first") == (told.first is seat), " the battle"
            )
        case ev.OpeningRolled() | ev.PoolRolled() if told.emotion is seat:
            return Inked(f"You roll {victories_text(told.roll.victories)}", "accent")
        case ev.GlassTested():
            return Inked("The glass shatters", "bad") if ev.GlassShattered in kinds else _GLASS[told.result]
        case ev.BurstRolled():
            return Inked(f"{told.force} bursts from the glass", told.force.lower())
        case ev.Mastered() if told.emotion is seat:
            return Inked(f"You play {public.roster[told.steward].name}", "accent")
        case ev.GoalEnded():
            return Inked("A goal is reached", "good") if told.reached else Inked("A goal is abandoned")
        case ev.GaveUp():
            return Inked("The principal comes to your rescue" if told.rescued else "You give up")
    was_dark = acts_as_whisperer(moment.before, seat)
    titles = {
        ev.ShowdownEnded: Inked("The dark heart falls", "good"),
        ev.ShowdownBegan: Inked("The showdown", "accent"),
        ev.DarknessFell: Inked("Darkness falls", "bad"),
        ev.CastingEnded: Inked("The darkness lifts" if was_dark else "The shadow lifts", "good"),
        ev.ShadowCast: Inked("You cast a shadow", "accent"),
        ev.Marked: Inked("You embrace a whisper", "accent"),
        ev.SceneBegan: Inked("A new scene"),
    }
    return next((title for kind, title in titles.items() if kind in kinds), Inked("From the whisperer"))


def _throws(told: object, public: State, seat: Emotion) -> Iterator[ShownThrow]:
    sides: list[tuple[Emotion | None, str, Roll]] = []
    match told:
        case ev.ConflictRolled(side=side) if side.emotion is seat:
            yield ShownThrow("", side.roll.faces, f"{side.roll.working}. You needed {victories_text(told.challenge)}.")
        case ev.OpeningRolled() | ev.PoolRolled() | ev.BurstRolled():
            yield ShownThrow("", told.roll.faces, f"{told.roll.working}.")
        case ev.GlassTested():
            yield ShownThrow("", (told.die,), f"{told.die} + {told.cracks} for the cracks = {told.total}.")
        case ev.StewardsClashed():
            sides = [(each.emotion, public.roster[each.steward].name, each.roll) for each in (told.first, told.second)]
        case ev.Contested():
            sides = [
                (told.challenger, told.challenger, told.challenger_roll),
                (told.defender, told.defender, told.defender_roll),
            ]
        case ev.BattleRolled():
            sides = [
                (told.first, told.first, told.first_roll),
                (told.second, told.second or "The dreamers", told.second_roll),
            ]
    for emotion, name, roll in sorted(sides, key=lambda each: each[0] is not seat):
        yield ShownThrow("You" if emotion is seat else name, roll.faces, f"{roll.working}.")
