"""Learning a tag set of dialogue acts."""

from collections.abc import Sequence
from pathlib import Path

from uptake.acts import ActFeatures
from uptake.conversation import Conversation
from uptake.encoder import Encoder
from uptake.errors import InputError
from uptake.training.examples import UNKNOWN, Example, encoded, hold_out
from uptake.training.loop import train_tagger
from uptake.training.settings import Settings


def act_examples(
    conversations: Sequence[Conversation], labels: list[str], encoder: Encoder, weight: float = 1.0
) -> list[Example]:
    index = {label: number for number, label in enumerate(labels)}
    examples = []
    for conversation, turns in encoded(conversations, encoder):
        features = ActFeatures()
        targets = [index.get(turn.labels.get("act", ""), UNKNOWN) for turn in conversation.turns]
        examples.append(Example.of([features.take(*turn) for turn in turns], targets, weight=weight))
    return examples


def train_acts(
    conversations: Sequence[Conversation], encoder: Encoder, folder: Path, settings: Settings
) -> None:
    labelled = [one for one in conversations if any(turn.labels.get("act") for turn in one.turns)]
    labels = sorted({act for one in labelled for turn in one.turns if (act := turn.labels.get("act"))})
    if len(labels) < 2:
        raise InputError(f"found {len(labels)} different `act` labels; give turns at least two to tell apart")
    train, dev = hold_out(act_examples(labelled, labels, encoder))
    train_tagger("acts", labels, train, dev, encoder, folder, settings)
