import pytest

from uptake.errors import UptakeWarning
from uptake.formats.schemas import read_schema, schema_problems, value_lists
from uptake.schema import Value

CITIES = (Value("New York", ("NYC", "Big Apple")), Value("Portland, Oregon"), Value("Zürich"))
FILED = "slots:\n  city: {values_file: lists/cities.txt}"


def test_patterns_ask_only_and_the_slots_of_an_intent(write):
    path = write(r"""
        slots: [email]
        domains:
          shop:
            intents:
              track: {required: order, optional: [email, shop.code]}
            slots:
              order:
                pattern: ORD-\d{4}
              code: {pattern: ['[A-Z]{2}', '\d+'], ask_only: no}
              price: {ask_only: True}
        """)
    schema = read_schema(path)
    assert [(slot.type, slot.patterns, slot.ask_only) for slot in schema.slots[1:]] == [
        ("text", (r"ORD-\d{4}",), False),
        ("text", ("[A-Z]{2}", r"\d+"), False),
        ("text", (), True),
    ]
    assert (schema.intents[0].required, schema.intents[0].optional) == (
        ("shop.order",),
        ("email", "shop.code"),
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pattern: (a", "not a regular expression"),
        ("pattern: [0-9]", "single quotes"),
        ("pattern: [0-9]{5}", "single quotes"),
        ("pattern: #[0-9]+", "single quotes"),
        (r'pattern: "\bA"', "single quotes"),
        (r'pattern: "\d"', "single quotes"),
        ("ask_only: maybe", "true or false"),
        ("values_file: [a, b]", "one file"),
        ("values_file: absent.txt", "no file `absent.txt`"),
        ("values_file: .", "no file"),
    ],
)
def test_mistakes_in_a_slot(write, line, cause):
    (problem,) = schema_problems(write(f"slots:\n  a:\n    {line}\n"))
    assert problem.line == 3
    assert cause in problem.cause


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("required: [ctiy]", "did you mean `city`"),
        ("required: [city], optional: [city]", "both required and optional"),
        ("optional: [price]", "`ask_only`"),
    ],
)
def test_mistakes_in_the_slots_of_an_intent(write, fields, cause):
    (problem,) = schema_problems(
        write(f"slots: {{city: text, price: {{ask_only: true}}}}\nintents:\n  a: {{{fields}}}")
    )
    assert problem.line == 3
    assert cause in problem.cause


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("# big; old\nNew\xa0York\tNYC\tBig Apple\nPortland, Oregon\nZürich", "utf-8"),
        ("\r\nNew York \tNYC\r\n\t\r\nPortland, Oregon\t\r\nZürich\r\nNew York\tBig Apple\r\n", "utf-8-sig"),
        (
            'Cities\n\nValue\tSynonyms\n"New York"\tNYC\tBig Apple\n"Portland, Oregon"\t\t\nZürich\t\t\n',
            "utf-16",
        ),
    ],
)
def test_a_file_of_values_as_people_save_it(write, text, encoding):
    write("", "lists/cities.txt").write_bytes(text.encode(encoding))
    (slot,) = read_schema(write(FILED)).slots
    assert (slot.type, slot.values) == ("list", CITIES)


def test_what_may_be_a_title_is_pointed_out(write):
    write("Our cities\n\nOslo\nRome", "lists/cities.txt")
    with pytest.warns(UptakeWarning, match="`Our cities` is read as a value"):
        assert len(read_schema(write(FILED)).slots[0].values) == 3


def test_a_file_adds_to_inline_values(write):
    write("Oslo\tChristiania\nRome", "c.txt")
    (slot,) = read_schema(write("slots:\n  a: {type: text, values: [Rome, Bern], values_file: c.txt}")).slots
    assert (slot.type, slot.values) == (
        "text",
        (Value("Rome"), Value("Bern"), Value("Oslo", ("Christiania",))),
    )


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Oslo\nNew York;NYC", 2, "put tabs before synonyms"),
        ("Oslo\nNew York,NYC", 2, "put tabs before synonyms"),
        ("Los Angeles\tLA\n\nLouisiana\tLA", 3, "stands for both"),
        ('Oslo\n"New\nYork"', 2, "not closed"),
        ("\n\n", None, "no values"),
    ],
)
def test_mistakes_in_a_file_of_values(write, text, line, cause):
    file = write(text, "lists/cities.txt")
    (problem,) = schema_problems(write(FILED))
    assert (problem.file, problem.line) == (str(file), line)
    assert cause in problem.cause


def test_a_file_of_values_stays_in_the_folder(write, tmp_path):
    outside = write("private", "outside.txt")
    write("", "bot/bot.yml")
    (tmp_path / "bot/link.txt").symlink_to(outside)
    for name in ("../outside.txt", outside, "link.txt"):
        (problem,) = schema_problems(write(f"slots:\n  a:\n    values_file: {name}", "bot/bot.yml"))
        assert "in the schema's folder" in problem.cause
    assert "give `values`" in schema_problems({"slots": {"a": {"values_file": str(outside)}}})[0].cause


def test_too_many_values(write, monkeypatch):
    write("x\n" * 1_000_002, "lists/cities.txt")
    assert "limit of 1,000,000 values" in schema_problems(write(FILED))[0].cause
    monkeypatch.setattr(value_lists, "MAX_VALUES", 2)
    assert schema_problems({"slots": {"a": ["x", "y"]}}) == []
    assert "limit of 2 values" in schema_problems({"slots": {"a": ["x", "y", "z"]}})[0].cause
