"""The run of a campaign that the window has in hand, and the saved game of its battle."""

import dataclasses
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game import bundled
from game.ai.computer import DEFAULT
from game.ai.difficulties import BY_TACTIC, DIFFICULTIES, Difficulty, against_computer
from game.campaigns import store
from game.campaigns.campaign import Campaign
from game.campaigns.checking import Opened, open_campaign
from game.campaigns.company import Soldier
from game.campaigns.outcome import result_of, seed_of
from game.campaigns.run import Pick, Result, progress
from game.engine.match import Match
from game.engine.scenario import CampaignBattle, Scenario
from game.errors import BadInput
from game.formats.files import read_bytes
from game.formats.save import resume
from game.ui import saves
from game.ui.folders import file_stem, home
from game.ui.saves import SavedGame

_EASY_HEALTH = 1.5
"""A reckless enemy alone is little help, since many are written to be so."""


def folder() -> Path:
    return home() / "campaigns"


def latest_run(campaign: Campaign) -> Path | None:
    for path in store.run_files(folder()):
        with suppress(BadInput):  # The list of runs says what is wrong with it.
            if store.read_run(path).is_of(campaign):
                return path
    return None


def run_file(battle: CampaignBattle) -> Path:
    for path in store.run_files(folder()):
        if path.stem == battle.run:
            return path
    raise BadInput(f"There is no {battle.run}{store.SUFFIX} in {folder()}. Put it back there.")


def has_result(battle: CampaignBattle) -> bool:
    """As when it was given up. One whose run does not open may count yet."""
    try:
        return store.read_run(run_file(battle)).fought > battle.number
    except BadInput:
        return False


def unreadable_run() -> str | None:
    """What is wrong with the latest, which a player would otherwise take to be lost."""
    try:
        for path in store.run_files(folder())[:1]:
            store.read_run(path)
    except BadInput as error:
        return str(error)
    return None


def opened_from(path: Path) -> Opened:
    """A user's is read afresh, since it may be in the writing."""
    return _bundled(path) if path.parent == bundled.CAMPAIGNS else open_campaign(path)


_bundled = cache(open_campaign)


def missing(run: store.Run) -> str:
    """Why it cannot go on, if its campaign's file is not where it was."""
    if run.source.is_file():
        return ""
    return (
        f"{run.source} has gone. Put it back, or open it where it now is, and this run of "
        f"{run.title} goes on."
    )


class Ongoing:
    def __init__(self, opened: Opened, path: Path | None, seed: int | None = None) -> None:
        """A new run has no `path`, and is given a file when its first battle begins."""
        self.opened, self.campaign, self.path = opened, opened.campaign, path
        self._seed = seed
        self.run = store.Run(store.FORMAT, store.VERSION, "", "", 0, DEFAULT)
        self.saved: SavedGame | None = None
        """The battle that is under way."""
        self.refresh()

    @classmethod
    def of_run(cls, path: Path) -> "Ongoing":
        run = store.read_run(path)
        if why := missing(run):
            raise BadInput(why)
        return cls(opened_from(run.source), path)

    @classmethod
    def of_campaign(cls, path: Path) -> "Ongoing":
        opened = opened_from(path)
        return cls(opened, latest_run(opened.campaign))

    def refresh(self) -> None:
        """Take in what other windows have done, and a battle that ended as a window was killed."""
        if self.path:
            self._take(store.follow(self.path, self.campaign))
        else:
            self._take(self.run)
        games = [saved for saved in self._games() if not saves.summary(saved).damaged]
        for saved in reversed(games):
            if saves.summary(saved).finished and self.count(resume(saved.path)):
                return
        self.saved = next((saved for saved in games if not saves.summary(saved).finished), None)

    def _take(self, run: store.Run) -> None:
        if run.fought != self.run.fought:
            self.saved = None
        self.run, self.progress = run, progress(self.campaign, run.log)

    def _games(self) -> list[SavedGame]:
        """Newest first."""
        if not self.path:
            return []
        return [saved for saved in saves.saved_games() if self.is_due(_battle_in(saved))]

    def is_due(self, battle: CampaignBattle | None) -> bool:
        """Whether its result is the one that this run is waiting for."""
        if not (battle and self.path and battle.name in self.campaign.battles):
            return False
        return (battle.run, battle.number) == (self.path.stem, self.run.fought)

    @property
    def company(self) -> list[Soldier]:
        return self.progress.company(self.campaign)

    @property
    def tactic(self) -> str:
        return self.run.tactic if self.run.tactic in BY_TACTIC else DEFAULT

    @property
    def unseen_result(self) -> Result | None:
        results = self.progress.results
        return results[-1] if results and self.run.debriefed < self.run.fought else None

    @property
    def chooser(self) -> Soldier | None:
        """The first who is due to choose an improvement."""
        return next((soldier for soldier in self.company if soldier.choices(self.campaign)), None)

    @property
    def scenario(self) -> Scenario:
        """Of the next battle; or of the last, once there is no next."""
        now = self.progress
        battle = now.results[-1].battle if now.is_over else now.battle
        return self.opened.scenario(battle, self.company, _EASY_HEALTH if self._is_easy else 1)

    @property
    def _is_easy(self) -> bool:
        return self.tactic == DIFFICULTIES[0].tactic

    @property
    def difficulty(self) -> Difficulty:
        level = BY_TACTIC[self.tactic]
        if self._is_easy:
            return level._replace(about=f"{level.about} The company has half as much health again.")
        return level

    def next_match(self) -> Match:
        if not self.path:
            stem = file_stem(self.campaign.title)[:40]
            self.path = store.begin(folder(), stem, self.campaign, self.tactic, self._seed)
            self.refresh()
        battle = CampaignBattle(self.path.stem, self.run.fought, self.progress.battle)
        scenario = self.scenario
        if self.tactic != DEFAULT:
            scenario = against_computer(scenario, self.campaign.side, self.tactic)
        scenario = dataclasses.replace(scenario, campaign=battle)
        return Match(scenario, seed_of(self.run.seed, battle.number))

    def count(self, match: Match) -> bool:
        """Record how a battle ended, if it has and is due. Says whether this did so."""
        battle = match.scenario.campaign
        if not (self.path and battle and match.outcome and self.is_due(battle)):
            return False
        result = result_of(self.opened, battle.name, match)
        run, counted = store.record(self.path, battle.number, result)
        self._take(run)
        return counted

    def give_up(self) -> None:
        if self.path and not self.progress.is_over:
            lost = Result(battle=self.progress.battle, won=False)
            self._take(store.record(self.path, self.run.fought, lost)[0])

    def pick(self, soldier: Soldier, improvement: str) -> None:
        if self.path:
            self._take(store.pick(self.path, self.campaign, Pick(soldier.member.name, improvement)))

    def change(self, **changes: object) -> None:
        if self.path:
            self._take(store.change(self.path, lambda run: replace(run, **changes)))
        else:
            self.run = replace(self.run, **changes)


class _Encounter(Struct):
    campaign: CampaignBattle | None = None


class _Save(Struct):
    encounter: _Encounter


@lru_cache(maxsize=4096)
def _battle_in(saved: SavedGame) -> CampaignBattle | None:
    """Without opening the game, which is far slower."""
    try:
        return msgspec.json.decode(read_bytes(saved.path), type=_Save).encounter.campaign
    except (BadInput, msgspec.MsgspecError, RecursionError):
        return None
