"""The story so far, as Markdown."""

import re
from collections.abc import Iterator

from drowned_city.engine.journal import SideStory
from drowned_city.engine.log import LedgerLine
from drowned_city.engine.questions import Passage, Question
from drowned_city.engine.transcript import Answered, Playthrough, Visit
from drowned_city.guide.steps import RESOLUTION
from drowned_city.text import tr
from drowned_city.views.log_sheet import Panel, log_sheet
from drowned_city.views.receipts import receipts

# Only what a renderer would act on is escaped, so that the file also reads well as it is.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~#$]|&(?=#?\w+;)|^[-+=](?=[-=\s]|$)")


def _text(words: str) -> str:
    """On one line, and with nothing that Markdown or HTML would obey."""
    words = " ".join(words.split())
    return re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", _MARKUP.sub(r"\\\g<0>", words))


def story_so_far(name: str, state: Playthrough) -> str:
    sheet = log_sheet(name, state)
    party = [f"- {_text(one.title)}" + (f" ({_text(one.subtitle)})" if one.subtitle else "") for one in sheet.people]
    blocks = [f"# {_text(name)}", f"*{_text(sheet.guide)}* · {_text(sheet.standing)}", "\n".join(party)]
    for visit in state.visits[1:]:
        if told := list(_chapter(visit, state)):
            blocks += [f"## {_text(visit.title)}", *told]
    blocks.append(f"## {tr('Where things stand')}")
    for panel in (*sheet.people, sheet.campaign):
        blocks += [f"### {_text(panel.title)}", "\n".join(_fields(panel))]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _chapter(visit: Visit, state: Playthrough) -> Iterator[str]:
    for block in visit.blocks:
        if isinstance(block, Passage):
            paragraphs = [f"**{_text(block.title)}**"] if block.title else []
            paragraphs += [_text(paragraph) for paragraph in block.text.split("\n\n")]
            yield "\n>\n".join(f"> {paragraph}" for paragraph in paragraphs)
        elif isinstance(block, SideStory):
            yield _text(tr("Side story: {title}. {notes}").format(title=block.title, notes=block.notes))
        elif isinstance(block, Answered) and block.answer and _is_a_decision(block.question):
            yield f"*{_text(block.question.prompt)}* **{_text(block.question.words(block.answer))}**"
    if visit.recaps:
        yield tr("**In short:** {recap}").format(recap=_text(" ".join(visit.recaps)))
    lines = [block for block in visit.blocks if isinstance(block, LedgerLine)]
    if lines:
        yield "\n".join(f"- {_text(receipt.text)}" for receipt in receipts(state, lines))


def _is_a_decision(question: Question) -> bool:
    """A resolution's own passage already names it."""
    return question.kind == "choice" and not question.subjects and question.id != RESOLUTION


def _fields(panel: Panel) -> Iterator[str]:
    for figure in (*panel.figures, *panel.facts):
        yield f"- {_text(figure.label)}: {_text(figure.value)}"
    for section in panel.sections:
        entries = [f"~~{_text(one.text)}~~" if one.crossed_out else _text(one.text) for one in section.entries]
        if entries:
            yield f"- {_text(section.title)}: {'; '.join(entries)}"
