"""Ways of saying one thing, chosen so that a story varies and yet reads the same every time."""

import re
from collections.abc import Mapping, Sequence
from zlib import crc32

_AGREEMENT = re.compile(r"\[(\w*)/?(\w*)\]")


class Phrasebook:
    """Phrasings by topic, with `{gaps}` to fill and verbs such as `win[s]` or `[is/are]`. For one reading."""

    def __init__(self, phrasings: Mapping[str, Sequence[str]]) -> None:
        self._phrasings = phrasings
        self._recent: dict[str, list[str]] = {}
        self.seed = 0
        """Set it to the entry being told, so that mending one entry rewords few others."""

    def say(self, topic: str, /, plural: bool = False, **gaps: object) -> str:
        """Never a phrasing among the last few on its topic. What fills a gap is not read for further gaps."""
        options, recent = self._phrasings[topic], self._recent.setdefault(topic, [])
        fresh = [each for each in options if each not in recent]
        chosen = fresh[crc32(f"{self.seed} {topic}".encode()) % len(fresh)]
        recent.append(chosen)
        del recent[: max(0, len(recent) - len(options) * 2 // 3)]
        return _AGREEMENT.sub(r"\2" if plural else r"\1", chosen).format_map(gaps)
