"""Options and unit keys that were set, but that nothing in an encounter brings into play.

The presets are made of one set of parts, and a house may switch any part on. So whether `wind` or
`group` does anything depends on the other options and on the units, not on the preset's name.
"""

from collections.abc import Iterator

from game.engine.scenario import Scenario, Unplayed
from game.rules.wargame.sheet import MOVING, ROUTING, TABLES, Options, Sheet
from game.rules.wargame.throws import Facts, Throw
from game.tables import as_table, read_table

Reasons = dict[str, str]
"""Why each key has no effect."""


def find(preset: str, scenario: Scenario) -> Iterator[Unplayed]:
    options = read_table(scenario.options, Options, "option")
    sheets = scenario.sheets
    usual = as_table(read_table(TABLES.preset[preset].options, Options))
    for key, why in _idle_options(options, list(sheets.values())).items():
        if getattr(options, key) != usual[key]:
            yield Unplayed(None, key, why)
    kinds = {
        kind: as_table(read_table(stats, Sheet))
        for kind, stats in TABLES.preset[preset].kinds().items()
    }
    for name, sheet in sheets.items():
        kind, values = scenario.start.units[name].kind, as_table(sheet)
        # A house's own kind may be like any of the preset's.
        models = [kinds[kind]] if kind in kinds else kinds.values()
        for key, why in _idle_keys(preset, options, sheet).items():
            if all(values[key] != model[key] for model in models):
                yield Unplayed(name, key, why)
        if MOVING in sheet.conditions and MOVING not in _asked(sheet):
            yield Unplayed(name, MOVING, 'none of its dice say "if moving"')


def _idle_options(options: Options, sheets: list[Sheet]) -> Reasons:
    asked = frozenset().union(*map(_asked, sheets))
    idle: Reasons = {}
    if asked.isdisjoint(("downwind", "crosswind")):
        idle["wind"] = "no unit's dice depend on the wind"
    if "supplied" not in asked:
        idle["supply_radius"] = "no unit's dice depend on supply"
    elif not any(sheet.supplies for sheet in sheets):
        idle["supply_radius"] = "no unit is a depot"
    if options.mishap == "none":
        idle |= dict.fromkeys(("mishap_face", "mishap_face_woods"), 'the option mishap is "none"')
    if not any(sheet.compulsory == "shooting" for sheet in sheets):
        idle["shooting_started"] = "no unit moves differently once there is shooting"
    if not any(sheet.batters for sheet in sheets):
        idle["breach_on"] = "no unit batters walls"
    if not any(_can_rout(options, sheet) for sheet in sheets):
        idle["rally_on"] = "no unit can rout while the option rout_on is 0"
    if options.shock != "disordered" and not any(
        "disordered" in sheet.conditions for sheet in sheets
    ):
        idle["disorder_slows"] = "no unit can be disordered"
    if options.road_picks and not any("avd" in _rolls(sheet) for sheet in sheets):
        idle["road_picks"] = "no unit rolls an average die"
    return idle


def _idle_keys(preset: str, options: Options, sheet: Sheet) -> Reasons:
    idle: Reasons = {}
    if options.shared_roll in ("none", "side"):
        why = f'the option shared_roll is "{options.shared_roll}"'
        idle |= dict.fromkeys(("group", "leader"), why)
    if options.mishap == "none":
        idle["trips"] = 'the option mishap is "none"'
    takes_dp = sheet.dp or options.mishap == "disorder" or options.shock == "dp"
    if not takes_dp and "drilled" not in _asked(sheet):
        idle["class"] = "it takes no disorder points, and its dice do not depend on class"
    if not options.supply_radius:
        idle["supplies"] = "the option supply_radius is 0"
    if not _can_rout(options, sheet):
        idle["rout_dice"] = "it cannot rout while the option rout_on is 0"
    if not sheet.handy:
        idle["fire_dice"] = "only a pistol is fired on the move"
    if not sheet.formation:
        idle["back_water"] = "it has no formation"
    if not (options.headings or sheet.back_water or preset in ("ships", "joust")):
        idle["facing"] = "the option headings is off"
    if not (preset == "ships" or options.march_gap or "speed" in _rolls(sheet)):
        idle["speed"] = "its dice alone set how far it goes"
    if preset == "joust":
        idle["weapon"] = "a joust is decided by greens"
    return idle


def _can_rout(options: Options, sheet: Sheet) -> bool:
    return bool(options.rout_on) or ROUTING in sheet.conditions


def _rolls(sheet: Sheet) -> str:
    return " ".join((*sheet.dice, sheet.rout_dice, sheet.fire_dice)).casefold()


def _asked(sheet: Sheet) -> Facts:
    """The circumstances on which any of its dice depend."""
    throws = [Throw.read(text) for text in (*sheet.dice, sheet.rout_dice, sheet.fire_dice) if text]
    return frozenset(fact for throw in throws for fact in throw.needs | throw.unless)
