"""Reads a pasted outline as scenes."""

import re
from dataclasses import replace

from guardian.devils.rules import preparing
from guardian.devils.rules.pieces import PreparedScene
from guardian.devils.rules.state import State
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.list_markers import without_markers
from guardian.prose.naming import within_a_sentence
from guardian.prose.scripts import gist, name_pattern
from guardian.text import clean_prose, printable

_HEADING = re.compile(r"^\s*(?:#+\s*(?!\d)|scene\s+(?:\d+|[ivx]+)\s*[:.)–—-]\s*)+", re.IGNORECASE)
_NUMBERED = re.compile(r"\s*\(?\d+[.)]\s")
_BEFORE_THE_NOTE = re.compile(r":\s|：|\s[-–—]+\s|(?<!\s)\s*—\s*|\t")
_ASIDE = re.compile(r"(?<=\S)\s+[(\[][^)\]]*[)\]]$")
_LONGEST_TITLE = 60


def add_outline(state: State, text: str) -> Move:
    return preparing.add_scenes(state, [_with_its_figures(state, each) for each in read_outline(text)])


def read_outline(text: str) -> list[PreparedScene]:
    """A line is a scene, and its note follows a colon or a dash. Lines that are indented under it, or that stand
    under a heading or a number, go into its note too."""
    clean_prose(text)
    if not (lines := [line.rstrip() for line in printable(text).split("\n") if line.strip()]):
        raise Refusal("Type a scene's title first, or paste an outline with one scene to a line.")
    scenes: list[PreparedScene] = []
    preamble: list[str] = []
    for begins, line in zip(_beginnings(lines), without_markers(lines), strict=True):
        if begins and (words := _HEADING.sub("", line, count=1).strip()):
            scenes.append(PreparedScene(len(scenes) + 1, *_title_and_note(words)))
        elif scenes and not begins:
            scenes[-1] = replace(scenes[-1], note=f"{scenes[-1].note}\n{line}".strip())
        elif not begins:
            preamble.append(line)
    return [replace(each, note="\n".join((each.note, *preamble)).strip()) for each in scenes[:1]] + scenes[1:]


def _beginnings(lines: list[str]) -> list[bool]:
    """Numbers or headings at the margin mark the scenes, if there are several; failing that, the margin does."""
    depths = [len(wide := line.expandtabs(4)) - len(wide.lstrip()) for line in lines]
    outer = [depth <= depths[0] for depth in depths]
    for pattern in (_HEADING, _NUMBERED):
        marked = [is_outer and bool(pattern.match(line)) for is_outer, line in zip(outer, lines, strict=True)]
        if sum(marked) > 1:
            return marked
    return [not at for at in range(len(lines))] if _HEADING.match(lines[0]) else outer


def _title_and_note(words: str) -> tuple[str, str]:
    """A whole sentence is more than players should be shown, so its first words are the title, and it is the note."""
    title, note = [*_BEFORE_THE_NOTE.split(words.replace("**", ""), maxsplit=1), ""][:2]
    title = title.strip(": ") or words
    if aside := _closing_aside(title):
        title, note = title[: aside.start()], f"{aside[0]} {note}"
    if len(title) <= _LONGEST_TITLE:
        return title, note.strip()
    return " ".join(title.split()[:5])[:_LONGEST_TITLE].rstrip(",;"), words


def _closing_aside(title: str) -> re.Match[str] | None:
    """Sought only where it is sure to close, or each opening bracket would be read to the end of the line."""
    if not title.endswith((")", "]")):
        return None
    earlier_close = max(title.rfind(")", 0, -1), title.rfind("]", 0, -1))
    return _ASIDE.search(title, earlier_close + 1)


def named_in(state: State, text: str) -> list[int]:
    """The figures whose names the text holds."""
    words, names = gist(text), {each.id: within_a_sentence(each.name).removeprefix("the ") for each in state.cast}
    return [key for key, name in names.items() if gist(name).strip() and name_pattern(gist(name)).search(words)]


def _with_its_figures(state: State, scene: PreparedScene) -> PreparedScene:
    return replace(scene, figures=tuple(named_in(state, f"{scene.title}\n{scene.note}")))
