"""A package for each page, and `parts` for what several pages show."""
