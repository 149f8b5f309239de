"""Play in progress, with no Qt: the next story, the line, and sheets being written."""
