"""YAML to a tree. It is built from parser events, because PyYAML's C composer crashes on deep nesting."""

import re

import yaml

from uptake.errors import SchemaError
from uptake.formats.schemas.tree import (
    MAX_DEPTH,
    NODE_SIZE,
    TOO_DEEP,
    Items,
    Node,
    Pairs,
    Scalar,
    is_blank,
    paired,
)

MAX_REPEATED = 5_000_000  # characters that aliases may add to a file
_Loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader


def yaml_tree(text: str, file: str) -> Node:
    # Pasted text brings in characters that look like spaces, but are line ends or letters to YAML.
    text = re.sub("[\xa0\x85\u2028\u2029]", " ", text) if not text.isascii() else text
    rows = text.split("\n")
    try:
        documents = [node for node in _documents(text, rows, file) if not is_blank(node)]
    except yaml.MarkedYAMLError as error:
        raise _explained(error, rows, file) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
        cause = f"YAML does not allow the invisible character U+{error.character:04X}; delete it"
        raise SchemaError(cause, file=file, line=line) from None
    if len(documents) > 1:
        cause = "a second YAML document starts here; remove the `---` above it"
        raise SchemaError(cause, file=file, line=documents[1].line)
    return documents[0] if documents else Scalar("", None)


def _documents(text: str, rows: list[str], file: str) -> list[Node]:
    anchors: dict[str, tuple[Node, int]] = {}  # each with its expanded size
    nodes: list[Node] = []
    above: list[tuple[list[Node], int, str | None, int]] = []  # siblings, line, anchor, size so far
    size = repeated = 0
    node: Node
    for event in yaml.parse(text, _Loader):
        line = event.start_mark.line + 1 if event.start_mark else 1
        anchor, before = getattr(event, "anchor", None), size
        if isinstance(event, yaml.ScalarEvent):
            node = _scalar(event, line, rows)
            size += NODE_SIZE + len(node.text)
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(above) >= MAX_DEPTH:
                raise SchemaError(TOO_DEEP, file=file, line=line)
            above.append((nodes, line, anchor, size))
            nodes = []
            size += NODE_SIZE
            continue
        elif isinstance(event, yaml.CollectionEndEvent):
            children = nodes
            nodes, line, anchor, before = above.pop()
            is_list = isinstance(event, yaml.SequenceEndEvent)
            node = Items(children, line) if is_list else _merged(paired(children, line))
        elif isinstance(event, yaml.AliasEvent):
            if anchor not in anchors:
                cause = (
                    f"`*{anchor}` refers to no finished `&{anchor}` above; if it is text, put it in quotes"
                )
                raise SchemaError(cause, file=file, line=line)
            node, added = anchors[anchor]
            size, repeated = size + added, repeated + added
            if repeated > MAX_REPEATED:
                fix = "use fewer of them, or share a long list through a `values_file`"
                cause = f"aliases repeat more than {MAX_REPEATED:,} characters; {fix}"
                raise SchemaError(cause, file=file, line=line)
        else:
            continue
        if anchor:
            anchors[anchor] = (node, size - before)
        nodes.append(node)
    return nodes


def _scalar(event: yaml.ScalarEvent, line: int, rows: list[str]) -> Scalar:
    node = Scalar(event.value, line, event.style or "")
    end = event.end_mark
    if event.tag and not event.tag.startswith("tag:yaml.org"):
        node.trap = f"YAML takes `{event.tag}` for a tag and drops it; put the text in quotes"
    elif not node.style and end and end.line < len(rows):
        node.wrapped = end.line >= line
        after = rows[end.line][end.column : end.column + 3]
        if after[:2] == " #" and after[2:].isalnum():
            node.trap = (
                "YAML drops the rest of this line from the `#`; "
                "put the text in quotes or, if that is a comment, put a space after the `#`"
            )
        elif node.wrapped and any(row.lstrip().startswith("- ") for row in rows[line : end.line + 1]):
            node.trap = "YAML joins this line and the next into one; line up their dashes, or use quotes"
    return node


def _merged(node: Pairs) -> Pairs:
    """Applies `<<: *other`. A mapping's own keys win, then those merged first."""
    own: list[tuple[Node, Node]] = []
    inherited: list[tuple[Node, Node]] = []
    for key, value in node.pairs:
        if isinstance(key, Scalar) and key.text == "<<" and not key.style:
            sources = value.items if isinstance(value, Items) else [value]
            if all(isinstance(source, Pairs) for source in sources):
                inherited += [
                    pair for source in sources if isinstance(source, Pairs) for pair in source.pairs
                ]
                continue
        own.append((key, value))
    seen = {key.text for key, _ in own if isinstance(key, Scalar)} if inherited else set()
    for key, value in inherited:
        if isinstance(key, Scalar) and key.text not in seen:
            seen.add(key.text)
            own.append((key, value))
    return Pairs(own, node.line)


def _explained(error: yaml.MarkedYAMLError, rows: list[str], file: str) -> SchemaError:
    """Turns the parser's complaint into the edit that most likely cures it."""
    context = error.context or ""
    # What was left open is noticed far below the place to mend.
    left_open = any(
        part in context for part in ("quoted scalar", "flow sequence", "flow mapping", "simple key")
    )
    mark = error.context_mark if left_open else error.problem_mark
    index = min(mark.line if mark else 0, len(rows) - 1)
    if "nesting depth" in (error.problem or ""):  # a recent libyaml notices first
        return SchemaError(TOO_DEEP, file=file, line=index + 1)
    row = rows[index]
    text = row.strip().removeprefix("- ").lstrip()
    if "\t" in row[: len(row) - len(row.lstrip(" \t-"))]:
        fix = "indent with spaces, not tabs"
    elif text.startswith("```"):
        fix = "remove the Markdown fence, here and at the end"
    elif re.search(r"\bpattern: +[^'\s]", text):
        fix = "write the whole pattern in single quotes"
    elif "escape" in (error.problem or ""):
        fix = "inside double quotes a backslash is written twice; or use single quotes"
    elif "quoted scalar" in context:
        fix = "close the quote that opens on this line"
    elif re.match(r"[\[{*&!@%`|>,?]", text):
        fix = f'text that starts with "{text[0]}" must be put in quotes'
    elif "flow" in context:
        fix = "inside [ ] or { }, put text that holds any of `[]{},:?` in quotes, and close each bracket"
    elif text.count(": ") > 1:
        fix = 'text that contains ": " must be put in quotes'
    elif text[:1] in ("'", '"'):
        fix = "put the whole text in quotes of a kind that it does not contain"
    else:
        fix = "check the indentation here and on the line above, and that each key is followed by `: `"
    return SchemaError(f"this is not valid YAML ({error.problem}); {fix}", file=file, line=index + 1)
