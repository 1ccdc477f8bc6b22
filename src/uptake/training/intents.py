"""An intent model is its examples: fitting them is quick, and the fit is cached."""

import json
from collections.abc import Sequence
from pathlib import Path

from uptake.conversation import Conversation
from uptake.encoder import Encoder
from uptake.errors import InputError
from uptake.intents import IntentHead
from uptake.models import EXAMPLES, saving
from uptake.schema import Schema


def train_intents(
    conversations: Sequence[Conversation], encoder: Encoder, folder: Path, schema: Schema
) -> None:
    examples = [
        (turn.text, turn.labels["intent"])
        for one in conversations
        for turn in one.turns
        if "intent" in turn.labels
    ]
    schema = schema.with_examples(examples)
    if not schema.intents:
        raise InputError("every labelled turn is out of scope; label some with an `intent`")
    IntentHead(schema, encoder)  # fills the cache, so that the first use is quick
    with saving(folder, "intents", encoder, [intent.name for intent in schema.intents]) as stage:
        (stage / EXAMPLES).write_text(json.dumps(examples, indent=0))
