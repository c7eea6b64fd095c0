"""What a system's own actions are for, so that the computer can play it without knowing them."""

from msgspec import Struct

from game.tables import read_beside

Names = tuple[str, ...]


class Purposes(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Each lists actions by name, in the order in which to try them.

    An ability needs no entry, since its preview says what it does.
    """

    one_order: bool = False
    """Whether a unit gives a single order for the round, which is carried out later."""

    get_ready: Names = ()
    """Nothing useful can be done until these are."""
    strike: Names = ()
    charge: Names = ()
    guard: Names = ()
    """Against a charge."""
    defend: Names = ()
    """Makes it harder to hurt, at a price that only looking ahead can weigh."""
    evade: Names = ()
    """Makes it harder to hit, at the price of its attack."""
    duck: Names = ()
    """Makes it harder to shoot and easier to strike, and leaves it to `get_ready` again."""
    lie_in_wait: Names = ()
    """Holds an attack for an enemy that comes near. Its first choice is a blow, the rest shots."""
    assist: Names = ()
    """Makes an enemy easier for a friend to hit."""
    repel: Names = ()
    """Pushes an enemy away at no cost."""
    wrestle: Names = ()
    """Done to an enemy beside it in place of a blow, and judged by the preview's outcomes."""
    tend: Names = ()
    """Likewise for a friend that has fallen or is held."""
    mount: Names = ()
    dismount: Names = ()
    heal: Names = ()
    recover: Names = ()
    """Heals a little at the price of its move."""
    act_again: Names = ()
    """Buys more than the turn allows."""
    keep_up: Names = ()
    """Stops something that it has cast from fading."""
    open: Names = ()
    pull: Names = ()
    """Works a lever."""
    hide: Names = ()
    search: Names = ()
    """For hidden enemies and traps."""
    listen: Names = ()
    """At a door."""
    disarm: Names = ()
    trifles: Names = ()
    """Free and slight, so that a turn with nothing else left may end. `*` stands for any word."""

    walk: Names = ()
    run: Names = ()
    """Goes farther, at the price of the attack."""
    scramble: Names = ()
    """For where walking gets no nearer."""
    climb: Names = ()
    fly: Names = ()
    tunnel: tuple[str, ...] = ()
    """A move that ends under the ground."""
    emerge: tuple[str, ...] = ()
    """One from there that ends above it."""
    rise: Names = ()
    descend: Names = ()
    explore: Names = ()
    split_up: Names = ()
    """Gives each of an exploring party an order of its own."""
    pursue: Names = ()
    """Goes after a unit that no walk brings within reach, or throws something at it."""
    sidle: Names = ()
    """Moves round an enemy and strikes it, in one order."""
    shift: Names = ()
    """A short move that is safe, and leaves the attack free."""
    retreat: Names = ()
    """Leaves a melee at some price."""

    # Where dice set the distance.
    roll_first: Names = ()
    move_and_fire: Names = ()
    """Where there is such an action, an ordinary move gives up the shot."""
    hang_back: Names = ()
    steer: Names = ()
    batter: Names = ()
    serve_gun: Names = ()
    form_up: Names = ()

    # These name conditions and links.
    guarding: Names = ()
    """The conditions that `guard` gives."""
    scrambling: Names = ()
    """Those in which a unit may have to `scramble` on any ground."""
    fighting_formation: str = ""
    marching_formation: str = ""
    crew_link: str = ""

    @classmethod
    def beside(cls, module: str) -> "Purposes":
        """From the `purposes.toml` in the folder of this file."""
        return read_beside(module, "purposes.toml", cls)
