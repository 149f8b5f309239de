"""Typed text as a compositor would set it. This is for the page alone: what is stored stays as it was typed."""

import re

from guardian.prose.grammar import WEB_ADDRESS

NO_BREAK = "\N{NO-BREAK SPACE}"
_RULES = (
    (re.compile(r"(?<!-)-{2,3}(?!-)"), "—"),
    (re.compile(r"(?<=\S )-(?= \S)"), "–"),
    (re.compile(r"(?<!\w)'(?=(?:tis|twas|twere|twill|em|til|n'|[0-9]0s)(?!\w))", re.IGNORECASE), "’"),
    (re.compile(r"""(?:^|(?<=[\s(\[{“‘]))"(?=\S)|(?<=[—–/])"(?=\w)"""), "“"),
    (re.compile(r"""(?:^|(?<=[\s(\[{“]))'(?=\S)|(?<=[—–/])'(?=\w)"""), "‘"),
    (re.compile('(?<=‘)"'), "“"),
    (re.compile('"'), "”"),
    (re.compile("'"), "’"),
    (re.compile(r"\b((?:Mrs?|Ms|Mx|Dr|St|Prof|Rev|Capt|Col|Sgt|Lt|Mme|Mlle)\.?) (?=\w)"), rf"\1{NO_BREAK}"),
)
_STAND_IN = "\x00"  # which no printable text has
_ANY_WORK = re.compile(r"""["']|-[- ]|\b[MDSPRCL][a-z]{1,3}\.? """)


def typeset(text: str) -> str:
    """With curly quotes and true dashes, and each title tied to its name. A web address is left alone."""
    if not _ANY_WORK.search(text):
        return text
    text = text.replace(_STAND_IN, "")
    addresses = iter(WEB_ADDRESS.findall(text))
    text = WEB_ADDRESS.sub(_STAND_IN, text)
    for pattern, replacement in _RULES:
        text = pattern.sub(replacement, text)
    return re.sub(_STAND_IN, lambda _: next(addresses), text)
