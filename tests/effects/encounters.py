"""Small encounters with abilities in them, played in the same words under every system."""

import tomllib

import pytest

import game
from game import rules
from game.effects.library import plays_abilities
from tests.positions import scenario, unit

SYSTEMS = [system.name for system in rules.systems() if plays_abilities(system)]
every_system = pytest.mark.parametrize("system", SYSTEMS)
pausing_systems = pytest.mark.parametrize("system", [name for name in SYSTEMS if name != "adnd"])


def encounter(system, picture, text="", **settings):
    """`text` is TOML. Every unit has 100 hit points unless it is given others."""
    for name in set(picture) & set("AFEGJ"):
        settings[name] = {"hp": 100, **settings.get(name, {})}
    options = {"surprise": False} if system == "adnd" else {}
    return scenario(picture, rules=system, options=options, **tomllib.loads(text), **settings)


def begin(system, picture, text="", seed=1, **settings):
    return game.Match(encounter(system, picture, text, **settings), seed)


def let_pass(match):
    """Take the usual answer to a reaction, or give up a turn."""
    return match.submit(f"{match.pending.unit}: {match.pending.default}")


def wait_for(match, name):
    events = []
    while match.pending.unit != name or match.pending.reaction:
        events += let_pass(match)
    return events


def act(match, order):
    """Wait for the unit's turn, give the order, and play on until it has been carried out."""
    name = order.partition(":")[0]
    events = wait_for(match, name) + match.submit(order)
    while match.pending and (match.pending.reaction or name in match.state.intents):
        events += let_pass(match)
    return events


def until_round(match, number):
    events = []
    while match.pending and match.state.round < number:
        events += let_pass(match)
    return events


def lost(match, name):
    return unit(match, name).max_hp - unit(match, name).hp


def first_game(setting, order, wanted):
    """The first seed's game in which `wanted(match)` holds after the order."""
    for seed in range(60):
        match = game.Match(setting, seed)
        act(match, order)
        if wanted(match):
            return match
    raise AssertionError(f"it never happened in 60 games of {order}")
