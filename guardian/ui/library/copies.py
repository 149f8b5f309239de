"""Says how the copies of one campaign differ, and shows what each has that the others lack."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from guardian.journal.campaign import Record
from guardian.journal.entries import Entry
from guardian.journal.session import Session
from guardian.storage import names, snapshots
from guardian.storage.copies import Difference
from guardian.storage.waiting_rows import drafts_in
from guardian.text import capital, opening_line, plural
from guardian.ui.library.opening import Opens
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, Panel, add, row

_MOST_COMPARED = 3
_LATEST = 40
_ACTS = {"undo": "Undid", "redo": "Redid", "strike": "Struck out", "restore": "Restored", "amend": "Mended"}
_ADVICE = (
    "Guardian does not merge copies, and has changed none of these. Play on in one, enter by hand what it lacks, "
    "and move the other to the bin. To keep both, duplicate one in the library first."
)


def _name(path: Path, beside: Sequence[Path]) -> str:
    """With its folder, if another has the same name."""
    is_shared = any(each != path and each.name == path.name for each in beside)
    return names.readable(str(path) if is_shared else path.name)


def difference_text(path: Path, difference: Difference) -> str:
    other, ours, theirs = difference
    this, that = (f"“{_name(each, (path, other))}”" for each in (path, other))
    if ours and theirs:
        return (
            f"Two copies of this campaign have diverged. This one, {this}, has {_entries(ours)} that {that} lacks, "
            f"and lacks {_entries(theirs)} of that one's."
        )
    if theirs:
        return f"This file, {this}, is behind its copy {that}, which has {_entries(theirs)} more."
    if ours:
        return f"This file, {this}, has all that its copy {that} has, and {_entries(ours)} more."
    return f"This file, {this}, has the same entries as its copy {that}."


def _entries(count: int) -> str:
    return plural(count, "entry", "entries")


def compare(opener: Opens, paths: Sequence[Path]) -> None:
    """The first is compared with each of the others. If private text is hidden in any of them, it is hidden here."""
    records = {path: snapshots.read(path) for path in paths[:_MOST_COMPARED]}
    sessions = {
        path: Session(opener.game(record.game).ruleset(), record, read_only=True) for path, record in records.items()
    }
    secrets = all(session.secrets for session in sessions.values())
    first, *others = records
    panels = []
    for path, session in sessions.items():
        rivals = [records[each] for each in (others if path == first else [first])]
        panel = Panel("", Text(_name(path, paths), "strong", lines=3), gap=4)
        add(panel.body, *_told(session, rivals, secrets), STRETCH)
        if path != opener.open_path:
            opening = Button("Open this one", partial(opener.open, path), name=f"Open {_name(path, paths)}")
            panel.body.insertLayout(1, row(opening, STRETCH))
        else:
            panel.body.insertWidget(1, Text("This one is open.", "italic", "muted"))
        panels.append((panel, 1))
    card = Card("Copies of one campaign", Text(_ADVICE, ink="muted", lines=0), row(*panels, gap=10), width=1100)
    card.first = card.close_button
    opener.window.show_card(card)


def _told(session: Session[Any], rivals: list[Record], secrets: bool) -> list[Text]:
    shared = set.intersection(*(set(each.bodies) for each in rivals))
    own = [
        entry for entry, body in zip(session.history.entries, session.record.bodies, strict=True) if body not in shared
    ]
    typed = set(drafts_in(session.record.waiting).values())
    typed -= set.intersection(*(set(drafts_in(each.waiting).values()) for each in rivals))
    texts = [Text(session.record.summary, ink="muted", lines=2)]
    if own:
        span = " to ".join(dict.fromkeys(_when(each) for each in (own[0], own[-1])))
        texts.append(Text(f"Only here: {_entries(len(own))}, {span}", ink="accent", lines=2))
    else:
        texts.append(Text("Every entry here is in the other too.", ink="accent", lines=2))
    if len(own) > _LATEST:
        texts.append(Text(f"The latest {_LATEST}:", "italic", "muted"))
    texts += [Text(_entry_text(session, entry, secrets), lines=3) for entry in own[-_LATEST:]]
    if secrets:
        texts += [Text(f"Unfinished words: {opening_line(each)}", lines=2) for each in sorted(typed)[:_LATEST]]
    return texts


def _when(entry: Entry) -> str:
    try:
        return f"{datetime.fromisoformat(entry.at).astimezone():%d %B, %H:%M}"
    except (ValueError, OverflowError, OSError):  # an export can be given any date
        return entry.at


def _entry_text(session: Session[Any], entry: Entry, secrets: bool) -> str:
    if entry.act == "play" and session.history.stands(entry.seq):
        moment, rules = session.history.moment(entry.seq), session.rules
        present = session.state if secrets else rules.public(session.state)
        is_told = secrets or not (moment.struck or moment.tags.private)
        line = rules.tell(moment, present, secrets) if is_told else None
        return line.whole if line else "Something private."
    if not secrets:
        return "A correction."
    return f"{_ACTS[entry.act]}: {entry.label}." if entry.act in _ACTS else f"{capital(entry.label)}, since undone."
