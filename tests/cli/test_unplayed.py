"""What the rules leave out is said before any figure."""

from pathlib import Path

import pytest

GOBLINS = "".join(
    f'[[unit]]\nname = "Goblin {n}"\nside = "red"\nat = "{column}3"\ndexterity = 14\n'
    for n, column in enumerate("ABCDEFGHIJ", 1)
)
FIGHT = f"""rules = "srd5"
grid = "..........\\n..........\\n.........."
options = {{initiative = "listed", flanking = true}}
[[unit]]
name = "Ada"
at = "A1"
{GOBLINS}"""
ACROSS = "fight.toml --rules skirmish"


@pytest.fixture(autouse=True)
def fight(footwork):
    Path("fight.toml").write_text(FIGHT)
    Path("orders.txt").write_text("Ada: move B1")


def test_json_always_has_the_list(footwork):
    assert footwork("check past.toml --json")["unplayed"] == []
    assert footwork("sim past.toml -n 1 --json")[0]["unplayed"] == []
    unplayed = footwork(f"check {ACROSS} --json")["unplayed"]
    assert footwork(f"sim {ACROSS} -n 1 --json")[0]["unplayed"] == unplayed
    assert all(entry.keys() == {"unit", "what", "why"} for entry in unplayed)
    whose = {entry["unit"]: entry["what"] for entry in unplayed}
    assert "flanking" in whose.pop(None)
    assert list(whose) == [f"Goblin {n}" for n in range(1, 11)]


def test_it_comes_first_and_ten_goblins_share_a_line(footwork):
    checked = footwork(f"check {ACROSS}")
    simulated = footwork(f"sim {ACROSS} -n 1 --report out.html")
    page = Path("out.html").read_text("utf-8").partition("<body>")[2]
    for text, figures in (checked, "Severity"), (simulated, "wins"), (page, 'class="verdict"'):
        before = text[: text.index(figures)]
        assert before.count("dexterity") == 1
        assert "Goblin 3 and 7 others" in before


def test_a_report_that_compares_says_so_above_its_table(footwork):
    footwork(f"sim {ACROSS} -n 1 --vary diagonal=equal,double --report out.html")
    page = Path("out.html").read_text("utf-8")
    assert page.index("flanking") < page.index("<table")


@pytest.mark.parametrize(
    "line",
    ["run {} orders.txt", "path {} Ada B1", "reach {} Ada", "speeds {} Ada", "compare {} Ada B1"],
)
def test_other_commands_mention_it_in_a_line(line, footwork):
    footwork(f"{line.format(ACROSS)} --json")
    (mention,) = footwork.stderr.splitlines()
    assert "flanking" in mention
    plain = Path("past.toml").read_text().replace('initiative = "listed"', "")
    footwork(f"{line.format('plain.toml')} --json", orders="", plain=plain)
    assert footwork.stderr == ""


def test_compare_takes_any_systems_option_and_checks_its_value(footwork):
    assert len(footwork("compare past.toml Ada B1 --set flanking=true --json")) == 4
    assert "banana" in footwork("compare past.toml Ada B1 --set flanking=banana", status=2)
