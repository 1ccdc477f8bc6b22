"""Takes values of an expected shape from one file's tree, noting each mistake and carrying on."""

import warnings
from collections.abc import Collection, Iterator
from itertools import islice

from uptake.errors import SchemaError, UptakeWarning
from uptake.formats.schemas.tree import Items, Node, Pairs, Scalar, is_blank
from uptake.schema import Place

MAX_PROBLEMS = 1000


class Source:
    """A file being read. `what` names a part for messages, as in "the examples of `book`"."""

    def __init__(self, file: str):
        self.file = file
        self.problems: list[SchemaError] = []

    def place(self, line: int | None) -> Place:
        return Place(self.file, line)

    def problem(self, line: int | None, cause: str) -> None:
        if len(self.problems) >= MAX_PROBLEMS:
            cause = f"stopped after {MAX_PROBLEMS:,} errors; fix those and try again"
            raise SchemaError(cause, file=self.file)
        self.problems.append(SchemaError(cause, file=self.file, line=line))

    def warn(self, line: int | None, cause: str) -> None:
        warnings.warn(str(SchemaError(cause, file=self.file, line=line)), UptakeWarning, stacklevel=2)

    def text(self, node: Node | None, what: str) -> str:
        if isinstance(node, Scalar):
            return node.text.strip()
        if isinstance(node, Items):
            self.problem(
                node.line, f'{what} must be text, not a list; if it starts with "[", put it in quotes'
            )
        elif isinstance(node, Pairs):
            fix = 'if it contains ": ", ends with ":" or starts with "{", put it in quotes'
            self.problem(node.line, f"{what} must be text, not a mapping; {fix}")
        return ""

    def prose(self, node: Node | None, what: str) -> str:
        """Free text, where a `#` or `!` that YAML has acted on was more likely part of the words."""
        if isinstance(node, Scalar) and node.trap:
            self.problem(node.line, node.trap)
        return self.text(node, what)

    def optional(self, node: Node | None, what: str) -> str:
        return "" if is_blank(node) else self.text(node, what)

    def description(self, fields: dict[str, Node], what: str) -> str:
        node = fields.get("description")
        return "" if is_blank(node) else " ".join(self.prose(node, f"the description of {what}").split())

    def name(self, node: Node, what: str) -> str:
        if isinstance(node, Scalar) and not node.text.strip():
            self.problem(node.line, f"{what} is empty; write one, or remove the entry")
        return self.text(node, what)

    def items(self, node: Node | None, what: str) -> list[Node]:
        if isinstance(node, Items):
            return node.items
        if node is not None and not is_blank(node):
            self.problem(node.line, f"{what} must be a list; put each on its own line after `- `")
        return []

    def entries(self, node: Node | None, what: str) -> Iterator[tuple[str, int | None, Node]]:
        """The key, its line and the value of each entry of a mapping."""
        if not isinstance(node, Pairs):
            if node is not None and not is_blank(node):
                found = "a list" if isinstance(node, Items) else f"the text {quoted(node.text)}"
                self.problem(node.line, f"{what} must be a mapping, not {found}; write `key: value` lines")
            return
        seen: dict[str, int | None] = {}
        for key, value in node.pairs:
            name = self.name(key, f"a key in {what}")
            if name in seen:
                self.repeated(name, key.line, seen[name])
            elif name:
                seen[name] = key.line
                yield name, key.line, value

    def fields(self, node: Node | None, what: str, known: Collection[str] | None = None) -> dict[str, Node]:
        """A mapping's values by key. If `known` is given, any other key is a mistake."""
        found = {}
        for name, line, value in self.entries(node, what):
            if known is None or name in known:
                found[name] = value
            else:
                self.problem(line, f"{what} has an unknown key {quoted(name)}; {suggestion(name, known)}")
        return found

    def repeated(self, name: str, line: int | None, first: int | None) -> None:
        where = f" (first on line {first})" if first else ""
        self.problem(line, f"{quoted(name)} appears twice{where}; merge the two, or rename one")

    def lines(self, node: Scalar, what: str) -> list[tuple[str, int | None]]:
        """The lines of a block of text that are not empty, each with its number."""
        if node.wrapped or (node.style == ">" and node.text.strip()):
            fix = "put `|` after the colon, or start each line with `- `"
            self.problem(node.line, f"YAML joins {what} into one line; {fix}")
            return []
        if is_blank(node):
            return []
        if node.style != "|" or node.line is None:
            rows = [(row, node.line) for row in self.prose(node, what).split("\n")]
        else:
            rows = [(row, line) for line, row in enumerate(node.text.split("\n"), node.line + 1)]
        return [(row.strip(), line) for row, line in rows if row.strip()]


def quoted(text: str) -> str:
    text = " ".join(text[:200].split())
    return f"`{text}`" if len(text) <= 60 else f"`{text[:57]}...`"


def suggestion(word: str, choices: Collection[str]) -> str:
    import difflib

    by_lower = {choice.lower(): choice for choice in islice(choices, 200)}
    if close := difflib.get_close_matches(word[:60].lower(), by_lower, n=1):
        return f"did you mean `{by_lower[close[0]]}`?"
    return "use one of " + ", ".join(islice(choices, 12)) + (", ..." if len(choices) > 12 else "")
