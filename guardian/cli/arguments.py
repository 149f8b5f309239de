"""What can be typed after `guardian`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, NoReturn

from guardian import __version__
from guardian.errors import Refusal
from guardian.games import GAMES
from guardian.text import capital, read_number, shorten


class UsageError(Refusal):
    """The command itself was mistyped."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{capital(shorten(message.rstrip('.'), 200))}; see “{self.prog} --help”.")


def _path(text: str) -> Path:
    if not text:
        raise ArgumentTypeError("a file needs a name")
    try:
        return Path(text).expanduser()  # no shell expands the ~ in --output=~/log.pdf
    except RuntimeError:
        return Path(text)


def _phones(parser: ArgumentParser) -> None:
    about = "invite the players' phones and print the link; port 0 picks a free one"
    parser.add_argument("--phones", nargs="?", const="", metavar="HOST:PORT", help=about)


def _demo(parser: ArgumentParser) -> None:
    names = [game.id for game in GAMES]
    parser.add_argument("--game", type=str.lower, choices=names, default=names[0], help="whose sample")
    parser.add_argument("--finished", action="store_true", help="the sample played to its end, rather than midway")
    parser.add_argument("--save", type=_path, metavar="FILE", help="write the sample here and open no window")
    _phones(parser)


def _odds(parser: ArgumentParser) -> None:
    parser.add_argument("pool", metavar="POOL", nargs="+", help="the number of dice: 4, 7 or 6+1")
    parser.add_argument("--json", action="store_true", help="print JSON")


def _roll(parser: ArgumentParser) -> None:
    _odds(parser)
    parser.add_argument("--faces", help='score these dice instead: "4 5 1", a dice bot\'s reply, or a called-out "=7"')


def _show(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=_path, metavar="FILE", help="a campaign")
    parser.add_argument("--json", action="store_true", help="print JSON")


def _only_our_words(parser: ArgumentParser) -> None:
    parser.add_argument("--only-our-words", action="store_true", help="tell the story with no sentence of Guardian's")


def _print(parser: ArgumentParser) -> None:
    parser.add_argument("sheet", type=str.lower, metavar="SHEET", nargs="?", help="a name from --list")
    parser.add_argument("file", type=_path, metavar="FILE", nargs="?", help="a campaign; without one, a blank sheet")
    parser.add_argument("-o", "--output", type=_path, metavar="OUT.pdf", help="where to write the PDF")
    papers = "by default, what your locale uses; a5 is for the books"
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter", "a5"), help=papers)
    parser.add_argument("--chapter", type=read_number, metavar="N", help="as things stood at that chapter's close")
    parser.add_argument("--secrets", action="store_true", help="include private text, on sheets that can hold it")
    _only_our_words(parser)
    parser.add_argument("--list", action="store_true", help="name the sheets")


def _export(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=_path, metavar="FILE", help="a campaign")
    about = ".json for everything, secrets included; .md for a chronicle that players may read"
    parser.add_argument("-o", "--output", type=_path, metavar="OUT", required=True, help=about)
    parser.add_argument("--secrets", action="store_true", help="put private text in the chronicle too")
    parser.add_argument("--story", action="store_true", help="write the story as its book tells it, not the record")
    _only_our_words(parser)


def _import(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=_path, metavar="IN.json", help="an export")
    parser.add_argument("-o", "--output", type=_path, metavar="FILE", required=True, help="the new campaign")


class _Command(NamedTuple):
    about: str
    declare: Callable[[ArgumentParser], None]


COMMANDS = {
    "demo": _Command("open a fresh copy of the sample campaign", _demo),
    "roll": _Command("roll a pool, or score the dice you threw", _roll),
    "odds": _Command("give a pool's exact chances", _odds),
    "show": _Command("show a campaign's log sheet", _show),
    "print": _Command("make a printout as a PDF", _print),
    "export": _Command("write a campaign as JSON or Markdown", _export),
    "import": _Command("make a campaign from a JSON export", _import),
}


def _top_parser() -> ArgumentParser:
    commands = "\n".join(f"  {name:<8}{command.about}" for name, command in COMMANDS.items())
    parser = _Parser(
        prog="guardian",
        usage="guardian [FILE] [--phones [HOST:PORT]]\n       guardian COMMAND ...",
        description=f"An unofficial table companion for {' and '.join(game.name for game in GAMES)}",
        epilog=f"commands, each with its own --help:\n{commands}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", type=_path, metavar="FILE", nargs="?", help="a campaign to open; by default the last")
    _phones(parser)
    parser.add_argument("--version", action="version", version=f"Guardian {__version__}")
    parser.set_defaults(command=None)
    return parser


def parse(words: Sequence[str]) -> Namespace:
    if not words or words[0] not in COMMANDS:
        parser = _top_parser()
        options, rest = parser.parse_known_args(words)
        # After a mistyped command, the command is the thing to mention.
        if rest and (options.file is None or options.file.suffix or options.file.is_file()):
            parser.parse_args(words)
        if options.file is None and (options.phones or "").endswith((".guardian", ".json")):  # guardian --phones FILE
            options.file, options.phones = _path(options.phones), ""
        return options
    name, *rest = words
    parser = _Parser(prog=f"guardian {name}", description=f"{capital(COMMANDS[name].about)}.")
    parser.set_defaults(command=name)
    COMMANDS[name].declare(parser)
    return parser.parse_intermixed_args(_gathered_faces(rest))


def _gathered_faces(words: list[str]) -> list[str]:
    """`roll 3 --faces 4 5 1` means what it would with the quotation marks."""
    if "--faces" not in words[1:] or words[0].startswith("-"):
        return words
    start = words.index("--faces") + 1
    end = next((place for place in range(start, len(words)) if words[place].startswith("--")), len(words))
    return [*words[: start - 1], f"--faces={' '.join(words[start:end])}", *words[end:]]
