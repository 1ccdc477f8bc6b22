"""Learning topic names and forecasts from labelled conversations. Needs no PyTorch."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from uptake.arrays import Floats, Ints, softmax
from uptake.conversation import Conversation
from uptake.encoder import Encoder
from uptake.errors import InputError
from uptake.labels import FORECAST_TURNS, topic_steps, topic_units
from uptake.models import saving
from uptake.schema import Topic
from uptake.topics import TopicHead, topic_head
from uptake.topics.boundaries import BoundaryTrack
from uptake.topics.everyday import EVERYDAY
from uptake.topics.forecast import Forecaster, Memory
from uptake.topics.namer import Namer, weight_of
from uptake.training.examples import encoded
from uptake.training.linear import fit_softmax

_PENALTY = 0.7
_CONTEXT = 18  # turns on each side of a labelled stretch that still count toward it
_BIAS = 0.3  # the constant input; small, so that how common a topic was in training counts for little
_FOLDS = 4


@dataclass(frozen=True, slots=True)
class Talk:
    """One conversation, ready to fit on."""

    conversation: Conversation
    inputs: Floats  # [turns, width + 1], each scaled by its turn's weight
    weights: Floats  # [turns]
    boundaries: list[float]  # the live chance that each turn starts a segment
    importance: float = 1.0


def train_topics(
    conversations: Sequence[Conversation], encoder: Encoder, folder: Path, topics: Sequence[Topic] = ()
) -> None:
    """Start from what the bundled model or the descriptions in `topics` know, and save the result."""
    found = {unit.topic for one in conversations for unit in topic_units(one, 1) if unit.topic is not None}
    if not found:
        raise InputError("no turn has a `topic` label; add some")
    if topics and (unknown := sorted(found - {topic.name for topic in topics})):
        raise InputError(
            f"the schema has no topic {unknown[0]!r}; add it under `topics:`, or change the label"
        )
    if not topics and not found <= {topic.name for topic in EVERYDAY}:
        topics = [Topic(name) for name in sorted(found)]
    start = topic_head(encoder, topics)
    talks = talks_of(conversations, start)
    penalty = _best_penalty(talks, start.namer)
    namer = fit_namer(talks, start.namer, penalty)
    save_topics(namer, fit_forecaster(talks, start, penalty=penalty), encoder, folder)


def save_topics(namer: Namer, forecaster: Forecaster, encoder: Encoder, folder: Path) -> None:
    with saving(folder, "topics", encoder, [label for label in namer.labels if label is not None]) as stage:
        arrays = {"weights": namer.weights, "bias": namer.bias, "ordinary": namer.ordinary}
        save_file(arrays, stage / "namer.safetensors")
        save_file(asdict(forecaster), stage / "forecaster.safetensors")


def talks_of(conversations: Sequence[Conversation], head: TopicHead, importance: float = 1.0) -> list[Talk]:
    talks = []
    for conversation, turns in encoded([one for one in conversations if one.turns], head.encoder):
        weights = np.array([weight_of(encoding) for _, encoding in turns], np.float32)
        inputs = np.array([np.append(encoding.vector, _BIAS) for _, encoding in turns], np.float32)
        track = BoundaryTrack(head.boundaries, hindsight=False)
        boundaries = [track.add(*turn) for turn in turns]
        talks.append(Talk(conversation, inputs * weights[:, None], weights, boundaries, importance))
    return talks


def fit_namer(talks: Sequence[Talk], prior: Namer, penalty: float = _PENALTY) -> Namer:
    inputs, targets, counts = _stretches(talks, prior)
    if not len(targets):
        return prior
    fitted = fit_softmax(_matrix(prior), inputs.__matmul__, inputs.T.__matmul__, targets, penalty, counts)
    return Namer(prior.labels, np.ascontiguousarray(fitted[:-1]), fitted[-1] * _BIAS, prior.ordinary)


def _best_penalty(talks: Sequence[Talk], prior: Namer) -> float:
    """How hard to hold on to the prior, by cross-validation over conversations where there are enough."""
    if len(talks) < 3 * _FOLDS:
        return _PENALTY / 7  # each of a few examples must count

    def surprise(penalty: float) -> float:
        total = 0.0
        for rest, held_out in _folds(talks):
            inputs, targets, counts = _stretches(held_out, prior)
            chances = softmax(inputs @ _matrix(fit_namer(rest, prior, penalty)))
            total -= counts @ np.log(chances[np.arange(len(targets)), targets] + 1e-9)
        return total

    return min((_PENALTY * factor for factor in (0.3, 1, 3, 10)), key=surprise)


def _folds(talks: Sequence[Talk]) -> Iterator[tuple[list[Talk], Sequence[Talk]]]:
    for fold in range(min(_FOLDS, len(talks))):
        yield [talk for index, talk in enumerate(talks) if index % _FOLDS != fold], talks[fold::_FOLDS]


def _stretches(talks: Sequence[Talk], namer: Namer) -> tuple[Floats, Ints, Floats]:
    """Inputs, labels and weights: up to six turns each, with the talk around them, as topics are judged."""
    rows, targets, counts = [], [], []
    for talk in talks:
        for unit in topic_units(talk.conversation, 1):
            for start in range(unit.start, unit.stop, FORECAST_TURNS):
                stop = min(start + FORECAST_TURNS, unit.stop)
                near = np.arange(max(start - _CONTEXT, 0), min(stop + _CONTEXT, len(talk.weights)))
                distance = np.maximum(start - near, near - stop + 1)
                share = np.where(distance > 0, 0.5 * np.exp(-distance / 6), 1)
                rows.append(share @ talk.inputs[near] / np.sqrt(share @ talk.weights[near] + 0.1))
                targets.append(namer.labels.index(unit.topic))
                # Labels given turn by turn would otherwise count six times over.
                counts.append(talk.importance * min(1, (stop - start + 1) / 4))
    inputs = np.array(rows, np.float32).reshape(-1, len(namer.weights) + 1)
    return inputs, np.array(targets, int), np.array(counts, np.float32)


def fit_forecaster(
    talks: Sequence[Talk],
    start: TopicHead,
    others: Sequence[Talk] = (),
    penalty: float = _PENALTY,
    loyalty: float = 30,
) -> Forecaster:
    """Fit on each conversation as a namer that never saw it hears it. `others` only train those namers.

    `loyalty` pulls toward `start`'s forecaster. Changes are noisy, and the bundled one rests on thousands.
    """
    logits, cues, following, changed = [], [], [], []
    for rest, held_out in _folds(talks):
        matrix = _matrix(fit_namer([*rest, *others], start.namer, penalty))
        for talk in held_out:
            steps = {now.stop - 1: (now.topic, then.topic) for now, then in topic_steps(talk.conversation)}
            memory = Memory(len(start.namer.labels))
            for index, evidence in enumerate(talk.inputs @ matrix):
                memory.take(evidence, talk.weights[index], talk.boundaries[index])
                if index in steps:
                    logits.append(memory.logits[:, :-1])
                    cues.append([*memory.cues(), *memory.chances])
                    following.append(start.namer.labels.index(steps[index][1]))
                    changed.append(int(steps[index][0] != steps[index][1]))
    prior = start.forecaster
    if not changed:
        return prior
    past, signs = np.array(logits), np.array(cues, np.float32)  # [steps, fades, topics], [steps, cues]
    blend = fit_softmax(
        prior.blend,
        lambda w: w @ past,
        lambda error: np.einsum("sft,st->f", past, error),
        np.array(following),
        10,
    )
    change = fit_softmax(
        np.concatenate([prior.cues, prior.restlessness]),
        lambda w: np.outer(signs @ w, np.array([0, 1], "f")),
        lambda error: error[:, 1] @ signs,
        np.array(changed),
        loyalty,
    )
    return Forecaster(blend, *np.split(change, [len(prior.cues)]))


def _matrix(namer: Namer) -> Floats:
    return np.vstack([namer.weights, namer.bias / _BIAS], dtype=np.float32)
