"""Looking back over the saga."""
