"""English spellings of the grammar's words. Words that are not listed stand for themselves."""

NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"""
ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth"""

WORDS = """
40: fourty; 2: a couple, a couple of, a pair of; 6: half a dozen, a half dozen, half dozen
x12: dozen; x100: hundred; x1000: thousand; x1000000: million; x1000000000: billion
am: a.m., a.m, a m; pm: p.m., p.m, p m; oclock: o'clock, o"clock, o clock, o`clock
noon: midday, mid-day, noontime; midnight: mid-night; at: @; quarter: a quarter
tonight: tonite; tomorrow: tmrw, tmr, tomorow, tommorow, tommorrow; today: later today
overmorrow: day after tomorrow; ereyesterday: day before yesterday
monday: mondays; tuesday: tue, tues, tuesdays; wednesday: weds, wednesdays, wensday
thursday: thu, thur, thurs, thursdays; friday: fri, fridays; saturday: saturdays; sunday: sundays
february: feb, febuary; april: apr; june: jun; july: jul; august: aug; september: sep, sept
october: oct; november: nov; december: dec; coming: this coming, upcoming, this upcoming; last: this past
seconds: sec, secs; minutes: minute, min, mins; hours: hour, hr, hrs; days: day; nights: nite, nites
weeks: week, wk, wks; fortnights: fortnight; months: month; years: year, yr, yrs
till: until, til, untill; through: thru; greeting: good morning, good afternoon, good evening, good night
dinner: supper, dinnertime; lunch: lunchtime, brunch
dollars: dollar, buck, bucks; cents: cent, pence; pounds: pound
USD: us$, us dollars, us dollar, u.s. dollars, american dollars; EUR: euro, euros
GBP: quid, sterling, pounds sterling, british pounds; JPY: yen, japanese yen
CNY: yuan, renminbi, chinese yuan; INR: rupee, rupees, rs, rs., indian rupees; CHF: francs, swiss francs
CAD: canadian dollars, c$, ca$; AUD: australian dollars, au$; MXN: mexican pesos; pesos: peso
"""

YES = """yes, yeah, yea, yep, yup, yah, ya, yeh, aye, y, sure, sure thing, ok, okay, alright, all right, correct,
right, absolutely, definitely, certainly, of course, indeed, exactly, affirmative, go ahead, go for it,
please do, do it, sounds good, sounds great, that works, that's right, that is right, that's correct,
that is correct, that's fine, that is fine, fine, perfect, great, true, why not, uh huh, uh-huh, mhm, mm-hmm,
for sure, you bet, by all means, confirmed, agreed, i do, i would, i think so, i guess so"""
NO = """no, nope, nah, naw, n, negative, not really, not at all, not now, not yet, not today, not quite, no way,
never, absolutely not, definitely not, certainly not, of course not, i don't think so, i do not think so,
i'd rather not, i would rather not, that's wrong, that is wrong, that's not right, that is not right,
that's not correct, that is not correct, that's incorrect, that is incorrect, incorrect, wrong, false,
no thanks, no thank you, no need, i don't, i do not, please don't, uh-uh, yeah no, not right now"""
NEITHER = """no idea, no clue, no problem, no worries, no preference, no matter, no one, no doubt, no rush,
no more than, no less than, no later, no earlier, no sooner, no particular, no specific, no special,
no longer, yes and no, yes or no"""
