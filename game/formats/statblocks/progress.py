"""How far the reading of one entry has come."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from game.formats.statblocks.parts import Attack, Circumstance, Condition, Effect, Save, Target


@dataclass
class Progress:
    """What has been read so far."""

    attack: Attack | None = None
    saves: list[Save] = field(default_factory=list)
    is_saving: bool = False
    """Whether "on a failure" can only mean the last of `saves`."""
    has_told_failure: bool = False
    """Whether that save's "on a failure" has come, understood or not."""
    branch: str = ""
    """The field that effects now go to: "hit", or one of the last save's."""
    target: Target | None = None
    when: tuple[Circumstance, ...] = ()
    next_save_when: tuple[Circumstance, ...] = ()
    """What must hold for the save that a sentence has announced."""
    is_sure: bool = True
    """False after a sentence that was not understood, on which the next may depend."""
    flavour: list[str] = field(default_factory=list)

    def effects(self, branch: str) -> tuple[Effect, ...]:
        holder = self.attack if branch == "hit" else self.saves[-1] if self.saves else None
        return tuple(getattr(holder, branch, ()))

    def put(self, branch: str, effects: tuple[Effect, ...]) -> None:
        if branch == "hit" and self.attack:
            self.attack = replace(self.attack, hit=effects)
        else:
            self.mark(**{branch: effects})

    def mark(self, **changes: object) -> None:
        self.saves[-1] = replace(self.saves[-1], **changes)

    def has(self, condition: str) -> Condition | None:
        held = (
            effect for effect in self.effects(self.branch)[::-1] if isinstance(effect, Condition)
        )
        return next((effect for effect in held if effect.name == condition), None)
