"""Synthesises the sounds and draws the icon as a PNG. The results are committed."""

import math
import random
import struct
import wave
from collections.abc import Callable, Sequence
from pathlib import Path

RESOURCES = Path(__file__).resolve().parent.parent / "resources"
RATE = 22_050
# Frequency ratio and loudness. Struck glass rings at overtones that are not whole multiples.
GLASS = ((1.0, 1.0), (1.004, 0.4), (2.32, 0.25), (4.25, 0.08))
BELL = ((1.0, 1.0), (2.0, 0.3), (3.01, 0.1), (4.2, 0.04))
WOOD = ((1.0, 1.0), (1.58, 0.6), (2.71, 0.4))

Voice = Callable[[float], float]


def struck(pitch: float, fade: float, partials: Sequence[tuple[float, float]] = GLASS, attack: float = 0.003) -> Voice:
    """Higher overtones die sooner."""
    heard = [(ratio, level) for ratio, level in partials if pitch * ratio < RATE / 2]

    def voice(time: float) -> float:
        tones = (
            level * math.exp(-time * ratio / fade) * math.sin(math.tau * pitch * ratio * time) for ratio, level in heard
        )
        return min(time / attack, 1.0) * sum(tones)

    return voice


def hiss(fade: float, smoothing: float = 0.0) -> Voice:
    noise, last = random.Random(1), 0.0

    def voice(time: float) -> float:
        nonlocal last
        last = smoothing * last + (1 - smoothing) * noise.uniform(-1, 1)
        return last * math.exp(-time / fade)

    return voice


def write(name: str, seconds: float, peak: float, *parts: tuple[float, float, Voice]) -> None:
    """Each part is its start, its loudness and its voice."""
    times = [frame / RATE for frame in range(int(seconds * RATE))]
    mixed = [sum(level * voice(time - start) for start, level, voice in parts if time >= start) for time in times]
    faded = [sample * min((seconds - time) / 0.08, 1.0) for sample, time in zip(mixed, times, strict=True)]
    scale = peak * 32767 / max(map(abs, faded))
    (RESOURCES / "sounds").mkdir(exist_ok=True)
    with wave.open(str(RESOURCES / "sounds" / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(faded)}h", *(round(sample * scale) for sample in faded)))


def make_sounds() -> None:
    write("chime", 1.8, 0.3, (0, 1, struck(784, 0.45, BELL, 0.008)), (0.32, 0.9, struck(587, 0.5, BELL, 0.008)))
    rising = [(0.07 * step, 1, struck(pitch, 0.2, attack=0.03)) for step, pitch in enumerate((1047, 1319, 1568, 2093))]
    write("shine", 0.9, 0.2, *rising)
    write("ring", 1.2, 0.25, (0, 1, struck(1175, 0.35)))
    splinters = [(start, 0.5, struck(pitch, 0.03)) for start, pitch in ((0, 3100), (0.035, 4200), (0.09, 2650))]
    write("crack", 0.35, 0.3, (0, 1, hiss(0.008)), (0.035, 0.7, hiss(0.006)), *splinters)
    chance = random.Random(7)
    shards = [(0.05 + 0.04 * step, 0.4 * 0.88**step, struck(chance.uniform(1800, 4400), 0.07)) for step in range(14)]
    write("burst", 1.0, 0.35, (0, 1, struck(98, 0.16, BELL)), (0, 1.6, hiss(0.14, 0.8)), *shards)
    bounces = (0, 0.04, 0.11, 0.16, 0.22, 0.26, 0.29)
    write(
        "dice",
        0.45,
        0.25,
        *((at, 1 - 2.4 * at, struck(chance.uniform(750, 1400), 0.012, WOOD, 0.0005)) for at in bounces),
    )


def make_icon(size: int = 256) -> None:
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(RESOURCES / "icons" / "guardian.svg")).render(painter)
    image.save(str(RESOURCES / "icons" / "guardian.png"))


if __name__ == "__main__":
    make_sounds()
    make_icon()
