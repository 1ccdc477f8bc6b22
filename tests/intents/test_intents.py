import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import uptake
from uptake.intents import scorer
from uptake.intents.ridge import kernel_of, solve

NAMES = {"intents": ["play_music", "setAlarm", "order_pizza", "check-weather"]}
NONSENSE = ["", "   ", "🙂🎉", "?!", "jfkdlsjf", "qqqwww eeerrr", "hjkhjk asdf", "xcvbxcvb", ";lkj;lkj"]


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("could we have a table for five on Sunday", "restaurant.book"),
        ("we won't be needing that table, sorry", "restaurant.cancel"),
        ("send a cab to the airport", "taxi.book"),
        ("how much is a ride to the stadium", "taxi.fare"),
        ("is it going to snow in Oslo", "weather.forecast"),
    ],
)
def test_finds_the_intent_and_domain_of_new_wordings(nlu, text, intent):
    answer = nlu.parse(text).intent
    assert (answer.name, answer.domain) == (intent, intent.split(".")[0])
    assert answer.confidence > 0.5


def test_names_alone_are_enough():
    nlu = uptake.load(NAMES)
    texts = ["put on some jazz", "wake me at six", "a large margherita pizza please", "is it sunny outside"]
    assert [answer.intent.name for answer in nlu.parse_many(texts)] == NAMES["intents"]


def test_a_name_holds_its_own_beside_intents_with_examples(nlu):
    grown = uptake.load(nlu.schema.with_examples([("lost property", "lost_property")]))
    assert grown.parse("I lost my umbrella, has it been handed in").intent.name == "lost_property"
    assert grown.parse("send a cab to the airport").intent.name == "taxi.book"


def test_one_intent_is_a_schema():
    nlu = uptake.load({"intents": {"refund": "ask for money back"}})
    assert nlu.parse("I want a refund").intent.name == "refund"
    assert nlu.parse("how tall is Everest").intent.name is None


@pytest.mark.parametrize("text", ["who painted the Mona Lisa", "reset my password", "play some jazz"])
def test_rejects_outsiders_unseen_and_keeps_the_ranking(nlu, text):
    answer = nlu.parse(text).intent
    assert (answer.name, answer.domain) == (None, None)
    chances = [guess.confidence for guess in answer.ranking]
    assert len(chances) == 5
    assert chances == sorted(chances, reverse=True)
    assert answer.confidence == chances[0] < 0.5


@pytest.mark.parametrize(
    "schema", [NAMES, {"intents": {"hello": ["hi", "hey"], "bye": ["bye", "cya"]}}, "bot"]
)
def test_nonsense_is_out_of_scope(nlu, schema):
    nlu = nlu if schema == "bot" else uptake.load(schema)
    assert [answer.intent.name for answer in nlu.parse_many(NONSENSE)] == [None] * len(NONSENSE)


def test_uses_outsiders_when_given(nlu):
    text = "book me a flight to Rome"
    assert nlu.parse(text).intent.name is not None
    flights = [
        ("I need a flight to Paris", None),
        ("book a plane ticket", None),
        ("book a flight for me", None),
    ]
    wary = uptake.load(nlu.schema.with_examples(flights))
    assert wary.parse(text).intent.name is None
    assert wary.parse("book me a taxi to the zoo").intent.name == "taxi.book"


def test_each_example_comes_back_as_its_own_intent(nlu):
    for intent in nlu.schema.intents:
        for answer in nlu.parse_many(example.text.upper() for example in intent.examples):
            assert answer.intent.name == intent.name
            assert answer.intent.confidence > 0.95


def test_an_emoji_that_is_an_example_is_in_scope():
    nlu = uptake.load({"intents": {"yes": ["yes", "👍"], "no": ["no", "👎"]}})
    assert [answer.intent.name for answer in nlu.parse_many(["👍", "👎", "🎉"])] == ["yes", "no", None]


CHINESE = {
    "天气": ["今天天气怎么样", "明天会下雨吗", "北京气温多少度"],
    "音乐": ["放一首歌", "我想听周末的流行音乐", "来点轻音乐"],
    "火车": ["买一张去上海的火车票", "查一下高铁时刻", "最早的列车几点"],
}


@pytest.mark.parametrize("language", [{"language": "zh-CN"}, {}])
def test_chinese_works_with_or_without_a_language(language):
    nlu = uptake.load({**language, "intents": CHINESE})
    answers = nlu.parse_many(["后天广州冷不冷", "播放一些爵士乐", "订去南京的动车票", "帮我写一封辞职信"])
    assert [answer.intent.name for answer in answers] == ["天气", "音乐", "火车", None]


def test_a_schema_that_the_encoder_cannot_read_is_refused():
    with pytest.raises(uptake.ModelError, match="--encoder multilingual"):
        uptake.load({"intents": CHINESE}, encoder="english")


def test_the_fit_is_cached_by_content_and_damage_only_costs_time(cache):
    def fits():
        return {file: file.stat().st_mtime_ns for file in (cache / "intents").glob("*")}

    schema = {"intents": {"stop": ["halt the belt"], "go": ["run the belt"]}}
    before = fits()
    answer = uptake.load(schema).parse("stop it")
    after = fits()
    (file,) = after.keys() - before.keys()
    assert uptake.load(schema).parse("stop it") == answer
    assert fits() == after
    file.write_bytes(file.read_bytes()[:100])
    assert uptake.load(schema).parse("stop it") == answer
    schema["intents"]["go"].append("stop it")
    assert uptake.load(schema).parse("stop it").intent.name == "go"


def test_a_schema_past_the_most_centres_is_merged_and_still_right(monkeypatch):
    monkeypatch.setattr(scorer, "MOST_CENTRES", 80)
    monkeypatch.setattr(scorer, "MOST_PROBES", 20)
    rng = random.Random(0)
    verbs = {"open": ["open", "unlock"], "close": ["close", "shut"], "clean": ["clean", "wash"]}
    things = [
        f"{place} {thing}" for place in ("back", "front", "side") for thing in ("door", "gate", "hatch")
    ]
    intents = {
        name: [f"{rng.choice(words)} {rng.choice(things)} {number}" for number in range(60)]
        for name, words in verbs.items()
    }
    nlu = uptake.load({"intents": {**intents, "paint": ["paint the fence"]}})
    texts = ["open the side gate", "shut the back door", "wash the front hatch", "paint that fence"]
    assert [answer.intent.name for answer in nlu.parse_many(texts)] == ["open", "close", "clean", "paint"]


@settings(derandomize=True, max_examples=20, deadline=None)
@given(st.integers(3, 12), st.integers(0, 10**6))
def test_leave_one_out_scores_equal_refitting_without_the_row(rows, seed):
    rng = np.random.default_rng(seed)
    points = rng.normal(size=(rows, 8)).astype("f")
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    kernel, targets = kernel_of(points @ points.T), np.eye(3, dtype="f")[rng.integers(3, size=rows)]
    ridge = rng.uniform(0.05, 1, rows)
    _, left_out = solve(kernel.copy(), ridge, targets, 2)
    for row in (rows - 2, rows - 1):
        rest = np.arange(rows) != row
        refitted = np.linalg.solve((kernel + np.diag(ridge))[rest][:, rest], targets[rest])
        np.testing.assert_allclose(left_out[row - rows], kernel[row, rest] @ refitted, atol=1e-3)
