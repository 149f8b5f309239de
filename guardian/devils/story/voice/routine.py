"""A run of entries that nobody wrote of, folded into a sentence or two, or into none."""

import re
from collections import Counter
from collections.abc import Sequence

from guardian.devils.rules import events as ev
from guardian.devils.rules.terms import LAST_CHAPTER
from guardian.devils.rules.winds import standings
from guardian.devils.story.voice import conflicts
from guardian.devils.story.voice.beats import Beat, Happened
from guardian.devils.story.voice.entries import contest, gave_up
from guardian.devils.story.voice.names import Someone
from guardian.devils.story.voice.narrator import Narrator
from guardian.text import listed

_FOLDED = (ev.Rolled, ev.Mastered, ev.Marked, ev.Whispered, ev.GaveUp, ev.Allied)
_NEVER_FOLDED = (ev.FigureMoved, ev.FigureRevealed, ev.CastingEnded, ev.PaperEntered)
_MOST_CONTESTS = 2
_MOST_BATTLES = 6
_THEY = re.compile(r"(?:They|Their|Both|All of them)\b", re.IGNORECASE)


def can_fold(beat: Beat) -> bool:
    events = [event for part in beat.parts for event in part.events]
    folded = any(isinstance(event, _FOLDED) for event in events)
    return beat.is_routine and folded and not any(isinstance(event, _NEVER_FOLDED) for event in events)


def fold(beats: Sequence[Beat], n: Narrator, wordless: bool, following: str = "") -> None:
    """Only in a `wordless` scene is a roll against nobody worth a sentence. `following` are people's next words."""
    parts = [part for beat in beats for part in beat.parts]
    n.phrases.seed = parts[0].moment.seq
    _entrances(parts, n, wordless, following)
    _alliances(parts, n)
    contests = {event.steward: event for part in parts if (event := part.find(ev.Contested))}
    for event in [each for each in contests.values() if _changes_hands(each)][-_MOST_CONTESTS:]:
        contest(event, n)
    _conflicts(beats, n, wordless)
    _battles(parts, n)


def _changes_hands(event: ev.Contested) -> bool:
    return event.winner is not None and (event.winner is event.challenger) == (event.result == "mastered")


def _entrances(parts: list[Happened], n: Narrator, wordless: bool, following: str) -> None:
    """Whoever acts has plainly come. So they are told only to say who “they” are, or to bring on a stranger."""
    events = (event for part in parts for event in part.events if isinstance(event, ev.Mastered))
    come = list(
        dict.fromkeys(n.steward(each.steward) for each in events if each.emotion and (each.grace or each.carried))
    )
    if come and _THEY.match(following):
        n.tell("present", come)
    elif wordless and (strangers := [each for each in come if each in n.strangers]):
        n.tell("enter", strangers)


def _alliances(parts: list[Happened], n: Narrator) -> None:
    events = (event for part in parts for event in part.events if isinstance(event, ev.Allied | ev.OpeningRolled))
    pairs = {each.emotion: n.steward(each.steward) for each in events if each.emotion}
    sides = [f"{emotion}{'' if at else ' sides'} with {n.name(pairs[emotion])}" for at, emotion in enumerate(pairs)]
    if sides:
        n.say(listed(sides))
        n.subject = None


def _conflicts(beats: Sequence[Beat], n: Narrator, wordless: bool) -> None:
    """Each counts as its last roll left it."""
    fortunes: dict[Someone, set[bool]] = {}
    against: dict[tuple[str, Someone], list[Someone]] = {}
    for beat in beats:
        last = next((part for part in reversed(beat.parts) if part.sides), None)
        if last and (clash := last.find(ev.StewardsClashed)):
            conflicts.fight(clash, last, n)
        elif last and (rolled := last.find(ev.ConflictRolled)):
            who = n.steward(rolled.side.steward)
            if foe := conflicts.foe_in(rolled, n):
                topic = "misses" if rolled.showdown else "won against" if rolled.won else "lost against"
                against.setdefault((topic, foe), []).append(who)
            elif wordless:
                fortunes.setdefault(who, set()).add(rolled.won)
    for topic, results in (("fare well", {True}), ("fare badly", {False}), ("mixed", {True, False})):
        if stewards := [who for who, found in fortunes.items() if found == results]:
            n.tell(topic, stewards)
    for (topic, foe), stewards in against.items():
        n.tell(topic, list(dict.fromkeys(stewards)), how="", foe=foe)
    for part in (part for beat in beats for part in beat.parts):
        if (event := part.find(ev.GaveUp)) and event.rescued:
            gave_up(event, part, n)


def _battles(parts: list[Happened], n: Narrator) -> None:
    fought = [(part, event) for part in parts if (event := part.find(ev.BattleRolled))]
    wins = Counter(each.victor for _, each in fought if each.victor)
    if len(fought) > _MOST_BATTLES and wins:
        n.tell("melee", [n.steward(steward) for steward, count in wins.items() if count == max(wins.values())])
    else:
        beaten: dict[Someone, list[Someone]] = {}
        for part, event in fought:
            if event.winner == "tie":
                conflicts.fight(event, part, n)
            else:
                winner, loser = conflicts.sides_of(event, n)[:: 1 if event.winner == "first" else -1]
                beaten.setdefault(winner, []).append(loser)
        for winner, losers in beaten.items():
            conflicts.beats(winner, list(dict.fromkeys(losers)), n)
    if fought:
        change_of_lead(fought[0][0], fought[-1][0], n)


def change_of_lead(first: Happened, last: Happened, n: Narrator) -> None:
    if last.moment.after.chapter == LAST_CHAPTER and last.find(ev.BattleRolled):
        was, now = standings(first.moment.before).leader, standings(last.moment.after).leader
        if now and not (was and was.id == now.id):
            n.tell("ahead", n.steward(now.id))
