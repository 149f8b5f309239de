"""The rules, as pure functions from a state to a move."""
