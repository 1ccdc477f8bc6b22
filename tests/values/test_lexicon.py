import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from uptake.formats.schemas import read_schema
from uptake.schema import Slot, Value
from uptake.values.lexicon import Lexicon, Match, folded


def slot(name, *values, type="list"):
    return Slot(name, type=type, values=tuple(Value(one) if isinstance(one, str) else one for one in values))


def found(text, *values, type="list"):
    matches = Lexicon([slot("s", *values, type=type)]).find(text)
    return [(text[match.start : match.end], match.value, match.score) for match in matches]


@pytest.mark.parametrize(
    ("value", "said", "score"),
    [
        ("guest house", "GUESTHOUSE", 1),
        ("guesthouse", "guest-house", 1),
        ("Rosa's", "rosa s", 1),
        ("Rosa's", "rosas", 1),
        ("rosas", "Rosa’s", 1),
        ("b and b", "B&B", 1),
        ("b&b", "b and b", 1),
        ("AT&T", "att", 1),
        ("USA", "U.S.A", 1),
        ("Zürich", "zurich", 1),
        ("Łódź", "lodz", 1),
        ("café", "cafe\u0301", 1),
        ("Straße", "STRASSE", 1),
        ("istanbul", "İSTANBUL", 1),
        ("abc", "ＡＢＣ", 1),
        ("5'10", "5’10", 1),
        ("I'd", "i'd", 1),
        ("1000", "1,000", 1),
        ("5551234", "555-1234", 1),
        ("Disney+", "disney", 1),
        ("The Gandhi", "the gandhi", 1),
        ("The Gandhi", "gandhi", 1),
        ("The Place", "the place", 1),
        ("The Place", "place", 0.5),
        ("museum", "museums", 0.9),
        ("museums", "museum", 0.9),
        ("gallery", "galleries", 0.9),
        ("guest house", "guesthouses", 0.9),
        ("moderate", "moderately", 0.9),
        ("centre", "center", 0.9),
        ("theatre", "theaters", 0.9),
        ("teuer", "teures", 0.9),
        ("Süden", "südlichen", 0.9),
        ("cheap", "cheaper", 0.9),
        ("türkisch", "türkischen", 0.9),
        ("italiano", "italiana", 0.9),
        ("Saint John's", "St. Johns", 0.9),
        ("서울", "서울에서", 0.9),
        ("Côte d'Ivoire", "cote d'ivoir", 0.8),
        ("tuesday", "teusday", 0.8),
        ("north", "norht", 0.8),
        ("kings lynn", "kings lyn", 0.8),
        ("guest house", "guesthose", 0.8),
        ("peterborough", "petreborogh", 0.75),
    ],
)
def test_what_is_forgiven(value, said, score):
    assert found(f"😀 ß İ, {said}? yes", value) == [(said, value, score)]


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("east", "at least a feast"),
        ("australia", "austria"),
        ("australian", "austrian"),
        ("north", "worth"),
        ("three", "there"),
        ("south", "mouth"),
        ("monday", "money"),
        ("thai", "thia"),
        ("new", "news"),
        ("park", "parking"),
        ("room 12345", "room 12346"),
        ("15", "1.5, or 1 5"),
        ("12", "½"),
        ("1", "1.5"),
        ("Iran", "I ran"),
        ("USA", "give us a call"),
        ("A&M", "I am"),
        ("M", "I'm in"),
        ("Don", "don't"),
        ("C", "C++"),
        ("C++", "plan C"),
        ("A-", "a well-known a-level"),
        ("$", "$20"),
        ("north gate", "in the north. Gate two"),
        ("दिल", "दाल"),
    ],
)
def test_what_is_not_a_match(value, text):
    assert found(text, value) == []


def test_a_listed_word_is_no_typo_of_another():
    assert found("bolton", "boston") == [("bolton", "boston", 0.8)]
    lexicon = Lexicon([slot("us", "boston"), slot("uk", "bolton")])
    assert lexicon.find("bolton") == [Match("uk", "bolton", 0, 6, 1.0)]


def test_a_match_inside_another_goes_only_within_its_slot():
    lexicon = Lexicon([slot("food", "indian", "north indian"), slot("to", "north"), slot("from", "north")])
    assert lexicon.find("north indian") == [
        Match("from", "north", 0, 5, 1.0),
        Match("to", "north", 0, 5, 1.0),
        Match("food", "north indian", 0, 12, 1.0),
    ]


@pytest.mark.parametrize(
    "values",
    [
        ("C", "C++", "C#"),
        ("A", "A+", "A-"),
        ("1.5", "15", "1-5", "-15"),
        ("<18", ">18", "18", "18+"),
        ("$", "$$", "$$$"),
        ("👍", "👎", "❤️", "🇫🇷", "🇩🇪", "👩", "👩‍🚀"),
    ],
)
def test_values_that_differ_by_a_sign_stay_apart(values):
    assert len({folded(value) for value in values}) == len(values)
    for value in values:
        assert found(f"say {value}, please", *values) == [(value, value, 1)]
        assert Lexicon([slot("s", *values)]).lookup("s", value.lower()) == value


def test_the_closer_spelling_wins():
    assert [value for _, value, _ in found("Año, ano", "ano", "año")] == ["año", "ano"]
    assert found("ok👍🏽", "👍") == [("👍🏽", "👍", 1)]


def test_scripts_without_spaces():
    assert found("我想去北京大学用iPhone拍照", "北京", "北京大学", "iphone") == [
        ("北京大学", "北京大学", 1),
        ("iPhone", "iphone", 1),
    ]
    assert found("อยากไปเชียงใหม่ครับ", "เชียงใหม่") == [("เชียงใหม่", "เชียงใหม่", 1)]
    assert found("バスとパスタ", "バス") == [("バス", "バス", 1)]


def test_shortenings():
    names = ("Acorn Guest House", "Gonville Hotel", "Worth House", "Ashley Hotel", "Ashley Lodge")
    assert found("the Acorn or Gonville", *names, type="text") == [
        ("Acorn", "Acorn Guest House", 0.6),
        ("Gonville", "Gonville Hotel", 0.6),
    ]
    assert found("is a guest house like Ashley worth it", *names, type="text") == []
    assert found("the Acorn", *names) == [("Acorn", "Acorn Guest House", 0.6)]


def test_lookup():
    area = slot("area", Value("centre", ("city center",)), "The Docks", "Old Harbour", type="text")
    lexicon = Lexicon([area, slot("food", "thai")])
    assert lexicon.lookup("area", " City-Center! ") == lexicon.lookup("area", "the centre") == "centre"
    assert lexicon.lookup("area", "docks") == "The Docks"
    for text in ("cenrte", "centres", "in the centre", "harbour", "thai", "", "?"):
        assert lexicon.lookup("area", text) is None
    assert lexicon.lookup("absent", "thai") is None


def test_folded():
    assert folded("The Rosa’s B&B") == folded("rosas b and b") == "rosasbandb"
    assert (folded("The"), folded("Theatre"), folded("")) == ("the", "theatre", "")


def test_long_values_lists_and_texts():
    chance = random.Random(0)
    names = ["".join(chance.choices("bcdfgklmnaeiou", k=11)) for _ in range(40_000)]
    essay = " ".join(names[:500]) + " x"
    lexicon = Lexicon([slot("name", *names), slot("essay", essay)])
    assert Match("essay", essay, 3, 3 + len(essay), 1.0) in lexicon.find(f"so {essay}")
    assert lexicon.find(names[7][:4] + "z" + names[7][5:]) == [Match("name", names[7], 0, 11, 0.8)]
    assert len(lexicon.find(f"off to {names[9]} we go. " * 2000)) == 2000


def test_threads_agree():
    lexicon = Lexicon([slot("day", "tuesday", "thursday")])
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lexicon.find, [f"{'x' * count} thrusday" for count in range(40)]))
    assert results == [[Match("day", "thursday", count + 1, count + 9, 0.8)] for count in range(40)]


TEXT = st.text(
    st.sampled_from("ab theTß1İ0é\u0301北ก้'&+-.,#$👍\u200d\ufe0f\n") | st.characters(), max_size=12
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(TEXT.map(str.strip).filter(folded), TEXT)
def test_any_value_is_found_and_any_text_is_safe(value, text):
    lexicon = Lexicon([slot("s", value)])
    assert lexicon.lookup("s", value) == value
    assert [(match.value, match.score) for match in lexicon.find(value)][:1] == [(value, 1)]
    assert all(0 <= match.start < match.end <= len(text + value) for match in lexicon.find(text + value))


def test_every_multiwoz_value_is_found(data):
    slots = read_schema(data / "multiwoz/schema.yml").slots
    lexicon = Lexicon(slots)
    for one in slots:
        for value in one.values:
            assert Match(one.name, value.name, 3, 3 + len(value.name), 1) in lexicon.find(f"so {value.name}.")
