"""The one chaos bag: bless and curse, what it holds, and its sealed tokens."""

from drowned_city.session.commands.bag import AddTokens, ReleaseToken, SealTokens
from drowned_city.session.commands.skill_checks import Draw
from drowned_city.table.live import LiveTable
from drowned_city.text import tr, trn
from drowned_city.views.table.bag import COME_AND_GO, BagContents, SealView, TokenCount, bag_view
from drowned_city.web.screens.blocks import (
    Block,
    Maybe,
    Sent,
    button,
    entry,
    fold,
    form,
    group,
    lines,
    menu,
    sent,
    stepper,
    text,
    token,
)


def bag_fold(table: LiveTable) -> Maybe:
    bag = bag_view(table)
    return fold(
        "bag",
        tr("Chaos bag"),
        *(_count(one, bag) for one in bag.tokens if one.token in COME_AND_GO),
        group("flow", *(_in_the_bag(one) for one in bag.tokens if one.inside)),
        text(tr("Tap a token to seal it."), "small"),
        *map(_sealed, bag.seals),
        text(bag.changes, "small"),
        detail=bag.summary,
    )


def _count(one: TokenCount, bag: BagContents) -> Block:
    """It counts those in the bag. Those that are sealed or drawn take up room under the limit."""
    sealed = sum(seal.count for seal in bag.seals if seal.token == one.token)
    detail = trn("and {count} sealed", "and {count} sealed", sealed).format(count=sealed) if sealed else ""
    command, limits = sent(AddTokens, token=one.token), (0, one.most - one.in_play + one.inside)
    return stepper(
        one.name, one.inside, limits, command, "count", picture=token(one.token, "tiny"), relative=True, detail=detail
    )


def sealing(command: Sent) -> Block:
    return form(tr("Seal it"), command, entry(tr("On which card? (optional)"), "card", maxlength=200))


def _in_the_bag(one: TokenCount) -> Block:
    seal = sealing(sent(SealTokens, tokens=[one.token]))
    picture, name = token(one.token, "spaced", f"×{one.inside}"), f"{one.name} ×{one.inside}"
    return menu("", one.name, seal, style="bare", picture=picture, name=name, key=one.token)


def _sealed(seal: SealView) -> Maybe:
    name = tr("Release {seal}").format(seal=seal.words)
    release = button(tr("Release"), sent(ReleaseToken, token=seal.token, card=seal.card), name=name)
    return group("row", token(seal.token, "tiny"), lines(text(seal.words)), release, key=f"{seal.token} {seal.card}")


def real_bag(table: LiveTable) -> list[Maybe]:
    buttons = (
        button("", sent(Draw, token=one.token), "bare", picture=token(one.token, "medium"), name=one.name)
        for one in bag_view(table).tokens
        if one.inside
    )
    return [group("flow", *buttons)]
