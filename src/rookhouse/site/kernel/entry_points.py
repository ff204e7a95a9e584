"""Finds, by reading the source, the compiled functions that Python can call in a browser."""

import ast
from collections.abc import Iterator
from pathlib import Path

import rookhouse

_PACKAGE = Path(rookhouse.__file__).parent
#: Training does not run in a browser.
_LEFT_OUT = "training"


def entry_points(package: Path = _PACKAGE) -> dict[str, str]:
    """The module of each `njit` function that plain Python names, itself or through `inner`."""
    compiled: dict[str, str] = {}
    inner: dict[str, set[str]] = {}
    named: set[str] = set()
    for file in sorted(package.rglob("*.py")):
        path, source = file.relative_to(package), file.read_bytes()
        if path.parts[0] == _LEFT_OUT or b"rookhouse.kernel" not in source:
            continue
        tree = ast.parse(source)
        known = dict(_globals(tree))
        for node in tree.body:
            used = set(_uses(node, known))
            marks = {ast.unparse(mark) for mark in getattr(node, "decorator_list", ())}
            if not isinstance(node, ast.FunctionDef) or not marks & {"njit", "inner"}:
                named |= used
            elif "inner" in marks:
                inner.setdefault(node.name, set()).update(used)
            elif node.name in compiled:
                raise ValueError(f"Two compiled functions are called {node.name}")
            else:
                compiled[node.name] = ".".join([package.name, *path.with_suffix("").parts])
    while more := {name for each in named for name in inner.get(each, ())} - named:
        named |= more
    return {name: module for name, module in compiled.items() if name in named}


def _globals(tree: ast.Module) -> Iterator[tuple[str, str]]:
    """What a file defines, or imports from the kernel: its name there, and its own."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node in tree.body:
            yield node.name, node.name
        elif isinstance(node, ast.ImportFrom) and "rookhouse.kernel" in f"{node.module}":
            yield from ((alias.asname or alias.name, alias.name) for alias in node.names)


def _uses(statement: ast.stmt, known: dict[str, str]) -> Iterator[str]:
    for node in ast.walk(statement):
        if isinstance(node, ast.Name) and node.id in known:
            yield known[node.id]
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", None) in known:
            yield node.attr
