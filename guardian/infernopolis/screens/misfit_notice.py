"""Asks for a result to be settled afresh, when a mend of earlier play has left it unsound."""

from PySide6.QtCore import QObject

from guardian.infernopolis.play.waiting import MISFITS_LEFT
from guardian.infernopolis.rules import results
from guardian.infernopolis.rules.state import State
from guardian.infernopolis.screens.ending import MendEndingForm
from guardian.infernopolis.story import wording
from guardian.journal.entries import Entry
from guardian.ui.campaign.desk import Desk
from guardian.ui.window.notices import Notice

_NOTICE = "misfit"


def _mark(misfit: results.Misfit) -> tuple[int, int]:
    return misfit.moment.seq, misfit.claim.seat.id


class MisfitNotice(QObject):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(desk)
        self._desk = desk
        desk.recorded.connect(self._heard)
        self._check()

    def _heard(self, entry: Entry) -> None:
        if entry.act != "play":
            self._check()

    def _check(self) -> None:
        desk, left = self._desk, self._desk.kept(MISFITS_LEFT)
        found = (each for each in results.misfits(desk.history.moments) if _mark(each) not in left)
        if not (desk.session.is_writable and (misfit := next(found, None))):
            desk.withdraw(_NOTICE)
            return

        def settle() -> bool:
            desk.show_card(MendEndingForm(desk, desk.history.moment(misfit.moment.seq)))
            return False  # it is asked until it is settled

        def leave() -> None:
            desk.keep(MISFITS_LEFT, (*left, _mark(misfit)))
            self._check()

        question = "Which Circle is forfeited?" if misfit.claim.forfeits and misfit.claim.picks else ""
        choices = (("Settle it…", settle), ("Leave it", leave))
        desk.notify(Notice(_NOTICE, f"{wording.misfit(misfit)} {question}".strip(), choices))
