"""Cards that correct one old entry. Each shows what it will do before doing it."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from guardian.errors import Refusal
from guardian.journal import erasing, mending
from guardian.journal.history import Moment
from guardian.journal.session import Correction
from guardian.text import capital, one_line, plural, shorten
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Check
from guardian.ui.widgets.cards import Card, FormCard
from guardian.ui.widgets.fields import Field, Prose
from guardian.ui.widgets.labels import Text

LONGEST_LINE = 200  # characters edited in a single line, where Enter keeps them


class Mend(NamedTuple):
    """A correction on offer. The title is an instruction: "Give the mark to Hope"."""

    title: str
    correction: Correction


class MendByCard(NamedTuple):
    """One that needs something typed."""

    title: str
    card: Callable[[Desk[Any]], Card]


Mends = Callable[[Any, Moment[Any]], Iterable[Mend | MendByCard]]
"""A game's own corrections of a moment, given the present state."""


def quoted_entry(desk: Desk[Any], moment: Moment[Any]) -> Text:
    line = desk.session.rules.tell(moment, desk.state, True)
    return Text(line.whole if line else moment.entry.label, "prose", lines=4)


def _field_name(field: str) -> str:
    return {"text": "Words", "stakes": "At stake"}.get(field) or capital(field.replace("_", " "))


class MendCard(FormCard):
    def __init__(self, desk: Desk[Any], moment: Moment[Any], mend: Mend) -> None:
        changes = mending.consequences(desk.session, mend.correction)
        super().__init__(mend.title, "Mend it", lambda: desk.save(mend.correction))
        self.add(quoted_entry(desk, moment), "")
        self.add(Text("What will change", "tag", "accent"), "")
        self.add(Text("\n".join(changes), lines=0), "")
        if warnings := mending.warnings(desk.session, mend.correction):
            self.add(Text("This would leave something that makes no sense", "tag", "bad"), "")
            self.add(Text("\n".join(warnings), ink="bad", lines=0), "")
        self.add(Text("Later play stands as it was. Undo takes this back.", ink="muted", lines=0), "")
        self.first = self.confirm
        desk.recorded.connect(self.closed)  # or the preview would be out of date


class WordsCard(FormCard):
    """Edits the prose of an entry, or adds what there was no time to type."""

    def __init__(self, desk: Desk[Any], moment: Moment[Any]) -> None:
        chosen, moment = moment, mending.latest_wording(desk.history, moment)
        intro = "" if moment is chosen else "A later entry described this again, so these are its words as they stand."
        super().__init__("Edit the words", "Keep these words  Enter", self._keep, intro, width=640)
        self._desk, self._seq, self._draft = desk, moment.seq, CardDraft(desk, self)
        self._editors: dict[mending.EditableText, Field | Prose] = {}
        self.add(quoted_entry(desk, moment), "")
        replaced = mending.described_again(desk.history, moment)
        pieces = [words for words in mending.words_of(moment) if words.event not in replaced]
        main = mending.main_words(moment)
        pieces += (
            [main]
            if main not in pieces and not any(event.keeps_words or event.founding for event in moment.events)
            else []
        )
        if replaced:
            self.add(
                Text("What a later entry described again is left out here: edit it there.", ink="muted", lines=0), ""
            )
        seen: Counter[str] = Counter()
        for words in pieces:
            told = words.event >= len(moment.own_events) and words.field == "text"
            name = "What happened" if told else _field_name(words.field)
            seen[name] += 1
            name += f" {seen[name]}" if seen[name] > 1 else ""
            editor = self._editors[words] = self.add(self._editor(name, words, lines=8 if len(pieces) == 1 else 3))
            self._draft.words(editor, f"words-{moment.seq}-{words.event}-{words.field}")

    def _editor(self, name: str, words: mending.EditableText, lines: int) -> Field | Prose:
        if words.field != "name" and ("\n" in words.text or len(words.text) > LONGEST_LINE):
            self.confirm.say(name_keys("Keep these words  Ctrl+Enter"))
            return Prose(name, words.text, lines=lines)
        field = Field(name, words.text)
        field.end(False)
        return field

    def _keep(self) -> None:
        edits = [was._replace(text=editor.text()) for was, editor in self._editors.items() if editor.text() != was.text]
        self._draft.record(mending.reword(self._desk.history.moment(self._seq), edits) if edits else None)


class EraseCard(FormCard):
    """It offers all of an entry's words, or `only` those of one field."""

    def __init__(self, desk: Desk[Any], moment: Moment[Any], only: str = "") -> None:
        super().__init__("Erase these words", "Erase for good", self._erase, width=600)
        self._desk = desk
        history = desk.history
        self._boxes = {
            self.add(Check(f"{_field_name(found.field)}: {shorten(one_line(found.wordings[0]), 60)}", True), ""): found
            for found in erasing.erasable(history, moment)
            if only in ("", found.field)
        }
        changed = erasing.Erasure(desk.session.rules, history, list(self._boxes.values())).changed
        others = {entry.target or entry.seq for entry in changed.values()} - {moment.seq}
        elsewhere = f"They also stand in {plural(len(others), 'other entry', 'other entries')}. " if others else ""
        warning = (
            f"{elsewhere}This takes the words, and every edit and copy of them, out of the campaign and out of all "
            "its backups, which lose nothing else. Names and numbers stay. It cannot be undone. Exports, printouts "
            "and copies of the file that you have already made are out of reach, and keep the words."
        )
        self.add(Text(warning, ink="bad", lines=0), "")
        self.first = self.close_button

    def _erase(self) -> None:
        if not (chosen := [found for box, found in self._boxes.items() if box.isChecked()]):
            raise Refusal("Tick the words to erase.")
        self._desk.erase(chosen)
