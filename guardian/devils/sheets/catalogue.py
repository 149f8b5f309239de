"""The sheets by name. None is imported until it is printed."""

from guardian.printing.sheets import Sheet, drawn_by


def _sheet(name: str, title: str, about: str, chapters: bool = False, secrets: bool = False) -> Sheet:
    return Sheet(name, title, about, drawn_by(f"guardian.devils.sheets.{name}"), chapters, secrets, name == "pack")


SHEETS = (
    _sheet("log", "Log sheet", "Tallies, the glass, the stewards and the clock, with room for a pencil.", True),
    _sheet("emotions", "Emotion cards", "A folding tent card for each player: trigger, form and strength."),
    _sheet("stewards", "Steward cards", "Cards to pass across the table with mastery."),
    _sheet(
        "sanctuary", "Sanctuary worksheet", "The principal, the sanctuary, the stewards and the seats.", False, True
    ),
    _sheet("reference", "Rules reference", "The rules on both sides of one sheet, under this table's house rules."),
    _sheet("recap", "Recap", "The story so far on one page for the players, with no secrets.", True),
    _sheet("chronicle", "Chronicle", "The saga as a small book, with its cast and charts.", True, True),
    _sheet("pack", "Pack for next session", "The players' pages, then the whisperer's, in one file.", False, True),
)
