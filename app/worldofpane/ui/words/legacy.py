"""The rose window, the terms, and what a reglazing takes and pays."""

from collections.abc import Callable, Sequence
from typing import Any

from worldofpane.rules.campaign.legacy import favours
from worldofpane.rules.campaign.legacy.book import HarshTerm, Pane, Waiver
from worldofpane.rules.content import Content
from worldofpane.rules.game import Game
from worldofpane.rules.values import TermId
from worldofpane.ui.words import names
from worldofpane.ui.words.numbers import number
from worldofpane.ui.words.sheet import boon_lines
from worldofpane.ui.words.twists import counted, effects, twist_lines

FAVOURS: dict[type[favours.Favour], Callable[[Any, Content], str]] = {
    favours.StartsAtLevel: lambda it, _: f"Start each campaign at level {it.level}.",
    favours.StartsWithGear: lambda it, _: f"Start each campaign with gear of level {it.level}.",
    favours.StartsWithBelt: lambda it, _: (
        f"Start each campaign with a full belt of {it.potions} potions."
    ),
    favours.StartsWithFixtures: lambda it, content: (
        "Start each campaign with these fixtures: "
        f"{', '.join(names.monster(content, kind) for kind in it.fixtures)}."
    ),
    favours.MendsAfterBattles: lambda it, _: (
        f"Regain {it.percent}% of your health after each battle."
    ),
    favours.RefillsBelt: lambda *_: "Beating a boss refills your belt.",
    favours.UpgradesWorstGear: lambda *_: (
        "Each boss's first defeat upgrades your worst piece of gear."
    ),
    favours.GrantsPoints: lambda it, _: (
        f"Each boss's first defeat gives {counted(it.points, 'stat point')}."
    ),
}
WAIVERS = {
    Waiver.FORFEIT: "A fall costs no gold.",
    Waiver.OUTGROWING: "No dungeon is ever outgrown: each gives its full experience.",
    Waiver.ONE_BOSS: "The last dungeon opens with one boss, of your choosing, still unbeaten.",
    Waiver.LOSS_OF_ETCHINGS: "The etchings that you wear stay through a reglazing.",
}


def pane_lines(pane: Pane, content: Content) -> list[str]:
    lines = boon_lines(pane, content)
    lines += [FAVOURS[type(favour)](favour, content) for favour in pane.favours]
    lines += [WAIVERS[waiver] for waiver in pane.waives]
    return [*lines, f"+{pane.lead_percent}% lead"] if pane.lead_percent else lines


def when_it_counts(pane: Pane) -> str:
    """A head start may seem to do nothing for a hero who is past it."""
    is_a_start = any(type(each).set_up is not favours.Favour.set_up for each in pane.favours)
    return "It also makes up what you lack now." if is_a_start else ""


def term_lines(term: HarshTerm, content: Content) -> list[str]:
    return twist_lines(term, content)


def term_gist(term: HarshTerm, content: Content) -> str:
    return " ".join(effect.words for effect in effects(term, content))


def opens_at(place: int) -> str:
    """Of the term in that place of the list, from 0."""
    return f"Opens after {counted(place + 1, 'ending')}."


def terms_chosen(terms: Sequence[TermId], content: Content) -> str:
    if not terms:
        return "The next campaign is on the usual terms."
    percent = sum(content.legacy.terms[key].lead_percent for key in terms)
    return f"{counted(len(terms), 'harsher term')}: the next campaign pays +{percent}% lead."


def progress(game: Game) -> str:
    legacy, panes = game.campaign.state.legacy, game.content.legacy.panes
    return f"{len(legacy.panes)} of {len(panes)} panes · campaign {number(legacy.reglazings + 1)}"


def daylight(game: Game) -> list[str]:
    """A tooltip's title and lines."""
    light = game.campaign.rose.daylight
    rule = "It is yours from your first reglazing, and every pane lets in more."
    return [light.name, rule, *boon_lines(light, game.content)]


def where_lead_comes_from(game: Game) -> str:
    campaign = game.campaign
    if not campaign.rose.panes_left:
        return "The window is whole. Only the terms are left to beat."
    if campaign.has_seen_the_ending:
        return f"Reglazing now would pay {number(campaign.lead.payout.lead)} lead."
    if lead := campaign.lead.for_a_boss:
        return f"Each boss's first defeat pays {number(lead)} lead. Reglazing pays more."
    return "After the ending you may reglaze: start again, for lead to fill these panes."


def bulleted(lines: Sequence[str]) -> str:
    return "\n".join(f"• {line}" for line in lines)


def what_goes(game: Game) -> list[str]:
    hero, campaign = game.hero, game.campaign
    depths = campaign.lead.payout.depths
    return [
        f"Level {number(hero.growth.level)}, its stat points and passives",
        f"{number(hero.growth.gold)} gold",
        "Gear" if campaign.rose.waives(Waiver.LOSS_OF_ETCHINGS) else "Gear and etchings",
        f"The belt of {number(hero.belt)}, fixtures, wares and rerolls",
        f"Bosses beaten, and {counted(depths, 'depth')}" if depths else "Bosses beaten",
        *["The expedition under way"] * bool(campaign.state.expedition),
    ]


def what_stays(game: Game) -> list[str]:
    keeps_etchings = game.campaign.rose.waives(Waiver.LOSS_OF_ETCHINGS)
    return [
        "The journal and achievements",
        "Accessories and etchings" if keeps_etchings else "Accessories",
        "The rose window and lead",
        "Standing orders",
        "All of the Ring Road",
    ]


def what_it_pays(game: Game) -> list[str]:
    payout, rules = game.campaign.lead.payout, game.content.legacy.lead
    lines = [f"The ending: {number(payout.for_the_ending)}"]
    if payout.depths:
        lines.append(f"{counted(payout.depths, 'depth')}: {number(payout.for_depths)}")
    if payout.bonus_percent:
        lines.append(f"Terms and panes: +{payout.bonus_percent}%")
    if payout.earned >= payout.most:
        lines.append(f"That is the most: {rules.most_panes_worth} panes' worth.")
    else:
        lines.append(f"Each depth beaten adds {rules.for_each_depth}, up to {number(payout.most)}.")
    if not game.campaign.state.legacy.reglazings:
        light = game.campaign.rose.daylight
        lines.append(f"{light.name}, for good: {', '.join(boon_lines(light, game.content))}.")
    return [*lines, _buys(game)] if game.campaign.rose.panes_left else lines


def _buys(game: Game) -> str:
    campaign = game.campaign
    panes = campaign.rose.panes_for(campaign.state.legacy.lead + campaign.lead.payout.lead)
    return f"You could then fill {counted(panes, 'pane')}."


def before_reglazing(game: Game, terms: Sequence[TermId]) -> str:
    goes = bulleted(what_goes(game))
    return (
        f"It pays {number(game.campaign.lead.payout.lead)} lead. All this starts again:\n\n{goes}"
        f"\n\n{terms_chosen(terms, game.content)} A backup is kept, so this can be undone."
    )


def before_undoing(now: Game, then: Game) -> str:
    growth = then.hero.growth
    panes = len(now.campaign.state.legacy.panes) - len(then.campaign.state.legacy.panes)
    return (
        f"You go back to the moment before it: level {number(growth.level)}, with "
        f"{number(growth.gold)} gold. All since then is taken back, including its lead and "
        f"{counted(panes, 'pane')}.\n\nA copy of the present hero goes among the backups."
    )
