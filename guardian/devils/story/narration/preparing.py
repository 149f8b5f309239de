"""What the whisperer prepares. Players hear none of it."""

from guardian.devils.rules import events as ev
from guardian.devils.story.narration.teller import Teller, tell_event


@tell_event.register
def _prepared(event: ev.ScenePrepared, t: Teller) -> None:
    verb = "revised" if any(each.id == event.scene for each in t.before.prepared) else "prepared"
    t.confide(f"A scene is {verb}: {event.title}", "cast")


@tell_event.register
def _brought(event: ev.NotesBrought, t: Teller) -> None:
    t.confide("Brought in from your notes", "cast")


@tell_event.register
def _ordered(event: ev.ScenesOrdered, t: Teller) -> None:
    t.confide("The prepared scenes are put in a new order", "cast")


@tell_event.register
def _discarded(event: ev.SceneDiscarded, t: Teller) -> None:
    t.confide("A prepared scene is thrown away", "cast")


@tell_event.register
def _taken_up(event: ev.SceneTakenUp, t: Teller) -> None:
    t.confide("It was prepared", "scene")


@tell_event.register
def _tied(event: ev.LooseEndTied, t: Teller) -> None:
    if not t.has_subject:
        t.confide("A loose end is dropped", "cast")
