"""The spells of a rule system, as a list for people and programs to read."""

from typing import NamedTuple

from game.effects.library import library_of
from game.effects.names import slug
from game.formats.house import House


class SpellCard(NamedTuple):
    name: str
    level: int
    unplayed: list[str]
    text: str
    forms: list[str]
    """Its other choices, each of which is cast by its own name."""


def spell_cards(house: House, find: str = "") -> list[SpellCard]:
    """Those that can be cast, by level and then by name."""
    library = library_of(house.system)
    whole = library.whole() if library else None
    abilities, traits = (whole.abilities, whole.traits) if whole else ({}, {})
    own = library.users if library else ()
    castable = set(house.system.vocabulary.get("spells", abilities))
    forms = {form for ability in abilities.values() for form in ability.forms}
    cards = (
        SpellCard(
            name, spell.level, list(spell.unplayed), spell.describe(traits), list(spell.forms)
        )
        for name, spell in abilities.items()
        if spell.spell and spell.steps and name not in forms and slug(find) in slug(name)
        # A class feature that casts a spell has neither a school nor a level.
        if name in castable and (spell.school or spell.level or name in own)
    )
    return sorted(cards, key=lambda card: (card.level, card.name))
