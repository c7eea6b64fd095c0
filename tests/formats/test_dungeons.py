"""Doors, triggers and notes in Tiled maps, the editor, pictures and the manual."""

import json
import re
import shutil
import tomllib
from pathlib import Path

import jsonschema
import pygame
import pytest
from msgspec.structs import replace

import game
from game import bundled, rules
from game.effects.library import library_of
from game.engine.fixtures import Door
from game.formats.drafts import barriers, features
from game.formats.drafts.desk import Desk
from game.formats.drafts.renaming import renamed
from game.formats.packed import pack
from game.formats.schema import schema
from game.grid.board import Barrier
from game.grid.squares import edge
from game.render import still
from game.render.scenery import Scenery
from tests.effects.encounters import act, every_system, until_round
from tests.formats import test_tiled_formats
from tests.formats.test_tiled_formats import assumptions, csv, said, things
from tests.positions import scenario, told, unit

write = test_tiled_formats.write
PAGE = (Path(__file__).parents[2] / "docs" / "doors-and-traps.md").read_text("utf-8")
(CRYPT,) = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
FLOOR = said(rules="skirmish"), csv((1,) * 6)
ADA = '<object name="Ada" type="unit" x="5" y="5"><point/></object>'


@pytest.fixture
def crypt(tmp_path):
    (tmp_path / "crypt.toml").write_text(CRYPT)
    return tmp_path / "crypt.toml"


@every_system
def test_the_manuals_lever_raises_the_gate_and_wakes_the_dead(crypt, system):
    match = game.Match(game.load(crypt, rules=system), 1)
    act(match, "Ada: pull A1")
    assert match.state.open_doors == (edge("D2|E2"),)
    until_round(match, 3)
    assert unit(match, "Skeleton 1").standing


def test_the_schema_knows_every_key():
    jsonschema.validate(tomllib.loads(CRYPT), schema([rules.system("skirmish")]))


def test_the_editor_keeps_them_and_follows_a_new_name(crypt):
    desk = Desk(crypt)
    desk.apply(barriers.walled(desk.reading, Barrier.WALL, [edge("A3|A4")]))
    desk.save(crypt)
    before, after = tomllib.loads(CRYPT), tomllib.loads(crypt.read_text())
    assert after == before | {"walls": [*before["walls"], "A3|A4"]}
    assert renamed(desk.reading.draft, "Warden", "Grub").table["door"]["H2|I2"] == {"key": "Grub"}


def test_erasing_a_door_takes_its_lock_with_it(crypt):
    desk = Desk(crypt)
    desk.apply(barriers.walled(desk.reading, Barrier.NONE, [edge("H2|I2"), edge("D4|E4")]))
    assert desk.reading.scenario.board.doors() == [edge("D2|E2")]


def line(kind, x, **properties):
    shape = '<polyline points="0,0 0,10"/>'
    return f'<object type="{kind}" x="{x}" y="0">{said(**properties)}{shape}</object>'


@pytest.mark.parametrize("kind", [Barrier.SECRET_DOOR, Barrier.PORTCULLIS, Barrier.WINDOW])
def test_tiled_classes(write, kind):
    loaded = game.load(write(*FLOOR, things(ADA, line(kind.word, 10), line("door", 20, key="Ada"))))
    assert loaded.board.barrier(edge("A1|B1")) is kind
    door = loaded.start.door(edge("B1|C1"))
    assert (door.locked, door.key_holder) == (True, "Ada")


def test_a_tiled_trigger(write):
    keys = said(say="Click.", steps="{ damage = 2 }, { apply = 'prone' }", repeat="true")
    trap = f'<object type="trigger" x="10" y="0" width="10" height="20">{keys}</object>'
    match = game.Match(game.load(write(*FLOOR, things(ADA, trap))), 1)
    events = match.submit("Ada: move C1")
    assert [event.text for event in told(events, "narrated")] == ["Click."]
    ada = unit(match, "Ada")
    assert (ada.at[0], ada.max_hp - ada.hp, ada.has("prone")) == (1, 2, True)


def test_a_tiled_trigger_with_bad_steps_or_none(write):
    def with_a_trigger(**keys):
        return write(
            *FLOOR,
            things(
                f'<object name="Pit" type="trigger" x="1" y="1">{said(**keys)}<point/></object>'
            ),
        )

    with pytest.raises(game.BadInput, match=r"Pit.*steps cannot be read"):
        game.load(with_a_trigger(steps="damage 2"))
    assert "does nothing" in assumptions(with_a_trigger())[0]


def test_a_watabou_dungeon_keeps_its_kinds_of_door(tmp_path):
    doors = [
        {"x": 1, "y": y, "dir": {"x": 1, "y": 0}, "type": kind} for y, kind in enumerate((4, 6, 7))
    ]
    rooms = [{"x": x, "y": 0, "w": 1, "h": 3} for x in (0, 2)]
    (tmp_path / "keep.json").write_text(json.dumps({"rects": rooms, "doors": doors}))
    loaded = game.load(tmp_path / "keep.json")
    kinds = [loaded.board.barrier(edge(f"B{row}|C{row}")) for row in (2, 3, 4)]
    assert kinds == [Barrier.PORTCULLIS, Barrier.SECRET_DOOR, Barrier.DOOR]
    assert loaded.start.door(edge("B4|C4")).locked


def test_the_players_picture_shows_no_secret():
    def pictures(setting):
        drawn = (still.diagram(Scenery(setting), state) for state in (None, setting.start))
        return [pygame.image.tobytes(picture, "RGB") for picture in drawn]

    secrets = {
        "secret_doors": ["B1|C1"],
        "door": {"B1|C1": {"known_to": ["red"], "key": "A2"}},
        "trigger": [{"when": {"enter": ["B2"]}, "steps": [{"damage": 1}], "known_to": ["red"]}],
        "note": [{"at": "C2", "text": "Gold"}],
    }
    secret, plain = (
        pictures(scenario("A..E/....", **secrets)),
        pictures(scenario("A..E/....", walls=["B1|C1"])),
    )
    assert secret[0] == plain[0]
    assert secret[1] != plain[1]


@pytest.mark.parametrize(
    "template", sorted((bundled.MAPS / "templates").glob("*.tx")), ids=lambda path: path.stem
)
def test_every_bundled_template_means_something(tmp_path, template):
    shutil.copy(bundled.MAPS / "footwork.tiled-project", tmp_path)
    ada = ADA.replace('"5"', '"200"')
    placed = things(ada, f'<object template="{template.as_posix()}" x="64" y="64"/>')
    size = 'width="4" height="4" tilewidth="64" tileheight="64"'
    (tmp_path / "map.tmx").write_text(f"<map {size}>{placed}</map>")
    (tmp_path / "bare.tmx").write_text(f"<map {size}>{said(title='Map')}{things(ada)}</map>")
    placed, bare = (pack(game.load(tmp_path / name)) for name in ("map.tmx", "bare.tmx"))
    assert replace(placed, picture=None) != replace(bare, picture=None)


def test_a_draft_unlocks_a_maps_door_and_changes_its_trigger(write):
    keys = said(say="Click.", repeat="true")
    trap = f'<object type="trigger" x="10" y="0" width="10" height="20">{keys}</object>'
    desk = Desk(write(*FLOOR, things(ADA, trap, line("door", 20, key="Ada", dc="12"))))
    door = edge("B1|C1")
    desk.apply(barriers.with_detail(desk.reading, door, "locked", False))
    desk.apply(features.changed(desk.draft, desk.reading.parts, "trigger", 0, {"repeat": None}))
    desk.save(desk.draft.home)
    loaded = game.load(desk.file)
    assert loaded.board.barrier(door) is Barrier.DOOR
    assert loaded.start.door(door) == Door(door, dc=12)
    [trigger] = library_of(loaded.system).triggers
    assert (trigger.when.enter, trigger.repeat) == (("B1:B2",), False)
