import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from uptake.errors import InputError
from uptake.formats import native, read

CORPORA = ("sgd.json", "multiwoz.json", "multiwoz.tsv", "woz.json")


def mention(slot, value, start=None, end=None):
    return {"slot": slot, "value": value, "start": start, "end": end}


def test_sgd_states_add_up_over_services_and_drop_what_a_frame_drops(samples):
    (dialogue,) = read(samples / "sgd.json")
    first, _, second, _, third = dialogue.turns
    table = {"Tables_1.name": "Café Noor", "Tables_1.time": ["7 pm", "19:00"]}
    assert (dialogue.id, first.text) == ("1_00000", "Two seats at Café Noor,  please. ")
    assert [turn.role for turn in dialogue.turns] == ["user", "system", "user", "system", "user"]
    assert first.labels["state"] == {"Tables_1.name": "Café Noor", "Tables_1.seats": "2"}
    assert second.labels["state"] == table | {"Cabs_1.kind": "dontcare"}
    assert third.labels["state"] == table | {"Cabs_1.kind": "dontcare", "Cabs_1.riders": "3"}
    assert (second.labels["domains"], third.labels["domains"]) == (["Tables_1", "Cabs_1"], ["Cabs_1"])
    assert (second.labels["requested"], third.labels["requested"]) == (["Tables_1.phone"], [])


def test_sgd_mentions_come_from_spans_and_actions(samples):
    turns = read(samples / "sgd.json")[0].turns
    assert [turn.labels["mentions"] for turn in turns] == [
        [mention("Tables_1.name", "Café Noor", 13, 22), mention("Tables_1.seats", "2")],
        [mention("Tables_1.time", "7 pm", 13, 17), mention("Tables_1.outdoors", "False")],
        [mention("Cabs_1.kind", "dontcare")],
        [],
        [],
    ]
    assert list(turns[1].labels) == ["mentions"]


def user_says(text, frame):
    return json.dumps(
        [{"dialogue_id": "d", "turns": [{"speaker": "USER", "utterance": text, "frames": [frame]}]}]
    )


def test_multiwoz_2_2_drops_the_domain_from_slot_names_and_has_copied_values(turns):
    spans = [
        {"slot": "taxi-leaveat", "start": 3, "exclusive_end": 8, "value": "09:15"},
        {"slot": "taxi-departure", "copy_from": "hotel-name", "value": ["the larch"]},
    ]
    state = {"requested_slots": ["taxi-phone"], "slot_values": {"taxi-leaveat": ["09:15"], "taxi-type": []}}
    (turn,) = turns("d.json", user_says("at 09:15", {"service": "taxi", "slots": spans, "state": state}))
    assert turn.labels == {
        "state": {"taxi.leaveat": "09:15"},
        "requested": ["taxi.phone"],
        "domains": ["taxi"],
        "mentions": [mention("taxi.leaveat", "09:15", 3, 8)],
    }


def test_a_frame_without_labels_is_unknown_not_empty(turns):
    assert turns("d.json", user_says("hi", {"service": "taxi"}))[0].labels == {"domains": ["taxi"]}


def test_a_span_outside_its_utterance_is_placed(turns):
    frame = {"service": "taxi", "slots": [{"slot": "to", "start": 1, "exclusive_end": 9}]}
    with pytest.raises(InputError, match=r"d\.json, line 1: dialogue d, turn 1: the span of 'to', 1 to 9"):
        turns("d.json", user_says("hi", frame))


def test_multiwoz_gives_the_same_labels_in_both_layouts(samples):
    (original,), (star, other) = read(samples / "multiwoz.json"), read(samples / "multiwoz.tsv")
    hotel = {"hotel.area": "dontcare", "hotel.parking": "yes", "hotel.type": "guest house"}
    assert [(turn.role, turn.text, turn.labels.get("state")) for turn in star.turns] == [
        ("user", "A guesthouse with parking , anywhere .", hotel),
        ("system", "Which day ?", None),
        (
            "user",
            '"friday" or monday , and a taxi at 09:15',
            hotel | {"hotel.day": ["friday", "monday"], "taxi.leaveat": "09:15"},
        ),
    ]
    assert (original.id, original.turns[:3], original.turns[3].text) == (star.id, star.turns, "Done .")
    assert [turn.role for turn in other.turns] == ["system", "user"]
    assert other.turns[1].labels == {"state": {"hotel.parking": "no", "hotel.type": "hotel"}}


def test_multiwoz_values_may_be_lists_and_a_last_turn_has_no_state(turns):
    noted = {"train": {"semi": {"day": ["friday", "monday"], "leaveAt": []}}}
    log = [{"text": "a"}, {"text": "b", "metadata": noted}, {"text": "c"}]
    found = turns("data.json", json.dumps({"A": {"log": log}}))
    assert [turn.labels for turn in found] == [{"state": {"train.day": ["friday", "monday"]}}, {}, {}]


@pytest.mark.parametrize(("separator", "quoting"), [("\t", csv.QUOTE_ALL), (",", 0), (";", 0)])
def test_the_multiwoz_table_as_a_spreadsheet_saves_it(samples, saved, separator, quoting):
    rows = [line.split("\t") for line in (samples / "multiwoz.tsv").read_text("utf-8").splitlines()]
    file = io.StringIO()
    csv.writer(file, delimiter=separator, quoting=quoting).writerows([["Export"], [], *rows, ["", ""]])
    assert read(saved("dev.csv", file.getvalue())) == read(samples / "multiwoz.tsv")


def test_a_short_multiwoz_row_is_placed(samples, saved):
    with pytest.raises(InputError, match="line 5: 2 cells under a header of 10"):
        read(saved("dev.tsv", (samples / "multiwoz.tsv").read_bytes() + b"C3\t0\n"))


def test_woz(samples):
    (dialogue,) = read(samples / "woz.json")
    state = {"preisklasse": "billig", "gegend": "dontcare"}
    assert dialogue.id == "0"
    assert [(turn.role, turn.text, turn.labels) for turn in dialogue.turns] == [
        ("user", "Etwas Günstiges, egal wo.", {"state": state, "requested": []}),
        ("system", "Try the Larch. ", {}),
        ("user", "Die Adresse?", {"state": state, "requested": ["adresse"]}),
    ]


@pytest.mark.filterwarnings("error")
def test_a_release_folder_gives_its_dialogues_alone(samples, saved, tmp_path):
    saved("sgd/dialogues_001.json", (samples / "sgd.json").read_bytes())
    saved("sgd/schema.json", '[{"service_name": "Tables_1"}]')
    saved("woz/data.json", (samples / "multiwoz.json").read_bytes())
    saved("woz/testListFile.json", "A1.json\n")
    saved("woz/taxi_db.json", "[colours: red]")
    assert [one.id for one in read(tmp_path)] == ["1_00000", "A1.json"]


@pytest.mark.parametrize("name", CORPORA)
def test_labels_survive_the_native_format(samples, tmp_path, name):
    native.write(read(samples / name), tmp_path / "out.jsonl")
    assert read(tmp_path / "out.jsonl") == read(samples / name)


def places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


@pytest.mark.parametrize("name", ["sgd.json", "multiwoz.json", "woz.json"])
@pytest.mark.parametrize("odd", [None, 7, "state slots start", [], [7], {}, {"a": None}])
def test_any_field_of_the_wrong_type_is_read_or_refused(samples, name, odd):
    content = json.loads((samples / name).read_bytes())
    for holder, key in list(places(content)):
        kept, holder[key] = holder[key], odd
        try:
            assert read(io.StringIO(json.dumps(content)), format="json")
        except InputError as error:
            assert error.file == "input"
        holder[key] = kept


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.text(max_size=8), st.text(min_size=1, max_size=8))
def test_offsets_count_code_points(before, value):
    span = {"slot": "to", "start": len(before), "exclusive_end": len(before + value)}
    (turn,) = read(io.StringIO(user_says(before + value, {"service": "taxi", "slots": [span]})))[0].turns
    assert (turn.text, turn.labels["mentions"][0]["value"]) == (before + value, value)
