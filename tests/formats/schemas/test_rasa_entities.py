import json

import pytest

from uptake.errors import UptakeWarning
from uptake.formats.schemas import read_schema, schema_problems
from uptake.schema import Value
from uptake.values.lexicon import Lexicon

NLU = r"""
    nlu:
    - intent: fly
      examples: |
        - from [OSL]{"entity": "airport", "role": "departure"} to [LHR]{"entity": "airport", "role": "to"}
        - [coach](cabin:economy) for [two](seats) or [a pair](seats:2), [with bags](bags:true)
    - regex: airport
      examples: |
        - [A-Z]{3}
    - regex: booking
      examples: |
        - \d{6}
    - regex: greeting
      examples: |
        - hel+o
    - synonym: business
      examples: |
        - club
    """


def test_regexes_roles_and_the_types_of_the_domain(write, tmp_path):
    write(NLU, "data/nlu.yml")
    write("entities:\n- booking\n- airport: {roles: [departure, to]}", "domain.yml")
    domain = """
        slots:
          class:
            type: categorical
            values: [Economy, business, __other__]
            mappings: [{type: from_entity, entity: cabin}]
          seats: {type: float, mappings: [{type: from_entity, entity: seats}]}
          luggage: {type: bool, mappings: [{type: from_entity, entity: bags}]}
          airport: {type: bool, mappings: [{type: custom}]}
        """
    write(domain, "domain/slots.yml")
    slots = read_schema(tmp_path).slots
    airports = (Value("OSL"), Value("LHR"))
    assert {slot.name: (slot.type, slot.description, slot.values, slot.patterns) for slot in slots} == {
        "airport_departure": ("text", "departure airport", airports, ("[A-Z]{3}",)),
        "airport_to": ("text", "to airport", airports, ("[A-Z]{3}",)),
        "cabin": ("list", "", (Value("Economy", ("coach",)), Value("business", ("club",))), ()),
        "seats": ("number", "", (Value("2", ("a pair",)),), ()),
        "bags": ("boolean", "", (Value("true", ("with bags",)),), ()),
        "booking": ("text", "", (), (r"\d{6}",)),
    }
    assert Lexicon(slots).lookup("cabin", "Coach") == "Economy"


def test_a_version_2_domain(write, tmp_path):
    write(NLU, "data/nlu.yml")
    domain = """
        slots:
          cabin: {type: categorical, values: [business]}
          party: {type: float}
          bags: {type: bool, auto_fill: false}
        forms:
          trip: {required_slots: {party: [{type: from_entity, entity: seats}]}}
        """
    write(domain, "domain.yml")
    types = {slot.name: slot.type for slot in read_schema(tmp_path).slots if "airport" not in slot.name}
    assert types == {"cabin": "list", "seats": "number", "bags": "text"}


def test_each_entity_keeps_its_own_reading_of_a_word(write):
    path = write("""
        nlu:
        - intent: go
          examples: |
            - to [LA](city:Los Angeles) or [big apple](city)
            - to [LA](state:Louisiana)
        - synonym: New York
          examples: |
            - Big Apple
        """)
    schema = read_schema(path)
    lexicon = Lexicon(schema.slots)
    assert [
        lexicon.lookup(span.slot, example.text[span.start : span.end])
        for example in schema.intents[0].examples
        for span in example.spans
    ] == ["Los Angeles", "New York", "Louisiana"]


def test_synonyms_of_no_entity_are_reported(write):
    with pytest.warns(UptakeWarning, match="line 15: the synonyms of `business`"):
        read_schema(write(NLU))


def test_a_broken_regex_has_its_file_and_line(write, tmp_path):
    path = write(NLU.replace("[A-Z]{3}", "[A-Z"), "data/nlu.yml")
    assert [(problem.file, problem.line) for problem in schema_problems(tmp_path)] == [(str(path), 8)]


def test_older_regexes_and_lookup_files(write):
    write("Oslo\nRome\n", "data/lists/city.txt")
    older = {
        "regex_features": [{"name": "city", "pattern": r"\w+ville"}],
        "lookup_tables": [{"name": "city", "elements": "data/lists/city.txt"}],
    }
    for path in (
        write(json.dumps({"rasa_nlu_data": older}), "data/nlu.json"),
        write("## regex:city\n- \\w+ville\n## lookup:city\ndata/lists/city.txt", "data/nlu.md"),
    ):
        (slot,) = read_schema(path).slots
        assert (slot.values, slot.patterns) == ((Value("Oslo"), Value("Rome")), (r"\w+ville",))
    with pytest.warns(UptakeWarning, match="not in the project"):
        read_schema(write("## intent:a\n- hi\n## lookup:city\nabsent.txt", "data/nlu.md"))
