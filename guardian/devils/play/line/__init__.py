"""The language of the line. `reading` says what a text means. Its sentences are in `*_phrases` and `roll_*`."""
