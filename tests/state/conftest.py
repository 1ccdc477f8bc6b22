from datetime import datetime, timedelta, timezone

import pytest

import uptake

WEDNESDAY = datetime(2027, 1, 6, 18, tzinfo=timezone(timedelta(hours=1)))
CITIES = ["Leeds", "Paris", "Boston", "Oslo", {"New York": ["NYC"]}]
TRAVEL = {
    "domains": {
        "flight": {
            "description": "book flights",
            "intents": {"book": {"examples": ["I need a flight", "book me a plane ticket", "fly me there"]}},
            "slots": {
                "origin": {"description": "city to fly from", "values": CITIES},
                "destination": {"description": "city to fly to", "values": CITIES},
                "date": {"description": "day of the flight", "type": "date"},
                "adults": {"description": "number of adults", "type": "number"},
                "children": {"description": "number of children", "type": "number"},
                "fare": {"description": "price of the ticket", "type": "money", "ask_only": "true"},
            },
        },
        "restaurant": {
            "description": "find and book restaurants",
            "intents": {"book": {"examples": ["book a table", "I want a place to eat", "reserve dinner"]}},
            "slots": {
                "name": {"description": "name of the restaurant", "type": "text"},
                "food": {"description": "cuisine", "values": ["Italian", "Chinese", "Indian", "Mexican"]},
                "area": {
                    "description": "part of town",
                    "values": ["north", "south", {"centre": ["downtown"]}],
                },
                "date": {"description": "day of the booking", "type": "date"},
                "time": {"description": "time of the booking", "type": "time"},
                "people": {"description": "number of guests", "type": "number"},
                "outside": {"description": "whether to sit outside", "type": "boolean"},
                "phone": {
                    "description": "phone number of the restaurant",
                    "type": "text",
                    "ask_only": "true",
                },
            },
        },
    }
}


@pytest.fixture(scope="session")
def travel():
    """A schema that the tracker never saw, with no annotated example."""
    return uptake.load(TRAVEL)


@pytest.fixture(scope="session")
def play():
    """The answers to lines said on a Wednesday. Those that start with `S:` are the system's."""

    def run(chat, *lines):
        chat = chat.start() if isinstance(chat, uptake.Analyzer) else chat
        return [
            chat.add(line.removeprefix("S: "), "system" if line.startswith("S: ") else "user", time=WEDNESDAY)
            for line in lines
        ]

    return run


@pytest.fixture(scope="session")
def values(play):
    """The state's values after those lines."""
    return lambda *given: {slot: held.value for slot, held in play(*given)[-1].state.items()}
