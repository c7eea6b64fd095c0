"""import-linter keeps the packages in order. This keeps circles out from between modules."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def circle_in(package):
    """Modules that import each other, or None. Late imports and those for types alone count."""
    graph = grimp.build_graph(package, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return None


def test_no_modules_import_each_other_in_a_circle():
    circle = circle_in("game")
    assert circle is None, " imports ".join(circle)


@pytest.mark.parametrize(
    ("second", "found"),
    [
        ("", set()),
        ("from sample import first", {"sample.first", "sample.second"}),
        ("def late():\n    import sample.first", {"sample.first", "sample.second"}),
        ("if TYPE_CHECKING:\n    import sample.first", {"sample.first", "sample.second"}),
    ],
)
def test_a_circle_is_found_however_it_is_written(tmp_path, monkeypatch, second, found):
    package = tmp_path / "sample"
    package.mkdir()
    (package / "__init__.py").write_text("from sample import first, second")
    (package / "first.py").write_text("from sample import second")
    (package / "second.py").write_text(second)
    monkeypatch.syspath_prepend(tmp_path)
    assert set(circle_in("sample") or ()) == found
