"""Every colour of the interface, as "#rrggbb": a dark sea-green set and a light parchment one."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Tone = Literal["neutral", "info", "accent", "good", "warning", "danger"]


class Palette(NamedTuple):
    name: str
    window: str
    rail: str
    surface: str
    raised: str
    field: str
    selected: str
    border: str  # between panels
    outline: str  # round controls: 3:1 against what they sit on
    focus: str
    text: str
    muted: str
    disabled: str
    accent: str
    on_accent: str
    info: str
    good: str
    warning: str
    danger: str
    story_text: str
    story_surface: str
    water: tuple[str, str, str]  # none, shallow, deep
    classes: Mapping[str, str]

    @property
    def dark(self) -> bool:
        return self.name == "dark"

    def tone(self, tone: Tone) -> str:
        colour: str = self.muted if tone == "neutral" else getattr(self, tone)
        return colour

    def tint(self, tone: Tone) -> str:
        """A background on which both the tone's own colour and ordinary text can be read."""
        base = "#161c1c" if self.dark else self.surface  # sea-green would turn the warm tones to mud
        return mix(base, self.tone(tone), 0.12)

    def class_colour(self, name: str) -> str:
        return self.classes.get(name.lower(), self.muted)


def mix(base: str, other: str, share: float) -> str:
    """The base colour moved a share (0 to 1) of the way to the other."""
    pairs = zip(bytes.fromhex(base[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in pairs).hex()


DARK = Palette(
    name="dark",
    window="#0c1b1d",
    rail="#081416",
    surface="#12272a",
    raised="#1a3538",
    field="#0a1719",
    selected="#1e4142",
    border="#244447",
    outline="#5a8482",
    focus="#8fe9dc",
    text="#e7ede4",
    muted="#a0b9b3",
    disabled="#68827f",
    accent="#e2bd72",
    on_accent="#1c1506",
    info="#7fd0cb",
    good="#8fd6a0",
    warning="#f4ab6a",
    danger="#f79a90",
    story_text="#efe5cd",
    story_surface="#102225",
    water=("#1a3538", "#1c5866", "#17497a"),
    classes={
        "guardian": "#86b9f2",
        "seeker": "#f0b068",
        "rogue": "#7fd09a",
        "mystic": "#c0a5f2",
        "survivor": "#f5968f",
        "neutral": "#bcc3bd",
    },
)

LIGHT = Palette(
    name="light",
    window="#f1e8d3",
    rail="#e7dbc0",
    surface="#faf5e7",
    raised="#f3ebd7",
    field="#fffcf4",
    selected="#dbe6d7",
    border="#d8c9a6",
    outline="#8a7b5a",
    focus="#a3440c",
    text="#22292a",
    muted="#5c5644",
    disabled="#948a72",
    accent="#145c58",
    on_accent="#fdf8ea",
    info="#1a5a78",
    good="#27632f",
    warning="#85490a",
    danger="#a12c24",
    story_text="#33291a",
    story_surface="#f7efdb",
    water=("#f3ebd7", "#b4dad8", "#8fbbdc"),
    classes={
        "guardian": "#1d5799",
        "seeker": "#8a4c06",
        "rogue": "#1f6538",
        "mystic": "#5e3fa3",
        "survivor": "#a32a2a",
        "neutral": "#555a57",
    },
)
