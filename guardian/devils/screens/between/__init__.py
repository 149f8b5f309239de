"""The page that takes the table's place between evenings, and its cards."""
