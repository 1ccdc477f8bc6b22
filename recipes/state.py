"""The bundled state tracker. Each stage keeps checkpoints in the cache, and goes on from them."""

import gc
from dataclasses import asdict
from pathlib import Path
from random import Random

from benchmarks import corpora
from recipes import scripts, state_data
from recipes.relabel import relabelled
from uptake.conversation import Conversation
from uptake.encoder import Encoder
from uptake.models import SavedModel, bundled, open_model, saving
from uptake.state import Tracker
from uptake.storage import cache_folder
from uptake.training.store import StoredEncoder
from uptake.training.tracker.course import Course, Syllabus, shared
from uptake.training.tracker.export import read_network, write_network
from uptake.training.tracker.loop import Schedule, fit
from uptake.training.tracker.network import TrackerNetwork
from uptake.training.tracker.rehearsal import rehearse
from uptake.training.tracker.transplant import transplant

BASE, WHOLE, MULTILINGUAL = Schedule(2600), Schedule(3900, rate=2.5e-3, seed=1), Schedule(450, rate=1.2e-3)


def build(data: Path, encoder: Encoder, folder: Path, share: float) -> None:
    if encoder.name == "english":
        _english(data, folder)
    elif encoder.name == "multilingual":
        _multilingual(data, folder)
    else:
        raise SystemExit(f"{encoder.name} uses the English tracker")


def base(data: Path) -> SavedModel:
    """The tracker before it has seen MultiWOZ."""
    folder = _work() / "base"
    if not folder.is_dir():
        encoder = stored("english")
        _train(TrackerNetwork(encoder.width), _general(data, 0.53, 0.04, 0.43), encoder, BASE, folder)
    return open_model(folder)


def stored(name: str) -> StoredEncoder:
    return StoredEncoder(Encoder(name), cache_folder() / "states")


def _english(data: Path, folder: Path) -> None:
    encoder, first = stored("english"), base(data)
    schema, conversations = corpora.multiwoz_states(data, "train")
    encoder.prepare(turn.text for one in conversations for turn in one.turns)
    tracker = Tracker(schema, encoder, first)
    courses = state_data.multiwoz(schema, _repaired(conversations, tracker), Random(0))
    courses = shared(courses, 0.49) + _general(data, 0.18, 0.02, 0.31)
    _train(read_network(first, encoder.width), courses, encoder, WHOLE, folder)


def _repaired(conversations: list[Conversation], tracker: Tracker) -> list[Conversation]:
    rehearsed = (rehearse(one, tracker) for one in conversations)
    return [relabelled(one.conversation, tracker.catalogue.lexicon, one.guesses) for one in rehearsed]


def _multilingual(data: Path, folder: Path) -> None:
    english, encoder = stored("english"), stored("multilingual")
    model = bundled("state", english)
    assert model, "build the English tracker first"
    general = shared(state_data.sgd(data, Random(0), 500), 0.2)
    general += shared(state_data.written(scripts.FOLDER, 1, Random(0), every=2), 0.5)
    texts = sorted({turn.text for course in general for one in course.conversations for turn in one.turns})
    network = transplant(read_network(model, english.width), english, encoder, Random(0).sample(texts, 8000))
    others = shared(state_data.written(scripts.FOLDER / "languages", 5, Random(0)), 0.3)
    _train(network, general + others, encoder, MULTILINGUAL, folder)


def _general(data: Path, sgd: float, snips: float, written: float) -> list[Course]:
    return [
        *shared(state_data.sgd(data, Random(0)), sgd),
        *shared(state_data.snips(data, Random(0)), snips),
        *shared(state_data.written(scripts.FOLDER, 6, Random(0)), written),
    ]


def _train(
    network: TrackerNetwork, courses: list[Course], encoder: StoredEncoder, schedule: Schedule, folder: Path
) -> None:
    syllabus = Syllabus(courses, encoder)
    gc.freeze()  # or the collector walks the corpora again and again
    checkpoint = _work() / f"{encoder.name}-{folder.name}.safetensors"
    fit(network, syllabus.lessons, schedule, checkpoint)
    with saving(folder, "state", encoder, [], asdict(schedule)) as stage:
        write_network(network, stage)
    checkpoint.unlink()


def _work() -> Path:
    return cache_folder() / "recipes"
