"""How long a page takes to open when one chapter holds a great many hand edits."""

from functools import cache, partial
from statistics import median

from benchmarks.campaigns import longest_script
from benchmarks.in_window import _until_painted, settle
from drowned_city.campaigns.actions import NewAction
from drowned_city.campaigns.library import Library
from drowned_city.engine.journal import Adjustment, Edit
from drowned_city.exchange.script import play_script
from drowned_city.ui.shell.main_window import MainWindow

FEW, MANY = 300, 3000
_ROUNDS = 7
_CHAPTER = "the_apiary"


@cache
def _campaign_with(library: Library, edits: int) -> str:
    script = longest_script(4)
    del script["chapters"][_CHAPTER]["resolution"]
    played = play_script(script)
    xp = (Adjustment(op="add", field="xp_earned", who=script["investigators"][0], value=1),)
    made = [NewAction("edit", (Edit(id=f"e{n}", at=f"{_CHAPTER}.resolution", adjustments=xp),)) for n in range(edits)]
    return library.create(f"{edits} edits", played.guide, [*played.actions, *made]).id


def opening_times(library: Library, page: str) -> tuple[float, float]:
    """From the Overview to the page painted for the first time, with few edits and with many."""
    window = MainWindow(library)
    window.show()
    times: dict[int, list[float]] = {FEW: [], MANY: []}
    for _ in range(_ROUNDS):
        for edits, taken in times.items():
            window.open_campaign(_campaign_with(library, edits))
            settle()
            taken.append(_until_painted(window, partial(window.show_page, page)))
    window.close()
    return median(times[FEW]), median(times[MANY])
