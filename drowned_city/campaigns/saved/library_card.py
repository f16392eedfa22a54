"""All that the library shows of a campaign, saved so that listing replays nothing."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from drowned_city.campaigns.saved.english import in_english
from drowned_city.campaigns.sheet.reached import chapters_reached
from drowned_city.campaigns.sheet.values import achievements_in_play, safely
from drowned_city.campaigns.sheet.whereabouts import is_sample, mode_of, stage_of, stage_words, title_of_stage
from drowned_city.catalogue.guides import MissingGuide
from drowned_city.catalogue.overlays import for_reader
from drowned_city.catalogue.packages import Package, package
from drowned_city.engine.fields import item_label
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import ABSENT, ACTIVE, RETIRED, Chapter, Characters, Fate, Guide, Half, Item, LogField
from drowned_city.text import ENGLISH, tr, wording

_HALVES = ("half", "other_half")


class CardWords(NamedTuple):
    """`statuses` has the words for each status in the party."""

    guide: str
    mode: str
    where: str
    statuses: dict[str, str]
    game: str
    half: str
    party: list[dict[str, str]]


def proven_achievements(state: Playthrough) -> list[str]:
    """Keys are `guide.achievement`, or `guide.achievement.part`. The sample and standalone games prove none."""
    proofs = {}
    for name, achievement in achievements_in_play(state).items():
        proofs[name] = achievement.proof
        proofs |= {f"{name}.{part}": one.proof for part, one in achievement.parts.items()}
    if state.moment.standalone or is_sample(state):
        return []
    return [f"{state.guide.id}.{key}" for key, proof in proofs.items() if proof and safely(state, proof)]


def card_of(state: Playthrough) -> dict[str, Any]:
    """`titles` are the guide's own names for the ids, which serve without loading it and when it is gone."""
    state = in_english(state)
    stage, chapter = stage_of(state)
    card = {
        "stage": stage,
        "chapter": chapter,
        "choices": mode_of(state),
        "result": state.log.result,
        "standalone": state.moment.standalone,
        "sample": is_sample(state),
        "party": [
            {
                "name": member.name,
                "player": member.character.player,
                "status": member.status,
                "faction": member.character.faction,
            }
            for member in state.log.members.values()
        ],
        "proven": proven_achievements(state),
        "reached": [] if is_sample(state) else sorted(chapters_reached(state)),
    }
    titles = _titles(state.guide, title_of_stage(state), mode_of(state).items())
    halves = {"half": state.half_name, "other_half": state.other_half_name} if state.moment.link else {}
    return card | {"titles": titles | halves}


def _titles(guide: Guide, chapter_title: str, choices: Iterable[tuple[str, str]]) -> dict[str, Any]:
    return {
        "guide": guide.title,
        "game": guide.game,
        "chapter": chapter_title,
        "choices": [item_label(guide.fields[name], item) for name, item in choices if name in guide.fields],
        "fates": {name: fate.label for name, fate in guide.characters.fates.items()},
    }


def _translated(home: Package, titles: Mapping[str, Any]) -> dict[str, Any]:
    """As the words of a tiny guide that has only these, so that the real one need not be loaded."""
    choices = {f"c{place}": label for place, label in enumerate(titles["choices"])}
    tiny = Guide.model_construct(
        id=home.id,
        extends=home.manifest.extends,
        fingerprint=f"{home.id} {titles}",
        title=titles["guide"],
        game=titles.get("game", ""),
        first="",
        chapters={"": Chapter.model_construct(title=titles["chapter"], steps=[])},
        fields={"": LogField.model_construct(label="", items={key: Item(label=one) for key, one in choices.items()})},
        halves={key: Half.model_construct(name=titles[key], title="") for key in _HALVES if key in titles},
        characters=Characters(fates={name: Fate(label=label) for name, label in titles["fates"].items()}),
    )
    tiny = for_reader(tiny, home.folder)
    worded = _titles(tiny, tiny.chapter_title(""), [("", key) for key in choices])
    return worded | {key: one.name for key, one in tiny.halves.items()}


def card_words(guide_id: str, card: Mapping[str, Any]) -> CardWords:
    titles = card["titles"]
    if wording() != ENGLISH:
        with suppress(MissingGuide):
            titles = _translated(package(guide_id), titles)
    statuses = {ACTIVE: tr("Playing"), ABSENT: tr("Sitting out"), RETIRED: tr("Retired"), **titles["fates"]}
    where = stage_words(card["stage"], titles["chapter"], card["result"], titles.get("other_half", ""))
    mode = " · ".join(titles["choices"])
    game, half = titles.get("game", ""), titles.get("half", "")
    return CardWords(titles["guide"], mode, where, statuses, game, half, card["party"])
