"""Format 2 kept whatever waits as text among its drafts. This reads those, and writes format 3's rows."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from guardian.journal.campaign import Record

_Row = tuple[str, str, object]


def carried_over(record: Record) -> Record:
    """A draft that cannot be read stays a draft."""
    drafts, waiting = dict(record.drafts), dict(record.waiting)
    for key in record.drafts:
        pieces = [each for each in (key, *(f"{key}#{number}" for number in range(2, 6))) if each in drafts]
        with suppress(LookupError, ValueError, TypeError, AttributeError):
            if "#" not in key and (rows := list(_rows(key, "".join(drafts[each] for each in pieces)))):
                waiting |= {(kind, owner): as_body(value) for kind, owner, value in rows if value}
                drafts = {each: text for each, text in drafts.items() if each not in pieces}
    return replace(record, drafts=drafts, waiting=waiting)


def as_body(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _rows(key: str, text: str) -> Iterator[_Row]:
    if key == "phones.invited":
        yield "invited", "", True
    elif key == "phones.waiting":
        yield from _requests(json.loads(text))
    elif key == "setup.waiting":
        lines = re.findall(r"(?m)^([0-9])\t([^\t\n]*)(?:\t([0-9]{1,9}))?$", text)
        yield "unseated", "", [[name, int(place), int(entry or 0)] for place, name, entry in lines]
    elif key == "inspire":
        yield "deck", "", text
    elif key.startswith("inspire."):
        yield "ideas", key.removeprefix("inspire."), list(map(int, text.split()))
    elif key == "rehearsal":
        yield "lesson", "", int(text)
    elif key == "plan":
        yield "plan", "", json.loads(text)
    elif key == "misfits.left":
        yield "misfits", "", [list(map(int, each.split(":"))) for each in text.split()]
    elif key.startswith("character-"):
        yield "sheet", key.removeprefix("character-"), json.loads(text)


def _requests(inbox: dict[str, Any]) -> Iterator[_Row]:
    """A player from before there were ids is known by the emotion that they had."""
    rolls, requests = [], []
    for number, each in inbox["waiting"].items():
        if each["kind"] in ("roll", "challenge"):
            rolls.append(_roll(each))
        else:
            request = {name: value for name, value in each.items() if name != "called"}
            requests.append([int(number), each["seat"], request])
    yield "requests", "", {"waiting": requests, "last": inbox["last"]}
    yield "hand", "", rolls and {"roll": rolls[0], "aside": rolls[1:]}
    yield "taps", "", inbox["taps"]


def _roll(sent: dict[str, Any]) -> dict[str, object]:
    seat = sent["seat"]
    if sent["kind"] == "roll":
        plan = {"kind": "external", "attempt": sent["plan"]}
        sides: list[Any] = [(seat, sent["pool"], sent["thrown"]), (None, 0, None)]
        settings = [(0, name, seat) for name in ("challenge", "steps", "form", "fury", "whisper", "spend_held")]
    else:
        plan = {"kind": "internal", "steward": sent["steward"], "challenger": seat, "take": sent["take"]}
        sides = sent["sides"]
        settings = [(0, "take", by) for by, _, _ in sides if sent["take"] is not None]  # the loser's lapses
    dice = [
        {"thrown": thrown, "by": by, "seat": by, "pool": pool, "binding": thrown[1] == "app"} if thrown else None
        for by, pool, thrown in sides
    ]
    return {"plan": plan, "scene": sent["scene"], "called_by": seat, "settings": settings, "dice": dice}
