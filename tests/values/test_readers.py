import re
from datetime import date, datetime
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from uptake.values.readers import read_values, yes_or_no

NOW = datetime(2027, 1, 6, 18)
ORDINARY = """may I|the cheap one|that one|no one|one second|one moment|wait a minute|march on|I sat|the sun
second thoughts|first of all|the second one|a single room|is there one in the north|one more thing|one-way
I don't want one|the 2nd option|on the 5th floor|it may first need a check|we wed in May|good night|"""
PIECES = """0 1 7 12 30 2027 7:30 3/4 1,200 3.4 999999999 one twenty hundred first a half quarter to past and
in at the of from ago next last May Friday tomorrow night pm h hours years weeks $ dollars cents k th - . , :
😀 İ halb uhr am vor eine heures moins le sei mezza e y las
一 两 十 万 零 点 半 月 号 年 下 周五 块 个半 晚上"""


@pytest.mark.parametrize("text", re.split(r"[|\n]", ORDINARY))
def test_ordinary_words_are_nothing(text):
    assert read_values(text, NOW) == []


def test_offsets_count_code_points_of_the_original():
    text = "👩‍👩‍👧 İstanbul für ２ people at ７：３０ＰＭ"
    found = [(text[r.start : r.end], r.value) for r in read_values(text)]
    assert found == [("２", 2), ("７：３０ＰＭ", "19:30")]


@pytest.mark.parametrize("piece", ["9", "9,", "9.", "1-", "a", "十", "九", "hundert"])
def test_an_endless_token_is_nothing_much(piece):
    for language in ("en", "de", "zh"):
        assert all(len(str(r.value)) < 30 for r in read_values(piece * 6000, NOW, language))


def test_a_long_turn_reads_like_a_short_one():
    sentence = "Book twenty-five seats next Friday at 7 p.m. please. "
    assert [r.value for r in read_values(sentence * 50, NOW)] == [25, "2027-01-15", "19:00"] * 50


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.lists(st.tuples(st.sampled_from(PIECES.split()), st.sampled_from([" ", " ", ""])), max_size=9),
    st.sampled_from(["en", "en", "de", "it", "es", "fr", "zh", "fi"]),
)
def test_any_text_gives_well_formed_readings(pieces, language):
    text = "".join(word + space for word, space in pieces)
    found = read_values(text, NOW, language)
    assert yes_or_no(text, language) in (True, False, None)
    for reading in found:
        assert 0 <= reading.start < reading.end <= len(text)
        if reading.kind == "time":
            assert re.fullmatch(r"([01]\d|2[0-3]):[0-5]\d", reading.value)
        elif reading.kind == "date":
            date.fromisoformat(reading.value)
    for kind in {reading.kind for reading in found}:
        assert all(a.end <= b.start for a, b in pairwise(r for r in found if r.kind == kind))
