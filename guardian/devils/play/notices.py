"""What a player must be told of the whisperer's doings. It waits on their phone, which may be asleep."""

from collections.abc import Iterable
from typing import NamedTuple

from guardian.devils.rules.state import State
from guardian.journal.events import PlayerId
from guardian.journal.session import Session
from guardian.journal.waiting import NewValue, Waiting

_MOST = 3


class PlayerNotice(NamedTuple):
    chapter: int
    about: str
    """A later one about the same thing replaces it."""
    says: str
    """It holds stewards' names, and nobody's prose."""
    after_entry: int = 0


class PlayerNews(NamedTuple):
    player: PlayerId
    about: str
    says: str
    """With nothing to say, it only withdraws the last notice about that."""


NOTICES = Waiting[tuple[PlayerNotice, ...]]("notices", tuple[PlayerNotice, ...], ())
"""Owned by a player, until they move on."""


def posted(session: Session[State], news: Iterable[PlayerNews]) -> list[NewValue]:
    """To be saved with whatever they tell of."""
    notices: dict[str, tuple[PlayerNotice, ...]] = {}
    for player, about, says in news:
        earlier = notices.get(player, session.kept(NOTICES.of(player)))
        others = [each for each in earlier if each.about != about]
        if says:
            others.append(PlayerNotice(session.state.chapter, about, says, len(session.history.entries)))
        if tuple(others) != earlier:
            notices[player] = tuple(others[-_MOST:])
    return [NOTICES.of(player).becomes(value) for player, value in notices.items()]


def keep(session: Session[State], news: Iterable[PlayerNews]) -> None:
    """Of an entry that has been saved already."""
    for waiting, value in posted(session, news):
        session.keep(waiting, value)


def unread(session: Session[State], player: PlayerId) -> list[str]:
    """The newest first."""
    notices = reversed(session.kept(NOTICES.of(player)))
    return [each.says for each in notices if each.chapter == session.state.chapter]


def any_since(session: Session[State], player: PlayerId, entry: int) -> bool:
    return any(each.after_entry >= entry for each in session.kept(NOTICES.of(player)))
