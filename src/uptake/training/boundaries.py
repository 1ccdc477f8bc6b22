"""Learning where segments start."""

from collections.abc import Sequence
from pathlib import Path

from uptake.conversation import Conversation
from uptake.encoder import Encoder
from uptake.errors import InputError
from uptake.labels import topic_starts
from uptake.topics.boundaries import BoundaryFeatures
from uptake.training.examples import UNKNOWN, Example, encoded, hold_out
from uptake.training.loop import train_tagger
from uptake.training.settings import Settings

LABELS = ["continues", "starts"]


def boundary_examples(
    conversations: Sequence[Conversation], encoder: Encoder, weight: float = 1.0
) -> list[Example]:
    examples = []
    for conversation, turns in encoded(conversations, encoder):
        features = BoundaryFeatures(hindsight=True)
        rows = [features.take(*turn) for turn in turns]
        targets = [UNKNOWN if starts is None else int(starts) for starts in topic_starts(conversation)]
        examples.append(Example.of(rows, [UNKNOWN, *targets[1:]], features.late(), weight))
    return examples


def train_boundaries(
    conversations: Sequence[Conversation], encoder: Encoder, folder: Path, settings: Settings
) -> None:
    if not any(any(topic_starts(one)[1:]) for one in conversations):
        raise InputError("`segment` never changes within a conversation, so there is no boundary to learn")
    train, dev = hold_out(boundary_examples([one for one in conversations if one.turns], encoder))
    train_tagger("boundaries", LABELS, train, dev, encoder, folder, settings)
