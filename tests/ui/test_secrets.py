"""The window shows a side what it knows, and nothing else."""

import pygame
import pytest

import game
from game.ai.computer import seated
from game.engine.match import record_of
from game.ui.hand_over import Curtain
from tests.ui.player import Player

ROOM = '''
title = "The hall"
rules = "{rules}"
lighting = "{lighting}"
grid = """
................
....#...........
................
................
"""
{top}
[[unit]]
name = "Ada"
side = "party"
kind = "fighter"
at = "A1"
light = "torch"
[[unit]]
name = "Brin"
side = "party"
kind = "fighter"
at = "A3"
'''


def enemy(name, at, *more):
    lines = "[[unit]]", f"name = '{name}'", "side = 'foes'", "kind = 'orc'", f"at = '{at}'", *more
    return "\n".join(lines) + "\n"


@pytest.fixture
def sit(tmp_path):
    def sit(more, *, top="", rules="srd5", lighting="bright", computer=True):
        listed = "options.initiative = 'listed'\n" * (rules != "adnd")
        path = tmp_path / "hall.toml"
        path.write_text(ROOM.format(rules=rules, lighting=lighting, top=listed + top) + more)
        scenario = seated(game.load(path), {"foes": None} if computer else {})
        player = Player(game.Match(scenario, seed=3))
        player.screen.live.autosaves = False
        return player

    return sit


def film(player):
    """Every frame of a round, with all the overlays on, and then its replay."""
    frames = []

    def look(count=1):
        for _ in range(count):
            assert "went wrong" not in player.app.message
            frames.append(hash(pygame.image.tobytes(player.surface, "RGB")))
            player.wait(0.2)

    player.press(*"dcvgx")
    for place in "C2", "H4", "C4", "All":
        player.hover(place)
        look()
    player.click("B2", watch=False)
    look(4)
    for _ in range(3):
        space = {"key": pygame.K_SPACE, "unicode": " ", "mod": 0}
        player.post((pygame.KEYDOWN, space), (pygame.KEYUP, space))
        look(4)
    player.press("p", "END")
    look()
    return frames


@pytest.mark.parametrize(("rules", "lighting"), [("srd5", "dark"), ("adnd", "bright")])
def test_two_games_that_differ_only_in_secrets_look_the_same(sit, rules, lighting):
    caged = "walls = ['O1|P1', 'P1|P2', 'O4|P4', 'P3|P4'{}]\n"
    plain = sit(
        enemy("Gor", "P1", "hidden = true"),
        top=caged.format(", 'B4|C4'"),
        rules=rules,
        lighting=lighting,
    )
    expected = film(plain)
    secrets = (
        enemy("Ugluk", "P4", "hidden = true", "note = 'Takes bribes.'")
        + enemy("Snag", "P1", "hidden = true")
        + enemy("Late", "H1", "arrives = 9")
        + "[[note]]\nat = 'C2'\ntext = 'Loose stone.'\n"
        + "[[trigger]]\nwhen = { enter = ['H4'] }\nsteps = [{ fall = '10 ft' }]\n"
    )
    top = caged.format("") + "secret_doors = ['B4|C4']\n"
    assert film(sit(secrets, top=top, rules=rules, lighting=lighting)) == expected
    assert len(set(expected)) > 6


def test_the_seat_passes_behind_a_curtain_and_the_next_player_sees_what_was_missed(sit):
    player = sit(enemy("Gor", "P1", "hidden = true"), computer=False)
    assert isinstance(player.app.dialog, Curtain)
    player.press("RETURN")
    player.click("C1")
    player.press("SPACE", "SPACE")
    assert isinstance(player.app.dialog, Curtain)
    player.press("RETURN", pause=0)
    playback = player.screen.live.playback
    assert (playback.side, playback.seen.units["Ada"].at) == ("foes", (0, 0))
    player.wait(60)
    assert playback.seen.units["Ada"].at == (2, 0)
    assert not player.screen.live.can_undo, "the last orders were another player's"


def test_a_hidden_units_free_attack_is_asked_about_behind_a_curtain(sit):
    player = sit(enemy("Gor", "C2", "hidden = true"), computer=False)
    player.press("RETURN")
    player.click("F1")
    assert player.match.pending.reaction
    assert isinstance(player.app.dialog, Curtain)


def test_a_wave_to_come_draws_no_curtain(sit):
    player = sit(enemy("Gor", "P1") + enemy("Late", "H1", "arrives = 9"), computer=False)
    player.press("SPACE", "SPACE")
    assert (player.match.pending.unit, player.app.dialog) == ("Gor", None)


@pytest.mark.parametrize(("lighting", "back_at"), [("bright", (0, 0)), ("dark", (3, 0))])
def test_a_move_that_lights_new_ground_cannot_be_undone(sit, lighting, back_at):
    player = sit(enemy("Gor", "P1", "hidden = true"), lighting=lighting)
    player.click("D1")
    player.press("z")
    assert player.match.state.units["Ada"].at == back_at


def test_running_into_a_hidden_enemy_gives_pause_and_cannot_be_undone(sit):
    player = sit(enemy("Gor", "C1", "hidden = true"))
    player.click("C1", watch=False)
    player.wait(0.4)
    assert [cue.place[:2] for cue in player.screen.live.playback.cues] == [(2, 0)]
    player.wait(60)
    assert not player.screen.live.can_undo


def test_a_trap_is_announced_and_narration_stays_until_the_next_order(sit):
    trap = (
        "[[trigger]]\nwhen = { enter = ['B1'] }\nsteps = [{ fall = '10 ft' }, { say = 'Click.' }]"
    )
    player = sit(enemy("Gor", "P1") + trap)
    player.click("B1", watch=False)
    player.wait(0.4)
    assert [cue.text for cue in player.screen.live.playback.cues] == ["A trap!"]
    player.wait(60)
    assert player.screen.live.narration == ["Click."]
    player.press("SPACE")
    assert player.screen.live.narration == []


def test_the_rulebook_tells_of_no_trap_and_no_unmet_creature(sit):
    more = "[ability.howl]\nsteps = [{ heal = 1 }]\n"
    more += "[[trigger]]\nwhen = { enter = ['H4'] }\nsteps = [{ fall = '10 ft' }]\n"
    player = sit(enemy("Gor", "P1", "hidden = true", "abilities = ['howl']") + more)
    secrets = {"srd5.ability.howl", "srd5.trigger.1"}
    assert secrets <= {rule.id for rule in player.match.scenario.system.rulebook}
    player.press("b")
    assert secrets.isdisjoint(rule.id for rule in player.app.dialog.matches())


def test_only_an_onlooker_may_change_the_view(sit):
    player = sit(enemy("Gor", "P1", "hidden = true"))
    player.press("o", "p", "o")
    assert "Gor" not in player.screen.playback.seen.units
    player.press("ESCAPE")
    live = player.screen.live
    live.reseat(seated(live.match.scenario, {"party": None, "foes": None}))
    assert "Gor" in live.playback.seen.units
    player.screen.next_view()
    assert "Gor" not in live.playback.seen.units


def test_an_empty_square_is_attacked_from_the_keyboard(sit):
    player = sit(enemy("Gor", "B1", "hidden = true"))
    player.press("2", "l", "RETURN")
    assert any(event.type == "attacked" and event.target == "Gor" for event in player.match.events)


def test_a_click_on_a_stuck_door_tries_to_force_it(sit):
    player = sit(enemy("Gor", "P1"), top="stuck_doors = ['A1|B1']\n")
    player.click(player.screen.camera.view.centre((0.5, 0)))
    assert record_of(player.match).orders[-1].order.action == "force"


def test_any_action_is_found_by_typing_its_name(sit):
    lever = "[[trigger]]\nwhen = { pull = 'B1' }\nsteps = [{ say = 'A bell rings.' }]"
    player = sit(enemy("Gor", "P1") + lever)
    player.press("0", *"pull", "RETURN", "SPACE")
    assert player.match.state.fired == (1,)
    player.press("0", *"drop t", "RETURN")
    assert player.match.state.lights[0].at == (0, 0)


def test_sight_ends_where_the_torchlight_does(sit):
    player = sit(enemy("Gor", "P1", "hidden = true"), lighting="dark")
    player.press("v")
    # A torch lights 40 ft, which is 8 squares.
    assert max(x for x, _ in player.screen.board.outlook.views) == 8


def test_a_moves_preview_warns_of_a_readied_attack(sit):
    player = sit(enemy("Gor", "F1"), computer=False)
    for order in "Ada: end", "Brin: end", "Gor: ready", "Gor: end":
        player.match.submit(order)

    def warnings(square):
        notes = player.match.preview(f"Ada: move {square}").notes
        return [note for note in notes if note.rule == "srd5.ready"]

    assert (len(warnings("D1")), len(warnings("E1"))) == (0, 1)
