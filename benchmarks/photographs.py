"""Made-up photographs, about as hard to compress as real ones, and campaigns that hold them."""

from io import BytesIO
from random import Random

from PIL import Image, ImageChops

from guardian import limits
from guardian.devils.rules import State, pictures
from guardian.devils.rules.events import PictureRevealed
from guardian.devils.rules.pieces import Pictured
from guardian.devils.story.ruleset import RULESET
from guardian.journal.campaign import Record
from guardian.journal.session import Session


def photograph(seed: int, size: tuple[int, int]) -> Image.Image:
    """Clouds of colour at three scales, with grain."""
    random = Random(seed)

    def clouds(shrink: int) -> Image.Image:
        small = (max(size[0] // shrink, 2), max(size[1] // shrink, 2))
        noise = Image.frombytes("RGB", small, random.randbytes(3 * small[0] * small[1]))
        return noise.resize(size, Image.Resampling.BILINEAR)

    return Image.blend(ImageChops.overlay(clouds(400), clouds(90)), clouds(5), 0.17)


def with_portraits(record: Record, count: int) -> Record:
    """With a revealed portrait for everyone, and handouts to make up the number."""
    session, base = Session(RULESET, record), photograph(1, (limits.PICTURE_SIDE, limits.PICTURE_SIDE * 3 // 4))
    subjects = [Pictured("principal"), Pictured("sanctuary"), *_stewards(session.state)]
    subjects += [Pictured("figure", each.id) for each in session.state.cast]
    for number, of in enumerate([*subjects, *[pictures.handout(session.state)] * count][:count]):
        ImageChops.offset(base, number).save(file := BytesIO(), "JPEG", quality=85)
        _reveal(session, file.getvalue(), of)
    return session.record


def with_scenes(record: Record, count: int) -> Record:
    """With revealed photographs that a book prints: the principal, the stewards, and scenes to make up the number."""
    session = Session(RULESET, record)
    scenes = [Pictured("scene", scene, chapter) for scene in range(1, count) for chapter in (1, 2, 3)]
    for seed, of in enumerate([Pictured("principal"), *_stewards(session.state), *scenes][:count]):
        photograph(seed, (1920, 1280)).save(file := BytesIO(), "JPEG", quality=82)
        _reveal(session, file.getvalue(), of, f"Picture {seed}")
    return session.record


def _stewards(state: State) -> list[Pictured]:
    return [Pictured("steward", each.id) for each in state.stewards]


def _reveal(session: Session[State], content: bytes, of: Pictured, caption: str = "") -> None:
    move = pictures.add_picture(session.state, content, of, caption)
    session.save(move._replace(events=(*move.events, PictureRevealed(session.state.last_picture + 1))))
