"""`guardian print`."""

from argparse import Namespace
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Any

from guardian import games, system_check
from guardian.cli.arguments import UsageError
from guardian.cli.console import complain
from guardian.errors import Refusal
from guardian.game import Game
from guardian.printing.sheets import Job, Sheet, default_paper, render
from guardian.storage.files import write_output
from guardian.text import listed, shorten

if TYPE_CHECKING:
    from guardian.journal.reading import Saga


def print_sheet(options: Namespace) -> None:
    if options.list:
        _list_sheets()
        return
    if options.sheet is None:
        raise UsageError("Name a sheet to print; “guardian print --list” names them all.")
    game, sheet = _find(options.sheet)
    if options.output is None:
        raise UsageError(f"Say where to write it, as in -o {sheet.name}.pdf.")
    if options.file is None and options.chapter is not None:
        raise UsageError("A blank sheet has no chapters; give a campaign's file too.")
    if options.only_our_words and not sheet.story:
        books = listed(f"“{each.name}”" for other in games.GAMES for each in other.sheets() if each.story)
        raise UsageError(f"--only-our-words is for the sheets that tell the story, {books}.")
    saga = _saga(options.file, game, sheet) if options.file else None
    try:
        printout = render(
            sheet, Job(saga, options.paper or default_paper(), options.chapter, options.secrets, options.only_our_words)
        )
    except ImportError:  # Qt draws the scripts that the book's type lacks
        if problem := system_check.library_problem(system_check.DRAWING):
            raise Refusal(problem) from None
        raise
    write_output(options.output, printout.pdf, source=options.file)
    for warning in printout.warnings:
        complain(warning)
    if printout.held_back:
        from guardian.cli.campaigns import say_what_is_held_back

        say_what_is_held_back(printout.held_back)
    print(f"Wrote {options.output}")


def _list_sheets() -> None:
    sheets = [sheet for game in games.GAMES for sheet in game.sheets()]
    width = max(len(sheet.name) for sheet in sheets)
    for sheet in sheets:
        print(f"{sheet.name:<{width}}  {sheet.about}")


def _find(name: str) -> tuple[Game, Sheet]:
    names = []
    for game in games.GAMES:
        for sheet in game.sheets():
            if sheet.name == name:
                return game, sheet
            names.append(sheet.name)
    near = get_close_matches(name, names, 1)
    hint = f"did you mean “{near[0]}”?" if near else "“guardian print --list” names them all."
    raise UsageError(f"There is no sheet called “{shorten(name, 40)}”; {hint}")


def _saga(path: Path, game: Game, sheet: Sheet) -> "Saga[Any]":
    from guardian.cli.campaigns import load
    from guardian.journal.reading import Saga

    campaign = load(path)
    if campaign.record.game != game.id:
        raise Refusal(f"{path.name} is a campaign of {campaign.rules.name}, and “{sheet.name}” is for another game.")
    return Saga.of(campaign)
