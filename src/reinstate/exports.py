"""Import a package's public names on first use, from wherever its ``__init__.pyi`` says."""

import re
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any


def homes(file: str | Path) -> dict[str, str]:
    """Give the module that defines each public name of a package, from its ``__init__.py``."""
    stub = Path(file).with_suffix(".pyi").read_text(encoding="utf-8")
    imports = re.findall(r"^from (\S+) import \(?\s*(\w+)", stub, re.MULTILINE)
    return {name: module for module, name in imports}


def exported(
    package: str, file: str
) -> tuple[Callable[[str], Any], Callable[[], list[str]], list[str]]:
    """Give a package its ``__getattr__``, ``__dir__`` and ``__all__``."""
    modules = homes(file)

    def get(name: str) -> Any:
        if name not in modules:
            raise AttributeError(f"module '{package}' has no attribute '{name}'")
        return getattr(import_module(modules[name]), name)

    return get, lambda: sorted(modules), sorted(modules)
