"""What a string in a guide stands for, and the short ways to write a part."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, StringConstraints

Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_+-]{1,60}$")]
# The markers tell the checker which strings to read as the guide's language.
Expression = Annotated[str, "expression"]
Text = Annotated[str, "text"]
# Text for people that takes no placeholders. Whatever is marked as `Text` or `Words` goes to translators.
Words = Annotated[str, "words"]
Lines = Annotated[
    list[Text],
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value, json_schema_input_type=str | list[str]),
    "text",
]

# The checker holds each to what its mark names. In a mapping, these are the keys.
ChapterId = Annotated[Id, "chapter"]
CounterId = Annotated[Id, "counter"]
DiceId = Annotated[Id, "dice"]
ExitId = Annotated[Id, "exit"]
LocationId = Annotated[Id, "location"]
NoteId = Annotated[Id, "note"]
QuestionId = Annotated[Id, "question"]
RoutineId = Annotated[Id, "routine"]
StageId = Annotated[Id, "stage"]  # An act, an agenda, a location or a cell.
TargetId = Annotated[Id, "target"]  # A counter, or a field that can be written.


def short_for(model: type[BaseModel], key: str) -> BeforeValidator:
    """Lets a text stand for the model with that key alone."""
    return BeforeValidator(lambda one: {key: one} if isinstance(one, str) else one, json_schema_input_type=str | model)
