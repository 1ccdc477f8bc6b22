"""Everyday words, which are never typos or short names, and the endings that words take."""

from functools import cache
from importlib.resources import files
from unicodedata import normalize

# Words that carry no name: a short name neither starts nor ends with one.
GLUE = frozenset(
    {"a", "am", "an", "and", "are", "as", "at", "be", "by", "do", "for", "from", "he", "i", "in", "is", "it"}
    | {"me", "my", "no", "of", "on", "or", "she", "so", "the", "to", "us", "we", "with", "you"}
)

_SAME = [
    *[("st", "saint"), ("st", "street"), ("mt", "mount"), ("ft", "fort"), ("rd", "road"), ("ave", "avenue")],
    *[("dr", "doctor"), ("dr", "drive"), ("n", "and")],
    # Being everyday words, these would not pass as typos of each other.
    *[("center", "centre"), ("theater", "theatre"), ("color", "colour"), ("gray", "grey")],
    *[("favorite", "favourite"), ("program", "programme"), ("check", "cheque")],
]
_EITHER_WAY = _SAME + [(other, one) for one, other in _SAME]

# (ending in the text, ending in the list, fewest letters before it)
_ENGLISH = [
    *[("s", "", 3), ("es", "", 3), ("ies", "y", 3), ("ly", "", 4), ("ily", "y", 3), ("er", "", 4)],
    *[("est", "", 3), ("er", "e", 3), ("est", "e", 3), ("ier", "y", 3), ("iest", "y", 3), ("ern", "", 4)],
]
_PLURALS = [("", "s", 3), ("", "es", 4), ("y", "ies", 3)]
_GERMAN = [
    (stem + case, listed, fewest)
    for case in ("e", "en", "er", "es", "em")
    # As in türkischen, teures, billigste and südlichen.
    for stem, listed, fewest in [("", "", 4), ("", "e", 4), ("r", "er", 3), ("st", "", 5), ("lich", "en", 3)]
]
_ROMANCE = [
    *[(said, "o", 3) for said in ("a", "i")],
    *[(said, "o", 4) for said in ("e", "as", "he", "hi")],
    *[("o", "a", 5), ("e", "a", 4), ("i", "e", 4), ("a", "", 5), ("as", "", 5)],
]
# Particles are written onto the noun. Folded words hold Hangul letter by letter.
_KOREAN = [
    (normalize("NFD", said), "", 4) for said in ("에서", "으로", "까지", "부터", *"에로은는이가을를의와과")
]
_ENDINGS = _ENGLISH + _PLURALS + _GERMAN + _ROMANCE + _KOREAN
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
    return forms + [other for one, other in _EITHER_WAY if one == word or (len(one) > 3 and one in forms)]


def _swapped(word: str, endings: list[tuple[str, str, int]]) -> list[str]:
    return [
        word[: len(word) - len(said)] + listed
        for said, listed, fewest in endings
        if word.endswith(said) and len(word) - len(said) >= fewest and said != listed
    ]
