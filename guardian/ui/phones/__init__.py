"""The laptop's side of the players' phones. Nothing here is imported until they are invited."""
