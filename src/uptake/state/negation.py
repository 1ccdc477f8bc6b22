"""Plain refusals of a value: "not Friday", "anything but Thai". The network finds the subtler ones."""

import re

_REFUSAL = re.compile(
    r"""(?: (?<!why\ )(?<!if\ )(?<!or\ )\b(?:
            (?:do\ not|don['’]?t)\ (?:want|like|fancy) | not | (?:any|every)\w*(?:\ \w+)?\ but(?!\ not)
            | except | other\ than | nicht | keine?[nms]? )
        (?:\ +(?:an?|the|on|in|at|for|to|from|any|am|um|im|nach|von)\b)*\ +
    | (?:不要|不是|不想要|除了)[去在到]? )$""",
    re.IGNORECASE | re.VERBOSE,
)
_LOOKBACK = 60  # characters
# A slot that is for what the user does not want.
_FOR_REFUSED = re.compile(
    r"\b(avoid|exclu|except|without|allerg|dislik|remov|omit|le(ave|ft) (out|off)|unwanted"
    r"|not?\b|cannot|unavailable)"
)


def takes_refusals(words: str) -> bool:
    """Whether a slot with this name and description is filled by what the user refuses."""
    return bool(_FOR_REFUSED.search(words.lower()))


def refused(text: str, start: int) -> bool:
    """Whether the value that starts there is plainly refused."""
    return bool(_REFUSAL.search(text, max(0, start - _LOOKBACK), start))
