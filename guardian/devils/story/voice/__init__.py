"""The story's own voice: the entries as prose, with people's words first and no dice or bookkeeping."""
