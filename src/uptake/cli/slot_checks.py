"""Whether a schema's slots are enough to track state with."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from uptake.errors import SchemaError
from uptake.schema import Place, Schema, Slot


def require_slots(schema: Schema, source: str | None, data: Sequence[str]) -> None:
    if schema.slots:
        return
    if source:
        raise SchemaError(
            "this schema has no slots, so there is no state; list them under `slots:`", file=source
        )
    published = next((file for name in data for file in _published_schemas(Path(name))), None)
    fix = f"for the one beside the data, add --schema {published}" if published else "give one with --schema"
    raise SchemaError(f"state needs a schema with slots; {fix}")


def _published_schemas(path: Path) -> Iterator[Path]:
    """SGD keeps one beside each split's dialogues, and MultiWOZ 2.2 one above its splits."""
    if path.exists():
        folder = path if path.is_dir() else path.parent
        near = [folder / "schema.json", *sorted(path.glob("*/schema.json"))]
        if any(folder.glob("dialogues_*")):
            near.append(folder.resolve().parent / "schema.json")
        yield from filter(Path.is_file, near)


def alike_slots(schema: Schema) -> Iterator[tuple[Place | None, str]]:
    """A warning for each set of one domain's slots that have only their names to tell them apart."""
    annotated = {span.slot for intent in schema.intents for one in intent.examples for span in one.spans}
    groups: defaultdict[object, list[Slot]] = defaultdict(list)
    for slot in schema.slots:
        if slot.name not in annotated:
            described = " ".join(slot.description.casefold().split()).rstrip(".")
            values = frozenset(value.name.casefold() for value in slot.values)
            groups[slot.domain, slot.type, described, values, slot.patterns, slot.ask_only].append(slot)
    for *others, last in groups.values():
        if others:
            names = f"{', '.join(slot.name for slot in others)} and {last.name}"
            cause = f"they have one type, {'one' if last.description else 'no'} description and no examples"
            fix = "describe how they differ" + ("" if last.ask_only else ", or mark [text](slot) in examples")
            yield last.place, f"slots {names} may be confused: {cause}; {fix}"
