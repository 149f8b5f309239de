"""Reads the front of a printed log sheet as a person would: by where its words and ticks are on the page."""

import re
from itertools import pairwise

from guardian.devils.rules.paper.sheet import ShowdownStage


class PrintedSheet:
    def __init__(self, pdf):
        self.page, self.text = pdf.laid_out[0], pdf.pages[0]

    def _place(self, words, below=0):
        return next(each for each in self.page.search(words, regex=False) if each["top"] > below)

    def _strokes(self, left, top, right, bottom):
        """Slanting ones, which are crosses and the marks in held victories' boxes."""
        slanting = [each for each in self.page.lines if each["width"] > 2 and each["height"] > 2]
        return sum(left < each["x0"] < right and top < each["top"] < bottom for each in slanting)

    def _cell(self, left, top, right, bottom):
        letters = [each for each in self.page.chars if left <= each["x0"] < right and top < each["bottom"] - 5 < bottom]
        text = ""
        for before, letter in zip([None, *letters], letters, strict=False):
            text += " " * bool(before and letter["top"] > before["top"] + 5) + letter["text"]
        return " ".join(text.split()), self._strokes(left, top, right, bottom)

    def ledger(self, first_head, last_head):
        """Its rows, each giving the words and the strokes under each head."""
        first = self._place(first_head)
        end = self._place(last_head, first["top"])["top"]
        rules = [each for each in self.page.lines if each["linewidth"] < 0.5 and each["height"] > 15]
        uprights = [each for each in rules if not each["width"] and first["top"] < each["top"] < end - 8]
        edges = [0, *sorted({each["x0"] for each in uprights}), self.page.width]
        spans = list(pairwise(edges))
        heads = [self._cell(left, first["top"] - 4, right, first["bottom"] - 2)[0] for left, right in spans]
        return [
            {head: self._cell(left, top, right, bottom) for head, (left, right) in zip(heads, spans, strict=True)}
            for top, bottom in sorted({(each["top"], each["bottom"]) for each in uprights})
        ]

    def is_ticked(self, label):
        found = self._place(label)
        return bool(self._strokes(found["x0"] - 14, found["top"] - 2, found["x0"], found["bottom"]))

    def after(self, label, pattern=r"\d+"):
        found = re.search(f"{label} ({pattern})", self.text)
        return found[1] if found else ""

    @property
    def cracks(self):
        boxes = [each for each in self.page.rects if round(each["width"]) == round(each["height"]) == 13]
        return self._strokes(boxes[0]["x0"], boxes[0]["top"], boxes[-1]["x1"], boxes[0]["bottom"]) // 2

    @property
    def stage(self):
        if ShowdownStage.BEGUN not in self.text:
            return None
        ticked = [
            each for each in (ShowdownStage.BEGUN, ShowdownStage.FELLED, ShowdownStage.FINISHED) if self.is_ticked(each)
        ]
        return ticked[-1] if ticked else None
