"""The guide language as a JSON Schema, for an author's editor."""

from typing import Any

from drowned_city.guide.schema import Guide

_SCALAR = ["string", "number", "boolean"]


def _as_editors_read(schema: Any) -> Any:
    """We read every scalar as text, but an editor reads `3` as a number and `true` as a boolean."""
    if isinstance(schema, list):
        return [_as_editors_read(inner) for inner in schema]
    if not isinstance(schema, dict):
        return schema
    # A step's kinds can overlap, and pydantic's titles only repeat the keys.
    read = {
        "anyOf" if key == "oneOf" else key: _as_editors_read(inner)
        for key, inner in schema.items()
        if not (key == "title" and isinstance(inner, str))
    }
    return read | {"type": _SCALAR} if read.get("type") == "string" else read


def json_schema() -> dict[str, Any]:
    """For editors. One schema serves guide.yaml, the files beside it, and those of chapters and tables."""
    schema = _as_editors_read(Guide.model_json_schema())
    definitions = schema.pop("$defs")
    del definitions["LogField"]["required"]  # A guide may add to a field that it inherits.
    del schema["required"], schema["properties"]["fingerprint"], schema["properties"]["columns"]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "anyOf": [schema, {"$ref": "#/$defs/Chapter"}, {"$ref": "#/$defs/Table"}],
        "$defs": definitions,
    }
