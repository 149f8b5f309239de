"""Measures Guardian beside its floors, and prints the figures behind docs/speed.md. Linux only.

xvfb-run -a python -m benchmarks.run [scaling]
"""

import compileall
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.instruments import Figures
from benchmarks.photographs import photograph, with_portraits, with_scenes
from benchmarks.saga import generate
from benchmarks.scaling import RUNS, stopped_clock
from guardian.infernopolis.story.sample import sample
from guardian.storage import snapshots

ROOT = Path(__file__).resolve().parent.parent
SIZES = (1_000, 10_000)
ITEMS = (2_000, 8_000, 20_000)
RUN_LENGTHS = (6_600, 66_000)
LAUNCHES = 7
VISITS = 3
PICTURES = 100
BOOK_PICTURES, MANY_PICTURES = 30, 300
FRAME = 1000 / 60


def probe(name: str, campaign: Path, *arguments: str) -> Figures:
    """Run one of this folder's scripts on a fresh copy of a campaign."""
    with tempfile.TemporaryDirectory(dir=campaign.parent) as home:
        command = [sys.executable, "-m", f"benchmarks.{name}", shutil.copy(campaign, home), *arguments]
        environment = os.environ | {"GUARDIAN_HOME": home}
        start = time.time()
        done = subprocess.run(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, check=True, timeout=900)
    figures: Figures = json.loads(done.stdout)
    return {key: (value - start) * 1000 if key in ("paint", "ready") else value for key, value in figures.items()}


def in_turn(times: int, *probes: Callable[[], Figures]) -> list[Figures]:
    """Each one's medians, taken in turn so that drift in the machine's speed falls on all alike."""
    rounds = [[each() for each in probes] for _ in range(times)]
    return [{key: median(run[key] for run in runs) for key in runs[0]} for runs in zip(*rounds, strict=True)]


def row(measure: str, value: float, unit: str, goal: float | None = None, beside: str = "") -> None:
    verdict = "" if goal is None else f"{round(goal, 1):,g}{unit}, {'met' if value <= goal else '**missed**'}"
    print(
        f"| {measure} | {value:,.{2 if value < 10 else 1 if value < 100 else 0}f}{unit} | {beside} | {verdict} |",
        flush=True,
    )


def report_launches(floor: Figures, small: Figures, large: Figures) -> None:
    for measure, ours, key, goal in (
        ("Launch to first paint", small, "paint", 2),
        ("Launch to a mark taken, 1,000 entries", small, "ready", 1.4),
        ("Launch to a mark taken, 10,000", large, "ready", 1.8),
    ):
        row(measure, ours[key] / floor[key], "×", goal, f"{ours[key]:.0f} ms against {floor[key]:.0f} ms")


def report_play(small: Figures, large: Figures) -> None:
    for key in ("mark", "roll", "undo"):
        for size, ours in (("1,000", small), ("10,000", large)):
            row(
                f"Key to painted, {key}, {size}",
                ours[key],
                " ms",
                ours["commit"] + FRAME,
                f"commit {ours['commit']:.1f} ms",
            )
        row(f"The same, {key}, 10,000 over 1,000", large[key] / small[key], "×", 1.5)
    row("A typed letter, with its preview, 10,000", large["letter"], " ms", FRAME)
    row("A typed letter of a sentence, with completion, 10,000", large["word"], " ms", FRAME)
    row("Search, 10,000", large["search"], " ms", 50)
    row("Jump to a past moment, 10,000", large["jump"], " ms", 50)
    row("Opening the Chronicle, 10,000", large["chronicle"], " ms")
    row("A search in that same instant, 10,000", large["cold search"], " ms", 50)
    row("Log sheet PDF", small["log"], " ms", 300)
    row("The first PDF, loading reportlab and fonts", small["first log"], " ms")
    row("Chronicle PDF, 1,000", small["book"], " ms", 3000)
    row("Chronicle PDF, 10,000", large["book"], " ms", 10 * 3000, f"{large['book'] / small['book']:.1f}× the time")
    row("Longest pause of the window meanwhile", large["stall"], " ms")
    row("Clock running, nobody typing", max(small["idle"], large["idle"]), "% of a core", 1)
    for size, ours in (("1,000", small), ("10,000", large)):
        row(
            f"Memory after three hours, {size}", ours["memory"], " MB", 200, f"{ours['growth']:+.1f} MB in the last two"
        )
        row(f"Memory after the Chronicle and its PDF too, {size}", ours["memory after"], " MB", 200)


def report_story(small: Figures, large: Figures) -> None:
    for size, ours in (("1,000", small), ("10,000", large)):
        row(f"An entry with the story in front, {size}", ours["entry"], " ms", 3 * FRAME)
        row(f"The same, with twenty passages rewritten, {size}", ours["entry after rewrites"], " ms", 3 * FRAME)
        row(f"Keeping a rewritten passage, at worst, {size}", ours["rewrite"], " ms")
        row(f"Turning to the story, {size}", ours["opening"], " ms")


def report_pages(games: dict[str, Path], floor: float) -> None:
    """`floor` is the bare window's launch."""
    for game, campaign in games.items():
        (ours,) = in_turn(VISITS, partial(probe, "pages", campaign))
        changes = {change: ours.pop(change) for change in ("theme", "zoom")}
        slowest = max(ours, key=ours.__getitem__)
        row(f"Slowest first visit to a page, {game}", ours[slowest], " ms", round(floor), slowest)
        for change, taken in changes.items():
            row(f"A change of {change}, {game}", taken, " ms", round(floor))


def report_books(plain: Path) -> None:
    campaign = plain.with_stem("illustrated")
    snapshots.create(campaign, with_scenes(snapshots.read(plain), BOOK_PICTURES))
    books = (partial(probe, "book", campaign, name) for name in ("saga", "chronicle"))
    saga, chronicle = (each["time"] for each in in_turn(LAUNCHES, *books))
    beside = f"{saga:.0f} ms against {chronicle:.0f} ms"
    row(
        f"The saga's book over the chronicle, 1,000 entries and {BOOK_PICTURES} pictures",
        saga / chronicle,
        "×",
        2,
        beside,
    )
    snapshots.create(album := plain.with_stem("album"), with_scenes(snapshots.read(plain), MANY_PICTURES))
    found = probe("book_memory", album)
    beside = f"{found['before']:.0f} MB before it; a PDF of {found['size']:.0f} MB"
    row(f"Peak memory for a book with {MANY_PICTURES} pictures, on the Print page", found["peak"], " MB", 300, beside)


def report_growth(campaign: Path) -> None:
    for kind in ("bank items", "figures"):
        added = [probe("growth", campaign, kind, str(count))["added"] for count in ITEMS]
        beside = ", ".join(f"{size:.1f} MB at {count:,}" for size, count in zip(added, ITEMS, strict=True))
        ratio = added[-1] / ITEMS[-1] / (added[0] / ITEMS[0])
        row(f"Memory for each of {ITEMS[-1]:,} {kind}, over each of {ITEMS[0]:,}", ratio, "×", 1.5, beside)


def report_scaling(folder: Path) -> None:
    def compare(measure: str, small: float, large: float) -> None:
        row(measure, large / small, "×", 1.5, f"{large:.1f} ms against {small:.1f} ms")

    campaigns = [folder / f"stopped-{size}.guardian" for size in SIZES]
    for size, campaign in zip(SIZES, campaigns, strict=True):
        snapshots.create(campaign, stopped_clock(size))
    small, large = in_turn(VISITS, *(partial(probe, "scaling", each) for each in campaigns))
    compare("A mark with the clock stopped, after 10,000 over after 1,000", small["mark"], large["mark"])
    for kind in RUNS:
        small, large = (probe("scaling", campaigns[0], kind, str(length)) for length in RUN_LENGTHS)
        compare(f"A note with 66,000 {kind} in a row, over one with 6,600", small["note"], large["note"])
        compare(f"The mark after that note, {kind}", small["mark"], large["mark"])
    sagas = [folder / f"sifted-{size}.guardian" for size in SIZES]
    for size, saga in zip(SIZES, sagas, strict=True):
        snapshots.create(saga, generate(size, seed=1))
    small, large = in_turn(VISITS, *(partial(probe, "sifting", each) for each in sagas))
    compare("Sifting one rewrite, among 200 secret figures over among 20", small["one"], large["one"])
    for key, when in (("first", "for the first time"), ("again", "again after an entry")):
        beside = f"{large[key]:.1f} ms against {small[key]:.1f} ms"
        row(f"Sifting 200 rewrites over 20, {when}", large[key] / small[key], "×", beside=beside)


def report_storage(backup: Figures, orm: Figures, floor: float) -> None:
    row("Longest pause of the window in a backup, 10,000", backup["pause"], " ms", 2 * FRAME)
    row("Importing SQLModel", orm["import"], " ms", beside=f"{orm['memory']:.0f} MB; the bare window {floor:.0f} ms")
    for where in ("to disk", "in memory"):
        raw = f"{orm[f'sqlite3 {where}'] * 1000:,.0f} µs through sqlite3"
        row(f"One insert through SQLModel, {where}", orm[f"sqlmodel {where}"] * 1000, " µs", beside=raw)


def report_pictures(plain: Path) -> None:
    pictured, photo = plain.with_stem("pictured"), plain.with_name("photo.jpg")
    snapshots.create(pictured, with_portraits(snapshots.read(plain), PICTURES))
    photograph(2, (4032, 3024)).save(photo, quality=92)
    launches = (partial(probe, "launch", each) for each in (plain, pictured))
    without, ours = (each["ready"] for each in in_turn(5, *launches))
    row(
        f"Launch to a mark taken, {PICTURES} pictures over none",
        ours / without,
        "×",
        1.1,
        f"{ours:.0f} ms against {without:.0f} ms",
    )
    found = probe("pictures", pictured, str(plain), str(photo))
    beside = f"{found['mark']:.1f} ms against {found['plain mark']:.1f} ms"
    row(f"Key to painted, mark, {PICTURES} pictures over none", found["mark"] / found["plain mark"], "×", 1.1, beside)
    row(
        "Longest pause of the window in adding a photograph",
        found["adding"],
        " ms",
        3 * FRAME,
        f"{found['first adding']:.0f} ms for the first",
    )
    row(f"Longest pause of the window in a backup, {PICTURES} pictures", found["backing up"], " ms", 2 * FRAME)
    beside = f"{found['backups']:.0f} MB against {found['campaign']:.0f} MB"
    row("Thirty backups over the campaign's size", found["backups"] / found["campaign"], "×", 3, beside)


def report_phones(ours: Figures) -> None:
    bare = ours["bare push"]
    row(
        "Key to painted on a phone, six connected", ours["phone"], " ms", bare + 3 * FRAME, f"a bare push {bare:.0f} ms"
    )
    beside = f"{ours['table']:.1f} ms against {ours['table alone']:.1f} ms"
    row("Key to painted at the table, six phones over none", ours["table"] / ours["table alone"], "×", 1.2, beside)
    row("Clock running, six phones", ours["idle"], "% of a core", 2)
    row("A phone's first load, before pictures", ours["first load"], " kB", 300)


def main() -> None:
    for package in ("guardian", "benchmarks"):
        compileall.compile_dir(ROOT / package, quiet=1)  # as an installation is
    with tempfile.TemporaryDirectory() as folder:
        print("| Measure | Result | Beside | Goal |\n|---|---|---|---|")
        report_scaling(Path(folder))
        if sys.argv[1:] == ["scaling"]:
            return
        campaigns = {size: Path(folder) / f"{size}.guardian" for size in SIZES}
        for size, path in campaigns.items():
            snapshots.create(path, generate(size, seed=1))
        snapshots.create(infernopolis := Path(folder) / "sample.guardian", sample())
        short, long = campaigns.values()
        contenders = (("floor", short), ("launch", short), ("launch", long))
        floor, small, large = in_turn(LAUNCHES, *(partial(probe, *each) for each in contenders))
        report_launches(floor, small, large)
        report_play(*(probe("playing", campaigns[size]) for size in SIZES))
        report_story(*(probe("story", campaigns[size]) for size in SIZES))
        report_pages({"Devils": short, "Infernopolis": infernopolis}, floor["paint"])
        report_books(short)
        report_growth(short)
        report_phones(probe("phones", short))
        report_pictures(short)
        report_storage(probe("backup", long), probe("orm", short), floor["paint"])


if __name__ == "__main__":
    main()
