"""The table's page and its panels."""
