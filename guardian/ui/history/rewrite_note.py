"""What the story view has to say of rewritten passages, under the text."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from guardian.prose.passages import Passage
from guardian.text import capital, shorten, spelled
from guardian.ui.actions.key_names import name_keys
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, column, row

_LONGEST_QUOTED = 240


class RewriteNote(QWidget):
    def __init__(self, keep: Callback, go_back: Callback, find_outdated: Callback) -> None:
        super().__init__()
        self._text = Text(role="small", lines=3)
        self._keep = Button("Mine still stands", keep, "quiet")
        self._back = Button("Back to Guardian's words", go_back, "quiet")
        self._find = Button("Show me", find_outdated, "quiet")
        self.setLayout(column(self._text, row(self._keep, self._back, self._find, STRETCH, gap=4), gap=2))

    def show_for(self, passages: Sequence[Passage], chosen: Passage | None, editing: bool) -> None:
        """With nothing `chosen`, nothing can be changed and it has nothing to say."""
        rewrite = chosen.rewrite if chosen and not editing else None
        outdated = sum(1 for each in passages if each.rewrite and each.rewrite.outdated) if chosen else 0
        elsewhere = bool(outdated and not (rewrite or editing))
        if editing:
            keeping = name_keys("Ctrl+Enter, Esc or a click elsewhere keeps it.")
            self._text.say(f"{keeping} Begin a line with > to set it apart.", "muted")
        elif rewrite and rewrite.outdated:
            draft = shorten(Passage(rewrite.draft).text, _LONGEST_QUOTED)
            self._text.say(f"What this tells has changed since you rewrote it.{draft and ' Now: '}{draft}", "bad")
        elif rewrite:
            self._text.say("You rewrote this.", "muted")
        else:
            self._text.say(capital(f"{spelled(outdated, 'rewritten passage')} may no longer be true."), "bad")
        self._keep.setVisible(bool(rewrite and rewrite.outdated))
        self._back.setVisible(bool(rewrite))
        self._find.setVisible(elsewhere)
        self.setVisible(bool(editing or rewrite or elsewhere))
