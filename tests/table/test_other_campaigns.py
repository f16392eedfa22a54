"""The tables of Night of the Zealot and The Dunwich Legacy, against their cards."""

import pytest

from drowned_city.session.forms import suggestions
from drowned_city.views.table.rounds import course_view
from tests.support.scripts import DAISY, ROLAND, save
from tests.table.conftest import Playing


@pytest.fixture
def start(library):
    def start(guide, chapter, answers=None, **log):
        script = {"guide": guide, "difficulty": "standard", "investigators": [ROLAND, DAISY], "start_at": chapter}
        return Playing(save(library, script | log | {"chapters": {chapter: answers or {}}}))

    return start


@pytest.mark.parametrize(("return_to", "numbers"), [(False, [1, 2, 3, 4, 5]), (True, [0, 1, 2, 3, 4, 5])])
def test_the_trains_skull_goes_by_the_printed_number_of_the_agenda(start, return_to, numbers):
    table = start("the_dunwich_legacy", "the_essex_county_express", return_to=return_to)
    for number in numbers:
        assert (course_view(table.live).agenda.number, table.token("skull")) == (number, -number)
        table.do("advance", deck="agenda", sure=True)
    assert suggestions(table.session) == {"the_essex_county_express.resolution": "R2"}


def test_an_agenda_with_no_threshold_is_never_due(start):
    table = start("night_of_the_zealot", "the_devourer_below")
    for _ in range(3):
        table.do("advance", deck="agenda", sure=True)
    table.do("set_tracked", what="doom", value=9)
    view = course_view(table.live)
    assert (view.agenda.name, view.act, view.due, view.words) == (
        "Agenda 3: The Devourer Below",
        None,
        False,
        "Round 1",
    )


def test_the_acolytes_of_the_setup_bring_their_doom(start):
    table = start("night_of_the_zealot", "the_midnight_masks")
    assert (course_view(table.live).total, table.token("skull")) == (1, -1)


def test_coming_late_to_the_university_skips_its_second_agenda(start):
    table = start("the_dunwich_legacy", "extracurricular_activity", notes=["bone_to_pick"])
    table.do("advance", deck="agenda", sure=True)
    assert course_view(table.live).agenda.name == "Agenda 3: The Beast Unleashed"


@pytest.mark.parametrize(
    ("lost", "in_play", "aside"), [(0, 2, 3), (1, 2, 3), (2, 1, 3), (3, 1, 2), (4, 0, 2), (6, 0, 2)]
)
def test_the_brood_is_smaller_for_each_sacrifice(start, lost, in_play, aside):
    answers = {"townsfolk": "calm", "weakness": {}}
    table = start("the_dunwich_legacy", "undimensioned_and_unseen", answers, other_sacrifices=",".join("ABCDEF"[:lost]))
    assert (table.token("skull"), table.counter("brood_aside")) == (-in_play, aside)
    table.do("advance", deck="agenda", sure=True)
    assert (table.token("skull"), table.counter("brood_aside")) == (-in_play - 1, aside - 1)
