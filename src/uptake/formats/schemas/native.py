"""Uptake's own schema layout; docs/schemas.md is its reference."""

import re
from collections.abc import Iterator
from typing import get_args

from uptake.formats.schemas.markup import annotated
from uptake.formats.schemas.names import domains_of, is_out_of_scope, qualified
from uptake.formats.schemas.source import Source, quoted, suggestion
from uptake.formats.schemas.tree import Items, Node, Pairs, Scalar, is_blank
from uptake.schema import Domain, Example, Intent, Schema, Slot, SlotType, Topic, Value

_KEYS = ("language", "encoder", "domains", "intents", "slots", "out_of_scope", "topics")
_TYPES: dict[str, SlotType] = {name: name for name in get_args(SlotType)}
# A slash makes it a Markdown link. Rasa's braces are matched so as to be refused, not kept as text.
_ANNOTATION = re.compile(r'\[([^\[\]]+)\](\([^()/]+\)|\[?\{\s*"(?:entity|role|value|group)")')


def read_native(root: Node, source: Source) -> Schema:
    return _Layout(source).read(root)


class _Layout:
    def __init__(self, source: Source):
        self.source = source
        self.slots: dict[str, Slot] = {}
        self.intents: dict[str, Intent] = {}
        self.out_of_scope: list[Example] = []

    def read(self, root: Node) -> Schema:
        source = self.source
        top = source.fields(root, "the schema", _KEYS)
        domains: list[Domain] = []
        groups: list[tuple[str | None, dict[str, Node]]] = [(None, top)]
        for name, _, node in self.named(top.get("domains"), "domain"):
            what = f"the domain {quoted(name)}"
            fields = self.described(node, what, ("description", "intents", "slots"))
            domains.append(Domain(name, self.description(fields, what)))
            groups.append((name, fields))

        # Slots come first, since any example may name any of them.
        for domain, fields in groups:
            for name, line, node in self.named(fields.get("slots"), "slot"):
                self.add_slot(name, domain, line, node)
        for domain, fields in groups:
            for name, line, node in self.named(fields.get("intents"), "intent"):
                self.add_intent(name, domain, line, node)
        self.out_of_scope += self.examples(top.get("out_of_scope"), "`out_of_scope`", None)
        topics = [
            Topic(name, *self.illustrated(node, f"the topic {quoted(name)}", None), source.place(line))
            for name, line, node in self.named(top.get("topics"), "topic")
        ]
        return Schema(
            language=source.optional(top.get("language"), "`language`") or None,
            encoder=source.optional(top.get("encoder"), "`encoder`") or None,
            domains=domains_of([*self.intents.values(), *self.slots.values()], domains),
            intents=tuple(self.intents.values()),
            slots=tuple(self.slots.values()),
            out_of_scope=tuple(self.out_of_scope),
            topics=tuple(topics),
        )

    def named(self, node: Node | None, kind: str) -> Iterator[tuple[str, int | None, Node]]:
        """The entries of a section, which is a mapping by name or a list of names."""
        if isinstance(node, Items):
            pairs: list[tuple[Node, Node]] = []
            for item in node.items:
                if not isinstance(item, Pairs):
                    pairs.append((item, Scalar("", item.line)))
                elif len(item.pairs) == 1 and not (item.get("name") or item.get(kind)):
                    pairs += item.pairs
                else:
                    fix = "write its name as a key, with no dash, and indent its details below that"
                    self.source.problem(item.line, f"this {kind} is not listed by name; {fix}")
            node = Pairs(pairs, node.line)
        after_blank = False
        for name, line, value in self.source.entries(node, f"`{kind}s`"):
            if name == "examples" or (name == "description" and after_blank and kind != "slot"):
                self.source.problem(line, f"`{name}` stands among the {kind}s; indent it below one of them")
            else:
                yield name, line, value
            after_blank = is_blank(value)

    def described(self, node: Node, what: str, known: tuple[str, ...]) -> dict[str, Node]:
        return {"description": node} if isinstance(node, Scalar) else self.source.fields(node, what, known)

    def description(self, fields: dict[str, Node], what: str) -> str:
        node = fields.get("description")
        return (
            "" if is_blank(node) else " ".join(self.source.prose(node, f"the description of {what}").split())
        )

    def illustrated(self, node: Node, what: str, domain: str | None) -> tuple[str, tuple[Example, ...]]:
        """The description and examples of an intent or topic."""
        if isinstance(node, Items) or (isinstance(node, Scalar) and node.text.startswith("- ")):
            return "", self.examples(node, what, domain)
        fields = self.described(node, what, ("description", "examples"))
        return self.description(fields, what), self.examples(fields.get("examples"), what, domain)

    def add_intent(self, name: str, domain: str | None, line: int | None, node: Node) -> None:
        full, domain = qualified(name, domain)
        description, examples = self.illustrated(node, f"the intent {quoted(full)}", domain)
        if is_out_of_scope(name):
            self.out_of_scope += examples
        elif first := self.intents.get(full):
            self.source.repeated(full, line, first.place.line if first.place else None)
        else:
            self.intents[full] = Intent(full, domain, description, examples, self.source.place(line))

    def examples(self, node: Node | None, owner: str, domain: str | None) -> tuple[Example, ...]:
        source, what = self.source, f"the examples of {owner}"
        if isinstance(node, Scalar):
            rows = source.lines(node, what)
            dashed = any(text.startswith("- ") for text, _ in rows)
            comment = "#" if dashed else "# "
            rows = [
                (text.removeprefix("-").lstrip() if dashed else text, line)
                for text, line in rows
                if not text.startswith(comment)
            ]
        else:
            one = f"an example of {owner}"
            rows = [(source.prose(item, one), item.line) for item in source.items(node, what)]
        return tuple(self.example(text, line, domain) for text, line in rows if text)

    def example(self, text: str, line: int | None, domain: str | None) -> Example:
        return annotated(
            text, self.source.place(line), _ANNOTATION, lambda _, note: self.slots_of(note, line, domain)
        )

    def slots_of(self, note: str, line: int | None, domain: str | None) -> list[str]:
        if not note.startswith("("):
            self.source.problem(line, "this annotation is in Rasa's style; write it as `[words](slot)`")
            return []
        name = note[1:-1].strip()
        for full in (f"{domain}.{name}", name) if domain else (name,):
            if full in self.slots:
                return [full]
        fix = "declare it under `slots:`"
        if self.slots:
            fix += ", or " + suggestion(name, [full.removeprefix(f"{domain}.") for full in self.slots])
        self.source.problem(line, f"an example names the unknown slot {quoted(name)}; {fix}")
        return []

    def add_slot(self, name: str, domain: str | None, line: int | None, node: Node) -> None:
        source = self.source
        full, domain = qualified(name, domain)
        what = f"the slot {quoted(full)}"
        if isinstance(node, Items):
            fields: dict[str, Node] = {"values": node}
        elif isinstance(node, Scalar) and node.text.lower() in _TYPES:
            fields = {"type": node}
        else:
            fields = self.described(node, what, ("type", "description", "values"))
        values = self.values(fields.get("values"), what)
        kind = source.optional(fields.get("type"), f"the type of {what}") or ("list" if values else "text")
        if kind.lower() not in _TYPES:
            cause = f"{what} has the unknown type {quoted(kind)}; {suggestion(kind, _TYPES)}"
            source.problem(fields["type"].line, cause)
        elif kind.lower() == "list" and not values:
            source.problem(line, f"{what} is a list with no values; add `values:`, or use `type: text`")
        if first := self.slots.get(full):
            source.repeated(full, line, first.place.line if first.place else None)
        description = self.description(fields, what)
        slot_type = _TYPES.get(kind.lower(), "text")
        self.slots[full] = Slot(full, domain, slot_type, description, values, source.place(line))

    def values(self, node: Node | None, owner: str) -> tuple[Value, ...]:
        source, what = self.source, f"the values of {owner}"
        synonyms: dict[str, list[str]] = {}
        meaning: dict[str, str] = {}
        for item in [node] if isinstance(node, Pairs) else source.items(node, what):
            if isinstance(item, Pairs):
                entries = [
                    (name, line, self.synonyms(name, of)) for name, line, of in source.entries(item, what)
                ]
            else:
                entries = [(source.prose(item, f"a value of {owner}"), item.line, [])]
            for name, line, words in entries:
                if not name:
                    continue
                synonyms.setdefault(name, []).extend(words)
                for word in (name, *words):
                    if (other := meaning.setdefault(word, name)) != name:
                        cause = (
                            f"{quoted(word)} stands for both {quoted(other)} and {quoted(name)} in {owner}"
                        )
                        source.problem(line, f"{cause}; keep it under one")
        return tuple(Value(name, tuple(dict.fromkeys(words))) for name, words in synonyms.items())

    def synonyms(self, value: str, node: Node) -> list[str]:
        what = f"a synonym of {quoted(value)}"
        if isinstance(node, Items):
            return [word for item in node.items if (word := self.source.prose(item, what))]
        word = self.source.optional(node, what)
        if ", " in word:
            fix = "put several synonyms in [ ], and one that holds a comma in [ ] and quotes"
            self.source.problem(node.line, f"{quoted(word)} may be one synonym or several; {fix}")
        return [word] if word else []
