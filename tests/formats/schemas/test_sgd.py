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


def test_the_slots_that_intents_take(write):
    text = """
        [{"service_name": "ferry", "slots": [{"name": "ferry-port"}, {"name": "deck"}, {"name": "fare"}],
          "intents": [{"name": "Buy", "required_slots": ["ferry-port"], "optional_slots": {"deck": "top"}}]},
         {"service_name": "bus", "slots": [{"name": "stop"}], "intents": [{"name": "Find"}]}]
        """
    schema = read_schema(write(text, "schema.json"))
    assert (schema.intents[0].required, schema.intents[0].optional) == (("ferry.port",), ("ferry.deck",))
    assert [slot.name for slot in schema.slots if slot.ask_only] == ["ferry.fare"]
    (problem,) = schema_problems(write(text.replace('["ferry-port"]', '["quay"]'), "schema.json"))
    assert (problem.line, "`quay`" in problem.cause) == (2, True)


def test_what_multiwoz_users_only_ask_for(data):
    slots = read_schema(data / "multiwoz/2.2/schema.json").slots
    asked = {slot.name for slot in slots if slot.ask_only and slot.domain in ("hotel", "taxi")}
    assert asked == {"hotel.address", "hotel.phone", "hotel.postcode", "hotel.ref", "taxi.type", "taxi.phone"}
