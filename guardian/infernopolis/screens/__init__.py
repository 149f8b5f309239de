"""The pages and the poster."""
