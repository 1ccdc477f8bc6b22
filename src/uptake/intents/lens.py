"""Playing down what varies within an intent. It pays with few examples from one narrow field."""

from dataclasses import dataclass

import numpy as np

from uptake.arrays import Floats, Ints, unit

_DIRECTIONS = 32
_FEWEST = 100  # examples, to tell such directions from chance


@dataclass(frozen=True, slots=True)
class Lens:
    emphasis: Floats  # [width]
    noise: Floats  # [directions, width], each scaled by how much of it is taken out

    @classmethod
    def of(cls, examples: Floats, labels: Ints, intents: int) -> "Lens":
        count, width = examples.shape
        narrowness = np.square(examples.sum(0) / max(count, 1)).sum()  # the examples' mean cosine
        few = np.interp(count / intents, (0, 1, 20, 80), (0, 1, 1, 0))
        need = few * np.interp(narrowness, (0.08, 0.18), (0, 1))
        # A vector's first half knows the form of a sentence more than its meaning.
        emphasis = np.array([1 - 0.35 * need, 1], np.float32).repeat(width // 2)
        if not need or count < _FEWEST:
            return cls(emphasis, np.zeros((0, width), np.float32))

        from scipy.linalg import eigh  # slow to import, and a cached fit never gets here

        spread = unit(examples * emphasis)
        for label in np.unique(labels):
            spread[labels == label] -= spread[labels == label].mean(0)
        sizes, directions = eigh(spread.T @ spread, subset_by_index=(width - _DIRECTIONS, width - 1))
        floor = 25 * np.square(spread).sum() * (1 / width + 0.3 / count) + 1e-6
        taken = need * (1 - np.sqrt(floor / (np.maximum(sizes, 0) + floor)))
        return cls(emphasis, np.ascontiguousarray((directions * np.sqrt(taken)).T, np.float32))

    def apply(self, vectors: Floats) -> Floats:
        vectors = vectors * self.emphasis
        return unit(vectors - vectors @ self.noise.T @ self.noise)
