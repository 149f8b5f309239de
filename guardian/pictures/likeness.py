"""What to draw for somebody or something, as plain data."""

from collections.abc import Callable
from typing import NamedTuple

from guardian.pictures.cameo import Cameo
from guardian.pictures.frame import Framing


class Likeness(NamedTuple):
    """A picture by its key, and a cameo for when there is none."""

    key: str = ""
    cameo: Cameo | None = None
    frame: Framing | None = None

    def content(self, fetch: Callable[[str], bytes | None], height: int = 600) -> bytes | None:
        """A JPEG or a PNG. `height` is in pixels, and is only for the cameo."""
        if self.key and (content := fetch(self.key)):
            return content
        if self.cameo is None:
            return None
        from guardian.pictures.silhouettes import draw

        return draw(self.cameo, height)
