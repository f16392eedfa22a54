"""Where a campaign stands, as ids and in a few words."""

from typing import Literal

from drowned_city.campaigns.sheet.values import applies
from drowned_city.engine.fields import value_words
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.expressions import ExpressionError
from drowned_city.guide.schema import OPENING
from drowned_city.text import tr

Stage = Literal["setting_up", "next", "playing", "waiting", "over"]

# The attachment that marks the sample campaign's characters, so that the mark survives renaming and export.
SAMPLE = "sample"


def is_sample(state: Playthrough) -> bool:
    return any(SAMPLE in member.character.attachments for member in state.log.members.values())


def stage_of(state: Playthrough) -> tuple[Stage, str]:
    """With the id of the chapter that it concerns."""
    chapter = state.visits[-1].chapter
    if state.typed_game:
        return "playing", chapter
    if state.waiting:
        return "waiting", state.upcoming or chapter
    if state.upcoming:
        return "next", state.upcoming
    return ("over" if not state.open else "setting_up" if chapter == OPENING else "playing"), chapter


def sets_to_gather(state: Playthrough, chapter_id: str) -> list[str]:
    try:
        return state.scope().gather(chapter_id) if chapter_id != OPENING else []
    except ExpressionError:
        return []  # the Guide page reports the fault when the group comes to it


def has_ended(state: Playthrough) -> bool:
    """Rather than stopped short by a fault in the guide."""
    return state.finished and bool(state.log.result or state.visits[-1].chapter in state.moment.played)


def result_words(result: str | None) -> str:
    return {"win": tr("Won"), "lose": tr("Lost"), "survived": tr("Survived")}.get(result or "", "")


def result_sentence(result: str | None) -> str:
    endings = {
        "win": tr("The campaign is won."),
        "lose": tr("The campaign is lost."),
        "survived": tr("You survived the campaign."),
    }
    return endings.get(result or "", tr("The end."))


def stage_words(stage: str, chapter_title: str, result: str | None, other_half: str = "") -> str:
    if stage == "waiting":
        return tr("Waiting for {half}").format(half=other_half)
    if stage == "over":
        return result_words(result) or tr("Finished")
    if stage == "next":
        return tr("Next: {chapter}").format(chapter=chapter_title)
    return tr("Setting up") if stage == "setting_up" else chapter_title


def title_of_stage(state: Playthrough) -> str:
    chapter = state.guide.chapter_title(state.upcoming) if state.upcoming else state.visits[-1].title
    return state.typed_game or chapter


def whereabouts(state: Playthrough) -> str:
    return stage_words(stage_of(state)[0], title_of_stage(state), state.log.result, state.other_half_name)


def mode_of(state: Playthrough) -> dict[str, str]:
    """The choices that no sheet lists, such as the difficulty. A field's `if` hides it here too."""
    return {
        name: value
        for name, field in state.guide.fields.items()
        if field.kind == "choice" and "never" in field.show and (value := state.log.values.get(name))
        if applies(state, field.if_)
    }


def mode_words(state: Playthrough) -> str:
    return " · ".join(value_words(state.guide.fields[name], item) for name, item in mode_of(state).items())
