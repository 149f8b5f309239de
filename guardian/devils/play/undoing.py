"""What an undo or a redo does to the request that its entry recorded, and tells the players whom it concerned."""

from collections.abc import Collection, Iterator

from guardian.devils.play import notices
from guardian.devils.play.inbox import INBOX, Filed
from guardian.devils.play.notices import PlayerNews
from guardian.devils.play.plans.base import steward_name
from guardian.devils.play.requests import PrivateWhisper, has_words
from guardian.devils.play.results import concerned, rollers
from guardian.devils.rules import events as ev
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.journal.entries import Entry
from guardian.journal.session import Session


def follow(
    session: Session[State], entry: Entry, is_undone: bool, without_it: State, phones: Collection[Emotion]
) -> None:
    """A request follows its entry even while the phones are stopped, and its player is told once they are back."""
    inbox = session.kept(INBOX)
    listeners = {seat.player_id for seat in session.state.seats if seat.emotion in phones}
    if filed := inbox.recorded_as(entry.seq):
        session.keep(INBOX, inbox.undoing(filed) if is_undone else inbox.without(filed.number))
        listeners.add(filed.player)
    notices.keep(session, (each for each in _news_of(entry, is_undone, without_it, filed) if each.player in listeners))


def _news_of(entry: Entry, is_undone: bool, without_it: State, filed: Filed | None) -> Iterator[PlayerNews]:
    """`filed` is the request that the entry recorded, if it recorded one."""
    verb, about = "undone" if is_undone else "brought back", f"entry {entry.seq}"
    if filed:
        yield PlayerNews(filed.player, about, f"The whisperer has {verb} {_request(filed, is_undone)}")
    seats = concerned(entry.events, without_it)
    for seat in without_it.seats:
        if seat.emotion in seats and not (filed and filed.player == seat.player_id):
            what = (
                _roll(entry.events[0], without_it) if seat.emotion in rollers(entry.events[0]) else f"“{entry.label}”"
            )
            yield PlayerNews(seat.player_id, about, f"The whisperer has {verb} {what}.")


def _roll(told: object, state: State) -> str:
    """Named so that it cannot be taken for another of theirs, which may be waiting."""
    match told:
        case ev.Contested():
            return f"the challenge for {steward_name(state, told.steward)}"
        case ev.StewardsClashed():
            first, second = (steward_name(state, each.steward) for each in (told.first, told.second))
            return f"the fight between {first} and {second}"
        case ev.BattleRolled():
            return f"the battle between {told.first} and {told.second or 'the dreamers'}"
        case ev.ConflictRolled():
            return f"your recorded roll for {steward_name(state, told.side.steward)}"
        case ev.OpeningRolled():
            return "your opening roll"
    return "your recorded roll"


def _request(filed: Filed, is_undone: bool) -> str:
    if isinstance(filed.request, PrivateWhisper):
        is_asked_again = is_undone and filed.request.text  # unless it has been erased
        return "your answer to a whisper" + (", so it is asked again." if is_asked_again else ".")
    words_return = is_undone and has_words(filed.request)
    return "what you offered." + (" Your words are back with you." if words_return else "")
