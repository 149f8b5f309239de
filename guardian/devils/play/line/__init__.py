"""The language of the line. `reading` says what a text means; `table_phrases` and `roll_phrases` hold the sentences."""
