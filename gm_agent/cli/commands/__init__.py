"""One module per command, each with a `commands` Typer.

All of them load for `--help`, so they import heavy libraries inside their functions.
"""
