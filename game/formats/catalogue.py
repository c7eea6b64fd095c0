"""What a player can choose from before a game: the rule systems, and the bundled scenarios."""

from functools import cache
from pathlib import Path
from xml.etree.ElementTree import iterparse

from game import rules
from game.engine.scenario import RuleSystem
from game.formats.locating import bundled_scenarios


def systems() -> tuple[RuleSystem, ...]:
    return rules.systems()


def by_family() -> dict[str, list[Path]]:
    """The bundled scenarios, by the title of their system or of the family that it belongs to."""
    titles = rules.families()
    families: dict[str, list[Path]] = {title: [] for title in titles.values()}
    for path in bundled_scenarios().values():
        families[titles[_rules_of(path).partition("/")[0]]].append(path)
    return {title: paths for title, paths in families.items() if paths}


@cache
def _rules_of(bundled_map: Path) -> str:
    """Read off the head of the file, since loading every map would hold up the menu."""
    with bundled_map.open("rb") as file:
        for _, element in iterparse(file):
            if element.get("name") == "rules":
                return element.attrib["value"]
            if element.tag == "properties":
                break
    return rules.DEFAULT
