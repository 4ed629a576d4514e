import ast

import pytest

from reinstate.pipeline.project import PACKAGE

SOURCES = {str(p.relative_to(PACKAGE)): p.read_text("utf-8") for p in sorted(PACKAGE.rglob("*.py"))}
COMPILED = {
    name: source for name, source in SOURCES.items() if "@njit" in source or "= njit" in source
}


def in_kernels(source):
    nodes = [
        node
        for function in ast.parse(source).body
        for decorator in map(ast.unparse, getattr(function, "decorator_list", []))
        if any(word in decorator for word in ("jit", "kernel", "step"))
        for statement in function.body
        for node in ast.walk(statement)
    ]
    assert nodes
    return nodes


@pytest.mark.parametrize("name", COMPILED)
def test_a_kernel_uses_nothing_from_another_file(name):
    """Numba's cache notices edits to a kernel's own file only."""
    imported = {
        alias.asname or alias.name
        for node in ast.parse(COMPILED[name]).body
        if isinstance(node, ast.ImportFrom) and node.module.startswith("reinstate")
        for alias in node.names
    }
    used = {node.id for node in in_kernels(COMPILED[name]) if isinstance(node, ast.Name)}
    assert not used & imported


@pytest.mark.parametrize("name", [name for name in COMPILED if "fastmath" in COMPILED[name]])
def test_fast_kernels_do_not_depend_on_the_order_of_compiling(name):
    """Numba compiles ** once per process, with the flags of the first kernel that uses it."""
    assert not any(isinstance(node, ast.Pow) for node in in_kernels(COMPILED[name]))
