"""A message as the vector that intents are told apart by."""

from dataclasses import dataclass

import numpy as np

from uptake.arrays import Floats, unit
from uptake.encoder import Encoding
from uptake.product import product


@dataclass(frozen=True, slots=True)
class Pooler:
    """Weighs a message's tokens, so that what is asked for counts above names, numbers and politeness.

    Learnt once for each encoder from many example bots; no user's schema changes it.
    """

    read: Floats  # [3 layers, width, 2 + hidden]: each token's two attention logits, then hidden units
    read_bias: Floats  # [2 + hidden]
    write: Floats  # [hidden, 2 * width]
    centre: Floats  # [2, width]
    gain: Floats  # [2, width]

    @classmethod
    def plain(cls, width: int) -> "Pooler":
        """The sentence vector as it is, for an encoder that has no pooler of its own."""
        shapes = ((3, width, 2), (2,), (0, 2 * width), (2, width))
        gain = np.array([[0], [1]], np.float32).repeat(width, 1)
        return cls(*(np.zeros(shape, np.float32) for shape in shapes), gain)  # type: ignore[call-arg]

    def pool(self, encoding: Encoding) -> Floats:
        """[2 * width], of length one: the encoder's middle and top layers, side by side."""
        states = encoding.states  # [3, tokens, width]
        read = product(states, self.read).sum(0) + self.read_bias
        attention = np.exp(read[:, :2].T)  # [2, tokens]
        pooled = (attention[:, None] @ states[1:])[:, 0] / attention.sum(1, keepdims=True)
        cues = np.maximum(read[:, 2:], 0).sum(0) / len(read) ** 0.75
        return unit((unit(pooled - self.centre) * self.gain).ravel() + cues @ self.write)
