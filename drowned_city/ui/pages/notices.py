"""Banners for whatever in a campaign needs the group's attention. Any page may put them on top."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.actions import bar_to_joining
from drowned_city.campaigns.party import changing_status, unreplaced
from drowned_city.campaigns.sheet.fields import current_warnings
from drowned_city.campaigns.sheet.side_stories import side_stories_of
from drowned_city.engine.journal import Edit, SideStory
from drowned_city.engine.log import Member
from drowned_city.guide.schema import ABSENT, ACTIVE, RETIRED
from drowned_city.look.palette import Tone
from drowned_city.session.commands.journal import AcceptGuideChanges, EditLog, WithdrawEntry
from drowned_city.text import tr
from drowned_city.ui.forms.differences import differences_view
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.dialogs import ask, ask_which
from drowned_city.ui.kit.panels import Banner
from drowned_city.ui.kit.refill import Refillable
from drowned_city.ui.kit.text import label
from drowned_city.ui.session import WindowSession

Actions = dict[str, Callable[[], object]]


@dataclass(frozen=True)
class _Notice:
    """`about` tells apart two that read alike and would do different things."""

    text: str
    tone: Tone
    actions: Actions = field(compare=False)
    about: object = None


class Notices(Refillable):
    def __init__(self, session: WindowSession, *, above_the_question: bool = False) -> None:
        super().__init__(spacing=10)
        self._session, self.above_the_question = session, above_the_question

    def refresh(self, *, shown: bool = True) -> None:
        kinds = (_guide_changed, _fallen, _problems, _side_stories, _warnings) if shown else ()
        self.fill_for([notice for kind in kinds for notice in kind(self, self._session)], partial(map, _banner))


def _banner(notice: _Notice) -> Banner:
    return Banner(notice.text, notice.tone, *(button(text, on_click=act) for text, act in notice.actions.items()))


def _guide_changed(parent: QWidget, session: WindowSession) -> Iterator[_Notice]:
    if session.campaign.guide_changes:
        text = tr("The guide has been corrected, and that changes your log.")
        yield _Notice(text, "warning", {tr("See what changed"): partial(_review_guide_changes, parent, session)})


def _review_guide_changes(parent: QWidget, session: WindowSession) -> None:
    title = tr("What the corrected guide changes")
    kept = label(tr("Your answers are as you gave them. Edit the log if you disagree."), "muted")
    if ask(parent.window(), title, tr("Understood"), kept, differences_view(session.campaign.guide_changes), width=520):
        session.send(AcceptGuideChanges())


def _fallen(parent: QWidget, session: WindowSession) -> Iterator[_Notice]:
    state, people = session.state, session.guide.characters
    news, fallen = tr("{name} is out of the campaign: {fate}."), unreplaced(state)
    lines = [news.format(name=one.name, fate=people.fates[one.status].label) for one in fallen]
    if not lines and not state.stranded:
        return
    actions: Actions = {}
    if state.stranded:
        lines.append(tr("With nobody left to play, the campaign is lost."))
        for member in state.log.members.values():
            if member.status in (ABSENT, RETIRED):
                actions[tr("{name} returns").format(name=member.name)] = partial(_bring_back, session, member.id)
    if bar := bar_to_joining(state):
        lines.append(bar)
    elif len(state.log.playing) < people.max:
        actions[tr("Choose a replacement")] = partial(_replace, parent, session, fallen)
    if state.stranded and actions:
        lines.append(tr("If someone steps in, it goes on from here."))
    yield _Notice(" ".join(lines), "danger", actions, list(actions))


def _bring_back(session: WindowSession, who: str) -> None:
    session.send(EditLog(adjustments=tuple(changing_status(session.state, who, ACTIVE))))


def _replace(parent: QWidget, session: WindowSession, fallen: Sequence[Member]) -> None:
    from drowned_city.ui.party.joining import add_character

    cards = {one.id: (one.name, one.character.player) for one in fallen}
    if len(cards) <= 1:
        add_character(parent, session, *cards)
    elif who := ask_which(parent.window(), tr("Who is being replaced?"), cards):
        add_character(parent, session, who)


def _problems(parent: Notices, session: WindowSession) -> Iterator[_Notice]:
    state = session.state
    for problem in state.problems:
        actions: Actions = {}
        if any(isinstance(block, Edit | SideStory) and block.id == problem.key for block in state.blocks()):
            actions[tr("Withdraw it")] = partial(session.send, WithdrawEntry(entry=problem.key))
        elif problem.key in state.answered:
            actions[tr("Answer it again")] = partial(_correct, parent, session, problem.key)
        elif state.question(problem.key) and not parent.above_the_question:
            actions[tr("Answer it again")] = partial(session.go_to, "guide", problem.key)
        yield _Notice(problem.message, "warning", actions, (problem.key, *actions))


def _correct(parent: QWidget, session: WindowSession, key: str) -> None:
    from drowned_city.ui.dialogs.correcting import correct_answer

    correct_answer(parent, session, key)


def _side_stories(parent: QWidget, session: WindowSession) -> Iterator[_Notice]:
    for story in side_stories_of(session.state):
        if story.results is None:
            text = tr("The side story {title} is waiting for its results.").format(title=story.title)
            yield _Notice(text, "info", {tr("Record the results"): partial(_record, parent, session, story)}, story)


def _record(parent: QWidget, session: WindowSession, story: SideStory) -> None:
    from drowned_city.ui.dialogs.side_stories import record_side_story

    record_side_story(parent, session, story)


def _warnings(parent: QWidget, session: WindowSession) -> Iterator[_Notice]:
    for name, who, text in current_warnings(session.state):
        yield _Notice(text, "warning", {tr("See why"): partial(_explain, parent, session, name, who)}, (name, who))


def _explain(parent: QWidget, session: WindowSession, name: str, who: str | None) -> None:
    from drowned_city.ui.dialogs.explaining import explain

    explain(parent, session, name, who)
