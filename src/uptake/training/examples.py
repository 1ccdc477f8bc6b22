"""Conversations as the arrays that a tagger trains on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from uptake.arrays import Floats, Ints
from uptake.conversation import Conversation, Turn
from uptake.encoder import Encoder, Encoding
from uptake.errors import InputError
from uptake.progress import progress
from uptake.tagger import Features

UNKNOWN = -100  # the target of a turn with no label


@dataclass(frozen=True, slots=True)
class Example:
    """One conversation; every array has a row for each turn."""

    dense: Floats
    grams: list[Ints]
    side: Floats
    late: Floats
    targets: Ints
    weight: float = 1.0

    @classmethod
    def of(
        cls,
        features: Sequence[Features],
        targets: Sequence[int],
        late: Floats | None = None,
        weight: float = 1.0,
    ) -> "Example":
        return cls(
            np.array([one.dense.ravel() for one in features], np.float16),
            [np.array(one.grams, np.int16) for one in features],
            np.array([one.side for one in features], np.float32),
            np.zeros((len(features), 0), np.float32) if late is None else late,
            np.array(targets),
            weight,
        )


def encoded(
    conversations: Sequence[Conversation], encoder: Encoder
) -> Iterator[tuple[Conversation, list[tuple[Turn, Encoding]]]]:
    """Each conversation with its turns' encodings, refusing text that the encoder cannot read."""
    for conversation in progress(conversations, "Encoding"):
        texts = [turn.text for turn in conversation.turns]
        scripts = [script for text in texts if (script := encoder.unreadable(text))]
        if len(scripts) * 2 > len(texts):
            raise InputError(f"conversation {conversation.id}: {encoder.advice(scripts[0])}")
        yield conversation, list(zip(conversation.turns, encoder.encode_many(texts), strict=True))


def hold_out(examples: list[Example]) -> tuple[list[Example], list[Example]]:
    """Set one conversation in 25 aside to stop by, if that gives enough turns to trust."""
    dev = examples[12::25]
    if sum(len(example.targets) for example in dev) < 1000:
        return examples, []
    return [example for index, example in enumerate(examples) if index % 25 != 12], dev
