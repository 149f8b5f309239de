"""Remarks on a log sheet that are marked as secret. As in notes, one runs to the end of its line."""

import re

_LABELLED = (
    r"(?:[(\[]\s*|\b)(?<!\ba )(?<!\bthe )(?<!\bhis )(?<!\bher )(?<!\btheir )"  # "tells him a secret: …" is story
    r"(?:secrets?|gm(?: only| notes?)?|spoiler|private)\s?:"
)
_BRACKETED = r"[(\[]\s*(?:secret(?:ly)?\b|in secret\b|hidden:|notes?:)"
_OPENING = r"^(?:hidden|notes?):"
# Story may well say "secretly", but a newcomer's description does not.
_DESCRIBING = r"\b(?:secretly|in secret)\b"
_IN_STORY = re.compile(f"{_LABELLED}|{_BRACKETED}|{_OPENING}", re.IGNORECASE)
_IN_AN_ARRIVAL = re.compile(f"{_IN_STORY.pattern}|{_DESCRIBING}", re.IGNORECASE)


def part_line(line: str) -> tuple[str, str]:
    """What players may read, and what they may not."""
    found = (_IN_AN_ARRIVAL if line.startswith("@") else _IN_STORY).search(line)
    if not found:
        return line, ""
    public, secret = line[: found.start()].rstrip(" ,;–—-"), line[found.start() :]
    if bracketed := re.fullmatch(r"[(\[]([^()\[\]]*)[)\]]?\.?", secret):
        secret = bracketed[1].strip()
    return public if public.strip("#!>@/ ") else "", secret


def part_text(text: str) -> tuple[str, list[str]]:
    """The same, for a field of several lines."""
    parts = [part_line(line) for line in text.split("\n")]
    return "\n".join(public for public, _ in parts), [secret for _, secret in parts if secret]
