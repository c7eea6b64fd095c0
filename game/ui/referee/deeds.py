"""The rulings that could be made about one thing, as a list to pick from."""

from collections.abc import Callable, Mapping

from game.engine.calls import call
from game.engine.fixtures import Device
from game.engine.rulings import Fire, Improvised, Reveal, WorkDoor
from game.engine.scenario import Scenario, side_name
from game.engine.state import State
from game.errors import FootworkError
from game.formats.improvising import DURATIONS
from game.grid.squares import Edge, edge_name
from game.ui.dialogs import Choice, Prompt, words
from game.ui.referee.page import Page

Deeds = dict[str, Improvised]
"""By the words for each."""


def showing(state: State, what: str, called: str) -> Deeds:
    deeds: Deeds = {}
    for verb, shown in ("Reveal {} to {}", True), ("Hide {} from {}", False):
        deeds[verb.format(called, "all")] = Reveal(what, "", shown)
        for side in state.sides:
            deeds[verb.format(called, side_name(side))] = Reveal(what, side, shown)
    return deeds


def about_door(scenario: Scenario, state: State, door: Edge) -> Deeds:
    name = edge_name(door)
    called = f"the {scenario.board.barrier(door).word} at {name}"
    return {
        f"Open {called}": WorkDoor(name, "open"),
        f"Close {called}": WorkDoor(name, "close"),
        f"Lock {called}": WorkDoor(name, "lock"),
        f"Unlock {called}": WorkDoor(name, "unlock"),
        **showing(state, name, called),
    }


def about_trigger(state: State, device: Device) -> Deeds:
    key, called = f"trigger {device.place.number}", device.place.name
    deeds: Deeds = {f"Fire {called}": Fire(key), **showing(state, key, called)}
    return deeds | {
        f"Fire {called} on {unit.name}": Fire(key, unit.name) for unit in state.standing()
    }


def possible(scenario: Scenario, state: State, deeds: Deeds) -> Deeds:
    """Those that would change something."""

    def is_allowed(ruling: Improvised) -> bool:
        try:
            call(scenario, state, ruling)
        except FootworkError:
            return False
        return True

    return {label: ruling for label, ruling in deeds.items() if is_allowed(ruling)}


def offer(page: Page, title: str, deeds: Deeds) -> None:
    """If none is possible, the first is tried, so that its refusal says why."""
    if allowed := possible(page.scenario, page.state, deeds):
        page.pick(title, dict.fromkeys(allowed, ""), lambda label: page.rule(allowed[label]))
    elif deeds:
        page.rule(next(iter(deeds.values())))


def ask_duration(page: Page, take: Callable[[str], object], more: Mapping[str, str] = {}) -> None:
    shell = page.live.shell
    choices = [Choice("as long as usual", "", "a condition stays until it is lifted")]
    choices += [*(Choice(word, word, about) for word, about in more.items()), *words(DURATIONS)]
    about = "Or type another time, such as 4 rounds."
    shell.show_dialog(Prompt(shell, "For how long, or until when?", take, "", choices, about=about))
