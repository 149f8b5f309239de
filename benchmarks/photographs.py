"""Made-up photographs, about as hard to compress as real ones."""

from random import Random

from PIL import Image, ImageChops


def photograph(seed: int, size: tuple[int, int]) -> Image.Image:
    """Clouds of colour at three scales, with grain."""
    random = Random(seed)

    def clouds(shrink: int) -> Image.Image:
        small = (max(size[0] // shrink, 2), max(size[1] // shrink, 2))
        noise = Image.frombytes("RGB", small, random.randbytes(3 * small[0] * small[1]))
        return noise.resize(size, Image.Resampling.BILINEAR)

    return Image.blend(ImageChops.overlay(clouds(400), clouds(90)), clouds(5), 0.17)
