"""Pictures in an export: data URLs under their keys. Refusals are clauses."""

import json
import re
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator

from guardian import limits
from guardian.errors import Refusal
from guardian.journal.album import Album, key_of, media_type

_PICTURE = re.compile(rb'"([0-9a-f]{64})"\s*:\s*("data:image[^"]*")')


def lines(album: Album) -> Iterator[bytes]:
    for key, content in album.readable():
        yield b'    "%s": "data:%s;base64,%s"' % (key.encode(), media_type(content).encode(), b64encode(content))


class LiftedPictures:
    """Takes the pictures out of an export before it is parsed, so that they count against no limit on text."""

    def __init__(self) -> None:
        self._contents: dict[str, bytes] = {}
        self._size = 0

    def lift(self, export: bytes) -> bytes:
        return _PICTURE.sub(self._take, export) if b'"data:image' in export else export

    def _take(self, found: re.Match[bytes]) -> bytes:
        key = found[1].decode()
        if found.end() - found.start() > 2 * limits.KEPT_PICTURE_BYTES:
            raise _too_large(key)
        try:
            content = b64decode(json.loads(found[2]).partition(",")[2])
        except ValueError:
            raise _damaged(key) from None
        if len(content) > limits.KEPT_PICTURE_BYTES:
            raise _too_large(key)
        if key_of(content) != key:
            raise _damaged(key)
        self._contents[key] = content
        self._size += len(content)
        if limits.too_many_pictures(len(self._contents), self._size):
            raise Refusal(f"it holds more than the {limits.PICTURES_IN_WORDS} that a campaign can")
        return b'"%s": ""' % found[1]

    def album(self, keys: Iterable[str]) -> Album:
        return Album().adding(map(self._checked, keys))

    def _checked(self, key: str) -> bytes:
        from guardian.pictures.intake import is_fit_to_keep

        if key not in self._contents:
            raise _damaged(key)
        if not is_fit_to_keep(content := self._contents[key]):
            raise Refusal(f"picture {key[:8]}… is not a JPEG or a PNG of at most {limits.KEPT_SIZE_IN_WORDS}")
        return content


def _damaged(key: str) -> Refusal:
    return Refusal(f"picture {key[:8]}… is not as it was exported")


def _too_large(key: str) -> Refusal:
    return Refusal(f"picture {key[:8]}… is over the {limits.KEPT_PICTURE_BYTES // limits.MEGABYTE} MB Guardian keeps")
