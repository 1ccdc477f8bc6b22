"""Yes and no."""

from uptake.values.language import Language, words
from uptake.values.tokens import split

_FILLERS = words("um uh er erm oh ah well hmm hm actually so ehm euh ah bueno pues beh ben 嗯 啊 哦")
# These answer whatever follows; "right", "sure" or "great" may as well open a sentence.
_PLAIN = words("yes yeah yep yup nope nah ja jawohl nein oui ouais")
_GOES_ON = words(
    """please thanks thank i it that that's this we you go do let sounds but and just not no yes sir ma sorry
    book make the thats"""
)
_LONGEST = 8  # tokens in a phrase


def read_answer(text: str, language: Language) -> bool | None:
    tokens = split(text[:200])
    while tokens and (tokens[0] in _FILLERS or not tokens[0].isalnum()):
        del tokens[0]
    for size in range(min(len(tokens), _LONGEST), 0, -1):
        phrase = " ".join(tokens[:size])
        if phrase in language.neither:
            return None
        if phrase in language.yes or phrase in language.no:
            after = tokens[size] if size < len(tokens) else ""
            if phrase in _PLAIN or not after.isalnum() or after in _GOES_ON:
                return phrase in language.yes
    return None
