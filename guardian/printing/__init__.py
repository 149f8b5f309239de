"""Paper: fonts, safe text and page furniture. Knows no game, and is the only importer of reportlab."""
