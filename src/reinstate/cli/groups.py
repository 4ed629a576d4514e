"""Options that several commands share, declared once as the fields of a dataclass.

Typer reads a command's options from its signature. `grouped` lets a command take a dataclass
instead, and shows Typer the fields one by one.
"""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import wraps
from typing import Annotated, Any, get_origin

import typer

KEYWORD = inspect.Parameter.KEYWORD_ONLY


@dataclass(frozen=True)
class Invocation:
    """A command's name, and the value of each of its options, defaults included."""

    command: str
    options: Mapping[str, Any]


def grouped(command: Callable[..., None]) -> Callable[..., None]:
    """Expand each parameter that is annotated with a dataclass into that class's fields.

    If the parameter has a default, its fields are the options' defaults. Only an `Annotated` field
    is an option. One called `invocation` receives the `Invocation`.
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
        values = options | {"invocation": Invocation(" ".join(["reinstate", *words]), options)}
        for name, group in groups.items():
            given = {field.name for field in fields(group)} & values.keys()
            values[name] = group(**{option: values[option] for option in given})
        command(**{name: values[name] for name in parameters})

    run.__signature__ = inspect.Signature(expanded)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in expanded}
    return run


def _options(group: inspect.Parameter) -> list[inspect.Parameter]:
    """A group's fields, with its own before those that it inherits, as `--help` lists them."""
    declared = {field.name: field.default for field in fields(group.annotation)}
    options = []
    for owner in group.annotation.__mro__:
        for name, annotation in inspect.get_annotations(owner).items():
            if get_origin(annotation) is Annotated:
                default = getattr(group.default, name, declared[name])
                default = group.empty if default is MISSING else default
                options.append(
                    inspect.Parameter(name, KEYWORD, default=default, annotation=annotation)
                )
    return options
