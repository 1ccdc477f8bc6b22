"""Rasa's NLU files: YAML (versions 2 and 3), and the JSON and Markdown that came before."""

import re
from pathlib import Path

from uptake.formats.schemas.rasa_data import RasaData
from uptake.formats.schemas.source import Source, quoted, suggestion
from uptake.formats.schemas.tree import Node, Pairs, Scalar
from uptake.formats.schemas.value_lists import read_values, within
from uptake.schema import Example, Span

_KINDS = ("intent", "synonym", "lookup", "regex")
MARKDOWN_SECTION = re.compile(r"^[ \t]*##[ \t]*(intent|synonym|lookup|regex)[ \t]*:(.*)", re.MULTILINE)


def is_rasa(root: Node) -> bool:
    return isinstance(root, Pairs) and bool(root.get("nlu") or root.get("rasa_nlu_data"))


def add_tree(root: Node, source: Source, data: RasaData) -> None:
    top = source.fields(root, "the file")
    for item in source.items(top.get("nlu"), "`nlu`"):
        _add_section(item, source, data)
    older = source.fields(top.get("rasa_nlu_data"), "`rasa_nlu_data`")
    for item in source.items(older.get("common_examples"), "`common_examples`"):
        _add_json_example(item, source, data)
    for kind, section, name_key, words_key in (
        ("synonym", "entity_synonyms", "value", "synonyms"),
        ("lookup", "lookup_tables", "name", "elements"),
    ):
        for item in source.items(older.get(section), f"`{section}`"):
            fields = source.fields(item, f"each of `{section}`")
            name = source.name(fields.get(name_key, Scalar("", item.line)), f"`{name_key}`")
            if kind == "lookup" and isinstance(path := fields.get(words_key), Scalar):
                data.add_section(kind, name, item.line, _unlisted(path.text, path.line, kind, source), source)
                continue
            words = source.items(fields.get(words_key), f"`{words_key}`")
            rows = [
                (text, word.line) for word in words if (text := source.text(word, f"each of `{words_key}`"))
            ]
            data.add_section(kind, name, item.line, rows, source)
    for item in source.items(older.get("regex_features"), "`regex_features`"):
        fields = source.fields(item, "each of `regex_features`")
        name, pattern = (source.optional(fields.get(key), f"`{key}`") for key in ("name", "pattern"))
        data.add_section("regex", name, item.line, [(pattern, item.line)] if pattern else [], source)


def add_markdown(text: str, source: Source, data: RasaData) -> None:
    # A comment leaves its line breaks behind, so that line numbers hold.
    text = re.sub(r"<!--.*?(?:-->|\Z)", lambda comment: "\n" * comment[0].count("\n"), text, flags=re.DOTALL)
    sections: list[tuple[str, str, int, list[tuple[str, int | None]]]] = []
    for line, row in enumerate(text.split("\n"), 1):
        row = row.strip()
        if heading := MARKDOWN_SECTION.match(row):
            sections.append((heading[1], source.name(Scalar(heading[2], line), "the name"), line, []))
        elif row.startswith("##"):
            fix = "write `## intent:name`, or likewise with synonym, lookup or regex"
            source.problem(line, f"{quoted(row)} is not a Rasa heading; {fix}")
        elif row and sections:
            sections[-1][3].append((row, line))
    for kind, name, line, rows in sections:
        data.add_section(kind, name, line, _bulleted(rows, "-*+", kind, source), source)


def _add_section(item: Node, source: Source, data: RasaData) -> None:
    kind = next((kind for kind in _KINDS if isinstance(item, Pairs) and item.get(kind)), None)
    if kind is None:
        first = item.pairs[0][0] if isinstance(item, Pairs) and item.pairs else item
        fix = suggestion(first.text if isinstance(first, Scalar) else "", _KINDS)
        source.problem(item.line, f"this item of `nlu` does not say what kind it is; {fix}")
        return
    fields = source.fields(item, f"this {kind}", (kind, "examples", "metadata"))
    name = source.name(fields[kind], f"the name of this {kind}")
    if not name:
        return
    examples, what = fields.get("examples"), f"the examples of {quoted(name)}"
    if isinstance(examples, Scalar):
        rows = _bulleted(source.lines(examples, what), "-", kind, source)
    else:
        rows = []
        for node in source.items(examples, what):
            if isinstance(node, Pairs):
                node = node.get("text") or node
            below = isinstance(node, Scalar) and node.style == "|"
            if text := source.text(node, f"an example of {quoted(name)}"):
                rows.append((text, node.line and node.line + below))
    data.add_section(kind, name, fields[kind].line, rows, source)


def _bulleted(
    rows: list[tuple[str, int | None]], bullets: str, kind: str, source: Source
) -> list[tuple[str, int | None]]:
    kept: list[tuple[str, int | None]] = []
    for row, line in rows:
        if row[0] not in bullets:
            if row[0] != "#":
                kept += _unlisted(row, line, kind, source)
        elif text := row[1:].lstrip():
            kept.append((text, line))
    return kept


def _unlisted(row: str, line: int | None, kind: str, source: Source) -> list[tuple[str, int | None]]:
    """A line with no dash. In an older lookup table it names a file, from the project's folder."""
    if kind != "lookup" or not row.endswith(".txt"):
        source.warn(line, f"{quoted(row)} is left out, as in Rasa; start the line with `- ` to keep it")
        return []
    here = Path(source.file).absolute()
    projects = [folder.parent for folder in here.parents if folder.name == "data"]
    for folder in (*projects[:1], here.parent):
        if path := within(folder, row):
            own = Source(str(path))
            values = read_values(path, own, "a lookup table")
            source.problems += own.problems
            return [(word, line) for value in values for word in (value.name, *value.synonyms)]
    source.warn(
        line, f"the lookup file {quoted(row)} is not in the project, so it is left out; list its values here"
    )
    return []


def _add_json_example(item: Node, source: Source, data: RasaData) -> None:
    fields = source.fields(item, "an example")
    node, place = fields.get("text"), source.place(item.line)
    if not isinstance(node, Scalar):
        source.problem(item.line, "this example has no text; add `text`, as a string")
        return
    text, indent = node.text.strip(), len(node.text) - len(node.text.lstrip())
    spans = []
    for entity in source.items(fields.get("entities"), "`entities`"):
        parts = source.fields(entity, "an entity")
        name, role, value, *offsets = (
            source.optional(parts.get(key), f"`{key}`") for key in ("entity", "role", "value", "start", "end")
        )
        start, end = (int(offset) if re.fullmatch("[0-9]{1,9}", offset) else -1 for offset in offsets)
        inside = node.text[start:end]
        if not name or not 0 <= start < end <= len(node.text) or not inside.strip():
            fix = "give it an `entity`, and a `start` and `end` that lie within the text"
            source.problem(entity.line, f"this entity of {quoted(text)} cannot be placed; {fix}")
            continue
        words = inside.strip()
        start += inside.index(words) - indent
        spans.append(
            Span(data.entities.add_mention(words, name, role, value, place), start, start + len(words))
        )
    # Rasa allows an example with no intent; it teaches entities only.
    if (intent := source.optional(fields.get("intent"), "`intent`")) and text:
        data.add_example(intent, place, Example(text, tuple(spans), place))
