"""Dreamers' players, goals, dreams, and ideas for the shadow."""

from guardian.devils.rules import events as ev
from guardian.devils.story.narration.cast import is_known
from guardian.devils.story.narration.teller import Teller, quoted, tell_event
from guardian.text import one_line


@tell_event.register
def _played(event: ev.DreamerPlayed, t: Teller) -> None:
    if name := t.figure(event.figure):
        told = f"{t.player(event.emotion)} plays {name}" if event.emotion else f"The whisperer plays {name}"
        (t.follow if is_known(event.figure, t) else t.confide)(told, "mastery")


@tell_event.register
def _goal_ended(event: ev.GoalEnded, t: Teller) -> None:
    told = f"{t.steward(event.steward)} {'reaches' if event.reached else 'abandons'} a goal"
    goal = one_line(t.before.roster[event.steward].goal)
    t.say(f"{told}: {goal}" if goal else told, "mastery")


def _dream(figure: int, fate: str, t: Teller) -> None:
    if name := t.figure(figure):
        (t.say if is_known(figure, t) else t.confide)(f"{name}'s dream {fate}", "cast")


@tell_event.register
def _furthered(event: ev.DreamFurthered, t: Teller) -> None:
    _dream(event.figure, "lives again" if t.before.figures[event.figure].dream_lost else "is furthered", t)


@tell_event.register
def _dream_lost(event: ev.DreamLost, t: Teller) -> None:
    _dream(event.figure, "is lost", t)


@tell_event.register
def _asked_for(event: ev.ShadowAskedFor, t: Teller) -> None:
    t.say("Now the players whisper: what blight has fallen on the world?", "whisper")


@tell_event.register
def _suggested(event: ev.ShadowSuggested, t: Teller) -> None:
    bare = f"{t.player(event.emotion)} whispers an idea for the shadow"
    if event.text:
        t.quote(f"“{event.text}”", f"{bare}: {quoted(event.text)}", "whisper", bare)
    else:
        t.say(bare, "whisper")
