"""Every way to mend one entry, for a menu wherever the entry is shown."""

from functools import partial
from typing import Any

from guardian.errors import Refusal
from guardian.journal import erasing, mending
from guardian.journal.history import Moment
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign.desk import Desk
from guardian.ui.history.mend_cards import EraseCard, Mend, MendByCard, MendCard, Mends, WordsCard
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import MenuItem


class Mender:
    def __init__(self, desk: Desk[Any], mends: Mends | None) -> None:
        self._desk, self._mends = desk, mends

    def check(self) -> None:
        if not self._desk.session.is_writable:
            raise Refusal("This campaign is open for reading only; make a working copy to mend it.")
        if not self._desk.secrets:
            raise Refusal(name_keys("Show private text (F9) to mend an entry."))

    def edit_words(self, moment: Moment[Any]) -> None:
        self.check()
        if not can_edit(moment):
            raise Refusal("This entry has no words of yours to edit.")
        self._desk.show_card(WordsCard(self._desk, moment))

    def strike_or_restore(self, moment: Moment[Any]) -> None:
        self.check()
        if moment.struck:
            self._offer(moment, Mend("Restore this entry", mending.restore(moment)))
        else:
            self._offer(moment, Mend("Strike out this entry", mending.strike(moment)))

    def star(self, moment: Moment[Any]) -> None:
        self._desk.save(mending.star(moment))

    def _offer(self, moment: Moment[Any], mend: Mend | MendByCard) -> None:
        desk = self._desk
        desk.show_card(MendCard(desk, moment, mend) if isinstance(mend, Mend) else mend.card(desk))

    def choices(self, moment: Moment[Any]) -> list[MenuItem]:
        self.check()
        desk, tags, shared = self._desk, moment.tags, mending.is_shared(moment)
        own = self._mends(desk.state, moment) if self._mends and not moment.struck else ()
        leaving = mending.tag(moment, "putting back" if tags.left_out else "leaving out", left_out=not tags.left_out)
        offers: list[tuple[object, str, Callback] | None] = [
            (can_edit(moment), "Edit the words…", partial(self.edit_words, moment)),
            (
                shared is not None,
                "Make these words private" if shared else "Share these words with the players",
                lambda: desk.save(mending.share(moment, not shared)),
            ),
            (True, "Remove the star" if tags.starred else "Star it", partial(self.star, moment)),
            (
                True,
                "Put it back in the story" if tags.left_out else "Leave it out of the story",
                lambda: desk.save(leaving),
            ),
            None,
            *((True, mend.title, partial(self._offer, moment, mend)) for mend in own),
            None,
            (
                moment.can_be_struck,
                "Restore it…" if moment.struck else "Strike it out…",
                partial(self.strike_or_restore, moment),
            ),
            (
                erasing.erasable(desk.history, moment),
                "Erase these words…",
                lambda: desk.show_card(EraseCard(desk, moment)),
            ),
        ]
        return [offer and offer[1:] for offer in offers if offer is None or offer[0]]


def can_edit(moment: Moment[Any]) -> bool:
    """Any entry of play can be given words, though it had none."""
    return bool(mending.words_of(moment)) or not any(event.founding for event in moment.events)
