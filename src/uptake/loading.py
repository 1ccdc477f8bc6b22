"""Choosing the encoder and the heads for a schema and saved models."""

import os
import warnings
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from uptake.acts import ActHead
from uptake.analyzer import Analyzer
from uptake.encoder import Encoder, preset_for
from uptake.errors import ModelError, UptakeError, UptakeWarning
from uptake.heads import Head
from uptake.intents import IntentHead
from uptake.models import SavedModel, bundled, open_model
from uptake.schema import Intent, Schema, Topic
from uptake.state import Tracker
from uptake.topics import topic_head

Location: TypeAlias = str | os.PathLike[str]
TASKS = ("topics", "acts", "intents", "state")
_SAVED_TASKS = (*TASKS, "boundaries")


def load(
    schema: Location | Mapping[str, Any] | Schema | None = None,
    *,
    models: Location | Iterable[Location] = (),
    encoder: Location | Encoder | None = None,
    tasks: Collection[str] = TASKS,
) -> Analyzer:
    """An analyzer for topics, acts and, given a schema with intents or slots, those too.

    `schema` is a file or folder in any supported format, or a mapping laid out as the YAML is.
    `models` are folders written by `uptake train`; each replaces the bundled model for its task.
    `encoder` is a preset, a folder or a Hugging Face repository. `tasks` limits what is worked out.
    """
    if unknown := set(tasks) - set(TASKS):
        raise UptakeError(f"there is no task {min(unknown)!r}; give a list from {', '.join(TASKS)}")
    schema = as_schema(schema)
    saved = _open_models([models] if isinstance(models, str | os.PathLike) else models)
    if "intents" in saved:
        schema = schema.with_examples(saved["intents"].examples())
    chosen = choose_encoder(encoder, schema, list(saved.values()))
    heads: dict[str, Head[Any]] = {}
    if "acts" in tasks:
        if acts := saved.get("acts") or bundled("acts", chosen):
            heads["act"] = ActHead(acts)
        else:
            message = (
                f"acts are null: no tagger is bundled for {chosen.name}; use a preset, or `uptake train acts`"
            )
            warnings.warn(message, UptakeWarning, stacklevel=2)
    if "topics" in tasks:
        heads["topic"] = topic_head(chosen, schema.topics, saved.get("topics"), saved.get("boundaries"))
    if "intents" in tasks and schema.intents:
        heads["intent"] = IntentHead(schema, chosen)
    tracker = _tracker(schema, chosen, saved.get("state")) if "state" in tasks and schema.slots else None
    return Analyzer(chosen, heads, schema, tracker)


def _tracker(schema: Schema, encoder: Encoder, saved: SavedModel | None) -> Tracker | None:
    if model := saved or bundled("state", encoder):
        return Tracker(schema, encoder, model)
    if (
        encoder.name == "accurate"
    ):  # it has no tracker of its own, and the small encoder adds little to its time
        small = Encoder("english")
        if model := bundled("state", small):
            return Tracker(schema, small, model, shared=False)
    message = (
        f"state is null: no tracker is bundled for {encoder.name}; use a preset, or `uptake train state`"
    )
    warnings.warn(message, UptakeWarning, stacklevel=3)
    return None


def as_schema(source: Location | Mapping[str, Any] | Schema | None) -> Schema:
    if source is None or isinstance(source, Schema):
        return source or Schema()
    from uptake.formats.schemas import read_schema

    return read_schema(source)


def choose_encoder(
    named: Location | Encoder | None, schema: Schema, models: Sequence[SavedModel] = ()
) -> Encoder:
    """The one named, else the schema's, UPTAKE_ENCODER's, the saved models' or the language's."""
    name = named or schema.encoder or os.environ.get("UPTAKE_ENCODER")
    name = name or next((model.manifest.encoder for model in models), None)
    encoder = name if isinstance(name, Encoder) else Encoder(name or preset_for(schema.language))
    if not (name or schema.language) and _mostly_unreadable(schema, encoder):
        encoder = Encoder("multilingual")  # a table of examples has nowhere to say its language
    for model in models:
        model.check(encoder)
    if script := _mostly_unreadable(schema, encoder):
        raise ModelError(f"the schema cannot be used: {encoder.advice(script)}")
    return encoder


def _mostly_unreadable(schema: Schema, encoder: Encoder) -> str | None:
    parts: list[Intent | Topic] = [*schema.intents, *schema.topics]
    texts = [example.text for part in parts for example in part.examples[:20]]
    texts = texts or [part.description or part.name for part in parts]
    texts = texts or [slot.values[0].name if slot.values else slot.description for slot in schema.slots]
    scripts = [script for text in texts if (script := encoder.unreadable(text))]
    return scripts[0] if len(scripts) * 4 > len(texts) else None


def _open_models(folders: Iterable[Location]) -> dict[str, SavedModel]:
    saved: dict[str, SavedModel] = {}
    for model in (open_model(Path(folder)) for folder in folders):
        task = model.manifest.task
        if task not in _SAVED_TASKS:
            raise ModelError(f"this version of Uptake takes no model for {task}", file=model.folder)
        if task in saved:
            raise ModelError(f"{saved[task].folder} is a model for {task} too; name one", file=model.folder)
        saved[task] = model
    return saved
