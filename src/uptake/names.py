"""Names as people write them in schemas, turned into words that an encoder can read."""

import re

_JOINT = re.compile(r"[\s_./:-]+|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


def spoken(name: str) -> str:
    """`card_arrival`, `faq/askName` and `MovieAndTV` as words."""
    return _JOINT.sub(" ", name).strip().lower() or name
