"""Numbers, times, dates, durations and amounts, spelled in the many ways that people say them."""

from random import Random

_SMALL = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
]
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
_MONTHS = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
]


def number(value: int, random: Random) -> str:
    if not 0 <= value < 100 or random.random() < 0.5:
        return str(value)
    if value < 20:
        return _SMALL[value]
    return _TENS[value // 10 - 2] + (random.choice("- ") + _SMALL[value % 10] if value % 10 else "")


def time(random: Random) -> str:
    hour, minute = random.randint(1, 12), random.choice((15, 30, 30, 45, 10, 20))
    half, word = random.choice(("am", "pm", "pm", " pm", " am", " p.m.", " PM")), _SMALL[hour]
    forms = (
        *[f"{hour}{half}", f"{random.randint(6, 23):02}:{random.choice((0, minute)):02}"] * 3,
        *[f"{hour}:{minute}{half}", f"{hour}:{minute}", word, str(hour)] * 2,
        f"half past {word}",
        f"quarter {random.choice(('past', 'to'))} {word}",
        f"{word} o'clock",
        f"{word} thirty",
        f"{random.randint(6, 11)} in the {random.choice(('morning', 'evening'))}",
        random.choice(("noon", "midday", "midnight")),
    )
    return random.choice(forms)


def date(random: Random) -> str:
    day, month, weekday = random.randint(1, 28), random.choice(_MONTHS), random.choice(_DAYS)
    nth = f"{day}{'th' if day // 10 == 1 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"
    forms = (
        *[weekday] * 4,
        *["tomorrow", f"the {nth}", f"{month} {nth}", f"next {weekday}"] * 2,
        random.choice(("today", "tonight", "the day after tomorrow")),
        f"this {weekday}",
        f"{day} {month}",
        f"{month[:3]} {day}",
        f"the {nth} of {month}",
        f"20{random.randint(25, 30)}-{random.randint(1, 12):02}-{day:02}",
    )
    return random.choice(forms)


def duration(unit: str, random: Random) -> str:
    if unit == "minutes":
        return random.choice(
            ("half an hour", "an hour", *(f"{n} minutes" for n in (10, 20, 45, 90)), "15 mins")
        )
    unit = random.choice(("days", "days", "weeks")) if unit == "days" else unit
    return f"{number(random.randint(2, 9), random)} {unit}"


def money(random: Random) -> str:
    amount = random.randint(1, 19) * random.choice((1, 5, 5, 10, 50, 100))
    name = random.choice(("dollars", "pounds", "euros", "bucks", "quid"))
    sign = random.choice("$$£€")
    return random.choice((f"{sign}{amount:,}", f"{sign}{amount}.50", f"{number(amount, random)} {name}"))


def typo(text: str, random: Random) -> str:
    """One letter dropped, doubled or swapped, inside a long word."""
    places = [at for at in range(2, len(text) - 3) if text[at - 2 : at + 4].isalpha()]
    if not places:
        return text
    at = random.choice(places)
    return (
        text[:at]
        + random.choice((text[at + 1], text[at] + text[at : at + 2], text[at + 1] + text[at]))
        + text[at + 2 :]
    )
