"""A whole campaign as one JSON file. docs/format.md describes it."""

import json
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from guardian import __version__, limits
from guardian.errors import BadFile, Refusal
from guardian.journal.campaign import Campaign, Record
from guardian.journal.entries import Timestamp, describe
from guardian.journal.events import Name, Prose
from guardian.journal.ruleset import Ruleset
from guardian.journal.waiting import DRAFT, adapter_of
from guardian.storage import exported_pictures, loose_json, migrations, schema, versions, waiting_rows
from guardian.storage.files import SQLITE_MAGIC, starts_with
from guardian.storage.folders import SUFFIX
from guardian.storage.held_files import explain, patiently

MARK = "guardian-campaign"
_BEFORE_THE_BRACE = b"\0\x1a \t\r\n\xef\xbb\xbf\xfe\xff"  # spaces and byte order marks, in any encoding
_Chapter = Annotated[str, Field(pattern="^(0|[1-9][0-9]{0,3})$")]
_Seconds = Annotated[float, Field(strict=True, ge=-limits.CLOCK, le=limits.CLOCK)]


class _ExportedValue(BaseModel):
    model_config = ConfigDict(extra="forbid")
    kind: Name
    owner: Name
    value: Any


class _Export(BaseModel):
    model_config = ConfigDict(extra="forbid")
    format: Literal["guardian-campaign"]
    version: Annotated[int, Field(strict=True, ge=1)]
    written_by: Name = ""
    game: Name
    id: Name
    created: Timestamp
    title: Name
    clocks: dict[_Chapter, _Seconds]
    drafts: dict[Name, Prose]
    waiting: list[_ExportedValue] = []
    entries: Annotated[list[Any], Field(min_length=1)]
    pictures: dict[Name, str] = {}


def export(record: Record) -> bytes:
    head = {
        "format": MARK,
        "version": schema.FORMAT,
        "written_by": __version__,
        "game": record.game,
        "id": record.uid,
        "created": record.created,
        "title": record.title,
        "clocks": dict(sorted(record.clocks.items())),
        "drafts": waiting_rows.in_pieces(dict(sorted(waiting_rows.drafts_in(record.waiting).items()))),
        "waiting": list(_waiting_values(record)),
    }
    lines = [f'  "{key}": {json.dumps(value, ensure_ascii=False)},' for key, value in head.items()]
    entries = ",\n".join(f"    {body}" for body in record.bodies)
    text = "\n".join(["{", *lines, '  "entries": [', entries, "  ]"]).encode()
    if pictures := b",\n".join(exported_pictures.lines(record.pictures)):
        return b"".join((text, b',\n  "pictures": {\n', pictures, b"\n  }\n}\n"))
    return text + b"\n}\n"


def _waiting_values(record: Record) -> Iterator[dict[str, object]]:
    for (kind, owner), body in sorted(record.waiting.items()):
        with suppress(ValueError):  # a damaged one is empty in play too
            if kind != DRAFT.kind:  # those have a key of their own
                yield {"kind": kind, "owner": owner, "value": json.loads(body)}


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
        return parse(patiently(path.read_bytes), ruleset)
    except OSError as error:
        raise BadFile(f"{path} cannot be read: {explain(error)}.") from None
    except Refusal as refusal:
        raise BadFile(f"{path.name} was not imported: {str(refusal).rstrip('.')}.") from None


def parse(content: bytes, ruleset: Callable[[str], Ruleset[Any]]) -> Record:
    """Check all of an export, down to folding it, before anything is written. Refusals are clauses."""
    if content.startswith(SQLITE_MAGIC):
        raise Refusal("it is a campaign file, which can be opened as it is")
    start = content[:4096].translate(None, _BEFORE_THE_BRACE)[:1]
    pictures = exported_pictures.LiftedPictures()
    data = loose_json.load(content, pictures.lift) if start in (b"{", b"") or MARK.encode() in content[:4096] else None
    if not isinstance(data, dict) or data.get("format") != MARK:
        raise Refusal("it is not a campaign, and not a Guardian export")
    if isinstance(data.get("version"), int) and data["version"] > schema.FORMAT:
        raise Refusal(f"it {versions.too_new(data.get('written_by'))}")
    try:
        stored = _Export.model_validate(data | {key: _in_utc(data[key]) for key in data.keys() & {"created"}})
    except ValidationError as error:
        raise Refusal(describe(error)) from None
    record = Record(stored.game, stored.id, stored.created, pictures=pictures.album(stored.pictures))
    record.clocks = {int(chapter): seconds for chapter, seconds in stored.clocks.items()}
    record.bodies = [json.dumps(_tidied(entry)) for entry in stored.entries]
    record.waiting = waiting_rows.with_drafts({}, waiting_rows.joined(stored.drafts))
    for each in stored.waiting:
        body = waiting_rows.as_body(_tidied(each.value))
        if record.waiting.setdefault((each.kind, each.owner), body) != body:
            raise Refusal(f"the waiting {each.kind} is given twice, with different values")
    rules, record = ruleset(stored.game), _upgraded(record, stored.version)
    for (kind, _), body in record.waiting.items():
        _check_waiting(kind, body, rules)
    campaign = Campaign(rules, record)
    if campaign.unreadable:
        raise Refusal(campaign.unreadable)
    bodies = [campaign.rules.codec.encode(entry) for entry in campaign.history.entries]
    if sum(len(body.encode()) for body in bodies) > limits.JOURNAL_BYTES:
        raise Refusal(f"its journal is larger than the {limits.JOURNAL_BYTES // limits.MEGABYTE} MB Guardian keeps")
    return replace(campaign.record, bodies=bodies)


def _check_waiting(kind: str, body: str, rules: Ruleset[Any]) -> None:
    if not (waiting := rules.waiting_kinds().get(kind)):
        raise Refusal(f"“{kind}” is no kind of thing that waits in this game")
    try:
        adapter_of(waiting.type).validate_json(body)
    except ValidationError as error:
        raise Refusal(f"in the waiting {kind}, {describe(error)}") from None


def _tidied(value: Any) -> Any:
    """Undo what tools do in passing: accents split from their letters, and times moved to another zone."""
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value)
    if isinstance(value, list):
        return [_tidied(item) for item in value]
    if isinstance(value, dict):
        return {key: _in_utc(item) if key == "at" else _tidied(item) for key, item in value.items()}
    return value


def _in_utc(value: Any) -> Any:
    with suppress(TypeError, ValueError, OverflowError):
        if (moment := datetime.fromisoformat(value)).tzinfo:
            return moment.astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")
    return value


def _upgraded(record: Record, version: int) -> Record:
    try:
        return migrations.upgraded(record, version)
    except (LookupError, ValueError, TypeError, AttributeError) as error:  # nothing has checked the entries yet
        raise Refusal(f"its entries are not those of format {version}") from error
