"""Values as people say them: numbers, times, dates, durations, money, yes and no, lists and patterns."""
