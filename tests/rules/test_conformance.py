"""What every rule system must do, shown on random legal games. A new system joins by existing."""

import random
from itertools import islice

import pytest
from msgspec.structs import replace

import game
from game import rules
from game.engine.applying import fold
from game.engine.events import Moved
from game.engine.guessing import known_by_name
from game.engine.offers import Shape
from game.engine.orders import Order
from game.formats.locating import bundled_scenarios
from game.grid.squares import Box, square, square_name
from tests.grid.plain_search import DIAGONALS
from tests.positions import load
from tests.sweeps import WHOLE, every

LONGEST = 4000
DEAR = 60 if WHOLE else 40
"""The most decisions of a game, for a test that does much at each."""


def random_scenario(system, dice):
    """A cramped field with something of everything. Its rim is open, so that sides can meet."""
    rows = [["."] * 11 for _ in range(8)]
    for x, y in Box(3, 1, 5, 6).squares():
        rows[y][x] = dice.choice("........~~t#ow_^x")
    posts = [("blue", "A1"), ("blue", "A4"), ("blue", "A7"), ("red", "J1"), ("red", "J4")]
    posts.append((dice.choice(["red", "green"]), "J7"))
    kinds = list(rules.system(system).kinds)
    return load(
        rules=system,
        grid="\n".join(map("".join, rows)),
        systems=["wargame"],
        square=dice.choice(["5 ft", "5 ft", "10 ft"]),
        walls=["E3|F3", "E5|F5"],
        doors=["E4|F4", "C4|D4"],
        options={
            "diagonal": dice.choice(DIAGONALS),
            "corners": dice.choice(["block", "cut"]),
            "difficult": dice.choice(["double", "plus-one", "d20"]),
            "nightfall": 4,  # Ships and knights, steered at random, may never meet.
        },
        unit=[
            {"side": side, "at": at, "kind": dice.choice(kinds), "hp": dice.randint(3, 12)}
            | ({"weapon": dice.choice(["spear", "polearm"])} if dice.random() < 0.3 else {})
            for side, at in posts
        ],
    )


def order_for(decision, offer, dice):
    target = None if offer.shape is Shape.NONE else dice.choice(offer.targets)
    return Order(decision.unit, offer.action, target, cheapest=dice.random() < 0.5)


def applicable(decision):
    """The actions behind `decision.offers`, which are far dearer to work out."""
    return [it for it in decision.actions if it.applies(decision.turn)]


def random_offer(decision, dice):
    """Drawn first and worked out after, and drawn again if it is refused."""
    actions = applicable(decision)
    while True:
        weights = [8 if it.shape is Shape.UNIT else 3 if it.quick else 1 for it in actions]
        [drawn] = dice.choices(range(len(actions)), weights)
        if not (offer := decision.offer(actions.pop(drawn))).refusal:
            return offer


def random_order(match, dice):
    """Any legal order can come up, but those that bring on a fight are likelier."""
    decision = match.pending
    decision = decision.for_unit(dice.choice([decision.unit, *decision.others]))
    offer = random_offer(decision, dice)
    enemies = match.state.enemies(match.state.units[decision.unit])
    if offer.shape is Shape.ROUTE and enemies and dice.random() < 0.7:
        nearest = min(
            offer.squares, key=lambda at: min(Box(*at).apart(it.footprint) for it in enemies)
        )
        return Order(decision.unit, offer.action, square_name(nearest), cheapest=True)
    order = order_for(decision, offer, dice)
    if (onward := match.preview(order).onward) and (squares := list(onward())):
        return replace(order, then=square_name(dice.choice(squares)))
    return order


def decisions(system, seed):
    """Yields the match and the order about to be given, at every decision of one game."""
    dice = random.Random(seed)
    match = game.Match(random_scenario(system, dice), seed)
    for _ in range(LONGEST):
        if match.pending is None:
            return
        order = random_order(match, dice)
        yield match, order, dice
        match.submit(order)
    pytest.fail("the game did not end")


def snapshot(match):
    pending = match.pending and (match.pending.unit, [it.name for it in applicable(match.pending)])
    return match.state, match.events, pending


def games(count):
    """The members of a family share their code, so each plays a few games, on seeds of its own."""
    cases, families = [], {it.name.partition("/")[0] for it in rules.systems() if "/" in it.name}
    for number, system in enumerate(rules.systems()):
        few = range(number * count, number * count + count // 5)
        seeds = few if system.name.partition("/")[0] in families else range(count)
        cases += [(system.name, seed) for seed in every(3, seeds)]
    return pytest.mark.parametrize(("system", "seed"), cases)


@games(10)
def test_games_end_go_as_previewed_cite_rules_that_exist_and_fold_to_their_state(system, seed):
    ids, state, folded = None, None, 0
    for number, (match, order, _) in enumerate(decisions(system, seed)):
        ids = ids or {rule.id for rule in match.scenario.system.rulebook}
        state, folded = (
            fold(state or match.scenario.start, match.events[folded:]),
            len(match.events),
        )
        assert state == match.state
        preview = match.preview(order)
        assert {it.rule for it in (*preview.provokes, *preview.notes) if it.rule} <= ids
        if number % 3 == seed % 3:  # Offers are dear, and change little from one order to the next.
            assert {it.rule for it in match.pending.offers} <= ids
            assert {it.refusal.rule for it in match.pending.offers if it.refusal} <= ids
        check_the_preview_is_what_happens(match, order, preview)
    assert fold(match.scenario.start, match.events) == match.state
    assert match.outcome.winner in (*match.state.sides, None)
    for event in match.events:
        assert event.text
        assert event.rules
        assert {*event.rules, *(it.rule for it in getattr(event, "modifiers", ()))} <= ids


@pytest.mark.parametrize("name", bundled_scenarios())
def test_bundled_scenarios_play_on(name):
    match, dice = game.Match(game.load(name), 1), random.Random(1)
    has_fought = False
    for number in range(300):
        if not match.pending or (has_fought and number >= DEAR and not WHOLE):
            break
        events = match.submit(random_order(match, dice))
        has_fought = has_fought or any(event.type == "attacked" for event in events)
    assert has_fought


def check_every_offer_is_accepted(match, dice):
    before = snapshot(match)
    for offer in match.pending.offers:
        if not offer.refusal:
            assert match.pending.by_name[offer.action].has_time(match.pending.turn)
            order = order_for(match.pending, offer, dice)
            preview = match.preview(order)
            assert preview.allowed, (order, preview.refusal)
            if offer.shape is Shape.ROUTE and order.cheapest:
                assert preview.cost == pytest.approx(offer.squares[square(order.target)])
            if offer.odds and not order.cheapest:
                assert preview.chance == pytest.approx(offer.odds[square(order.target)])
            assert not preview.short
            match.submit(str(order))
            assert match.undo(referee=True)
            assert snapshot(match) == before


def check_the_rest_is_refused_and_changes_nothing(match, dice):
    before, decision = snapshot(match), match.pending
    names, board = list(match.state.units), match.scenario.board
    anything = {
        Shape.NONE: [None],
        Shape.UNIT: names,
        Shape.ROUTE: [square_name(at) for at in board.box.squares()],
        Shape.SQUARE: [square_name(at) for at in board.box.squares()],
        Shape.CHOICE: ["0", "3", "many"],
        Shape.DOOR: ["E4|F4", "C4|D4", "E3|F3"],
    }
    idle = [it for it in names if it != decision.unit and it not in decision.others]
    wrong = [Order(name, decision.default) for name in idle]
    for action in decision.actions:
        offer, target = decision.offer(action), dice.choice(anything[action.shape])
        # The dying are offered under an action of their own, though any attack may name them.
        fallen = target in names and not match.state.units[target].standing
        # Nor is an invisible enemy offered, though an order may name it.
        unplaced = target in [unit.name for unit in known_by_name(match.scenario, decision)]
        if not (fallen or unplaced) and (offer.refusal or (target and target not in offer.targets)):
            wrong.append(Order(decision.unit, action.name, target))
    ids = {rule.id for rule in match.scenario.system.rulebook}
    for order in wrong:
        if short := (preview := match.preview(order)).short:
            # With dice to roll, a unit may set out for a square that it cannot get to.
            assert short.rule in ids
            assert not preview.stops or square(order.target) not in preview.stops
            continue
        named = match.state.units.get(order.target)
        if preview.allowed and named and decision.side in named.unseen_by:
            # An enemy that the side cannot place is never offered, and may be guessed at.
            assert [note.rule.split(".", 1)[1] for note in preview.notes] == ["unseen.square"]
            continue
        with pytest.raises(game.Refused) as caught:
            match.submit(order)
        assert caught.value.rule in ids
        assert match.preview(order).refusal.message == caught.value.message
    assert snapshot(match) == before


@games(5)
def test_what_is_offered_is_accepted_and_nothing_else_is(system, seed):
    """One test, since the offers are dear to work out."""
    for match, _, dice in islice(decisions(system, seed), DEAR):
        check_the_rest_is_refused_and_changes_nothing(match, dice)
        check_every_offer_is_accepted(match, dice)


def see_it_through(match, order):
    """With nobody interfering. Gives the events, who was asked where, and how many orders."""
    events, asked, given = match.submit(order), [], 1
    while match.pending and (match.pending.reaction or match.state.intents):
        decision = match.pending
        if decision.provocation:
            asked.append((decision.unit, match.state.units[order.unit].at))
        events += match.submit(Order(decision.unit, decision.decline or decision.default))
        given += 1
    return events, asked, given


def check_the_preview_is_what_happens(match, order, preview):
    """Reactions are all passed up, so that every provoking step must come up in turn."""
    if match.pending.reaction or match.state.intents or not (preview.route or preview.provokes):
        return
    events, asked, given = see_it_through(match, order)
    blows = [it for it in events if it.type == "attacked" and it.target == order.unit]
    # A charger may be struck back at; that is no free attack.
    unasked = {it.unit for it in blows if not it.rules[0].endswith("charge.length")}
    foreseen = [(it.by, it.start) for it in preview.provokes if it.by not in unasked]
    moves = [it for it in events if isinstance(it, Moved) and it.unit == order.unit]
    path = tuple(at for move in moves for at in move.path)
    whole = preview.route.squares if preview.route else ()
    assert preview.stops or unasked <= {it.by for it in preview.provokes}
    if preview.stops:
        # Dice set the distance: it keeps to the route, and ends where the odds said it might.
        assert sum(preview.stops.values()) == pytest.approx(1)
        assert (path or [preview.route.start])[-1] in preview.stops
        assert path[: len(whole)] == whole[: len(path)]
        assert len(preview.stops) == 1 or any(event.rolls for event in events)
    elif (
        preview.chance not in (None, 1)
        and (path != whole or any(it.type == "halted" and it.rolls for it in events))
        and order.action not in ("charge", "throw")
    ):
        assert any(event.rolls for event in events)  # A contest or a check was lost.
    elif not match.state.units[order.unit].standing or order.action == "part":
        assert (asked, path) == (foreseen[: len(asked)], whole[: len(path)])
    elif not any(it.type == "burst" for it in events):
        assert (asked, path) == (foreseen, whole), order
        assert sum(move.cost for move in moves) == pytest.approx(preview.cost or 0)
    for _ in range(given):
        match.undo(referee=True)


@games(5)
def test_save_load_and_undo_work_at_every_sort_of_decision(system, seed, tmp_path):
    """After each pair of actions in a row, in every reaction, and at a share of the rest."""
    tried, last = set(), None
    for number, (match, order, _) in enumerate(islice(decisions(system, seed), DEAR)):
        pair, last = (last, order.action), order.action
        if pair in tried and not match.pending.reaction and number % 8:
            continue
        tried.add(pair)
        before = snapshot(match)
        game.save(match, tmp_path / "save")
        copy = game.resume(tmp_path / "save")
        assert (snapshot(copy), copy.notice) == (before, None)
        events = copy.submit(order)
        after = snapshot(copy)
        assert copy.can_undo == (not any(event.rolls for event in events))
        assert copy.undo(referee=True)
        assert snapshot(copy) == before
        assert copy.redo() == events == match.submit(order)
        assert snapshot(copy) == after == snapshot(match)
        match.undo(referee=True)
    game.save(match, tmp_path / "save")
    assert snapshot(game.resume(tmp_path / "save")) == snapshot(match)


@pytest.mark.parametrize("system", [it.name for it in rules.systems() if it.reactions])
def test_these_games_stop_in_the_middle_of_moves(system):
    played = (match for seed in range(5) for match, _, _ in decisions(system, seed))
    openings = filter(None, (match.pending.provocation for match in played))
    assert any(it.step or it.rule.endswith(".flee") for it in openings)
