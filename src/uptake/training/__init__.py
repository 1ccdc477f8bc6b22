"""Making models from labelled conversations. Acts, boundaries and state need PyTorch."""

import os
from collections.abc import Sequence
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from uptake.conversation import Conversation
from uptake.encoder import Encoder, preset_for
from uptake.errors import UptakeError
from uptake.evaluation import require_labels
from uptake.models import check_target, open_model
from uptake.schema import Schema
from uptake.training.settings import ACTS, BOUNDARIES

__all__ = ["train"]


def train(
    task: str,
    conversations: Sequence[Conversation],
    output: str | os.PathLike[str],
    *,
    schema: Schema | None = None,
    encoder: Encoder | None = None,
    epochs: int | None = None,
    seed: int = 0,
    start: str | os.PathLike[str] | None = None,
) -> None:
    """Train a model for "topics", "acts", "intents" or "state", and save it as the folder `output`.

    For topics, conversations that have `segment` labels and no `topic` labels train the boundary model.
    The state tracker is trained on from the saved model `start`, or else from the bundled one.
    """
    require_labels(task, conversations)
    if start is not None and task != "state":
        raise UptakeError("only the state tracker is trained on from a saved model; leave out --from")
    folder = Path(output)
    check_target(folder)  # before the wait, not after it
    schema = schema or Schema()
    encoder = encoder or Encoder(preset_for(schema.language))
    if task == "intents":
        from uptake.training.intents import train_intents

        train_intents(conversations, encoder, folder, schema)
    elif task == "topics" and any("topic" in turn.labels for one in conversations for turn in one.turns):
        from uptake.training.topics import train_topics

        train_topics(conversations, encoder, folder, schema.topics)
    elif not find_spec("torch"):
        raise UptakeError(
            "this training needs PyTorch; install Uptake with its `train` extra: pip install '.[train]'"
        )
    elif task == "state":
        from uptake.training.state import train_state

        first = None if start is None else open_model(Path(start))
        train_state(conversations, encoder, folder, schema, first, epochs, seed)
    else:
        from uptake.training.acts import train_acts
        from uptake.training.boundaries import train_boundaries

        trainer, settings = (train_acts, ACTS) if task == "acts" else (train_boundaries, BOUNDARIES)
        trainer(
            conversations, encoder, folder, replace(settings, epochs=epochs or settings.epochs, seed=seed)
        )
