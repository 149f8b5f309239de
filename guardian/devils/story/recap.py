"""“Previously”: enough to pick up the thread in a minute."""

from collections.abc import Iterable

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.dice import dice_text
from guardian.devils.rules.guidance import ending_text
from guardian.devils.rules.terms import LAST_CHAPTER, Presence
from guardian.devils.story.statistics import statistics
from guardian.devils.story.threads import open_threads
from guardian.devils.story.wording import chapter_title, figure_text, glass_text
from guardian.journal.document import Block, section
from guardian.journal.events import Noted
from guardian.journal.history import Moment
from guardian.journal.reading import Saga
from guardian.text import hours_minutes, listed, one_line, sentence, shorten, spelled

HIGHLIGHTS = 8
LONGEST_ITEM = 280
MOST_LISTED = 12

# How much an entry deserves retelling. Bursts and the cast have sections of their own.
_WEIGHTS: dict[type, int] = {
    **dict.fromkeys((ev.ShowdownEnded, ev.GlassShattered), 5),
    **dict.fromkeys((ev.ShowdownBegan, ev.DarknessFell, ev.ShadowCast, Noted), 4),
    **dict.fromkeys((ev.LostInFog, ev.GaveUp, ev.StewardsClashed), 3),
    **dict.fromkeys((ev.BattleRolled, ev.Wounded), 2),
    ev.ConflictRolled: 1,
}
_PLAY = (ev.SceneBegan, ev.ConflictRolled, ev.Marked, ev.VictoriesGained, ev.OpeningRolled, ev.BattleRolled)


def recap(saga: Saga[State]) -> list[Block]:
    state, chapter = saga.state, last_played(saga)
    return [
        Block("title", f"Previously, in {state.title}"),
        *section("For next time (private)", [state.lore.next_time], "body"),
        Block("heading", chapter_title(chapter)),
        Block("body", _overview(saga, chapter)),
        *(Block("item", text) for text in _highlights(saga, chapter)),
        *section("How it ended", _brief([ending_text(state), state.lore.epilogue]), "body"),
        *section("Open threads", _brief(open_threads(state))),
        *section("Where things stand", _standing(state)),
        *section("The cast", _brief(_cast(state))),
        *section("How the world has changed", _brief(lasting_changes(saga))),
    ]


def last_played(saga: Saga[State]) -> int:
    """The chapter to retell: the one before, while this one has only just opened."""
    for moment in reversed(saga.moments):
        if any(isinstance(event, (*_PLAY, ev.ChapterClosed)) for event in moment.events):
            return moment.chapter
    return saga.state.chapter


def lasting_changes(saga: Saga[State]) -> list[str]:
    return [
        sentence(event.change)
        for moment in saga.moments
        for event in moment.events
        if isinstance(event, ev.BurstRolled | ev.ShowdownEnded) and event.change
    ]


def _brief(texts: Iterable[str]) -> list[str]:
    """The latest few, each cut to a few lines. The chronicle has them all in full."""
    kept = [shorten(one_line(text), LONGEST_ITEM) for text in texts if text]
    return kept if len(kept) <= MOST_LISTED else [*kept[1 - MOST_LISTED :], f"And {len(kept) - MOST_LISTED + 1} more."]


def _overview(saga: Saga[State], chapter: int) -> str:
    events = [event for moment in saga.moments if moment.chapter == chapter for event in moment.events]
    scenes = [event.title for event in events if isinstance(event, ev.SceneBegan)]
    counts = statistics(saga, chapter)
    won = sum(row.won for row in counts.emotions)
    won += sum(isinstance(event, ev.ConflictRolled) and event.won and not event.side.emotion for event in events)
    whispers = sum(row.whispers for row in counts.emotions)
    counted = ((len(scenes), "scene", ""), (won, "conflict", " won"), (whispers, "whisper", " embraced"))
    facts = [spelled(count, what) + how for count, what, how in counted if count > 0]
    if not facts:
        return f"{hours_minutes(counts.played)} played." if counts.played else "Nothing has been played yet."
    titles = "; ".join(shorten(one_line(title), 50).rstrip(".") for title in scenes[-6:] if title)
    lead = "The last scenes" if len(scenes) > 6 else "Scene by scene"
    time = f"{hours_minutes(counts.played)} played, with" if counts.played >= 60 else "It had"
    return f"{time} {listed(facts)}. {sentence(f'{lead}: {titles}') if titles else ''}".strip()


def _weight(moment: Moment[State]) -> int:
    """Words that someone took the trouble to type count for more, and private notes for less."""
    weight = max(_WEIGHTS.get(type(event), 0) for event in moment.events)
    if any(isinstance(event, Noted) and not event.shared for event in moment.events):
        return weight - 1
    return weight and weight + any(getattr(event, field) for event in moment.events for field in event.words)


def _highlights(saga: Saga[State], chapter: int) -> list[str]:
    weighed = [(weight, each) for each in saga.moments if each.chapter == chapter and (weight := _weight(each))]
    told: dict[int, str] = {}
    for _, moment in sorted(weighed, key=lambda pair: (pair[0], pair[1].seq), reverse=True):
        if line := saga.rules.tell(moment, saga.state, saga.secrets):
            told[moment.seq] = " ".join(("Private:" if line.private else "", line.text, *line.turns))
        if len(told) == HIGHLIGHTS:
            break
    return _brief(told[seq] for seq in sorted(told))


def _standing(state: State) -> list[str]:
    strengths = [f"{seat.emotion} {dice_text(state.tallies[seat.emotion].strength)}" for seat in state.seats]
    ranked = sorted(state.stewards, key=lambda steward: -steward.standing) if state.chapter == LAST_CHAPTER else []
    standings = [f"{shorten(steward.name, 30)} {steward.standing}" for steward in ranked]
    named = (("Strength", strengths), ("Standings", standings))
    return [glass_text(state.glass), *(f"{title}: {', '.join(parts)}." for title, parts in named if parts)]


def _cast(state: State) -> list[str]:
    stewards = [shorten(each.name, 30) + (f" ({each.word.meaning})" if each.word else "") for each in state.stewards]
    figures = [
        ("" if figure.revealed else "Private: ") + figure_text(figure, state)
        for figure in state.cast
        if figure.presence is Presence.ABROAD or (figure.revealed and figure.presence is not Presence.GONE)
    ]
    return [*figures, f"The stewards: {listed(stewards)}." if stewards else ""]
