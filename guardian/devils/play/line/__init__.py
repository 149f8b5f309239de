"""The language of the line. `reading` says what a text means. Its sentences are in `table_phrases` and `roll_*`."""
