"""Turns Rasa's entities, with their roles, synonyms, lookup tables and regexes, into slots."""

from collections import defaultdict
from collections.abc import Iterable

from uptake.errors import SchemaError
from uptake.formats.schemas.names import qualified
from uptake.formats.schemas.source import Source, quoted
from uptake.formats.schemas.value_lists import MAX_VALUES
from uptake.names import spoken
from uptake.schema import Place, Slot, SlotType, Value
from uptake.values.patterns import Pattern

_Synonyms = dict[str, tuple[str, str]]  # by lower case, as Rasa matches: spelling, value
_Use = tuple[str, str]  # entity, role


class Entities:
    def __init__(self) -> None:
        self.declared: set[str] = set()  # in the domain
        self._annotated: dict[_Use, Place] = {}
        self._lookups: dict[str, Place] = {}
        self._words: dict[str, list[str]] = defaultdict(list)  # by entity
        self._synonyms: _Synonyms = {}
        self._inline: dict[str, _Synonyms] = defaultdict(dict)  # by entity
        self._blocks: dict[str, Place] = {}  # where each value's `synonym` section is
        self._regexes: dict[str, dict[str, Place]] = defaultdict(dict)
        self._types: dict[_Use, list[tuple[SlotType, list[str], Place]]] = defaultdict(list)

    def add_section(
        self, kind: str, name: str, line: int | None, rows: list[tuple[str, int | None]], source: Source
    ) -> None:
        if kind == "synonym":
            self._blocks.setdefault(name, source.place(line))
            self._synonyms.update((text.lower(), (text, name)) for text, _ in rows)
        elif kind == "lookup":
            self._lookups.setdefault(name, source.place(line))
            self._words[name] += (text for text, _ in rows)
        else:
            self._regexes[name].update((text, source.place(at)) for text, at in rows)

    def add_mention(self, words: str, entity: str, role: str, value: str, place: Place) -> str:
        """Notes one annotation and returns its slot."""
        self._annotated.setdefault((entity, role), place)
        self._words[entity].append(value or words)
        if value and value != words:
            self._synonyms[words.lower()] = self._inline[entity][words.lower()] = (words, value)
        return _slot_name(entity, role)

    def add_type(self, entity: str, role: str, kind: SlotType, values: list[str], place: Place) -> None:
        self._types[entity, role].append((kind, values, place))

    def slots(self, source: Source) -> list[Slot]:
        """Mistakes, from whichever file, are noted in `source`."""
        uses = self._uses()
        shared = _by_word(self._synonyms)
        entities = dict.fromkeys(entity for entity, _ in uses)
        patterns = {entity: self._patterns(entity, source) for entity in entities}
        lists: dict[tuple[str, ...], tuple[Value, ...]] = {}
        slots: dict[str, Slot] = {}
        for (entity, role), place in uses.items():
            kind, categories = self._type(entity, role)
            if (entity, *categories) not in lists:
                lists[entity, *categories] = self._values(entity, categories, shared)
            values = lists[entity, *categories]
            if len(values) > MAX_VALUES:
                cause = (
                    f"{quoted(entity)} has more than the limit of {MAX_VALUES:,} values; shorten its lookup"
                )
                raise SchemaError(cause, file=place.file, line=place.line)
            if kind in ("number", "boolean"):  # these are read, not looked up; "two" is no value of its own
                values = tuple(value for value in values if value.synonyms)
            name = _slot_name(entity, role)
            description = f"{spoken(role)} {spoken(entity)}" if role else ""
            slots.setdefault(name, Slot(*qualified(name), kind, description, values, place, patterns[entity]))
        if not source.problems:
            self._warn_of_unused_synonyms(lists.values())
        return list(slots.values())

    def _uses(self) -> dict[_Use, Place]:
        """Each entity and role that is annotated, then the entities of which something else is known."""
        uses = dict(self._annotated)
        annotated = {entity for entity, _ in uses}
        known = self.declared | set(self._lookups) | annotated
        for (entity, role), types in self._types.items():
            if (
                entity in known
                and self._type(entity, role)[0] != "text"
                and (role or entity not in annotated)
            ):
                uses.setdefault((entity, role), types[0][2])
        places = {name: next(iter(found.values())) for name, found in self._regexes.items() if found}
        present = {entity for entity, _ in uses}
        for entity, place in (self._lookups | places).items():
            if entity in known and entity not in present:
                uses[entity, ""] = self._lookups.get(entity, place)
        return uses

    def _type(self, entity: str, role: str) -> tuple[SlotType, list[str]]:
        """Text, unless all the Rasa slots that the entity fills agree on another type; and their values."""
        types = self._types.get((entity, role)) or self._types.get((entity, ""), [])
        kinds = {kind for kind, _, _ in types}
        values = [value for kind, values, _ in types if kind == "list" for value in values]
        kind = kinds.pop() if len(kinds) == 1 else "text"
        return "text" if kind == "list" and not values else kind, values

    def _values(self, entity: str, categories: list[str], shared: dict[str, Value]) -> tuple[Value, ...]:
        """Rasa's synonyms belong to no entity, so each set goes wherever one of its words is seen."""
        known, own = shared, self._inline[entity]
        if not own.items() <= self._synonyms.items():  # "LA" is a city here and a state elsewhere
            known = _by_word(self._synonyms | own)
        distinct: dict[str, Value] = {}
        for word in categories:
            found = known.get(word.lower())
            same = found is not None and found.name.lower() == word.lower()
            distinct.setdefault(word.lower(), Value(word, found.synonyms if found and same else ()))
        for word in self._words[entity]:
            found = known.get(word.lower()) or Value(word)
            distinct.setdefault(found.name.lower(), found)
        return tuple(distinct.values())

    def _patterns(self, entity: str, source: Source) -> tuple[str, ...]:
        for text, place in self._regexes.get(entity, {}).items():
            try:
                Pattern(text)
            except SchemaError as error:
                source.problems.append(SchemaError(error.cause, file=place.file, line=place.line))
        return tuple(self._regexes.get(entity, ()))

    def _warn_of_unused_synonyms(self, lists: Iterable[tuple[Value, ...]]) -> None:
        used = {value.name.lower() for values in lists for value in values if value.synonyms}
        meant = {value for word, value in self._synonyms.values() if word != value}
        if unused := [name for name in self._blocks if name in meant and name.lower() not in used]:
            place, more = self._blocks[unused[0]], f" and {len(unused) - 1} more" * (len(unused) > 1)
            cause = f"the synonyms of {quoted(unused[0])}{more} belong to no entity, so they are left out"
            Source(place.file).warn(place.line, f"{cause}; annotate one of them in an example")


def _slot_name(entity: str, role: str) -> str:
    """A slot holds one value, so each role gets its own."""
    return f"{entity}_{role}" if role else entity


def _by_word(synonyms: _Synonyms) -> dict[str, Value]:
    """The value, with all its synonyms, that each word in lower case stands for."""
    spellings: dict[str, list[str]] = defaultdict(list)
    names: dict[str, str] = {}
    for word, value in synonyms.values():
        if word != names.setdefault(value.lower(), value):
            spellings[value.lower()].append(word)
    values = {lower: Value(name, tuple(spellings[lower])) for lower, name in names.items()}
    return {lower: values[value.lower()] for lower, (_, value) in synonyms.items()} | values
