"""The kit's own words, explained for someone who is sent a report and has not read the manual."""

import re

_TERMS = {
    r"scenario": "a scenario is a position, some moves and what must follow",
    r"given:": "`given` is that position, with a pile for each seat, and empty ones left out",
    r"[Ss]ource": "the source is the game's original text",
    r"[Rr]uling|[Oo]ption|[Rr]eading|[Uu]nlisted|default|\bpin": (
        "a ruling is a question that the game's text leaves open, an option is a listed answer to "
        "it, and one is the default; a reading is the option that an engine plays, and to pin it "
        "is to hold the engine to it"
    ),
    r"[=`]own\b|bounds": "`own` accepts any answer within the bounds that every fair one keeps",
    r"adapter": "the adapter is the program between cardlaw and the engine",
    r"fuzz": "fuzzing is play that cardlaw makes up",
    r"baseline": "the baseline is a file of what the engine is known to do",
    r"\b[Gg]aps?\b": "a gap is something that was handed in and could not be checked",
}
"""By a pattern for where some terms are used, what they mean."""


def explained(report: str) -> str:
    """Return a paragraph that explains the terms which a report uses. It is empty for none."""
    meanings = [meaning for pattern, meaning in _TERMS.items() if re.search(pattern, report)]
    return f"Terms: {'; '.join(meanings)}." if meanings else ""
