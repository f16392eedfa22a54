"""`drowned-city translate`: makes or updates the files that a translator fills in."""

import argparse

from babel import localedata

from drowned_city.cli.terminal import say, warn
from drowned_city.errors import UserError
from drowned_city.exchange.translations import our_translations, template_folders, update_translation
from drowned_city.text import tr
from drowned_city.translations.files import CODE, own_folder
from drowned_city.translations.po_files import is_translated, misfits


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("code", metavar="LANGUAGE", nargs="?", help=tr("a language's code, such as de or pt_BR"))
    what.add_argument(
        "--templates", action="store_true", help=tr("in a checkout: bring the app’s own translations up to date")
    )


def run(args: argparse.Namespace) -> None:
    if args.templates:
        for name, file in our_translations():
            update_translation(name, file, file.stem)
            say(str(file))
        return
    if not (CODE.fullmatch(args.code) and localedata.exists(args.code)):
        raise UserError(tr("“{code}” is not a language’s code, such as de or pt_BR.").format(code=args.code))
    for name in template_folders():
        file = own_folder() / args.code / f"{name}.po"
        catalog = update_translation(name, file, args.code)
        done = sum(map(is_translated, catalog))
        say(tr("{file}: {done} of {total} translated").format(file=file, done=done, total=len(catalog)))
        for message in misfits(catalog):
            warn(tr("This translation is not used, as its placeholders differ: {text}").format(text=message.string))
