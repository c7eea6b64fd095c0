"""The benchmark's fight in dnd5e-engine. It needs Python 3.12, so this file imports none of ours.

For each number read from standard input, it plays so many games and prints their CPU time, their
rounds and the fighters' wins.
"""

import asyncio
import itertools
import random
import sys
from contextlib import suppress
from time import process_time
from typing import Any

import dnd5e_engine as peer

FIGHTERS = [(2, 7 + number) for number in range(4)]
GOBLINS = [(17, 6 + number) for number in range(6)]
_SPEED = 6
_ROUND_CAP = 100


def _muster(dice: random.Random) -> dict[str, list[Any]]:
    fighter = {"hp_current": 20, "hp_max": 20, "ac": 18, "strength": 16, "character_level": 2}
    goblin = {"hp_current": 10, "hp_max": 10, "ac": 15, "monster_template_slug": "goblin-warrior"}

    def unit(name: str, at: tuple[int, int], bonus: int) -> dict[str, object]:
        roll = dice.randint(1, 20) + bonus
        return {"entity_id": name, "name": name, "initiative": roll, "zone_id": peer.cell_id(*at)}

    return {
        "party": [
            peer.PartyMemberSpec(class_slug="fighter", **unit(f"char:{n}", at, 1), **fighter)
            for n, at in enumerate(FIGHTERS)
        ],
        "encounter": [
            peer.EncounterMemberSpec(entity_type="Monster", **unit(f"mon:{n}", at, 2), **goblin)
            for n, at in enumerate(GOBLINS)
        ],
    }


def _apart(a: tuple[int, ...], b: tuple[int, ...]) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


async def _fighter_turn(handle: object, live: Any, name: str) -> None:
    """Close with the nearest goblin and attack it, as our reckless tactic does."""

    async def give(**intent: object) -> None:
        await peer.submit_player_intent(handle, name, peer.PlayerIntent(**intent))

    places = {
        who: peer.parse_cell(at) for who, at in live.actor_zone.items() if who not in live.dead_ids
    }
    here = places[name]
    foe = min(
        sorted(live.encounter_ids - live.dead_ids), key=lambda enemy: _apart(here, places[enemy])
    )
    if _apart(here, places[foe]) > 1:
        near = (range(max(0, along - _SPEED), min(20, along + _SPEED + 1)) for along in here)
        free = set(itertools.product(*near)).difference(places.values())
        to = min(sorted(free), key=lambda at: (_apart(at, places[foe]), _apart(at, here)))
        with suppress(peer.IntentRejectedError):
            await give(intent_type="move", target_zone_id=peer.cell_id(*to))
            here = to
    if _apart(here, places[foe]) <= 1:
        with suppress(peer.IntentRejectedError):
            await give(intent_type="attack", target_id=foe, weapon_id="longsword")
    after = peer.get_live(handle)
    if not after.ended and after.current_turn_index == live.current_turn_index:
        await give(intent_type="pass")


async def _play(seed: int) -> tuple[int, bool]:
    scene, units = peer.GridScene(width=20, height=20), _muster(random.Random(seed))
    start = await peer.start_combat(session_id=str(seed), grid_scene=scene, rng_seed=seed, **units)
    while True:
        live = peer.get_live(start.handle)
        up = {name for name, hp in live.tracked_hp.items() if hp > 0}
        both = up & live.party_ids and up & live.encounter_ids
        if live.ended or not both or live.round_number > _ROUND_CAP:
            await peer.end_combat(start.handle)
            return live.round_number, not up & live.encounter_ids
        name = live.initiative[live.current_turn_index].entity_id
        if name in live.encounter_ids:
            await peer.advance_monster_turn(start.handle)
        elif name in up:
            await _fighter_turn(start.handle, live, name)
        else:
            await peer.submit_player_intent(
                start.handle, name, peer.PlayerIntent(intent_type="pass")
            )


async def _serve() -> None:
    seeds = itertools.count()
    for line in sys.stdin:
        began = process_time()
        games = [await _play(next(seeds)) for _ in range(int(line))]
        print(process_time() - began, *map(sum, zip(*games, strict=True)), flush=True)


if __name__ == "__main__":
    asyncio.run(_serve())
