import pytest


@pytest.mark.parametrize(("system", "name", "level"), [("srd5", "web", 2), ("adnd", "fireball", 3)])
def test_spells_lists_each_with_its_level(footwork, system, name, level):
    levels = {spell["name"]: spell["level"] for spell in footwork(f"spells {system} --json")}
    assert levels[name] == level
    assert "wish" not in levels  # None of it is played.
