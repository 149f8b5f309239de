"""What the players' phones show and may ask for, in words. Pages are built from the public state alone."""
