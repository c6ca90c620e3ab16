"""Runs the `gm-agent` command as a process."""

import os
import sys
from contextlib import suppress

from gm_agent.base import background
from gm_agent.cli import app


def main() -> None:
    try:
        app.main()
    except SystemExit as ended:
        if not background.is_at_work():
            raise
        # Every turn is on disk. What is left is a load or a request that cannot be interrupted.
        for stream in (sys.stdout, sys.stderr):
            with suppress(OSError):
                stream.flush()
        os._exit(ended.code if isinstance(ended.code, int) else 0)


if __name__ == "__main__":
    main()
