"""“Previously”: enough to pick up the thread in a minute. There is one recap, and it is the players'."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from guardian.devils.parsing.figure_lines import reads_as_sentence
from guardian.devils.rules import State, events as ev
from guardian.devils.rules.chapters import can_open_next
from guardian.devils.rules.dice import dice_text
from guardian.devils.rules.pieces import Figure
from guardian.devils.rules.terms import LAST_CHAPTER, Ending, Role
from guardian.devils.story.highlights import highlights
from guardian.devils.story.threads import open_threads
from guardian.devils.story.voice.ending import ending
from guardian.devils.story.voice.names import PRINCIPAL, people
from guardian.devils.story.wording import RANKS, chapter_title, glass_text, lasting_changes, standings_text
from guardian.journal.events import Noted, Recapped
from guardian.journal.history import Moment
from guardian.journal.holding_back import each_once
from guardian.journal.own_words import annotation, first_of
from guardian.journal.reading import Saga
from guardian.journal.rewrites import Rewrites, claim_of
from guardian.journal.sieve import Sieve
from guardian.prose.document import Block, section
from guardian.prose.naming import as_a_name
from guardian.prose.sifting import Held
from guardian.text import capital, listed, one_line, sentence, shorten

WHO = "Who is who"
STANDING = "Where things stand"
_LONGEST_ITEM = 280
_LONGEST_INTRODUCTION = 90
_MOST_LISTED, _MOST_INTRODUCED = 8, 12
_EARLIER_CHANGES = 3
_PLAY = (ev.PaperEntered, ev.ConflictRolled, ev.Marked, ev.VictoriesGained, ev.OpeningRolled, ev.BattleRolled)


class Recap(NamedTuple):
    chapter: int
    editable: str
    """The part that can be rewritten, with anything held back still in it."""
    blocks: list[Block]
    """All of it, with the numbers last."""
    rewritten: bool
    added: bool
    """Play has gone on since it was rewritten, and Guardian has told that at the end."""
    held_back: list[Held]
    """Sentences of the edit, or of the rewrites and paragraphs that it draws on."""


def recap(saga: Saga[State]) -> Recap:
    held: list[Held] = []
    public = replace(saga.for_players(), only_our_words=False, held_back=held)
    sieve = Sieve(public)
    rewrites = Rewrites(public, sieve)
    state, chapter = public.state, last_played(public)
    keeper = first_of(public.moments, chapter)
    edit = annotation(keeper, Recapped)
    edit = edit if edit and edit.recap else None
    kept: list[str] = []
    if keeper and edit:
        kept, held_from_edit = sieve.sift(edit, keeper.seq)
        held += held_from_edit
    since = edit.through if edit else 0
    drafted = [*highlights(public, chapter, rewrites, since), *_ending(public, rewrites, since)]
    story = kept + drafted or ["Nothing has been played yet."]
    earlier = _brief(lasting_changes(_in_the_story(public, before=chapter))[-_EARLIER_CHANGES:])
    abroad = [each.name for each in state.abroad() if not state.ending][:_MOST_LISTED]
    blocks = [
        Block("title", f"Previously, in {state.title}"),
        Block("heading", chapter_title(chapter)),
        *(Block("body", paragraph) for paragraph in story),
        *section("From earlier chapters", earlier),
        *section(WHO, islice(_introductions(public, " ".join((*story, *earlier, *abroad))), _MOST_INTRODUCED)),
        *section(STANDING, _standing(state)),
    ]
    editable = "\n\n".join([edit.recap, *drafted] if edit else drafted)
    saga.note_held_back(held)
    return Recap(chapter, editable, blocks, bool(edit), bool(edit and drafted), each_once(held))


def last_played(saga: Saga[State]) -> int:
    """The chapter to retell: the one before, while this one has only just opened."""
    for moment in reversed(saga.moments):
        if any(map(_is_play, moment.events)):
            return moment.chapter
    return saga.state.chapter


def _is_play(event: object) -> bool:
    return event.shared if isinstance(event, Noted) else isinstance(event, (*_PLAY, ev.ChapterClosed))


def _in_the_story(saga: Saga[State], before: int) -> list[Moment[State]]:
    moments = [moment for moment in saga.moments if moment.chapter < before]
    out = {seq for moment in moments if (claim := claim_of(moment)) and claim.left_out for seq in claim.entries}
    return [moment for moment in moments if moment.seq not in out and not moment.tags.left_out]


def _ending(saga: Saga[State], rewrites: Rewrites, since: int) -> list[str]:
    if not saga.state.ending or any(moment.after.ending for moment in saga.moments if moment.seq <= since):
        return []
    bodies = ([block.text for block in each.words if block.style == "body"] for each in rewrites.applied(ending(saga)))
    return [shorten(one_line(" ".join(texts)), 2 * _LONGEST_ITEM) for texts in bodies if texts]


def _introductions(saga: Saga[State], text: str) -> Iterator[str]:
    """The devils that the text mentions share a line, since the table knows them. Each figure has its own."""
    everyone = people(saga.state, saga.present)
    principal = everyone.pop(PRINCIPAL)
    met = (each for each in everyone.values() if not each.figure or each.figure.id in saga.state.figures)
    mentioned = [each for each in met if each.is_in(text)]
    stewards = [shorten(each.full, _LONGEST_INTRODUCTION) for each in mentioned if not each.figure]
    devils = [f"{principal.full} is the principal."] if saga.state.lore.principal and principal.is_in(text) else []
    devils += [f"{listed(stewards)} {'are stewards' if stewards[1:] else 'is a steward'}."] if stewards else []
    yield " ".join(map(capital, devils))
    yield from (_introduction(each.full, each.figure) for each in mentioned if each.figure and not each.figure.removed)


def _introduction(name: str, figure: Figure) -> str:
    about = one_line(re.split(r"[.;!?]\s|\n|, (?:who|and|but|which)\b", figure.about)[0])
    rank = RANKS.get(figure.role, f"a {figure.role}")
    lead = name if about and figure.role is Role.PERSON else f"{name}, {rank}"
    if name == rank or reads_as_sentence(figure.name):
        lead, about = rank, figure.name
    return sentence(capital(f"{lead}: {shorten(about, _LONGEST_INTRODUCTION)}" if about else lead))


def _brief(texts: Iterable[str]) -> list[str]:
    """The first few, each cut to a few lines. The chronicle has them all in full."""
    kept = [shorten(one_line(text), _LONGEST_ITEM) for text in texts if text]
    spare = len(kept) - _MOST_LISTED
    return kept if spare <= 0 else [*kept[: _MOST_LISTED - 1], f"And {spare + 1} more."]


def _standing(state: State) -> list[str]:
    everyone = people(state)
    abroad = dict.fromkeys(shorten(everyone["figure", figure.id].full, 40) for figure in state.abroad())
    strengths = [f"{seat.emotion} {dice_text(state.tallies[seat.emotion].strength)}" for seat in state.seats]
    holders = [each for each in state.stewards if each.held and not state.ending]
    held = [f"{shorten(as_a_name(each.name), 30)} {each.held}" for each in holders]
    named = (("Victories held", held), ("Strength", strengths))
    at_large = f"Abroad: {listed(abroad)}." if abroad and not state.ending else ""
    return [
        _fate(state, everyone[PRINCIPAL].short),
        *_brief([at_large, *open_threads(state, held=False)]),
        glass_text(state.glass, everyone[PRINCIPAL].short),
        *(f"{title}: {', '.join(parts)}." for title, parts in named if parts),
        standings_text(state, lambda name: shorten(as_a_name(name), 30)),
        _cleared_next(state),
    ]


def _cleared_next(state: State) -> str:
    """Why the next chapter's sheet will not show what the last one left."""
    if not can_open_next(state) or state.chapter + 1 != LAST_CHAPTER:
        return ""
    things = {
        "the glass": not state.glass.empty,
        "what is owed": state.owed,
        "held victories": any(each.held for each in state.stewards),
        "unfinished conflicts": any(each.conflict for each in state.stewards),
    }
    cleared = [name for name, is_there in things.items() if is_there]
    return f"Chapter three starts afresh: its opening clears {listed(cleared)}." if cleared else ""


def _fate(state: State, principal: str) -> str:
    fates = {Ending.DESTROYED: f": {principal} is destroyed", Ending.RECOVERED: f": {principal} has recovered"}
    return f"The saga is over{fates.get(state.ending, '')}." if state.ending else ""
