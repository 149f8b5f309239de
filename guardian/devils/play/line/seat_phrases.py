"""The sentences that change who sits where."""

from guardian.devils.play.acts import TableAct, TableNow
from guardian.devils.play.line.phrases import PhraseList
from guardian.devils.rules import setup
from guardian.devils.rules.moves import seat_of
from guardian.devils.rules.terms import Emotion
from guardian.play.line import Meaning

SEAT_ACTS = PhraseList()


def _can_swap(now: TableNow, player: Emotion | None = None, other: Emotion | None = None) -> bool:
    return len(now.state.seats) > 1 and (player is None or player is not other)


@SEAT_ACTS.add(
    "Two players swap seats",
    "{player:named_player} swaps seats with {other:named_player}",
    "{player:named_player} and {other:named_player} swap [seats|emotions|places]",
    "{player:named_player} and {other:named_player} switch|trade|change|exchange seats|emotions|places",
    "{player:named_player} swaps [seats|emotions|places] {other:named_player}",
    "swap {player:named_player} [and] {other:named_player}",
    fits=_can_swap,
    is_in_menu=True,
)
def swap_seats(now: TableNow, player: Emotion, other: Emotion) -> Meaning[TableAct]:
    move = setup.swap_players(now.state, player, other)
    first, second = (seat_of(now.state, each).player or f"{each}'s player" for each in (player, other))
    says = (
        f"Enter makes {first} {other}, and {second} {player}, for all to see. "
        "Phones go with the players; marks and stewards stay with the emotions."
    )
    whispers = [
        f"A whisper is waiting on {name}'s phone; if it is embraced, the mark goes to {new}."
        for name, old, new in ((first, player, other), (second, other, player))
        if old in now.yet_to_answer
    ]
    warnings = (*_dice_left_behind(now, player, other), *whispers, *move.warnings)
    return Meaning(says, move, public=True, warnings=warnings)


def _dice_left_behind(now: TableNow, *swapped: Emotion) -> list[str]:
    """Dice count only for the player who had their seat when they were thrown."""
    waiting = (dice for roll in now.hand.rolls for dice in roll.dice if dice)
    theirs = [dice for dice in waiting if dice.seat in swapped and dice.owner(now.state) is dice.seat]
    return [f"{dice.seat}'s dice ({dice.thrown.text}) will no longer fit; record that roll first." for dice in theirs]
