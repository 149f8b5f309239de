"""Scenes, chapters, the showdown and the ending."""

from guardian.devils.rules import events as ev
from guardian.devils.rules.guidance import ending_text
from guardian.devils.story.narration.teller import Teller, tell_event
from guardian.devils.story.wording import chapter_name, scene_heading
from guardian.text import plural, spelled


@tell_event.register
def _scene(event: ev.SceneBegan, t: Teller) -> None:
    t.head(scene_heading(t.after.scene, event.title), "scene")


@tell_event.register
def _opened(event: ev.ChapterOpened, t: Teller) -> None:
    t.head(f"{chapter_name(event.chapter)} opens", "chapter")


@tell_event.register
def _closed(event: ev.ChapterClosed, t: Teller) -> None:
    t.head(f"{chapter_name(event.chapter)} closes", "chapter")
    for steward in (each for each in t.before.stewards if each.in_darkness):
        t.turn(f"The darkness lifts from {t.steward(steward.id)}", "shadow")
    if event.next_time:
        t.confide(f"For next time: {event.next_time}", "chapter")


@tell_event.register
def _penalties_lifted(event: ev.PenaltiesLifted, t: Teller) -> None:
    t.follow("Fog penalties are lifted (house rule)", "chapter")


@tell_event.register
def _held_cleared(event: ev.HeldCleared, t: Teller) -> None:
    t.follow("Held victories are cleared (ruling)", "chapter")


@tell_event.register
def _showdown(event: ev.ShowdownBegan, t: Teller) -> None:
    heart = t.figure(event.heart) or "the dark heart"
    t.follow(f"The showdown begins: it will take {spelled(event.target, 'wound')} to fell {heart}", "conflict")


@tell_event.register
def _wounded(event: ev.Wounded, t: Teller) -> None:
    showdown = t.after.showdown
    tally = f", making {showdown.wounds} of {showdown.target}" if showdown else ""
    t.gain("The dark heart", f"+{plural(event.count, 'wound')}{tally}")


@tell_event.register
def _showdown_ended(event: ev.ShowdownEnded, t: Teller) -> None:
    heart = t.figure(t.after.showdown.heart if t.after.showdown else None) or "the dark heart"
    fall = f"The principal steps in and finishes {heart}" if event.by_principal else f"The stewards fell {heart}"
    t.turn(fall, "conflict")
    if event.change:
        t.quote(event.change, f"The last burst changes the world: {event.change}", "conflict")


@tell_event.register
def _ended(event: ev.SagaEnded, t: Teller) -> None:
    t.head("The saga ends", "chapter")
    if event.victor:
        t.steward(event.victor)
    t.follow(ending_text(t.present._replace(ending=event.ending, victor=event.victor)), "chapter")
