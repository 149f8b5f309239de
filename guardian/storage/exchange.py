"""A whole campaign as one JSON file. docs/format.md describes it."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from guardian import limits
from guardian.errors import BadFile, Refusal, reason
from guardian.journal.campaign import Campaign, Record
from guardian.journal.entries import Timestamp, describe
from guardian.journal.events import Name, Prose
from guardian.journal.ruleset import Ruleset
from guardian.storage import schema, snapshots
from guardian.storage.files import SQLITE_MAGIC, starts_with
from guardian.storage.folders import SUFFIX

MARK = "guardian-campaign"
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}
_Chapter = Annotated[str, Field(pattern="^(0|[1-9][0-9]{0,3})$")]
_Seconds = Annotated[float, Field(strict=True, ge=-limits.SECONDS * 100, le=limits.SECONDS * 100)]


class _Export(BaseModel):
    model_config = ConfigDict(extra="forbid")
    format: Literal["guardian-campaign"]
    version: Annotated[int, Field(strict=True, ge=1)]
    game: Name
    id: Name
    created: Timestamp
    title: Name
    clocks: dict[_Chapter, _Seconds]
    drafts: dict[Name, Prose]
    entries: Annotated[list[Any], Field(min_length=1)]


def export(record: Record) -> bytes:
    head = {
        "format": MARK,
        "version": schema.FORMAT,
        "game": record.game,
        "id": record.uid,
        "created": record.created,
        "title": record.title,
        "clocks": dict(sorted(record.clocks.items())),
        "drafts": dict(sorted(record.drafts.items())),
    }
    lines = [f'  "{key}": {json.dumps(value, ensure_ascii=False)},' for key, value in head.items()]
    entries = ",\n".join(f"    {body}" for body in record.bodies)
    return "\n".join(["{", *lines, '  "entries": [', entries, "  ]", "}\n"]).encode()


def is_export(path: Path) -> bool:
    """Whether to try it as one: a file that neither is a database nor has a campaign's name."""
    try:
        return path.suffix.lower() != SUFFIX and path.is_file() and not starts_with(path, SQLITE_MAGIC)
    except OSError:
        return False


def read_export(path: Path, ruleset: Callable[[str], Ruleset[Any]]) -> Record:
    try:
        if path.exists() and not path.is_file():
            raise Refusal("it is not an ordinary file")
        if path.stat().st_size > limits.FILE_BYTES:
            raise Refusal(f"it is larger than the {limits.FILE_BYTES // limits.MEGABYTE} MB that an export can be")
        return parse(path.read_bytes(), ruleset)
    except OSError as error:
        raise BadFile(f"{path} cannot be read: {reason(error)}.") from None
    except Refusal as refusal:
        raise BadFile(f"{path.name} was not imported: {str(refusal).rstrip('.')}.") from None


def parse(content: bytes, ruleset: Callable[[str], Ruleset[Any]]) -> Record:
    """Check all of an export, down to folding it, before anything is written. Refusals are clauses."""
    data = _load(_decode(content))
    if not isinstance(data, dict) or data.get("format") != MARK:
        raise Refusal("it is not a Guardian export")
    if isinstance(data.get("version"), int) and data["version"] > schema.FORMAT:
        raise Refusal("it was written by a newer version of Guardian")
    try:
        stored = _Export.model_validate(data)
    except ValidationError as error:
        raise Refusal(describe(error)) from None
    if len(stored.entries) > limits.ENTRIES:
        raise Refusal(f"it has more than the {limits.ENTRIES:,} entries that a campaign can hold")
    record = Record(stored.game, stored.id, stored.created, drafts=stored.drafts)
    record.clocks = {int(chapter): seconds for chapter, seconds in stored.clocks.items()}
    record.bodies = [json.dumps(entry) for entry in stored.entries]
    campaign = Campaign(ruleset(stored.game), _migrated(record, stored.version))
    if campaign.problem:
        raise Refusal(campaign.problem)
    bodies = [campaign.rules.codec.encode(entry) for entry in campaign.history.entries]
    if sum(len(body.encode()) for body in bodies) > limits.JOURNAL_BYTES:
        raise Refusal(f"its journal is larger than the {limits.JOURNAL_BYTES // limits.MEGABYTE} MB Guardian keeps")
    return replace(campaign.record, bodies=bodies)


def _migrated(record: Record, version: int) -> Record:
    if version == schema.FORMAT:
        return record
    with schema.connected(schema.open_memory()) as connection, connection.begin():
        snapshots.fill(connection, record, version)
        schema.migrate(connection)
        return snapshots.load(connection, "it")


def _decode(content: bytes) -> str:
    if content.startswith(SQLITE_MAGIC):
        raise Refusal("it is a campaign file, which can be opened as it is")
    encoding = json.detect_encoding(content)
    # Windows' older editors save as "ANSI". A file with any valid UTF-8 accent is not one of theirs.
    for attempt in (encoding, "cp1252"):
        try:
            return content.decode(attempt).strip("\ufeff\x1a \t\r\n")
        except UnicodeDecodeError:
            if encoding != "utf-8" or not content.decode(errors="ignore").isascii():
                break
    raise Refusal("its text is damaged or in an encoding Guardian cannot read (save it as UTF-8)")


def _load(text: str) -> Any:
    if not text:
        raise Refusal("it is empty")
    if not text.startswith("{"):
        raise Refusal("it is not a Guardian export")
    _check_size(text)
    try:
        return json.loads(text, object_pairs_hook=_object, parse_float=_number)
    except json.JSONDecodeError as error:
        if error.pos >= len(text) or error.msg.startswith("Unterminated"):
            raise Refusal("it is cut short") from None
        raise Refusal(f"it stops being JSON at line {error.lineno}, column {error.colno}") from None
    except ValueError:
        raise Refusal("it holds a number far too long to be real") from None


def _check_size(text: str) -> None:
    """Parsing multiplies memory, so count first."""
    too_many = Refusal(f"it holds more than the {limits.JSON_VALUES:,} values that an export can")
    bare, strings = _STRING.subn("", text, count=2 * limits.JSON_VALUES)
    if strings >= 2 * limits.JSON_VALUES or sum(map(bare.count, ",[{]}")) > limits.JSON_VALUES * 2:
        raise too_many
    if bare.count(",") > limits.JSON_VALUES:
        raise too_many
    if any(depth > limits.NESTING for depth in accumulate(_DEPTH[mark[0]] for mark in re.finditer(r"[][{}]", bare))):
        raise Refusal(f"it is nested more than {limits.NESTING} levels deep")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for key, value in pairs:
        if merged.setdefault(key, value) != value:
            raise Refusal(f"{json.dumps(key[:40])} is given twice in one place, with different values")
    return merged


def _number(text: str) -> float:
    """Some tools write every number with a decimal point."""
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value
