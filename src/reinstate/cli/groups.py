"""Options that several commands share, declared once as the fields of a dataclass.

Typer reads a command's options from its signature. `grouped` lets a command take a dataclass
instead, and shows Typer the fields one by one.
"""

import inspect
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import wraps
from typing import Annotated, Any, get_origin

import typer

KEYWORD = inspect.Parameter.KEYWORD_ONLY


def grouped(command: Callable[..., None]) -> Callable[..., None]:
    """Expand each parameter that is annotated with a dataclass into that class's fields.

    If the parameter has a default, its fields are the options' defaults. Only an `Annotated` field
    is an option. One called `invocation` receives the `command` and all its `options`.
    """
    parameters = inspect.signature(command).parameters
    groups: dict[str, Any] = {
        name: p.annotation for name, p in parameters.items() if is_dataclass(p.annotation)
    }
    expanded = [inspect.Parameter("context", KEYWORD, annotation=typer.Context)]
    for name, parameter in parameters.items():
        expanded += _options(parameter) if name in groups else [parameter.replace(kind=KEYWORD)]

    @wraps(command, assigned=("__name__", "__doc__"))
    def run(context: typer.Context, **options: Any) -> None:
        words = context.command_path.removeprefix(context.find_root().command_path).split()
        invocation = {"command": " ".join(["reinstate", *words]), "options": options}
        values = options | {"invocation": invocation}
        for name, group in groups.items():
            given = {field.name for field in fields(group)} & values.keys()
            values[name] = group(**{option: values[option] for option in given})
        command(**{name: values[name] for name in parameters})

    run.__signature__ = inspect.Signature(expanded)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in expanded}
    return run


def _options(group: inspect.Parameter) -> list[inspect.Parameter]:
    """A group's fields, with its own before those that it inherits, as `--help` lists them."""
    declared = inspect.signature(group.annotation).parameters
    names = [name for owner in group.annotation.__mro__ for name in inspect.get_annotations(owner)]
    return [
        field.replace(kind=KEYWORD, default=getattr(group.default, field.name, field.default))
        for field in (declared[name] for name in dict.fromkeys(names))
        if get_origin(field.annotation) is Annotated
    ]
