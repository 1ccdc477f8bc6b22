"""Everyday words, which are never typos or short names, and the endings that words take."""

from functools import cache
from importlib.resources import files

# Words that carry no name: a short name neither starts nor ends with one.
GLUE = frozenset(
    {"a", "am", "an", "and", "are", "as", "at", "be", "by", "do", "for", "from", "he", "i", "in", "is", "it"}
    | {"me", "my", "no", "of", "on", "or", "she", "so", "the", "to", "us", "we", "with", "you"}
)

_SHORT_FORMS = {"st": "saint", "mt": "mount", "ft": "fort", "rd": "road", "ave": "avenue", "n": "and"}
_SAME = [*_SHORT_FORMS.items(), ("st", "street"), ("dr", "doctor"), ("dr", "drive")]

# (ending in the text, ending in the list, fewest letters before it)
_ENGLISH = [
    *[("s", "", 3), ("es", "", 3), ("ies", "y", 3), ("ly", "", 4), ("ily", "y", 3), ("er", "", 4)],
    *[("est", "", 3), ("er", "e", 3), ("est", "e", 3), ("ier", "y", 3), ("iest", "y", 3), ("ern", "", 4)],
]
_PLURALS = [("", "s", 3), ("", "es", 4), ("y", "ies", 3)]
_GERMAN = [(said, listed, 4) for said in ("e", "en", "er", "es", "em") for listed in ("", "e")]
_ROMANCE = [
    *[(said, "o", 4) for said in ("a", "e", "i", "as", "he", "hi")],
    *[("o", "a", 5), ("e", "a", 4), ("i", "e", 4), ("a", "", 5), ("as", "", 5)],
]
_ENDINGS = _ENGLISH + _PLURALS + _GERMAN + _ROMANCE
_VERBS = [("ing", "", 3), ("ing", "e", 3), ("ed", "", 3), ("ed", "e", 2), ("ied", "y", 2)]


@cache
def _words() -> frozenset[str]:
    return GLUE | frozenset(files(__package__).joinpath("everyday.txt").read_text("utf-8").split())


def is_everyday(word: str) -> bool:
    """Whether a folded word is a common one, or a regular form of a common one."""
    known = _words()
    return word in known or not known.isdisjoint(_swapped(word, _ENGLISH + _VERBS))


def other_forms(word: str) -> list[str]:
    """What a list might hold for a word: "museum" for "museums", "saint" for "st". Most are no words."""
    known = _words()
    if word in known:  # "news" is no form of "new", nor "new" of "news"
        forms = [form for form in _swapped(word, _PLURALS) if form not in known]
    else:
        forms = _swapped(word, _ENGLISH + _PLURALS if is_everyday(word) else _ENDINGS)
    return forms + [other for pair in _SAME if word in pair for other in pair if other != word]


def _swapped(word: str, endings: list[tuple[str, str, int]]) -> list[str]:
    return [
        word[: len(word) - len(said)] + listed
        for said, listed, fewest in endings
        if word.endswith(said) and len(word) - len(said) >= fewest and said != listed
    ]
