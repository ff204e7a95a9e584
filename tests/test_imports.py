"""No files import each other in a circle, even inside a function or only for types."""

from graphlib import CycleError, TopologicalSorter

import grimp


def circle(package):
    graph = grimp.build_graph(package, cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return []


def test_no_files_import_each_other_in_a_circle():
    assert circle("rookhouse") == []


def test_a_hidden_circle_is_found(tmp_path, monkeypatch):
    package = tmp_path / "ring"
    package.mkdir()
    (package / "__init__.py").write_text("from ring.first import late")
    (package / "first.py").write_text("def late():\n    from . import second")
    (package / "second.py").write_text("if TYPE_CHECKING:\n    from ring import late")
    monkeypatch.syspath_prepend(tmp_path)
    assert set(circle("ring")) == {"ring", "ring.first", "ring.second"}
