import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from uptake.errors import SchemaError
from uptake.formats.schemas import read_schema, schema_problems
from uptake.schema import Domain, Example, Intent, Place, Schema, Span, Value

EXAMPLES = Path(__file__).parents[3] / "examples"


def texts(examples):
    return [example.text for example in examples]


def content(schema):
    intents = [(i.name, i.description, [(e.text, e.spans) for e in i.examples]) for i in schema.intents]
    return schema.language, schema.domains, intents, [(s.name, s.type, s.values) for s in schema.slots]


def test_domains_annotations_and_places(write):
    path = write("""
        language: en
        domains:
          restaurant:
            description: eating out
            intents:
              book:
                description: reserve a table
                examples: ["🍝 for [two](people) in [York](city)"]
              cancel: cancel a reservation
            slots:
              people: {type: number}
        slots: [city]
        out_of_scope: [tell me a joke]
        """)
    schema, file = read_schema(path), str(path)
    spans = (Span("restaurant.people", 6, 9), Span("city", 13, 17))
    example = Example("🍝 for two in York", spans, Place(file, 8))
    assert schema.language == "en"
    assert schema.domains == (Domain("restaurant", "eating out"),)
    assert schema.intents == (
        Intent("restaurant.book", "restaurant", "reserve a table", (example,), Place(file, 6)),
        Intent("restaurant.cancel", "restaurant", "cancel a reservation", (), Place(file, 9)),
    )
    assert [(s.name, s.type, s.place.line) for s in schema.slots] == [
        ("city", "text", 12),
        ("restaurant.people", "number", 11),
    ]
    assert schema.out_of_scope == (Example("tell me a joke", (), Place(file, 13)),)
    assert schema_problems(path) == []


def test_short_forms_of_an_intent(write):
    path = write("""
        intents:
          a:
          b: null
          c: says c
          d: [one, two]
          e:
            examples: |
              first

              # a comment
              -5 degrees
          f: |
            - third: yes
          out_of_scope: [a joke]
        """)
    schema = read_schema(path)
    assert [
        (i.name, i.description, [(e.text, e.place.line) for e in i.examples]) for i in schema.intents
    ] == [
        ("a", "", []),
        ("b", "", []),
        ("c", "says c", []),
        ("d", "", [("one", 5), ("two", 5)]),
        ("e", "", [("first", 8), ("-5 degrees", 11)]),
        ("f", "", [("third: yes", 13)]),
    ]
    assert texts(schema.out_of_scope) == ["a joke"]


def test_bare_names_and_dotted_names(write):
    schema = read_schema(write("intents: [greet, taxi.book, '3.5']"))
    assert [(i.name, i.domain) for i in schema.intents] == [
        ("greet", None),
        ("taxi.book", "taxi"),
        ("3.5", None),
    ]
    assert schema.domains == (Domain("taxi"),)


def test_pasted_no_break_spaces(write):
    (intent,) = read_schema(write("intents:\n\xa0\xa0a:\xa0says a")).intents
    assert (intent.name, intent.description) == ("a", "says a")


def test_every_scalar_is_text(write):
    schema = read_schema(write("language: no #Norwegian\nintents:\n  yes: [yes, 12:30, 007, null, 1.50]"))
    assert (schema.language, schema.intents[0].name) == ("no", "yes")
    assert texts(schema.intents[0].examples) == ["yes", "12:30", "007", "null", "1.50"]


@pytest.mark.parametrize("text", ["oh [laughs] fine", "[a] (b)", "see [it](https://example.org/a)", "x[](y)"])
def test_other_brackets_stay_text(text):
    assert read_schema({"intents": {"a": [text]}}).intents[0].examples == (
        Example(text, (), Place("<schema>")),
    )


def test_slots(write):
    path = write("""
        slots:
          area: {values: [north, {centre: [center, downtown]}]}
          name: {type: text, values: [Nando's]}
          size: [small, {large: big}]
          people: number
          note: anything else
        """)
    assert [(s.name, s.type, s.description, s.values) for s in read_schema(path).slots] == [
        ("area", "list", "", (Value("north"), Value("centre", ("center", "downtown")))),
        ("name", "text", "", (Value("Nando's"),)),
        ("size", "list", "", (Value("small"), Value("large", ("big",)))),
        ("people", "number", "", ()),
        ("note", "text", "anything else", ()),
    ]


def test_topics_or_a_language_alone_make_a_schema(write):
    path = write("topics:\n  a: about a\n  b: {description: about b, examples: [so b]}")
    assert [(t.name, t.description, texts(t.examples), t.place.line) for t in read_schema(path).topics] == [
        ("a", "about a", [], 2),
        ("b", "about b", ["so b"], 3),
    ]
    assert [t.name for t in read_schema(write("topics: [a, b]")).topics] == ["a", "b"]
    assert read_schema(write("language: zh-CN")) == Schema(language="zh-CN")


def test_an_encoder_folder_is_found_from_the_schema(write, tmp_path):
    assert read_schema(write("encoder: ./mini")).encoder == str(tmp_path / "mini")
    assert read_schema(write("encoder: accurate")).encoder == "accurate"


def test_aliases_and_merges(write):
    path = write("""
        domains:
          bus: {slots: &shared {day: date, seats: number}}
          cab:
            slots: {<<: *shared, seats: [four, six]}
        """)
    types = {slot.name: slot.type for slot in read_schema(path).slots}
    assert types == {"bus.day": "date", "bus.seats": "number", "cab.day": "date", "cab.seats": "list"}


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("", None, "defines nothing"),
        ("# later\nintents:\n", None, "defines nothing"),
        ("- a\n- b", 1, "must be a mapping"),
        ("Intent:\n  a:", 1, "did you mean `intents`"),
        ("intents:\n  a:\n    exmaples: [x]", 3, "did you mean `examples`"),
        ("intents:\n  a:\n  b:\n  a:", 4, "appears twice (first on line 2)"),
        ("intents: [t.a]\ndomains:\n  t:\n    intents: [a]", 4, "`t.a` appears twice"),
        ("intents:\n  a:\n  examples: [x]", 3, "indent it"),
        ("intents:\n  - name: a\n    examples: [x]", 2, "write its name as a key"),
        ("intents:\n  a:\n    - note: this", 3, "put it in quotes"),
        ("intents:\n  a:\n    - a: b: c", 3, "must be put in quotes"),
        ("intents:\n  a:\n    - [two](people) please", 3, 'starts with "[" must be put in quotes'),
        ("intents:\n  a:\n    - [noise]", 3, "put it in quotes"),
        ("intents:\n  a: [for [two](people)]", 2, "in quotes"),
        ("intents:\n  a:\n    - order #12 is late", 3, "drops the rest"),
        ("intents:\n  a:\n    - #12 is late", 3, "drops the rest"),
        ("intents:\n  a:\n    - !help me", 3, "for a tag"),
        ("intents:\n  a:\n    - *hugs", 3, "put it in quotes"),
        ("intents:\n  a:\n    - one\n     - two", 3, "line up their dashes"),
        ("intents:\n  a:\n    examples:\n      one\n      two", 4, "into one line"),
        ("intents:\n  a:\n    examples: >\n      one\n      two", 3, "into one line"),
        ("intents:\n  a:\n    - 'tis so\n    - more", 3, "close the quote"),
        ("intents:\n\ta:", 2, "not tabs"),
        ("intents:\n  é: b\x07", 2, "U+0007"),
        ("intents: [a]\n---\nintents: [b]", 3, "second YAML document"),
        ("slots: [people]\nintents:\n  a:\n    - for [2](peple)", 4, "did you mean `people`"),
        ('intents:\n  a: |\n    - for [2]{"entity": "n"}', 3, "Rasa's style"),
        ("slots:\n  a: {type: numbr}", 2, "did you mean `number`"),
        ("slots:\n  a: {type: list}", 2, "no values"),
        ("slots:\n  a:\n    values: x, y", 3, "must be a list"),
        ("slots:\n  a:\n    - x: y, z", 3, "one synonym or several"),
        ("slots:\n  a:\n    - x: [z]\n    - y: [z]", 4, "both `x` and `y`"),
        ("intents: " + "[" * 100_000, 1, "levels deep"),
        ("intents: &a [*a]", 1, "no finished"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_mistakes(write, text, line, message):
    path = write(text)
    with pytest.raises(SchemaError) as caught:
        read_schema(path)
    assert (caught.value.file, caught.value.line) == (str(path), line)
    assert message in caught.value.cause


def test_all_problems_come_in_order_of_line(write):
    path = write("intents:\n  a: ['[x](y)']\n  b: {exampls: []}\nslots:\n  s: {type: colour}\nlang: en")
    assert [problem.line for problem in schema_problems(path)] == [2, 3, 5, 6]
    with pytest.raises(SchemaError, match="line 2"):
        read_schema(path)


def test_limits(write):
    rows = ["a0: &a0 [x]"] + [f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]" for n in range(1, 12)]
    assert "aliases repeat" in schema_problems(write("\n".join(rows)))[0].cause
    assert "levels deep" in schema_problems(write("[" * 100_000, "bot.json"))[0].cause
    problems = schema_problems(write("out_of_scope:\n" + "- a: b\n" * 2000))
    assert len(problems) == 1001
    assert "stopped after" in problems[-1].cause
    with (path := write("")).open("wb") as file:
        file.truncate(64_000_001)
    assert "64 MB" in schema_problems(path)[0].cause


def test_missing_file(tmp_path):
    with pytest.raises(SchemaError, match="no such file"):
        read_schema(tmp_path / "absent.yml")


def test_json_has_lines_and_whole_emoji(write):
    path = write('{\n\t"intents": {"a": null,\n\t"b": [\n"\\ud83d\\ude00 \\"{x}\\"", 1.50]}}', "bot.json")
    a, b = read_schema(path).intents
    assert (a.description, a.place.line) == ("", 2)
    assert [(e.text, e.place.line) for e in b.examples] == [('😀 "{x}"', 4), ("1.50", 4)]
    for bad in ('{"intents": {"a": "",\n"a": ""}}', '{"intents":\n["a",]}', '{"intents":\n["\\ud83d"]}'):
        assert [problem.line for problem in schema_problems(write(bad, "bot.json"))] == [2]


def test_python_values_that_are_refused():
    looped = {}
    looped["intents"] = looped
    assert "levels deep" in schema_problems(looped)[0].cause
    assert "bool at ['intents']['a'][0]" in schema_problems({"intents": {"a": [True]}})[0].cause


def test_yaml_json_and_mapping_agree(write):
    layout = yaml.load((EXAMPLES / "bot.yml").read_text(), yaml.BaseLoader)
    expected = content(read_schema(EXAMPLES / "bot.yml"))
    assert content(read_schema(layout)) == expected
    assert content(read_schema(write(json.dumps(layout, indent=1), "bot.json"))) == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_as_windows_saves_it(tmp_path, encoding):
    path = tmp_path / "bot.yml"
    path.write_text((EXAMPLES / "bot.yml").read_text(), encoding=encoding, newline="\r\n")
    assert content(read_schema(path)) == content(read_schema(EXAMPLES / "bot.yml"))


def test_the_shipped_examples():
    bot, support = read_schema(EXAMPLES / "bot.yml"), read_schema(EXAMPLES / "support.yml")
    assert {"restaurant.book", "restaurant.cancel", "restaurant.change"} <= {i.name for i in bot.intents}
    assert not bot.topics
    assert [topic.name for topic in support.topics] == [
        "delivery",
        "returns",
        "billing",
        "account",
        "products",
    ]


def test_multiwoz(data):
    slots = {slot.name: slot for slot in read_schema(data / "multiwoz/schema.yml").slots}
    assert len(slots) == 30
    assert slots["hotel.internet"].values == (Value("yes"), Value("no"))


WORDS = st.text("ab é😀:#", min_size=1, max_size=6).filter(str.strip)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(WORDS, st.booleans()), min_size=1, max_size=5))
def test_spans_point_at_the_annotated_words(parts):
    marked = "".join(f"[{words}](s)" if is_slot else words for words, is_slot in parts)
    example = read_schema({"slots": ["s"], "intents": {"a": [marked]}}).intents[0].examples[0]
    assert example.text == "".join(words for words, _ in parts).strip()
    assert [example.text[s.start : s.end] for s in example.spans] == [
        w.strip() for w, is_slot in parts if is_slot
    ]


PIECES = (
    "intents: slots: domains: examples: values: nlu: intent: service_name: a &a *a <<: [x](y) [ ] { } | ' ? #"
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*PIECES.split(), " ", " ", "- ", "\n", "\n  ", "\n    "]), max_size=14))
@pytest.mark.filterwarnings("ignore::uptake.errors.UptakeWarning")
def test_any_text_loads_or_has_problems(tmp_path_factory, pieces):
    path = tmp_path_factory.getbasetemp() / "any.yml"
    path.write_text("".join(piece + " " * piece.endswith(":") for piece in pieces))
    assert schema_problems(path) or read_schema(path) != Schema()
