"""The commands that read or write a whole campaign. None takes its lock, so all work while it is open."""

from argparse import Namespace
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

from guardian import games
from guardian.cli.arguments import UsageError
from guardian.cli.console import complain, print_json
from guardian.errors import BadFile
from guardian.journal import holding_back
from guardian.journal.campaign import Campaign, Record
from guardian.journal.reading import Saga
from guardian.prose.document import as_markdown
from guardian.prose.sifting import Held
from guardian.storage import exchange, snapshots
from guardian.storage.files import write_output
from guardian.text import printable


def load(path: Path) -> Campaign[Any]:
    record = _read(path)
    campaign = Campaign(games.ruleset(record.game), record)
    if campaign.unreadable:
        raise BadFile(f"{path.name} cannot be read to its end ({campaign.unreadable}); open it to make a working copy.")
    return campaign


def _read(path: Path) -> Record:
    if exchange.is_export(path):
        return exchange.read_export(path, games.ruleset)
    try:
        return snapshots.read(path)
    except BadFile as refusal:
        from guardian.storage import backups

        if backup := backups.newest_good(path):
            raise BadFile(f"{str(refusal).rstrip('.')}; its newest good backup is {backup.path}.") from None
        raise


def save_demo(options: Namespace) -> None:
    snapshots.create(options.save, games.game(options.game).sample(options.finished))
    print(f"Wrote {options.save}")


def show(options: Namespace) -> None:
    campaign = load(options.file)
    game = games.game(campaign.record.game)
    if options.json:
        print_json(game.as_json(campaign))
    else:
        print(printable(game.as_text(campaign)).rstrip())  # an imported name could hold a terminal's escape codes


def export(options: Namespace) -> None:
    suffix = options.output.suffix.lower()
    if suffix not in (".json", ".md", ".markdown"):
        raise UsageError(f"{options.output} should end in .json, for everything, or in .md, for the chronicle.")
    story = options.story or options.only_our_words
    if story and suffix == ".json":
        flag = "--story" if options.story else "--only-our-words"
        raise UsageError(f"The story is written as Markdown, so with {flag} {options.output} should end in .md.")
    campaign = load(options.file)
    held: list[Held] = []
    if suffix == ".json":
        content = exchange.export(campaign.record)
    else:
        saga, game = replace(Saga.of(campaign), only_our_words=options.only_our_words), games.game(campaign.record.game)
        tell = game.story if story else game.chronicle
        blocks, held = holding_back.told(tell, saga if options.secrets else saga.for_players())
        content = as_markdown(blocks).encode()
    write_output(options.output, content, source=options.file)
    if not options.secrets:
        say_what_is_held_back(held)
    print(f"Wrote {options.output}")


def say_what_is_held_back(held: Collection[Held]) -> None:
    if held:
        complain(f"{holding_back.how_many(held)} Open the campaign and read its story or recap to see why.")


def import_(options: Namespace) -> None:
    snapshots.create(options.output, exchange.read_export(options.file, games.ruleset))
    print(f"Wrote {options.output}")
