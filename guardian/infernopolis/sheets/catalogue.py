"""This game's printouts, by name."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from guardian.printing.sheets import Job, Sheet

if TYPE_CHECKING:
    from guardian.printing.pen import Pen


def _draw(name: str, pen: Pen, job: Job) -> None:
    from guardian.infernopolis.sheets import case_file, characters, forms, table

    drawings = {
        "controller": characters.controllers,
        "soul-file": characters.soul_file,
        "demon-form": forms.demon_forms,
        "soul-form": forms.soul_form,
        "piles": table.piles,
        "rules": table.rules,
        "chronicle": case_file.case_file,
        "pack": table.pack,
    }
    drawings[name](pen, job)


def _sheet(name: str, title: str, about: str, **options: Any) -> Sheet:
    return Sheet(f"infernopolis-{name}", title, about, partial(_draw, name), **options)


SHEETS = (
    _sheet(
        "controller",
        "Controllers",
        "A page per demon: buttons, Circle track and re-use boxes.",
        chapters=True,
    ),
    _sheet(
        "soul-file",
        "Soul File",
        "The Soul's Marks, Circle track and re-use boxes.",
        chapters=True,
    ),
    _sheet(
        "demon-form",
        "Demons' forms",
        "The 19 questions that lead to a Controller.",
    ),
    _sheet(
        "soul-form",
        "Soul's form",
        "The 23 statements that lead to a Soul File.",
    ),
    _sheet(
        "piles",
        "Pile labels",
        "Four mats to cut out and lay cards on.",
    ),
    _sheet(
        "rules",
        "Rules card",
        "One page, with the cards to hand out and the ordinary-pack conversion.",
    ),
    _sheet(
        "chronicle",
        "Case file",
        "Every story so far, with the table's notes, as a small book.",
        book=True,
        story=True,
        chapters=True,
        secrets=True,
    ),
    _sheet(
        "pack",
        "Pack for next session",
        "Everyone's sheets, the pile labels and the rules card.",
        pack=True,
    ),
)
