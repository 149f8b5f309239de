"""The heart glass, and what is owed."""

from guardian.devils.rules import events as ev
from guardian.devils.rules.dice import victories_text
from guardian.devils.rules.owed import owed_title
from guardian.devils.rules.pieces import Owed
from guardian.devils.rules.terms import SHATTERING_CRACK, Due, GlassEvent
from guardian.devils.story.narration.teller import Teller, tell_event
from guardian.devils.story.wording import owed_text
from guardian.text import capital, plural, signed


def _for(reason: str) -> str:
    return f" for {reason}" if reason else ""


def _tell_owed(text: str, owed: Owed, t: Teller) -> None:
    if owed.steward:
        t.steward(owed.steward)
    t.follow(text, "conflict" if owed.challenge else "glass")


@tell_event.register
def _tested(event: ev.GlassTested, t: Teller) -> None:
    result = "shatters" if t.find(ev.GlassShattered) else event.result
    who = f" ({t.steward(event.steward)})" if event.steward else ""
    t.say(f"The glass is tested{_for(event.reason)}{who}, and {result}", "glass")
    working = f"{event.die} + {plural(event.cracks, 'crack')} = {event.total}: it {event.result}"
    t.show_dice((event.die,), event.source, working)
    t.headline = f"The glass {'is about to burst' if result is GlassEvent.BURSTS else result}"


@tell_event.register
def _burst(event: ev.BurstRolled, t: Teller) -> None:
    size = victories_text(event.roll.victories)
    change = f": {event.change}" if event.change else ""
    why = "" if event.reason == "the glass test" else _for(event.reason)
    t.say(f"{event.force} bursts from the glass{why}", "glass")
    bare = f"With {size}, it makes a {event.temper} change to the world"
    t.quote(event.change, bare + change, "glass", bare)
    t.show_roll(event.roll)
    t.headline = f"{size}: a {event.temper} change"
    if not t.find(ev.GlassChanged):
        t.follow("Nothing drains", "glass")


@tell_event.register
def _changed(event: ev.GlassChanged, t: Teller) -> None:
    changes = [f"{force} {signed(by)}" for force, by in (("Wonder", event.wonder), ("Fury", event.fury)) if by]
    if event.cracks:
        changes.append(f"cracks {signed(event.cracks)}, now {t.after.glass.cracks} of {SHATTERING_CRACK}")
    if changes:
        is_a_tests_gain = t.find(ev.GlassTested) and not (event.cracks or t.find(ev.GlassShattered))
        (t.turn if is_a_tests_gain else t.follow)(capital(", ".join(changes)), "glass")


@tell_event.register
def _emptied(event: ev.GlassEmptied, t: Teller) -> None:
    if not (t.has_subject and t.before.glass.empty):
        t.follow("The glass is empty: Wonder 0, Fury 0", "glass")


@tell_event.register
def _shattered(event: ev.GlassShattered, t: Teller) -> None:
    t.follow("The shattered glass holds nothing: Wonder 0, Fury 0 (ruling)", "glass")


@tell_event.register
def _restored(event: ev.GlassRestored, t: Teller) -> None:
    t.follow("The glass is made whole again, by hand", "hand")


@tell_event.register
def _incurred(event: ev.Incurred, t: Teller) -> None:
    if event.owed in t.after.owed:  # the dark heart's fall empties the glass, and cancels its tests
        _tell_owed(owed_text(t.present, event.owed), event.owed, t)


@tell_event.register
def _settled(event: ev.Settled, t: Teller) -> None:
    if event.waived and event.owed.what is Due.FATE:
        t.follow("The saga goes on without the glass (ruling)", "glass")
    elif event.waived:
        _tell_owed(f"Waived: {owed_title(t.present, event.owed)}", event.owed, t)
