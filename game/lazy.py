"""Work that is put off until somebody reads it, which in a simulation is mostly never."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

_Item = TypeVar("_Item")
_Key = TypeVar("_Key")

if TYPE_CHECKING:
    from functools import cached_property
else:

    class cached_property:  # noqa: N801
        """The standard one, less the lock that makes it slow in Python 3.11."""

        def __init__(self, work: Callable[[Any], Any]) -> None:
            self._work, self._name, self.__doc__ = work, work.__name__, work.__doc__

        def __get__(self, instance: Any, owner: type | None = None) -> Any:
            if instance is None:
                return self
            value = instance.__dict__[self._name] = self._work(instance)
            return value


__all__ = ["Gradual", "Joined", "Later", "cached_property"]


class Gradual(Mapping[_Key, _Item]):
    """Reads as the table that `work` returns. The window can first go through it `in_steps`.

    >>> def work():
    ...     yield
    ...     return {"a": 1}
    >>> Gradual(work()) == {"a": 1}
    True
    """

    def __init__(self, work: Generator[None, None, dict[_Key, _Item]]) -> None:
        self._work = work
        self._made: dict[_Key, _Item] | None = None

    def in_steps(self) -> Iterator[None]:
        while self._made is None:
            try:
                next(self._work)
            except StopIteration as end:
                self._made = end.value or {}  # Work that has raised ends with nothing.
            yield

    @cached_property
    def whole(self) -> dict[_Key, _Item]:
        for _ in self.in_steps():
            pass
        assert self._made is not None
        return self._made

    def __getitem__(self, key: _Key) -> _Item:
        return self.whole[key]

    def __iter__(self) -> Iterator[_Key]:
        return iter(self.whole)

    def __len__(self) -> int:
        return len(self.whole)


class Joined(Mapping[str, _Item]):
    """Several tables read as one. The first to have a name decides, and no later one is asked."""

    def __init__(self, *tables: Mapping[str, _Item]) -> None:
        self._tables = tables

    def __getitem__(self, name: str) -> _Item:
        for table in self._tables:
            if name in table:
                return table[name]
        raise KeyError(name)

    def __contains__(self, name: object) -> bool:
        return any(name in table for table in self._tables)

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys(name for table in self._tables for name in table))

    def __len__(self) -> int:
        return sum(1 for _ in self)


class Later(Sequence[_Item]):
    """Reads as a tuple, which is made when it is first read.

    >>> Later(lambda: "ab") == ("a", "b")
    True
    """

    def __init__(self, make: Callable[[], Iterable[_Item]]) -> None:
        self._make = make

    @cached_property
    def _items(self) -> tuple[_Item, ...]:
        return tuple(self._make())

    def __getitem__(self, index: Any) -> Any:
        return self._items[index]

    def __iter__(self) -> Iterator[_Item]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __eq__(self, other: object) -> bool:
        return self._items == (other._items if isinstance(other, Later) else other)

    def __repr__(self) -> str:
        return repr(self._items)
