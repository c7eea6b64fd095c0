"""How the name of a creature's own ability or status is shown."""


def short(name: str) -> str:
    """Without its owner: "ghoul/bite" is "bite"."""
    return name.rpartition("/")[2]
