"""What to draw for somebody or something, as plain data."""

from collections.abc import Callable
from typing import NamedTuple

from guardian.pictures.cameo import Cameo
from guardian.pictures.frame import Framing


class Likeness(NamedTuple):
    """A picture by its key and with its frame, and a cameo for when there is none or it cannot be read."""

    key: str = ""
    cameo: Cameo | None = None
    frame: Framing | None = None

    def content(self, fetch: Callable[[str], bytes | None], height: int = 600) -> bytes | None:
        """Its portrait, at most `height` pixels high: a JPEG of the crop, or else a PNG of the cameo."""
        from guardian.pictures import showing, silhouettes

        image = showing.opened(fetch(self.key)) if self.key else None
        if cropped := image and showing.portrait(image, self.frame, height):
            return showing.as_jpeg(cropped)
        return self.cameo and silhouettes.draw(self.cameo, height)
