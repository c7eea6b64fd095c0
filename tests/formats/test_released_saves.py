"""Saves that earlier releases wrote. If one fails here, change the code and never the save."""

import json

import pytest

import game
from game import rules
from game.ai.computer import Computer
from game.formats.save import VERSION
from tools.make_saves import SAVES, summary


def within(old, new):
    """Whether all that `old` holds is in `new`, which may have gained keys."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


def in_todays_words(old):
    """Format 1 listed a unit's conditions, and format 2 lists its statuses."""
    for state in old["encounter"]["start"], old["record"]["checkpoint"]:
        for unit in state["units"].values():
            unit["statuses"] = [{"id": word} for word in unit.pop("conditions", ())]
    rules.system(old["encounter"]["rules"]).upgrade_save(old)
    # A save leaves out what is empty.
    states = old["encounter"]["start"], old["record"]["checkpoint"]
    units = [unit for state in states for unit in state["units"].values()]
    for holder in *states, *units, *old["record"]["events"]:
        for key in "statuses", "tally", "uses_spent", "uses":
            if not holder.get(key, True):
                del holder[key]


def test_this_version_has_a_save_of_every_system():
    saved = (json.loads(it.read_bytes()) for it in SAVES.glob(f"v{VERSION}/*.footwork"))
    assert {it["encounter"]["rules"] for it in saved} == {it.name for it in rules.systems()}


@pytest.mark.parametrize(
    "path", sorted(SAVES.glob("v*/*.footwork")), ids=lambda it: f"{it.parent.name}/{it.stem}"
)
def test_it_opens_whole_and_plays_on(path, tmp_path):
    match, old = game.resume(path), json.loads(path.read_bytes())
    assert match.notice is None
    assert summary(match) == json.loads(path.with_name("expected.json").read_bytes())[path.stem]
    game.save(match, tmp_path / "again")
    new = json.loads((tmp_path / "again").read_bytes())
    # The last turn is played again on opening, so it has today's wording.
    for event in old["record"]["events"][old["record"]["turns"][-1][1] :]:
        del event["text"], event["rules"]
    if old["version"] == 1:
        in_todays_words(old)
        # Its bookkeeping is today's too. The summary has shown that it comes to the same.
        for record in old["record"], new["record"]:
            del record["events"][record["turns"][-1][1] :]
    assert within(old["encounter"], new["encounter"])
    assert within(old["record"], new["record"])
    if match.pending:
        assert match.submit(Computer(match).order())
