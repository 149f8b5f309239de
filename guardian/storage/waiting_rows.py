"""Waiting values as plain JSON, for the exports and the migrations, which handle them without knowing their types."""

import json
from collections.abc import Mapping
from contextlib import suppress

from guardian import limits
from guardian.journal.waiting import DRAFT, WaitingRows


def as_body(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def drafts_in(rows: WaitingRows) -> dict[str, str]:
    """Their words, by owner."""
    drafts = {}
    for (kind, owner), body in rows.items():
        with suppress(ValueError):  # a damaged one is empty in play too
            if kind == DRAFT.kind and isinstance(text := json.loads(body), str):
                drafts[owner] = text
    return drafts


def with_drafts(rows: WaitingRows, drafts: Mapping[str, str]) -> dict[tuple[str, str], str]:
    """The rows, with these in place of all their drafts."""
    others = {key: body for key, body in rows.items() if key[0] != DRAFT.kind}
    return others | {(DRAFT.kind, owner): as_body(text) for owner, text in drafts.items()}


def in_pieces(drafts: Mapping[str, str]) -> dict[str, str]:
    """One that is longer than a text may be goes on under KEY#2, KEY#3 and so on."""
    pieces = {}
    for key, text in drafts.items():
        pieces[key] = text[: limits.TEXT]
        for number, start in enumerate(range(limits.TEXT, len(text), limits.TEXT), 2):
            pieces[f"{key}#{number}"] = text[start : start + limits.TEXT]
    return pieces


def joined(pieces: Mapping[str, str]) -> dict[str, str]:
    drafts = dict(pieces)
    for key in pieces:
        number = 2
        while key in drafts and f"{key}#{number}" in drafts:
            drafts[key] += drafts.pop(f"{key}#{number}")
            number += 1
    return drafts
