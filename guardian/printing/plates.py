"""A picture made ready for a page."""

from io import BytesIO

from PIL import Image
from reportlab.lib.utils import ImageReader

_QUALITY = 90


class Plate(ImageReader):
    """A JPEG goes into the PDF as it is, without being decoded. Anything else is laid on white and becomes one."""

    def __init__(self, content: bytes) -> None:
        image = Image.open(BytesIO(content))
        self.width, self.height = image.size
        self.is_cut_out = image.has_transparency_data
        """It has an outline of its own, and wants no frame."""
        if image.format != "JPEG":
            paper, clear = Image.new("RGB", image.size, "white"), image.convert("RGBA")
            paper.paste(clear, mask=clear)
            paper.save(made := BytesIO(), "JPEG", quality=_QUALITY, subsampling=0)
            content = made.getvalue()
        super().__init__(BytesIO(content))
        self._content, self._dataA = content, None

    def getRGBData(self) -> bytes:
        """reportlab asks for a JPEG's pixels only to tell one picture from another."""
        return self._content
