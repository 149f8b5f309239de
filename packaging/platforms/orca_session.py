"""Guardian under Orca, on a display and buses of their own: press keys, and hear what is said."""

import json
import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from debian_folder import DebianFolder
from speech_server import Speech, speech_server
from workspace import GUARDIAN, fresh_folder, running, wait_for, x_display

_PACKAGES = ["orca", "at-spi2-core", "dbus-daemon", "procps", "x11-xkb-utils"]
_BUS = """<busconfig><type>session</type><listen>{address}</listen><auth>EXTERNAL</auth><policy context="default">
<allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/><allow own="*"/></policy></busconfig>"""
_SETTINGS = {
    "general": {"enableKeyEcho": False, "enableBraille": False, "enableSound": False},
    "profiles": {"default": {"profile": ["Default", "default"]}},
    "pronunciations": {},
    "keybindings": {},
}
_STILL = 0.5  # seconds of idleness after which nothing more is coming


class Heard(NamedTuple):
    cut_off: list[str]
    spoken: list[str]

    @property
    def text(self) -> str:
        return " ".join(self.spoken)


class Listener:
    def __init__(self, display: str, speech: Speech, programs: Sequence[subprocess.Popen[bytes]]) -> None:
        self._display, self._speech, self._programs = display, speech, programs
        self._told = 0

    def press(self, keys: str, awaited: str = "") -> Heard:
        """`keys` are xdotool's names with spaces between them, or else a colon and then text to type."""
        typed = keys[1:].replace("\n", "\r")  # or xdotool would press Linefeed
        action = ["type", "--delay=60", "--", typed] if keys[0] == ":" else ["key", "--delay=150", *keys.split()]
        subprocess.check_call(["xdotool", *action], env=os.environ | {"DISPLAY": self._display})
        return self.listen(awaited)

    def listen(self, awaited: str = "", patience: float = 20) -> Heard:
        """All that is said until both programs fall idle, which is not before the awaited words, if they come."""
        speech, end = self._speech, time.monotonic() + patience
        count, since = -1, 0.0
        while time.monotonic() - since < _STILL or count < 0:
            due = awaited not in " ".join(speech.utterances[self._told :]) and time.monotonic() < end
            if due or count != len(speech.utterances) or (self._busy() and time.monotonic() < end):
                count, since = len(speech.utterances), time.monotonic()
            time.sleep(0.02)
        first, self._told = self._told, count
        cut = max(speech.cancelled, first)
        return Heard(speech.utterances[first:cut], speech.utterances[cut:count])

    def _busy(self) -> bool:
        """Running, waiting for a core, or waiting for the disk."""
        if ended := [each.args for each in self._programs if each.poll() is not None]:
            raise SystemExit(f"This has ended by itself: {ended[0]!r}")
        states = (Path(f"/proc/{each.pid}/stat").read_text().rpartition(") ")[2][0] for each in self._programs)
        return any(state in "RD" for state in states)


@contextmanager
def guardian_under_orca(*arguments: str) -> Iterator[Listener]:
    debian = DebianFolder("orca", _PACKAGES)
    debian.prepare()
    home = fresh_folder("screen-reader")
    (run := home / "run").mkdir(0o700)
    (settings := home / ".local/share/orca").mkdir(parents=True)
    (settings / "user-settings.conf").write_text(json.dumps(_SETTINGS))
    (home / "bus.conf").write_text(_BUS.format(address=f"unix:path={run}/bus"))
    with ExitStack() as stack:
        env = {
            "HOME": str(home),
            "LANG": "C.UTF-8",
            "DISPLAY": stack.enter_context(x_display(home)),
            "XDG_RUNTIME_DIR": str(run),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={run}/bus",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={run}/none",
            "GSETTINGS_BACKEND": "memory",
            "SPEECHD_ADDRESS": f"unix_socket:{run}/speech",
            "SPEECHD_CMD": "/bin/false",
        }

        def start(*command: str) -> subprocess.Popen[bytes]:
            return stack.enter_context(running(debian.command(command, env), home / f"{Path(command[0]).name}.log"))

        speech = stack.enter_context(speech_server(run / "speech"))
        start("dbus-daemon", "--nofork", f"--config-file={home}/bus.conf")
        wait_for("the session bus", (run / "bus").exists)
        start("/usr/libexec/at-spi-bus-launcher", "--launch-immediately", "--a11y=1", "--screen-reader=1")
        wait_for("the accessibility bus", lambda: list(run.glob("at-spi/bus*")))
        orca = start("orca")
        wait_for("Orca to speak", lambda: speech.utterances, 120)
        own = env | {"GUARDIAN_HOME": str(home / "guardian"), "QT_QPA_PLATFORM": "xcb"}
        app = stack.enter_context(running([*GUARDIAN, *arguments], home / "guardian.log", own))
        yield Listener(env["DISPLAY"], speech, (app, orca))
