"""Each entry as plain sentences."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from guardian.infernopolis.rules import events as ev, results
from guardian.infernopolis.rules.questionnaires import form_of
from guardian.infernopolis.rules.seats import SWITCHES
from guardian.infernopolis.rules.secrecy import SECRECY
from guardian.infernopolis.rules.state import Seat, State
from guardian.infernopolis.rules.subplots import INNER_WORTHS
from guardian.infernopolis.story import calls, wording
from guardian.journal.events import Event, Noted, Recounted, Retitled
from guardian.journal.history import Moment
from guardian.journal.own_words import annotation
from guardian.journal.ruleset import Line
from guardian.journal.wordings import has_private_words
from guardian.text import listed, plural, sentence

KINDS = (
    ("deal", "Tasks"),
    ("tick", "Buttons and Marks"),
    ("ending", "Endings"),
    ("circle", "Circles set by hand"),
    ("sheet", "Sheets and subplots"),
    ("table", "Seats and switches"),
    ("note", "Notes"),
)


def seat_tag(seat: int) -> str:
    return f"seat:{seat}"


def tell(moment: Moment[State], now: State, secrets: bool) -> Line | None:
    if not secrets:
        moment = replace(moment, events=SECRECY.for_players(moment.events))
    first = moment.events[0]
    if isinstance(first, Noted):
        return Line(first.text, "note", private=not first.shared) if secrets or first.shared else None
    if isinstance(first, Retitled) and not secrets and first.name != now.title:
        return None
    seats = {
        seat for event in moment.events for field in ("seat", "dealer", "partner") if (seat := getattr(event, field, 0))
    }
    line = _Teller(moment, now).line(first)
    if words := recounting(moment):
        line = line._replace(text=f"{line.text} {sentence(words)}", words=(words,), bare=line.text)
    return line._replace(tags=frozenset(map(seat_tag, seats)), private=moment.tags.private and secrets)


def recounting(moment: Moment[State]) -> str:
    """What happened, if someone has added it to the entry."""
    return told.text if (told := annotation(moment, Recounted)) else ""


def notes_on_last_story(moments: Sequence[Moment[State]], secrets: bool) -> list[str]:
    """All that people wrote of it, from the Task on."""
    number, found = moments[-1].after.chapter, []
    for moment in reversed(moments):
        if not number or moment.after.chapter != number:
            break
        events = () if moment.struck else moment.events if secrets else SECRECY.for_players(moment.events)
        told = (
            each for each in reversed(events) if isinstance(each, Noted | Recounted | ev.StoryBegun | ev.StoryEnded)
        )
        mark = "Private: " if secrets and has_private_words(moment) else ""
        found += [mark + words for event in told if (words := getattr(event, event.words[0]))]
    return found[::-1]


def settlement(moment: Moment[State], name: Callable[[int], str]) -> list[str]:
    """The Circles that changed hands at a story's end. After a mend, some of those recorded may not have."""
    alike: dict[tuple[str, str], list[str]] = {}
    for was, seat in zip(moment.before.roster, moment.after.roster, strict=False):
        gain = "escape{}" if seat.is_soul else "claim{}"
        for verb, which in (("give{} up", was.circles - seat.circles), (gain, seat.circles - was.circles)):
            if which:
                alike.setdefault((verb, wording.circles(which)), []).append(name(seat.id))
    lines = [
        f"{listed(who)} {verb.format('s' if len(who) == 1 else '')} {what}." for (verb, what), who in alike.items()
    ]
    unsettled = (each.claim for each in results.misfits_of(moment) if each.claim.picks or each.claim.staked)
    return lines + [
        f"What {name(claim.seat.id)} {'gives up' if claim.forfeits else 'takes'} is still to be settled."
        for claim in unsettled
    ]


class _Teller:
    """Tells what happened then, under the names that people go by now."""

    def __init__(self, moment: Moment[State], now: State) -> None:
        # A struck entry is never folded, so nothing vouches for the seats it names.
        self.seats = defaultdict[int, Seat](lambda: Seat(0, "Somebody", False))
        self.seats.update({seat.id: seat for seat in (*moment.after.roster, *now.roster)})
        names = {seat.player_id: seat.player for seat in now.roster}
        for seat in moment.after.roster:  # which may have changed hands since
            self.seats[seat.id] = self.seats[seat.id]._replace(player=names.get(seat.player_id, seat.player))
        self.moment, self.events, self.before = moment, moment.events, moment.before
        self.after = moment.after._replace(roster=tuple(map(self._renamed, moment.after.roster)))

    def _renamed(self, seat: Seat) -> Seat:
        return seat._replace(player=self.seats[seat.id].player, character=self.seats[seat.id].character)

    def name(self, seat: int) -> str:
        return self.seats[seat].name

    def line(self, first: Event[State]) -> Line:
        match first:
            case ev.StoryBegun():
                return self._begun(first)
            case ev.StoryEnded():
                return self._ended(first)
            case ev.Ticked():
                return self._ticked(first)
            case ev.CircleSet():
                verb = "is given" if first.held else "loses"
                return Line(f"{self.name(first.seat)} {verb} Circle {first.circle}, by hand.", "circle", self._news())
            case ev.CharacterFiled():
                return self._filed([event for event in self.events if isinstance(event, ev.CharacterFiled)])
            case ev.SubplotsChosen() | ev.InnerWritten():
                return self._sheet(first)
        return Line(" ".join(filter(None, map(self._table, self.events))), "table")

    def _begun(self, event: ev.StoryBegun) -> Line:
        task = f"the Task: {sentence(event.task)}" if event.task else "a Task."
        effects = [
            f"The Task works in “{tick.text}”, worth {tick.worth}."
            for tick in self.events
            if isinstance(tick, ev.Ticked)
        ]
        if event.partner:
            effects.append(f"The Soul strikes a deal with {self.name(event.partner)}.")
        effects.append(f"{calls.handing_out(event.hand, event.deck, len(event.demons) > 1)}.")
        return Line(f"{self.name(event.dealer)} stakes Circle {event.circle} and sets {task}", "deal", tuple(effects))

    def _ticked(self, event: ev.Ticked) -> Line:
        again = self.before.story is not None and event.slot in self.before.story.slots_used(event.seat)
        cards = plural(event.worth, "card")
        where = calls.souls_cards(not self.before.story or self.before.story.has_deck)
        if self.seats[event.seat].is_soul:
            did, effect = "invokes the Mark", f"Up to {cards} out of {where}."
        else:
            did, effect = "presses the button", f"{cards} into {where}."
        return Line(
            f"{self.name(event.seat)} {did} {wording.in_quotes(event.text)}{(' again' if again else '')}.",
            "tick",
            (effect,),
        )

    def _ended(self, event: ev.StoryEnded) -> Line:
        effects = settlement(self.moment, self.name)
        outcome = wording.outcome(self.after, self.after.stories[-1]) if self.after.stories else "A story ends"
        return Line(
            f"{outcome}. {sentence(event.ending)}".strip(), "ending", (*effects, *self._news()), headline=outcome
        )

    def _news(self) -> tuple[str, ...]:
        return tuple(wording.promotions(self.before, self.after))

    def _sheet(self, event: ev.SubplotsChosen | ev.InnerWritten) -> Line:
        if isinstance(event, ev.SubplotsChosen):
            chosen = listed(f"“{subplot}”" for subplot in event.subplots if subplot)
            return Line(
                f"The demons choose their subplots: {chosen}." if chosen else "The subplots are dropped.", "sheet"
            )
        seat = self.seats[event.seat]
        inner = listed(f"“{text}” ({worth})" for text, worth in zip(event.inner, INNER_WORTHS, strict=False) if text)
        return Line(f"{seat.name}'s inner {'Marks' if seat.is_soul else 'buttons'}: {inner or 'none'}.", "sheet")

    def _filed(self, filings: list[ev.CharacterFiled]) -> Line:
        told, traits = [], []
        for event in filings:
            seat, made = self.seats[event.seat], event.character
            verb = "file" if seat.players[1:] else "files"
            told.append(
                sentence(f"{seat.player} {verb} a {form_of(seat).sheet}{(f' for {made.name}' if made.name else '')}")
            )
            outer = "; ".join(f"{trait.text} ({trait.worth or 'colour'})" for trait in made.outer)
            traits.append(
                sentence(f"{made.name or seat.player} has these {'Marks' if seat.is_soul else 'buttons'}: {outer}")
            )
        return Line(" ".join(told), "sheet", tuple(traits))

    def _table(self, event: Event[State]) -> str:
        match event:
            case Retitled():
                return f"The case is filed as “{event.name}”."
            case ev.Seated():
                return f"{event.name} sits down as {'the Poor Soul' if event.is_soul else 'a Petty Demon'}."
            case ev.Renamed() if event.player_id:
                seat = self.seats[event.seat]
                role = "the Poor Soul" if seat.is_soul else seat.character.name or "a Petty Demon"
                return sentence(f"{event.name} takes over as {role}")
            case ev.Renamed():
                return f"A seat is now played by {sentence(event.name)}"
            case ev.Attended():
                return f"{self.name(event.seat)} is {'back' if event.present else 'away'}."
            case ev.Unseated():
                return f"{self.name(event.seat)} leaves the campaign."
            case ev.Swapped():
                return f"{self.name(event.seat)} and {self.name(event.other)} change places."
            case ev.Switched():
                return f"“{SWITCHES[event.switch][0]}” is switched {'on' if event.on else 'off'}."
        return ""
