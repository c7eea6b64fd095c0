"""The dialogs in which a game master asks "what if?" of an encounter."""

import os
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.ai.computer import Tactics
from game.engine.scenario import Scenario, side_name
from game.errors import BadInput, within
from game.formats.drafts import variations
from game.formats.drafts.draft import Draft
from game.formats.drafts.reading import read
from game.formats.drafts.writer import as_toml
from game.formats.files import write_atomically
from game.formats.scenario import load
from game.grid.squares import square_name
from game.lab.balance import Balance
from game.lab.day import later_in_the_day
from game.lab.games import Terms
from game.ui import folders
from game.ui.browser import Browser
from game.ui.buttons import Button
from game.ui.dialogs import Choice, Prompt, Question
from game.ui.lab import trial
from game.ui.screen import Shell

_MOST_COMPARED = 8
_UNIT_KEYS = {"kind": "Another kind", "at": "Another square", "hp": "Other hit points"}


class Questions:
    """`begin` is given the trial that answers one."""

    def __init__(
        self,
        shell: Shell,
        scenario: Scenario,
        draft: Callable[[], Draft] | None,
        begin: Callable[[trial.Trial], None],
    ) -> None:
        self._shell, self._scenario, self._draft, self._begin = shell, scenario, draft, begin
        self._terms = Terms(_tactics_by_side(scenario))

    def ask(self) -> None:
        acts: dict[tuple[str, str], Callable[[], None]] = {}
        if self._draft:
            acts["More or fewer", "of one kind"] = partial(self._pick_kind, self._ask_counts)
            acts["Balance", "find the number for a share of wins"] = partial(
                self._pick_kind, self._ask_share
            )
            acts["Change a unit", "its kind, its square or a figure"] = self._pick_unit
        acts["Players' skill", "reckless, tactical or expert"] = self._by_skill
        acts["A day of fights", "with wounds and spells carried on"] = partial(
            self._plan_day, [self._scenario]
        )
        acts["As it is", "test it again"] = lambda: self._begin(trial.as_it_is(self._scenario))
        by_label = {label: act for (label, _), act in acts.items()}
        self._choose(
            "What if?",
            [Choice(label, label, about) for label, about in acts],
            lambda label: by_label[label](),
        )

    def _choose(self, title: str, choices: list[Choice], take: Callable[[str], object]) -> None:
        def chosen(value: str) -> None:
            if value not in [choice.value for choice in choices]:
                raise BadInput("nothing here has that name. Pick one from the list.")
            take(value)

        self._shell.show_dialog(Prompt(self._shell, title, chosen, choices=choices))

    def _type(self, title: str, text: str, about: str, take: Callable[[str], object]) -> None:
        self._shell.show_dialog(Prompt(self._shell, title, take, text, about=about))

    def _pick_kind(self, then: Callable[[str], None]) -> None:
        start = self._scenario.start
        glyphs = {unit.kind: unit.glyph for unit in start.units.values()}
        counts = Counter((unit.side, unit.kind) for unit in start.units.values())
        choices = [
            Choice(
                kind.capitalize(), f"{side}.{kind}", f"{side_name(side)} has {count}", glyphs[kind]
            )
            for (side, kind), count in sorted(
                counts.items(), key=lambda pair: pair[0][0] == start.sides[0]
            )
        ]
        self._choose("Which kind?", choices, then)

    def _ask_counts(self, kind: str) -> None:
        units = variations.of_kind(self._scenario, kind)
        near = range(max(1, len(units) - 1), len(units) + 3)
        take = partial(
            self._compare, f"{variations.COUNT}{kind}", "More or fewer", f"{{}} × {units[0].kind}"
        )
        self._type(
            "How many?", ", ".join(map(str, near)), "Each number is played on the same dice.", take
        )

    def _ask_share(self, kind: str) -> None:
        def take(typed: str) -> None:
            share = typed.strip().removesuffix("%").strip()
            if not (share.isdecimal() and 1 <= int(share[:9]) <= 100):
                raise BadInput("give a percentage from 1 to 100.")
            assert self._draft
            self._begin(
                trial.balancing(Balance(self._draft(), kind, int(share) / 100, self._terms))
            )

        party = side_name(self._terms.party_in(self._scenario))
        self._type(
            "What share of wins?", "80%", f"Of the games, how many {party} should win.", take
        )

    def _pick_unit(self) -> None:
        units = self._scenario.start.units.values()
        choices = [Choice(unit.name, unit.name, unit.kind, unit.glyph) for unit in units]
        self._choose("Which unit?", choices, self._pick_key)

    def _pick_key(self, name: str) -> None:
        keys = dict.fromkeys((*_UNIT_KEYS, *self._scenario.system.statistics))
        choices = [Choice(key.replace("_", " "), key, _UNIT_KEYS.get(key, "")) for key in keys]
        self._choose(f"What about {name}?", choices, partial(self._ask_values, name))

    def _ask_values(self, name: str, key: str) -> None:
        unit, sheet = self._scenario.start.units[name], self._scenario.sheets[name]
        known = {"kind": unit.kind, "at": square_name(unit.at), "hp": unit.max_hp}
        now = known.get(key, getattr(sheet, key, None))
        about = f"It is {now} now. " if isinstance(now, str | int | float) else ""
        take = partial(
            self._compare, f"{name}.{key}", f"{name}'s {key.replace('_', ' ')}", "{}", own=True
        )
        self._type(
            f"{name}'s {key.replace('_', ' ')}",
            "",
            f"{about}Type the values to try, with commas between.",
            take,
        )

    def _compare(self, what: str, title: str, label: str, typed: str, *, own: bool = False) -> None:
        """With `own`, the encounter as it is comes first."""
        values = list(dict.fromkeys(filter(None, map(str.strip, typed.split(",")))))
        if not 1 <= len(values) <= _MOST_COMPARED:
            raise BadInput(f"give 1 to {_MOST_COMPARED} values, with commas between.")
        assert self._draft
        draft = self._draft()
        drafts = {"As it is": draft} if own else {}
        drafts |= {
            label.replace("{}", value, 1): variations.varied(draft, what, value) for value in values
        }
        self._begin(trial.comparing(title, drafts, self._terms))

    def _by_skill(self) -> None:
        self._begin(trial.by_skill(self._scenario, self._terms))

    def _plan_day(self, fights: list[Scenario]) -> None:
        def play(terms: Terms) -> None:
            self._begin(trial.a_day(fights, terms))

        def add(path: Path) -> None:
            later = load(path)
            with within(path.name):
                party = self._terms.party_in(self._scenario)
                later = later_in_the_day(self._scenario, later, party)
            self._plan_day([*fights, later])

        folder = self._draft().home.parent if self._draft else Path.cwd()
        browser = Browser(self._shell, "The next fight", add, folder, {".toml", ".tmx"})
        buttons = [
            Button("This again", partial(self._plan_day, [*fights, self._scenario]), "A"),
            Button("Another…", partial(self._shell.show_dialog, browser), "O"),
        ]
        if len(fights) > 1:
            buttons[:0] = [
                Button("Short rests", partial(play, self._terms._replace(day="short")), "S"),
                Button("No rest", partial(play, self._terms._replace(day="none")), "N"),
            ]
        listed = ", then ".join(fight.title for fight in fights)
        text = f"{listed}. Add the next fight{', or play the day' if len(fights) > 1 else ''}."
        self._shell.show_dialog(Question(self._shell, "A day of fights", text, buttons))

    def save(self, draft: Draft) -> None:
        def take(path: Path) -> None:
            path = (
                path if path.suffix.casefold() == ".toml" else path.with_name(f"{path.name}.toml")
            )
            if os.path.lexists(path):
                raise BadInput(f"{path.name} is there already. Give another name.")
            write_atomically(path, as_toml(draft.moved_to(path)).encode())
            self._shell.tell(f"Saved as {path}")

        name = f"{folders.file_stem(read(draft).scenario.title) or 'encounter'}-changed.toml"
        self._shell.show_dialog(
            Browser(self._shell, "Save as", take, draft.home.parent, {".toml"}, name)
        )


def _tactics_by_side(scenario: Scenario) -> Tactics:
    """Those that were chosen for a whole side, so that a changed encounter keeps them."""
    chosen: dict[str, set[str | None]] = {}
    for unit in scenario.start.units.values():
        chosen.setdefault(unit.side, set()).add(scenario.tactics.get(unit.name))
    only = {side: tactics.pop() for side, tactics in chosen.items() if len(tactics) == 1}
    return Tactics({side: tactic for side, tactic in only.items() if tactic})
