"""What a release has offered keeps working. Nothing is ever taken out of promises.txt."""

import re
from pathlib import Path

import pytest

import game
from tools.make_promises import promised, today


@pytest.fixture(scope="module")
def names():
    return today()


def missing(wanted, held):
    lacks = {what: words - held.get(what, set()) for what, words in wanted.items()}
    return {what: words for what, words in lacks.items() if words}


def test_every_promised_name_is_still_there(names):
    assert not missing(promised(), names)


def test_nothing_becomes_public_by_accident(names):
    assert not missing(names, promised()), "if it is meant, run python -m tools.make_promises"


def test_the_attributes_that_the_manual_lists_are_there():
    match = game.Match(game.load("ford", options={"initiative": "listed"}), seed=1)
    board = game.Board.from_text("..")
    samples = {
        "Match": match,
        "`pending`": match.pending,
        "An offer": match.pending.offers[0],
        "A preview": match.preview("Ada: move L9"),
        "An event": match.events[0],
        "`state`": match.state,
        "A unit": match.state.units["Ada"],
        "A scenario": match.scenario,
        "Board": board,
        "A route": game.route(board, "A1", "B1"),
        "Refused": match.preview("Ada: attack Orc").refusal,
    }
    page = (Path(__file__).parent.parent / "docs" / "commands.md").read_text("utf-8")
    table = page.partition("| Of | You may read |")[2].partition("\n\n")[0]
    rows = dict(re.findall(r"^\| (.+?) \| (.+) \|$", table, re.MULTILINE))
    assert rows.keys() == samples.keys()
    for owner, attributes in rows.items():
        assert all(hasattr(samples[owner], it) for it in re.findall(r"`(\w+)`", attributes)), owner
