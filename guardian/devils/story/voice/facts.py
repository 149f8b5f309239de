"""The facts of an entry: who acted, under which emotion and player, against whom, and how it came out.

There is one way to say each thing, and it claims no more than the entry records.
"""

import re

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.pieces import Side
from guardian.devils.rules.terms import Emotion, GlassEvent
from guardian.devils.rules.winds import standings
from guardian.devils.story.voice.account import Account, Fact, Whisper
from guardian.devils.story.voice.beats import Happened
from guardian.devils.story.voice.figures import tell_figures
from guardian.devils.story.voice.names import DARK_HEART, DREAMERS, Names, Someone, form_name
from guardian.devils.story.voice.turns import turns_in
from guardian.journal.events import Event, Noted, Recounted
from guardian.prose.document import AT_STAKE
from guardian.text import printable, spelled

_IN_QUOTES = re.compile(r'["“]\s*([^"“”\s][^"“”]*)["”]')
_GLASS = {GlassEvent.SHINES: "shines", GlassEvent.RINGS: "rings", GlassEvent.BURSTS: "is about to burst"}
_MEETINGS = {"steward": "another steward", "dreamer": "a dreamer, or a dreamer's demon"}


def account_of(part: Happened, names: Names) -> Account:
    account, facts = Account(), _Facts(part, names)
    for event in part.events:
        if isinstance(event, ev.Marked | ev.Whispered):
            facts.whisper(event, account)
        elif isinstance(event, ev.ShadowSuggested):
            facts.suggestion(event, account)
        else:
            account.facts += facts.of(event)
    tell_figures(part, names, account)
    for event in sorted(part.events, key=lambda each: not isinstance(each, Noted | Recounted)):
        if isinstance(event, Noted | Recounted):
            account.quote(event.text)
        elif isinstance(event, ev.BurstRolled | ev.ShowdownEnded):
            account.quote(event.change)
    account.turns += turns_in(part, names)
    return account


def foe_in(event: ev.ConflictRolled, names: Names) -> Someone | None:
    return names.figure(event.foe) or (DARK_HEART if event.showdown else None)


def _stakes(words: str, who: Someone | None = None) -> list[Fact]:
    whose = f" for {who.short}" if who else ""
    return [Fact(f"{AT_STAKE}: {words}", label=f"{AT_STAKE}{whose}: {words}")] if words.strip() else []


class _Facts:
    def __init__(self, part: Happened, names: Names) -> None:
        self._part, self._names = part, names
        self._before, self._after = part.moment.before, part.moment.after

    def of(self, event: Event[State]) -> list[Fact]:
        match event:
            case ev.ConflictRolled():
                return self._conflict(event)
            case ev.StewardsClashed():
                return self._clash(event)
            case ev.BattleRolled():
                return self._battle(event)
            case ev.Contested():
                return [self._contest(event), *_stakes(event.stakes)]
            case ev.OpeningRolled():
                who = self._names.steward(event.steward)
                return [self._alliance(event.steward, event.emotion), *_stakes(event.stakes, who)]
            case ev.GlassTested():
                return self._test(event)
            case ev.PoolRolled():
                return self._plain_roll(event)
            case ev.EncounterRolled():
                return [Fact(f"Chance brings {_MEETINGS[event.meets]}"), *_stakes(event.stakes)]
            case ev.Rolled():
                return _stakes(event.at_stake)
        return self._without_dice(event)

    def _without_dice(self, event: Event[State]) -> list[Fact]:
        match event:
            case ev.Mastered() if not (self._part.find(ev.Rolled) or self._part.find(ev.ShadowCast)):
                return [self._mastery(event)]
            case ev.Allied():
                return [self._alliance(event.steward, event.emotion)]
            case ev.GoalSet() if event.goal:
                who = self._names.steward(event.steward).short
                return [Fact(goal := f"A goal for {who}: {event.goal}", who, goal)]
            case ev.GoalEnded():
                return [self._goal_ended(event)]
            case ev.GaveUp():
                who = self._names.steward(event.steward).short
                return [Fact(f"{self._subject(who, event.emotion)} gives up", who)]
            case ev.GlassRestored() if self._before.glass.shattered:
                return [Fact("The heart glass is whole again", "The heart glass")]
            case ev.PaperEntered():
                return [Fact("Played on paper")]
        return []

    def _player(self, emotion: Emotion) -> str:
        return self._names.player(emotion, self._after)

    def _under(self, who: str, emotion: Emotion | None) -> str:
        return f"{who}, under {self._player(emotion)}" if emotion else who

    def _subject(self, who: str, emotion: Emotion | None) -> str:
        """The same, for a verb to follow."""
        return f"{self._under(who, emotion)}," if emotion else who

    def whisper(self, event: ev.Marked | ev.Whispered, account: Account) -> None:
        refused = isinstance(event, ev.Whispered) and event.refused
        if event.steward:
            lead = self._names.steward(event.steward).short
            who = self._subject(lead, event.emotion)
        else:
            lead = str(event.emotion or "Someone")
            who = self._player(event.emotion) if event.emotion else lead
        does = "refuses a whisper" if refused else "embraces a whisper"
        fact = Fact(f"{who} {does}", lead, "Refused" if refused else "")
        words = printable(event.text).strip()
        if quoted := _IN_QUOTES.fullmatch(words):
            words = quoted[1]
        if words:
            account.whispers.append(Whisper(fact, words, does, refused))
        elif not self._part.sides:  # or the roll's own note says so
            account.facts.append(fact._replace(label=""))

    def suggestion(self, event: ev.ShadowSuggested, account: Account) -> None:
        does = "whispers an idea for the shadow"
        fact = Fact(f"{self._player(event.emotion)} {does}", event.emotion, "For the shadow")
        if words := printable(event.text).strip():
            account.whispers.append(Whisper(fact, words, does))

    def _goal_ended(self, event: ev.GoalEnded) -> Fact:
        who, goal = self._names.steward(event.steward).short, self._before.roster[event.steward].goal
        told = f"{who} {'reaches' if event.reached else 'abandons'} a goal"
        return Fact(f"{told}: {goal}", who, f"{told}: {goal}") if goal else Fact(told, who)

    def _side(self, side: Side) -> str:
        parts = [self._under(self._names.steward(side.steward).short, side.emotion)]
        if side.dark:
            parts.append("in darkness")
        if side.form:
            parts.append(f"as {form_name(side.form)}")
        if side.fury:
            parts.append("drawing Fury")
        if side.whisper:
            parts.append("on a whisper")
        return ", ".join(parts)

    def _conflict(self, event: ev.ConflictRolled) -> list[Fact]:
        who, foe = self._names.steward(event.side.steward), foe_in(event, self._names)
        against = ""
        if foe:
            met = self._before.figures.get(event.foe or 0)
            against = f", against {foe.short if met and met.revealed else foe.full}"
        acts = Fact(self._side(event.side) + against, who.short)
        return [acts, *_stakes(event.stakes, who), Fact(self._outcome(event))]

    def _outcome(self, event: ev.ConflictRolled) -> str:
        if event.showdown:
            wounded = self._part.find(ev.Wounded)
            return f"Deals {spelled(wounded.count, 'wound')}" if wounded else "Deals no wound"
        if self._part.is_retry:
            return "Tries again, and succeeds" if event.won else "Tries again, and fails"
        return "Succeeds" if event.won else "Fails"

    def _clash(self, event: ev.StewardsClashed) -> list[Fact]:
        first = self._names.steward(event.first.steward).short
        sides = Fact(f"{self._side(event.first)}, against {self._side(event.second)}", first)
        outcome = f"{self._names.steward(event.victor.steward).short} wins" if event.victor else "Neither wins"
        return [sides, *_stakes(event.stakes), Fact(outcome)]

    def _battle(self, event: ev.BattleRolled) -> list[Fact]:
        first, second = self._names.steward(event.first_steward).short, DREAMERS.short
        if event.second_steward:
            second = self._under(self._names.steward(event.second_steward).short, event.second)
        sides = Fact(f"{self._under(first, event.first)}, against {second}", first)
        if event.victor:
            outcome = f"{self._names.steward(event.victor).short} wins"
        else:
            outcome = "Neither wins" if event.winner == "tie" else "The dreamers win"
        was, now = standings(self._before).leader, standings(self._after).leader
        facts = [sides, *_stakes(event.stakes)]
        if now is None or (was and was.id == now.id):
            return [*facts, Fact(outcome)]
        if now.id == event.victor:
            return [*facts, Fact(f"{outcome}, and takes the lead")]
        return [*facts, Fact(outcome), Fact(f"{self._names.steward(now.id).short} takes the lead")]

    def _contest(self, event: ev.Contested) -> Fact:
        who = self._names.steward(event.steward)
        winner, loser = self._player(event.winner or event.challenger), self._player(event.loser)
        if event.winner is None:
            text = f"{winner} and {loser} tie for {who.short}"
        elif event.result == "left":
            text = f"{winner} beats {loser} for {who.short}, but leaves {who.again} to {event.loser}"
        elif event.winner is event.challenger:
            text = f"{winner} takes {who.short} from {loser}"
        else:
            text = f"{winner} keeps {who.short} from {loser}"
        return Fact(text, who.short)

    def _mastery(self, event: ev.Mastered) -> Fact:
        who, was = self._names.steward(event.steward), self._before.roster.get(event.steward)
        if event.emotion is None:
            return Fact(f"{who.short} is left without a master", who.short)
        if not event.grace:
            return Fact(f"{who.short} is under {self._player(event.emotion)}", who.short)
        name = who.short if was and was.appeared else who.full
        return Fact(f"Enter {self._under(name, event.emotion)}", name)

    def _alliance(self, steward: int, emotion: Emotion | None) -> Fact:
        who = self._names.steward(steward).short
        return Fact(f"{self._player(emotion)} allies with {who}" if emotion else f"{who} is left without an ally", who)

    def _test(self, event: ev.GlassTested) -> list[Fact]:
        facts = []
        if event.steward and event.reason:
            who = self._names.steward(event.steward).short
            reason = event.reason.replace("the principal", self._names.principal.short)
            if self._part.is_overdue:
                facts.append(Fact(f"A test owed from earlier, when {who} strained the glass by {reason}", who))
            else:
                facts.append(Fact(f"{who} tests the glass by {reason}", who))
        facts += _stakes(event.stakes)
        if event.result in _GLASS:
            facts.append(Fact(f"The glass {_GLASS[event.result]}", "The glass"))
        return facts

    def _plain_roll(self, event: ev.PoolRolled) -> list[Fact]:
        """Nobody wins or loses one."""
        if foe := self._names.figure(event.foe):
            return [Fact(f"A roll for {foe.short}", foe.short), *_stakes(event.text, foe)]
        if event.emotion:
            return [Fact(f"A roll for {self._player(event.emotion)}", event.emotion), *_stakes(event.text)]
        return _stakes(event.text)
