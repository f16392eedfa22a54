import pytest

from drowned_city.errors import UserError
from drowned_city.exchange.book.bookmarks import Bookmarks, load_bookmarks, save_bookmarks
from drowned_city.exchange.book.finding import Heading, find
from drowned_city.exchange.book.pdf import MAX_PAGES, Book
from tests.support.pdfs import FILLER, LOCK, heading, write_pdf

MILL, TOWER_1, TOWER_2 = Heading("The Old Mill", "2"), Heading("The Tower, Part I"), Heading("The Tower, Part II")
CHAPTERS = [MILL, TOWER_1, TOWER_2]
PAGES = {
    1: [heading("Contents"), "The Old Mill", "The Tower, Part I", "The Tower, Part II", *FILLER],
    2: [
        heading("Scenario I: The Old Mill"),
        *FILLER,
        "Proceed to Resolution 1.",
        "If it rains, skip",
        "to Resolution 2.",
    ],
    3: [*FILLER, heading("Setup", 14), *FILLER, "Then go on to The Tower, Part I."],
    4: [*FILLER, "If no resolution was reached (everyone fell): lorem ipsum.", "Resolution 1: Lorem ipsum."],
    5: [*FILLER, "Resolution 2 (the mill burned):", *FILLER, heading("¤he Tower, Part I"), *FILLER],
    6: [*FILLER, "Resolution 2: Lorem ipsum.", heading("Walk in Faith", 14)],
    7: [heading("Scenario III: The Tower,"), heading("Part II"), *FILLER],
    8: [*FILLER, "§esolution 1: Lorem.", "Resolution 3: Lorem."],
}


@pytest.fixture
def book(tmp_path):
    return Book(write_pdf(tmp_path / "guide.pdf", list(PAGES.values())))


@pytest.mark.parametrize(
    ("chapter", "passage", "page", "how"),
    [
        (MILL, Heading("Resolution 1", "3"), 3, "known"),
        (MILL, Heading("Resolution 1", "2–4"), 4, "known"),
        (MILL, Heading("", "2–4"), 2, "range"),
        (MILL, Heading("Resolution 1", "90"), 4, "heading"),
        (MILL, Heading("Resolution 1"), 4, "heading"),
        (MILL, Heading("Resolution 2"), 5, "heading"),
        (MILL, Heading("No resolution"), 4, "heading"),
        (MILL, Heading("Setup"), 3, "heading"),
        (MILL, Heading("Resolution 3"), 2, "chapter"),
        (MILL, Heading(""), 2, "chapter"),
        (TOWER_1, Heading("Resolution 2"), 6, "heading"),
        (TOWER_1, Heading("Roland Banks: Walk in Faith"), 6, "heading"),
        (TOWER_1, Heading("Resolution 1"), 5, "chapter"),
        (TOWER_2, Heading("Resolution 1"), 8, "heading"),
        (TOWER_2, Heading("Setup"), 7, "chapter"),
        (Heading("The Lighthouse"), Heading("Setup"), 1, "nowhere"),
    ],
)
def test_a_passage_is_found(book, chapter, passage, page, how):
    found = find(book, passage, chapter, CHAPTERS)
    assert (found.page + 1, found.how) == (page, how)


def test_it_says_how_far_down_the_heading_is(book):
    # Four lines of 16 points and one of 22.4 below 760, on a page of 792; the type stands about 13 above that.
    assert find(book, Heading("Setup"), MILL, CHAPTERS).top == pytest.approx((32 + 64 + 22.4 - 13) / 792, abs=0.01)


def test_a_scan_falls_back_on_the_chapters_page(tmp_path):
    scan = Book(write_pdf(tmp_path / "scan.pdf", [[]] * 4))
    assert find(scan, Heading("Resolution 1"), MILL, CHAPTERS)[:2] == (1, "chapter")


def test_printed_numbers_follow_the_pdfs_labels(tmp_path):
    two_covers = "/PageLabels<</Nums[0<</S/r>> 2<</S/D>>]>>"
    book = Book(write_pdf(tmp_path / "covers.pdf", [FILLER] * 6, catalogue=two_covers))
    assert find(book, Heading("", "3"), MILL, CHAPTERS).page == 4


def test_a_page_is_drawn_at_the_width_asked_for_within_a_limit(book):
    picture = book.picture(0, 306)
    assert (picture.width, picture.height) == (306, 396)
    assert (picture.pixels[:3], picture.pixels[383 * picture.stride + 60 :][:3]) == (b"\xff\xff\xff", b"\0\0\0")
    assert book.picture(0, 10**6).height <= 5001


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "moved or renamed"),
        (lambda path: path.mkdir(), "moved or renamed"),
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: path.write_text("<html>Not found</html>"), "not a PDF"),
        (lambda path: path.write_bytes(write_pdf(path, [FILLER]).read_bytes()[:90]), "damaged"),
        (lambda path: write_pdf(path, []), "damaged"),
        (lambda path: write_pdf(path, [FILLER], trailer=LOCK), "password"),
        (lambda path: write_pdf(path, [[]] * (MAX_PAGES + 1)), "too long"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, make, cause):
    make(tmp_path / "guide.pdf")
    with pytest.raises(UserError, match=cause):
        Book(tmp_path / "guide.pdf")


def test_marks_outlive_a_move_but_not_another_edition(tmp_path):
    save_bookmarks("mill", Bookmarks().moved_to(tmp_path / "a.pdf", 8).marking("mill.end", 4))
    assert load_bookmarks("mill").moved_to(tmp_path / "b.pdf", 8).pages == {"mill.end": 4}
    assert load_bookmarks("mill").moved_to(tmp_path / "b.pdf", 9).pages == {}


def test_damaged_marks_count_as_none(data_folder):
    (data_folder / "books").mkdir(parents=True)
    (data_folder / "books" / "mill.json").write_text('{"pages": {"a": -1}')
    assert load_bookmarks("mill") == Bookmarks()
