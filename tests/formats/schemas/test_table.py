import pytest

from uptake.errors import SchemaError, UptakeWarning
from uptake.formats.schemas import read_schema, schema_problems
from uptake.schema import Domain

EXPECTED = {"greet": ["hi, you", "hello"], "bye": ["see you", "so long"]}


def examples(schema):
    return {intent.name: [example.text for example in intent.examples] for intent in schema.intents}


@pytest.mark.parametrize(
    "text",
    [
        'text,label\n"hi, you",greet\nsee you,bye\nhello,greet\nso long,bye',
        "My examples\n\nIntent;Utterance\ngreet;hi, you\n;\ngreet;hello\nbye;see you\nbye;so long",
        "category|intent|query\nx|greet|hi, you\nx|greet|hello\nx|bye|see you\nx|bye|so long",
        "hi, you\tgreet\nhello\tgreet\nsee you\tbye\nso long\tbye",
        'greet,"hi, you"\ngreet,hello\nbye,see you\nbye,so long',
    ],
)
def test_layouts(write, text):
    assert examples(read_schema(write(text, "examples.csv"))) == EXPECTED


def test_workbook(tmp_path):
    import openpyxl

    book = openpyxl.Workbook()
    for row in (["Sentence", "Class"], ["hello", "greet"], [], [112, "emergency"]):
        book.active.append(row)
    book.save(tmp_path / "examples.xlsx")
    schema = read_schema(tmp_path / "examples.xlsx")
    assert examples(schema) == {"greet": ["hello"], "emergency": ["112"]}
    assert [intent.place.line for intent in schema.intents] == [2, 4]


def test_domains_and_out_of_scope(write):
    rows = "a,book,taxi\nb,taxi.book,taxi\nc,hotel.book\nd,hi\ne,oos,taxi\nf,Out of scope\ng,out_of_scope"
    schema = read_schema(write(f"text,label,domain\n{rows}", "examples.csv"))
    assert examples(schema) == {"taxi.book": ["a", "b"], "hotel.book": ["c"], "hi": ["d"]}
    assert [intent.domain for intent in schema.intents] == ["taxi", "hotel", None]
    assert schema.domains == (Domain("taxi"), Domain("hotel"))
    assert [(e.text, e.place.line) for e in schema.out_of_scope] == [("e", 6), ("f", 7), ("g", 8)]


@pytest.mark.parametrize("slip", ["Greet", "greet.", "ｇｒｅｅｔ"])
def test_a_slip_in_typing_makes_no_new_intent(write, slip):
    with pytest.warns(UptakeWarning, match=f"`{slip}` is read as `greet`"):
        schema = read_schema(write(f"text,label\na,{slip}\nb,greet\nc,greet", "examples.csv"))
    assert examples(schema) == {"greet": ["a", "b", "c"]}


def test_every_unlabelled_row_is_named(write):
    problems = schema_problems(write('text,label\n"two\nlines",a\nlost,\nfine,a\nalso lost', "examples.csv"))
    assert [problem.line for problem in problems] == [4, 6]
    assert "`lost` has no label" in problems[0].cause


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("text,label\n", "defines nothing"),
        ("text,mood\nhi,good", "line 1: no column holds the labels"),
        ("text,label\nhi, you,greet", "line 2"),
        ("hello,greet\nsee you,bye", "cannot tell which columns"),
        ("1,yes\n2,yes\n3,no\n4,no", "cannot tell which columns"),
        ("Satz,Absicht\nhallo,a\nmoin,a\nservus,a\nhi,a", "cannot tell which columns"),
    ],
)
def test_mistakes(write, text, message):
    with pytest.raises(SchemaError, match=message):
        read_schema(write(text, "examples.csv"))


@pytest.mark.parametrize(
    ("name", "intents", "count"),
    [("banking77/train.csv", 77, 10_003), ("smp2017/derived/train.tsv", 31, 2299)],
)
def test_published_tables(data, name, intents, count):
    found = examples(read_schema(data / name))
    assert (len(found), sum(map(len, found.values()))) == (intents, count)
