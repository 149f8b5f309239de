"""What Up and Down bring back into the line: those entered, and those that were put by unfinished."""

from guardian.journal.drafts import Blank, Drafts

LINE = Blank("line")
_MOST_ENTERED = 50


class LineHistory:
    """An unfinished line is a draft that has been set aside, and so outlasts a restart. The rest are in the journal."""

    def __init__(self, drafts: Drafts) -> None:
        self._drafts = drafts
        self._recent: list[str] = []
        self._entered: set[str] = set()

    @property
    def lines(self) -> list[str]:
        """The oldest first."""
        unfinished = [each.text for each in self._drafts.others(LINE)]
        return [*(text for text in unfinished if text not in self._recent), *self._recent]

    def remember(self, text: str) -> None:
        if text.strip():
            self._recent = [*(each for each in self._recent[-_MOST_ENTERED:] if each != text), text]

    def forget(self) -> None:
        """All but the drafts."""
        self._recent, self._entered = [], set()

    def put_by(self, text: str) -> None:
        """The line is about to be replaced."""
        self._keep(text)
        self.remember(text)

    def _keep(self, text: str) -> None:
        """One that was entered before, and only recalled, needs no draft."""
        if text not in self._entered:
            self._drafts.set_aside(LINE, text)

    def finish(self, text: str) -> None:
        """It has been entered."""
        self.remember(text)
        self._entered.add(text)
        for draft in self._drafts.others(LINE):
            if draft.text == text:
                self._drafts.discard(draft)

    def drop(self, text: str) -> None:
        """This one is not to be brought back."""
        self._recent = [each for each in self._recent if each != text]
        self._entered.discard(text)

    def step(self, text: str, step: int) -> str:
        """The line before or after this one. After the last comes an empty one."""
        if text not in self.lines:
            self.remember(text)
        self._keep(text)
        lines = [*self.lines, ""]
        at = lines.index(text) if text in lines else len(lines) - 1
        return lines[max(0, min(at + step, len(lines) - 1))]
