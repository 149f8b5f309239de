"""Coverage-guided fuzzing, which needs `pip install atheris`. Arguments after the target go to libFuzzer.

python -m tests.fuzz importer -max_total_time=180
python -m tests.fuzz dice -max_total_time=60
"""

import json
import random
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["guardian"]):
    from guardian import games
    from guardian.devils.parsing.notation import read_dice, read_pool
    from guardian.devils.rules.dice import score
    from guardian.errors import Refusal
    from guardian.journal.campaign import Campaign
    from guardian.journal.reading import Saga
    from guardian.storage.exchange import export, parse

    for each in games.GAMES:  # a game is imported when first used, which must be here
        each.chronicle(Saga.of(Campaign(each.ruleset(), each.sample())))

from tests.storage.test_exchange import places

SAMPLES = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("fixtures/format-*/*.json"))]
EDGES = [None, True, "", "\0", 0, 1, 2, 3, 7, -1, 99, 9999, 1.5, [], {}]


def dice(content):
    text = content.decode(errors="surrogateescape")
    with suppress(Refusal):
        assert 2 <= read_pool(text) <= 99
    for pool in (2, 3, 6, 9):
        with suppress(Refusal):
            roll = score(read_dice(text, pool), pool)
            assert 1 <= roll.value <= pool + 5 and roll.working
            assert not roll.faces or read_dice(" ".join(map(str, roll.faces)), pool).faces == roll.faces


def importer(content):
    """Whatever imports must also export, import again, and be told."""
    try:
        record = parse(content, games.ruleset)
    except Refusal:
        return
    assert parse(export(record), games.ruleset) == record
    game = games.game(record.game)
    campaign = Campaign(game.ruleset(), record)
    json.dumps(game.as_json(campaign))
    game.as_text(campaign)
    for saga in (Saga.of(campaign), Saga.of(campaign).for_players()):
        list(saga.lines())
        game.chronicle(saga)


def mutate(content, most, seed):
    """Changed bytes seldom get past the JSON parser, so most changes are to values instead."""
    chance = random.Random(seed)
    try:
        data = json.loads(content)
        spots = list(places(data["entries"]))
    except (ValueError, LookupError, TypeError, RecursionError):
        return chance.choice(SAMPLES)
    if not spots or chance.random() < 0.2:
        return atheris.Mutate(content, most)
    node, key = chance.choice(spots)
    alike = [other[name] for other, name in spots if name == key and type(other[name]) is type(node[key])]
    if chance.random() < 0.2:
        del node[key]
    else:
        node[key] = json.loads(json.dumps(chance.choice(chance.choice([alike, alike, EDGES]))))
    return json.dumps(data, separators=(",", ":")).encode()[:most]


def main(target, *options):
    seeds = SAMPLES if target == "importer" else [text.encode() for text in ("4, 5, and 1", "=7", "6+1", "４５１ ²")]
    with TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds):
            Path(corpus, str(number)).write_bytes(seed)
        if target == "importer":
            atheris.Setup([sys.argv[0], corpus, "-max_len=400000", *options], importer, custom_mutator=mutate)
        else:
            atheris.Setup([sys.argv[0], corpus, *options], dice)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
