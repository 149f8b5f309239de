"""What a transparent picture is laid on, so that it shows on a dark screen and on a white page."""

from PIL import Image, ImageStat

PAPER, WHITE, SLATE = (246, 239, 222), (255, 255, 255), (42, 34, 40)
_PALE = 215  # of 255: ink this light would be lost on paper


def backed(image: Image.Image, paper: tuple[int, int, int] = PAPER) -> Image.Image:
    """On paper or, if it is drawn in white, on slate."""
    if not image.has_transparency_data:
        return image.convert("RGB")
    image = image.convert("RGBA")
    ink = ImageStat.Stat(image.convert("L"), image.getchannel("A").point(lambda alpha: 255 * (alpha > 64)))
    is_pale = ink.count[0] and ink.mean[0] - ink.stddev[0] > _PALE
    ground = Image.new("RGB", image.size, SLATE if is_pale else paper)
    ground.paste(image, mask=image)
    return ground
