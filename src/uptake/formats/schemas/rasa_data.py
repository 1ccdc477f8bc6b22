"""Gathers Rasa training data, from any number of files in any of its formats, into one schema."""

import re
from collections import defaultdict

from uptake.formats.schemas.markup import annotated
from uptake.formats.schemas.names import domains_of, is_out_of_scope, qualified
from uptake.formats.schemas.source import Source, quoted
from uptake.schema import Example, Intent, Place, Schema, Slot, Value

# [words](entity), [words](entity:value), [words]{...} and [words][{...}, {...}]
_ANNOTATION = re.compile(r"\[([^\[\]]+)\](\((?!\w+://)[^()]+\)|\{[^{}]+\}|\[\s*\{[^\[\]]+\])")


class RasaData:
    def __init__(self) -> None:
        self._intents: dict[str, tuple[Place, list[Example]]] = {}
        self._out_of_scope: list[Example] = []
        self._slots: dict[str, tuple[str, Place]] = {}  # each slot's entity
        self._lookups: dict[str, Place] = {}
        self._words: dict[str, list[str]] = defaultdict(list)  # by entity
        self._synonyms: dict[str, tuple[str, str]] = {}  # by lower case, as Rasa matches: spelling, value

    def add_section(
        self, kind: str, name: str, line: int | None, rows: list[tuple[str, int | None]], source: Source
    ) -> None:
        """An intent, synonym or lookup table with its lines."""
        if kind == "intent":
            if not rows:
                source.warn(line, f"the intent {quoted(name)} has no examples, so it is left out, as in Rasa")
            for text, at in rows:
                self.add_example(name, source.place(line), self._example(text, at, source))
        elif kind == "synonym":
            self._synonyms.update((text.lower(), (text, name)) for text, _ in rows)
        elif kind == "lookup":
            self._lookups.setdefault(name, source.place(line))
            self._words[name] += (text for text, _ in rows)

    def add_example(self, intent: str, place: Place, example: Example) -> None:
        if is_out_of_scope(intent.partition("/")[0]):
            self._out_of_scope.append(example)
        else:
            self._intents.setdefault(intent, (place, []))[1].append(example)

    def add_mention(self, words: str, entity: str, role: str, value: str, place: Place) -> str:
        """Notes one annotation and returns its slot. A slot holds one value, so each role gets its own."""
        slot = f"{entity}_{role}" if role else entity
        self._slots.setdefault(slot, (entity, place))
        self._words[entity].append(value or words)
        if value and value != words:
            self._synonyms[words.lower()] = (words, value)
        return slot

    def schema(self) -> Schema:
        intents = [
            Intent(*qualified(name), examples=tuple(examples), place=place)
            for name, (place, examples) in self._intents.items()
        ]
        annotated_entities = {entity for entity, _ in self._slots.values()}
        listed = {
            name: (name, place) for name, place in self._lookups.items() if name not in annotated_entities
        }
        values = self._values()
        slots = [
            Slot(*qualified(name), values=values[entity], place=place)
            for name, (entity, place) in (self._slots | listed).items()
        ]
        return Schema(
            domains=domains_of([*intents, *slots]),
            intents=tuple(intents),
            slots=tuple(slots),
            out_of_scope=tuple(self._out_of_scope),
        )

    def _values(self) -> dict[str, tuple[Value, ...]]:
        """Rasa's synonyms belong to no entity, so each set goes wherever one of its words is seen."""
        spellings: dict[str, list[str]] = defaultdict(list)
        for word, value in self._synonyms.values():
            if word != value:
                spellings[value].append(word)
        known = {value.lower(): Value(value, tuple(words)) for value, words in spellings.items()}
        for lower, (_, value) in self._synonyms.items():
            known[lower] = known.get(value.lower()) or Value(value)
        values = {}
        for entity, words in self._words.items():
            distinct: dict[str, Value] = {}
            for word in words:
                found = known.get(word.lower()) or Value(word)
                distinct.setdefault(found.name.lower(), found)
            values[entity] = tuple(distinct.values())
        return values

    def _example(self, text: str, line: int | None, source: Source) -> Example:
        place = source.place(line)

        def slots_of(words: str, note: str) -> list[str]:
            notes = _notes(note)
            if not notes or not all(entity for entity, _, _ in notes):
                fix = 'write it as `[words](entity)` or `[words]{"entity": "name"}`'
                source.problem(line, f"the annotation {quoted(note)} cannot be read; {fix}")
                return []
            return [self.add_mention(words, *parts, place) for parts in notes]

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
