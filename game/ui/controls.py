"""What the mouse and the keys do on the playing screen."""

import pygame
from pygame.event import Event

from game.grid.squares import Box, Square
from game.render.view import Point, square_at
from game.ui import actions, ordering
from game.ui.aim import Aim
from game.ui.canvas import Act
from game.ui.ground import OVERLAYS
from game.ui.group import Group, March
from game.ui.keyboard import ARROWS, COMMAND, CURSOR, ENTER
from game.ui.keys import KeysDialog
from game.ui.playing import Playing
from game.ui.steering import Steering

_UNDO = pygame.K_z, pygame.K_u


class Controls:
    def __init__(self, play: Playing) -> None:
        self._play, self._camera, self._live = play, play.camera, play.live
        self._board = play.scenario.board.box
        self._steering = Steering(play.camera, play.log)
        self._keyed: Point | None = None
        self._awake, self._unit = True, ""
        self._pressed_for: Aim | None = None
        self._asked: Aim | None = None
        self._group: Group | None = None
        self._box_from: Square | None = None

    @property
    def by_keys(self) -> bool:
        return self._keyed is not None

    @property
    def point(self) -> Point | None:
        """The point of the board, in squares, at which the player is aiming."""
        view, pointer = self._camera.view, self._steering.pointer
        over = view.shown(self._board).collidepoint(pointer) and not self._steering.dragging
        inside = over and self._awake and self._board.holds(view.square(pointer))
        return self._keyed or (view.place(pointer) if inside else None)

    @property
    def group(self) -> Group | None:
        """The friends that a click would move together, if any have been picked."""
        aim, group = self._asked, self._group
        in_hand = aim and aim.decision is self._live.decision and not aim.chosen
        return group if group and group.members and in_hand else None

    @property
    def box(self) -> Box | None:
        """What is being dragged round friends, to pick them."""
        if not self._box_from:
            return None
        return Box.around(self._box_from, self._camera.view.square(self._steering.pointer))

    def march(self) -> March | None:
        """Where the group would go, as far as that has been worked out."""
        group, point = self.group, self.point
        return group.march(square_at(point)).go_on() if group and point and not self.box else None

    def begin_decision(self, aim: Aim) -> None:
        # The pointer is still where the last unit left it, and means nothing for this one.
        self._awake, self._unit = aim.unit.name == self._unit, aim.unit.name
        if self._keyed:
            self._keyed = aim.unit.at[0] + 0.5, aim.unit.at[1] + 0.5
        self._asked, self._group, self._box_from = aim, Group(self._live.match, aim), None
        aim.waiving = lambda: self._live.waiving
        if order := self._live.planner.to_aim:
            self._live.planner.to_aim = None
            aim.await_more_targets(order)

    def forget(self) -> None:
        self._keyed, self._awake = None, False

    def show_keys(self) -> None:
        self._play.shell.show_dialog(KeysDialog(self._play.shell))

    def handle(self, event: Event) -> None:
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT
        if pressed or event.type == pygame.MOUSEMOTION:
            self._keyed, self._awake = None, True
        if pressed:
            self._pressed_for = self._play.aim
        if self._pick_friends(event):
            return
        if self._steering.mouse(event):
            self._click(event.button)
        elif event.type == pygame.KEYDOWN and not self._view_key(event):
            self._game_key(event)

    def _pick_friends(self, event: Event) -> bool:
        """A click or a drag with Ctrl held. Says whether the event began or ended one."""
        left = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if left and event.type == pygame.MOUSEBUTTONDOWN and pygame.key.get_mods() & COMMAND:
            self._steering.pointer = event.pos
            if self.point and (group := self._group_to_pick()):
                self._box_from = square_at(self.point)
                group.begin_picking()
            return True
        if left and event.type == pygame.MOUSEBUTTONUP and (box := self.box):
            self._box_from = None
            if (group := self._group_to_pick()) and box.area > 1:
                group.select_within(box)
            elif group:
                group.toggle((box.x, box.y))
            return True
        return False

    def _group_to_pick(self) -> Group | None:
        aim = self._play.aim
        if not aim or aim.first or self._live.unconfirmed:
            return None
        aim.start_again()
        return self._group

    def _click(self, button: int) -> None:
        if self._play.segments.pinned:
            self._play.back_to_the_present()
        elif button == pygame.BUTTON_RIGHT:
            self._cancel()
        elif not (aim := self._play.aim) or aim is not self._pressed_for or self._live.just_asked:
            self._too_early()
        elif button == pygame.BUTTON_LEFT:
            self._confirm(aim, waypoint=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))

    def _cancel(self) -> None:
        """The only input that skips, since it can never give an order."""
        if aim := self._play.aim:
            self._live.dismiss_narration()
            self._live.drop_unconfirmed()
            if group := self.group:
                group.select(())
            aim.cancel()
        else:
            if not self._live.people:
                self._live.dismiss_narration()
            self._live.skip()

    def _too_early(self) -> None:
        """Input that would give an order, when none was being asked for."""
        pending, shell = self._live.match.pending, self._play.shell
        if pending and (pending.unit != self._unit or self._live.computers_turn):
            shell.ignore_repeats()
        if pending and not self._play.aim:
            shell.tell("Esc or a right-click skips ahead.")

    def _confirm(self, aim: Aim, *, waypoint: bool) -> None:
        if not (point := self.point):
            return
        if (group := self.group) and (march := self.march()):
            if moves := march.moves:
                group.select(())
                self._live.planner.keep_moves(moves, aim.seen)
                self._live.follow_plans()
        elif waypoint:
            aim.mark_waypoint(point)
        elif aim.leave_out(point):
            return
        elif (preview := aim.preview(point)) and preview.allowed:
            ordering.carry_out(self._live, aim, preview)
        elif friend := aim.friend_at(point):
            self._live.turn_to(friend)
        elif preview and self._live.waiving:
            self._live.give(preview.order)

    def _view_key(self, event: Event) -> bool:
        """Keys that change only what is shown. Says whether this was one."""
        play, letter = self._play, event.unicode.lower()
        overlay = next((overlay for overlay in OVERLAYS if overlay.key.lower() == letter), None)
        if event.mod & COMMAND:
            return False
        if event.key in ARROWS and event.mod & pygame.KMOD_SHIFT:
            return False
        screens: dict[str, Act] = {"p": play.show_replay, "e": play.show_desk}
        screens |= {"b": play.show_rules, "h": play.show_seats, "?": self.show_keys}
        screens |= {"w": play.show_unplayed, "o": play.next_view, "q": play.show_hint}
        if letter in ("[", "]"):
            play.segments.nudge(-1 if letter == "[" else 1)
        elif play.segments.pinned and event.key == pygame.K_ESCAPE:
            play.back_to_the_present()
        elif overlay:
            play.board.toggle(overlay)
        elif letter == "x":
            play.comparison.toggle()
        elif act := screens.get(letter):
            act()
        else:
            return self._steering.key(event)
        return True

    def _game_key(self, event: Event) -> None:
        live, aim = self._live, self._play.aim
        shift = bool(event.mod & pygame.KMOD_SHIFT)
        if event.key in _UNDO and not shift:
            live.undo()
        elif event.key in (*_UNDO, pygame.K_y):
            live.redo()
        elif event.key == pygame.K_s:
            live.save()
        elif event.key == pygame.K_m:
            self._play.shell.show_menu()
        elif self._play.segments.pinned:
            self._play.back_to_the_present()
        elif live.playback.state.outcome and event.key in (pygame.K_SPACE, *ENTER):
            self._play.show_result()
        elif event.key == pygame.K_ESCAPE:
            self._cancel()
        elif event.key == pygame.K_BACKSPACE and not (aim and aim.waypoints):
            live.cancel_plans()
        elif event.key in (pygame.K_SPACE, *ENTER) and (not aim or live.just_asked):
            self._too_early()
        elif aim:
            self._order_key(aim, event, shift=shift)

    def _order_key(self, aim: Aim, event: Event, *, shift: bool) -> None:
        letter = event.unicode.lower()
        if way := ARROWS.get(event.key) or CURSOR.get(letter):
            x, y = self.point or aim.unit.at
            self.aim_at((int(x) + way[0] + 0.5, int(y) + way[1] + 0.5))
        elif event.mod & COMMAND and event.key in (pygame.K_a, *ENTER):
            self._pick_by_key(every=event.key == pygame.K_a)
        elif letter == "n" and (targets := aim.targets()):
            now = targets.index(self._keyed) if self._keyed in targets else -1
            self.aim_at(targets[(now + 1) % len(targets)])
        elif event.key in ENTER and aim.picked and not self._keys_at_another_target(aim):
            ordering.move_on(self._live, aim)
        elif event.key in ENTER:
            self._confirm(aim, waypoint=shift)
        elif event.key == pygame.K_SPACE and shift:
            ordering.end_side(self._live, aim)
        elif event.key == pygame.K_SPACE:
            ordering.move_on(self._live, aim)
        elif event.key == pygame.K_TAB and aim.levels:
            aim.next_slot(-1 if shift else 1)
        elif event.key == pygame.K_TAB:
            aim.cheapest = not aim.cheapest
        elif event.key == pygame.K_BACKSPACE:
            del aim.waypoints[-1:]
        elif letter == "a":
            self._live.next_habit(aim.decision.side)
        elif letter == "0":
            actions.show_all(self._live, aim)
        elif letter.isdecimal() and (slot := actions.slots(self._live, aim).get(int(letter))):
            self._live.drop_unconfirmed()
            slot.act()

    def _pick_by_key(self, *, every: bool) -> None:
        if (group := self._group_to_pick()) and every:
            group.select(group.friends())
        elif group and self.point:
            group.toggle(square_at(self.point))

    def _keys_at_another_target(self, aim: Aim) -> bool:
        target = aim.target_at(self._keyed) if self._keyed else None
        return target is not None and target.name not in aim.picked

    def aim_at(self, point: Point) -> None:
        if min(point) > 0 and self._board.holds(at := square_at(point)):
            self._keyed = point
            self._camera.reveal(Box(*at))
