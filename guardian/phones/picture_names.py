"""How a page names a picture or a cameo, and what the server gives for that name.

A name says all that decides the bytes, so a phone may keep them, and asks again when a crop is moved.
"""

import re
from collections.abc import Callable
from typing import cast, get_args

from guardian.pictures.cameo import Cameo, Outline
from guardian.pictures.frame import PlainFrame
from guardian.pictures.likeness import Likeness

PublicPictures = Callable[[str, PlainFrame], bytes | None]
"""A picture as it is kept, but only if the players may see it in just that frame."""

_CAMEO_HEIGHT, _PORTRAIT_HEIGHT = 168, 600
_NAME = re.compile(
    r"(?:(?P<key>[0-9a-f]{64})(?:-(?P<frame>[0-3](?:-[0-9]{1,5}){6}))?)?"
    rf"(?:-?(?P<outline>{'|'.join(get_args(Outline))})-(?P<variety>[0-9]{{1,10}}))?"
)


def picture_name(likeness: Likeness) -> str:
    key, cameo, frame = likeness
    framed = PlainFrame.of(frame) if key and frame else ()
    return "-".join(map(str, (*([key] if key else ()), *framed, *(cameo or ()))))


def named_picture(public: PublicPictures, name: str) -> bytes | None:
    """With somebody's cameo it is a portrait. Of a place or a handout, all of the crop is given."""
    if not (found := _NAME.fullmatch(name)):
        return None
    key = found["key"] or ""
    frame = PlainFrame(*map(int, found["frame"].split("-"))) if found["frame"] else PlainFrame()
    cameo = Cameo(cast(Outline, found["outline"]), int(found["variety"])) if found["outline"] else None

    def fetch(key: str) -> bytes | None:
        return public(key, frame)

    is_portrait = cameo and cameo.outline != "house"
    own = Likeness(key, None, frame).content(fetch, _PORTRAIT_HEIGHT) if is_portrait else _cropped(fetch(key), frame)
    return own or Likeness(cameo=cameo).content(fetch, _CAMEO_HEIGHT)


def _cropped(content: bytes | None, frame: PlainFrame) -> bytes | None:
    from guardian.pictures import showing

    if not (image := showing.opened(content)):
        return None
    if showing.is_shown_as_kept(image, frame):
        return content
    return showing.as_jpeg(shown) if (shown := showing.cropped(image, frame)) else None
