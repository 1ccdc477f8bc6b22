"""Uptake's own schema layout; docs/schemas.md is its reference."""

import re
from collections.abc import Iterator
from pathlib import Path

from uptake.formats.schemas.markup import annotated
from uptake.formats.schemas.names import domains_of, is_out_of_scope, qualified
from uptake.formats.schemas.native_slots import SlotReader
from uptake.formats.schemas.source import Source, quoted, suggestion
from uptake.formats.schemas.tree import Items, Node, Pairs, Scalar, is_blank
from uptake.schema import Domain, Example, Intent, Schema, Slot, Topic

_KEYS = ("language", "encoder", "domains", "intents", "slots", "out_of_scope", "topics")
_TOPIC_KEYS = ("description", "examples")
_INTENT_KEYS = (*_TOPIC_KEYS, "required", "optional")
# A slash makes it a Markdown link. Rasa's braces are matched so as to be refused, not kept as text.
_ANNOTATION = re.compile(r'\[([^\[\]]+)\](\([^()/]+\)|\[?\{\s*"(?:entity|role|value|group)")')


def read_native(root: Node, source: Source, folder: Path | None = None) -> Schema:
    """`folder` is that of the schema file, if there is one."""
    return _Layout(source, folder).read(root)


class _Layout:
    def __init__(self, source: Source, folder: Path | None):
        self.source = source
        self.slot_reader = SlotReader(source, folder)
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
            domains.append(Domain(name, source.description(fields, what)))
            groups.append((name, fields))

        # Slots come first, since any example may name any of them.
        for domain, fields in groups:
            for name, line, node in self.named(fields.get("slots"), "slot"):
                self.add_slot(name, domain, line, node)
        for domain, fields in groups:
            for name, line, node in self.named(fields.get("intents"), "intent"):
                self.add_intent(name, domain, line, node)
        self.out_of_scope += self.examples(top.get("out_of_scope"), "`out_of_scope`", None)
        topics = [self.topic(*entry) for entry in self.named(top.get("topics"), "topic")]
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

    def illustrated(self, node: Node, what: str, known: tuple[str, ...]) -> dict[str, Node]:
        """The fields of an intent or topic, which may be given as its examples alone."""
        if isinstance(node, Items) or (isinstance(node, Scalar) and node.text.startswith("- ")):
            return {"examples": node}
        return self.described(node, what, known)

    def topic(self, name: str, line: int | None, node: Node) -> Topic:
        what = f"the topic {quoted(name)}"
        fields = self.illustrated(node, what, _TOPIC_KEYS)
        description = self.source.description(fields, what)
        return Topic(
            name, description, self.examples(fields.get("examples"), what, None), self.source.place(line)
        )

    def add_intent(self, name: str, domain: str | None, line: int | None, node: Node) -> None:
        full, domain = qualified(name, domain)
        what = f"the intent {quoted(full)}"
        fields = self.illustrated(node, what, _INTENT_KEYS)
        description = self.source.description(fields, what)
        examples = self.examples(fields.get("examples"), what, domain)
        required, optional = (
            self.taken(fields.get(key), f"`{key}` of {what}", domain) for key in ("required", "optional")
        )
        for slot in sorted(set(required) & set(optional)):
            self.source.problem(line, f"{what} has {quoted(slot)} as both required and optional; keep one")
        if is_out_of_scope(name):
            self.out_of_scope += examples
        elif first := self.intents.get(full):
            self.source.repeated(full, line, first.place.line if first.place else None)
        else:
            place = self.source.place(line)
            self.intents[full] = Intent(full, domain, description, examples, place, required, optional)

    def taken(self, node: Node | None, what: str, domain: str | None) -> tuple[str, ...]:
        """The full names of the slots that an intent lists."""
        source, names = self.source, []
        for item in [node] if isinstance(node, Scalar) and not is_blank(node) else source.items(node, what):
            name = source.name(item, f"a slot in {what}")
            for full in self.slot_named(name, what, item.line, domain) if name else ():
                if self.slots[full].ask_only:
                    source.problem(item.line, f"{what} names {quoted(name)}, which is `ask_only`; drop one")
                names.append(full)
        return tuple(dict.fromkeys(names))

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
        return self.slot_named(note[1:-1].strip(), "an example", line, domain)

    def slot_named(self, name: str, where: str, line: int | None, domain: str | None) -> list[str]:
        """The slot's full name, or nothing if it is unknown."""
        for full in (f"{domain}.{name}", name) if domain else (name,):
            if full in self.slots:
                return [full]
        fix = "declare it under `slots:`"
        if self.slots:
            fix += ", or " + suggestion(name, [full.removeprefix(f"{domain}.") for full in self.slots])
        self.source.problem(line, f"{where} names the unknown slot {quoted(name)}; {fix}")
        return []

    def add_slot(self, name: str, domain: str | None, line: int | None, node: Node) -> None:
        full, domain = qualified(name, domain)
        slot = self.slot_reader.read(full, domain, line, node)
        if first := self.slots.get(full):
            self.source.repeated(full, line, first.place.line if first.place else None)
        self.slots[full] = slot
