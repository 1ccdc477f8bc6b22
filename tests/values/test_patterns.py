import pytest

from uptake.errors import SchemaError, UptakeWarning
from uptake.schema import Slot, Value
from uptake.values.lexicon import Lexicon, Match


def lexicon(*patterns, values=()):
    return Lexicon([Slot("s", patterns=patterns, values=values)])


@pytest.mark.parametrize(
    ("pattern", "text", "expected"),
    [
        (r"ORD-\d{4}", "😀 ord-1234, ORD-12345 or word-1234", ["ord-1234"]),
        (r"\d{3}|\d{5}", "12345", ["12345"]),
        (r"^[A-Z]\d+$", "seat b12 please", ["b12"]),
        (r"\$\d+|[^\s$]+\^", "pay $5", ["$5"]),
        (r"#\d+", "order#77", ["#77"]),
        (r"\d{4}", "订单1234号", ["1234"]),
        (r"\d*\s?", "no 12 here", ["12"]),
        (r"(?x) (\d) \1  # a pair", "12 33", ["33"]),
        (r"(?-i:[A-Z]{3})", "the LHR one", ["LHR"]),
    ],
)
def test_matches_lie_on_word_edges(pattern, text, expected):
    matches = lexicon(pattern).find(text)
    assert (
        [match.value for match in matches] == [text[match.start : match.end] for match in matches] == expected
    )


def test_a_listed_value_comes_before_a_pattern():
    both = lexicon(r"[a-z]\d", r"\d\d", values=(Value("first", ("A1",)),))
    assert both.find("a1 b2") == [Match("s", "first", 0, 2, 1), Match("s", "b2", 3, 5, 1)]
    assert [both.lookup("s", text) for text in ("a1", " B2 ", "77", "b2 b3", "")] == [
        "first",
        "B2",
        "77",
        None,
        None,
    ]


def test_a_pattern_that_would_hang_gives_up_with_a_warning():
    slow, text = lexicon(r"\d+|(a|aa)+b\1"), "a" * 80
    with pytest.warns(UptakeWarning, match="took too long"):
        assert [match.value for match in slow.find(f"7 {text}")] == ["7"]
    with pytest.warns(UptakeWarning, match="took too long"):
        assert slow.lookup("s", text) is None


@pytest.mark.parametrize(
    "pattern", ["(a", "a)(b", "*", "a{999999999}", "((a{99}){99}){99}", "(" * 2000 + ")" * 2000]
)
def test_refused(pattern):
    with pytest.raises(SchemaError, match="the pattern"):
        lexicon(pattern)
