"""A campaign on a strip of four squares, where Ada wins by stepping east and loses by waiting."""

FIELD = """
grid = "....\\n....\\n####\\n...."
options = { initiative = "listed" }
unit = [{ name = "Orc", kind = "orc", side = "red", at = "D4" }]
objective = [
  { side = "blue", goal = "reach", squares = ["D1"] },
  { side = "red", goal = "survive", rounds = 1 },
]
"""

CAMPAIGN = """title = "Errand"
ending = "Home again."

[[member]]
name = "Ada"
kind = "fighter"

[[member]]
name = "Brin"
kind = "archer"
grows = [{ hp = 20 }, { hp = 30 }]
replacements = ["Tam"]

[improvement.Tough]
add = { hp = 4 }
times = 2

[improvement.Quick]
add = { abilities = ["nimble"] }

[[battle]]
name = "out"
scenario = "field.toml"
stand = ["A1:A2"]
on_defeat = "ditch"
bonus = [{ medal = "Swift", within = 1 }, { medal = "Slayer", down = ["Orc"] }]

[[battle]]
name = "ditch"
scenario = "field.toml"
stand = ["A1:A2"]
detour = true

[[battle]]
name = "back"
scenario = "field.toml"
stand = ["A1:B2"]
"""


def write(folder, *changes):
    """Each pair of `changes` is some of the campaign's text and what to put in its place."""
    text = CAMPAIGN
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = new.join(text.rsplit(old, 1))
    folder.mkdir(exist_ok=True)
    (folder / "field.toml").write_text(FIELD)
    (folder / "errand.toml").write_text(text)
    return folder / "errand.toml"
