"""A game open in the window: it gives the orders, takes them back, and autosaves."""

import math
from functools import partial
from pathlib import Path

from game.engine import match as matches
from game.engine.match import Match
from game.engine.offers import Decision
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.real_dice import next_roll
from game.engine.rulings import Assisted, Ruling
from game.engine.scenario import Scenario
from game.formats.improvising import give_ruling
from game.lessons.practice import Practice
from game.ui import pondering, preferences, saves, undoing
from game.ui.action_bar import ActionBars
from game.ui.announcer import Announcer
from game.ui.canvas import Act
from game.ui.clicks import Clicks
from game.ui.computer_turns import ComputerTurns
from game.ui.habits import Habit, Habits
from game.ui.late_presses import LatePresses
from game.ui.plans import Planned, Planner, Plans
from game.ui.referee.prompts import DicePrompt, WaiverPrompt
from game.ui.screen import Shell
from game.ui.seating import Seating
from game.ui.shown_game import ShownGame

_COMPUTERS_PACE = 1.5
_MOST_UNSEEN_ORDERS = 200
"""In one frame, so that the window lives even if the unseen fight on among themselves."""


class LiveGame(ShownGame):
    def __init__(self, shell: Shell, match: Match, opened_from: Path | None) -> None:
        super().__init__(match)
        self.habits, self.bars = Habits(), ActionBars()
        self._undoable = undoing.Undoable(self.chronicle)
        self._computer = ComputerTurns(match)
        self._announcer = Announcer(match.state)
        self.autosaves = True
        self.ends_turns = True
        """Whether a turn with nothing left may end by itself, if the user likes that."""
        self.planner, self._clicks, self.late = Planner(), Clicks(), LatePresses()
        self._begun = bool(matches.orders_given(match))
        self.refereed = bool(match.state.units)
        """Whether the referee's desk may be opened. The next two are its switches."""
        self.waiving = self.real_dice = False
        self._rolling = False
        self._skipping: int | None = None
        """The round in which Skip was pressed, until there is no more to skip."""
        self._last_ordered = ""
        self.unconfirmed: Preview | None = None
        """A side's last secret order, held back so that all of them can be looked over."""
        self.shell = shell
        self._instead: Decision | None = None
        self._autosave = saves.Autosave(match, opened_from)
        self._pass_on_notice()

    @property
    def decision(self) -> Decision | None:
        """The question before the players, once they have seen all that led to it."""
        self._pass_the_seat()
        waiting = self.playback.busy or self._rolling or self._computers_move
        return None if waiting else self._instead or self.match.pending

    def reseat(self, scenario: Scenario) -> None:
        """Carry on the same game, with the sides played as `scenario` says."""
        was = self.match.scenario
        if (set(scenario.computer), scenario.tactics) != (self.computer_sides, was.tactics):
            self.match = matches.resume(scenario, matches.record_of(self.match))
            self.computer_sides, self._computer = set(scenario.computer), ComputerTurns(self.match)
            self.seating = Seating(self.match)
            self._start_afresh()

    def tick(self, seconds: float) -> bool:
        """Show what has happened, and then let the computer play. Says whether either did."""
        if self._autosave.missing:
            self._write_autosave()
        if self.seating.curtained:
            return False
        if not self._begun:
            self._begun = True
            if self._give_unasked(planned=True):  # The first unit may be surprised.
                self._keep()
        hurried = self.computers_turn or self.seating.catching_up
        busy, pace = self.playback.busy, _COMPUTERS_PACE if hurried else 1
        pending = self.match.pending
        another = busy and pending and pending.unit != self._last_ordered
        changing = bool(self.thinking or (self.computers_turn and busy) or another)
        self.late.tick(seconds, changing=changing, busy=busy)
        self.playback.play(seconds * pace if self._skipping is None else math.inf)
        self.seating.catching_up &= self.playback.busy
        watched_enough = not self.people and self._skipping != self.match.state.round
        if not self._computers_move or watched_enough:
            self._skipping = None
        played, was_pondering = False, self.pondering
        # The unseen play within the frame, since a pause would give them away.
        for _ in range(_MOST_UNSEEN_ORDERS):
            if (played and self.thinking) or not self._let_computer_play():
                break
            played = True
        self._pass_the_seat()
        if not self.seating.curtained:
            self._announcer.follow(self.playback.seen, self.decision, self.people)
        if self.planner.notices and self.decision and not self.seating.curtained:
            self.shell.tell(self.planner.take_notices(self.playback.side))
        if played and not busy and self.playback.busy and not self.seating.curtained:
            pondering.draw_again()  # Nothing has moved yet, so the picture on show still holds.
            return False
        return played or busy or self.seating.curtained or self.pondering != was_pondering

    def skip(self) -> None:
        """To a person's next decision; or, if the computer has every side, to the next round."""
        self.playback.skip()
        self._skipping = self.match.state.round

    @property
    def just_asked(self) -> bool:
        """A key that is pressed now was meant for what has just ended, not for this decision."""
        return self.late.just_asked

    def _let_computer_play(self) -> bool:
        if self.playback.busy or self._rolling or self.shell.dialog or not self._computers_move:
            return False
        # An expert that nobody sees does not stop to look ahead.
        at_once = bool(self.people) and not self.thinking
        # If it goes wrong the players are left in charge, or it would go wrong every frame.
        sides, self.computer_sides = self.computer_sides, set()
        if order := self._computer.order(at_once=at_once):
            self._submit(Assisted(order))
        self.computer_sides = sides
        if order:
            self._carry_on()
        return order is not None

    @property
    def pondering(self) -> bool:
        return self._computer.pondering

    def turn_to(self, name: str) -> None:
        """Give another of the side's units its order first, where the rules leave that open."""
        pending = self.match.pending
        if pending and self.decision and self.match.state.units[name].side == pending.side:
            self._instead = pending.for_unit(name)

    def give(self, order: Order, then: Planned | None = None) -> None:
        self.dismiss_narration()
        if not (self.match.pending and self.match.pending.reaction):
            self.planner.follow_with(then)
        preview = self.match.preview(order)
        if self.waiving and preview.refusal:
            waive = partial(self._give, Assisted(preview.order, waived=True))
            self.shell.show_dialog(WaiverPrompt(self.shell, preview, waive))
        elif preview.allowed and self._ends_secrets():
            self.unconfirmed = preview
            self.shell.ignore_repeats()
        else:
            self._give(Assisted(order))

    def confirm(self) -> None:
        if self.unconfirmed:
            order, self.unconfirmed = self.unconfirmed.order, None
            self._give(Assisted(order))

    def drop_unconfirmed(self) -> None:
        self.unconfirmed = None

    def _ends_secrets(self) -> bool:
        pending, units = self.match.pending, self.match.state.units
        if not (pending and pending.secret and self.curtains):
            return False
        return all(units[name].side != pending.side for name in pending.others)

    def rule(self, ruling: Ruling) -> None:
        self._clicks.note(self.match, unasked=False)
        self.playback.add(give_ruling(self.match, ruling))
        self.scenario = self.match.scenario
        self._carry_on(planned=False)  # The referee may have more to do in this turn.

    def rewind(self, orders: int | None = None) -> None:
        if matches.rewind(self.match, orders):
            self._start_afresh()
        else:
            self.shell.tell("The game is at its start.")

    def follow_plans(self) -> None:
        """Those that a click has just made."""
        self.dismiss_narration()
        self._carry_on(asked=True)

    def cancel_plans(self) -> None:
        """The standing moves of the side in the seat, and any side's passing."""
        self.planner.cancel(self.playback.side)
        self._clicks.keep(self.match, self.planner.plans)

    def set_habit(self, side: str, habit: Habit) -> None:
        self.habits[side] = habit
        if self.habits.answer(self.match.pending):
            self.shell.ignore_repeats()
            self._carry_on()

    def next_habit(self, side: str) -> None:
        self.set_habit(side, self.habits.after(side))

    @property
    def can_undo(self) -> bool:
        """The computer's orders alone do not count, since it would give them again."""
        if self.unconfirmed:
            return True
        if isinstance(self.match, Practice):
            return self.match.can_undo
        units = self.match.state.units
        return any(units[order.unit].side in self.people for order in self._to_undo())

    def _to_undo(self) -> list[Order]:
        side = self.playback.side
        rivals = set(self.people) - {side} if self.seating.is_private else set()
        return self._undoable.orders(self.match, side, rivals)

    def undo(self) -> None:
        if self.unconfirmed:
            self.drop_unconfirmed()
            return
        if not self.can_undo:
            beyond = " The referee can rewind further: press E." if self.refereed else ""
            self.shell.tell(f"Undo stops at a roll, a ruling, or anything found out.{beyond}")
            return
        self._clicks.undo(self.match, self._to_undo(), self.people, self.habits)
        self._start_afresh(self._clicks.plans_at(self.match))

    def redo(self) -> None:
        if not self.match.can_redo:
            self.shell.tell("There is nothing to redo.")
            return
        self.playback.add(self._clicks.redo(self.match))
        self.planner.plans = self._clicks.plans_at(self.match)
        self._carry_on()

    def save(self) -> None:
        self.shell.tell(f"Saved as {saves.save_copy(self.match)}{self.planner.unsaved}")

    def _carry_on(self, *, planned: bool = True, asked: bool = False) -> None:
        """`asked` is whether a click has just made the plans, so that Undo should stop here."""
        self.unconfirmed = None
        self._give_unasked(planned=planned, asked=asked)
        self._keep()

    def _give_unasked(self, *, planned: bool, asked: bool = False) -> bool:
        """Every order that needs no more from the players. Says whether there was one."""
        match, given = self.match, False
        may_end = self.ends_turns and preferences.current().end_turns and not self.waiving
        self.planner.ended.clear()
        while not self._rolling and (pending := match.pending):
            order = self.habits.answer(pending)
            if planned and not order:
                order = self.planner.next_order(match, self.people, self._last_ordered, may_end)
            if not order:
                break
            if order.action != pending.default and not pending.reaction and self._ends_secrets():
                self.unconfirmed = match.preview(order)
                break
            self._submit(Assisted(order), unasked=given or not asked)
            given = True
        if self.planner.ended:
            self.late.expect_an_end(self.planner.ended[-1])
        return given

    def _give(self, order: Assisted) -> None:
        self._submit(order, partial(setattr, self, "_rolling", False))
        self._carry_on()

    def _submit(self, order: Assisted, cancel: Act | None = None, *, unasked: bool = False) -> None:
        """Carry the order out; or, if it needs real dice, ask for them first."""
        self._clicks.note(self.match, unasked=unasked)
        if not unasked:
            self.late.expect_an_end(None)
        if self.real_dice and (wanted := next_roll(self.match, order)):
            self._rolling = True
            prompt = DicePrompt(self.shell, self.match, order, wanted, self._rolled, cancel)
            self.shell.show_dialog(prompt)
        else:
            self._carry_out(order)

    def _rolled(self, order: Assisted) -> None:
        self._rolling = False
        self._carry_out(order)
        self._carry_on()

    def _carry_out(self, order: Assisted) -> None:
        match, helped = self.match, order.waived or order.dice
        self._last_ordered = order.order.unit
        self.playback.add(matches.rule(match, order) if helped else match.submit(order.order))

    def _start_afresh(self, plans: Plans | None = None) -> None:
        self.planner, self.unconfirmed = Planner(plans, explained=self.planner.explained), None
        self.late.expect_an_end(None)
        self.playback, self._skipping = self._from_now(self.playback.side), None
        self.seating.go_back(len(self.playback.told))
        self._pass_on_notice()
        self._keep()

    def _keep(self) -> None:
        self._instead = None
        self._clicks.keep(self.match, self.planner.plans)
        self._write_autosave()

    def _write_autosave(self) -> None:
        if self.autosaves and (trouble := self._autosave.try_to_write(self.match)):
            self.shell.tell(trouble, trouble=True)

    def _pass_on_notice(self) -> None:
        if self.match.notice:
            self.shell.tell(self.match.notice, trouble=True)
            self.match.notice = None
