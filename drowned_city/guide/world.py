"""A world to travel in: places, the links between them, ways to go, and a calendar. See docs/authors/world.md."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from drowned_city.guide.annotations import Expression, Id, Words
from drowned_city.guide.steps import Conditional, Model, Step

# A journey's answer is a place, or PLACE+WAY.
WAY = "+"

_Name = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,29}$")]
_Measure = Annotated[float, Field(ge=0, le=100_000)]
_Links = Annotated[
    dict[Id, Annotated[int, Field(ge=0, le=999)]],
    BeforeValidator(
        lambda links: dict.fromkeys(map(str, links), 1) if isinstance(links, list) else links,
        json_schema_input_type=list[str] | dict[str, int],
    ),
]
_Coast = Annotated[str, Field(pattern=r"^(-?[0-9]{1,6},-?[0-9]{1,6}\s+){2,}-?[0-9]{1,6},-?[0-9]{1,6}\s*$")]


class Lead(Conditional):
    """Something that the group may read about a place without going there."""

    title: Words = ""
    text: Words


class Site(Conditional):
    """A place. A link leads both ways, and takes as long back unless the other end says otherwise.

    `requires`, `locked` and `offered` are an option's. To pass through a `waypoint`, only the link into it counts.
    """

    label: Words
    detail: Words = ""
    at: tuple[_Measure, _Measure]
    links: _Links = {}
    waypoint: bool = False
    requires: Expression = ""
    offered: Expression = ""
    locked: Words = ""
    leads: list[Lead] = []


class Way(Conditional):
    """Another way to make a journey: in a `time` of its own, or with no stop at its end."""

    label: Words
    time: Expression = ""
    stops: bool = True


class Date(Conditional):
    """Its steps interrupt the story, once, when the clock has reached `at`."""

    label: Words
    at: Expression
    then: list[Step] = []


class World(Model):
    """`clock`, `here`, `stops` and `past` name the fields that keep it. The last three get their items from here."""

    title: Words
    clock: Id
    here: Id
    stops: Id
    past: Id
    size: tuple[Annotated[int, Field(ge=1)], Annotated[int, Field(ge=1)]] = (1000, 500)
    wraps: bool = False
    land: list[_Coast] = []
    places: Annotated[dict[_Name, Site], Field(min_length=1, max_length=100)]
    ways: Annotated[dict[_Name, Way], Field(max_length=5)] = {}
    calendar: Annotated[dict[Id, Date], Field(max_length=50)] = {}
