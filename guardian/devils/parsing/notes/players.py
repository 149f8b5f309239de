"""What the players' names mean for the rest of some notes: their stewards, and the whispers that are for them."""

import re
from collections.abc import Iterable, Mapping

from guardian.devils.parsing.notes.items import item_of
from guardian.devils.parsing.notes.kinds import Kind, Piece
from guardian.devils.parsing.notes.vocabulary import EMOTIONS
from guardian.devils.rules.pieces import Seat
from guardian.devils.rules.terms import Emotion
from guardian.text import searchable

_ADDRESS = re.compile(r"(?:(?P<word>for|to) )?(?P<name>\w[\w'’ -]{0,40}?)(?::\s|\s[-–—]\s)\s*(?=\S)", re.IGNORECASE)


def linked(pieces: list[Piece], seats: Iterable[Seat]) -> list[Piece]:
    """A steward who is named only beside a player follows that player."""
    players = {at: item_of(piece) for at, piece in enumerate(pieces) if piece.kind is Kind.PLAYER}
    emotions = {searchable(each.title): each.emotion for each in players.values()}
    emotions.update((searchable(seat.player), seat.emotion) for seat in seats)
    stewards = {searchable(item_of(piece).title) for piece in pieces if piece.kind is Kind.STEWARD}
    found: list[Piece] = []
    for at, piece in enumerate(pieces):
        found.append(_addressed(piece, emotions) if piece.kind is Kind.WHISPER else piece)
        steward = players[at].steward if at in players else ""
        if any(map(str.isalpha, steward)) and searchable(steward) not in stewards:
            stewards.add(searchable(steward))
            found.append(Piece(Kind.STEWARD, steward))
    return found


def _addressed(whisper: Piece, emotions: Mapping[str, Emotion | None]) -> Piece:
    """ "For Ida:" becomes Ida's emotion, or a note if she has none. "To be fair:" is part of the whisper."""
    found = _ADDRESS.match(whisper.text)
    if not found or searchable(found["name"]) in EMOTIONS:
        return whisper
    name, bare = searchable(found["name"]), whisper._replace(text=whisper.text[found.end() :], lead="")
    if emotion := emotions.get(name):
        return bare._replace(emotion=emotion)
    is_for_someone = (found["word"] or "").lower() == "for" and found["name"].istitle()
    if name in emotions or is_for_someone:
        return bare._replace(note=(f"For {found['name']}", *whisper.note))
    return whisper
