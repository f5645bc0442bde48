"""`trueup task`. Each module here is a subcommand, and has a `register(tasks)`."""

import pkgutil
from importlib import import_module

import typer

_ORDER = ("new", "validate", "workspace", "import_tasks", "generate", "prove", "export", "release", "schema")


def register(app: typer.Typer) -> None:
    tasks = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Make and check tasks.")
    for name in sorted((module.name for module in pkgutil.iter_modules(__path__)), key=_ORDER.index):
        import_module(f"{__name__}.{name}").register(tasks)
    app.add_typer(tasks, name="task")
