import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import game
from tools.make_docs import rule_pages

ROOT = Path(__file__).parent.parent
PAGES = rule_pages()


@pytest.mark.parametrize("name", PAGES)
def test_rule_pages_are_up_to_date(name):
    assert (ROOT / "docs" / "rules" / f"{name}.md").read_text("utf-8") == PAGES[name]


def test_the_scenario_examples_load(tmp_path):
    page = (ROOT / "docs" / "scenarios.md").read_text("utf-8")
    scenario, *_ = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    page = (ROOT / "docs" / "house-rules.md").read_text("utf-8")
    house, *_ = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    (tmp_path / "scenario.toml").write_text(scenario)
    (tmp_path / "house.toml").write_text(house)
    loaded = game.load(tmp_path / "scenario.toml", rules=tmp_path / "house.toml")
    assert (list(loaded.start.units), loaded.terrain_costs) == (["Ada", "Orc 1"], {"woods": 3})


def test_the_readme_shows_what_the_command_prints():
    page = (ROOT / "README.md").read_text("utf-8")
    command, shown = re.search(r"\$ footwork (.*?)\n(.*?)```", page, re.DOTALL).groups()
    line = [sys.executable, "-X", "utf8", "-m", "game", *shlex.split(command)]
    assert subprocess.check_output(line, encoding="utf-8") == shown


def shell_examples():
    pages = (it.read_text("utf-8") for it in sorted((ROOT / "docs").glob("*.md")))
    blocks = (block for page in pages for block in re.findall(r"```sh\n(.*?)```", page, re.DOTALL))
    return [line for block in blocks for line in re.findall(r"(?m)^footwork (.*)$", block)]


@pytest.mark.parametrize("line", shell_examples())
def test_the_shell_examples_run(footwork, line):
    fewer_games = {"sim": "-n 2", "battle": "--trials 0"}.get(line.split()[0], "")
    said = footwork(f"{line} {fewer_games}")
    written = re.findall(r"(?:-o|--report) (\S+)", line)
    assert said or written
    assert all(Path(it).stat().st_size for it in written)


MANUAL = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def links(page):
    """Each link within the project, as the file and the heading that it names."""
    for file, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        yield (page.parent / file).resolve() if file else page, heading


def headings(page):
    """As GitHub names them in a link."""
    titles = re.findall(r"(?m)^#+ (.*)$", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def test_every_link_leads_somewhere():
    broken = [
        f"{page.name}: {file.name}#{heading}"
        for page in MANUAL
        for file, heading in links(page)
        if not file.exists() or (heading and heading not in headings(file))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    readme, *pages = MANUAL
    assert {page.resolve() for page in pages} <= {file for file, _ in links(readme)}
