"""Times the first visit to each page, then a change of theme and of zoom. Prints JSON. Run by benchmarks/run.py."""

from functools import partial

from benchmarks.instruments import Figures, measure_window, timed, wait
from guardian import app

_VISIT = "Go to "
_CHANGES = {"theme": "Light theme", "zoom": "Larger text"}


def measure(guardian: app.Guardian) -> Figures:
    window = guardian.window
    commands = {command.title: command for command in window.menus.commands.values()}

    def run(title: str) -> float:
        taken = timed(partial(window.run, commands[title]))
        wait(0.5)  # for what is done in the background
        return taken

    visits = [title for title in commands if title.startswith(_VISIT)]
    figures = {title.removeprefix(_VISIT): run(title) for title in visits}
    run(visits[0])
    return figures | {change: run(title) for change, title in _CHANGES.items()}


if __name__ == "__main__":
    measure_window(measure)
