"""Format 2 kept whatever waits as text among its drafts. This reads those, and writes format 3's values."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from guardian.journal.campaign import Record
from guardian.storage.waiting_rows import as_body, drafts_in, with_drafts

_Row = tuple[str, str, object]


def upgraded(record: Record) -> Record:
    """A draft that cannot be read stays a draft."""
    drafts, waiting = drafts_in(record.waiting), dict(record.waiting)
    for key, text in list(drafts.items()):
        with suppress(LookupError, ValueError, TypeError, AttributeError):
            if rows := list(_rows(key, text)):
                waiting |= {(kind, owner): as_body(value) for kind, owner, value in rows if value}
                del drafts[key]
    return replace(record, waiting=with_drafts(waiting, drafts))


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
