"""Scores for each intent, fitted to a schema's rows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from uptake.arrays import Floats, Ints, unit
from uptake.intents.centres import Centres
from uptake.intents.lens import Lens
from uptake.intents.letters import LetterIndex, spelling_share
from uptake.intents.ridge import RIDGE, kernel_of, solve
from uptake.intents.rows import MASH, Row
from uptake.product import product

MOST_CENTRES = 12_000  # the kernel of this many takes 576 MB, and ten seconds to factor
MOST_PROBES = 2_000
_AMPLE = 11  # rows; an intent with more is treated no differently


@dataclass(frozen=True, slots=True)
class Scores:
    """For one message, or with a leading axis for several."""

    intents: Floats  # near one for the right intent and near zero for the rest
    outsider: Floats  # the same, for the schema's out-of-scope examples
    nearest: Floats  # the likeness of the closest row that has an intent


@dataclass(frozen=True, slots=True)
class Scorer:
    lens: Lens
    centres: Centres
    coefficients: Floats  # [centres, intents + 1]
    inside: Floats  # [centres]: one where the centre has an intent
    support: Floats  # [intents]: how many rows each has, up to _AMPLE
    letters: LetterIndex | None

    def score(self, vector: Floats, text: str) -> Scores:
        likeness = self.centres.cosines(self.lens.apply(vector))
        if self.letters:
            self.letters.blend(likeness, text)
        nearest = (likeness * self.inside).max()
        scores = product(kernel_of(likeness), self.coefficients)
        return Scores(scores[:-1], scores[-1], nearest)


def fit_scorer(rows: Sequence[Row], vectors: Floats, intents: int) -> tuple[Scorer, Ints, Scores]:
    """The scorer; some of the examples, as indices into `rows`; and the scores each gets when left out."""
    labels = np.array([row.label for row in rows])
    examples = np.flatnonzero([row.example for row in rows])
    examples = np.random.default_rng(0).permutation(examples)
    probes, rest = examples[:MOST_PROBES], examples[MOST_PROBES:]
    wordings = np.flatnonzero([not row.example for row in rows])
    seeds, merged, counts = _merge(rest, vectors, labels, max(MOST_CENTRES - len(probes) - len(wordings), 1))
    order = np.concatenate([wordings, seeds, probes])
    sample = examples[labels[examples] >= 0]
    lens = Lens.of(vectors[sample], labels[sample], intents)
    centres = lens.apply(np.concatenate([vectors[wordings], merged, vectors[probes]]))
    weights = np.concatenate([np.ones(len(wordings)), counts, np.ones(len(probes))])
    labels = labels[order]

    likeness = centres @ centres.T
    letters = None
    if share := spelling_share([rows[index].text for index in examples.tolist()]):
        letters = LetterIndex.of([rows[index].text for index in order], share)
        for line, index in zip(likeness, order, strict=True):
            letters.blend(line, rows[index].text)
    inside = (labels >= 0).astype(np.float32)
    first = len(order) - len(probes)
    others = likeness[first:] * inside
    np.fill_diagonal(others[:, first:], 0)
    nearest = others.max(1)

    targets = np.zeros((len(order), intents + 1), np.float32)  # an outsider's label, -1, is the last column
    targets[labels != MASH, labels[labels != MASH]] = 1
    support = np.minimum(weights @ targets[:, :-1], _AMPLE).astype(np.float32)
    # An intent with only a name would be crowded out by neighbours that have examples.
    targets[:, :-1] *= (support.max() / support) ** 0.45
    # Where there are only names, each is a rough guide and not a point to pass through exactly.
    doubt = 100 / np.mean(support**4)
    ridge = RIDGE / weights + doubt * inside
    targets[:, :-1] *= 1 + doubt
    coefficients, left_out = solve(kernel_of(likeness), ridge, targets, len(probes))
    return (
        Scorer(lens, Centres.of(centres), coefficients, inside, support, letters),
        probes,
        Scores(left_out[:, :-1], left_out[:, -1], nearest),
    )


def _merge(indices: Ints, vectors: Floats, labels: Ints, room: int) -> tuple[Ints, Floats, Floats]:
    """Shrink to about `room` centres, each the mean of neighbouring examples of one intent.

    Returns an example that stands for each centre, the centres, and how many examples each holds.
    """
    if len(indices) <= room:
        return indices, vectors[indices], np.ones(len(indices))
    groups = [indices[labels[indices] == label] for label in np.unique(labels[indices])]
    sizes = np.array([len(group) for group in groups])
    # The highest cap on an intent's centres that fits, so that rare intents keep all their examples.
    caps = np.arange(1, min(sizes.max(), room) + 1)
    cap = max(1, int(np.searchsorted([np.minimum(sizes, cap).sum() for cap in caps], room, "right")))
    seeds, centres, counts = [], [], []
    for group in groups:
        own, others = group[:cap], group[cap:]
        sums, count = vectors[own], np.ones(len(own))
        for block in np.array_split(others, len(others) // 2048 + 1):
            closest = (vectors[block] @ vectors[own].T).argmax(1)
            np.add.at(sums, closest, vectors[block])
            np.add.at(count, closest, 1)
        seeds.append(own)
        centres.append(unit(sums))
        counts.append(count)
    return np.concatenate(seeds), np.concatenate(centres), np.concatenate(counts)
