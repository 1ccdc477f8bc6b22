"""Fine-tuning the state tracker on labelled conversations."""

import hashlib
import logging
import math
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from random import Random

from uptake.conversation import Conversation
from uptake.encoder import Encoder
from uptake.errors import ModelError
from uptake.models import SavedModel, bundled, open_model, saving
from uptake.progress import progress
from uptake.roles import with_roles
from uptake.schema import Schema
from uptake.state import Tracker
from uptake.state.learned import Synonyms, with_synonyms
from uptake.state.model import WEIGHTS
from uptake.training.store import StoredEncoder
from uptake.training.tracker.course import Course, Syllabus
from uptake.training.tracker.export import read_network, write_network
from uptake.training.tracker.hedge import hedge
from uptake.training.tracker.labels import fitted_labels
from uptake.training.tracker.loop import Schedule, fit
from uptake.training.tracker.rehearsal import rehearse
from uptake.training.tracker.synonyms import find_synonyms
from uptake.training.tracker.transplant import transplant

log = logging.getLogger(__name__)

_MOST_IMPLIED = 128  # with examples of a list's use, more of its values can be told from a paraphrase
_SAMPLE = 400  # lessons
_MANY_TURNS = 10_000
_TRANSPLANT_TEXTS = 4000


def train_state(
    conversations: Sequence[Conversation],
    encoder: Encoder,
    folder: Path,
    schema: Schema,
    start: SavedModel | None,
    epochs: int | None,
    seed: int,
) -> None:
    """Work in progress lies in a folder beside `folder`, from which the same call goes on."""
    labelled = fitted_labels([with_roles(one) for one in conversations], schema, encoder)
    if start and start.manifest.task != "state":
        raise ModelError("this is no model for state; name one from `uptake train state`", file=start.folder)
    if start:
        start.check(encoder)
    schedule = _schedule(sum("state" in turn.labels for one in labelled for turn in one.turns), epochs, seed)
    work = folder.resolve().with_name(f"{folder.resolve().name}.unfinished") / "uptake-state"
    stored = encoder if isinstance(encoder, StoredEncoder) else StoredEncoder(encoder, work)
    work.mkdir(parents=True, exist_ok=True)
    texts = [turn.text for one in labelled for turn in one.turns]
    log.info("Encoding %d turns", len(texts))
    stored.prepare(texts)
    start = start or bundled("state", encoder) or _transplanted(stored, texts, work / "start")

    synonyms = _merged(start.manifest.settings.get("synonyms", {}), find_synonyms(labelled, schema))
    log.info("Reading %d conversations with the tracker as it is", len(labelled))
    tracker = Tracker(schema, stored, start)
    rehearsed = [rehearse(one, tracker).conversation for one in progress(labelled, "Reading")]
    network = read_network(start, encoder.width)
    job = hashlib.sha256(repr((labelled, schema, schedule)).encode(errors="replace"))
    job.update((start.folder / WEIGHTS).read_bytes())
    # Half the time the synonyms are hidden, or the network would never have to work out a new one.
    courses = [Course(with_synonyms(schema, synonyms), rehearsed), Course(schema, rehearsed)]
    syllabus = Syllabus(courses, stored, _MOST_IMPLIED)
    fit(network, syllabus.lessons, schedule, work / f"{job.hexdigest()[:16]}.safetensors")
    sample = list(islice(syllabus.lessons(Random(seed)), min(_SAMPLE, schedule.steps * schedule.batch)))
    hedge(network, read_network(start, encoder.width), sample)
    settings = {**asdict(schedule), "implied": _MOST_IMPLIED, "synonyms": synonyms}
    with saving(folder, "state", encoder, [], settings) as stage:
        write_network(network, stage)
    if stored is not encoder:
        stored.close()
    shutil.rmtree(work)
    with suppress(OSError):  # it stays if someone keeps other files in it
        work.parent.rmdir()


def _merged(old: Synonyms, new: Synonyms) -> Synonyms:
    return {slot: old.get(slot, {}) | new.get(slot, {}) for slot in old | new}


def _schedule(turns: int, epochs: int | None, seed: int) -> Schedule:
    """A small set is passed over more often, in smaller and gentler steps."""
    batch, rate = (96, 1.5e-3) if turns >= _MANY_TURNS else (48, 1e-3)
    passes = epochs or min(10, max(1, 300 / math.sqrt(turns)))
    return Schedule(math.ceil(passes * turns / batch), batch, rate, seed)


def _transplanted(encoder: Encoder, texts: Sequence[str], folder: Path) -> SavedModel:
    """A bundled tracker, moved to an encoder that has none."""
    source = Encoder("multilingual" if any(map(Encoder().unreadable, texts[:200])) else "english")
    model = bundled("state", source)
    assert model, "both presets have a tracker"
    sample = list(dict.fromkeys(texts))[:_TRANSPLANT_TEXTS]
    with saving(folder, "state", encoder, []) as stage:
        write_network(transplant(read_network(model, source.width), source, encoder, sample), stage)
    return open_model(folder)
