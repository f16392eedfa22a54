"""Something that can be done now. The window lists it in a menu, and a phone makes it a button."""

from typing import NamedTuple


class TableOffer(NamedTuple):
    """`command` is what to send, as JSON. One of several that may be so already says whether it is `ticked`.

    One that is not `possible` just now is shown disabled.
    """

    words: str
    command: dict[str, object]
    ticked: bool | None = None
    best: bool = False
    possible: bool = True
    detail: str = ""


def offer(words: str, kind: str, *, ticked: bool | None = None, best: bool = False, **fields: object) -> TableOffer:
    return TableOffer(words, {"kind": kind, **fields}, ticked, best)
