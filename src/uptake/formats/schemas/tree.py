"""One tree for YAML, JSON and Python mappings, in which every scalar is text and knows its line."""

import re
from collections.abc import Mapping, Set
from dataclasses import dataclass

from uptake.errors import SchemaError

MAX_DEPTH = 32
MAX_SIZE = 64_000_000  # bytes in a file, or characters in a Python mapping
NODE_SIZE = 10  # what a value counts for besides its text, so that empty ones are limited too
TOO_DEEP = f"this is nested more than {MAX_DEPTH} levels deep, which no schema needs; flatten it"


@dataclass(slots=True)
class Scalar:
    text: str
    line: int | None
    style: str = '"'  # as in YAML: "" for unquoted, a quote mark, "|" or ">"
    wrapped: bool = False  # unquoted and running over several lines
    trap: str = ""  # how YAML has changed what its author probably meant


@dataclass(slots=True)
class Items:
    items: "list[Node]"
    line: int | None


@dataclass(slots=True)
class Pairs:
    pairs: "list[tuple[Node, Node]]"  # repeated keys are kept, to be reported
    line: int | None

    def get(self, name: str) -> "Node | None":
        return next(
            (value for key, value in self.pairs if isinstance(key, Scalar) and key.text == name), None
        )


Node = Scalar | Items | Pairs


def is_blank(node: Node | None) -> bool:
    """Whether nothing is given where a value is optional. In a list of examples, `null` is a word."""
    if not isinstance(node, Scalar):
        return node is None
    return not node.text.strip() or (not node.style and node.text in ("~", "null", "Null", "NULL"))


def paired(nodes: list[Node], line: int | None) -> Pairs:
    return Pairs(list(zip(nodes[::2], nodes[1::2], strict=True)), line)


def json_tree(text: str, file: str) -> Node:
    """The standard parser judges the text; a second pass over its tokens finds their lines."""
    import json

    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        cause = f"this is not valid JSON ({error.msg}, column {error.colno}); check its commas and quotes"
        raise SchemaError(cause, file=file, line=error.lineno) from None
    except RecursionError:
        raise SchemaError(TOO_DEEP, file=file) from None

    tokens = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"|[\[\]{}]|[^\s\[\]{},:"]+')
    stack = [Items([], None)]
    for line, row in enumerate(text.split("\n"), 1):
        for token in tokens.findall(row):
            if token in ("[", "{"):
                if len(stack) > MAX_DEPTH:
                    raise SchemaError(TOO_DEEP, file=file, line=line)
                stack.append(Items([], line))
            elif token in ("]", "}"):
                done = stack.pop()
                stack[-1].items.append(done if token == "]" else paired(done.items, done.line))
            elif token[0] == '"':
                value = _whole(json.loads(token), file, line) if "\\" in token else token[1:-1]
                stack[-1].items.append(Scalar(value, line))
            else:
                stack[-1].items.append(Scalar("" if token == "null" else token, line))
    return stack[0].items[0]


def python_tree(layout: object, file: str) -> Node:
    size = 0

    def convert(value: object, path: tuple[object, ...]) -> Node:
        nonlocal size
        size += NODE_SIZE + (len(value) if isinstance(value, str) else 0)
        if size > MAX_SIZE:
            fix = "use fewer examples, or a schema file with long lists in a `values_file`"
            raise SchemaError(f"this holds over {MAX_SIZE:,} characters; {fix}", file=file)
        if len(path) > MAX_DEPTH:
            raise SchemaError(TOO_DEEP, file=file)
        if value is None:
            return Scalar("", None)
        # A bool is most often a `yes` or `no` that yaml.safe_load has already destroyed.
        if isinstance(value, str | int | float) and not isinstance(value, bool):
            return Scalar(_whole(str(value), file, None), None)
        if isinstance(value, Mapping):
            return Pairs([(convert(k, (*path, k)), convert(v, (*path, k))) for k, v in value.items()], None)
        if isinstance(value, list | tuple | Set):
            items = sorted(value, key=str) if isinstance(value, Set) else value
            return Items([convert(item, (*path, index)) for index, item in enumerate(items)], None)
        where = "".join(f"[{step!r}]" for step in path)
        raise SchemaError(f"found a {type(value).__name__} at {where}; give a str, list or dict", file=file)

    return convert(layout, ())


def _whole(text: str, file: str, line: int | None) -> str:
    """Refuses a lone surrogate, which no tokenizer or output file can hold."""
    if not text.isascii() and re.search("[\ud800-\udfff]", text):
        cause = f"{text[:60]!r} holds half of a character, such as an emoji cut in two; remove that half"
        raise SchemaError(cause, file=file, line=line)
    return text
