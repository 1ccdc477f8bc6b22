import logging
import random
from datetime import datetime

import numpy as np
import pytest
import torch

import uptake
from uptake.encoder import Encoder
from uptake.loading import as_schema
from uptake.models import bundled
from uptake.runtime import open_graph
from uptake.state.catalogue import Catalogue
from uptake.training import train
from uptake.training.tracker import loop
from uptake.training.tracker.export import read_network, tracker_graph
from uptake.training.tracker.lessons import lessons_of
from uptake.training.tracker.loss import stacked

COLOURS = ["red", "green", "blue", "black", "white", "yellow"]
SCHEMA = as_schema({"slots": {"x": {"values": COLOURS}, "y": {"values": COLOURS}, "note": {"type": "text"}}})


def painting(first, second, id="c"):
    """A convention that no schema could tell: the walls are x and the door is y."""
    turns = [
        uptake.Turn(f"paint the walls {first}", role="user", labels={"state": {"x": first}}),
        uptake.Turn("Anything else?", role="system"),
        uptake.Turn(f"the door should be {second}", role="user", labels={"state": {"x": first, "y": second}}),
    ]
    return uptake.Conversation(id, turns)


DATA = [painting(first, second) for first in COLOURS[:4] for second in COLOURS[:4]]


def learned(folder, **options):
    last = uptake.load(SCHEMA, models=folder, tasks=["state"], **options).analyze(
        painting("white", "yellow")
    )[-1]
    return {slot: held.value for slot, held in last.state.items()} == {"x": "white", "y": "yellow"}


def test_it_learns_from_states_alone_and_goes_on_after_an_interruption(tmp_path, monkeypatch, caplog):
    assert not learned([])

    class Interrupt(logging.Handler):
        def emit(self, record):
            if record.getMessage().startswith("Step 6 "):
                raise KeyboardInterrupt

    caplog.set_level(logging.INFO, "uptake")
    monkeypatch.setattr(loop, "_REPORT_SECONDS", 0)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(logging.getLogger("uptake.training"), "handlers", [Interrupt()])
        train("state", DATA, tmp_path / "model", schema=SCHEMA, epochs=30)
    assert [path.name for path in tmp_path.iterdir()] == ["model.unfinished"]

    train("state", DATA, tmp_path / "model", schema=SCHEMA, epochs=30)
    assert "Going on from step 5" in caplog.text
    assert "averaged" not in caplog.text
    assert [path.name for path in tmp_path.iterdir()] == ["model"]
    assert learned(tmp_path / "model")

    train("state", DATA[:1], tmp_path / "next", schema=SCHEMA, epochs=1, start=tmp_path / "model")
    assert learned(tmp_path / "next")


def test_it_trains_on_an_encoder_that_has_no_tracker(tmp_path):
    train("state", DATA, tmp_path, schema=SCHEMA, encoder=Encoder("accurate"), epochs=30)
    assert learned(tmp_path)
    with pytest.raises(uptake.ModelError, match="trained on the encoder accurate"):
        train("state", DATA, tmp_path / "other", schema=SCHEMA, start=tmp_path)


def test_labels_must_fit_the_schema(tmp_path):
    def labelled(state):
        return [uptake.Conversation("c7", [uptake.Turn("red", role="user", labels={"state": state})])]

    with pytest.raises(uptake.InputError, match=r"notes, labelled in conversation c7.*such as note"):
        train("state", labelled({"notes": "red"}), tmp_path, schema=SCHEMA)
    with pytest.raises(uptake.InputError, match="needs the slots"):
        train("state", labelled({"x": "red"}), tmp_path)
    with pytest.warns(uptake.UptakeWarning, match="x = pink"):
        train("state", labelled({"x": "pink"}), tmp_path, schema=SCHEMA)


def test_a_folder_of_the_users_is_never_taken_for_unfinished_work(tmp_path):
    (tmp_path / "model.unfinished").mkdir()
    (tmp_path / "model.unfinished/notes.txt").write_text("mine")
    train("state", DATA[:1], tmp_path / "model", schema=SCHEMA)
    assert [path.name for path in (tmp_path / "model.unfinished").iterdir()] == ["notes.txt"]


def test_the_exported_graph_scores_as_the_network_does():
    encoder = Encoder()
    network = read_network(bundled("state", encoder), encoder.width).eval()
    lessons = list(lessons_of(painting("red", "blue"), Catalogue(SCHEMA, encoder), random.Random(0)))
    graph = open_graph(tracker_graph(network))
    with torch.no_grad():
        gates, points, notes, implied = (
            one.numpy() for one in network(stacked(lessons, torch.device("cpu")))
        )
    assert [len(one["notes"]) for one in lessons] == [0, 1]
    for at, lesson in enumerate(lessons):
        tokens, count = len(lesson["tokens"]), len(lesson["notes"])
        expected = (
            gates[at],
            points[at, :, :tokens].transpose(2, 0, 1),
            notes[at, :, :count, None],
            implied[at, :, None],
        )
        given = graph.run(None, {one.name: lesson[one.name] for one in graph.get_inputs()})
        for ours, theirs in zip(given, expected, strict=True):
            np.testing.assert_allclose(ours, theirs, atol=0.5, rtol=0.05)  # 8 bits against 32


def test_lessons_resolve_dates_and_do_not_guess_at_what_unlabelled_turns_said():
    schema = as_schema({"slots": {"x": {"values": COLOURS}, "day": {"type": "date"}}})
    state = {"x": "red", "day": "2027-01-15"}
    turns = [
        uptake.Turn("red, please", role="user"),
        uptake.Turn("next Friday", role="user", time=datetime(2027, 1, 6), labels={"state": state}),
    ]
    (lesson,) = lessons_of(uptake.Conversation("c", turns), Catalogue(schema, Encoder()), random.Random(0))
    assert lesson["picks"][lesson["pick_marks"][:, 1], 0].tolist() == [1]
    assert not lesson["implied_marks"][:, 1].any()
    assert not lesson["gate_marks"][:, :, 1].any()


def test_a_seed_repeats_a_run(tmp_path):
    for name in "ab":
        train("state", DATA, tmp_path / name, schema=SCHEMA, epochs=3)
    assert (tmp_path / "a/tracker.onnx").read_bytes() == (tmp_path / "b/tracker.onnx").read_bytes()


def test_it_learns_other_words_for_listed_values(tmp_path):
    texts = "zorp walls", "make the walls zorp", "I'd like zorp", "walls in blue", "I'd like blue"
    turns = [
        uptake.Turn(one, role="user", labels={"state": {"x": "red" if "zorp" in one else "blue"}})
        for one in texts
    ]
    train("state", [uptake.Conversation("c", [turn]) for turn in turns], tmp_path, schema=SCHEMA)
    turn = uptake.load(SCHEMA, models=tmp_path, tasks=["state"]).parse("zorp")
    assert [(one.value, one.start, one.end) for one in turn.mentions] == [("red", 0, 4)]


def test_labels_that_contradict_each_other_are_followed_half_way(tmp_path, caplog):
    caplog.set_level(logging.INFO, "uptake")
    schema = as_schema({"slots": {"colour": {"values": COLOURS}}})
    states = [{"colour": "red"}] * 7 + [{}]
    turns = [uptake.Turn("a red one, maybe", role="user", labels={"state": state}) for state in states]
    train("state", [uptake.Conversation("c", [turn]) for turn in turns], tmp_path, schema=schema)
    assert "weights are averaged" in caplog.text
