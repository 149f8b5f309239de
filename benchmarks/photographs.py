"""Made-up photographs, about as hard to compress as real ones."""

from io import BytesIO
from random import Random

from PIL import Image, ImageChops

from guardian import limits
from guardian.devils.rules import pictures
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


def illustrated(record: Record, count: int) -> Record:
    """With a revealed portrait for everyone, and handouts to make up the number."""
    session, base = Session(RULESET, record), photograph(1, (limits.PICTURE_SIDE, limits.PICTURE_SIDE * 3 // 4))
    subjects = [Pictured("principal"), Pictured("sanctuary")]
    subjects += [Pictured("steward", each.id) for each in session.state.stewards]
    subjects += [Pictured("figure", each.id) for each in session.state.cast]
    for number, of in enumerate([*subjects, *[pictures.handout(session.state)] * count][:count]):
        ImageChops.offset(base, number).save(file := BytesIO(), "JPEG", quality=85)
        move = pictures.add_picture(session.state, file.getvalue(), of)
        session.play(move._replace(events=(*move.events, PictureRevealed(session.state.last_picture + 1))))
    return session.record
