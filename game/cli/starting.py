"""What `play` does. It needs no parser, so that `footwork play NAME` can do without one."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.errors import BadInput, choose, within

if TYPE_CHECKING:
    from game.engine.scenario import Scenario


def start(
    scenario: str,
    seed: int | None = None,
    computer: list[str] | None = None,
    rules: str | None = None,
    settings: dict[str, str] | None = None,
) -> None:
    from game.campaigns.campaign import find_campaign
    from game.formats.save import is_save

    if is_save(Path(scenario)):
        if rules or settings or seed is not None:
            raise BadInput(
                f"{scenario}: a saved game keeps its own rules and dice. "
                "Leave out --rules, --set and --seed."
            )
        _continue(Path(scenario), computer)
    elif campaign := find_campaign(scenario):
        from game.cli.campaigns import refuse_flags

        refuse_flags(campaign, {"--rules": rules, "--set": settings})
        _campaign(campaign, seed, computer)
    else:
        _begin(scenario, seed, computer, rules, settings or {})


def _campaign(path: Path, seed: int | None, computer: list[str] | None) -> None:
    """A seed begins a new run. Naming the computer's sides goes straight to the battle."""
    from game.engine.match import Match
    from game.ui.campaign.ongoing import Ongoing, opened_from
    from game.ui.campaign.screen import CampaignScreen
    from game.ui.launch import open_window

    ongoing = Ongoing.of_campaign(path) if seed is None else Ongoing(opened_from(path), None, seed)
    if not computer:
        open_window(screen=lambda shell: CampaignScreen(shell, ongoing))
        return
    if ongoing.progress.is_over:
        ongoing = Ongoing(ongoing.opened, None)
    _seat(ongoing.scenario, computer)  # A mistake is told before a run is begun.
    computer = [*ongoing.scenario.computer, *computer]
    if ongoing.saved:
        _continue(ongoing.saved.path, computer)
    else:
        match = ongoing.next_match()
        open_window(Match(_seat(match.scenario, computer), match.seed))


def _continue(path: Path, computer: list[str] | None) -> None:
    from game.engine import match as matches
    from game.formats.save import read_save
    from game.ui import saves
    from game.ui.launch import open_window
    from game.ui.play import Play
    from game.ui.replay import Replay

    match, record = read_save(path)
    if match.notice and not match.pending:
        saves.remember(path)
        open_window(screen=lambda shell: Replay(shell, match, record=record))
        return
    if computer:
        match = matches.resume(_seat(match.scenario, computer), matches.record_of(match))
    saves.remember(path)
    open_window(screen=lambda shell: Play(shell, match, path))


def _begin(
    name: str,
    seed: int | None,
    computer: list[str] | None,
    rules: str | None,
    options: dict[str, str],
) -> None:
    from game.engine.match import Match
    from game.formats.drafts.settling import Opened, open_whole
    from game.formats.scenario import read
    from game.ui.launch import open_window
    from game.ui.screen import Screen, Shell

    def match_of(opened: Opened) -> Match:
        scenario = opened.scenario
        file = (opened.desk and opened.desk.file) or name
        if any("." in word for word in options):
            from game.formats.drafts import variations

            with within(file):
                scenario = variations.load(
                    variations.draft_with(str(file), rules, options)
                ).scenario
        elif options:
            across = bool(opened.query)
            scenario = read(file, rules=rules, options=options, across=across, guess=True).scenario
        return Match(_seat(scenario, computer) if computer else scenario, seed)

    def ask_first(shell: Shell) -> Screen:
        from game.ui.menu import Menu
        from game.ui.settling import settle_then

        settle_then(shell, opened, lambda settled: shell.play(match_of(settled)))
        return Menu(shell)

    opened = open_whole(name, rules)
    # Made at once, so that a mistake in the flags is told before any window opens.
    match = match_of(opened)
    if opened.query:
        open_window(screen=ask_first)
    else:
        open_window(match)


def _seat(scenario: "Scenario", computer: list[str] | None) -> "Scenario":
    from game.ai.computer import seated
    from game.engine.scenario import TACTICS

    seats: dict[str, str] = {}
    with within("--computer"):
        for word, _, typed in (seat.partition("=") for seat in computer or ()):
            side = choose("side", word, scenario.start.sides)
            earlier, tactic = seats.get(side, ""), typed and choose("tactic", typed, TACTICS)
            if earlier and tactic and earlier != tactic:
                raise BadInput(f"{earlier} and {tactic} are both given for {side}. Give one.")
            seats[side] = tactic or earlier
    return seated(scenario, seats)
