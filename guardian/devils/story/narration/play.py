"""Whispers, mastery, the fog and shadow-casting."""

from guardian.devils.rules import events as ev
from guardian.devils.rules.dice import victories_text
from guardian.devils.story.narration.teller import Teller, quoted, tell_event
from guardian.text import listed, plural, spelled


def _whisper(event: ev.Marked | ev.Whispered, t: Teller, verb: str) -> None:
    steward = t.steward(event.steward) if event.steward else ""
    if not t.has_subject:
        who = t.player(event.emotion) if event.emotion else steward or "Someone"
        through = f" through {steward}" if steward and event.emotion and verb == "embraces" else ""
        bare = f"{who} {verb} a whisper{through}"
        t.quote(event.text and f"“{event.text}”", bare + (event.text and f": {quoted(event.text)}"), "whisper", bare)
    elif event.text:
        t.quote(f"“{event.text}”", f"The whisper: {quoted(event.text)}", "whisper")


@tell_event.register
def _marked(event: ev.Marked, t: Teller) -> None:
    _whisper(event, t, "embraces")
    t.gain(t.emotion(event.emotion), "+1 whisper mark")


@tell_event.register
def _whispered(event: ev.Whispered, t: Teller) -> None:
    _whisper(event, t, "refuses" if event.refused else "embraces")


@tell_event.register
def _die_spent(event: ev.DieSpent, t: Teller) -> None:
    if not t.has_subject:
        t.say(f"{t.emotion(event.emotion)}'s whisper has no die left to give", "whisper")


@tell_event.register
def _die_kept(event: ev.DieKept, t: Teller) -> None:
    whose = t.steward(event.steward) if event.steward else t.emotion(event.emotion)
    t.follow(f"The whisper's die came too late, and waits for {whose}'s next roll", "whisper")


@tell_event.register
def _victories(event: ev.VictoriesGained, t: Teller) -> None:
    if t.has_subject:
        t.gain(t.emotion(event.emotion), f"+{plural(event.count, 'victory', 'victories')}")
    else:
        t.say(f"{t.player(event.emotion)} gains {victories_text(event.count)}", "victory")


@tell_event.register
def _penalised(event: ev.Penalised, t: Teller) -> None:
    t.gain(t.emotion(event.emotion), "+1 fog penalty")


@tell_event.register
def _mastered(event: ev.Mastered, t: Teller) -> None:
    steward = t.steward(event.steward)
    if event.emotion is None:
        was = t.before.roster[event.steward].master if event.steward in t.before.roster else None
        t.follow(f"{t.player(was)} lets go of {steward}" if was else f"{steward} has no master", "mastery")
    elif event.carried:
        _carried_over(event, t)
    elif event.grace:
        t.follow(f"{t.player(event.emotion)} brings {steward} into the scene", "mastery")
    elif not t.find(ev.Contested):
        t.follow(f"{t.player(event.emotion)} masters {steward}", "mastery")


@tell_event.register
def _goal(event: ev.GoalSet, t: Teller) -> None:
    steward = t.steward(event.steward)
    if event.goal:
        t.quote(event.goal, f"{steward}'s goal: {event.goal}", "mastery", f"{steward}'s goal")
    else:
        t.say(f"{steward} has no goal for now", "mastery")


@tell_event.register
def _grace_ended(event: ev.GraceEnded, t: Teller) -> None:
    t.follow(f"{t.steward(event.steward)} may now be contested", "mastery")


@tell_event.register
def _locks_lifted(event: ev.LocksLifted, t: Teller) -> None:
    t.follow(f"A rematch for {t.steward(event.steward)} is allowed", "mastery")


@tell_event.register
def _held(event: ev.HeldChanged, t: Teller) -> None:
    if event.by > 0:
        t.gain(t.steward(event.steward), f"+{plural(event.by, 'held victory', 'held victories')}")
    elif event.by:
        t.gain(t.steward(event.steward), f"spends {plural(-event.by, 'held victory', 'held victories')}")


@tell_event.register
def _left_open(event: ev.ConflictLeftOpen, t: Teller) -> None:
    t.gain(t.steward(event.steward), f"may try again with {event.conflict.minimum_dice} dice or more")


@tell_event.register
def _conflict_ended(event: ev.ConflictEnded, t: Teller) -> None:
    if not t.has_subject:
        t.say(f"The conflict that {t.steward(event.steward)} left open is over", "conflict")


@tell_event.register
def _gave_up(event: ev.GaveUp, t: Teller) -> None:
    who = t.actor(event.steward, event.emotion)
    if not event.rescued:
        t.say(f"{who} gives up, and the conflict is lost", "conflict")
    elif t.before.roster[event.steward].conflict or t.find(ev.Settled):
        t.say(f"{who} gives up, and the principal comes to the rescue", "conflict")
    else:
        t.say(f"The principal comes to the rescue of {who}", "conflict")


@tell_event.register
def _lost(event: ev.LostInFog, t: Teller) -> None:
    t.turn(f"{t.steward(event.steward)} is lost in the fog, and returns to the sanctuary", "conflict")


@tell_event.register
def _form(event: ev.FormChanged, t: Teller) -> None:
    change = f"takes the demon form of {event.form.full_name}" if event.form else "is restored from demon form"
    t.turn(f"{t.steward(event.steward)} {change}", "conflict")


@tell_event.register
def _shadow_cast(event: ev.ShadowCast, t: Teller) -> None:
    dice = spelled(event.dice, "shadow die", "shadow dice")
    t.follow(f"{t.player(event.emotion)} casts a shadow through {t.steward(event.steward)}, with {dice}", "shadow")


@tell_event.register
def _die_lost(event: ev.ShadowDieLost, t: Teller) -> None:
    casting = t.before.roster[event.steward].casting
    left = f" ({max(casting.dice - 1, 0)} left)" if casting else ""
    t.gain(t.steward(event.steward), f"−1 {casting.phase if casting else 'shadow'} die{left}")


@tell_event.register
def _darkness(event: ev.DarknessFell, t: Teller) -> None:
    dice = spelled(event.dice, "darkness die", "darkness dice")
    steward, caster = t.steward(event.steward), t.emotion(event.emotion)
    t.turn(f"Darkness falls: the whisperer masters {steward}, with {dice}, and {caster} acts as whisperer", "shadow")


@tell_event.register
def _casting_ended(event: ev.CastingEnded, t: Teller) -> None:
    casting = t.before.roster[event.steward].casting
    t.turn(f"The {casting.phase if casting else 'shadow'} lifts from {t.steward(event.steward)}", "shadow")


@tell_event.register
def _allied(event: ev.Allied, t: Teller) -> None:
    steward = t.steward(event.steward)
    t.follow(
        f"{t.player(event.emotion)} allies with {steward}" if event.emotion else f"{steward} has no ally", "mastery"
    )


def _carried_over(event: ev.Mastered, t: Teller) -> None:
    """The first tells them all."""
    carried = [each for each in t.events if isinstance(each, ev.Mastered) and each.emotion]
    if event is carried[0]:
        pairs = (f"{t.player(each.emotion)} carries {t.steward(each.steward)}" for each in carried if each.emotion)
        t.follow(f"{listed(pairs)} over into the scene", "mastery")
