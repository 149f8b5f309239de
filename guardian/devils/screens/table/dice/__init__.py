"""The roll panel."""
