"""The map of the guided first fight. Its units are in `assets/guide/first-fight.toml`."""

from game.render.layout import Layout

LANE = Layout(
    name="mill-lane",
    title="Mill Lane",
    summary="",
    square="5 ft",
    outdoors=True,
    plan="""
        ~ww~.#####...=.. |ww@t#####vtt..t
        .ww~.#+++#...=.. tww|v#k.b#.t...t
        .ww..#+###...=.. tww.*#.###......
        .ww..........=.. .ww..b.CCk.*...o
        .ww..........=.. .ww*............
        =BB============= ................
        .ww............. .ww....m.......*
        ~ww~............ |ww|*..mm.......
        .ww~..uuuuu..... t@w|.tJJJJJx..*t
        .~ww~.uuuuu..... tt|w@t.....x.ttt
    """,
    sides={},
)
