"""Carries out the standing orders. It does only what a player could, and never drags."""

from attrs import define

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.fighter import Rank
from worldofpane.rules.campaign.adventurer import Adventurer
from worldofpane.rules.campaign.aiming import target_for
from worldofpane.rules.campaign.book import Destination, OrderRules, Taste
from worldofpane.rules.campaign.etchings import Etchings
from worldofpane.rules.campaign.knacks import Knacks
from worldofpane.rules.campaign.navigator import Navigator
from worldofpane.rules.campaign.orders import Firing
from worldofpane.rules.campaign.state import CampaignState, Expedition
from worldofpane.rules.campaign.town import Town
from worldofpane.rules.hero.stats import Attribute
from worldofpane.rules.values import PassiveId


@define
class Steward:
    _state: CampaignState
    _rules: OrderRules
    _character: Adventurer
    _town: Town
    _knack: Knacks
    _etchings: Etchings
    navigator: Navigator

    def each_second(self, battle: Battle | None) -> None:
        state = self._state
        if state.expedition:
            self._look_after_health(state.expedition)
        if battle:
            self._fight(battle)
        if state.orders.leaning:
            self._spend(self._rules.tastes[state.orders.leaning])

    def prepare_to_go_again(self) -> bool:
        """Restock, wait out any rest and sit until well. True when it is time to set out."""
        character = self._character
        while not self._town.potion_refusal():
            self._town.sell_potion()
        if not character.hero.is_battle_ready:
            return False
        self._state.on_bench = not character.is_refreshed
        return character.is_refreshed

    def after_a_victory(self, expedition: Expedition, *, is_at_boss: bool) -> Destination | None:
        """Where to go by way of the town, or None to walk on."""
        orders, character, here = self._state.orders, self._character, expedition.destination
        turns_back = is_at_boss and self.navigator.turns_back_at_the_boss(here)
        has_lapped = turns_back or expedition.has_just_beaten_the_boss
        goes_again = orders.go_again and not expedition.withdrawing
        bound_for = self.navigator.after_a_lap(here) if has_lapped and goes_again else here
        is_spent = character.body.is_below(orders.withdraw_below) and not character.potions
        return bound_for if turns_back or is_spent or bound_for != here else None

    def after_a_fall(self, expedition: Expedition) -> None:
        if self._state.orders.go_again and not expedition.withdrawing:
            self._state.returning_to = self.navigator.after_a_fall(expedition.destination)

    def _look_after_health(self, expedition: Expedition) -> None:
        """A stance is set once, as health crosses its line, so that a switch by hand stands."""
        self._character.drink_if_ordered()
        ordered = self._state.orders.stance_for(self._character.hero.body)
        if ordered and ordered is not expedition.ordered_stance:
            self._character.set_stance(ordered)
        expedition.ordered_stance = ordered

    def _fight(self, battle: Battle) -> None:
        """A target stands until it falls, whoever chose it."""
        if battle.state.target is None and (enemy := target_for(self._state.orders.aim, battle)):
            battle.state.target = enemy.id
        is_due = not self._knack.wait and self._may_fire(battle)
        if is_due and (at := self._knack.worthwhile_aim()):
            self._knack.use(at)

    def _may_fire(self, battle: Battle) -> bool:
        state = self._state
        if state.orders.firing is not Firing.BIG_FIGHTS:
            return state.orders.firing is Firing.WORTHWHILE
        is_horde = bool(state.expedition and state.expedition.horde)
        return is_horde or any(enemy.profile.rank is Rank.BOSS for enemy in battle.field.enemies)

    def _spend(self, taste: Taste) -> None:
        """One choice a second, as a player might."""
        hero = self._character.hero
        if hero.stat_points:
            spent, shares = hero.attributes, taste.shares
            hero.spend_point(min(Attribute, key=lambda each: 100 * spent[each] // shares[each]))
        elif hero.growth.offer:
            self._character.pick(min(hero.growth.offer, key=lambda each: _place(each, taste)))
        elif hero.etching_offers:
            self._etchings.take_default()


def _place(passive: PassiveId, taste: Taste) -> int:
    liked = taste.passives
    return liked.index(passive) if passive in liked else len(liked)
