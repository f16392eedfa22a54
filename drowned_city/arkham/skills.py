"""An investigator's four skills."""

from drowned_city.text import tr, tr_later

_NAMES = {
    "willpower": tr_later("Willpower"),
    "intellect": tr_later("Intellect"),
    "combat": tr_later("Combat"),
    "agility": tr_later("Agility"),
}
SKILLS = tuple(_NAMES)


def skill_name(skill: str) -> str:
    return tr(_NAMES[skill])
