"""Reads a schema from Uptake's YAML or JSON, a Python mapping, Rasa, SGD or a table of examples."""

from uptake.errors import SchemaError
from uptake.formats.schemas.loader import Loader, SchemaSource
from uptake.schema import Schema

__all__ = ["SchemaSource", "read_schema", "schema_problems"]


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
