"""Prints the lowest version that pyproject.toml allows of each dependency, as pip constraints."""

import tomllib
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent / "pyproject.toml"
_FOR_USERS = ("cluster", "fast")


def floors() -> list[str]:
    project = tomllib.loads(PROJECT.read_text("utf-8"))["project"]
    wanted = list(project["dependencies"])
    for extra in _FOR_USERS:
        wanted += project["optional-dependencies"][extra]
    return [requirement.replace(">=", "==") for requirement in wanted]


if __name__ == "__main__":
    print("\n".join(floors()))
