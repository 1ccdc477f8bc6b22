"""Gathers Rasa training data, from any number of files in any of its formats, into one schema."""

import re

from uptake.formats.schemas.markup import annotated
from uptake.formats.schemas.names import domains_of, is_out_of_scope, qualified
from uptake.formats.schemas.rasa_entities import Entities
from uptake.formats.schemas.source import Source, quoted
from uptake.schema import Example, Intent, Place, Schema

# [words](entity), [words](entity:value), [words]{...} and [words][{...}, {...}]
_ANNOTATION = re.compile(r"\[([^\[\]]+)\](\((?!\w+://)[^()]+\)|\{[^{}]+\}|\[\s*\{[^\[\]]+\])")


class RasaData:
    def __init__(self) -> None:
        self._intents: dict[str, tuple[Place, list[Example]]] = {}
        self._out_of_scope: list[Example] = []
        self.entities = Entities()

    def add_section(
        self, kind: str, name: str, line: int | None, rows: list[tuple[str, int | None]], source: Source
    ) -> None:
        """An intent, synonym, lookup table or regex with its lines."""
        if kind == "intent":
            if not rows:
                source.warn(line, f"the intent {quoted(name)} has no examples, so it is left out, as in Rasa")
            for text, at in rows:
                self.add_example(name, source.place(line), self._example(text, at, source))
        else:
            self.entities.add_section(kind, name, line, rows, source)

    def add_example(self, intent: str, place: Place, example: Example) -> None:
        if is_out_of_scope(intent.partition("/")[0]):
            self._out_of_scope.append(example)
        else:
            self._intents.setdefault(intent, (place, []))[1].append(example)

    def schema(self, source: Source) -> Schema:
        intents = [
            Intent(*qualified(name), examples=tuple(examples), place=place)
            for name, (place, examples) in self._intents.items()
        ]
        slots = self.entities.slots(source)
        return Schema(
            domains=domains_of([*intents, *slots]),
            intents=tuple(intents),
            slots=tuple(slots),
            out_of_scope=tuple(self._out_of_scope),
        )

    def _example(self, text: str, line: int | None, source: Source) -> Example:
        place = source.place(line)

        def slots_of(words: str, note: str) -> list[str]:
            notes = _notes(note)
            if not notes or not all(entity for entity, _, _ in notes):
                fix = 'write it as `[words](entity)` or `[words]{"entity": "name"}`'
                source.problem(line, f"the annotation {quoted(note)} cannot be read; {fix}")
                return []
            return [self.entities.add_mention(words, *parts, place) for parts in notes]

        return annotated(text, place, _ANNOTATION, slots_of)


def _notes(note: str) -> list[tuple[str, str, str]]:
    """The entity, role and value of each label in an annotation; none if it is malformed."""
    if note.startswith("("):
        entity, _, value = note[1:-1].partition(":")
        return [(entity.strip(), "", value.strip())]
    import json

    try:
        parsed = json.loads(note, parse_int=str, parse_float=str)
    except (ValueError, RecursionError):
        return []
    labels = parsed if isinstance(parsed, list) else [parsed]
    if not all(isinstance(label, dict) for label in labels):
        return []
    return [
        (_text(label.get("entity")), _text(label.get("role")), _text(label.get("value"))) for label in labels
    ]


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    return value.strip() if isinstance(value, str) else ""
