"""Reads printouts back, for the tests of every game's sheets."""

from functools import cached_property
from io import BytesIO

import pdfplumber
import pypdf
from pdfminer.layout import LTChar, LTContainer, LTImage

from guardian.printing.sheets import Job, render

SELECTABLE_NAMES = ("Łucja", "Дарья", "Bob <the Bold> & co")
DRAWN_NAMES = ("美咲", "ليلى حسن", "🦊")
ENDLESS_NAME = "Wolfeschlegel" * 15 + "stein"
AWKWARD_NAMES = (*SELECTABLE_NAMES, *DRAWN_NAMES, ENDLESS_NAME)
LONG_NOTE = " ".join(f"word{number}" for number in range(5000))
MARKER = "XYZZY"
UNPRINTABLE_EDGE = 18
_AS_TYPED = str.maketrans("‘’“”–", "''\"\"-")


def squashed(text):
    """Without spaces, and with one kind of quotation mark and dash."""
    return "".join(text.translate(_AS_TYPED).split())


class Pdf:
    def __init__(self, content, warnings=()):
        self.content, self.warnings = content, warnings
        self.reader = pypdf.PdfReader(BytesIO(content))

    @cached_property
    def pages(self):
        """Each page's text, in the order drawn, with single spaces."""
        return [" ".join(page.extract_text().split()) for page in self.reader.pages]

    @property
    def text(self):
        return " ".join(self.pages)

    def __contains__(self, words):
        """Whether the words are printed, wherever the lines break."""
        return squashed(words) in squashed(self.text)

    @property
    def sizes(self):
        return {(round(page.mediabox.width), round(page.mediabox.height)) for page in self.reader.pages}

    @property
    def bookmarks(self):
        """(title, page number from 1), at every depth."""

        def walk(items):
            for item in items:
                if isinstance(item, list):
                    yield from walk(item)
                else:
                    yield item.title, self.reader.get_destination_page_number(item) + 1

        return list(walk(self.reader.outline))

    @property
    def everything(self):
        """All that a curious player could dig out: text, bookmarks and metadata, without spaces."""
        return squashed(f"{self.text} {self.bookmarks} {dict(self.reader.metadata)}")

    @property
    def fonts_are_embedded(self):
        fonts = [font.get_object() for page in self.reader.pages for font in page["/Resources"]["/Font"].values()]
        return all("/FontFile2" in font.get("/FontDescriptor", {}) for font in fonts)

    @cached_property
    def laid_out(self):
        return pdfplumber.open(BytesIO(self.content)).pages

    @property
    def pictures(self):
        return [image for page in self.laid_out for image in page.images]

    def off_the_page(self):
        """Whatever lies nearer the edge than a printer can reach."""
        return [
            (page.page_number, repr(thing))
            for page in self.laid_out
            for thing in things_on(page.layout)
            if min(thing.x0, thing.y0, page.width - thing.x1, page.height - thing.y1) < UNPRINTABLE_EDGE
        ]

    def collisions(self):
        """Letters and pictures printed over one another."""
        found = []
        for page in self.laid_out:
            boxes = sorted(_core(each) for each in things_on(page.layout) if _inked(each))
            for at, (_, top, left, right, text) in enumerate(boxes):
                for other in range(at + 1, len(boxes)):
                    if boxes[other][0] >= top:
                        break
                    if boxes[other][2] < right and left < boxes[other][3]:
                        found.append((page.page_number, round(left), round(top), text, boxes[other][4]))
        return found


def things_on(layout):
    """As pdfminer has them, since pdfplumber takes twice as long again to describe each letter."""
    for thing in layout:
        yield from things_on(thing) if isinstance(thing, LTContainer) else (thing,)


def _inked(thing):
    return thing.get_text().strip() if isinstance(thing, LTChar) else "picture" if isinstance(thing, LTImage) else ""


def _core(thing):
    """The middle of a letter or picture, which nothing else should touch."""
    down, across = thing.height * 0.3, min(thing.width * 0.25, thing.height * 0.25)
    return thing.y0 + down, thing.y1 - down, thing.x0 + across, thing.x1 - across, _inked(thing)


def printed(sheet, saga=None, **options):
    printout = render(sheet, Job(saga, **options))
    return Pdf(printout.pdf, printout.warnings)
