import html
import json
import re
import shlex
from pathlib import Path

import pytest

from game.lab import simulate

HOSTILE = "<script>alert(1)</script>"


def test_check_exits_with_1_on_an_error(footwork):
    assert footwork("check past.toml --json")["problems"][0]["severity"] == "note"
    Path("shut.toml").write_text(Path("past.toml").read_text().replace(".....", ".#..."))
    first = footwork("check shut.toml --json", status=1)["problems"][0]
    assert first.items() >= {"severity": "error", "kind": "trapped", "squares": ["A1"]}.items()


def test_sim(footwork):
    (answer,) = footwork("sim past.toml -n 8 --json")
    assert (answer["scenario"], answer["runs"]) == ("past.toml", 8)
    assert list(answer["wins"]) == ["blue", "red"]
    assert sum(answer["wins"].values()) + answer["draws"] == 8
    assert answer["mean_rounds"] >= 1
    assert "95% interval" in footwork("sim past.toml -n 2")


def test_sim_varies_an_option(footwork):
    answers = footwork("sim past.toml -n 4 --vary country=road,hills --json")
    assert [it["varied"] for it in answers] == [{"country": "road"}, {"country": "hills"}]
    assert answers[1]["differences"]["blue"]["value"] == 0


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--vary diagonal=equal", "two values"),
        ("--vary diagonl=equal,exact", "Did you mean 'diagonal'"),
        ("--vary diagonal=equal,banana", "banana"),
        ("--vary flanking=true,banana", "flanking"),
        ("--vary flanking=true,banana --rules srd5", "banana"),
        ("--vary flanking=true,false --rules skirmish", "identical games"),
        ("--vary diagonal=equal,Equal", "identical games"),
        ("--vary diagonal=equal,exact --vary diagonal=double,exact", "given twice"),
        ("--vary diagonal=equal,exact --set Diagonal=double", "given twice"),
        ("--set diagonal=banana --set diagonal=equal", "given twice"),
        ("--tactic reckless --tactic cautious", "both given"),
        ("--tactic reckles", "Did you mean 'reckless'"),
        ("--tactic green=reckless", "unknown side"),
        ("--report nowhere/out.html", "cannot be written"),
        ("--report past.toml", "would overwrite"),
    ],
)
def test_sim_refuses_bad_input(footwork, flags, said, monkeypatch):
    monkeypatch.setattr(simulate, "simulate", lambda *_: pytest.fail("games were played first"))
    assert said in footwork(f"sim past.toml -n 1 {flags}", status=2)


def test_a_save_takes_none_of_a_simulations_flags(footwork):
    footwork("run past.toml orders.txt --save a.footwork", orders="")
    assert "--round-cap" in footwork("replay a.footwork --round-cap 3 --json", status=2)


def test_sim_says_what_was_offered_and_never_used(footwork):
    (answer,) = footwork("sim past.toml -n 4 --tactic reckless --json")
    # Two people on dry land with no door between them, who must strike to win.
    assert {"shove", "crawl"} <= set(answer["unused"])
    assert not {"attack", "end", "swim", "open"} & set(answer["unused"])
    assert "shove" not in footwork("sim past.toml -n 10 --tactic random --json")[0]["unused"]
    text = footwork("sim past.toml -n 4 --tactic reckless --report out.html")
    for told in text, Path("out.html").read_text("utf-8"):
        assert f"never used them: {', '.join(answer['unused'])}." in told


def test_ctrl_c_reports_what_is_finished(footwork, monkeypatch):
    count_game = simulate.count_game

    def interrupted(match, *terms):
        if match.seed == 15:
            raise KeyboardInterrupt
        return count_game(match, *terms)

    monkeypatch.setattr(simulate, "count_game", interrupted)
    (answer,) = footwork("sim past.toml -n 50 --jobs 1 --json", status=130)
    assert answer["runs"] == simulate.BATCH
    assert "stopped after 10 of 50" in footwork.stderr


def test_the_report_keeps_text_as_text_and_its_commands_work(footwork):
    text = Path("past.toml").read_text().replace("Orc", HOSTILE).replace("red", "<i>")
    Path("odd.toml").write_text(f"title = {json.dumps(HOSTILE)}\n{text}")
    footwork("sim odd.toml -n 10 --tactic reckless --report out.html")
    page = Path("out.html").read_text("utf-8")
    assert "<script" not in page
    assert "<i>" not in page
    assert html.escape(HOSTILE) in page
    assert all(it.startswith(("data:", "#")) for it in re.findall(r'(?:src|href)="(.{5})', page))
    games = re.findall(r'Blue (wins|loses).*?class="command">footwork (.*?)<', page)
    assert len(games) == 3
    for result, command in games:
        game = footwork(" ".join(shlex.split(html.unescape(command))) + " --json")
        assert (game["winner"] == "blue") == (result == "wins")
