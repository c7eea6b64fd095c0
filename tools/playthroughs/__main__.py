"""Record the games that are missing, check that all still play the same, or accept a change."""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from game import BadInput, rules
from tools.playthroughs.checking import accept, differences
from tools.playthroughs.playing import record
from tools.playthroughs.subjects import subjects

KEPT = Path(__file__).parents[2] / "tests" / "playthroughs"


def main(arguments: Sequence[str] | None = None) -> int:
    folders = {system.name: system.name.replace("/", "-") for system in rules.systems()}
    parser = argparse.ArgumentParser("python -m tools.playthroughs", description=__doc__)
    parser.add_argument("command", choices=("record", "check", "accept"))
    parser.add_argument("system", nargs="?", choices=folders, metavar="SYSTEM")
    parser.add_argument("--into", type=Path, default=KEPT, metavar="DIR", help="the recordings")
    parser.add_argument("--whole", action="store_true", help="record more games, to their ends")
    given = parser.parse_intermixed_args(arguments)
    if given.whole and given.into.resolve() == KEPT.resolve():
        parser.error("whole games are too long to keep in the project. Give --into DIR.")
    names = [given.system] if given.system else list(folders)
    if given.command == "record":
        for name in names:
            _record(name, given.into / folders[name], whole=given.whole)
        return 0
    paths = [path for name in names for path in sorted((given.into / folders[name]).glob("*.txt"))]
    if not paths:
        parser.error(f"{given.into} holds no such recordings. Record them first.")
    return _check(paths) if given.command == "check" else _accept(paths)


def _record(system: str, folder: Path, *, whole: bool) -> None:
    for subject in subjects(rules.system(system), whole=whole):
        path = folder / f"{subject.name}.txt"
        if path.exists():
            continue
        recording, telling = record(subject, whole=whole)
        recording.write(path)
        if not telling:
            print(f"{system}: {subject.name} made no difference to any game.")


def _check(paths: Sequence[Path]) -> int:
    games: Counter[str] = Counter()
    for path in paths:
        try:
            for difference in differences(path):
                print(difference.diff, end="\n\n")
                games.update(difference.kinds)
        except BadInput as error:
            print(f"{path}: {error}", end="\n\n")
            games["refused scenario"] += 1
    summary = ", ".join(f"{kind} {count}" for kind, count in games.most_common())
    print(f"{len(paths)} files. Games that differ: {summary or 'none'}.")
    return 1 if games else 0


def _accept(paths: Sequence[Path]) -> int:
    status = 0
    for path in paths:
        try:
            accept(path)
        except BadInput as error:
            print(f"{path} is left as it was: {error}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
