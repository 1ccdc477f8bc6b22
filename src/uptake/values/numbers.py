"""Which numerals count something, and which are ordinary words: "the cheap one", "one moment"."""

from uptake.values.language import CLOCK, NUMBER, ORDINAL, words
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
    to from by about around least than after before till between say make it order add like exactly
    yes yeah ok okay sure um uh actually maybe please sorry number party just rated rating plus minus past
    then but so well also not size quarter half"""
)
_STRONG_LEADS = words("just only at past till")
# Before these it points at something: "one that has parking".
_POINTS = words(
    """that which with without in near nearby where who of is was will would can could should i you on to
    as not has have does do ' located close"""
)
_NOT_COUNTED = words("moment seconds way thing last")
_DETERMINERS = words("the that this no any some every each which what either neither another other")
_CLOSERS = words("please for at then and or instead")


def is_pronoun(line: Line, i: int) -> bool:
    """Whether an English "one" is an ordinary word here."""
    w = line.words
    j = i + 1 + (w[i + 1] == "-")
    before, after = w[i - 1], w[j]
    if line.said(i) != "one" or after in ("am", "pm", "oclock"):
        return False
    if after == "more":
        return w[j + 1] in ("thing", "time", "question", "minutes", "moment", ORDINAL)
    if after in _NOT_COUNTED or line.said(j) == "second":
        return True
    if after in COUNTED:
        return after == "minutes" and before not in ("for", "in", "to", "of", "and", "a")
    if before in _DETERMINERS or (before == "-" and w[i - 2] == "no"):
        return True
    led = before in _LEADS or before == NUMBER or not before.isalpha()
    if after in ("in", "at") and w[j + 1 + (w[j + 1] == "the")] in ("morning", "afternoon", "night"):
        return not led
    if after in _POINTS or (after.endswith("ing") and len(after) > 5):
        table = before == "for" and after in ("on", "in") and w[i - 2] != "looking"
        ranged = after == "to" and w[j + 1] in (NUMBER, CLOCK)
        return not (table or ranged or before in _STRONG_LEADS or w[j + 1] == "us")
    if led:
        return before in ("want", "need", "have") and w[i - 2] in ("t", "not")
    # "send one pizza" counts; "a good one" and "the red one please" do not.
    described = any(w[k] in _DETERMINERS or w[k] in ("a", "an") for k in (i - 2, i - 3))
    return described or not after.isalpha() or after in _CLOSERS


def read_number(line: Line, i: int) -> Reading | None:
    start, value = line.starts[i], line.values[i]
    said = line.said(i)
    if said[0] == "0" and len(said) > 2 and said.isdecimal():  # "007" names something
        return None
    w = line.words
    dashed = w[i - 1] == "-" and line.touches(i) and not line.touches(i - 1)
    if (dashed or w[i - 1] in ("minus", "negative")) and w[i - 2] != NUMBER:
        start, value = line.starts[i - 1], -value
    end = line.ends[i] - 3 * said.endswith((" of", " de", " di"))  # "a couple of"
    return Reading("number", start, end, int(value) if value == int(value) else value)
