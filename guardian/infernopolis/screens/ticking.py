"""Ticking and unticking the poster's buttons and Marks."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from guardian.errors import Refusal
from guardian.infernopolis.rules import ticks
from guardian.infernopolis.rules.state import State
from guardian.infernopolis.rules.unticking import untick
from guardian.infernopolis.story import wording
from guardian.journal.events import Move
from guardian.text import plural
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import pop_up
from guardian.ui.window.notices import Notice

_AGAIN = "tick-again"


class Ticker(QObject):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(desk)
        self._desk = desk
        desk.recorded.connect(lambda: desk.withdraw(_AGAIN))

    def typed(self, move: Move) -> None:
        """A code entered twice by accident must not move cards, so a tick against the rules asks first."""
        if move.warnings:
            choices = (("Tick it anyway", lambda: self._desk.save(move)), ("Leave it", lambda: None))
            self._desk.notify(Notice(_AGAIN, move.warnings[0], choices))
        else:
            self._desk.save(move)

    def clicked(self, tile: QWidget, soul: bool, at: int) -> None:
        state, seat = self._desk.state, ticks.live_seat(self._desk.state, soul)
        move, slot = ticks.tick(state, soul, at), ticks.filled_slot(state, seat, at)
        if not slot.uses:
            self._desk.save(move)
            return
        again = "Use it again, with no re-use left" if move.warnings else "Use it again, spending a re-use"
        back = f"Untick it: {plural(slot.worth, 'card')} to put back"
        pop_up(tile, [(back, partial(self.untick, soul, at)), (again, lambda: self._desk.save(move))])

    def untick(self, soul: bool, at: int) -> None:
        self._desk.save(untick(self._desk.history.moments, soul, at))

    def offer_unticks(self, anchor: QWidget) -> None:
        state, choices = self._desk.state, dict[str, Callback]()
        for use in reversed(ticks.being_told(state).uses):
            choices[f"Untick {wording.in_quotes(use.text)}"] = partial(
                self.untick, state.seat(use.seat).is_soul, use.slot
            )
        if not choices:
            raise Refusal("Nothing has been ticked in this story.")
        menu = pop_up(anchor, choices.items())
        menu.setActiveAction(menu.actions()[0])
