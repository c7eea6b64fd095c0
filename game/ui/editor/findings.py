"""What `check` makes of the draft. It works in the background, so that editing never waits."""

import logging
from collections import Counter
from collections.abc import Callable
from functools import partial
from threading import Thread

from pygame import Rect, Surface

from game.formats.drafts.reading import Reading
from game.lab.check import check
from game.lab.problems import SEVERITIES, Problem, listed
from game.render import overlays, shapes, theme
from game.render.view import View
from game.ui.canvas import Canvas
from game.ui.editor.workspace import Workspace

_COLOURS = {"error": theme.RISK, "warning": theme.GOLD, "note": theme.LINK}
_LINES = 3


class Findings:
    def __init__(self, workspace: Workspace, point_out: Callable[[Problem], None]) -> None:
        self._workspace, self._point_out = workspace, point_out
        self.box = Rect()
        self.lit: Problem | None = None
        """The one that was last picked, whose squares are marked."""
        self._hovered: Problem | None = None
        self._checked: tuple[Reading | None, list[Problem]] = None, []
        self._work: Thread | None = None
        self._top = 0

    @property
    def problems(self) -> list[Problem]:
        """While a check runs, the last one's findings stand, so that the list does not flicker."""
        desk = self._workspace.desk
        reading, whole = desk.reading, (desk.trouble, desk.reading.fault)
        faults = [
            *(Problem("error", "file", fault) for fault in whole if fault),
            *(
                Problem("error", "unit", piece.fault, piece.unit.name, (piece.unit.at,))
                for piece in reading.pieces
                if piece.fault
            ),
            *(Problem("error", "objective", goal.fault) for goal in reading.goals if goal.fault),
            *(Problem("error", flaw.key, flaw.message) for flaw in reading.flaws),
        ]
        return [*faults, *_unplayed(reading), *self._checked[1]]

    def tick(self, seconds: float) -> bool:
        """Says whether there is news."""
        if self._work is None:
            if self._checked[0] is self._workspace.reading:
                return False
            self._work = Thread(target=self._check, args=(self._workspace.reading,), daemon=True)
            self._work.start()
        self._work.join(seconds / 2)
        if self._work.is_alive():
            return False
        self._work = None
        return True

    def scroll(self, notches: int) -> None:
        self._top = max(0, min(self._top - notches, len(self.problems) - 1))

    def step(self) -> None:
        """Go to the next one."""
        if problems := self.problems:
            following = problems.index(self.lit) + 1 if self.lit in problems else 0
            self._top = following % len(problems)
            self._pick(problems[self._top])

    def mark(self, surface: Surface, view: View) -> None:
        problems, state = self.problems, self._workspace.reading.state
        for problem in reversed(problems):
            colour = _COLOURS[problem.severity]
            if problem in (self.lit, self._hovered):
                style = overlays.Style(colour, 0.07, hatch=(colour, 200, 1))
                overlays.region(surface, view, set(problem.squares), style)
            if problem.unit in state.units and problem.severity != "note" and view.cell >= 12:
                body, inset = view.rect(state.units[problem.unit].footprint), view.cell * 0.14
                size = round(min(34, view.cell * 0.56))
                sign = shapes.warning_sign(size, theme.mix(colour, theme.BLACK, 0.25))
                shapes.stamp(surface, sign, body.move(-inset, inset).topright)

    def draw(self, canvas: Canvas, box: Rect) -> None:
        px, font, problems = canvas.px, canvas.font(12.5), self.problems
        self.box, self._hovered = box, None
        self.scroll(0)
        canvas.text("FINDINGS", box.topleft, canvas.font(11.5, bold=True), theme.SOFT)
        settled = self._checked[0] is self._workspace.reading
        aside = _tally(problems) or ("" if settled else "checking…")
        canvas.text(
            aside, box.topright, canvas.font(12), theme.SOFT if settled else theme.FAINT, "topright"
        )
        room = Rect(box.x, box.y + px(22), box.width, box.height - px(22))
        if settled and not problems:
            canvas.text("Nothing is wrong.", room.topleft, canvas.font(13.5), theme.GOOD)
        canvas.surface.set_clip(room)
        y, width = room.y, room.width - px(18)
        for problem in problems[self._top :]:
            if y >= room.bottom:
                break
            lines = list(font.wrap(problem.message, width))
            if len(lines) > _LINES:
                lines[_LINES - 1 :] = [font.fit(" ".join(lines[_LINES - 1 :]), width)]
            row = Rect(room.x, y, room.width, len(lines) * font.height + px(6))
            if canvas.spot(problem.message, row, partial(self._pick, problem)):
                self._hovered = problem
            if problem in (self.lit, self._hovered):
                shapes.rounded(canvas.surface, row, theme.RAISED, px(5))
            stripe = Rect(row.x, y + px(4), px(4), row.height - px(8))
            shapes.rounded(canvas.surface, stripe, _COLOURS[problem.severity], px(2))
            for number, line in enumerate(lines):
                canvas.text(line, (row.x + px(12), y + px(3) + number * font.height), font)
            y = row.bottom
        canvas.surface.set_clip(None)
        if self._top or y > room.bottom:
            canvas.scrollbar(room, self._top * px(40), room.height + (len(problems) - 1) * px(40))

    def _pick(self, problem: Problem) -> None:
        self.lit = problem
        self._point_out(problem)
        self._workspace.shell.tell(problem.message)

    def _check(self, reading: Reading) -> None:
        found: list[Problem] = []
        assumed = () if reading.on_a_picture else reading.parts.drawn.assumed
        try:
            # With parts set aside, the check would be of some other encounter.
            if not (reading.flaws or any(piece.fault for piece in reading.pieces)):
                found = check(reading.scenario, assumed)
        except Exception as error:
            logging.getLogger("footwork").exception("the check failed")
            found = [Problem("warning", "failed", f"The check failed: {error}")]
        self._checked = reading, found


def _unplayed(reading: Reading) -> list[Problem]:
    """What several units lack for one reason is listed once, and leads to the first of them."""
    owners: dict[tuple[str, str, bool], list[str]] = {}
    for unit, what, why, guessed in dict.fromkeys(reading.scenario.unplayed):
        names = owners.setdefault((what, why, guessed), [])
        if unit:
            names.append(unit)
    problems = []
    for (what, why, guessed), names in owners.items():
        heading = "Unclear" if guessed else "Not played"
        if names:
            heading += f" for {listed(names)}"
        message = f"{heading}: {what}. {why}"
        problems.append(Problem("warning", "unplayed", message, names[0] if names else None))
    return problems


def _tally(problems: list[Problem]) -> str:
    counts = Counter(problem.severity for problem in problems)
    return ", ".join(
        f"1 {severity}" if counts[severity] == 1 else f"{counts[severity]} {severity}s"
        for severity in sorted(counts, key=SEVERITIES.index)
    )
