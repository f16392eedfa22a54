"""`drowned-city`: opens the window, or runs one command."""

import argparse
import errno
import io
import sys
from collections.abc import Sequence
from importlib import import_module

from drowned_city import __version__
from drowned_city.cli.parser_words import translate_the_parser
from drowned_city.cli.terminal import complain, drop_unwritten_output, output_was_closed, warn
from drowned_city.crash_log import in_one_line, write_crash_log
from drowned_city.errors import UserError
from drowned_city.folders import data_folder, former_data_folders
from drowned_city.languages import speak, wanted_language
from drowned_city.text import capitalised, tr, tr_later
from drowned_city.ui.startup.display import install_advice, missing_packages, require_display
from drowned_city.ui.startup.loading import load_libraries

# Only the module of the command in hand is imported, so that `play` loads neither Qt nor the database.
COMMANDS = {
    "play": tr_later("answer a campaign's questions from a script, and print the log"),
    "list": tr_later("list the saved campaigns"),
    "show": tr_later("print a saved campaign's log"),
    "correct": tr_later("change a past answer and keep later play"),
    "undo": tr_later("take back a campaign's last step"),
    "redo": tr_later("make again the step last taken back"),
    "export": tr_later("write a campaign to a .json, .pdf, .html, .md or .png file"),
    "import": tr_later("add an exported campaign"),
    "share": tr_later("let the players' phones join a campaign, with no window"),
    "odds": tr_later("give the exact chance of passing a skill test"),
    "deck": tr_later("read a deck file or link"),
    "guides": tr_later("list the guides"),
    "check-guide": tr_later("check a folder of guide files"),
    "translate": tr_later("make or update the files of a translation"),
}


def _module(command: str) -> str:
    return "drowned_city.cli." + {"import": "import_", "redo": "undo"}.get(command, command.replace("-", "_"))


def _parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    translate_the_parser()
    parser = argparse.ArgumentParser(
        prog="drowned-city",
        description=tr("An unofficial companion for The Drowned City. With no command, opens the window."),
    )
    parser.add_argument("--version", action="version", version=f"drowned-city {__version__}")
    parser.add_argument("--demo", action="store_true", help=tr("open the sample campaign"))
    parser.add_argument("--smoke-test", action="store_true", help=tr("open the window, paint it once and exit"))
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, purpose in COMMANDS.items():
        command = commands.add_parser(name, help=tr(purpose), description=f"{capitalised(tr(purpose))}.")
        if name in arguments[:1]:
            module = import_module(_module(name))
            module.add_arguments(command)
            command.set_defaults(run=module.run, start_printer=_start_printer, keep_cards_legible=_keep_cards_legible)
    return parser


def _start_printer() -> object:
    """What `export` draws with. It is handed in from here, since a command may not import Qt."""
    if sys.platform == "linux" and (packages := missing_packages(["offscreen"])):
        raise UserError(
            tr("Drawing needs system libraries that are not installed. {advice}").format(
                advice=install_advice(packages)
            )
        )
    from drowned_city.ui.print.sheet_printer import printer_without_display

    return printer_without_display()


def _keep_cards_legible() -> list[str]:
    """Also for `export`. Only a started printer knows the system's fonts."""
    _start_printer()
    from drowned_city.ui.startup.card_fonts import keep_cards_legible

    return keep_cards_legible()


def _open_window(*, demo: bool = False, smoke_test: bool = False) -> int:
    require_display()
    load_libraries()
    from drowned_city.ui.startup.app import run_app

    return run_app(demo=demo, smoke_test=smoke_test)


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        return _run(arguments)
    except OSError as error:  # An error could not be reported.
        if output_was_closed(error):
            return 130
        raise


def _bring_data_along() -> list[str]:
    if not any(folder.exists() and folder != data_folder() for folder in former_data_folders()):
        return []
    from drowned_city.storage.older.folders import bring_along

    return list(bring_along(former_data_folders(), data_folder()))


def _run(arguments: Sequence[str]) -> int:
    try:
        return _carry_out(arguments)
    except UserError as error:
        complain(f"drowned-city: {error}")
        return 1
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        if output_was_closed(error):
            return 130
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            drop_unwritten_output()
            complain(tr("drowned-city: the output could not be written, because the disk is full."))
            return 1
        log = write_crash_log(error)
        if log:
            message = tr("drowned-city: unexpected error ({error}). The details are in {log}")
        else:
            message = tr("drowned-city: unexpected error ({error}).")
        complain(message.format(error=in_one_line(error), log=log))
        return 1


def _carry_out(arguments: Sequence[str]) -> int:
    try:
        warn(*_bring_data_along(), *speak(wanted_language()))
        if not arguments:
            return _open_window()
        parser = _parser(arguments)
        args = parser.parse_args(arguments)
        if not args.command:
            return _open_window(demo=args.demo, smoke_test=args.smoke_test)
        if args.demo or args.smoke_test:
            parser.error(tr("--demo and --smoke-test open the window, so they take no command"))
        args.run(args)
        return 0
    finally:
        if sys.stdout:
            sys.stdout.flush()  # Here, and not at exit, where a failure could only be printed as a traceback.


if __name__ == "__main__":
    sys.exit(main())
