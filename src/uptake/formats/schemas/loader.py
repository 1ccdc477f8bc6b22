"""Tells the schema formats apart and collects the mistakes of every file read."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from uptake.errors import SchemaError, UptakeError
from uptake.formats.schemas import project, rasa
from uptake.formats.schemas.native import read_native
from uptake.formats.schemas.rasa_data import RasaData
from uptake.formats.schemas.rasa_domain import add_domain
from uptake.formats.schemas.sgd import is_sgd, read_sgd
from uptake.formats.schemas.source import Source
from uptake.formats.schemas.tree import MAX_SIZE, Node, Pairs, json_tree, python_tree
from uptake.formats.text import read_text, unreadable
from uptake.schema import Schema

SchemaSource = str | PathLike[str] | Mapping[str, Any]

_TABLES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
_OTHER_RASA_KEYS = ("responses", "entities", "actions", "session_config", "stories", "rules", "pipeline")
_NLU_KEY = re.compile(r"""^[ {]*["']?nlu["']? *:|"rasa_nlu_data" *:""", re.MULTILINE)
_EMPTY = "this schema defines nothing; add intents, slots or topics (or a `language`)"


class Loader:
    """Reads one schema. What it returns is only to be used if `problems` stays empty."""

    def __init__(self) -> None:
        self.problems: list[SchemaError] = []

    def read(self, given: SchemaSource) -> Schema:
        schema = Schema()
        with self._reading("<schema>" if isinstance(given, Mapping) else str(given)) as source:
            if isinstance(given, Mapping):
                schema = read_native(python_tree(given, source.file), source)
            elif (path := as_path(given)).is_dir():
                schema = self._project(path, source)
            else:
                schema = _file(path, source)
            if schema == Schema() and not source.problems and not self.problems:
                source.problem(None, _EMPTY)
        return schema

    @contextmanager
    def _reading(self, file: str) -> Iterator[Source]:
        """An error that ends the reading of a file joins those noted on the way."""
        source = Source(file)
        fatal: list[UptakeError] = []
        try:
            yield source
        except UptakeError as error:
            fatal.append(error)
        except OSError as error:
            fatal.append(unreadable(error, file))
        # An alias repeats the mistakes of what it points to.
        distinct = {str(problem): problem for problem in source.problems}
        self.problems += sorted(
            distinct.values(), key=lambda one: (one.file != file, one.file, one.line or 0)
        )
        self.problems += [SchemaError(error.cause, file=error.file, line=error.line) for error in fatal]

    def _project(self, folder: Path, whole: Source) -> Schema:
        data = RasaData()
        for path in project.data_files(folder):
            with self._reading(str(path)) as source:
                text = _text(path)
                if path.suffix.lower() == ".md":
                    if rasa.MARKDOWN_SECTION.search(text):
                        rasa.add_markdown(text, source, data)
                elif _NLU_KEY.search(text) and rasa.is_rasa(root := _tree(text, path, source)):
                    rasa.add_tree(root, source, data)  # stories and rules are not even parsed
        for path in project.domain_files(folder):
            with self._reading(str(path)) as source:
                add_domain(_tree(_text(path), path, source), source, data.entities)
        schema = data.schema(whole)
        if schema == Schema() and not self.problems:
            cause = "this folder holds no Rasa NLU data; name a schema file, or a project with data/nlu.yml"
            raise SchemaError(cause, file=folder)
        if config := project.config_file(folder):
            with self._reading(str(config)) as source:
                language = source.fields(_tree(_text(config), config, source), "the file").get("language")
                schema = replace(schema, language=source.optional(language, "`language`") or None)
        return schema


def as_path(given: str | PathLike[str]) -> Path:
    if given == "" or (isinstance(given, str) and ("\n" in given or "\0" in given)):
        raise SchemaError("a schema is given as the path of a file or folder, or as a dict; this is neither")
    return Path(given)


def _file(path: Path, source: Source) -> Schema:
    if path.suffix.lower() in _TABLES:
        from uptake.formats.schemas.table import read_table

        _check_size(path)
        return read_table(path, source)
    text, data = _text(path), RasaData()
    if path.suffix.lower() == ".md":
        if not rasa.MARKDOWN_SECTION.search(text):
            source.problem(
                None, "this is not Rasa's Markdown; put `## intent:name` above each list of examples"
            )
        else:
            rasa.add_markdown(text, source, data)
        return data.schema(source)
    root = _tree(text, path, source)
    if is_sgd(root):
        return read_sgd(root, source)
    if rasa.is_rasa(root):
        rasa.add_tree(root, source, data)
        return data.schema(source)
    if isinstance(root, Pairs) and (key := next(filter(root.get, _OTHER_RASA_KEYS), None)):
        ours = any(map(root.get, ("domains", "topics", "out_of_scope"))) or isinstance(
            root.get("intents"), Pairs
        )
        if not ours:
            cause = (
                f"this has `{key}` and no `nlu`, like a Rasa file with no examples; name the project's folder"
            )
            raise SchemaError(cause, file=source.file, line=root.line)
    return _beside(path, read_native(root, source, path.parent))


def _beside(path: Path, schema: Schema) -> Schema:
    """An encoder's folder is found from the schema file, wherever the program is run."""
    encoder = schema.encoder or ""
    if encoder.startswith(("./", "../", ".\\", "..\\")) or (
        "/" in encoder and (path.parent / encoder).is_dir()
    ):
        return replace(schema, encoder=str((path.parent / encoder).absolute()))
    return schema


def _tree(text: str, path: Path, source: Source) -> Node:
    if path.suffix.lower() == ".json" and text.strip():
        return json_tree(text, source.file)
    from uptake.formats.schemas.yaml_tree import yaml_tree

    return yaml_tree(text, source.file)


def _text(path: Path) -> str:
    _check_size(path)
    return read_text(path)


def _check_size(path: Path) -> None:
    if path.stat().st_size > MAX_SIZE:
        fix = "use fewer examples, or move long lists to a `values_file`"
        cause = f"larger than the limit of {MAX_SIZE // 10**6} MB for a schema file; {fix}"
        raise SchemaError(cause, file=path)
