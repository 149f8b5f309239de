"""“Previously”: enough to pick up the thread in a minute. There is one recap, and it is the players'."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.dice import dice_text
from guardian.devils.rules.secrecy import PUBLIC_LORE, SECRECY
from guardian.devils.story.book import how_it_ended
from guardian.devils.story.highlights import highlights
from guardian.devils.story.threads import open_threads
from guardian.devils.story.voice.names import Names, principal_of
from guardian.devils.story.wording import chapter_title, glass_text, lasting_changes, standings_text
from guardian.journal.events import Recapped
from guardian.journal.own_words import annotation, first_of
from guardian.journal.reading import Saga
from guardian.prose.document import Block, section
from guardian.prose.grammar import within_a_sentence
from guardian.prose.sifting import Sifted, sift
from guardian.text import listed, one_line, shorten

STANDING = "Where things stand"
_LONGEST_ITEM = 280
_MOST_LISTED = 8
_EARLIER_CHANGES = 3
_PLAY = (ev.SceneBegan, ev.ConflictRolled, ev.Marked, ev.VictoriesGained, ev.OpeningRolled, ev.BattleRolled)


class Recap(NamedTuple):
    chapter: int
    editable: str
    """The part that can be rewritten, with anything withheld still in it."""
    blocks: list[Block]
    """All of it, with the numbers last."""
    rewritten: bool
    added: bool
    """Play has gone on since it was rewritten, and Guardian has told that at the end."""
    withheld: list[str]
    """Rewritten sentences that hold something private. They are for the whisperer's eyes."""


def recap(saga: Saga[State]) -> Recap:
    public = saga.for_players()
    state, chapter = public.state, last_played(public)
    edit = annotation(first_of(public.moments, chapter), Recapped)
    edit = edit if edit and edit.recap else None
    kept, withheld = sifted(public, edit.recap) if edit else Sifted([], [])
    since = edit.through if edit else 0
    drafted = [*highlights(public, chapter, since), *_ending(public, since)]
    story = kept + drafted or ["Nothing has been played yet."]
    before = (moment for moment in public.moments if moment.chapter < chapter and not moment.tags.left_out)
    earlier = lasting_changes(before)[-_EARLIER_CHANGES:]
    blocks = [
        Block("title", f"Previously, in {state.title}"),
        Block("heading", chapter_title(chapter)),
        *(Block("body", paragraph) for paragraph in story),
        *section("From earlier chapters", _brief(earlier)),
        *section(STANDING, _standing(state)),
    ]
    editable = "\n\n".join([edit.recap, *drafted] if edit else drafted)
    return Recap(chapter, editable, blocks, bool(edit), bool(edit and drafted), withheld)


def last_played(saga: Saga[State]) -> int:
    """The chapter to retell: the one before, while this one has only just opened."""
    for moment in reversed(saga.moments):
        if any(isinstance(event, (*_PLAY, ev.ChapterClosed)) for event in moment.events):
            return moment.chapter
    return saga.state.chapter


def sifted(public: Saga[State], text: str) -> Sifted:
    """Less any sentence that names a hidden figure, or repeats words that players may not read today."""
    events = [event for entry in public.entries for event in entry.events if not isinstance(event, Recapped)]
    typed = (getattr(event, field) for event in events for field in event.words)
    figures = [event.name for event in events if isinstance(event, ev.FigureDescribed)]
    hidden = [name for name in figures if name not in {each.name for each in public.state.figures.values()}]
    return sift(text, typed, (within_a_sentence(name).removeprefix("the ") for name in hidden), lambda: _known(public))


def _known(public: Saga[State]) -> Iterator[str]:
    state = public.state
    yield from (state.title, *(getattr(state.lore, topic) for topic in PUBLIC_LORE))
    yield from (text for steward in state.roster.values() for text in (steward.name, steward.about))
    yield from (text for figure in state.figures.values() for text in (figure.name, figure.about, figure.dream))
    for moment in public.moments:
        for event in moment.events:
            if event.words and event.subject is None:  # what describes something is known only as it now stands
                shown = SECRECY.redact(event)
                yield from (getattr(shown, field) for field in event.words)


def _ending(saga: Saga[State], since: int) -> list[str]:
    state = saga.state
    if not state.ending or any(moment.after.ending for moment in saga.moments if moment.seq <= since):
        return []
    return [how_it_ended(state), *filter(None, [shorten(one_line(state.lore.epilogue), 2 * _LONGEST_ITEM)])]


def _brief(texts: Iterable[str]) -> list[str]:
    """The first few, each cut to a few lines. The chronicle has them all in full."""
    kept = [shorten(one_line(text), _LONGEST_ITEM) for text in texts if text]
    spare = len(kept) - _MOST_LISTED
    return kept if spare <= 0 else [*kept[: _MOST_LISTED - 1], f"And {spare + 1} more."]


def _standing(state: State) -> list[str]:
    names = Names(state)
    abroad = dict.fromkeys(shorten(names.figure(figure.id), 40) for figure in state.abroad())
    strengths = [f"{seat.emotion} {dice_text(state.tallies[seat.emotion].strength)}" for seat in state.seats]
    held = [f"{shorten(each.name, 30)} {each.held}" for each in state.stewards if each.held and not state.ending]
    named = (("Victories held", held), ("Strength", strengths))
    at_large = f"Abroad: {listed(abroad)}." if abroad and not state.ending else ""
    return [
        *_brief([at_large, *open_threads(state, held=False)]),
        glass_text(state.glass, principal_of(state)),
        *(f"{title}: {', '.join(parts)}." for title, parts in named if parts),
        standings_text(state, lambda name: shorten(name, 30)),
    ]
