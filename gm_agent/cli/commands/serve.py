"""`gm-agent serve` and `gm-agent mcp`."""

import json
from typing import Annotated

import typer

commands = typer.Typer()


@commands.command()
def serve(
    host: Annotated[str | None, typer.Option(help="The address. Default: 127.0.0.1.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    share: Annotated[
        bool, typer.Option("--share", help="Open it to your network, and print an invitation.")
    ] = False,
    session: Annotated[
        str | None, typer.Option(help="The game that --share invites to. Default: the latest.")
    ] = None,
) -> None:
    """Serve the web table and the HTTP API."""
    from gm_agent.cli.progress import ProgressLine
    from gm_agent.runtime import Runtime
    from gm_agent.server import serving

    with Runtime(on_progress=ProgressLine()) as runtime:
        host = host or ("0.0.0.0" if share else "127.0.0.1")
        serving.serve(runtime, host, port, invite=share, session=session)


@commands.command()
def mcp(
    config: Annotated[
        bool, typer.Option("--config", help="Print the JSON for a client's settings, and stop.")
    ] = False,
) -> None:
    """Let your own assistant narrate, over MCP on standard input and output."""
    from gm_agent.mcp.server import build, configuration, fetch_models
    from gm_agent.runtime import Runtime

    with Runtime() as runtime:
        if config:
            print(json.dumps(configuration(runtime.settings), indent=2))
        else:
            runtime.background.submit("fetch", lambda: fetch_models(runtime))
            build(runtime).run()
