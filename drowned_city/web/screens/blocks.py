"""The blocks that the page can draw (resources/phone/blocks.js). Among blocks, None and "" are left out."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from drowned_city.arkham.tokens import token_name
from drowned_city.session.commands.command import Command
from drowned_city.text import tr
from drowned_city.views.table.offers import TableOffer

Block = dict[str, Any]
Maybe = Block | Literal["", False] | None
# A command as JSON. A control adds the field that it sets, which may be one inside another: "move.number".
Sent = Mapping[str, Any]
# Their words by value; or each with a `value` and a `text`, and perhaps a `detail` and a `name`.
Choices = Mapping[Any, str] | list[Block]


def sent(command: type[Command], **fields: Any) -> Sent:
    """The command as a phone sends it. The server adds whose phone it is."""
    return {"kind": command.model_fields["kind"].default, **fields}


def block(kind: str, **parts: Any) -> Block:
    return {"kind": kind, **{name: part for name, part in parts.items() if part is not None and part != ""}}


def present(blocks: Iterable[Maybe]) -> list[Block]:
    return [one for one in blocks if one]


def text(words: str, style: str = "", tone: str = "") -> Block | None:
    """Styles: heading title verdict figure overline story strong muted small remark crossed place count cell."""
    return block("text", text=words, style=style, tone=tone) if words else None


def pair(label: str, value: str, style: str = "", tone: str = "") -> Block:
    return block("pair", text=label, value=value, style=style, tone=tone)


def group(style: str, *blocks: Maybe, **more: Any) -> Block | None:
    """Styles: stack lines row flow columns tiles bar card passage banner stage, and more in blocks.css.

    An empty one is left out. The page scrolls to one that `calls`, each time that value is new.
    """
    return block("group", style=style, blocks=inside, **more) if (inside := present(blocks)) else None


def lines(*blocks: Maybe, **more: Any) -> Block | None:
    return group("lines", *blocks, **more)


def captioned(words: str, caption: str, **more: Any) -> Block | None:
    return lines(text(words, "strong"), text(caption, "small"), **more)


def card(title: str, *blocks: Maybe) -> Block | None:
    return group("card", *blocks, title=title)


def banner(words: str, tone: str = "info") -> Block | None:
    return group("banner", text(words), tone=tone)


def fold(key: str, title: str, *blocks: Maybe, **more: Any) -> Block | None:
    """The page keeps it open or shut by its key."""
    return block("fold", key=key, text=title, blocks=inside, **more) if (inside := present(blocks)) else None


def token(token_id: str, style: str = "", caption: str = "", **more: Any) -> Block:
    return block("token", token=token_id, name=token_name(token_id), style=style, text=caption, **more)


def icon(name: str, style: str = "") -> Block:
    return block("icon", icon=name, style=style)


def button(words: str, command: Sent | None, style: str = "", **more: Any) -> Block:
    """With no command it is disabled. Styles: primary best quiet choice named bare.

    It closes the menu that it is in, unless it `stays`, or `waits` for the table to take it. A new `meaning` makes
    it another button to the thumb. One that `follows` sends its command as it is after the taps before it.
    """
    return block("button", text=words, command=command, style=style, disabled=command is None or None, **more)


def buttons(offers: Iterable[TableOffer], **more: Any) -> list[Maybe]:
    return [
        button(one.words, one.command if one.possible else None, "best" * one.best, detail=one.detail, **more)
        for one in offers
    ]


def removable(words: str, remove: Sent) -> Maybe:
    name = tr("Remove {item}").format(item=words)
    return group("row", lines(text(words)), button(tr("Remove"), remove, "quiet", name=name), key=remove["value"])


def menu(words: str, title: str, *blocks: Maybe, **more: Any) -> Block:
    """A button that opens these blocks at the foot of the screen."""
    inside = present(blocks)
    return block("menu", text=words, title=title, blocks=inside, disabled=not inside or None, **more)


def stepper(label: str, value: int, limits: tuple[int, int], command: Sent, field: str = "value", **more: Any) -> Block:
    less, extra = tr("Decrease {name}").format(name=label), tr("Increase {name}").format(name=label)
    ends = {"least": limits[0], "most": limits[1], "less": less, "more": extra}
    return block("stepper", text=label, value=value, command=command, field=field, **ends, **more)


def options(label: str, choices: Choices, value: Any, command: Sent, field: str, style: str = "") -> Block:
    each = (
        [{"value": one, "text": words} for one, words in choices.items()] if isinstance(choices, Mapping) else choices
    )
    return block("options", text=label, options=each, value=value, command=command, field=field, style=style)


def tick(
    label: str, on: object, command: Sent, field: str, values: tuple[Any, Any] = (False, True), **more: Any
) -> Block:
    """`values` are what it sends for off and on."""
    return block("tick", text=label, value=bool(on), values=values, command=command, field=field, **more)


def entry(label: str, field: str, **attributes: Any) -> Block:
    """A line of a form. The attributes are those of HTML's input."""
    return block("entry", key=field, text=label, field=field, input=attributes)


def form(submit: str, command: Sent, *blocks: Maybe, **more: Any) -> Block:
    return block("form", text=submit, command=command, blocks=present(blocks), **more)


def fetched(source: str, about: str = "") -> Block:
    """Stands for the blocks that the source gives (sources.py). They are made only while they are in sight."""
    return block("fetched", asks={"source": source, "query": about}, key=f"{source} {about}")


def search(source: str, label: str, nothing: str, *blocks: Maybe, always: bool = False) -> Block:
    """The blocks are shown until something is typed, unless the source is `always` asked."""
    return block("search", asks={"source": source}, text=label, nothing=nothing, blocks=present(blocks), always=always)
