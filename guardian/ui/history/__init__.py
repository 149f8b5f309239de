"""Reading, searching and mending any game's journal."""
