"""One play of a campaign. It is a list of what happened, from which all else is worked out."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from game.campaigns.campaign import Campaign
from game.campaigns.company import Soldier
from game.campaigns.file import END


class Result(Struct, frozen=True, kw_only=True, omit_defaults=True, tag="result"):
    battle: str
    won: bool
    rounds: int = 0
    """None were fought in a battle that was given up."""
    fallen: tuple[str, ...] = ()
    """The members who were down at its end, by the names that the campaign's file gives them."""
    medals: tuple[str, ...] = ()


class Pick(Struct, frozen=True, tag="pick"):
    member: str
    improvement: str


Happening = Result | Pick


class Progress(NamedTuple):
    """Where a run stands."""

    battle: str
    """The next to be fought, or `END`."""
    soldiers: dict[str, Soldier]
    """By member, with those who are yet to join."""
    results: tuple[Result, ...]
    """Those of battles that the campaign still has."""
    medals: dict[str, set[str]]
    """By battle."""
    dead: tuple[str, ...]
    lost: tuple[str, ...]
    """The battles that the run has fought and the campaign no longer has."""

    @property
    def is_over(self) -> bool:
        return self.battle == END

    @property
    def is_won(self) -> bool:
        return self.is_over and self.results[-1].won

    @property
    def medal_count(self) -> int:
        return sum(map(len, self.medals.values()))

    def medals_offered(self, campaign: Campaign) -> int:
        """In the battles that have been won, and in those that lie ahead if all are won."""
        names, ahead = set(self.medals), self.battle
        while ahead != END:
            names.add(ahead)
            ahead = campaign.battles[ahead].on_victory
        return sum(len(campaign.battles[name].bonus) for name in names)

    def company(self, campaign: Campaign) -> list[Soldier]:
        """Those who go into the next battle, or who came out of the last."""
        battle = self.results[-1].battle if self.is_over else self.battle
        return [self.soldiers[member.name] for member in campaign.present(battle)]

    def has_won(self, battle: str) -> bool:
        return any(result.won and result.battle == battle for result in self.results)


def progress(campaign: Campaign, log: Sequence[Happening]) -> Progress:
    """What the campaign's file no longer has is passed over, and stays in the log."""
    soldiers = {name: Soldier(member) for name, member in campaign.members.items()}
    earned: Counter[str] = Counter()
    now = Progress(next(iter(campaign.battles)), soldiers, (), {}, (), ())
    for entry in log:
        if isinstance(entry, Pick):
            soldier = soldiers.get(entry.member)
            # It was due when it was made, even if the battle that earned it has since gone.
            due = soldier and soldier._replace(rank=len(soldier.picks) + 1)
            if soldier and due and entry.improvement in due.choices(campaign):
                soldiers[entry.member] = soldier._replace(picks=(*soldier.picks, entry.improvement))
        elif battle := campaign.battles.get(entry.battle):
            if entry.won:
                now = _after_a_victory(campaign, now, entry, earned)
            onward = battle.on_victory if entry.won else battle.on_defeat
            now = now._replace(battle=onward, results=(*now.results, entry))
        elif entry.battle not in now.lost:
            now = now._replace(lost=(*now.lost, entry.battle))
    return now


def _after_a_victory(
    campaign: Campaign, now: Progress, result: Result, earned: Counter[str]
) -> Progress:
    """Whoever fell stays one promotion behind, until it comes through a victory on its feet."""
    battle, dead = campaign.battles[result.battle], now.dead
    for member in campaign.present(battle.name):
        soldier, fell = now.soldiers[member.name], member.name in result.fallen
        # A battle that is won again, after the company was driven back, promotes nobody.
        if not now.has_won(battle.name):
            earned[member.name] += battle.promotions
        rank = max(soldier.rank, earned[member.name] - fell)
        if fell and soldier.is_mortal:
            dead += (soldier.name,)
            soldier = Soldier(member, max(0, earned[member.name] - 1), (), soldier.deaths + 1)
        else:
            soldier = soldier._replace(rank=rank, wounded=fell)
        now.soldiers[member.name] = soldier
    offered = {bonus.medal for bonus in battle.bonus}
    now.medals.setdefault(battle.name, set()).update(offered.intersection(result.medals))
    return now._replace(dead=dead)
