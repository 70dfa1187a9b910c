"""A quirk is something that one monster has and the rest of its kind do not."""

from attrs import evolve, field, frozen

from worldofpane.rules.battle.fighter import Profile
from worldofpane.rules.battle.trait import Gait, Trait


@frozen(eq=False)
class Quirk:
    # An adjective, which goes before the monster's own name.
    name: str
    # What follows "It" or "Every enemy", in a few words and no numbers.
    gist: str
    traits: tuple[Trait, ...] = field(default=())
    gait: Gait | None = None

    @traits.validator
    def _come_to_an_end(self, _: object, traits: tuple[Trait, ...]) -> None:
        for trait in traits:
            if trait.leaves_behind():
                raise ValueError(f"traits cannot hold {trait.kind!r}: the pieces could inherit it")

    def upon(self, profile: Profile) -> Profile:
        """A monster that has such a trait of its own keeps that one."""
        own = {type(trait) for trait in profile.traits}
        added = (trait for trait in self.traits if type(trait) not in own)
        return evolve(profile, traits=(*profile.traits, *added), gait=self.gait or profile.gait)
