"""What tokens show: a type, a class, a size, or a user's picture."""

import pytest
from PIL import Image

import game
from game.errors import BadInput
from game.formats.drafts.desk import Desk
from game.formats.outputs import PNG, check_output, sparing_inputs
from game.formats.save import resume, save
from game.render import theme, tokens
from tests.ui.player import Player

GREEN = 0, 255, 0
DUEL = (
    'rules = "srd5"\n{top}grid = "......\\n......\\n......"\n'
    '[[unit]]\nname = "Grub"\nside = "red"\nat = "F3"\n[[unit]]\nname = "Ada"\nat = "A1"\n{ada}\n'
)


def duel(folder, ada="", top=""):
    (folder / "duel.toml").write_text(DUEL.format(ada=ada, top=top))
    return folder / "duel.toml"


def portrait(path):
    path.parent.mkdir(exist_ok=True)
    Image.new("RGB", (40, 90), GREEN).save(path)
    return path


def colour_of(match, name):
    player = Player(match)
    player.wait(60)
    centre, _ = tokens.places(player.screen.camera.view, match.state)[name]
    return tuple(player.surface.get_at(player.pixel(centre)))[:3]


def test_a_picture_is_cut_to_the_sides_shape_inside_its_colour(tmp_path):
    portrait(tmp_path / "ada.png")
    ada = game.load(duel(tmp_path, 'token = "ada.png"')).start.units["Ada"]
    blue = theme.livery("blue", ())
    token = tokens.token_for(ada, blue, 100)
    assert token.get_at((50, 50)) == (*GREEN, 255)
    assert token.get_at((50, 6)) == (*blue.colour, 255)
    assert token.get_at((11, 11)).a == 0


@pytest.mark.parametrize(
    "party",
    [
        '[kind.elf]\ntoken = "elf.png"\n[[unit]]\nname = "Lia"\nkind = "elf"\nat = "B2"',
        '[[unit]]\nname = "Lia"\nat = "B2"\ntoken = "elf.png"',
    ],
)
def test_a_picture_is_found_beside_the_file_that_names_it(tmp_path, party):
    portrait(tmp_path / "party" / "elf.png")
    (tmp_path / "party" / "party.toml").write_text(party)
    scenario = game.load(duel(tmp_path, top='include = ["party/party.toml"]\n'))
    assert colour_of(game.Match(scenario, 1), "Lia") == GREEN


def test_a_save_shows_the_picture_and_opens_without_it(tmp_path):
    picture = portrait(tmp_path / "ada.png")
    save(game.Match(game.load(duel(tmp_path, 'token = "ada.png"')), 1), tmp_path / "a.footwork")
    assert colour_of(resume(tmp_path / "a.footwork"), "Ada") == GREEN
    picture.unlink()
    match = resume(tmp_path / "a.footwork")
    assert match.pending
    assert min(colour_of(match, "Ada")) > 240  # The white of its glyph.


def test_no_output_may_replace_the_picture_of_a_scenario_or_a_save(tmp_path):
    picture, file = portrait(tmp_path / "ada.png"), duel(tmp_path, 'token = "ada.png"')
    save(game.Match(game.load(file), 1), tmp_path / "a.footwork")
    for read, path in (game.load, file), (resume, tmp_path / "a.footwork"):
        with sparing_inputs():
            read(path)
            with pytest.raises(BadInput, match="one of the inputs"):
                check_output(picture, PNG)


def test_saving_a_draft_in_another_folder_keeps_its_pictures(tmp_path):
    picture = portrait(tmp_path / "ada.png")
    (tmp_path / "later").mkdir()
    Desk(duel(tmp_path, 'token = "ada.png"')).save(tmp_path / "later" / "copy.toml")
    assert game.load(tmp_path / "later" / "copy.toml").start.units["Ada"].picture == str(picture)


@pytest.mark.parametrize(
    ("value", "complaint"),
    [
        ('"lost.png"', "no picture 'lost.png'"),
        ('"duel.toml"', "cannot be read"),
        ('"wide.png"', "pixels a side"),
        ('"dragn"', "dragon"),
        ("3", "name a picture"),
    ],
)
def test_a_bad_token_is_refused_with_its_unit(tmp_path, value, complaint):
    Image.new("1", (100_000, 1)).save(tmp_path / "wide.png")
    with pytest.raises(BadInput, match=rf"duel\.toml.*Ada.*{complaint}"):
        game.load(duel(tmp_path, f"token = {value}"))


def test_the_fourteen_types_and_the_twelve_classes_each_look_different(tmp_path):
    types = (
        "aberration beast celestial construct dragon elemental fey fiend giant humanoid "
        "monstrosity ooze plant undead"
    )
    classes = (
        "barbarian bard cleric druid fighter monk paladin ranger rogue sorcerer warlock wizard"
    )
    kinds = "".join(f'[kind."{name} 7"]\nlike = "human"\n' for name in classes.split())
    keys = [f'type = "{word}"' for word in types.split()]
    keys += [f'kind = "{name} 7"' for name in classes.split()]
    units = "".join(f'[[unit]]\nat = "A1"\n{key}\n' for key in keys)
    (tmp_path / "all.toml").write_text(f'rules = "srd5"\ngrid = "."\n{kinds}{units}')
    crowd, blue = game.load(tmp_path / "all.toml").start.units.values(), theme.livery("blue", ())
    assert len({tokens.token_for(unit, blue, 20).get_buffer().raw for unit in crowd}) == 26


def test_a_tiny_creatures_token_is_smaller_than_its_square(tmp_path):
    match = game.Match(game.load(duel(tmp_path, 'size = "tiny"')), 1)
    places = tokens.places(Player(match).screen.camera.view, match.state)
    assert 0.5 < places["Ada"][1] / places["Grub"][1] < 0.7
