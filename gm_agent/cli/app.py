"""The `gm-agent` command."""

import importlib
import io
import os
import pkgutil
import sys

import typer

from gm_agent.base.errors import GmError
from gm_agent.cli import commands


def build() -> typer.Typer:
    app = typer.Typer(
        name="gm-agent",
        help="An AI game master: the model narrates, and Python rolls the dice.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for module in pkgutil.iter_modules(commands.__path__):
        app.add_typer(importlib.import_module(f"{commands.__name__}.{module.name}").commands)
    return app


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Pipes on Windows default to a code page that cannot hold every name.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        build()()
    except GmError as error:
        print(f"gm-agent: {error}", file=sys.stderr)
        sys.exit(1)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
