"""Conflicts, contests, battles and other rolls."""

from guardian.devils.rules import events as ev
from guardian.devils.rules.dice import dice_text, victories_text
from guardian.devils.rules.house import Banking
from guardian.devils.rules.pieces import Side
from guardian.devils.rules.terms import CHALLENGES, Emotion, challenge_text
from guardian.devils.story.narration.teller import Teller, tell_event
from guardian.devils.story.wording import nth
from guardian.text import listed, spelled


def _means(side: Side) -> list[str]:
    means = (
        (side.whisper, "heeds a whisper"),
        (not side.steps, "trusts to charm"),
        (side.steps, f"goes {spelled(side.steps, 'step')} into the fog"),
        (side.form, f"casts into {side.form}"),
        (side.fury, "draws Fury"),
        (side.shadow_dice, f"calls on {'darkness' if side.dark else 'shadow'}"),
    )
    return [words for used, words in means if used]


def _note_keyed_mark(t: Teller, side: Side) -> None:
    marked = any(isinstance(event, ev.Marked) and event.steward == side.steward for event in t.events)
    if side.whisper:
        t.belongs("whisper")
    if side.whisper and side.emotion and not marked:
        t.gain(t.emotion(side.emotion), "uses the mark already given")


def _note_whisper(t: Teller, emotion: Emotion | None, whisper: bool) -> None:
    if emotion and whisper:
        t.belongs("whisper")
        t.gain(t.emotion(emotion), "rolls a whisper's die")


def _outcome(event: ev.ConflictRolled, t: Teller) -> str:
    foe = t.figure(event.foe)
    if event.showdown:
        return f"{'wounds' if event.won else 'fails to wound'} {foe or 'the dark heart'}"
    if foe:
        return f"{'overcomes' if event.won else 'fails against'} {foe}"
    return f"{'beats' if event.won else 'falls short of'} a challenge of {challenge_text(event.challenge)}"


@tell_event.register
def _conflict(event: ev.ConflictRolled, t: Teller) -> None:
    side, victories = event.side, victories_text(event.side.roll.victories)
    opening = f"On a {nth(event.attempt)} try, " if event.attempt > 1 else ""
    opening = "Forced into a new conflict, " if event.forced else opening
    deeds = listed([*_means(side), _outcome(event, t)])
    t.say(f"{opening}{t.actor(side.steward, side.emotion)} {deeds}, with {victories}", "conflict")
    t.show_roll(side.roll)
    _note_keyed_mark(t, side)
    verb = ("strikes home" if event.showdown else "wins") if event.won else "fails"
    fog = f", {'but' if event.won else 'and'} is lost" if side.lost else ""
    t.headline = f"{victories} vs {event.challenge}: {t.headline_name(side.steward)} {verb}{fog}"
    if event.won and side.dark:
        t.follow("A win in darkness feeds no emotion (ruling)", "conflict")
    elif event.won and not event.showdown and side.roll.victories == event.challenge:
        t.follow("An exact win earns no victory (ruling)", "conflict")


@tell_event.register
def _clash(event: ev.StewardsClashed, t: Teller) -> None:
    first, second = event.first, event.second
    values = sorted((first.roll.value, second.roll.value))
    winner = event.victor
    result = f"{t.steward(winner.steward)} prevails" if winner else "neither prevails"
    score = f"{values[1]} to {values[0]}" if not winner else _score(winner, second if winner is first else first)
    actors = [t.actor(side.steward, side.emotion) for side in (first, second)]
    t.say(f"{actors[0]} turns on {actors[1]}, and {result}, {score}", "conflict")
    for side in (first, second):
        if side.steps or side.whisper or side.shadow_dice or side.form or side.fury:
            t.say(f"{t.steward(side.steward)} {listed(_means(side))}", "conflict")
        t.show_roll(side.roll, t.steward(side.steward))
        _note_keyed_mark(t, side)
    t.follow("No emotion gains (ruling)" if winner else "A tie settles nothing (ruling)", "conflict")
    t.headline = f"{t.headline_name(winner.steward)} prevails, {score}" if winner else f"A tie, {score}"


def _score(winner: Side, loser: Side) -> str:
    """Victories decide first when the house adds held victories to them."""
    if winner.roll.value > loser.roll.value:
        return f"{winner.roll.value} to {loser.roll.value}"
    return f"{victories_text(winner.roll.victories)} to {loser.roll.victories}"


@tell_event.register
def _contest(event: ev.Contested, t: Teller) -> None:
    challenger, defender, steward = t.emotion(event.challenger), t.emotion(event.defender), t.steward(event.steward)
    score = f"{event.challenger_roll.value} to {event.defender_roll.value}"
    verb = "ties" if event.winner is None else "wins" if event.winner is event.challenger else "loses"
    t.say(
        f"{t.player(event.challenger)} challenges {t.player(event.defender)} for {steward} and {verb}, {score}",
        "mastery",
    )
    t.show_roll(event.challenger_roll, challenger)
    t.show_roll(event.defender_roll, defender)
    if event.winner is None:
        again = event.result == "again"
        t.follow("They roll again (house rule)" if again else f"{defender} stays master (ruling)", "mastery")
        t.headline = f"A tie, {score}"
        return
    if event.result == "left":
        t.say(f"{event.winner} leaves {steward} to {event.loser}", "mastery")
    else:
        t.say(f"{event.winner} {'takes' if event.winner is event.challenger else 'keeps'} {steward}", "mastery")
    low, high = sorted((event.challenger_roll.value, event.defender_roll.value))
    choice = "leaves" if event.result == "left" else "takes" if event.winner is event.challenger else "keeps"
    t.headline = f"{event.winner} wins, {high} to {low}, and {choice} {t.headline_name(event.steward)}"


@tell_event.register
def _pool(event: ev.PoolRolled, t: Teller) -> None:
    roll = event.roll
    who = t.player(event.emotion) if event.emotion else "The table"
    hands = f", run by {who}," if event.emotion else ""
    if event.challenge:
        who = f"{t.figure(event.foe) or 'The opposition'} ({CHALLENGES[event.challenge].name}){hands}"
    t.say(f"{who} rolls {dice_text(roll.pool)}: {roll.value}, for {victories_text(roll.victories)}", "roll")
    t.show_roll(roll)
    t.headline = f"{victories_text(roll.victories)} for {t.figure(event.foe) or who}"


@tell_event.register
def _encounter(event: ev.EncounterRolled, t: Teller) -> None:
    met = "another steward" if event.meets == "steward" else "a dreamer or a dreamer's demon"
    t.say(f"The encounter die shows {event.die}: {met} crosses their path", "roll")
    t.show_dice((event.die,), event.source, "1 to 4 brings a steward, 5 or 6 a dreamer or demon")
    t.headline = "Another steward" if event.meets == "steward" else "A dreamer, or a dreamer's demon"


@tell_event.register
def _opening(event: ev.OpeningRolled, t: Teller) -> None:
    victories = victories_text(event.roll.victories)
    t.say(f"{t.player(event.emotion)} makes the opening roll for {t.steward(event.steward)}: {victories}", "conflict")
    t.show_roll(event.roll)
    _note_whisper(t, event.emotion, event.whisper)
    t.headline = f"{victories} for {t.headline_name(event.steward)}"


@tell_event.register
def _battle(event: ev.BattleRolled, t: Teller) -> None:
    rival = event.second_steward
    first = t.actor(event.first_steward, event.first)
    second = t.actor(rival, event.second) if rival else "the dreamers"
    verb = {"first": "wins", "second": "loses", "tie": "ties"}[event.winner]
    score = f"{event.first_roll.value} to {event.second_roll.value}"
    t.say(f"{first} battles {second} and {verb}, {score}", "conflict")
    t.show_roll(event.first_roll, event.first)
    t.show_roll(event.second_roll, event.second or "The dreamers")
    _note_whisper(t, event.first, event.first_whisper)
    _note_whisper(t, event.second, event.second_whisper)
    other = t.headline_name(rival) if rival else "the dreamers"
    against = {"first": "beats", "second": "loses to", "tie": "ties with"}[event.winner]
    t.headline = f"{t.headline_name(event.first_steward)} {against} {other}, {score}"
    if not t.find(ev.StandingGained):
        t.follow(f"Nothing is banked ({_whose_rule(t)})", "conflict")


def _whose_rule(t: Teller) -> str:
    return "ruling" if t.before.rules.battle_banks is Banking.WINNER else "house rule"


@tell_event.register
def _standing(event: ev.StandingGained, t: Teller) -> None:
    label = f" ({_whose_rule(t)})" if t.find(ev.BattleRolled) else ""
    standing = t.after.roster[event.steward].standing
    t.gain(t.steward(event.steward), f"standing +{event.count}, now {standing}{label}")
