"""The players' screen, for a television: the poster once a Task is set, and the Circles between stories."""

from guardian.infernopolis.phones import table_page
from guardian.infernopolis.story.board import Board, BoardPoster, BoardSheet
from guardian.phones.page import Child, Element, group, inked, words


def screen(board: Board) -> Element:
    if board.poster:
        return group("cover poster", *_poster(board.poster), key="poster")
    scores = board.scores
    head = _head(scores.stamp, words(scores.headline, "big name"), words(scores.below, "medium italic", "muted"))
    tracks: list[Child] = [*map(table_page.track_row, scores.tracks)] or [
        words("Nobody is seated yet.", "big italic centred", "muted")
    ]
    return group("cover poster", head, group("tracks grows fit", *tracks), key="scores")


def _head(stamp: str, *told: Child) -> Element:
    return group("head", group("fit", *told), words(stamp, "stamp medium"))


def _poster(poster: BoardPoster) -> list[Child]:
    return [
        _head(poster.stamp, words(poster.byline, "small"), words(poster.task, "big name")),
        group("piles", *table_page.piles(poster)),
        words(f"May interrupt: {' · '.join(poster.interruptions)}", "strong centred"),
        group("sheets grows", *(_sheet(each, bool(at)) for at, each in enumerate(poster.sheets))),
        group("calling centred fit", *table_page.call(poster), words(poster.partner, "italic")),
    ]


def _sheet(shown: BoardSheet, is_mark: bool) -> Element:
    rows: list[Child] = [
        group("slot used" if slot.uses else "slot", *table_page.slot_face(slot, is_mark)) for slot in shown.slots
    ]
    title = group("split", inked(shown.name, "name"), inked(shown.reuses, "end small"))
    empty = words("No sheet is filed.", "italic", "muted")
    return group("box fit marks" if is_mark else "box fit", title, group("slots", *(rows or [empty])))
