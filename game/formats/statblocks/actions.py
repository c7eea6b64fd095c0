"""Writes an entry that is an attack or a save as an ability."""

from msgspec.structs import replace

from game.formats.statblocks.blocks import Entry
from game.formats.statblocks.draft import Draft, Table, feet, usage
from game.formats.statblocks.parts import Attack, Circumstance, Damage, Effect, Target
from game.formats.statblocks.steps import Steps, aim, predicate

IN_PART = "in part"
_HIT = "what a hit does"
_FAILURE = "what a failure does"
_BY_HAND = "The referee rules on what follows."
_TWO_HANDS = Circumstance("two hands")


def write_attack(draft: Draft, entry: Entry, *, has_shield: bool) -> None:
    attack = entry.reading.attack
    assert attack
    one_hand = [effect for effect in attack.hit if _TWO_HANDS not in effect.when]
    _write_attack(draft, entry, entry.name, replace(attack, hit=tuple(one_hand)))
    if len(one_hand) < len(attack.hit) and not has_shield and entry.name in draft.written:
        name = f"{entry.name} two-handed"
        both = replace(attack, ranged=False, hit=_with_both_hands(attack.hit))
        _write_attack(draft, entry, name, both)
        draft.written[entry.name] += draft.written.get(name, [])


def _with_both_hands(hit: tuple[Effect, ...]) -> tuple[Effect, ...]:
    effects: list[Effect] = []
    for effect in hit:
        damages = [place for place, other in enumerate(effects) if isinstance(other, Damage)]
        if _TWO_HANDS in effect.when and isinstance(effect, Damage) and effect.instead and damages:
            same = [place for place in damages if getattr(effects[place], "kinds") == effect.kinds]  # noqa: B009
            effects[(same or damages)[0]] = replace(effect, when=(), instead=False)
        elif _TWO_HANDS not in effect.when:
            effects.append(effect)
    return tuple(effects)


def _write_attack(draft: Draft, entry: Entry, name: str, attack: Attack) -> None:
    steps = Steps(draft, is_whole=not entry.reading.left_over)
    step: Table = {"attack": attack.bonus, "hit": steps.of(attack.hit, attack.holds)}
    if not step["hit"]:
        step["hit"], steps.lost = [{"say": _BY_HAND}], [_HIT]
    if attack.advantage:
        step = {"attack": attack.bonus, "advantage": predicate(attack.advantage), **step}
    target: Table = {}
    if attack.melee or not attack.range:
        target["reach"] = feet(attack.reach or 5)
    if attack.ranged and attack.range:
        target["range"] = feet(attack.range)
        if attack.long_range and attack.long_range > attack.range:
            target["long"] = feet(attack.long_range)
    if attack.count > 1:
        target["count"] = attack.count
    if only := predicate(attack.only, *(["shares space"] if attack.reach == 0 else [])):
        target["only"] = only
    table = {**usage(entry), "target": target, "steps": [step]}
    is_strike = entry.section == "actions" and "uses" not in table
    _add(draft, entry, name, table, steps.lost, "strikes" if is_strike else "abilities")


def write_save(draft: Draft, entry: Entry) -> None:
    saves, reach = entry.reading.saves, draft.reach
    steps = Steps(draft, is_whole=not entry.reading.left_over)
    # A success that halves the damage has no steps of its own, so the rest comes afterwards.
    after = saves[0].either if saves[0].half else ()
    step = steps.save(replace(saves[0], either=()) if after else saves[0])
    written = [step, *steps.of(after)] if step else []
    lost = steps.lost + ([IN_PART] if saves[1:] else [])
    target = saves[0].target or Target()
    if not written and not saves[0].put_off:
        written = [{"save": saves[0].score, "dc": saves[0].dc, "fail": [{"say": _BY_HAND}]}]
        lost = [_FAILURE]
    if not (target.shape or target.range is not None or target.only):
        # The least that it can mean.
        target, reach = Target(count=1), 5
        lost.append("whom it affects")
        if saves[0].put_off and not any(isinstance(one, Damage) for one in saves[0].failure):
            written = []
    if when := predicate(saves[0].when):
        written = [step | {"when": when} for step in written]
    table = {**usage(entry), "target": aim(target, reach), "steps": written}
    _add(draft, entry, entry.name, table, lost, "abilities")


def _add(draft: Draft, entry: Entry, name: str, table: Table, lost: list[str], key: str) -> None:
    """As much of it as the game can play."""
    is_in_part = entry.reading.left_over and not {_HIT, _FAILURE}.intersection(lost)
    lost = [*lost, IN_PART] if is_in_part else list(lost)
    for simpler, what in _simpler(table):
        lost += [what] if what else []
        if draft.add_ability(name, simpler, key):
            if lost:
                draft.leave_out(entry.name, lost)
            return
    draft.leave_out(entry.name)


def _simpler(table: Table) -> list[tuple[Table, str]]:
    """The ability, and then with one thing after another taken out, each with that thing's name."""
    forms = [(table, "")]
    target = dict(table["target"])
    if "cylinder" in target:
        target = {"sphere": target.pop("cylinder"), **target}
        forms.append(({**table, "target": dict(target)}, "its height"))
    if target.pop("width", None):
        forms.append(({**table, "target": dict(target)}, "its width"))
    if any("advantage" in step for step in table["steps"]):
        steps = [{k: v for k, v in step.items() if k != "advantage"} for step in table["steps"]]
        forms.append(({**forms[-1][0], "steps": steps}, "advantage"))
    return forms
