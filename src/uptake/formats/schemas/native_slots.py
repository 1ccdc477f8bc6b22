"""A slot in Uptake's own layout: its type, values and patterns."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from uptake.errors import SchemaError
from uptake.formats.schemas import value_lists
from uptake.formats.schemas.source import Source, quoted, suggestion
from uptake.formats.schemas.tree import Items, Node, Pairs, Scalar, is_blank
from uptake.schema import Slot, SlotType, Value
from uptake.values.patterns import Pattern

_KEYS = ("type", "description", "values", "values_file", "pattern", "ask_only")
_TYPES: dict[str, SlotType] = {name: name for name in get_args(SlotType)}
_FLAGS = {"true": True, "yes": True, "false": False, "no": False, "": False}
_RANGES = re.compile(r"\^?(?:\w-\w)+")


class SlotReader:
    def __init__(self, source: Source, folder: Path | None):
        self.source = source
        self.folder = folder  # of the schema file
        self._files: dict[Path, tuple[Value, ...]] = {}  # so that slots can share a long list

    def read(self, name: str, domain: str | None, line: int | None, node: Node) -> Slot:
        source, what = self.source, f"the slot {quoted(name)}"
        if isinstance(node, Scalar):
            fields: dict[str, Node] = {"type" if node.text.lower() in _TYPES else "description": node}
        else:
            fields = {"values": node} if isinstance(node, Items) else source.fields(node, what, _KEYS)
        values = self._values(fields, what, line)
        kind = source.optional(fields.get("type"), f"the type of {what}") or ("list" if values else "text")
        if kind.lower() not in _TYPES:
            cause = f"{what} has the unknown type {quoted(kind)}; {suggestion(kind, _TYPES)}"
            source.problem(fields["type"].line, cause)
        elif kind.lower() == "list" and not values and "values_file" not in fields:
            source.problem(line, f"{what} is a list with no values; add `values:`, or use `type: text`")
        flag = source.optional(fields.get("ask_only"), f"`ask_only` of {what}")
        if flag.lower() not in _FLAGS:
            cause = f"`ask_only` of {what} is {quoted(flag)}; write true or false"
            source.problem(fields["ask_only"].line, cause)
        return Slot(
            name,
            domain,
            _TYPES.get(kind.lower(), "text"),
            source.description(fields, what),
            values,
            source.place(line),
            self._patterns(fields["pattern"], what) if "pattern" in fields else (),
            _FLAGS.get(flag.lower(), False),
        )

    def _patterns(self, node: Node, owner: str) -> tuple[str, ...]:
        source, patterns = self.source, []
        for item in (node.items or [Scalar("", node.line)]) if isinstance(node, Items) else [node]:
            text = source.prose(item, f"a pattern of {owner}")
            if not isinstance(item, Scalar):
                continue
            fix = "write the whole pattern in single quotes"
            if not text:  # an unquoted one that starts with `#` is a comment
                source.problem(item.line, f"a pattern of {owner} is empty; {fix}")
            elif "\b" in text:
                source.problem(item.line, f"in double quotes, `\\b` is a backspace; {fix}")
            elif item is not node and not item.style and _RANGES.fullmatch(text):
                source.problem(item.line, f"YAML takes {quoted(f'[{text}]')} for a list; {fix}")
            else:
                try:
                    patterns.append(Pattern(text).source)
                except SchemaError as error:
                    source.problem(item.line, error.cause)
        return tuple(dict.fromkeys(patterns))

    def _values(self, fields: dict[str, Node], owner: str, line: int | None) -> tuple[Value, ...]:
        inline = value_lists.gathered(self._rows(fields.get("values"), owner), self.source, owner)
        filed = self._file(fields["values_file"], owner) if "values_file" in fields else ()
        if not inline or not filed:
            return inline or filed
        rows = ((value.name, value.synonyms, line) for value in (*inline, *filed))
        return value_lists.gathered(rows, self.source, owner)

    def _rows(self, node: Node | None, owner: str) -> Iterator[value_lists.Row]:
        source, what, one = self.source, f"the values of {owner}", f"a value of {owner}"
        for item in [node] if isinstance(node, Pairs) else source.items(node, what):
            if isinstance(item, Pairs):
                for name, line, words in source.entries(item, what):
                    yield name, self._synonyms(name, words), line
            elif name := source.prose(item, one):
                yield name, (), item.line

    def _synonyms(self, value: str, node: Node) -> list[str]:
        what = f"a synonym of {quoted(value)}"
        if isinstance(node, Items):
            return [word for item in node.items if (word := self.source.prose(item, what))]
        word = self.source.optional(node, what)
        if ", " in word:
            fix = "put several synonyms in [ ], and one that holds a comma in [ ] and quotes"
            self.source.problem(node.line, f"{quoted(word)} may be one synonym or several; {fix}")
        return [word] if word else []

    def _file(self, node: Node, owner: str) -> tuple[Value, ...]:
        source = self.source
        if not isinstance(node, Scalar) or is_blank(node):
            source.problem(node.line, f"`values_file` of {owner} must be the name of one file")
            return ()
        if self.folder is None:
            source.problem(node.line, f"a dict has no folder for the `values_file` of {owner}; give `values`")
            return ()
        path = value_lists.within(self.folder, node.text.strip())
        if path is None:
            fix = "put it in the schema's folder or below, and give its path from there"
            source.problem(node.line, f"there is no file {quoted(node.text)} in the schema's folder; {fix}")
            return ()
        if path not in self._files:
            own = Source(str(path))
            try:
                self._files[path] = value_lists.read_values(path, own, owner)
            finally:
                source.problems += own.problems
        return self._files[path]
