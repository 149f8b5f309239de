"""One module per panel or page."""
