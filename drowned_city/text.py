"""Words for people, made last and in the reader's language. Nothing from here is stored, compared or parsed.

Give `tr` a whole sentence as one literal, and fill it in afterwards: `tr("{name} joins").format(name=name)`.
Never call it while a module is being imported: mark such a text with `tr_later`, and call `tr` where it is shown.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations
from numbers import Rational

from drowned_city.translations.catalogues import load_catalogue

ENGLISH = "en"
CARD_LANGUAGES = ("en", "de", "es", "fr", "it", "ko", "pl", "pt", "ru", "zh_CN")

_NONE = NullTranslations()
_catalogues: dict[str, NullTranslations] = {}
_usual = ENGLISH
_reader: ContextVar[str | None] = ContextVar("reader", default=None)
_cards = ENGLISH
_english_cards = ContextVar("english_cards", default=False)


def language() -> str:
    return _reader.get() or _usual


def card_language() -> str:
    """That of the group's cards, which is the same for every reader."""
    return ENGLISH if _english_cards.get() else _cards


def set_card_language(code: str) -> None:
    global _cards
    _cards = code


def wording() -> str:
    """Tells one pair of languages from another. It is ENGLISH only where words and cards both are."""
    return language() if card_language() == ENGLISH else f"{language()}+{card_language()}"


def set_language(code: str, catalogue: NullTranslations | None = None) -> None:
    """For the whole process. `es_MX` falls back to `es`, and a language with no translation to English."""
    global _usual
    if catalogue:
        _catalogues[code] = catalogue
    _usual = next(filter(has_language, (code, code.partition("_")[0])), ENGLISH)


@contextmanager
def speaking(code: str | None, *, with_our_cards: bool = False) -> Iterator[None]:
    """For one reader, such as a phone, or for output that is the same in every language. None is the process's own.

    ENGLISH gives the cards in English too, except `with_our_cards`, which is for a person at the table.
    """
    before, cards_before = _reader.set(code), _english_cards.set(code == ENGLISH and not with_our_cards)
    try:
        yield
    finally:
        _reader.reset(before)
        _english_cards.reset(cards_before)


def has_language(code: str) -> bool:
    """Whether a reader who asks for it can be given it. Asking loads its translations."""
    if code.partition("_")[0] != ENGLISH and code not in _catalogues and (loaded := load_catalogue(code)):
        _catalogues[code] = loaded
    return code == ENGLISH or code in _catalogues


def forget_catalogues() -> None:
    """So that the files are read again when a language is next set."""
    _catalogues.clear()


def catalogue() -> NullTranslations | None:
    """The reader's, where their language has one."""
    return _catalogues.get(language())


def tr(message: str) -> str:
    return _catalogues.get(language(), _NONE).gettext(message)


def trn(one: str, many: str, count: int) -> str:
    """The form for that count. The caller still fills it in."""
    return _catalogues.get(language(), _NONE).ngettext(one, many, count)


def trc(context: str, message: str) -> str:
    """For a short text that means different things in different places, such as "Draw"."""
    return _catalogues.get(language(), _NONE).pgettext(context, message)


def tr_later(message: str) -> str:
    """Only marks it for translators."""
    return message


def _joined(words: Iterable[str], form: str) -> str:
    *most, last = list(words) or [""]
    return form.format(most=trc("between the items of a list", ", ").join(most), last=last) if most else last


def listed(words: Iterable[str]) -> str:
    return _joined(words, tr("{most} and {last}"))


def either(words: Iterable[str]) -> str:
    return _joined(words, tr("{most} or {last}"))


def labelled(name: str, value: object) -> str:
    return tr("{name}: {value}").format(name=name, value=value)


def dotted(*parts: str | None) -> str:
    """Short facts on one line. Empty ones are left out."""
    return " · ".join(filter(None, parts))


def spaced(*sentences: str | None) -> str:
    """One after another. Empty ones are left out."""
    return " ".join(filter(None, sentences))


def capitalised(text: str) -> str:
    """Unlike str.capitalize, it leaves the rest alone."""
    return text[:1].upper() + text[1:]


def numeral(number: object) -> str:
    """With a real minus sign."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def towards_goal(value: int, goal: int) -> str:
    form = tr("{value} of {goal}") if value <= goal else tr("{value} (goal {goal})")
    return form.format(value=numeral(value), goal=goal)


def percent(chance: Rational | float, decimals: int = 1) -> str:
    """Rounding never turns a possibility into a certainty."""
    share, step = 100 * float(chance), 10.0**-decimals
    if chance in (0, 1):
        bound, decimals = "", 0
    else:
        bound = "<" if share < step else ">" if share > 100 - step else ""
        share = min(max(share, step), 100 - step)
    whole, _, fraction = f"{share:.{decimals}f}".partition(".")
    form = tr("{whole}.{fraction}%") if fraction else tr("{whole}%")
    return bound + form.format(whole=whole, fraction=fraction)
