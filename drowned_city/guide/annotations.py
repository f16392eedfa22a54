"""Ids that name another part of the guide, and the short ways to write a part."""

from typing import Annotated

from pydantic import BeforeValidator

from drowned_city.guide.steps import Id, Model

# The checker holds each to what its mark names. In a mapping, these are the keys.
ChapterId = Annotated[Id, "chapter"]
CounterId = Annotated[Id, "counter"]
DiceId = Annotated[Id, "dice"]
ExitId = Annotated[Id, "exit"]
LocationId = Annotated[Id, "location"]
QuestionId = Annotated[Id, "question"]
StageId = Annotated[Id, "stage"]  # An act, an agenda, a location or a cell.
TargetId = Annotated[Id, "target"]  # A counter, or a field that can be written.


def short_for(model: type[Model], key: str) -> BeforeValidator:
    """Lets a text stand for the model with that key alone."""
    return BeforeValidator(lambda one: {key: one} if isinstance(one, str) else one, json_schema_input_type=str | model)
