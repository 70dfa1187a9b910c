"""What a drop will do, in the numbers of its rehearsal."""

from worldofpane.rules.battle.book import BattleBook
from worldofpane.rules.battle.events import GestureKind, Trick
from worldofpane.rules.battle.fighter import Side, Who
from worldofpane.rules.battle.preview import Preview
from worldofpane.ui.words.numbers import number
from worldofpane.ui.words.places import cell_name

_MOST_NAMED = 4
_GESTURES = {
    GestureKind.SHOVE: "Shove",
    GestureKind.SLAM: "Slam",
    GestureKind.BOWL: "Bowl",
    GestureKind.DODGE: "Dodge",
    GestureKind.MOVE: "Move",
    GestureKind.OPEN: "Open",
    GestureKind.PEEL: "Dismiss",
    GestureKind.PRUNE: "Prune",
}
# A drop that sets off one of these is called after it.
_TRICKS = {
    Trick.FETCH: "Fetch",
    Trick.KNOT: "Knot",
    Trick.TIP_OVER: "Smash",
    Trick.BURN: "Sunburn",
    Trick.BURST: "Burst",
    Trick.SHATTER: "Shatter",
    Trick.EJECT: "Defenestrate",
    Trick.SNAP: "Trap",
}


def preview_wordings(preview: Preview, who: Who, book: BattleBook) -> tuple[str, ...]:
    """For the held pane, the longest first."""
    name, outcomes = _name(preview), _outcomes(preview, who)
    return (*(f"{name} · {outcome}" for outcome in outcomes), f"{name}!")


def preview_summary(preview: Preview, who: Who, book: BattleBook) -> str:
    """For a screen reader, which has room for everyone's share."""
    place = f" to the {cell_name(preview.lands)}" if _is_carried(preview) and preview.lands else ""
    price = f"{preview.cost} grip" if preview.cost else "free"
    sentences = [f"{_name(preview)}{place}, for {price}."]
    fates = _fates(preview, book)
    sentences += fates[:_MOST_NAMED]
    if (more := len(fates) - _MOST_NAMED) > 0:
        sentences.append(f"And {number(more)} more.")
    if preview.marks:
        sentences.append("You will be under a mark." if _is_marked(preview) else "You are clear.")
    if preview.poised and who.is_hero:
        sentences.append("Your next blow is a riposte.")
    return " ".join(sentences)


def _name(preview: Preview) -> str:
    own = _GESTURES[preview.kind]
    if preview.kind is GestureKind.BOWL:
        return own
    return next((_TRICKS[trick] for trick in preview.tricks if trick in _TRICKS), own)


def _outcomes(preview: Preview, who: Who) -> tuple[str, ...]:
    if preview.kind is GestureKind.DODGE:
        if _is_marked(preview):
            return ("into danger",)
        return ("then a riposte", "riposte") if preview.poised else ()
    dealt = {each: amount for each, amount in preview.damage.items() if each.side is Side.ENEMY}
    if not dealt:
        return _of_a_bare_shove(preview) if preview.kind is GestureKind.SHOVE else ()
    total = number(sum(dealt.values()))
    if preview.kind is GestureKind.BOWL:
        pins = number(len(dealt.keys() - {who}))
        return f"{pins} hit for {total}", f"{pins} hit"
    fallen = sum(each.side is Side.ENEMY for each in preview.gone)
    if fallen:
        return f"{total}, {fallen} {'falls' if fallen == 1 else 'fall'}", total
    if len(dealt) > 1 and len(amounts := set(dealt.values())) == 1:
        return f"{number(*amounts)} each", total
    return f"{total} damage", total


def _of_a_bare_shove(preview: Preview) -> tuple[str, ...]:
    if preview.marks and not _is_marked(preview):
        return "you are clear", "clear"
    return ("off balance",)


def _fates(preview: Preview, book: BattleBook) -> list[str]:
    fates = []
    for each in dict.fromkeys((*preview.damage, *preview.gone)):
        amount = number(preview.damage.get(each, 0))
        if each.kind is None:
            fates.append(f"You take {amount}.")
        elif each.side is Side.ENEMY:
            fate = "falls" if each in preview.gone else f"takes {amount}"
            fates.append(f"{book.monsters[each.kind].name} {fate}.")
    return fates


def _is_carried(preview: Preview) -> bool:
    return preview.kind in (GestureKind.SHOVE, GestureKind.DODGE, GestureKind.MOVE)


def _is_marked(preview: Preview) -> bool:
    return any(preview.hero_cell in mark.cells for mark in preview.marks)
