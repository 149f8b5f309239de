"""The game in words: its journal, recap, chronicle and figures."""
