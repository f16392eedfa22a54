"""Upgrading the player's own deck. The plan is a draft, which the window shares."""

from collections.abc import Iterator, Sequence

from drowned_city.arkham.decks.deck import PARTS
from drowned_city.campaigns.decks.upgrading import Upgrading
from drowned_city.session.commands.decks import ConfirmUpgrade, PlanUpgrade
from drowned_city.text import dotted, numeral, signed, tr
from drowned_city.views.decks.upgrade import UpgradeView, upgrade_view
from drowned_city.views.decks.upgrade_cards import CardRow, MoveOffer, SheetRow, card_choices, found_cards
from drowned_city.web.screens.blocks import (
    Maybe,
    Sent,
    button,
    card,
    entry,
    fetched,
    fold,
    form,
    group,
    lines,
    menu,
    pair,
    sent,
    stepper,
    text,
)

_MOST_CORRECTION = 99


def _move(**move: object) -> Sent:
    return sent(PlanUpgrade, move=move)


def _offer(offer: MoveOffer) -> Maybe:
    return button(offer.label, _move(**offer.move), stays=True, chosen=offer.chosen)


def upgrade(upgrading: Upgrading, query: str) -> list[Maybe]:
    view, found = upgrade_view(upgrading), found_cards(upgrading, query)
    if query.strip():
        others = [one for one in found_cards(upgrading, query, every_card=True) if one not in found]
        return [
            *map(_row, found),
            not found and text(tr("No card that you may take has those words."), "muted"),
            fold("others", tr("Cards that you may not take"), *map(_row, others)),
            _price(view),
            _bar(view),
        ]
    return [
        not view.has_deck and text(tr("No deck is attached, so find each card that you buy by its name."), "muted"),
        _price(view),
        fold("upgrades", tr("Upgrades of your cards"), *map(_row, found), open=True),
        *(
            fold(f"group {place}", heading, *map(_row, rows), open=not view.has_deck)
            for place, (heading, rows) in enumerate(view.groups)
        ),
        _more(view),
        _bar(view),
    ]


def _row(row: CardRow) -> Maybe:
    cost = "" if row.xp is None else tr("{xp} XP").format(xp=row.xp)
    detail = dotted(cost, row.note, signed(row.change) if row.change else "")
    details = menu(
        row.title, row.title, fetched("card", f"{row.part} {row.code}"), detail=detail, style="named", tone=row.faction
    )
    less, more = (
        button(sign, _move(**offer.move) if offer else None, name=name.format(card=row.title), stays=True)
        for sign, offer, name in (("−", row.remove, tr("Take out {card}")), ("+", row.add, tr("Add {card}")))
    )
    return group("counted", details, less, text(str(row.copies), "count"), more, key=f"{row.part} {row.code}")


def _price(view: UpgradeView) -> Maybe:
    prices = (lines(pair(one.what, numeral(one.xp)), text(one.why, "small")) for one in view.lines)
    choices = (group("stack", *(_offer(one) for one in offers)) for offers in view.choices)
    problems = (text(one, "remark") for one in view.problems)
    return card(tr("This upgrade"), *prices, text(view.leaving, "muted"), *choices, *problems)


def _more(view: UpgradeView) -> Maybe:
    taboo = next((one.label for one in view.taboos if one.chosen), "")
    limits = (-_MOST_CORRECTION, _MOST_CORRECTION)
    return fold(
        "more",
        tr("More"),
        stepper(tr("Correct the price"), view.correction, limits, _move(verb="correct"), "move.number", signed=True),
        fold("taboo", tr("Taboo List"), *(_offer(one) for one in view.taboos), detail=taboo),
        view.begun and button(tr("Start again"), _move(verb="clear"), stays=True),
    )


def _bar(view: UpgradeView) -> Maybe:
    figures = tr("Costs {cost} XP, and leaves {left}").format(cost=view.cost, left=numeral(view.left))
    note = view.refusal if view.begun and view.refusal else view.size
    words = lines(text(figures, "strong", "danger" * (view.left < 0)), text(note, "small"), live=True)
    confirm = sent(ConfirmUpgrade, cost=view.cost) if view.begun and not view.refusal else None
    return group("row total", words, button(tr("Confirm"), confirm, "primary", meaning=view.cost, waits=True))


def one_card(upgrading: Upgrading, about: str) -> list[Maybe]:
    part, _, code = about.partition(" ")
    if part not in PARTS:
        return []
    choices = card_choices(upgrading, code, part)
    return [
        text(choices.face.facts, "small"),
        *map(text, choices.face.text),
        *(button(one.label, _move(**one.move)) for one in choices.offers),
        *(lines(*_sheet_line(code, one), key=one.line) for one in choices.sheet),
    ]


def _sheet_line(code: str, row: SheetRow) -> Iterator[Maybe]:
    ticking, writing = _move(verb="tick", card=code, line=row.line), _move(verb="write", card=code, line=row.line)
    if row.boxes:
        yield stepper(row.name, row.ticked, (row.paid, row.boxes), ticking, "move.number", out_of=row.boxes)
    else:
        yield text(row.name)
    yield text(row.text, "small")
    if row.blanks and row.options:
        yield from (text(row.prompt, "small"), _written(row, writing["move"]))
    elif row.blanks:
        yield form(
            tr("Save"), writing, entry(row.prompt, "move.text", value=", ".join(row.written), maxlength=200), stays=True
        )


def _written(row: SheetRow, move: dict[str, object]) -> Maybe:
    def toggled(key: str) -> Sequence[str]:
        return [one for one in row.written if one != key] if key in row.written else (*row.written, key)[-row.blanks :]

    picks = (
        button(name, _move(**move, text=",".join(toggled(key))), chosen=key in row.written, stays=True)
        for key, name in row.options
    )
    return group("flow", *picks)
