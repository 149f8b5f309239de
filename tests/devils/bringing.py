"""Brings notes into a session as the list's Enter does, with nothing unticked."""

from guardian.devils.parsing.notes.kinds import Kind
from guardian.devils.parsing.notes.reading import Notes
from guardian.devils.play.bringing.choices import Choices
from guardian.devils.play.bringing.earlier import Earlier


def looked_over(session, text, kind=Kind.SCENE):
    return Choices(Notes(text), text, kind, Earlier(session.history.moments), ())


def bring(session, text, kind=Kind.SCENE):
    choices = looked_over(session, text, kind)
    move, _ = choices.plan.move(choices.ticked, len(session.history.entries) + 1)
    session.save(move)
    return choices
