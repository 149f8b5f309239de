"""Set GUARDIAN_KILLS=200 and pass -s for the long run and its tally."""

import os
import random
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from guardian.journal.events import Noted
from guardian.journal.session import Session
from guardian.storage import backups, library, snapshots
from guardian.storage.campaign_file import CampaignFile
from tests.devils.play.evening import Evening, gasworks
from tests.storage.victim import act
from tests.storage.victim_with_phones import offer
from tests.toy import RULES, played, session_on

ROUNDS = int(os.environ.get("GUARDIAN_KILLS", 4))
KILLS_PER_FILE = 5


def kill_during_play(module, path, seed, root):
    """Returns the numbers that it had printed."""
    chance = random.Random(seed)
    command = [sys.executable, "-m", f"tests.storage.{module}", path, str(seed)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=root) as victim:
        lines = [victim.stdout.readline() for _ in range(1 + chance.choice([0, 1, 3, 8, 20]))]
        time.sleep(chance.uniform(0, 0.03))
        assert victim.poll() is None, "it should have opened what the last kill left, and played on"
        victim.kill()
        lines += victim.stdout.readlines()
    return [int(line) for line in lines[1:] if line.endswith("\n")]


def test_a_kill_at_any_moment_loses_nothing_that_was_shown(tmp_path, pytestconfig):
    tally = Counter()
    for seed in range(ROUNDS):
        if seed % KILLS_PER_FILE == 0:
            path, expected = tmp_path / f"{seed}.guardian", Session(RULES, played().record)
            snapshots.create(path, expected.record)

        shown = kill_during_play("victim", path, seed, pytestconfig.rootpath)

        tally.update({"actions shown": len(shown), "killed inside a write": Path(f"{path}-journal").exists()})
        last_shown = max(shown, default=len(expected.record.bodies))
        with closing(CampaignFile(path)) as file:
            found = session_on(file)
        assert len(found.record.bodies) in (last_shown, last_shown + 1), seed
        while len(expected.record.bodies) < len(found.record.bodies):
            act(expected, seed)
        assert found.record.bodies == expected.record.bodies, seed
        assert file.record.summary == expected.record.summary, seed
        for backup in backups.of(path):
            bodies = snapshots.read(backup.path).bodies
            assert bodies == found.record.bodies[: len(bodies)], seed
    print(f"\n{ROUNDS} kills: {dict(tally)}")


def test_a_kill_neither_loses_nor_repeats_a_line_that_a_phone_was_told_is_sent(qapp, heard, pytestconfig):
    tally, unanswered = Counter(), 0
    for kill in range(ROUNDS):
        if kill % KILLS_PER_FILE == 0:
            path, first = library.add(gasworks().record), unanswered

        answered = kill_during_play("victim_with_phones", path, unanswered, pytestconfig.rootpath)

        tally.update({"lines acknowledged": len(answered), "killed inside a write": Path(f"{path}-journal").exists()})
        unanswered += len(answered)
        with closing(Evening(path=path)) as evening:
            tally["kept but not yet acknowledged"] += f"Line {unanswered}" in story_lines(evening)
            offer(evening, unanswered)
            unanswered += 1
            assert story_lines(evening) == [f"Line {number}" for number in range(first, unanswered)], kill
    print(f"\n{ROUNDS} kills: {dict(tally)}")


def story_lines(evening):
    """Those recorded, and then those that wait."""
    told = (moment.events[0] for moment in evening.session.history.moments)
    recorded = [each.text for each in told if isinstance(each, Noted)]
    return recorded + [each.request.text for each in evening.phones.asked()]
