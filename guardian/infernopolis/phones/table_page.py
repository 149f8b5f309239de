"""The board and the rules, for a phone."""

from functools import lru_cache

from guardian.infernopolis.rules.cards import PILES
from guardian.infernopolis.rules.state import CIRCLES, State, Switch
from guardian.infernopolis.rules.ticks import Slot
from guardian.infernopolis.story import reference, wording
from guardian.infernopolis.story.board import Board, BoardPoster, BoardScores, BoardSheet, BoardTrack
from guardian.infernopolis.story.calls import legend
from guardian.phones import frame
from guardian.phones.page import (
    Child,
    Element,
    definition,
    element,
    folded,
    grid,
    group,
    inked,
    listing,
    section,
    words,
)
from guardian.text import capital


def heading(state: State, board: Board) -> Element:
    poster = board.poster
    title = wording.story_title(state.chapter + (not state.story)) if poster else state.title
    place = group("", words(title, tag="h1"), words(poster.task if poster else wording.summary(state), "small"))
    return group("heading", place, words((poster or board.scores).stamp, "end stamp"))


def table_page(state: State, board: Board) -> Element:
    if board.poster:
        return group("", *_poster(board.poster))
    subplots = section("The demons' subplots", listing(words(each, "name") for each in state.chosen_subplots))
    return group("", scores(board.scores), subplots)


def call(poster: BoardPoster) -> list[Child]:
    return [inked(poster.call), words(poster.before, "small"), words(legend(poster.call.text, poster.before), "small")]


def piles(poster: BoardPoster) -> list[Element]:
    return [
        group(
            "",
            words(f"{pile.name} · {pile.cards(poster.ordinary_packs)}", "name", pile.colour),
            words(pile.pays_for, "small"),
        )
        for pile in PILES
    ]


def _poster(poster: BoardPoster) -> list[Child]:
    task = words(poster.byline, "small"), words(poster.task, "large", tag="h2"), words(poster.partner, "italic")
    return [
        section("", *task, group("", *call(poster)), key="task"),
        section("May interrupt", words(f"{capital('; '.join(poster.interruptions))}.")),
        *(sheet(each, bool(at)) for at, each in enumerate(poster.sheets)),
        section("The piles", listing(piles(poster))),
    ]


def slot_face(slot: Slot, is_mark: bool) -> list[Child]:
    """Its worth stays in view once it is used."""
    ink = "muted" if slot.uses or not slot.worth else "soul" if is_mark else "demon"
    label = f"✓ Used {wording.times(slot.uses)}" if slot.uses else capital(slot.place)
    return [
        words(wording.signed_worth(slot, is_mark), "worth inner" if slot.inner else "worth", ink, "span"),
        element("span", "", words(label, "small", tag="span"), words(slot.text, "name", tag="span")),
    ]


def sheet(shown: BoardSheet, is_mark: bool) -> Element | None:
    rows = (group("slot used" if slot.uses else "slot", *slot_face(slot, is_mark)) for slot in shown.slots)
    title = inked(shown.name, tag="h2"), inked(shown.reuses, "small")
    return section("", group("", *title), group("slots", *rows), key=shown.name.text)


def scores(shown: BoardScores) -> Element | None:
    return section(shown.headline, words(shown.below, "italic"), listing(map(track_row, shown.tracks)), key="scores")


def track_row(track: BoardTrack) -> Element:
    rings = (words(str(each), ("held" if each in track.circles else ""), tag="span") for each in CIRCLES)
    held = capital(wording.circles(track.circles))
    circles = element("div", f"circles ink-{track.name.ink}", *rings, role="img", aria_label=held)
    return group("", inked(track.name, "name"), words(track.standing, "small"), circles)


def topic(told: reference.Topic) -> Element:
    table = grid(told.table[0], told.table[1:]) if told.table else None
    return folded(told.title, table, *(definition(*rule) for rule in told.rules))


@lru_cache(maxsize=1)
def rules_page(switches: frozenset[Switch]) -> Element:
    topics = map(topic, (*reference.topics(State(switches=switches)), reference.advice()))
    notes = words(reference.DAGGERS, "small"), words(reference.CREDIT, "small")
    return group("", section("The rules, in short", group("", frame.how_to_play("infernopolis"), *topics), *notes))
