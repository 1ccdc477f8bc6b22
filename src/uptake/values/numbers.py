"""Which numerals count something, and which are ordinary words: "the cheap one", "one moment"."""

from uptake.values.language import NUMBER, ORDINAL, words
from uptake.values.reading import Reading
from uptake.values.tokens import Line

# What people count. A number before one of these is no hour, day or price.
COUNTED = words(
    """people person persons ppl pax adult adults child children kid kids guest guests passenger passengers
    traveler travelers traveller travellers ticket tickets seat seats room rooms bed beds bedroom bedrooms
    bath baths bathroom bathrooms star stars night nights days weeks months years hours minutes seconds
    fortnights bag bags stop stops table tables option options result results place places hotel hotels
    restaurant restaurants train trains flight flights bus buses car cars item items times percent % miles
    mile km kg degrees others more friends things pieces"""
)
# "one" counts after these words. After any other, it most likely stands for a noun: "a cheaper one".
_LEADS = words(
    """for just only at is be it's s was are of need needs want book reserve get buy take have has with and or
    to from by about around least than after before till between say make it me us order add like exactly
    yes yeah ok okay sure um uh actually maybe please sorry number party just rated rating plus minus past
    then but so well also not size quarter half"""
)
_POINTS = words(
    "that which with without in near nearby where who of is was will would can could should ' i you on"
)
_NOT_COUNTED = words("moment seconds more way another thing last by")
_DETERMINERS = words("the that this no any some every each which what")


def is_pronoun(line: Line, i: int) -> bool:
    """Whether an English "one" or "a couple" is an ordinary word here."""
    w = line.words
    before, after = w[i - 1], w[i + 2] if w[i + 1] == "-" else w[i + 1]
    if line.said(i) != "one":
        return False
    if after == "more":
        return w[i + 2] in ("thing", "time", "question", "minutes", "moment") or w[i + 2] == ORDINAL
    if after in _NOT_COUNTED or (w[i + 1] == ORDINAL and line.said(i + 1) == "second"):
        return True
    if after == "minutes" and before not in ("for", "in", "to", "of", "and", "a"):
        return True
    if after in COUNTED:
        return False
    if before in _DETERMINERS or (before == "-" and w[i - 2] in ("no", "by", "on")):
        return True
    if w[i + 1] in ("in", "at") and w[i + 2 + (w[i + 2] == "the")] in ("morning", "afternoon", "night"):
        return before not in _LEADS and before.isalpha()
    if after in _POINTS and before not in ("just", "only", "at"):
        return not (w[i + 2] == "us" or (before == "for" and after in ("on", "in") and w[i - 2] != "looking"))
    if before in _LEADS or not before.isalpha() or before == NUMBER:
        return False
    # "send one pizza" counts, "a good one" and "the red one please" do not.
    return (
        not after.isalpha()
        or after in ("please", "for", "at", "to", "then", "and", "or", "instead")
        or any(w[j] in _DETERMINERS or w[j] in ("a", "an", "another") for j in (i - 2, i - 3))
    )


def read_number(line: Line, i: int) -> Reading | None:
    start, value = line.starts[i], line.values[i]
    said = line.said(i)
    if said[0] == "0" and len(said) > 2 and said.isdecimal():  # "007" names something
        return None
    w = line.words
    if w[i - 1] == "-" and line.touches(i) and not line.touches(i - 1) and w[i - 2] != NUMBER:
        start, value = line.starts[i - 1], -value
    elif w[i - 1] in ("minus", "negative") and w[i - 2] != NUMBER:
        start, value = line.starts[i - 1], -value
    end = line.ends[i] - 3 * said.endswith((" of", " de", " di"))  # "a couple of"
    return Reading("number", start, end, int(value) if value == int(value) else value)
