"""Decisions and their offers: all that the window, the computer and the tests know of the rules."""

import math
import re
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from game.engine.event_log import EventLog
from game.engine.orders import Order
from game.engine.phrases import meant
from game.engine.previews import Preview, Provocation
from game.engine.rulebook import Rulebook
from game.engine.state import State
from game.errors import Refused
from game.grid.squares import Square, square_name
from game.lazy import cached_property

Turn = TypeVar("Turn")
"""Whatever a rule system's actions need to know about the moment of deciding."""
Own = TypeVar("Own")

Script = Generator["Decision", "Plan", None]
"""Play that may stop to ask: it yields a decision, and is sent the checked answer."""

Asking = Generator["Decision", "Plan", bool]
"""Likewise, and it ends with a yes or a no."""

RULING = "referee"
"""The action in a plan that is the human referee's. It is no answer, so the rules ask again."""


class Shape(StrEnum):
    """What an action is aimed at."""

    NONE = "none"
    UNIT = "unit"
    ROUTE = "route"
    SQUARE = "square"
    DOOR = "door"
    CHOICE = "choice"


class Plan(Struct, frozen=True):
    """An order that has been checked, and the way to carry it out."""

    preview: Preview
    effect: Callable[[EventLog], Script | Asking | None] = lambda log: None

    def carry_out(self, log: EventLog) -> Script:
        try:
            yield from self.effect(log) or ()
        except CutShort as cut:
            if cut.args[0] is not self:
                raise


class CutShort(Exception):
    """Thrown in at a reaction, to end the plan that it names where that plan now stands."""


class Scope(NamedTuple):
    """What an action can do at this moment."""

    hint: str
    targets: tuple[str, ...] = ()
    squares: Mapping[Square, float] = {}
    """Where the unit may end up, with the cost; or the squares to aim at, with the range."""
    band: float | None = None
    """The cost up to which the reach overlay outlines `squares`."""
    odds: Mapping[Square, float] = {}
    """Where dice set the distance: the chance of getting to each of `squares`."""
    unrolled: frozenset[Square] = frozenset()
    """Those of them that need no roll."""
    most_targets: int = 1


@dataclass(frozen=True)
class Action(Generic[Turn]):
    """One thing that a unit can be told to do. `scope` and `plan` raise `Refused`."""

    name: str
    label: str
    rule: str
    shape: Shape
    scope: Callable[[Turn], Scope]
    plan: Callable[[Turn, Order], Plan]
    applies: Callable[[Turn], bool] = lambda turn: True
    """A rare action is left out of the offers until it could matter."""
    aliases: tuple[str, ...] = ()
    quick: bool = False
    """Whether a plain click on one of its targets means this action."""
    leaves_time: bool = False
    """Whether the order may go on, with `then`, to a move."""
    target_optional: bool = False
    """Whether a written order may leave the target out, as in a bare `dash`."""
    most_targets: int = 1
    """In any case. Its scope says how many an order with no higher slot may name now."""
    ability: str | None = None
    """The name of the ability that it uses, if it is one."""
    terms: Callable[[Turn], str] = lambda turn: ""
    """For an ability: its cost, and the uses that are left."""
    describe: Callable[[], str] = str
    """For an ability: its rule, as written from its steps."""
    slots: Callable[[Turn], Mapping[int, int]] = lambda turn: {}
    """For a spell that gains from a higher slot: each level left, with its most targets."""
    uses: Callable[[Turn], float] = lambda turn: math.inf
    """For an ability: how many are left."""
    nature: Callable[[], tuple[str, ...]] = tuple
    """For an ability: words for what it does, such as "fire" and "cone", the most telling first."""
    has_time: Callable[[Turn], object] = lambda turn: True
    """A quick look, for the computer. If it is false, `scope` and `plan` are sure to refuse."""

    @staticmethod
    def named(
        name: str,
        shape: Shape,
        scope: Callable[[Own], Scope],
        plan: Callable[[Own, Order], Plan],
        applies: Callable[[Own], bool] = lambda turn: True,
        *,
        rule: str = "",
        label: str = "",
        **more: Any,
    ) -> "Action[Own]":
        """One whose name is also its label and its rule, unless those are given."""
        label = label or name.replace("-", " ").capitalize()
        return Action(name, label, rule or name, shape, scope, plan, applies, **more)

    @property
    def words(self) -> tuple[str, ...]:
        return self.name, *self.aliases


def words_for(*groups: Sequence[Action[Any]]) -> tuple[str, ...]:
    return tuple(word for group in groups for action in group for word in action.words)


@dataclass
class Offer:
    """An action, with its legal targets or the reason why it has none."""

    action: str
    label: str
    rule: str
    shape: Shape
    quick: bool
    hint: str
    squares: Mapping[Square, float] = field(default_factory=dict, repr=False)
    band: float | None = None
    refusal: Refused | None = None
    _targets: tuple[str, ...] = field(default=(), repr=False)
    odds: Mapping[Square, float] = field(default_factory=dict, repr=False)
    unrolled: frozenset[Square] = field(default=frozenset(), repr=False)
    most_targets: int = 1
    ability: str | None = None
    terms: Callable[[], str] = field(default=str, compare=False, repr=False)
    """For an ability: its cost, and the uses that are left."""
    describe: Callable[[], str] = field(default=str, compare=False, repr=False)
    """For an ability: its rule, as written from its steps."""
    slots: Callable[[], Mapping[int, int]] = field(default=dict, compare=False, repr=False)
    """For a spell that gains from a higher slot: each level left, with its most targets."""

    @cached_property
    def targets(self) -> tuple[str, ...]:
        """The names that complete an order for this action."""
        by_square = self.shape in (Shape.ROUTE, Shape.SQUARE)
        return tuple(map(square_name, self.squares)) if by_square else self._targets


@dataclass
class Decision:
    """Who must answer now, which is not always the unit whose turn it is."""

    side: str
    unit: str
    prompt: str
    actions: Sequence[Action[Any]] = field(repr=False)
    turn: object = field(repr=False)
    book: Rulebook = field(repr=False)
    default: str
    """The action that moves play on: ending the turn, or taking the reaction."""
    decline: str | None = None
    """For a reaction, the action that passes it up."""
    provocation: Provocation | None = None
    """For a reaction, the step that the unit whose turn it is was about to take."""
    secret: bool = False
    """Whether the other sides should not see the answer."""
    others: Mapping[str, Callable[[], "Decision"]] = field(default_factory=dict, repr=False)
    """Units that may answer first instead, each with its own decision."""
    state: State | None = field(default=None, repr=False)
    """In which it is asked, if it is a unit's own order and no reaction."""
    supposing: Callable[[State], "Decision"] | None = field(default=None, repr=False)
    """For such an order: the same question, were the state otherwise."""
    truth: State | None = field(default=None, repr=False, compare=False)
    """For the engine alone: the whole state, where `state` is only the side's view of it."""

    def for_unit(self, name: str) -> "Decision":
        return self.others[name]() if name in self.others else self

    @property
    def reaction(self) -> bool:
        return self.decline is not None

    def applies(self, action: Action[Any]) -> bool:
        return action.applies(self.turn)

    def plan(self, action: Action[Any], order: Order) -> Plan:
        """For an order that is spelt as the game spells it. A refusal comes back in its preview."""
        try:
            return action.plan(self.turn, order)
        except Refused as refusal:
            return refused(order, action, refusal)

    @cached_property
    def offers(self) -> tuple[Offer, ...]:
        return tuple(self.each_offer())

    def each_offer(self) -> Iterator[Offer]:
        """`offers`, each worked out only when it is come to."""
        made = self._offers_made
        for number, action in enumerate(self.actions):
            if number not in made:
                made[number] = self.offer(action) if action.applies(self.turn) else None
            if offer := made[number]:
                yield offer

    @cached_property
    def _offers_made(self) -> dict[int, Offer | None]:
        return {}

    @cached_property
    def by_name(self) -> Mapping[str, Action[Any]]:
        """The actions, by their names alone."""
        index = _index(self.actions)
        if not index.namesakes:
            return index.by_name
        own = {action.name: action for action in index.namesakes if action.applies(self.turn)}
        return {**index.by_name, **own} if own else index.by_name

    def action(self, word: str) -> Action[Any] | None:
        if action := self.by_name.get(word):
            return action
        words, word = _index(self.actions).by_word, re.sub("[ _]", "-", word.casefold())
        action = words.get(word) or words.get(meant(word, words) or "")
        return action and self.by_name[action.name]

    def offer(self, action: Action[Any]) -> Offer:
        about = action.name, action.label, self.book.id(action.rule), action.shape, action.quick
        try:
            scope = action.scope(self.turn)
        except Refused as refusal:
            # Its traceback would keep every frame that it passed, in a cycle.
            offer = Offer(*about, refusal.brief, refusal=refusal.with_traceback(None))
        else:
            hint, targets, squares, band, odds, unrolled, most = scope
            most = action.most_targets if action.shape is Shape.SQUARE else most
            offer = Offer(*about, hint, squares, band, None, targets, odds, unrolled, most)
        if action.ability:
            offer.ability, offer.terms = action.ability, partial(action.terms, self.turn)
            offer.describe = action.describe
            if not offer.refusal:
                offer.slots = partial(action.slots, self.turn)
        return offer


def refused(order: Order, action: Action[Any] | None, refusal: Refused) -> Plan:
    to = "to" if action and action.shape is Shape.ROUTE else None
    title = " ".join(filter(None, (action.label if action else order.action, to, order.target)))
    return Plan(Preview(order, title, refusal=refusal.with_traceback(None)))


class _Index(NamedTuple):
    by_name: Mapping[str, Action[Any]]
    by_word: Mapping[str, Action[Any]]
    """By name or alias."""
    namesakes: Sequence[Action[Any]]
    """Those that share a name, as two creatures' bites do. A unit has only one of them."""
    actions: Sequence[Action[Any]]


_INDEXES: dict[int, _Index] = {}


def _index(actions: Sequence[Action[Any]]) -> _Index:
    """A system hands over the same list at every decision."""
    # Hashing the list would cost more than searching it. The entry holds it, so its id is safe.
    return _INDEXES.get(id(actions)) or _new_index(actions)


def _new_index(actions: Sequence[Action[Any]]) -> _Index:
    if len(_INDEXES) > 256:
        _INDEXES.clear()
    last_first = actions[::-1]
    words = {word.replace(" ", "-"): action for action in last_first for word in action.words}
    names = {action.name: action for action in last_first}
    namesakes = [action for action in last_first if names[action.name] is not action]
    index = _INDEXES[id(actions)] = _Index(names, words, namesakes, actions)
    return index
