"""This game's printouts, by name."""

from guardian.printing.sheets import Sheet, drawn_by


def _sheet(name: str, title: str, about: str, module: str, function: str, **options: bool) -> Sheet:
    return Sheet(f"infernopolis-{name}", title, about, drawn_by(f"{__package__}.{module}", function), **options)


SHEETS = (
    _sheet(
        "controller",
        "Controllers",
        "A page per demon: buttons, Circle track and re-use boxes.",
        "characters",
        "controllers",
        chapters=True,
    ),
    _sheet(
        "soul-file",
        "Soul File",
        "The Soul's Marks, Circle track and re-use boxes.",
        "characters",
        "soul_file",
        chapters=True,
    ),
    _sheet("demon-form", "Demons' forms", "The 19 questions that lead to a Controller.", "forms", "demon_forms"),
    _sheet("soul-form", "Soul's form", "The 23 statements that lead to a Soul File.", "forms", "soul_form"),
    _sheet("piles", "Pile labels", "Four mats to cut out and lay cards on.", "table", "piles"),
    _sheet("rules", "Rules card", "One page, with the deal table and the ordinary-pack conversion.", "table", "rules"),
    _sheet(
        "chronicle",
        "Case history",
        "Every story so far, as a small book.",
        "table",
        "case_history",
        chapters=True,
        secrets=True,
    ),
    _sheet(
        "pack",
        "Pack for next session",
        "Everyone's sheets, the pile labels and the rules card.",
        "table",
        "pack",
        pack=True,
    ),
)
