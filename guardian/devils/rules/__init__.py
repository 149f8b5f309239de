"""The rules of Jason A. Petrasko's Our Guardian Devils, one module to a topic.

A move is a function from a state to a Move, or a Refusal. An outlook says what a roll would need before it is made.
"""

from guardian.devils.rules.events import EVENTS as EVENTS
from guardian.devils.rules.secrecy import public as public
from guardian.devils.rules.state import INITIAL as INITIAL, State as State, time_added as time_added
