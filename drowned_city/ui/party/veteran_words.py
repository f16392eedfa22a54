"""What a veteran brings, in a line."""

from drowned_city.campaigns.veterans import brought_by, veteran_of
from drowned_city.engine.fields import item_label
from drowned_city.engine.journal import Character
from drowned_city.guide.schema import Guide
from drowned_city.text import listed, tr


def veteran_words(guide: Guide, character: Character) -> str:
    """Empty for anyone who is no veteran."""
    if veteran_of(character) is None:
        return ""
    parts = []
    for name, value in brought_by(character).items():
        field = guide.characters.fields[name]
        if isinstance(value, int):
            parts.append(tr("{amount} {unit}").format(amount=value, unit=field.unit or field.label))
        elif isinstance(value, list):
            parts.append(listed(item_label(field, one) for one in value))
    return " · ".join(parts) or tr("No XP, trauma or cards")
