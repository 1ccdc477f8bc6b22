"""A `schema.json` of the Schema-Guided Dialogue corpus, also used by MultiWOZ 2.2. A service is a domain."""

from collections.abc import Iterator

from uptake.formats.schemas.source import Source, quoted
from uptake.formats.schemas.tree import Items, Node, Pairs
from uptake.schema import Domain, Intent, Schema, Slot, SlotType, Value


def is_sgd(root: Node) -> bool:
    return any(isinstance(node, Pairs) and node.get("service_name") for node in _services(root))


def read_sgd(root: Node, source: Source) -> Schema:
    domains, intents, slots = [], [], []
    for domain, about, _, service in _named(source, _services(root), "service_name", "a service"):
        domains.append(Domain(domain, about))
        what = f"of {quoted(domain)}"
        nodes = source.items(service.get("intents"), f"the intents {what}")
        for name, description, line, _ in _named(source, nodes, "name", f"an intent {what}"):
            intents.append(Intent(f"{domain}.{name}", domain, description, place=source.place(line)))
        nodes = source.items(service.get("slots"), f"the slots {what}")
        for name, description, line, slot in _named(source, nodes, "name", f"a slot {what}"):
            listed = source.items(slot.get("possible_values"), "`possible_values`")
            words = dict.fromkeys(source.text(node, "a value") for node in listed)
            values = tuple(Value(word) for word in words if word)
            closed = source.optional(slot.get("is_categorical"), "`is_categorical`").lower() == "true"
            kind: SlotType = "list" if closed and values else "text"
            full = f"{domain}.{name.removeprefix(f'{domain}-')}"  # MultiWOZ writes `hotel-area`
            slots.append(Slot(full, domain, kind, description, values, source.place(line)))
    return Schema(domains=tuple(domains), intents=tuple(intents), slots=tuple(slots))


def _services(root: Node) -> list[Node]:
    return root.items if isinstance(root, Items) else [root]


def _named(
    source: Source, nodes: list[Node], key: str, what: str
) -> Iterator[tuple[str, str, int | None, dict[str, Node]]]:
    """The name, description, line and fields of each record."""
    seen: dict[str, int | None] = {}
    for node in nodes:
        fields = source.fields(node, what)
        if key not in fields:
            source.problem(node.line, f"{what} has no name; add `{key}`")
            continue
        name, line = source.name(fields[key], f"the name of {what}"), fields[key].line
        if name in seen:
            source.repeated(name, line, seen[name])
        elif name:
            seen[name] = line
            yield name, source.optional(fields.get("description"), "a description"), line, fields
