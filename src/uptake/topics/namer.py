"""What each turn says about which topic this is."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from uptake.arrays import Floats, unit
from uptake.encoder import Encoder, Encoding
from uptake.models import SavedModel
from uptake.names import spoken
from uptake.schema import Topic

_SHARPNESS = 28.0  # logits for a cosine of one with a topic's description
_DOUBT = 2.3  # some description is always a little closer by chance


def weight_of(encoding: Encoding) -> float:
    """A turn's share of the evidence; one for a turn of twelve tokens."""
    return math.pow(min(len(encoding.ids), 80) / 12, 0.75)


@dataclass(frozen=True, slots=True)
class Namer:
    """A linear score for each topic and, last, for no topic."""

    labels: Sequence[str | None]
    weights: Floats  # [width, labels]
    bias: Floats  # [labels]
    ordinary: Floats  # [width]: the mean sentence vector of talk on any subject
    doubt: float = 0.6  # the logits by which a topic must beat no topic, to be named

    @classmethod
    def load(cls, model: SavedModel) -> "Namer":
        return cls([*model.manifest.labels, None], **model.arrays("namer.safetensors"))

    @classmethod
    def described(cls, topics: Sequence[Topic], encoder: Encoder, everyday: "Namer | None") -> "Namer":
        """From names, descriptions and examples alone. `everyday` lends what it knows of small talk."""
        meanings = []
        for topic in topics:
            texts = [f"{spoken(topic.name)}: {topic.description}".removesuffix(": ")]
            texts += [example.text for example in topic.examples]
            meanings.append(unit(np.sum([one.vector for one in encoder.encode_many(texts)], 0)))
        ordinary = everyday.ordinary if everyday else np.zeros(encoder.width, np.float32)
        small_talk = everyday.weights[:, -1] - everyday.weights[:, :-1].mean(1) if everyday else ordinary
        weights = np.column_stack([_SHARPNESS * np.array(meanings).T, small_talk / 2])
        bias = -ordinary @ weights
        return cls([*(topic.name for topic in topics), None], weights, bias, ordinary, _DOUBT)

    def evidence(self, encoding: Encoding) -> Floats:
        """[labels]. Summed over turns and divided by the root of their weight, this gives logits."""
        return (encoding.vector @ self.weights + self.bias) * weight_of(encoding)
