"""What is heard and seen as events play. No test needs an audio device."""

import wave
from itertools import islice

import numpy as np
import pygame
import pytest
from msgspec.structs import replace
from pygame import Surface
from pygame.event import Event

from game.engine.events import Attacked, Burst, Moved
from game.render import weapons
from game.render.view import View
from game.ui import looks, preferences, sounds
from game.ui.animation import Playback
from game.ui.options import OptionsDialog
from tests.positions import play, start, told
from tests.ui.bounds import as_long_as
from tests.ui.player import Player
from tools.sounds.catalogue import every_sound

VIEW = View((0, 0, 400, 200), (0, 80), 40)
GROUND = 120, 120, 120


@pytest.fixture
def heard(monkeypatch):
    names = []
    monkeypatch.setattr(sounds.speaker, "play", names.append)
    return names


def playback_of(match, events, side=None, state=None):
    playback = Playback.of(match.scenario, state or match.scenario.start, (), side)
    playback.add(events)
    return playback


def watch(playback):
    for _ in as_long_as(lambda: playback.busy):
        playback.play(0.02)
    playback.play(0)


def blow(**said):
    plain = {"unit": "A", "target": "E", "hit": True, "damage": 3, "hp": 1}
    return Attacked(**plain | said, text="", rules=())


def frame(playback):
    surface = Surface((400, 200))
    surface.fill(GROUND)
    playback.draw(surface, VIEW)
    return pygame.surfarray.array3d(surface).astype(int)


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ({"kinds": ("slashing",)}, ["swing", "slash"]),
        ({"kinds": ("slashing",), "critical": True}, ["swing", "critical"]),
        ({"hit": False}, ["swing", "miss"]),
        ({"missile": True, "kinds": ("piercing",)}, ["bow", "pierce"]),
        ({"missile": True, "kinds": ("acid",)}, ["cast", "acid"]),
        ({"missile": True, "hit": False, "means": "fire"}, ["cast", "miss"]),
        ({"missile": True, "hit": False, "means": "musket"}, ["gun", "ricochet"]),
    ],
)
def test_a_blow_sounds_like_what_its_event_says(heard, said, expected):
    watch(playback_of(start("AE"), [blow(**said)]))
    assert heard == expected


def test_steps_follow_the_ground(heard):
    path = tuple((x, 0) for x in range(1, 9))
    watch(playback_of(start("A====www.E"), [Moved(unit="A", path=path, cost=8, text="", rules=())]))
    assert (heard[0], heard[-1]) == ("step-road", "step-water")


def test_a_charge_has_its_horn(heard):
    match = start("A....E")
    play(match, "A: charge E")
    watch(playback_of(match, match.events))
    assert heard.count("charge") == 1


def test_a_natural_twenty_is_recorded_as_critical():
    match = start("AE", dice=[20], rules="srd5")
    play(match, "A: attack E")
    assert [event.critical for event in told(match.events, "attacked")] == [True]


def test_what_is_skipped_is_silent(heard):
    playback = playback_of(start("AE"), [blow()] * 20)
    playback.skip()
    playback.play(0.02)
    assert heard == []


def test_an_unseen_enemy_makes_no_sound(heard):
    match = start("A...E.")
    state, step = match.state, Moved(unit="E", path=((5, 0),), cost=1, text="", rules=())
    hidden = replace(state.units["E"], unseen_by=("blue",))
    state = replace(state, units={**state.units, "E": hidden})
    watch(playback_of(match, [step], "blue", state))
    assert heard == []
    watch(playback_of(match, [step], "red", state))
    assert heard == ["step"]


def test_a_health_bar_drains_from_the_old_health_to_the_new():
    match = start("AE")
    playback, ends = playback_of(match, [blow()]), []
    for _ in as_long_as(lambda: playback.busy):
        ends += [pose.hp + pose.lost for pose in playback.poses().values()]
        playback.tick(0.02)
    assert (ends[0], ends[-1]) == (match.state.units["E"].hp, 1)
    assert ends == sorted(ends, reverse=True)


@pytest.mark.parametrize(("kind", "strongest"), [("fire", 0), ("poison", 1), ("cold", 2)])
def test_a_burst_covers_its_area_in_its_colour_however_the_time_is_cut(kind, strongest):
    match, area = start("A........E"), ((1, 0), (2, 0), (3, 0))
    burst = Burst(unit="A", area=area, kinds=(kind,), text="", rules=())
    once, often = playback_of(match, [burst]), playback_of(match, [burst])
    once.tick(0.375)
    for _ in range(3):
        often.tick(0.125)
        frame(often)
    picture = frame(once)
    assert (picture == frame(often)).all()
    assert picture[40:160, 80:120].mean(axis=(0, 1)).argmax() == strongest
    assert (picture[200:] == GROUND).all()


def test_reduced_motion_keeps_the_number_and_drops_the_flash_and_the_shake(heard):
    def at_impact():
        playback = playback_of(start("AE......"), [blow(critical=True)])
        playback.play(0.37)
        surface = Surface((400, 200))
        surface.set_at((300, 100), "white")
        playback.draw(surface, VIEW)
        shaken = surface.get_at((300, 100)) != pygame.Color("white")
        numbered = (frame(playback)[:, :80] != GROUND).any()
        return shaken, playback.poses()["E"].flash > 0, numbered

    assert at_impact() == (True, True, True)
    preferences.change(reduced_motion=True)
    assert at_impact() == (False, False, True)


def test_every_look_names_a_sound_an_element_and_a_motion_that_exist():
    motions = {*weapons.MARKS, *weapons.FLIGHTS, "none", "charge", "drop", "cast"}
    for row in looks.table()["look"]:
        look = looks.look_for(frozenset((*row.get("when", ()), *row.get("any", ())[:1])))
        assert {row.get(key, "") for key in ("begins", "lands", "steps")} <= {
            *sounds.variants(),
            "",
        }
        assert row.get("element", "steel") in looks.table()["element"]
        assert look.motion in {*motions, ""}


def samples(path):
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32767


def test_no_sound_clicks_at_its_ends_and_two_at_once_cannot_clip():
    for sound in map(samples, sounds.FOLDER.glob("*.wav")):
        assert sound[0] == sound[-1] == 0
        assert 0.03 < np.abs(sound).max() <= 0.5


def test_the_generator_makes_the_same_sounds_again():
    for name, sound in islice(every_sound(), 6):
        assert np.allclose(samples(sounds.FOLDER / name), sound, atol=1e-4), name


def test_with_no_audio_device_the_speaker_is_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    speaker = sounds.Speaker()
    speaker.open()
    speaker._opening.join()
    speaker.play("slash")
    speaker.hush()
    assert speaker.is_silent


def test_the_turn_and_the_end_are_announced_once(heard):
    player = Player(start("A.......E"))
    player.press("SPACE")
    player.wait(1)
    assert heard.count("turn") == 1
    player = Player(start("AE", dice=[20], E={"hp": 1}))
    player.click("B1")
    player.wait(1)
    assert heard.count("victory") == 1


def test_options_are_changed_from_the_keyboard_and_kept(home):
    player = Player(start("A.E"))
    player.press("F2")
    assert isinstance(player.app.dialog, OptionsDialog)
    player.press("DOWN", "LEFT", "DOWN", "RIGHT", "DOWN", "RIGHT", "RETURN")
    pygame.event.post(Event(pygame.KEYDOWN, key=pygame.K_m, unicode="", mod=pygame.KMOD_LCTRL))
    player.wait(0)
    preferences._by_folder.clear()
    liked = preferences.current()
    assert (liked.volume, liked.speed, liked.reduced_motion, liked.sound) == (70, 1.5, True, False)
    assert player.app.dialog is None
    assert player.screen.live.match.pending
