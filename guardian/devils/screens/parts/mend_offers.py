"""This game's own ways to mend an entry: whose mark it was, its roll, and a winner's choice."""

from collections.abc import Iterator
from contextlib import suppress

from guardian.devils.play import recorded_plans
from guardian.devils.rules import State, events as ev, mending
from guardian.devils.screens.parts.dice_card import DiceCard
from guardian.errors import Refusal
from guardian.journal.history import Moment
from guardian.text import shorten
from guardian.ui.history.mend_cards import Mend, MendByCard


def mends(state: State, moment: Moment[State]) -> Iterator[Mend | MendByCard]:
    if mending.dice_in(moment):
        title = "Change the dice or the roll…" if recorded_plans.plan_of(moment) else "Change the dice…"
        yield MendByCard(title, lambda desk: DiceCard(desk, moment))
    told = moment.events[0]
    if isinstance(told, ev.Contested) and told.winner:
        choice = "masters the steward" if told.result == "left" else "keeps the victories"
        with suppress(Refusal):  # an earlier mend may have left nobody to contest
            yield Mend(f"{told.winner} {choice} instead", mending.with_other_choice(moment))
    for seat in moment.before.seats if mending.is_for_nobody(moment) else ():
        with suppress(Refusal):
            yield Mend(f"Give the roll to {shorten(seat.label, 40)}", mending.with_master(moment, seat.emotion))
    credits = mending.credits_in(moment)
    for credit in credits:
        whose = f"{credit.emotion}'s" if len(credits) > 1 else "the"
        for seat in state.seats:
            if seat.emotion is not credit.emotion:
                title = f"Give {whose} {credit.what} to {shorten(seat.label, 40)}"
                yield Mend(title, mending.reassign(moment, seat.emotion, credit.event))
