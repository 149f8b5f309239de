import json
import re
import unicodedata
from contextlib import suppress
from datetime import datetime, timedelta, timezone

import pytest
from hypothesis import given, strategies as st

from guardian import limits
from guardian.errors import BadFile, Refusal
from guardian.journal.events import note
from guardian.storage.exchange import export, parse, read_export
from guardian.text import one_line
from tests.saving import save_draft
from tests.toy import played, ruleset, started

RECORD = played().record
TEXT = export(RECORD).decode()
DATA = json.loads(TEXT)
INDIA = timezone(timedelta(hours=5.5))
RESAVED = {
    "as written": TEXT.encode(),
    "with a byte order mark": TEXT.encode("utf-8-sig"),
    "as UTF-16": TEXT.encode("utf-16"),
    "as UTF-16 with no mark": TEXT.encode("utf-16-be"),
    "as UTF-32": TEXT.encode("utf-32"),
    "with CRLF": TEXT.replace("\n", "\r\n").encode(),
    "with blank lines and an end-of-file mark": f"\n\n{TEXT}\r\n\x1a".encode(),
    "re-indented and sorted": json.dumps(DATA, indent="\t", sort_keys=True).encode(),
    "with accents split from their letters": unicodedata.normalize("NFD", TEXT).encode(),
    "with times in another zone": re.sub(
        r"[-\d]{10}T[:\d]{8}Z", lambda time: str(datetime.fromisoformat(time[0]).astimezone(INDIA)), TEXT
    ).encode(),
    "with decimal points": json.dumps(json.loads(TEXT, parse_int=float)).encode(),
}


@pytest.mark.parametrize("how", RESAVED)
def test_an_export_imports_whole_however_it_was_saved(how):
    record = parse(RESAVED[how], ruleset)

    assert record == RECORD
    assert export(record).decode() == TEXT


def test_an_export_saved_as_ansi_is_refused_with_the_remedy():
    content = export(started("Zoë’s café").record).decode().encode("cp1252")

    with pytest.raises(Refusal, match="save it as UTF-8"):
        parse(content, ruleset)


@given(st.lists(st.text(), max_size=4), st.text(), st.floats(0, limits.SECONDS))
def test_export_import_export_gives_the_same_bytes(notes, draft, seconds):
    session = started()
    for text in notes:
        with suppress(Refusal):
            session.save(note(text))
    save_draft(session, "note", draft)
    session.add_time(seconds)

    written = export(session.record)

    assert export(parse(written, ruleset)) == written


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"by":3', '"by":"three"', 'in entry 3, event 1 (beans-moved), by is "three"'),
        ('"by":3', '"by":true', "in entry 3, event 1 (beans-moved), by is true"),
        ('"by":3', '"by":NaN', "in entry 3, event 1 (beans-moved), by is NaN"),
        (',"by":3', "", "in entry 3, event 1 (beans-moved), by is missing"),
        ('"by":3', '"by":3,"bye":1', "bye is not a field Guardian knows"),
        ('"by":3', '"by":3,"by":4', '"by" is given twice'),
        ('"by":3', '"by":' + "9" * 5000, "a number far too long"),
        ('"jar":1,"by":3', '"jar":7,"by":3', "in entry 3, it refers to"),
        ('"seq":4', '"seq":9', "in entry 4, seq is 9 where 4 belongs"),
        ('"target":5', '"target":3', "in entry 6, target 3 is not the next to undo"),
        ('"noted"', '"sung"', 'in entry 4, event 1 is of a kind Guardian does not know, "sung"'),
        ("hush", "\\ud800", "holds a broken character"),
        ("hush", "x" * limits.TEXT, "at most 100000 characters"),
        (RECORD.created, "last Friday", "should be a time such as"),
        ('{\n  "format"', '\n// mine\n{\n  "format"', "stops being JSON at line 2"),
        ("754.5", '"long"', 'clocks, 1 is "long"'),
        ("754.5", '"très\\u2028  long"', 'clocks, 1 is "très long"'),
        ('"version": 4,', '"a  b": 1, "a  b": 2,', '"a b" is given twice'),
        ('"version": 4', '"version": 99', "newer version"),
        ('"version": 4,', '"version": 4', "stops being JSON at line 4, column 3"),
        ("guardian-campaign", "shopping-list", "not a Guardian export"),
        ("754.5", "[" * 20 + "]" * 20, "nested more than 16 levels"),
        (TEXT[300:], "", "cut short"),
        (TEXT, " \n", "it is empty"),
    ],
    ids=lambda value: re.sub(r"[\W\d]+", " ", value[:24]),
)
def test_a_wrong_value_is_named_with_its_place(tmp_path, old, new, said):
    assert old in TEXT
    (tmp_path / "saga.json").write_bytes(TEXT.replace(old, new).encode())

    with pytest.raises(BadFile, match=r"^saga\.json was not imported: .*\.$") as refusal:
        read_export(tmp_path / "saga.json", ruleset)
    assert said in str(refusal.value)


def places(node):
    """Every container and key under a JSON value."""
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from places(node[key])


def imports_whole_or_is_refused(content):
    try:
        record = parse(content, ruleset)
    except Refusal as refusal:
        assert str(refusal) == one_line(str(refusal)) and len(str(refusal)) < 400
    else:
        assert parse(export(record), ruleset) == record


SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(exclude_categories=()))
VALUES = st.recursive(SCALARS, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=4)


@given(st.data(), VALUES)
def test_any_value_in_any_place_imports_whole_or_is_refused(data, value):
    changed = json.loads(TEXT)
    spots = list(places(changed))
    node, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    node[key] = value

    imports_whole_or_is_refused(json.dumps(changed).encode())


@given(st.integers(0, len(TEXT)), st.integers(0, 40), st.binary(max_size=6))
def test_any_spoiled_stretch_imports_whole_or_is_refused(start, length, noise):
    imports_whole_or_is_refused(TEXT.encode()[:start] + noise + TEXT.encode()[start + length :])
