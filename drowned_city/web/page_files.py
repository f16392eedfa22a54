"""The files of the page. Its colours, drawings and few words of its own are made from the window's."""

import json
from functools import cache
from html import escape
from string import Template
from typing import NamedTuple, get_args

from drowned_city.arkham.tokens import TOKENS, token_name
from drowned_city.folders import resource
from drowned_city.look.icons import ICONS
from drowned_city.look.outlines import as_svg
from drowned_city.look.palette import DARK, LIGHT, Palette, Tone
from drowned_city.look.tokens import beads, coin, symbol
from drowned_city.text import speaking, tr

_TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8"}
_LASTING = {
    "/icon.png": (("icons", "drowned-city-256.png"), "image/png"),
    "/Vollkorn-Regular.ttf": (("fonts", "Vollkorn-Regular.ttf"), "font/ttf"),
    "/Vollkorn-SemiBold.ttf": (("fonts", "Vollkorn-SemiBold.ttf"), "font/ttf"),
}


class File(NamedTuple):
    body: bytes
    headers: dict[str, str]


def find(path: str, language: str) -> File | None:
    """The path is only looked up among those listed, and never reaches the file system."""
    if path != "/":
        return _files().get(path)
    with speaking(language):
        return File(_index(language).encode(), {"Content-Type": "text/html; charset=utf-8"})


@cache
def _files() -> dict[str, File]:
    files = {"/colours.css": File(_colours().encode(), {"Content-Type": _TYPES[".css"]})}
    for file in resource("phone").iterdir():
        if file.suffix in _TYPES:
            files[f"/{file.name}"] = File(file.read_bytes(), {"Content-Type": _TYPES[file.suffix]})
    for path, (parts, kind) in _LASTING.items():
        files[path] = File(resource(*parts).read_bytes(), {"Content-Type": kind, "Cache-Control": "max-age=604800"})
    return files


def _index(language: str) -> str:
    # The page must be able to say these with no connection.
    words = {
        "connecting": tr("Joining the table…"),
        "stale": tr("Not connected, so this may be out of date. Trying again…"),
        "lost": tr("Not connected. Resume “Invite phones” on the computer, or scan the new code if there is one."),
        "full": tr("The table has as many phones as it takes. Waiting for one to leave…"),
        "refused": tr("This invitation is not valid. Scan the code in “Invite phones” on the computer."),
        "removed": tr("This phone was removed from the table. Scan the new code to join again."),
        "ended": tr("Sharing has stopped. Scan the new code when the group plays again."),
        "not_sent": tr("That was not sent, because the phone is not connected."),
        "no_answer": tr("The table did not answer. See whether that happened before you tap again."),
        "moved": tr("The page changed just as you tapped, so nothing was done. Tap again."),
        "not_fetched": tr("The phone is not connected. This will load as soon as it is."),
        "close": tr("Close"),
    }
    return Template(resource("phone", "index.html").read_text(encoding="utf-8")).substitute(
        language=escape(language.replace("_", "-")),
        dark=DARK.rail,
        light=LIGHT.rail,
        words=escape(json.dumps(words)),
        no_script=escape(tr("This page needs JavaScript.")),
        drawings=_drawings(),
    )


def _variables(palette: Palette) -> str:
    colours = {name: one for name, one in palette._asdict().items() if isinstance(one, str) and one.startswith("#")}
    colours |= {f"{tone}-tint": palette.tint(tone) for tone in get_args(Tone)} | dict(palette.classes)
    return ":root {" + "".join(f"--{name.replace('_', '-')}: {colour};" for name, colour in colours.items()) + "}"


def _colours() -> str:
    rules = [_variables(DARK), f"@media (prefers-color-scheme: light) {{{_variables(LIGHT)}}}"]
    rules.append(":where(body *) {--tone: initial;}")  # A group's tone is its own, and not its contents'.
    rules += [f".{name} {{--tone: var(--{name}); --tint: var(--{name}-tint);}}" for name in get_args(Tone)]
    rules += [
        f".{name} {{--tone: var(--{name});}} [data-colour={name}] {{--seat: var(--{name});}}" for name in DARK.classes
    ]
    return "\n".join(rules)


def _token(token: str) -> str:
    colours, shape = coin(token), symbol(token)
    if shape:
        face = f'<path d="{as_svg(shape.outline)}" fill-rule="{"nonzero" if shape.solid else "evenodd"}"/>'
    else:
        font = 'font-family="Vollkorn, serif" font-weight="600" font-size="56" text-anchor="middle"'
        face = f'<text x="50" y="68" {font}>{token_name(token)}</text>'
    return (
        f'<radialGradient id="sheen-{token}" gradientUnits="userSpaceOnUse" cx="36" cy="26" r="82">'
        f'<stop stop-color="{colours.lit}"/><stop offset="1" stop-color="{colours.shaded}"/></radialGradient>'
        f'<symbol id="token-{token}" viewBox="0 0 100 100">'
        f'<circle cx="50" cy="50" r="48.5" fill="url(#sheen-{token})" stroke="{colours.rim}" stroke-width="2.5"/>'
        f'<circle cx="50" cy="50" r="41" fill="none" stroke="{colours.ring}" stroke-width="0.9"/>'
        f'<use href="#beads" fill="{colours.beads}"/><g fill="{colours.ink}">{face}</g></symbol>'
    )


@cache
def _drawings() -> str:
    line = 'fill="none" stroke="currentColor" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"'
    icons = (
        f'<symbol id="icon-{name}" viewBox="0 0 24 24"><path d="{as_svg(outline)}" {line}/></symbol>'
        for name, outline in ICONS.items()
    )
    shapes = "".join((f'<path id="beads" d="{as_svg(beads())}"/>', *map(_token, TOKENS), *icons))
    return f'<svg id="drawings" aria-hidden="true"><defs>{shapes}</defs></svg>'
