"""What a trait did, as a line for the log."""

from worldofpane.rules.battle.events import Trick, TrickPlayed
from worldofpane.rules.content import Content
from worldofpane.ui.words.intents import wound_up_spell

SENTENCES = {
    Trick.SPLIT: "{who} splits. It has been meaning to for a while.",
    Trick.REGROW: "{who} grows back, with company.",
    Trick.TIP_OVER: "{who} tips over {on}.",
    Trick.RISE_AGAIN: "{who} rises again out of a {on}.",
    Trick.SURVIVE: "{who} survives on a technicality.",
    Trick.PATCH_UP: "{who} patches up {on}.",
    Trick.CALL_UP: "{who} calls up a {on}.",
    Trick.RENEW: "{who} renews {on}.",
    Trick.RALLY: "{who} gives a rousing speech, all hot air.",
    Trick.WATER: "{who} tops up {on}. Growth follows.",
    Trick.MISDIRECT: "{who} shuffles the pack. Pick a queen, any queen.",
    Trick.UNLEASH: "{who} lets fly with {spell}.",
    Trick.INFECT: "{who} talks {on} into a change of career.",
    Trick.BURST: "{who} goes off. The neighbours were not consulted.",
    Trick.SHATTER: "{who} shatters all over {on}.",
    Trick.FLATTEN: "{who} treads on your {on}, and does not apologise.",
    Trick.OUST: "{who} elbows your {on} off the field. It carries on from there.",
    Trick.SNAP: "{who} snaps shut on {on}.",
    Trick.AMBUSH: "The chest has teeth. It is a {who}.",
    Trick.POP_UP: "{who} opens a pop-up over {on}. Nobody asked for it.",
    Trick.KNOT: "{who} is tied to its twin. Neither will grow back.",
    Trick.HIDE: "{who} lies down in a {on}, and will not say which.",
    Trick.BURN: "{who} catches the sun.",
    Trick.FETCH: "{who} knows that it is a trick, and fetches the {on} anyway.",
    Trick.EJECT: "{who} leaves by the window.",
    Trick.SWELL: "{who} is now a bigger window.",
}


def told(event: TrickPlayed, content: Content, hero: str) -> str:
    monsters, kind = content.battle.monsters, event.fighter.kind
    who, on = (monsters[each].name if each else hero for each in (kind, event.on.kind))
    spell = wound_up_spell(monsters[kind]) if kind and event.trick is Trick.UNLEASH else ""
    return SENTENCES[event.trick].format(who=who, on=on, spell=spell)
