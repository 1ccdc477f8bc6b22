import pytest

from uptake.values.readers import read_values


def amounts(text, language=None):
    return [(text[r.start : r.end], r.value) for r in read_values(text, None, language) if r.kind == "money"]


@pytest.mark.parametrize(
    ("said", "value"),
    [
        ("$12.50", "12.50 USD"),
        ("$12.5", "12.50 USD"),
        ("£40.00", "40 GBP"),
        ("€5", "5 EUR"),
        ("5€", "5 EUR"),
        ("USD 1,200", "1200 USD"),
        ("twenty bucks", "20 USD"),
        ("5k dollars", "5000 USD"),
        ("$2m", "2000000 USD"),
        ("one thousand two hundred and ninety dollars", "1290 USD"),
        ("two pounds fifty", "2.50 GBP"),
        ("$5 and 20 cents", "5.20 USD"),
        ("99 cents", "0.99 USD"),
        ("$20 CAD", "20 CAD"),
    ],
)
def test_an_amount_is_read_whole(said, value):
    assert amounts(f"send {said}.") == [(said, value)]


def test_a_bare_number_may_be_an_amount_unless_it_counts_something():
    assert [(r.value, r.sure) for r in read_values("50") if r.kind == "money"] == [("50", False)]
    assert amounts("50 people") == []


@pytest.mark.parametrize("text", ["$20-30", "20 to 30 dollars", "between $20 and $30"])
def test_a_range_shares_its_currency(text):
    assert [value for _, value in amounts(text)] == ["20 USD", "30 USD"]


@pytest.mark.parametrize(("language", "value"), [("en", "5 USD"), ("en-AU", "5 AUD"), ("es-MX", "5 MXN")])
def test_the_region_names_the_dollar(language, value):
    assert amounts("$5", language) == [("$5", value)]
