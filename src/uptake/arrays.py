"""Array types and the few operations that every head needs."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]


def unit(vectors: Floats) -> Floats:
    """Scale along the last axis to length one; zero stays zero."""
    scaled: Floats = vectors / np.sqrt(np.vecdot(vectors, vectors)[..., None] + 1e-12)
    return scaled


def softmax(scores: Floats) -> Floats:
    weights: Floats = np.exp(scores - scores.max(-1, keepdims=True))
    weights /= weights.sum(-1, keepdims=True)
    return weights
