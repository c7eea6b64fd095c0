"""The dice of a battle, and what its end means for the campaign."""

from game.campaigns.bonuses import Game
from game.campaigns.checking import Opened
from game.campaigns.run import Result
from game.engine.match import Match, record_of
from game.engine.unit import DOWN


def result_of(opened: Opened, battle: str, match: Match) -> Result:
    """A draw is no victory, and neither is a game that has been broken off."""
    campaign, state = opened.campaign, match.state
    won = bool(state.outcome and state.outcome.winner == campaign.side)
    down = {unit.name for unit in state.units.values() if unit.has(DOWN)}
    fallen = tuple(
        member.name
        for member in campaign.present(battle)
        if down.intersection((member.name, *member.replacements))
    )
    game = Game(state, match.events, record_of(match).orders)
    bonuses = opened.bonuses(battle, match.scenario) if won else []
    medals = tuple(
        bonus.written.medal for bonus in bonuses if bonus.progress(game).status == "done"
    )
    return Result(battle=battle, won=won, rounds=state.round, fallen=fallen, medals=medals)


def seed_of(run: int, number: int) -> int:
    """Each battle of a run has dice of its own, and so has each try at one."""
    return run * 1000 + number
