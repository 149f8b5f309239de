"""The players' screen. It is given a board, and nothing else."""
