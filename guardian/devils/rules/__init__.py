"""The rules of Jason A. Petrasko's Our Guardian Devils, one module to a topic.

A move is a function from a state to a Move, or a Refusal. An outlook says what a roll would need before it is made.
"""

from guardian.devils.rules.events import EVENTS
from guardian.devils.rules.secrecy import public
from guardian.devils.rules.state import INITIAL, State, time_added

__all__ = ["EVENTS", "INITIAL", "State", "public", "time_added"]
