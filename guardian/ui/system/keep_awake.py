"""Asks the system to keep the display on, and Guardian at full speed. Where it will not, nothing happens."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress

from guardian.ui.system import mac_activity

Release = Callable[[], object]


def prevent_app_nap() -> Release:
    """So that cues and the phones' server keep time behind another window. The computer may still sleep."""
    if sys.platform == "darwin":
        return mac_activity.begin(mac_activity.USER_INITIATED_ALLOWING_SLEEP, "A campaign is open")
    return lambda: None


def _inhibit() -> Release | None:
    if sys.platform == "win32":
        import ctypes

        continuous, display_and_system = 0x80000000, 0x3
        state = ctypes.windll.kernel32.SetThreadExecutionState
        state(ctypes.c_uint(continuous | display_and_system))
        return lambda: state(ctypes.c_uint(continuous))
    if sys.platform == "darwin":
        no_sleep = mac_activity.IDLE_DISPLAY_SLEEP_DISABLED | mac_activity.IDLE_SYSTEM_SLEEP_DISABLED
        return mac_activity.begin(no_sleep, "A game is being played")
    if not os.environ.get("DBUS_SESSION_BUS_ADDRESS"):
        return None
    from PySide6.QtDBus import QDBus, QDBusConnection, QDBusMessage

    # The request lasts as long as its connection, so it has one of its own.
    name, service = "guardian-awake", "org.freedesktop.ScreenSaver"
    bus = QDBusConnection.connectToBus(QDBusConnection.BusType.SessionBus, name)
    request = QDBusMessage.createMethodCall(service, "/org/freedesktop/ScreenSaver", service, "Inhibit")
    request.setArguments(["Guardian", "A game is being played"])
    bus.call(request, QDBus.CallMode.NoBlock)
    return lambda: QDBusConnection.disconnectFromBus(name)


class KeepAwake:
    def __init__(self) -> None:
        self.wanted = False
        self._release: Release | None = None

    def keep(self, wanted: bool) -> None:
        if wanted == self.wanted:
            return
        self.wanted = wanted
        release, self._release = self._release, None
        with suppress(OSError, ImportError):
            if release:
                release()
            if wanted:
                self._release = _inhibit()
