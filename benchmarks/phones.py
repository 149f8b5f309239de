"""Measures play with six phones connected, on loopback. Prints JSON. Run by benchmarks/run.py."""

import asyncio
import json
import select
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from statistics import median
from typing import Any

from aiohttp import web
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from benchmarks.instruments import Figures, measure_window, share_of_a_core, timed, wait
from guardian import app
from guardian.phones.endpoint import Endpoint
from guardian.ui.phones.host import PhoneHost

ROUNDS = 16
GAP = 0.15  # seconds between keys
IDLE = 5  # seconds


class BarePush:
    """The floor: the same library on its own thread, answering a held request with a number for a page to show."""

    def __init__(self) -> None:
        self._bound, self._loop = socket.create_server(("127.0.0.1", 0)), asyncio.new_event_loop()
        self.address = f"127.0.0.1:{self._bound.getsockname()[1]}"
        self._due = asyncio.Event()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()

    async def _start(self) -> None:
        application = web.Application()
        application.router.add_get("/{name:.*}", self._answer)
        await (runner := web.AppRunner(application)).setup()
        await web.SockSite(runner, self._bound).start()

    async def _answer(self, request: web.Request) -> web.StreamResponse:
        if request.path != "/news":
            return web.Response(text="<!doctype html><body>", content_type="text/html")
        await self._due.wait()
        self._due.clear()
        return web.Response(text=str(time.time()))

    def push(self) -> None:
        self._loop.call_soon_threadsafe(self._due.set)


def marks(guardian: app.Guardian, bare: BarePush | None = None) -> tuple[float, list[float], list[float]]:
    """The median milliseconds from key to painted at the table, and when each key and each bare push went."""
    window, taken, keys, pushes = guardian.window, [], [], []
    for _ in range(ROUNDS):
        timed(lambda: QTest.keyClicks(window.focusWidget(), "w1"))
        keys.append(time.time() * 1000)
        taken.append(timed(lambda: QTest.keyClicks(window.focusWidget(), "\r")))
        wait(GAP)
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
        wait(GAP)
        if bare:
            pushes.append(time.time() * 1000)
            bare.push()
            wait(GAP / 2)
    return median(taken), keys, pushes


def delay(sent: Sequence[float], painted: Sequence[float]) -> float:
    return median(next(paint for paint in painted if paint > each) - each for each in sent)


def next_answer(browser: subprocess.Popen[str], host: PhoneHost) -> Any:
    assert browser.stdout
    while not select.select([browser.stdout], [], [], 0)[0]:
        wait(0.02)
        for question in host.questions():
            question.answers[0][1]()
    return json.loads(browser.stdout.readline())


def measure(guardian: app.Guardian) -> Figures:
    assert guardian.opener.phones and guardian.opener.campaign
    desk, alone = guardian.opener.campaign.desk, marks(guardian)[0]
    host, bare = guardian.opener.phones.start(Endpoint("127.0.0.1", 0)), BarePush()
    assert host.invitation
    seats = [str(seat.emotion) for seat in desk.state.seats] * 3
    command = [sys.executable, "-m", "benchmarks.phone_browser", host.invitation.link, bare.address, *seats[:6]]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as browser:
        first_load = next_answer(browser, host)
        table, keys, pushes = marks(guardian, bare)
        QTest.keyClicks(guardian.window.focusWidget(), "p\r")
        wait(0.5)
        assert desk.clock.running and len(host.callers) == 6
        idle = share_of_a_core(IDLE)
        print(file=browser.stdin, flush=True)
        on_phone, on_bare = next_answer(browser, host)
    figures = {"phone": delay(keys, on_phone), "bare push": delay(pushes, on_bare), "first load": first_load}
    return figures | {"table": table, "table alone": alone, "idle": idle}


if __name__ == "__main__":
    measure_window(measure)
