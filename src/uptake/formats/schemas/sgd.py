"""A `schema.json` of the Schema-Guided Dialogue corpus, also used by MultiWOZ 2.2. A service is a domain."""

from collections.abc import Iterator
from dataclasses import replace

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
        nodes = source.items(service.get("slots"), f"the slots {what}")
        own = [_slot(source, domain, *record) for record in _named(source, nodes, "name", f"a slot {what}")]
        names = {slot.name for slot in own}
        taken: set[str] = set()
        nodes = source.items(service.get("intents"), f"the intents {what}")
        for name, description, line, intent in _named(source, nodes, "name", f"an intent {what}"):
            required, optional = (
                _slot_names(source, intent.get(key), key, domain, names)
                for key in ("required_slots", "optional_slots")
            )
            taken.update(required, optional)
            place = source.place(line)
            intents.append(Intent(f"{domain}.{name}", domain, description, (), place, required, optional))
        # A slot that no intent takes is part of a result, such as a price.
        slots += [replace(slot, ask_only=bool(taken) and slot.name not in taken) for slot in own]
    return Schema(domains=tuple(domains), intents=tuple(intents), slots=tuple(slots))


def _slot(
    source: Source, domain: str, name: str, description: str, line: int | None, fields: dict[str, Node]
) -> Slot:
    listed = source.items(fields.get("possible_values"), "`possible_values`")
    words = dict.fromkeys(source.text(node, "a value") for node in listed)
    values = tuple(Value(word) for word in words if word)
    closed = source.optional(fields.get("is_categorical"), "`is_categorical`").lower() == "true"
    kind: SlotType = "list" if closed and values else "text"
    return Slot(_full(domain, name), domain, kind, description, values, source.place(line))


def _slot_names(source: Source, node: Node | None, key: str, domain: str, known: set[str]) -> tuple[str, ...]:
    """`optional_slots` maps each name to a default, which the user has not said and so is not used."""
    items = [name for name, _ in node.pairs] if isinstance(node, Pairs) else source.items(node, f"`{key}`")
    names = []
    for item in items:
        name = source.text(item, f"each of `{key}`")
        if _full(domain, name) in known:
            names.append(_full(domain, name))
        else:
            source.problem(item.line, f"`{key}` names the unknown slot {quoted(name)}; add it to `slots`")
    return tuple(dict.fromkeys(names))


def _full(domain: str, slot: str) -> str:
    return f"{domain}.{slot.removeprefix(f'{domain}-')}"  # MultiWOZ writes `hotel-area`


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
