"""Says that a name leads nowhere, and which one may have been meant."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from drowned_city.text import either, tr, tr_later

_NO_SUCH = {
    "cell": tr_later("there is no cell “{name}”"),
    "location": tr_later("there is no location “{name}”"),
    "stage": tr_later("there is no act, agenda or location “{name}” that can stand here"),
    "chapter": tr_later("there is no chapter “{name}”"),
    "counter": tr_later("there is no counter “{name}”"),
    "dice": tr_later("there are no dice “{name}”"),
    "target": tr_later("there is no counter or field “{name}” that can be changed"),
    "exit": tr_later("there is no exit “{name}”"),
    "field": tr_later("there is no field “{name}”"),
    "layout": tr_later("there is no layout “{name}”"),
    "note": tr_later("there is no note “{name}”"),
    "option": tr_later("there is no option “{name}”"),
    "pool": tr_later("there is no pool “{name}”"),
    "question": tr_later("there is no question “{name}”"),
    "resolution": tr_later("there is no resolution “{name}”"),
    "result": tr_later("there is no result “{name}”: it is win, lose or survived"),
    "routine": tr_later("there is no routine “{name}”"),
    "side_story": tr_later("there is no side story “{name}” that can be entered here"),
    "status": tr_later("there is no status “{name}”"),
    "token": tr_later("there is no token “{name}”"),
    "item": tr_later("there is no {owner} item “{name}”"),
    "section": tr_later("there is no section of {owner} called “{name}”"),
}


def near_misses(typed: str, known: Iterable[str]) -> list[str]:
    """Up to three that may have been meant, the likeliest first: those spelled alike, or else those that hold it."""
    by_key, key = {name.casefold(): name for name in known}, typed[:100].strip().casefold()
    close = get_close_matches(key, by_key, cutoff=0.7) or [one for one in by_key if len(key) > 2 and key in one]
    return [by_key[one] for one in close[:3]]


def did_you_mean(cause: str, meant: Sequence[object]) -> str:
    """The cause as it is, if there is nothing to offer."""
    if not meant:
        return cause
    names = either(tr("“{text}”").format(text=name) for name in meant)
    return tr("{cause}; did you mean {names}?").format(cause=cause.removesuffix("."), names=names)


def with_near_miss(cause: str, typed: str, known: Iterable[str]) -> str:
    """With only the likeliest, for a line in a list of faults."""
    return did_you_mean(cause, near_misses(typed, known)[:1])


def no_such(kind: str, name: str, known: Iterable[str], owner: str | None = None) -> str:
    return with_near_miss(tr(_NO_SUCH[kind]).format(name=name, owner=owner), name, known)
