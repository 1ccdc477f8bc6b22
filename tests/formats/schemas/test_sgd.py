from uptake.formats.schemas import read_schema, schema_problems
from uptake.schema import Domain, Intent, Place, Value


def test_a_service_is_a_domain(write):
    text = """
        [{"service_name": "ferry", "description": "sea crossings",
          "intents": [{"name": "BuyTicket", "description": "buy a crossing", "is_transactional": true}],
          "slots": [
            {"name": "ferry-deck", "is_categorical": true, "possible_values": ["upper", "lower"]},
            {"name": "port", "description": "where to", "is_categorical": false, "possible_values": []}]}]
        """
    path = write(text, "schema.json")
    schema = read_schema(path)
    assert schema.domains == (Domain("ferry", "sea crossings"),)
    assert schema.intents == (Intent("ferry.BuyTicket", "ferry", "buy a crossing", (), Place(str(path), 2)),)
    assert [(s.name, s.type, s.description, s.values, s.place.line) for s in schema.slots] == [
        ("ferry.deck", "list", "", (Value("upper"), Value("lower")), 4),
        ("ferry.port", "text", "where to", (), 5),
    ]


def test_missing_and_repeated_names(write):
    path = write('[{"service_name": "a",\n"intents": [{}]},\n{"service_name": "a"}]', "schema.json")
    assert [problem.line for problem in schema_problems(path)] == [2, 3]


def test_the_published_schema(data):
    schema = read_schema(data / "sgd/train/schema.json")
    assert (len(schema.domains), len(schema.intents), len(schema.slots)) == (26, 53, 215)
