"""What both games' play in progress is made with. No Qt, and no game."""
