"""Dreamers, demons and what the whisperer has prepared. Players hear only of figures that the public state holds."""

from guardian.devils.rules import events as ev
from guardian.devils.rules.terms import Presence
from guardian.devils.story.likenesses import name_of
from guardian.devils.story.narration.teller import Teller, quoted, tell_event
from guardian.devils.story.wording import figure_text
from guardian.text import capital, listed, sentence


def is_known(figure: int, t: Teller) -> bool:
    """What is told of it is public only if the players knew it then, and still do."""
    return t.after.figures[figure].revealed and t.present.figures[figure].revealed


def _tell_of(figure: int, words: str, t: Teller) -> None:
    if name := t.figure(figure):
        (t.follow if is_known(figure, t) else t.confide)(f"{name} {words}", "cast")


def _is_public_revision(figure: int, t: Teller) -> bool:
    """It changed what the players knew of a figure, and they still have those words."""
    was, now, today = t.before.figures.get(figure), t.after.figures[figure], t.present.figures[figure]
    if not (was and now.revealed and today.revealed):
        return False
    return figure_text(was, t.present) != figure_text(now, t.present) == figure_text(today, t.present)


@tell_event.register
def _described(event: ev.FigureDescribed, t: Teller) -> None:
    if not t.figure(event.figure):
        return
    was, notes = t.before.figures.get(event.figure), event.notes
    if t.find(ev.FigureRevealed):
        details = ""
    elif was and _is_public_revision(event.figure, t):
        t.say(f"Revised: {figure_text(t.present.figures[event.figure], t.present)}", "description")
        details, notes = "", "" if notes == was.notes else notes
    else:
        details = f"{'Revised' if was else 'Prepared'}: {figure_text(t.after.figures[event.figure], t.after)}"
    if words := f"{details} {sentence(f'Notes: {notes}') if notes else ''}".strip():
        t.confide(words, "description")


@tell_event.register
def _revealed(event: ev.FigureRevealed, t: Teller) -> None:
    if not (name := t.figure(event.figure)):
        return
    figure = t.present.figures[event.figure]
    if not event.revealed:
        t.confide(f"{name} is hidden from the players", "cast")
    else:
        (t.follow if figure.revealed else t.confide)(f"Revealed: {figure_text(figure, t.present)}", "cast")


@tell_event.register
def _moved(event: ev.FigureMoved, t: Teller) -> None:
    if not (event.presence is Presence.ABROAD and t.find(ev.FigureRevealed)):
        words = {Presence.ABROAD: "is abroad", Presence.GONE: "is gone", Presence.PREPARED: "waits in the wings"}
        _tell_of(event.figure, words[event.presence], t)


@tell_event.register
def _beaten(event: ev.DemonBeaten, t: Teller) -> None:
    if not (t.find(ev.Rolled) or t.find(ev.FigureMoved)):  # which say as much themselves
        _tell_of(event.figure, "is beaten" if event.beaten else "is back in the fight", t)


@tell_event.register
def _removed(event: ev.FigureRemoved, t: Teller) -> None:
    if name := t.figure(event.figure):
        t.confide(f"{name} is taken off the cast list", "cast")


@tell_event.register
def _shown_as(event: ev.ShownAsSet, t: Teller) -> None:
    was, now = t.before.shown_as(event.of), event.shown_as
    changes = (
        (
            was.short_name != now.short_name,
            f"is “{now.short_name}” for short" if now.short_name else "has the usual short name",
        ),
        (was.pronouns != now.pronouns, f"is {now.pronouns}" if now.pronouns else "is given no pronouns"),
        (was.cameo != now.cameo, "has another cameo"),
    )
    told = listed(words for changed, words in changes if changed) or "is shown as before"
    t.confide(f"{capital(name_of(t.after, event.of))} {told}", "description")


@tell_event.register
def _banked(event: ev.WhisperBanked, t: Teller) -> None:
    t.confide(f"A whisper is prepared{f' for {event.emotion}' if event.emotion else ''}: {quoted(event.text)}", "cast")


@tell_event.register
def _unbanked(event: ev.WhisperUnbanked, t: Teller) -> None:
    if not t.has_subject:
        t.confide("A prepared whisper is thrown away", "cast")
