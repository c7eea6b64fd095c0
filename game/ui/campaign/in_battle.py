"""What the playing screen does for a battle of a campaign, however that was opened."""

from collections.abc import Sequence

from game.campaigns.bonuses import BonusGoal, Game
from game.engine.goals import Goal
from game.engine.match import record_of
from game.engine.scenario import CampaignBattle
from game.engine.state import State
from game.errors import BadInput, quoted
from game.lessons.practice import Practice
from game.ui.buttons import Button
from game.ui.campaign.ongoing import Ongoing, run_file
from game.ui.campaign.screen import CampaignScreen
from game.ui.live_game import LiveGame
from game.ui.screen import Shell

_DECIDED = "The campaign has a result for this battle already, so this game does not count."


class InBattle:
    def __init__(self, shell: Shell, live: LiveGame, battle: CampaignBattle) -> None:
        self._shell, self._live = shell, live
        self._ongoing: Ongoing | None = None
        self._bonuses: list[BonusGoal] = []
        self._ended: object = None
        """The last state with an outcome that was put to the campaign."""
        self.note = ""
        self.onward: Sequence[Button] = ()
        if isinstance(live.match, Practice):  # A lesson that was recorded from such a battle.
            return
        self.onward = (Button("On with the campaign", self._go_on, "Enter"),)
        try:
            self._ongoing = ongoing = Ongoing.of_run(run_file(battle))
            if battle.name not in ongoing.campaign.battles:
                raise BadInput(f"{ongoing.campaign.path} no longer has {quoted(battle.name)}.")
            self._bonuses = ongoing.opened.bonuses(battle.name, live.scenario)
        except BadInput as error:
            self.note = "The campaign does not open. This game is kept, and counts once it does."
            shell.tell(f"This battle's campaign does not open. {error}", trouble=True)
        else:
            if not ongoing.is_due(battle):
                shell.tell(_DECIDED, trouble=True)

    @property
    def lacks_only_the_usual(self) -> bool:
        """What the company's classes leave unplayed is not worth a dialog at every battle."""
        scenario, ongoing = self._live.scenario, self._ongoing
        if not (ongoing and ongoing.run.fought):
            return False
        company = {soldier.name for soldier in ongoing.company}
        return all(entry.unit in company for entry in scenario.unplayed)

    def goals(self, seen: State) -> list[Goal]:
        live = self._live
        told = live.chronicle.told(live.playback.side, live.playback.told)
        game = Game(seen, told, record_of(live.match).orders)
        return [
            bonus.progress(game)._replace(
                about=f"A bonus. With a victory, it earns the medal {bonus.medal}."
            )
            for bonus in self._bonuses
        ]

    def tick(self) -> None:
        """The result counts as the last blow falls, so closing the window then loses nothing."""
        match, ongoing = self._live.match, self._ongoing
        if not (ongoing and match.outcome) or match.state is self._ended:
            return
        self._ended = match.state
        self.note = "The result could not be saved yet. It counts when you go on."
        if ongoing.count(match):
            medals = ongoing.progress.results[-1].medals
            self.note = f"Medals: {', '.join(medals)}" if medals else ""
        else:
            self.note = _DECIDED

    def _go_on(self) -> None:
        match = self._live.match
        assert match.scenario.campaign
        ongoing = Ongoing.of_run(run_file(match.scenario.campaign))
        ongoing.count(match)
        self._shell.show_screen(CampaignScreen(self._shell, ongoing))
