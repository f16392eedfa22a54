"""The log and the story as PDFs, read back with PDFium."""

import re
import string

import pypdfium2
import pytest

from drowned_city.campaigns.actions import editing
from drowned_city.engine.journal import Adjustment
from drowned_city.exchange.reports.story import story_so_far
from drowned_city.exchange.reports.web_page import web_page
from drowned_city.languages import speak
from drowned_city.ui.print.sheet_printer import SheetPrinter
from drowned_city.views.paper_sheet import paper_sheet
from drowned_city.views.story.telling import Scene, telling
from tests.support.scripts import EAST, ROLAND, SKIDS, WEST, save, save_before, state_of

pytestmark = pytest.mark.usefixtures("qapp")


def pages_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def printed(campaign, paper="letter"):
    return SheetPrinter().pdf(paper_sheet(campaign.name, campaign.state), paper)


def longest_blank(pdf):
    """The tallest band with no ink on any page, as a share of the page's height."""
    longest = 0
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            image, run = page.render(grayscale=True), 0
            pixels = bytes(image.buffer)
            for top in range(0, len(pixels), image.stride):
                run = run + 1 if min(pixels[top : top + image.width]) > 250 else 0
                longest = max(longest, run / image.height)
    return longest


def change(campaign, field, who, value, op="add", reason=""):
    campaign.do(editing(campaign.state, [Adjustment(op=op, field=field, who=who, value=value)], reason))


def test_every_letter_and_digit_can_be_read_back(library):
    pairs = " ".join(capital + after for capital in string.ascii_uppercase for after in "aeuhyj")
    words = f"0123456789 1/2 office fjord flask Th tt “Quiz” R’lyeh Ærø Żółć Жук {pairs}"
    campaign = save_before(library, WEST, "the_apiary", "Quest 1928 Rj fi")
    change(campaign, "memo", None, words, "set")
    text = " ".join(pages_of(printed(campaign)))
    assert words in text and "Quest 1928 Rj fi" in text and "page 2 of 2" in text


def test_the_date_at_the_foot_is_in_the_readers_language(library):
    assert speak("es") == []
    months = "enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre"
    assert re.search(rf"\d de ({months}) de \d{{4}}", pages_of(printed(save_before(library, WEST, "prologue")))[0])


def test_the_whole_story_can_be_read_back():
    story = telling("Ours", state_of(WEST))
    pages = pages_of(SheetPrinter().story(story, None, "a4"))
    text = "".join(pages).replace(" ", "").replace("\ufffe", "-")  # PDFium's mark for a hyphen that ends a line
    scenes = [part for chapter in story.chapters for part in chapter.parts if isinstance(part, Scene)]
    words = {word for scene in scenes for paragraph in scene.paragraphs for word in paragraph.split()}
    assert len(words) > 1000 and not [word for word in words if word not in text]
    for chapter in story.chapters:
        number = int(pages[0].split(f" {chapter.title} ")[1].split()[0])
        assert chapter.title in pages[number - 1]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("before", ["one_last_job", "the_apiary", None])
def test_four_players_fill_two_pages(library, paper, before):
    campaign = save_before(library, EAST, before) if before else save(library, EAST)
    pdf = printed(campaign, paper)
    front, back = pages_of(pdf)
    assert "Wendy Adams" in front and "A · 1" in back and "Z · 26" in back and longest_blank(pdf) < 0.1


def test_a_campaign_of_purchases_still_takes_two_pages(library):
    campaign = save(library, EAST)
    for who in campaign.state.log.members:
        change(campaign, "xp_spent", who, 30, reason=", ".join(["Shrivelling", "Ward of Protection"] * 12))
        change(campaign, "cards", who, ["Amnesia", "Paranoia", "Haunted", "Doomed"])
    assert len(pages_of(printed(campaign))) == 2


def test_a_log_too_long_for_two_pages_loses_nothing(library):
    campaign = save(library, EAST)
    change(campaign, "memo", None, "\n".join(f"Line {number}." for number in range(200)), "set")
    text = " ".join(pages_of(printed(campaign)))
    assert all(f"Line {number}." in text for number in range(200))


def test_purchases_the_dead_and_the_glyphs(library):
    campaign = save_before(library, EAST, "the_apiary")
    change(campaign, "xp_spent", SKIDS, 3, reason="Lockpicks")
    change(campaign, "physical", ROLAND, 9)
    for text in (" ".join(pages_of(printed(campaign))), web_page(paper_sheet("Ours", campaign.state), None)):
        assert "The Grand Vault: 3 on Lockpicks" in text and "Obsidian Claw (needs A E M P)" in text
        assert text.index("Wendy Adams") < text.index("Roland Banks") < text.index("Killed")
        assert "Plant" in text and "Daughters" not in text and "Seafloor Frieze" not in text


def test_a_campaign_named_after_its_guide_has_one_title(library):
    campaign = save_before(library, EAST, "one_last_job", "The Drowned City")
    page = web_page(paper_sheet(campaign.name, campaign.state), None)
    heading = story_so_far(campaign.name, campaign.state).split("##")[0]
    for text in (pages_of(printed(campaign))[0], page.split("<body>")[1], heading):
        assert text.lower().count("the drowned city") == 1
