"""How long the library takes to appear with 200 campaigns, against one campaign and against one full page."""

import os
import statistics
import tempfile
import time
from dataclasses import replace

from PySide6.QtWidgets import QApplication

from drowned_city.campaigns.library import Library
from drowned_city.exchange.sample import open_sample
from drowned_city.ui.kit.theme import apply_theme
from drowned_city.ui.library.shelves import PAGE_SIZE
from drowned_city.ui.library.view import LibraryView

ROUNDS = 15


def library_of(size: int, folder: str) -> Library:
    os.environ["DROWNED_CITY_DATA_DIR"] = f"{folder}/{size}"
    library = Library.open()
    record = library.store.record(open_sample(library).id)
    with library.store.transaction():
        for number in range(1, size):
            library.store.add(replace(record, name=f"Campaign {number}"))
    return library


def seconds_to_paint(library: Library) -> float:
    began = time.process_time()
    view = LibraryView(library)
    view.resize(1280, 720)
    view.grab()
    return time.process_time() - began


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    apply_theme(QApplication([]), "dark")
    with tempfile.TemporaryDirectory() as folder:
        libraries = {size: library_of(size, folder) for size in (1, PAGE_SIZE, 200)}
        rounds = [{size: seconds_to_paint(one) for size, one in libraries.items()} for _ in range(ROUNDS)]
        medians = {size: statistics.median(times[size] for times in rounds) for size in libraries}
        for size, seconds in medians.items():
            print(f"{size:4} campaigns: {seconds * 1000:4.0f} ms of CPU, {seconds / medians[1]:.2f} times one")
            libraries[size].store.close()


if __name__ == "__main__":
    main()
