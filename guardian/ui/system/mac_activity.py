"""Tells macOS that this process is at work, through NSProcessInfo.

App Nap slows the timers and sockets of an app behind another window, unless that very process has begun an activity.
"""

import ctypes
from collections.abc import Callable
from contextlib import ExitStack
from ctypes import c_char_p, c_uint64, c_void_p

# NSActivityOptions
USER_INITIATED_ALLOWING_SLEEP = 0x00EFFFFF
IDLE_SYSTEM_SLEEP_DISABLED = 1 << 20
IDLE_DISPLAY_SLEEP_DISABLED = 1 << 40

_FOUNDATION = "/System/Library/Frameworks/Foundation.framework/Foundation"
_RUNTIME = "/usr/lib/libobjc.A.dylib"


def begin(options: int, reason: str) -> Callable[[], None]:
    """Gives the call that ends it, which does nothing a second time."""
    ctypes.CDLL(_FOUNDATION)
    process = _send(_named("objc_getClass", "NSProcessInfo"), "processInfo")
    words = _send(_named("objc_getClass", "NSString"), "stringWithUTF8String:", c_char_p(reason.encode()))
    activity = _send(process, "beginActivityWithOptions:reason:", c_uint64(options), words)
    _send(activity, "retain")  # or it would end with this turn of the event loop
    ending = ExitStack()
    ending.callback(_send, activity, "release")
    ending.callback(_send, process, "endActivity:", activity)
    return ending.close


def _named(finder: str, name: str) -> c_void_p:
    return _call(finder, c_char_p(name.encode()))


def _send(receiver: c_void_p, message: str, *arguments: c_void_p | c_char_p | c_uint64) -> c_void_p:
    return _call("objc_msgSend", receiver, _named("sel_registerName", message), *arguments)


def _call(name: str, *arguments: c_void_p | c_char_p | c_uint64) -> c_void_p:
    """On Apple silicon, objc_msgSend must be called with the exact types of the method that it reaches."""
    function = ctypes.CDLL(_RUNTIME)[name]
    function.argtypes = [type(argument) for argument in arguments]
    function.restype = c_void_p
    return c_void_p(function(*arguments))
