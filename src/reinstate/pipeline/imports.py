"""Describe the code that a step runs, so that a change of meaning shows and a comment does not."""

import ast
import hashlib
import sys
from collections.abc import Collection, Iterator
from functools import cache
from importlib import metadata
from importlib.util import resolve_name
from pathlib import Path

from reinstate.exports import homes
from reinstate.pipeline.project import PACKAGE

# These libraries move work about or check settings, and shape no result.
_PLUMBING = {"dask", "dask_jobqueue", "distributed", "filelock", "psutil", "pydantic", "rich"}
# The distributions behind an import, where they are not just the one of that name.
_DISTRIBUTIONS = {
    "numba": ["numba", "llvmlite", "scipy"],
    "pypandoc": ["pypandoc-binary"],
    "sklearn": ["scikit-learn"],
    "statsmodels": ["statsmodels", "patsy", "scipy"],
    "transformers": ["transformers", "tokenizers", "torch"],
    "xarray": ["xarray", "pandas"],
    "yaml": ["pyyaml"],
}


def describe_code(roots: Collection[str], skipping: Collection[str]) -> dict[str, str]:
    """Give the digest of each module that `roots` reach, and the version of each library."""
    found: dict[str, str] = {}
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name in found or name.startswith(tuple(skipping)):
            continue
        if path := _path(name):
            found[name], imports = _read(path, name)
            waiting += imports
            continue
        library = name.partition(".")[0]
        if library not in (*sys.stdlib_module_names, *_PLUMBING, PACKAGE.name):
            found |= {each: _version(each) for each in _DISTRIBUTIONS.get(library, [library])}
    return dict(sorted(found.items()))


@cache
def _version(distribution: str) -> str:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return "absent"


@cache
def _path(name: str) -> Path | None:
    """The file of one of this package's modules."""
    if name.partition(".")[0] != PACKAGE.name:
        return None
    stem = PACKAGE.parent.joinpath(*name.split("."))
    if not stem.parent.is_dir() or stem.name not in {path.stem for path in stem.parent.iterdir()}:
        return None  # asked by listing, since a file system may take `TCMSR` for `tcmsr`
    return next(filter(Path.is_file, [stem / "__init__.py", stem.with_suffix(".py")]), None)


@cache
def _read(path: Path, name: str) -> tuple[str, set[str]]:
    """Give a digest of a module's statements and data files, and the modules that it imports."""
    try:
        tree = ast.parse(path.read_bytes())
    except SyntaxError:  # the step that imports it will say where
        return "not Python", set()
    package = name if path.stem == "__init__" else name.rpartition(".")[0]
    imports: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            imports.update(_imported(node, package))
        elif isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING":
            node.body = []
        elif isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            node.body = [statement for statement in node.body if not _is_docstring(statement)]
    statements = ast.dump(tree)
    digest = hashlib.sha256(statements.encode())
    for file in sorted(path.parent.iterdir()):
        mention = file.stem if file.suffix == ".csv" else file.name
        is_data = file.suffix not in ("", ".py", ".pyi", ".yaml")
        if is_data and mention in statements and file.is_file():
            digest.update(file.read_bytes())
    return digest.hexdigest(), imports


def _is_docstring(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _imported(node: ast.Import | ast.ImportFrom, package: str) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
        return
    module = resolve_name("." * node.level + (node.module or ""), package)
    for alias in node.names:
        if _path(f"{module}.{alias.name}"):
            yield f"{module}.{alias.name}"
        else:
            yield _home(module, alias.name)


def _home(module: str, name: str) -> str:
    """Follow a public name through the packages that export it."""
    path = _path(module)
    home = homes(path).get(name) if path and path.with_suffix(".pyi").is_file() else None
    return _home(home, name) if home else module
