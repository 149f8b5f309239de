"""The one kind of failure that users are meant to read."""


class Refusal(Exception):
    """Something cannot be done. Its text is one sentence for the user, and nothing has changed."""


class WriteFailure(Refusal):
    """The campaign file did not take a write. The disk is at fault, not the action."""


class BadFile(Refusal):
    """A file cannot be read as a campaign. It was left as it was."""


def reason(error: OSError) -> str:
    """The system's own words for a failure, fit for the middle of a sentence."""
    return (error.strerror or str(error)).lower().rstrip(".")
