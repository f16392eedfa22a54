"""The ending: what it says, where it is, and keeping it."""

import random

import pytest
from PySide6.QtGui import QImage

from drowned_city.__main__ import main
from drowned_city.campaigns.achievements import Trophies
from drowned_city.campaigns.actions import editing, founding
from drowned_city.catalogue.guides import replay
from drowned_city.engine.journal import Adjustment, Character
from drowned_city.session.commands.skill_checks import Draw
from drowned_city.session.live import Session
from drowned_city.table.dice.events import Rolled
from drowned_city.table.dice.roll import Roll
from drowned_city.table.history import TableHistory
from drowned_city.ui.pages.ending import EndingPicture
from drowned_city.ui.print.sheet_printer import SheetPrinter
from drowned_city.views.ending import ending_in_words, ending_of, ending_view
from drowned_city.views.luck import campaign_luck
from drowned_city.views.story.telling import telling
from tests.exchange.test_printed_log import pages_of
from tests.support.menus import typing_path
from tests.support.packages import other_games
from tests.support.player import click, in_dialog, visible
from tests.support.random_play import random_move
from tests.support.scripts import DAISY, ROLAND, WEST, changed, save, save_before
from tests.support.table import carry_on


def test_a_win(library):
    campaign, other = save(library, WEST), save(library, WEST, "Another")
    Trophies(other).tick("in_the_deep_end", True)
    ending = ending_of(campaign)
    assert ending.headline == "Victory" and "saved Arkham" in ending.last_words and ending.luck is None
    assert [(one.name, one.fate) for one in ending.fates] == [
        ("Roland Banks", "Survived"),
        ("Daisy Walker", "Survived"),
    ]
    assert [one.title for one in ending.route[:3]] == ["One Last Job", "The Western Wall", "The Drowned Quarter"]
    assert len(ending.route) == 9 and ending.route[-1].outcome == "Resolution 2"
    ours, theirs = ({one.title for one in ending_of(which).achievements} for which in (campaign, other))
    assert "One First Last Job" in ours and theirs - ours == {campaign.guide.achievements["in_the_deep_end"].title}


def test_a_task_has_no_outcome_for_one_who_never_came_home(library):
    script = changed(
        WEST,
        the_apiary={"defeated": {DAISY: "physical"}},
        court_of_the_ancients={"plumb_the_depths": None},
        the_doom_of_arkham_part_1={"ally": None},
    )
    campaign = save(library, script)
    carry_on(campaign, lambda state: state.finished)
    roland, daisy = ending_of(campaign).fates
    assert any(remark.startswith("Task outcome") for remark in roland.remarks)
    assert daisy.remarks == ("Task: Plumb the Depths",)


def test_a_loss_says_where_each_fell_and_counts_the_draws(qapp, library):
    campaign = save_before(library, WEST, "the_apiary")
    assert ending_of(campaign) is None
    session = Session.of(campaign)
    for token in ["auto_fail"] * 3:
        session.send(Draw(token=token))
    deaths = [
        Adjustment(op="add", field=field, who=who, value=9) for field, who in (("physical", ROLAND), ("mental", DAISY))
    ]
    campaign.do(editing(campaign.state, deaths, ""))
    ending = ending_of(campaign)
    assert ending.headline == "Defeat" and "Grand Vault" not in repr(ending)
    assert [one.fate for one in ending.fates] == ["Killed · The Drowned Quarter", "Driven insane · The Drowned Quarter"]
    assert ending.luck.sentences[0] == "You drew 3 tokens." and "cruel" in ending.luck.sentences[1]
    auto_fail = next(one for one in ending.luck.tokens if one.token == "auto_fail")
    assert auto_fail.expected == pytest.approx(3 / sum(campaign.state.log.values["chaos_bag"].values()))
    printed = " ".join(pages_of(SheetPrinter().story(telling("Ours", campaign.state), ending, "a4")))
    assert "Each bar is how often" in printed and "You drew 3 tokens." in ending_in_words(ending)


def test_dice_count_across_games_unless_undone(library):
    games = [TableHistory(library.store, None, name) for name in ("one", "two")]
    for game, faces in ((games[0], (1, 2)), (games[1], (6, 1)), (games[1], (6, 6))):
        game.do(Rolled(roll=Roll(6, 2, 2), faces=faces))
    games[1].undo()
    assert campaign_luck(games).sentences == ("You rolled 4 d6 for an average of 2.5, where the odds give 3.5.",)


@pytest.mark.parametrize("guide", other_games(), ids=lambda g: g.id)
def test_another_game_ends_in_its_own_words(qapp, guide):
    party = [Character(id=f"p{n}", name=f"Player {n}") for n in range(guide.characters.max)]
    entries, rng, state = list(founding(guide, party).entries), random.Random(1), None
    while (state := replay(guide, entries, like=state)).open:
        entries += random_move(state, rng).entries
    ending = ending_view("Ours", state, None, ())
    last_page = pages_of(SheetPrinter().story(telling("Ours", state), ending, "a4"))[-1]
    assert ending.last_words and ending.route
    for text in (last_page, ending_in_words(ending)):
        assert party[-1].name in text and ending.headline in text and "investigator" not in text.lower()


def test_it_closes_the_guide_and_is_saved_as_a_picture(open_window, library, tmp_path):
    window = open_window(save(library, WEST))
    [picture] = visible(window, EndingPicture)
    assert picture.accessibleName().startswith("Victory") and picture.height() >= picture.heightForWidth(
        picture.width()
    )
    with in_dialog(typing_path(tmp_path / "end")):
        click(window, "Save as a picture…")
    assert QImage(str(tmp_path / "end.png")).width() == 1640
    with in_dialog(typing_path(tmp_path / "story")):
        click(window, "Save the story as a PDF…")
    assert "Victory" in pages_of((tmp_path / "story.pdf").read_bytes())[-1]


def test_it_is_one_click_from_the_overview(open_window, library):
    def look(dialog):
        assert "Daisy Walker\nSurvived" in visible(dialog, EndingPicture)[0].accessibleName()
        click(dialog, "Close")

    window = open_window(save(library, WEST), "overview")
    with in_dialog(look):
        click(window, "How it ended")


def test_from_the_command_line(qapp, library, tmp_path, capsys):
    save(library, WEST, "Won")
    save_before(library, WEST, "the_apiary", "Going")
    assert main(["export", "Won", str(tmp_path / "end.png")]) == 0 and not QImage(str(tmp_path / "end.png")).isNull()
    assert main(["export", "Going", str(tmp_path / "story.pdf"), "--story"]) == 0
    text = " ".join(pages_of((tmp_path / "story.pdf").read_bytes()))
    assert "The Western Wall" in text and "The Grand Vault" not in text
    for words, cause in ((["early.png"], "not over yet"), (["story.html", "--story"], ".pdf or .md")):
        assert main(["export", "Going", str(tmp_path / words[0]), *words[1:]]) != 0
        assert cause in capsys.readouterr().err and not (tmp_path / words[0]).exists()
