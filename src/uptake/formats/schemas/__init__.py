"""Reads a schema from Uptake's YAML or JSON, a Python mapping, Rasa, SGD or a table of examples."""

from collections.abc import Mapping
from pathlib import Path

from uptake.errors import SchemaError
from uptake.formats.schemas import project
from uptake.formats.schemas.loader import Loader, SchemaSource, as_path
from uptake.formats.text import unreadable
from uptake.schema import Schema

__all__ = ["SchemaSource", "read_schema", "schema_files", "schema_problems"]


def read_schema(source: SchemaSource) -> Schema:
    """The schema in a file, a Rasa project folder or a mapping. Raises the first of `schema_problems`."""
    loader = Loader()
    schema = loader.read(source)
    if loader.problems:
        raise loader.problems[0]
    return schema


def schema_problems(source: SchemaSource) -> list[SchemaError]:
    """Every error in a schema, by file and line. It is empty exactly when `read_schema` succeeds."""
    loader = Loader()
    loader.read(source)
    return loader.problems


def schema_files(source: SchemaSource) -> list[Path]:
    """The files whose bytes decide the schema, in a fixed order, found without opening any of them."""
    if isinstance(source, Mapping):
        return []
    path = as_path(source)
    try:
        path.stat()
    except OSError as error:
        raise SchemaError(unreadable(error, path).cause, file=source) from None
    if not path.is_dir():
        return [path]
    config = project.config_file(path)
    return project.data_files(path) + ([config] if config else [])
