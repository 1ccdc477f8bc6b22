"""A date as it was said, and the calendar arithmetic that finds the day it means."""

from contextlib import suppress
from dataclasses import dataclass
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


@dataclass(slots=True)
class Day:
    first: int  # tokens
    stop: int
    day: int | None = None
    month: int | None = None
    year: int | None = None
    weekday: int | None = None
    which: str = "this"  # see on_weekday
    days: int = 0  # after the day that the other fields name, or after today
    months: int | None = None  # from this month
    years: int | None = None
    sure: bool = True

    def resolve(self, today: date | None) -> date | None:
        """None if that takes today's date and it is unknown. Raises ValueError if there is no such date."""
        named = self._named(today)
        return named and named + timedelta(self.days)

    def _named(self, today: date | None) -> date | None:
        if self.day and self.month:
            if self.year:
                return date(self.year, self.month, self.day)
            date(2000, self.month, self.day)  # a leap year, so this raises only if no year has the day
        if today is None:
            return None
        if self.day is None:
            return today if self.weekday is None else on_weekday(today, self.weekday, self.which)
        if self.month and self.years is not None:
            return date(today.year + self.years, self.month, self.day)
        if self.months is not None:
            return add_months(today, self.months).replace(day=self.day)
        return next_with(today, self.day, self.month, None if self.month else self.weekday)
