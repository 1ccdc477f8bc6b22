"""English. Words that are not listed stand for themselves."""

_NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"""
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth"""

WORDS = """
40: fourty; 2: a couple, a couple of, couple of; 6: half a dozen, a half dozen, half dozen
x12: dozen; x100: hundred; x1000: thousand; x1000000: million; x1000000000: billion
am: a m; pm: p m; oclock: o'clock, o"clock, o clock, o`clock
noon: midday, mid-day, noontime; midnight: mid-night; at: @; quarter: a quarter
tonight: tonite; tomorrow: tmrw, tmr, tomorow, tommorow, tommorrow; today: later today
overmorrow: day after tomorrow; ereyesterday: day before yesterday
this morning: this morning; this afternoon: this afternoon; this evening: this evening
monday: mondays; tuesday: tue, tues, tuesdays; wednesday: weds, wednesdays, wensday
thursday: thu, thur, thurs, thursdays; friday: fri, fridays; saturday: saturdays; sunday: sundays
february: feb, febuary; april: apr; june: jun; july: jul; august: aug; september: sep, sept
october: oct; november: nov; december: dec; coming: this coming, upcoming, this upcoming; last: this past
this week: this week; next week: next week; last week: last week
this month: this month; next month: next month; last month: last month
this year: this year; next year: next year; last year: last year
seconds: sec, secs; minutes: minute, min, mins; hours: hour, hr, hrs; days: day; nights: nite, nites
weeks: week, wk, wks; fortnights: fortnight; months: month; years: year, yr, yrs; hence: from now
till: until, til, untill, up to, up until; through: thru; dinner: supper, dinnertime; lunch: lunchtime
greeting: good morning, good afternoon, good evening, good night; about: approximately, approx, roughly
dollars: dollar, buck, bucks; cents: cent, pence; pounds: pound; pesos: peso
USD: us dollars, us dollar, u.s. dollars, american dollars; CHF: francs, swiss francs
GBP: quid, pounds sterling, british pounds; JPY: yen, japanese yen; MXN: mexican pesos
CNY: yuan, renminbi, chinese yuan; INR: rupee, rupees, rs, rs., indian rupees
CAD: canadian dollars; AUD: australian dollars
word: one another, one by one, one on one, one-on-one, one of a kind, one and only, one and the same
word: thanks a million, one or the other, one-off, one-time, high five, cloud nine
"""


def _slips(word: str) -> str:
    """The word with an inner letter dropped, or swapped with the next."""
    dropped = (word[:at] + word[at + 1 :] for at in range(1, len(word) - 1))
    swapped = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(1, len(word) - 1))
    return ", ".join(slip for slip in (*dropped, *swapped) if slip != word)


for _day in ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday", "tomorrow"):
    WORDS += f"{_day}: {_slips(_day)}\n"

YES = """yes!, yeah!, yep!, yup!, yea, yah, ya, yeh, aye, sure, sure thing, ok, okay, alright, all right,
correct, right, absolutely, definitely, certainly, of course, indeed, exactly, affirmative, go ahead!,
go for it!, please do, do it, sounds good!, sounds great!, that works!, that's right, that is right,
that's correct, that is correct, that's fine, that is fine, fine, perfect, great, true, why not, uh huh,
uh-huh, mhm, mm-hmm, for sure, you bet, by all means, confirmed, agreed, i do, i think so, i guess so, y"""
NO = """no, nope!, nah!, naw, negative, not really, not at all, not now, not yet, not today, not quite,
no way, never, absolutely not, definitely not, certainly not, of course not, i don't think so,
i do not think so, i'd rather not, i would rather not, that's wrong, that is wrong, that's not right,
that is not right, that's not correct, that is not correct, that's incorrect, that is incorrect, incorrect,
wrong, false, no thanks!, no thank you!, no need!, i don't, i do not, please don't, uh-uh, not right now,
n"""
NEITHER = """no problem, no worries, yes and no, yes or no, yes/no, n/a, y'all"""


def numbers() -> dict[str, int]:
    return dict(zip(_NUMBERS.split(), [*range(20), *range(20, 100, 10)], strict=True))


def ordinals() -> dict[str, int]:
    return dict(zip(_ORDINALS.split(), [*range(1, 21), 30], strict=True))
