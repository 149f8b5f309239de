"""One open campaign, and the desk that its screens are given."""
