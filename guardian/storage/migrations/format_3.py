"""Format 3 kept drafts in a table of their own, some of them under names from earlier formats.

A draft whose name no longer means one thing for certain keeps that name, and so is listed among the unfinished words.
"""

from __future__ import annotations

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from guardian.journal.campaign import Record
from guardian.storage.waiting_rows import as_body, drafts_in, joined, with_drafts

if TYPE_CHECKING:
    from sqlalchemy import Connection

_SIGNS = {
    "note": "",
    "stray-note": "",
    "story": "/",
    "whisper": ">",
    "scene": "#",
    "figure": "@",
    "roll.stakes": "stakes: ",
    "roll.happened": "+",
}
"""The fields that the line took over, with what each one's words begin with there."""
_TOPICS = "whisperer|principal|past|despair|fall|opinions|sanctuary|land|barrier|season"
_RENAMED = {"Words for next time": "lore.next_time", "next-time": "lore.next_time", "setup.title": "title"}
_MAIN_WORDS = {
    "noted": "text",
    "marked": "text",
    "whispered": "text",
    "goal_set": "goal",
    "scene_began": "title",
    "burst_rolled": "change",
    "showdown_ended": "change",
}
_REQUESTS = ("requests", "")
_SOUL_MARKS = 10
_HAND = ("hand", "")


def migrate_tables(connection: Connection) -> None:
    connection.exec_driver_sql("ALTER TABLE campaign ADD COLUMN written_by VARCHAR NOT NULL DEFAULT ''")
    _move_drafts_table(connection)


def _move_drafts_table(connection: Connection) -> None:
    pieces = {str(key): str(text) for key, text in connection.exec_driver_sql("SELECT key, text FROM draft")}
    for (kind, owner), body in with_drafts({}, joined(pieces)).items():
        connection.exec_driver_sql("REPLACE INTO waiting (kind, owner, body) VALUES (?, ?, ?)", (kind, owner, body))
    connection.exec_driver_sql("DROP TABLE draft")


def upgraded(record: Record) -> Record:
    waiting, drafts, lines = dict(record.waiting), {}, []
    for key, text in drafts_in(waiting).items():
        whose = "open." if key.startswith("open.") else ""
        name = key.removeprefix(whose)
        if name in _SIGNS:
            lines.append((whose, _SIGNS[name] + text))
            continue
        new_key = whose + _new_name(name, record)
        drafts[key if new_key in drafts else new_key] = text

    with suppress(LookupError, ValueError, TypeError):  # a damaged value is empty in play
        inbox = json.loads(waiting[_REQUESTS])
        requests = inbox.pop("waiting", [])
        lines += [("", _dice_in_words(each[2])) for each in requests if each[2]["kind"] == "side"]
        inbox["unanswered"] = [each for each in requests if each[2]["kind"] != "side"]
        waiting[_REQUESTS] = as_body(inbox)

    for (kind, owner), body in record.waiting.items():
        with suppress(LookupError, ValueError, TypeError):
            if kind == "sheet" and _is_a_soul_file(json.loads(body)):
                waiting[kind, f"soul {owner}"] = waiting.pop((kind, owner))

    with suppress(LookupError, ValueError, TypeError, AttributeError):
        waiting[_HAND] = as_body(_in_their_places(json.loads(waiting[_HAND])))

    for number, (whose, text) in enumerate(lines):
        key = f"{whose}line"
        drafts[f"{key}|aside {number}" if key in drafts else key] = text
    return replace(record, waiting=with_drafts(waiting, drafts))


def _is_a_soul_file(sheet: Any) -> bool:
    marks = sheet["outer"] if isinstance(sheet, dict) else sheet[2]
    return len(marks) == _SOUL_MARKS


def _in_their_places(hand: dict[str, Any]) -> dict[str, Any]:
    """Format 3 kept interrupted and waiting rolls in one list, and a flag in each to tell them apart."""
    hand["roll"].pop("resumes", None)
    hand["interrupted"], hand["waiting"] = [], []
    for roll in hand.pop("aside", []):
        hand["interrupted" if roll.pop("resumes", False) else "waiting"].append(roll)
    return hand


def _dice_in_words(request: dict[str, Any]) -> str:
    """Format 2 did not keep the roll that a phone's dice were for, so they can only be read out."""
    faces, _, value = request["thrown"]
    return f"{request['seat']} sent {' '.join(map(str, faces)) or f'a value of {value}'}"


def _new_name(name: str, record: Record) -> str:
    if topic := re.fullmatch(rf"(?:setup|cast)\.({_TOPICS})", name):
        return f"lore.{topic[1]}"
    with suppress(LookupError, ValueError, TypeError):
        if words := re.fullmatch(r"words-([0-9]+)", name):
            return f"{name}-{_main_words(_entries(record), int(words[1]))}"
        if re.fullmatch(r"recap-[0-9]+", name):
            played = [each for each in _entries(record) if each["act"] == "play"]
            return f"{name}-{played[-1]['seq']}"
        if name == "ending":
            begun = [each for each in _entries(record) if each["act"] == "play" and _begins_a_story(each)]
            return f"ending of story {begun[-1]['seq']}"
    return _RENAMED.get(name, name)


def _entries(record: Record) -> list[dict[str, Any]]:
    return [json.loads(body) for body in record.bodies]


def _begins_a_story(entry: dict[str, Any]) -> bool:
    return any(event["kind"] == "story_begun" for event in entry["events"])


def _main_words(entries: list[dict[str, Any]], seq: int) -> str:
    """The place and the field of the words that format 2's “add words” would have replaced."""
    versions = [each for each in entries if each["events"] and seq in (each["seq"], each.get("target"))]
    kinds = [event["kind"] for event in versions[-1]["events"]]
    if kinds[0] in _MAIN_WORDS:
        return f"0-{_MAIN_WORDS[kinds[0]]}"
    return f"{kinds.index('recounted') if 'recounted' in kinds else len(kinds)}-text"
