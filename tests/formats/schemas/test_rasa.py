import json

import pytest

from uptake.errors import SchemaError, UptakeWarning
from uptake.formats.schemas import read_schema, schema_problems
from uptake.schema import Span, Value


def examples(schema):
    return {intent.name: [example.text for example in intent.examples] for intent in schema.intents}


def nlu(intent, text):
    return f"nlu:\n- intent: {intent}\n  examples: |\n    - {text}\n"


def test_examples_and_their_lines(write):
    path = write("""
        version: "3.1"
        nlu:
        - intent: greet #friendly
          examples: |
            - hello: there #1
            # - switched off

            -hi
        - intent: faq/ask_name
          metadata: {tone: calm}
          examples:
          - text: |
              who are you
            metadata: {tone: cross}
        - regex: code
          examples: |
            - [0-9]{5}
        - intent: out_of_scope/food
          examples: |
            - pizza
        - intent: nlu_fallback
          examples: |
            - blah
        responses:
          utter_faq/ask_name: [{text: a bot}]
        """)
    schema = read_schema(path)
    assert examples(schema) == {"greet": ["hello: there #1", "hi"], "faq/ask_name": ["who are you"]}
    assert [e.place.line for intent in schema.intents for e in intent.examples] == [5, 8, 13]
    assert [example.text for example in schema.out_of_scope] == ["pizza", "blah"]
    assert schema.slots == ()


def test_entities_synonyms_and_lookups(write):
    path = write("""
        nlu:
        - intent: fly
          examples: |
            - in [Oslo](city) or [NYC](city:New York)
            - to [LA]{"entity": "city", "role": "to", "value": "Los Angeles"} [sic]
            - [two][{"entity": "seats", "value": 2}, {"entity": "bags"}]
        - synonym: New York
          examples: |
            - Big Apple
        - lookup: city
          examples: |
            - Rome
            - oslo
        - lookup: airline
          examples: |
            - Acme Air
        """)
    schema = read_schema(path)
    assert [(e.text, e.spans) for e in schema.intents[0].examples] == [
        ("in Oslo or NYC", (Span("city", 3, 7), Span("city", 11, 14))),
        ("to LA [sic]", (Span("city_to", 3, 5),)),
        ("two", (Span("seats", 0, 3), Span("bags", 0, 3))),
    ]
    cities = (
        Value("Oslo"),
        Value("New York", ("NYC", "Big Apple")),
        Value("Los Angeles", ("LA",)),
        Value("Rome"),
    )
    assert {slot.name: slot.values for slot in schema.slots} == {
        "city": cities,
        "city_to": cities,
        "seats": (Value("2", ("two",)),),
        "bags": (Value("2", ("two",)),),  # as in Rasa, a synonym holds for every entity
        "airline": (Value("Acme Air"),),
    }
    assert {slot.type for slot in schema.slots} == {"text"}


def test_what_rasa_skips_is_skipped_with_a_warning(write):
    with pytest.warns(UptakeWarning) as caught:
        schema = read_schema(write(nlu("a", "kept") + "    no dash\n- intent: empty\n"))
    assert examples(schema) == {"a": ["kept"]}
    assert "line 5: `no dash`" in str(caught[0].message)
    assert "line 6: the intent `empty`" in str(caught[1].message)


def test_mistakes(write):
    problems = schema_problems(write(nlu("a", "[x]{entity: y}") + "- intnet: b\n"))
    assert [problem.line for problem in problems] == [4, 5]
    assert "did you mean `intent`" in problems[1].cause
    with pytest.raises(SchemaError, match="name the project's folder"):
        read_schema(write("version: '3.1'\nintents: [greet]\nresponses: {}", "domain.yml"))


def test_project(write, tmp_path):
    files = [
        write(nlu("greet", "hi"), "data/a.yml"),
        write("stories:\n- story: [broken", "data/stories.yml"),
        write(nlu("greet", "hello") + "rules: []", "data/more/b.yaml"),
        write("language: de\npipeline:\n- name: X", "config.yml"),
    ]
    write("intents: [greet, button_only]", "domain.yml")
    for name in ("tests/t.yml", "models/m.yml", "data/tests/t.yml", "data/.checkpoints/a.yml"):
        write(nlu("greet", "held out"), name)
    schema = read_schema(tmp_path)
    assert (schema.language, examples(schema)) == ("de", {"greet": ["hi", "hello"]})
    assert [e.place.file for e in schema.intents[0].examples] == [str(files[0]), str(files[2])]
    assert examples(read_schema(tmp_path / "data")) == {"greet": ["hi", "hello"]}


def test_project_problems_cover_every_file(write, tmp_path):
    assert "no Rasa NLU data" in schema_problems(tmp_path)[0].cause
    first, second = (
        write("nlu:\n- intent: 'a", "data/a.yml"),
        write(nlu("b", '[x]{"role": "r"}'), "data/b.yml"),
    )
    assert [(p.file, p.line) for p in schema_problems(tmp_path)] == [(str(first), 2), (str(second), 4)]


def test_older_json_and_markdown(write):
    entity = {"start": 4, "end": 7, "entity": "city", "value": "New York"}
    older = {
        "common_examples": [{"text": " to NYC", "intent": "fly", "entities": [entity]}],
        "entity_synonyms": [{"value": "New York", "synonyms": ["Big Apple"]}],
        "lookup_tables": [{"name": "city", "elements": ["Rome"]}],
    }
    markdown = """
        <!-- ## intent:old
        - gone -->
        ## intent:fly
        * to [NYC](city:New York) <!-- a note -->
        ## synonym:New York
        - Big Apple
        ## lookup:city
        - Rome
        """
    for path, line in (
        (write(json.dumps({"rasa_nlu_data": older}), "nlu.json"), 1),
        (write(markdown, "nlu.md"), 4),
    ):
        schema = read_schema(path)
        (example,) = schema.intents[0].examples
        assert (example.text, example.spans, example.place.line) == ("to NYC", (Span("city", 3, 6),), line)
        assert schema.slots[0].values == (Value("New York", ("NYC", "Big Apple")), Value("Rome"))
    entity["end"] = 70
    assert (
        "cannot be placed"
        in schema_problems(write(json.dumps({"rasa_nlu_data": older}), "nlu.json"))[0].cause
    )
