"""Play in progress, with no Qt: the roll in hand, the line, and the phones' requests."""
