"""A campaign stopped partway through its seventh story, played through the rules themselves."""

from random import Random

from guardian.infernopolis.rules import characters, circles, dealing, seats, subplots, ticks
from guardian.infernopolis.rules.dealing import Plan
from guardian.infernopolis.rules.state import Character, State, Winner
from guardian.infernopolis.story.casting import random_character
from guardian.infernopolis.story.ruleset import RULESET
from guardian.journal.campaign import Record
from guardian.journal.events import note
from guardian.journal.session import Session, begin

_SOUL, _GRUB, _VEX, _SNAG = 1, 2, 3, 4
_NAMES = ("Norbert Quill", "Grubwick", "Madam Vexley", "Old Snaggle")
_SUBPLOTS = ("The lift that only goes down", "An auditor nobody has met", "Norbert's missing left shoe")
_INNER_MARKS = ("Owed a favour by the ferryman", "Knows the back stairs", "Still has the visitor's badge")


def sample() -> Record:
    table = begin(RULESET, "The Appeal of Norbert Quill")
    table.save(seats.seat_people(table.state, "Imogen, Tariq, Bea, Kwame"))
    for seat, name in zip(table.state.seats, _NAMES, strict=True):
        made = random_character(table.state, seat, Random(name))
        table.save(characters.file_character(table.state, seat.id, Character(name, made.answers, made.outer)))
    _first_evening(table)
    _second_evening(table)
    return table.record


def _tell(table: Session[State], plan: Plan, buttons: tuple[int, ...], marks: int) -> None:
    """Begin, press some of the Dealer's buttons, and invoke the Soul's best Marks."""
    table.save(dealing.begin_story(table.state, plan))
    best = sorted(ticks.slots(table.state, table.state.seat(_SOUL)), key=lambda slot: -slot.worth if slot.text else 0)
    for at in buttons:
        table.save(ticks.tick(table.state, False, at))
    for slot in best[:marks]:
        table.save(ticks.tick(table.state, True, slot.at))


def _end(table: Session[State], winner: Winner, ending: str, choices: circles.Choices | None = None) -> None:
    table.save(circles.end_story(table.state, winner, choices, ending))


def _first_evening(table: Session[State]) -> None:
    _tell(table, Plan(_GRUB, 1, "Get a form stamped before the ink catches fire", button=2), (0,), 3)
    table.save(note("The stamp is kept in a drawer that needs a stamped form to open.", shared=True))
    _end(table, "soul", "Norbert stamps it himself while the clerk is on a tea break of four hundred years.")
    table.save(subplots.choose_subplots(table.state, _SUBPLOTS))
    table.save(subplots.rank_subplot(table.state, _VEX, _SUBPLOTS[2], 0))
    table.save(subplots.write_inner_marks(table.state, _INNER_MARKS))
    _tell(table, Plan(_VEX, 4, "Return a library book that is still being written"), (0, 6, 3), 2)
    table.save(
        note("The author follows Norbert into the lift, still typing, and writes the cable out of it.", shared=True)
    )
    _end(table, "demons", "The last chapter turns out to be about the fine.")
    _tell(table, Plan(_SNAG, 7, "Teach the three-headed dog to queue", button=4), (1, 7), 4)
    table.save(note("Each head thinks that it was here first. They are all right.", shared=True))
    _end(table, "soul", "One head takes a ticket, and the other two hold its place.")


def _second_evening(table: Session[State]) -> None:
    _tell(table, Plan(_GRUB, 2, "Cater the Furies' retirement party", partner=_VEX), (0, 1), 3)
    _end(table, "soul", "Nobody suspects the vol-au-vents.", {_SOUL: [9], _VEX: [6]})
    table.save(note("Madam Vexley says the deal never happened, and has the minutes to prove it.", shared=True))
    _tell(table, Plan(_VEX, 5, "Sell a snowball at a profit", button=0), (1, 2, 6, 0), 1)
    _end(table, "demons", "The buyer asks for a receipt, and the snowball does not last the signing.")
    _tell(table, Plan(_SNAG, 8, "Find the one working pen in the building"), (2, 8), 2)
    _end(table, "demons", "It is chained to a desk, and the desk is leaving.")
    table.save(note("If the auditor ever turns up, it should be the ferryman in a hat."))
    _tell(table, Plan(_GRUB, 3, "Smuggle a brass band through the Department of Silence", button=3), (0,), 2)
