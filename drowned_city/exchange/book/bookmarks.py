"""Where a guide's PDF is, and the pages that the player has marked in it. Kept in books/GUIDE.json."""

from pathlib import Path

from pydantic import BaseModel, NonNegativeInt, ValidationError

from drowned_city.exchange.writing import write_file
from drowned_city.folders import data_folder


class Bookmarks(BaseModel):
    """`pages` holds a page, counted from 0, for each passage's id."""

    path: str = ""
    page_count: int = 0
    pages: dict[str, NonNegativeInt] = {}

    def moved_to(self, path: Path, page_count: int) -> "Bookmarks":
        """The marks outlive a move, but would mislead in an edition of another length."""
        pages = self.pages if page_count == self.page_count else {}
        return Bookmarks(path=str(path.absolute()), page_count=page_count, pages=pages)

    def marking(self, passage_id: str, page: int) -> "Bookmarks":
        return self.model_copy(update={"pages": {**self.pages, passage_id: page}})


def _file(guide_id: str) -> Path:
    return data_folder() / "books" / f"{guide_id}.json"


def load_bookmarks(guide_id: str) -> Bookmarks:
    """As with settings, what makes no sense counts as never set."""
    try:
        return Bookmarks.model_validate_json(_file(guide_id).read_text("utf-8-sig"))
    except (OSError, UnicodeError, ValidationError):
        return Bookmarks()


def save_bookmarks(guide_id: str, bookmarks: Bookmarks) -> None:
    write_file(_file(guide_id), bookmarks.model_dump_json(indent=2), make_folder=True)
