"""Calendar arithmetic. A day that depends on today is found only when today is known."""

from contextlib import suppress
from datetime import date, timedelta


def add_months(day: date, months: int) -> date:
    """The same day of another month, or that month's last."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    first = date(year, month + 1, 1)
    last = (first + timedelta(31)).replace(day=1) - timedelta(1)
    return first.replace(day=min(day.day, last.day))


def on_weekday(today: date, weekday: int, which: str) -> date:
    ahead = weekday - today.weekday()
    days = {
        "this": ahead % 7,
        "coming": ahead % 7 or 7,
        "last": ahead % 7 - 7,
        "next": ahead + 7,
        "this week": ahead,
        "next week": ahead + 7,
        "last week": ahead - 7,
        "after next": ahead + 14,
    }
    return today + timedelta(days[which])


def next_with(today: date, day: int, month: int | None = None, weekday: int | None = None) -> date:
    """The first date from today on that has this day of the month, and this month if one is given."""
    found = []
    for ahead in range(3) if month is None else range((month - today.month) % 12, 108, 12):
        year, index = divmod(today.year * 12 + today.month - 1 + ahead, 12)
        with suppress(ValueError):
            if (candidate := date(year, index + 1, day)) >= today:
                if weekday in (None, candidate.weekday()):
                    return candidate
                found.append(candidate)
    if not found:
        raise ValueError("no such date")
    return found[0]
