"""The traits that give light, or that suffer from it."""

from game.formats.statblocks.blocks import Entry
from game.formats.statblocks.draft import Draft, Table, feet
from game.formats.statblocks.wordings import Found, wording

_SHEDS = (
    r"{USER} sheds bright light in an? (?P<bright>{N}){FEET} radius and dim light (?:for|in) an"
    r" additional (?P<dim>{N}){FEET}"
)
_BY_SIGHT = r"wisdom \(perception\) checks that rely on sight"
_HINDERED = {
    r"(?:ability checks and attack rolls|attack rolls and ability checks)": ("attack", "check"),
    rf"attack rolls,? (?:and|as well as on) {_BY_SIGHT}": ("attack",),
    r"d20 tests|attack rolls, ability checks, and saving throws": ("attack", "check", "save"),
}


@wording(_SHEDS, trait=True)
def _illumination(draft: Draft, entry: Entry, found: Found) -> bool:
    light = {"bright": feet(found["bright"]), "dim": feet(found["dim"])}
    return draft.add_trait(entry.name, {"light": light})


@wording(rf"{{USER}} sets itself ablaze or extinguishes its flames\. while ablaze, {_SHEDS}")
def _ignited(draft: Draft, entry: Entry, found: Found) -> object:
    light = {"bright": feet(found["bright"]), "dim": feet(found["dim"])}
    if not (ablaze := draft.status("Ablaze", {"light": light})):
        return False
    steps = [{"remove": ablaze}]
    table = {"cost": "bonus", "target": "self", "when": {"has": ablaze}, "steps": steps}
    lit = table | {"when": {"not": {"has": ablaze}}, "steps": [{"apply": ablaze}]}
    return draft.add_ability(entry.name, lit) and draft.add_ability("Extinguish", table)


def _teach(tests: str, rolls: tuple[str, ...]) -> None:
    @wording(
        r"(?:{USER} takes (?P<burn>{N}) (?P<kind>{KIND}) damage (?:if|when) it starts its turn in"
        rf" sunlight\. )?while in (?:direct )?sunlight, {{USER}} has disadvantage on (?:{tests})",
        trait=True,
    )
    def sunlight(draft: Draft, entry: Entry, found: Found) -> bool:
        changes = [{"roll": roll, "disadvantage": True, "when": "in sunlight"} for roll in rolls]
        table: Table = {"modify": changes}
        if found["burn"]:
            steps = [{"damage": f"{found['burn']} {found['kind'].lower()}"}]
            table["triggers"] = [{"on": "turn start", "when": "in sunlight", "steps": steps}]
        return draft.add_trait(entry.name, table)


for _tests, _rolls in _HINDERED.items():
    _teach(_tests, _rolls)


@wording(r"magical darkness doesn't impede {USER}'s darkvision", trait=True)
def _devils_sight(draft: Draft, entry: Entry, found: Found) -> bool:
    senses = draft.kind.get("senses", {})
    if "darkvision" in senses:
        senses["devilsight"] = senses["darkvision"]
    return "darkvision" in senses
