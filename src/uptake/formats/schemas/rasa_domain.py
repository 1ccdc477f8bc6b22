"""What a Rasa domain file says about entities: that they exist, and the types of the slots that they fill."""

from collections.abc import Iterator

from uptake.formats.schemas.rasa_entities import Entities
from uptake.formats.schemas.source import Source
from uptake.formats.schemas.tree import Items, Node, Pairs, Scalar
from uptake.schema import SlotType

_TYPES: dict[str, SlotType] = {"categorical": "list", "bool": "boolean", "float": "number"}


def add_domain(root: Node, source: Source, entities: Entities) -> None:
    """The rest of the file is Rasa's business, so a part of an unknown shape is passed over."""
    for item in _items(_get(root, "entities")):
        names = [name for name, _, _ in _pairs(item)] or [_text(item)]  # one with roles is a mapping
        entities.declared.update(names)
    in_forms = _form_mappings(_get(root, "forms"))
    for name, line, slot in _pairs(_get(root, "slots")):
        kind = _TYPES.get(_text(_get(slot, "type")), "text")
        values = [
            text for node in _items(_get(slot, "values")) if (text := _text(node)) not in ("", "__other__")
        ]
        mapped = [
            (entity, _text(_get(mapping, "role")))
            for mapping in _items(_get(slot, "mappings")) + in_forms.get(name, [])
            if _text(_get(mapping, "type")) == "from_entity" and (entity := _text(_get(mapping, "entity")))
        ]
        for entity, role in mapped:
            entities.declared.add(entity)
            entities.add_type(entity, role, kind, values, source.place(line))
        # Before version 3, an entity fills the slot of its own name.
        if _get(slot, "mappings") is None and _text(_get(slot, "auto_fill")).lower() != "false":
            entities.add_type(name, "", kind, values, source.place(line))


def _form_mappings(forms: Node | None) -> dict[str, list[Node]]:
    """By slot. Version 2 keeps them in its forms."""
    found: dict[str, list[Node]] = {}
    for _, _, form in _pairs(forms):
        for name, _, mappings in _pairs(_get(form, "required_slots") or form):
            found.setdefault(name, []).extend(_items(mappings))
    return found


def _get(node: Node | None, key: str) -> Node | None:
    return node.get(key) if isinstance(node, Pairs) else None


def _pairs(node: Node | None) -> Iterator[tuple[str, int | None, Node]]:
    for key, value in node.pairs if isinstance(node, Pairs) else ():
        yield _text(key), key.line, value


def _items(node: Node | None) -> list[Node]:
    return node.items if isinstance(node, Items) else []


def _text(node: Node | None) -> str:
    return node.text.strip() if isinstance(node, Scalar) else ""
