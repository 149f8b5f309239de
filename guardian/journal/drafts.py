"""Drafts: words that are typed and not yet recorded.

A draft exists only while it differs from what is recorded, and lasts until it is recorded or discarded. It is filed
under the thing that it was typed for and the words that it was typed over. So once those words change it is no longer
that thing's draft: it is *set aside*, to be offered, and replaces nothing unasked.

Whoever takes the whisperer's chair while private text is hidden has drafts of their own, and sees no others.
"""

from typing import Any, NamedTuple
from zlib import crc32

from guardian.journal.session import Session
from guardian.journal.waiting import DRAFT, DRAFT_CHOICE, NewValue, Waiting

_OPEN = "open."
_OVER = "|"


class Blank(NamedTuple):
    """A place to type, such as one figure's description."""

    name: str
    """It names one thing for good, and holds none of the user's words."""
    recorded: str = ""
    is_choice: bool = False
    """It holds a tick or a choice, which is not worth setting aside."""


class StoredDraft(NamedTuple):
    owner: str
    text: str

    @property
    def name(self) -> str:
        """Its blank's."""
        return self.owner.removeprefix(_OPEN).partition(_OVER)[0]


def _checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


class Drafts:
    def __init__(self, session: Session[Any]) -> None:
        self._session = session

    def _owner(self, name: str, over: str) -> str:
        whose = "" if self._session.secrets else _OPEN
        return f"{whose}{name}{_OVER}{over}" if over else f"{whose}{name}"

    def _value(self, blank: Blank) -> Waiting[str | None]:
        kind = DRAFT_CHOICE if blank.is_choice else DRAFT
        return kind.of(self._owner(blank.name, _checksum(blank.recorded) if blank.recorded else ""))

    def text(self, blank: Blank) -> str:
        """The draft, or with none what is recorded."""
        draft = self._session.kept(self._value(blank))
        return blank.recorded if draft is None else draft

    def put(self, blank: Blank, text: str) -> None:
        text = text.encode(errors="replace").decode()
        self._session.keep(self._value(blank), None if text == blank.recorded else text)

    def spent(self, blank: Blank) -> NewValue:
        """To be saved with the entry that records it."""
        return self._value(blank).becomes(None)

    def set_aside(self, blank: Blank, text: str) -> None:
        """Keep words that are making way for others."""
        text = text.encode(errors="replace").decode()
        if text.strip() and text != blank.recorded:
            self._session.keep(DRAFT.of(self._owner(blank.name, f"aside {_checksum(text)}")), text)

    def others(self, blank: Blank) -> list[StoredDraft]:
        """Those that have been set aside here, the oldest first."""
        own = self._value(blank).owner
        here = [each for each in self.everything() if each.name == blank.name]
        return [each for each in here if each.owner != own and each.text != blank.recorded]

    def bring_back(self, blank: Blank, other: StoredDraft) -> None:
        """It changes places with the draft that is there."""
        self.discard(other)
        self.set_aside(blank, self.text(blank))
        self.put(blank, other.text)

    def discard(self, draft: StoredDraft) -> None:
        self._session.keep(DRAFT.of(draft.owner), None)

    def restore(self, draft: StoredDraft) -> None:
        self._session.keep(DRAFT.of(draft.owner), draft.text)

    def everything(self) -> list[StoredDraft]:
        """All the words that may be shown just now, the oldest first."""
        found = []
        for owner in self._session.waiting.owners(DRAFT):
            text = self._session.kept(DRAFT.of(owner)) or ""
            if text.strip() and (self._session.secrets or owner.startswith(_OPEN)):
                found.append(StoredDraft(owner, text))
        return found
