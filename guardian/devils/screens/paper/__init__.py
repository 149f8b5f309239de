"""Back from paper."""
