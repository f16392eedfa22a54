"""Reads and writes gettext's text files. Babel is slow to load, so import this only when one has changed."""

import gettext
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from babel.core import UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from drowned_city.decoding import text_of
from drowned_city.errors import UserError

MAX_MEGABYTES = 10
_PLACEHOLDER = re.compile(r"\{[^{}]*\}")


def read_catalog(path: Path, code: str | None = None) -> Catalog:
    """Its faults are in English, since the reader's own words may be the ones that are being read."""
    try:
        if path.stat().st_size > MAX_MEGABYTES * 2**20:
            raise ValueError(f"it is larger than {MAX_MEGABYTES} MB")
        if (text := text_of(path.read_bytes())) is None:
            raise ValueError("it is not text")
        catalog = read_po(text.split("\n"), locale=code, ignore_obsolete=True, abort_invalid=True)
        gettext.c2py(catalog.plural_expr)
    except (OSError, ValueError, SyntaxError, LookupError, PoFileError, UnknownLocaleError) as error:
        raise UserError(f"The translation {path} cannot be read: {str(error)[:200]}") from None
    catalog.charset = "utf-8"
    return catalog


def is_translated(message: Message) -> bool:
    forms = [message.string] if isinstance(message.string, str) else message.string or [""]
    return bool(message.id) and all(forms) and not message.fuzzy


def _placeholders(text: str) -> set[str]:
    """A stray brace counts as one, since filling in the text would fail on it."""
    return {*_PLACEHOLDER.findall(text), *re.findall("[{}]", _PLACEHOLDER.sub("", text))}


def same_placeholders(english: str | Sequence[str], translation: str | Sequence[str]) -> bool:
    """Each plural form may use those of either English form, and must use those that both have."""
    originals = [_placeholders(text) for text in ([english] if isinstance(english, str) else english)]
    needed, allowed = set.intersection(*originals), set.union(*originals)
    forms = [translation] if isinstance(translation, str) else translation
    return all(needed <= _placeholders(form) <= allowed for form in forms)


def misfits(catalog: Catalog) -> Iterator[Message]:
    """The entries whose placeholders are not those of their English."""
    return (one for one in catalog if is_translated(one) and not same_placeholders(one.id, one.string or ""))


def compiled(catalogs: Iterable[Catalog]) -> bytes:
    """Later ones win. An entry that is empty, marked fuzzy or a misfit is left out, so that English shows."""
    *_, whole = catalogs = list(catalogs)
    entries = {
        (one.context, one.id): one
        for catalog in catalogs
        for one in catalog
        if is_translated(one) and same_placeholders(one.id, one.string or "")
    }
    merged = Catalog(locale=whole.locale, fuzzy=False)
    merged.mime_headers = [header for header in whole.mime_headers if header[0] == "Plural-Forms"]
    for message in entries.values():
        merged[message.id] = message
    write_mo(data := io.BytesIO(), merged)
    return data.getvalue()


def po_text(catalog: Catalog) -> str:
    write_po(data := io.BytesIO(), catalog, width=120, ignore_obsolete=True, include_lineno=False)
    return data.getvalue().decode()
