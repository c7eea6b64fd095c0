"""What can follow a finished game: the same again, or a rematch with the sides swapped."""

from functools import partial

from game.ai.difficulties import seats_swapped, sides_of
from game.engine.match import Match
from game.engine.scenario import Scenario, side_name
from game.ui.buttons import Button
from game.ui.screen import Shell
from game.ui.series import Series, keep, series_of

_REMATCH = "Rematch: swap sides"


def offers(shell: Shell, match: Match) -> tuple[list[Button], str]:
    """The buttons, and the running score, where there is one."""
    before, sides = series_of(match), sides_of(match.scenario)
    series = before.after(match)
    again = Button("Play again", partial(_begin, shell, match.scenario, series), "P")
    if series.is_quick_battle:
        rematch = Button(_REMATCH, partial(_battle_again, shell, match, series), "W")
        new = Button("New battle", partial(_new_battle, shell), "N")
        return [rematch, again, new], series.score(match)
    if len(sides) < 2 or len(match.scenario.computer) >= len(sides):
        return [again], ""
    score = series.score(match) if before.wins or before.draws else ""
    return [again, Button(_REMATCH, partial(_swap_seats, shell, match, series), "W")], score


def _begin(shell: Shell, scenario: Scenario, series: Series) -> Match:
    match = Match(scenario)
    keep(match, series)
    shell.play(match)
    return match


def _swap_seats(shell: Shell, match: Match, series: Series) -> None:
    sides = sides_of(match.scenario)
    series = series.moved_along(sides)
    match = _begin(shell, seats_swapped(match.scenario), series)
    people = (side for side in sides if side not in match.scenario.computer)
    seats = (f"{series.name(match, side)}: {side_name(side)}." for side in people)
    shell.tell(f"The sides are swapped. {' '.join(seats)}")


def _battle_again(shell: Shell, match: Match, series: Series) -> None:
    from game.ui.battle.deploying import rematch

    rematch(shell, match, series)


def _new_battle(shell: Shell) -> None:
    from game.ui.battle.screen import QuickBattle

    shell.show_screen(QuickBattle(shell))
