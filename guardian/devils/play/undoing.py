"""What an undo or a redo tells the players whom its entry concerned."""

from collections.abc import Iterator

from guardian.devils.play.inbox import Filed
from guardian.devils.play.notices import Told
from guardian.devils.play.requests import PrivateWhisper, has_words
from guardian.devils.play.results import concerned, rollers
from guardian.devils.rules.state import State
from guardian.journal.entries import Entry


def news_of(entry: Entry, is_undone: bool, without_it: State, filed: Filed | None) -> Iterator[Told]:
    """`filed` is the request that the entry recorded, if it recorded one."""
    verb, about = "undone" if is_undone else "brought back", f"entry {entry.seq}"
    if filed:
        yield Told(filed.player, about, f"The whisperer has {verb} {_request(filed, is_undone)}")
    seats = concerned(entry.events, without_it)
    for seat in without_it.seats:
        if seat.emotion in seats and not (filed and filed.player == seat.player_id):
            what = "your roll" if seat.emotion in rollers(entry.events[0]) else f"“{entry.label}”"
            yield Told(seat.player_id, about, f"The whisperer has {verb} {what}.")


def _request(filed: Filed, is_undone: bool) -> str:
    if isinstance(filed.request, PrivateWhisper):
        is_asked_again = is_undone and filed.request.text  # unless it has been erased
        return "your answer to a whisper" + (", so it is asked again." if is_asked_again else ".")
    words_return = is_undone and has_words(filed.request)
    return "what you offered." + (" Your words are back with you." if words_return else "")
