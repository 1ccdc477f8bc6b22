"""Putting a topic head together from bundled, saved and described parts."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from uptake.encoder import Encoder
from uptake.errors import ModelError
from uptake.models import SavedModel, bundled
from uptake.schema import Topic
from uptake.tagger import Tagger
from uptake.topics.everyday import EVERYDAY
from uptake.topics.forecast import Forecaster
from uptake.topics.head import TopicHead
from uptake.topics.namer import Namer


def topic_head(
    encoder: Encoder,
    topics: Sequence[Topic] = (),
    names: SavedModel | None = None,
    boundaries: SavedModel | None = None,
) -> TopicHead:
    """Saved models come first, then the schema's `topics`, then the bundled everyday topics."""
    source = names or bundled("topics", encoder)
    namer = Namer.load(source) if source else None
    forecaster = Forecaster(**source.arrays("forecaster.safetensors")) if source else Forecaster.untrained()
    if names and (missing := [topic.name for topic in topics if topic.name not in names.manifest.labels]):
        raise ModelError(
            f"this model lacks the schema's topic {missing[0]!r}; train it again", file=names.folder
        )
    if not namer or (topics and not names):
        namer = Namer.described(topics or EVERYDAY, encoder, namer)
        calm = np.zeros(len(namer.labels), np.float32)
        forecaster = replace(forecaster, restlessness=calm)
    boundaries = boundaries or bundled("boundaries", encoder)
    return TopicHead(namer, forecaster, Tagger(boundaries) if boundaries else None, encoder)
