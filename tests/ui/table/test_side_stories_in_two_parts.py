"""What the Table carries from the first game of a side story to the second."""

from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.session.commands.rounds import Advance
from tests.support.player import click, in_dialog, shows
from tests.support.scripts import DAISY, ROLAND, save


def go(window, page, *buttons):
    click(window.rail.buttons[page])
    for button in buttons:
        click(window.page, button)


def advance_agenda(seat):
    with in_dialog(lambda dialog: click(dialog, "Advance")):
        click(seat.window, "Advance the agenda")
    seat.come_back()


def test_the_abyss_is_as_strong_in_the_desert_as_cairo_left_it(sit, library):
    script = {"guide": "guardians_of_the_abyss", "difficulty": "standard", "investigators": [ROLAND, DAISY]}
    seat = sit(save(library, script | {"chapters": {"the_eternal_slumber": {"allies": "Leo De Luca"}}}))
    window = seat.window
    advance_agenda(seat)
    advance_agenda(seat)
    go(window, "guide", "Resolution 2", "Farid", "Confirm", "Confirm", "Continue: The Night’s Usurper")
    for line in ("abyss starts at 5,", "under the reference card: Farid.", "the abyss has taken: Leo De Luca."):
        assert shows(window.page, line)
    # One for each investigator, one for Leo and one for each agenda.
    assert public_log(window.session.state)["sheet"]["Dreamers in the abyss"] == 2 + 1 + 2
    go(window, "table")
    seat.draw("skull")
    assert seat.hand == ["Skull, −5"]


def test_the_abyss_grows_once_with_each_that_it_takes(sit, library):
    script = {"guide": "the_eternal_slumber", "difficulty": "standard", "investigators": [ROLAND, DAISY]}
    seat = sit(save(library, script | {"chapters": {"the_eternal_slumber": {}}}))
    session, strength = seat.window.session, lambda: seat.number("Strength of the abyss").value()
    session.answer({"the_eternal_slumber.allies": "Leo De Luca, Duke"})
    assert strength() == 2 + 2
    seat.enter("Strength of the abyss", 1)
    session.answer({"the_eternal_slumber.taken": [DAISY]})
    seat.draw("skull")
    assert seat.hand == ["Skull, −2"]
    session.answer({"the_eternal_slumber.allies": "Leo De Luca"})
    assert strength() == 1
    for _ in range(3):
        session.send(Advance(deck="agenda", sure=True))
    assert strength() == 1 + 3 + 1  # The last agenda takes Roland too.


def test_the_alarm_raised_in_the_stakeout_stands_in_the_heist(sit, library):
    script = {"guide": "fortune_and_folly", "difficulty": "hard", "investigators": [ROLAND]}
    seat = sit(save(library, script | {"chapters": {"folly_stakeout": {"approach": "stakeout"}}}))
    window = seat.window
    advance_agenda(seat)
    click(window, "On to: Resolution 1")
    go(window, "guide", "Confirm", "Continue: Checkpoint: The Plan", "Now", "Confirm", "Continue: Part II: The Heist")
    go(window, "table")
    advance_agenda(seat)
    # It starts at 1. Being thrown out adds 2, and the agenda 1.
    seat.draw("skull")
    assert seat.hand == ["Skull, −4"]
