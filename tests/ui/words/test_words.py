"""Whatever the rules can say has its words."""

from enum import Enum

import attrs
import pytest

from tests.rules.test_values import kinds_of
from worldofpane.rules.battle.events import Trick, TrickPlayed
from worldofpane.rules.battle.fighter import Cause, Harm, Side, Status, Who, Wound
from worldofpane.rules.battle.intents import Plan
from worldofpane.rules.battle.trait import Gait, Term, Trait
from worldofpane.rules.battle.traits.pieces import Amends
from worldofpane.rules.campaign.book import Destination
from worldofpane.rules.campaign.events import Fell
from worldofpane.rules.hero import creation
from worldofpane.rules.hero.stats import Attribute, GearSlot, Source
from worldofpane.rules.messages import Refusal
from worldofpane.rules.road.book import Place, RoadMode
from worldofpane.rules.road.effects import Effect
from worldofpane.rules.road.world import Ground, Obstacle
from worldofpane.rules.values import AccessoryId, BoonId, BuildingId, ItemId, PaneId, PassiveId
from worldofpane.storage.content import behaviours, shipped_content
from worldofpane.ui.words import buildings, guide, intents, traits, tricks
from worldofpane.ui.words.recruiting import why_not_recruited
from worldofpane.ui.words.refusals import why_not
from worldofpane.ui.words.reports import account_of
from worldofpane.ui.words.sheet import source_name
from worldofpane.ui.words.statuses import status_line, status_tag

CONTENT = shipped_content()
OWL = Who(1, "owl", Side.ENEMY)
# One of each type that a refusal or a source holds.
SAMPLES = {
    int: 3,
    tuple[PaneId, ...]: ("rebate", "castors"),
    Who: OWL,
    tuple[ItemId, ...]: ("sword",),
    Place: Place.HELMET,
    Ground: Ground.ON_ROAD,
    Obstacle: Obstacle.TAKEN,
    RoadMode: RoadMode.SURVIVAL,
    Attribute: Attribute.HEART,
    GearSlot: GearSlot.ARMOR,
    AccessoryId: "squeegee",
    BoonId: next(iter(CONTENT.boons)),
    BuildingId: "tower",
    BuildingId | None: "tower",
    ItemId: "sword",
    PassiveId: "iron",
}


def examples_of(kind):
    if issubclass(kind, Enum):
        return list(kind)
    return [kind(*(SAMPLES[it.type] for it in attrs.fields(kind)))]


def is_a_sentence(text):
    return (text[0].isupper() or text[0].isdigit()) and text.endswith(".") and "{" not in text


@pytest.mark.parametrize("kind", kinds_of(Refusal), ids=lambda kind: kind.__name__)
def test_every_refusal_has_a_sentence(kind):
    for refusal in examples_of(kind):
        is_for_a_recruit = kind.__module__ == creation.__name__
        assert is_a_sentence(
            why_not_recruited(refusal) if is_for_a_recruit else why_not(refusal, CONTENT)
        )


def test_every_trait_that_content_can_name_has_a_sentence():
    assert set(behaviours(Trait).values()) == set(traits.SENTENCES)
    books = (CONTENT.battle.monsters, CONTENT.hero.accessories, CONTENT.road.rules.items)
    in_use = [trait for book in books for owner in book.values() for trait in owner.traits]
    assert all(map(is_a_sentence, traits.described(in_use, CONTENT.battle)))


def test_every_way_of_moving_has_a_sentence():
    assert set(behaviours(Gait).values()) == set(guide.GAITS)
    assert all(map(is_a_sentence, guide.GAITS.values()))


@pytest.mark.parametrize("term", Term)
def test_raising_a_term_reads_differently_from_lowering_it(term):
    raised, lowered = (traits.amendment_wordings(Amends(term, by)) for by in (2, -2))
    assert set(raised).isdisjoint(lowered)
    assert all(is_a_sentence(each[0]) for each in (raised, lowered))
    assert all("2" in each for each in (*raised, *lowered))


@pytest.mark.parametrize("status", Status)
def test_a_status_with_a_tag_has_a_line_that_explains_it(status):
    line = status_line(status, 2)
    assert is_a_sentence(line) if line else status_tag(status, 2) is None


@pytest.mark.parametrize("trick", Trick)
def test_every_trick_has_a_sentence(trick):
    told = tricks.told(TrickPlayed(OWL, trick, OWL), CONTENT, "Mirabel")
    assert is_a_sentence(told)
    assert "Footnote Owl" in told


@pytest.mark.parametrize("plan", Plan)
def test_every_plan_has_words_with_the_longest_first(plan):
    lengths = [len(words) for words in intents.wordings(plan, CONTENT.battle.monsters["owl"])]
    assert lengths == sorted(lengths, reverse=True)
    assert min(lengths) > 0


def test_every_source_of_a_modifier_has_its_name():
    assert [source_name(*examples_of(kind), CONTENT) for kind in kinds_of(Source)] == [
        "Knightly Squeegee",
        "Heart 3",
        "Base",
        "Lucky Sash Weight",
        "Armor 3",
        "Sword",
        "Tower × 3",
        "Level 3",
        "Iron 3",
    ]


def test_every_effect_of_a_building_has_a_sentence():
    assert set(behaviours(Effect).values()) == set(buildings.SENTENCES)


def test_the_account_of_a_fall_totals_each_monsters_harm_and_names_the_worst_first():
    bite, blast = (Wound(Cause(harm, "wasp"), 4) for harm in (Harm.WEAPON, Harm.BLAST))
    poison = Wound(Cause(Harm.POISON, None), 5)
    fell = Fell(Destination("hothouse"), 2, poison, (poison, bite, blast), False, 0, 10, 30)

    assert account_of(fell, CONTENT).startswith(
        "Poison dealt the last blow, for 5, in battle 3. "
        "In it you took 8 from Wasp, 5 from Poison.\n"
    )
    assert "overtime" in account_of(attrs.evolve(fell, in_overtime=True), CONTENT)
