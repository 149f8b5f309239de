"""Pictures. Players hear only of those that the public state holds."""

from guardian.devils.rules import events as ev
from guardian.devils.rules.pictures import is_public
from guardian.devils.rules.pieces import Pictured
from guardian.devils.story.likenesses import name_of
from guardian.devils.story.narration.teller import Teller, quoted, tell_event
from guardian.text import capital


def _called(of: Pictured, t: Teller) -> str:
    """Nothing, if this audience may not know whom it is of."""
    if of.what == "handout":
        return "a handout"
    if of.what in ("steward", "figure"):
        name = t.steward(of.number) if of.what == "steward" else t.figure(of.number)
        return name and f"a picture of {name}"
    return f"a picture of {name_of(t.present, of)}"


def _confide(picture: int, what: str, t: Teller) -> None:
    found = t.after.pictures.get(picture) or t.before.pictures.get(picture)
    t.confide(f"{capital(_called(found.of, t)) if found else 'A picture'} {what}", "picture")


@tell_event.register
def _added(event: ev.PictureAdded, t: Teller) -> None:
    _confide(event.picture, "is added" if event.picture in t.after.pictures else "was added, and has been erased", t)


@tell_event.register
def _captioned(event: ev.PictureCaptioned, t: Teller) -> None:
    if t.find(ev.PictureAdded):
        if event.caption:
            t.confide(f"Its caption: {quoted(event.caption)}", "picture")
    else:
        _confide(event.picture, f"is captioned {quoted(event.caption)}" if event.caption else "loses its caption", t)


@tell_event.register
def _revealed(event: ev.PictureRevealed, t: Teller) -> None:
    today = t.present.pictures.get(event.picture)
    if t.find(ev.PictureAdded):
        return
    if event.revealed and today and is_public(t.present, today):
        t.follow(f"Revealed: {_called(today.of, t)}{f', {quoted(today.caption)}' if today.caption else ''}", "picture")
    else:
        _confide(event.picture, "is revealed" if event.revealed else "is hidden from the players", t)


@tell_event.register
def _removed(event: ev.PictureRemoved, t: Teller) -> None:
    _confide(event.picture, "is removed", t)


@tell_event.register
def _framed(event: ev.PictureFramed, t: Teller) -> None:
    _confide(event.picture, "is turned or cropped", t)


@tell_event.register
def _placed(event: ev.HandoutPlaced, t: Teller) -> None:
    _confide(event.picture, "is moved in the book" if event.after else "goes back to where it was shown", t)


@tell_event.register
def _cover_chosen(event: ev.CoverChosen, t: Teller) -> None:
    if event.picture:
        _confide(event.picture, "becomes the book's cover", t)
    else:
        t.confide("The book's cover has the heart glass again", "picture")
