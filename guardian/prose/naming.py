"""Telling apart things that people have given one name."""

from collections import Counter
from collections.abc import Mapping


def distinct(names: Mapping[int, str]) -> dict[int, str]:
    """By id: "Nan", or "Nan (no. 1)" and "Nan (no. 2)"."""
    counts, seen = Counter(names.values()), Counter[str]()
    found = {}
    for key, name in names.items():
        seen[name] += 1
        found[key] = f"{name} (no. {seen[name]})" if counts[name] > 1 else name
    return found
