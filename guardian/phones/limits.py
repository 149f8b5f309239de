"""How much a phone may ask of the table. docs/phones.md lists these for users."""

from guardian.limits import PHONE_TEXT

MESSAGE_BYTES = 16_000
TEXT = PHONE_TEXT
NAME = 60
DEVICES = 20
"""Connected at once, watchers included."""
STRANGERS = 20
"""Connections that have yet to show the link or the code."""
SEATED_DEVICES = 18
TABS = 3
"""Of one device. A browser makes six requests at a time, and each tab always has one waiting."""
BURST = 40
"""Taps that one connection may send at once."""
PER_SECOND = 5
WRONG_CODES = 10
"""From everyone together. The code then stops working, until the link is renewed."""
PATIENCE = 15
"""Seconds that a device has to ask for something, or to finish asking."""
HOLD = 4
"""Seconds that a request for news waits for some, before it is told that there is none."""
AWAY = 8
"""Seconds after which a page that has not asked again has gone."""
CONNECTIONS = 160
"""Of any kind. macOS lets a program have 256 files open, and the campaign must still be written."""
CONNECTIONS_PER_ADDRESS = 60
FILES = 300
"""Files and pictures that one address may ask for at once."""
FILES_PER_SECOND = 20
FETCH = 60
"""Seconds that a device has to take a file or a picture."""
FETCH_BOOK = 300
PICTURES_READ = 2
"""At a time, so that the window is not kept waiting."""
