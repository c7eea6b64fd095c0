import pygame
import pytest
from PIL import Image
from pygame import Vector2

import game
from game.formats.locating import bundled_scenarios
from game.grid.board import Barrier
from game.grid.squares import edge, square
from game.ui.dialogs import Prompt
from game.ui.editor.screen import Editor
from game.ui.lab import LabScreen
from game.ui.menu import Menu
from game.ui.play import Play
from tests.ui.player import Player

DUEL = (
    'grid = "......\\n......\\n......"\n[[unit]]\nname = "Ada"\nat = "A1"\n'
    '[[unit]]\nname = "Grub"\nkind = "orc"\nside = "red"\nat = "F3"\n'
)


class GameMaster(Player):
    def __init__(self, start=None):
        super().__init__()
        self.editor = Editor(self.app, start)
        self.app.show_screen(self.editor)
        self.wait(60)

    @property
    def scenario(self):
        return self.editor.reading.scenario

    @property
    def places(self):
        return {piece.unit.name: piece.table["at"] for piece in self.editor.reading.pieces}

    def point(self, x, y):
        return self.screen.camera.view.point(x, y)

    def drag(self, *places, shift=False):
        first, *rest = ({"pos": self.pixel(it), "button": pygame.BUTTON_LEFT} for it in places)
        pygame.key.set_mods(pygame.KMOD_LSHIFT * shift)
        moves = ((pygame.MOUSEMOTION, it) for it in rest)
        self.post((pygame.MOUSEBUTTONDOWN, first), *moves, (pygame.MOUSEBUTTONUP, rest[-1]))
        pygame.key.set_mods(0)
        self.wait(60)

    def open_row(self, label):
        """Scrolls the panel to it first."""
        for key in ["PAGEDOWN", "PAGEUP", "PAGEUP"] + ["PAGEDOWN"] * 20 + ["PAGEUP"] * 20:
            if any(spot.name == label and spot.box.height > 9 for spot in self.app.canvas.spots):
                break
            self.press(key)
        self.click(label)

    def answer(self, text):
        self.post((pygame.TEXTINPUT, {"text": text}))
        self.press("RETURN")

    def drop(self, path):
        self.post((pygame.DROPFILE, {"file": str(path)}))
        self.wait(60)

    @property
    def buttons(self):
        return [spot.name for spot in self.app.canvas.spots]

    def findings(self):
        self.wait(60)
        problems = self.editor.findings.problems
        return [(problem.kind, problem.unit) for problem in problems if problem.severity == "error"]

    def mentions(self, word):
        """How many findings have this word."""
        self.wait(60)
        return sum(word in problem.message for problem in self.editor.findings.problems)


def duel_with(folder, line, rules="skirmish"):
    """Both units are given the line."""
    text = DUEL.replace("[[unit]]\n", f"[[unit]]\n{line}\n")
    (folder / "duel.toml").write_text(f'rules = "{rules}"\n{text}')
    return GameMaster(folder / "duel.toml")


def change_system(gm, name):
    gm.click("Rules")
    gm.click("System")
    gm.answer(name)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "duel.toml").write_text(DUEL)
    return tmp_path


@pytest.fixture
def gm(folder):
    return GameMaster(folder / "duel.toml")


def test_from_a_blank_grid_to_a_saved_encounter_by_mouse(folder):
    gm = GameMaster()
    gm.click("Blank grid")
    gm.click("Water")
    gm.drag("B1", "E1")
    gm.click("Walls")
    gm.drag(gm.point(1, 2), gm.point(3, 4))
    gm.click("Units")
    gm.click("Fighter")
    gm.click("B3")
    gm.click("Red")
    gm.click("Orc")
    gm.click("H3")
    assert ("trapped", "Fighter 1") in gm.findings()
    gm.click("Walls")
    gm.click("Door")
    gm.click(gm.point(3, 2.5))
    assert gm.findings() == []
    gm.click("Goals")
    gm.click("Hold")
    gm.drag("E5", "F6")
    gm.click("Save")
    gm.answer("hut")
    hut = game.load(folder / "hut.toml")
    assert hut.board.to_text().startswith(".wwww...")
    assert len(list(hut.board.barriers(Barrier.WALL))) == 7
    assert list(hut.board.barriers(Barrier.DOOR)) == [edge("C3|D3")]
    assert [(it.kind, it.side, it.at) for it in hut.start.units.values()] == [
        ("fighter", "blue", square("B3")),
        ("orc", "red", square("H3")),
    ]
    assert [(it.goal, it.areas) for it in hut.objectives] == [("hold", ((4, 4, 2, 2),))]


def test_the_keyboard_alone_paints_walls_and_edits(gm):
    gm.press("RIGHT", "SPACE", "UP", "SPACE")  # The cursor begins in the middle, at D2.
    assert gm.scenario.board.to_text().split() == ["...#..", "...#..", "......"]
    gm.press("3", "LEFT", "RETURN", "DOWN", "RETURN")
    assert list(gm.scenario.board.barriers(Barrier.WALL)) == [edge("B1|C1")]
    gm.press("4", "e", *"wolf", "RETURN")
    gm.press("RETURN", "SPACE", "DOWN", "SPACE")
    assert gm.places["Wolf 1"] == "C3"
    gm.press("RETURN", "TAB", "DOWN", "RETURN")
    gm.answer("Fang")
    gm.press("s")
    assert list(game.load("duel.toml").start.units) == ["Ada", "Grub", "Fang"]


def test_units_are_moved_copied_deleted_and_brought_back(gm):
    gm.click("Units")
    gm.drag("A1", "B2")
    gm.drag("F3", "F1", shift=True)
    assert gm.places == {"Ada": "B2", "Grub": "F3", "Grub 2": "F1"}
    gm.drag("B2", "F1")
    assert "enemy" in gm.app.message
    gm.click("F3")
    gm.click("Delete")
    assert gm.places == {"Ada": "B2", "Grub 2": "F1"}
    gm.press("z", "z", "z", "y")
    assert gm.places == {"Ada": "B2", "Grub": "F3"}


def test_a_bad_value_is_refused_in_its_prompt(gm):
    gm.click("Units")
    gm.click("A1")
    gm.open_row("Speed")
    gm.answer("fast")
    assert "is not a length" in gm.app.dialog.error
    gm.press("ESCAPE")
    assert not gm.editor.desk.unsaved


def test_words_are_ticked_from_a_list(gm):
    gm.click("Units")
    gm.click("A1")
    gm.open_row("Conditions")
    gm.answer("prone")
    gm.click("OK")
    assert gm.scenario.start.units["Ada"].conditions == ("prone",)


def test_a_dropped_party_is_placed_in_turn_with_its_kinds(gm, folder):
    (folder / "party.toml").write_text(
        '[kind.paladin]\nlike = "knight"\nhp = 31\n'
        '[[unit]]\nname = "Bo"\nkind = "paladin"\n[[unit]]\nname = "Cy"\nside = "green"'
    )
    gm.drop(folder / "party.toml")
    gm.click("B1")
    gm.click("B2")
    bo, cy = list(gm.scenario.start.units.values())[2:]
    assert (bo.name, bo.hp, cy.name, cy.side) == ("Bo", 31, "Cy", "green")


def test_other_rules_offer_to_adapt_the_units(gm):
    change_system(gm, "ships")
    assert gm.findings() == [("unit", "Grub")]
    gm.click("Adapt them")
    assert gm.scenario.start.units["Grub"].kind == "ship"


def test_a_picture_is_fitted_by_two_clicks_or_by_count(folder):
    Image.new("RGB", (630, 420), "tan").save(folder / "cave.png")
    gm = GameMaster()
    gm.drop(folder / "cave.png")
    gm.click(gm.point(30, 20))
    gm.click(gm.point(530, 220))
    gm.click("Squares between")
    gm.answer("10")
    gm.press("RETURN")
    assert (gm.scenario.board.width, gm.scenario.board.height) == (12, 8)
    assert Vector2(gm.scenario.picture.fit.corner).distance_to((30, 20)) < 1.5
    gm.click("Map")
    gm.click("Fit the grid to the picture")
    gm.click("Squares across")
    gm.answer("21")
    gm.click("Use it")
    assert (gm.scenario.board.width, gm.scenario.board.height) == (21, 14)


def test_playing_and_testing_come_back_to_the_unsaved_work(gm):
    gm.click("C2")
    gm.click("Play")
    gm.click("Friend")
    assert isinstance(gm.screen, Play)
    assert gm.match.scenario.board.to_text().split()[1] == "..#..."
    gm.click("Editor")
    gm.editor.commands()["t"]()  # No time passes, so no games begin.
    assert isinstance(gm.screen, LabScreen)
    gm.press("ESCAPE")
    assert gm.screen is gm.editor
    assert gm.editor.desk.unsaved


@pytest.mark.parametrize("playing", [False, True])
def test_closing_the_window_asks_first(gm, playing):
    gm.click("C2")
    gm.press(*["p", "f"] * playing)
    gm.post((pygame.WINDOWCLOSE, {}), (pygame.QUIT, {}))
    gm.click("Cancel")
    assert gm.app.running
    gm.post((pygame.QUIT, {}))
    gm.click("Save")
    assert not gm.app.running
    assert "#" in game.load("duel.toml").board.to_text()


def test_leaving_or_opening_another_file_asks_first(gm, folder):
    gm.click("C2")
    gm.drop(folder / "missing.toml")
    assert "no such file" in gm.app.message
    gm.drop(folder / "duel.toml")
    gm.click("Cancel")
    assert gm.editor.desk.unsaved
    gm.click("Menu")
    gm.click("Discard")
    assert isinstance(gm.screen, Menu)
    assert (folder / "duel.toml").read_text() == DUEL


def test_saving_over_another_file_asks_first(folder):
    gm = GameMaster()
    gm.press("b", "s")
    gm.answer("duel")
    gm.press("ESCAPE")
    assert (folder / "duel.toml").read_text() == DUEL


def test_a_map_with_nobody_on_it_opens_in_the_editor_when_dropped_on_the_menu(folder):
    (folder / "empty.toml").write_text('grid = "..."')
    player = Player()
    player.post((pygame.DROPFILE, {"file": str(folder / "empty.toml")}))
    assert player.screen.desk.file == folder / "empty.toml"


def test_a_colour_that_a_named_side_has_is_not_offered_again():
    gm = GameMaster(bundled_scenarios()["alamo"])
    gm.click("Units")
    assert len(gm.scenario.start.sides) == 2
    for spare in "Green", "Purple":
        gm.click(spare)
        assert not {"Blue", "Red"} & set(gm.buttons)
    gm.press("r")
    assert gm.editor.units.side == gm.scenario.start.sides[0]


def test_plain_sides_are_offered_in_four_colours(gm):
    gm.click("Units")
    assert {"Blue", "Red", "Green", "Purple"} <= set(gm.buttons)


def test_another_systems_word_opens_whole_and_the_line_that_allows_it_is_offered(folder):
    gm = duel_with(folder, "dexterity = 14")
    assert gm.places == {"Ada": "A1", "Grub": "F3"}
    assert gm.findings() == []
    assert gm.mentions("dexterity") == 1
    assert gm.mentions("Not played for Ada and Grub") == 1
    gm.click("Write that line")
    assert gm.app.dialog is None
    assert gm.mentions("dexterity") == 1
    gm.click("Save")
    assert [gap.what for gap in game.load("duel.toml").unplayed] == ["dexterity = 14"] * 2


def test_declining_to_settle_changes_nothing_and_saving_asks_again(folder):
    gm = duel_with(folder, "dexterity = 14")
    gm.click("Cancel")
    assert not gm.editor.desk.unsaved
    gm.click("Save")
    assert "Write that line" in gm.buttons


@pytest.mark.parametrize("answer", ["30 ft", "30 squares"])
def test_a_bare_speed_opens_whole_and_is_settled_for_all_who_have_it(folder, answer):
    gm = duel_with(folder, "speed = 30")
    assert gm.places == {"Ada": "A1", "Grub": "F3"}
    assert gm.findings() == []
    assert gm.mentions("Unclear for Ada and Grub") == 1
    assert gm.mentions("Not played") == 0
    gm.click(answer)
    assert gm.mentions("Unclear") == 0
    assert gm.app.dialog is None
    gm.click("Save")
    assert (folder / "duel.toml").read_text().count(f'speed = "{answer}"') == 2
    assert list(game.load("duel.toml").start.units) == ["Ada", "Grub"]


def test_changing_the_system_asks_about_the_speed_and_then_the_words(folder):
    gm = duel_with(folder, "speed = 30\ndexterity = 14", rules="srd5")
    assert gm.app.dialog is None
    change_system(gm, "skirmish")
    gm.click("30 ft")
    gm.click("Write that line")
    assert gm.mentions("dexterity") == 1
    gm.click("Save")
    assert game.load("duel.toml").system.name == "skirmish"


def test_the_scenario_still_loads_after_a_second_change_of_system(folder):
    gm = duel_with(folder, "dexterity = 14")
    gm.click("Write that line")
    change_system(gm, "hack100")
    assert gm.findings() == []
    gm.click("Save")
    assert game.load("duel.toml").system.name == "hack100"


@pytest.mark.parametrize(
    ("typed", "title"),
    [("The old\r\nmill\trace", "The old mill race"), ("می\u200cرود", "می\u200cرود")],
)
def test_a_prompt_keeps_pasted_lines_apart_and_keeps_joiners(typed, title):
    master, taken = Player(), []
    master.app.show_dialog(Prompt(master.app, "Title", taken.append))
    master.wait(0)
    master.post((pygame.TEXTINPUT, {"text": typed}))
    master.press("RETURN")
    assert taken == [title]


def test_a_prompt_never_cuts_a_long_text_short():
    master, taken = Player(), []
    master.app.show_dialog(Prompt(master.app, "Note", taken.append, "a" * 5000))
    master.press("END", "BACKSPACE")
    master.post((pygame.TEXTINPUT, {"text": "b"}))
    assert "at most 4,000" in master.app.dialog.error
    master.press("RETURN")
    assert taken == ["a" * 4999]


@pytest.mark.parametrize("keys", [["RIGHT"], ["DOWN", "DOWN", "DOWN", "RIGHT"]])
def test_the_editor_opens_on_the_rules_and_options_chosen_in_set_up(keys):
    player = Player()
    player.press("s")
    usual = player.app.dialog.scenario
    player.press(*keys)
    chosen = player.app.dialog.scenario
    assert chosen.options != usual.options
    player.press("e")
    edited = player.screen.reading.scenario
    assert (edited.system.name, edited.options) == (chosen.system.name, chosen.options)
