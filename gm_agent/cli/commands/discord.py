"""`gm-agent discord`."""

import typer

commands = typer.Typer()


@commands.command()
def discord() -> None:
    """Run games on Discord, as the bot whose token is in GM_DISCORD_TOKEN."""
    from gm_agent.cli.progress import ProgressLine
    from gm_agent.discord import bot
    from gm_agent.runtime import Runtime

    with Runtime(on_progress=ProgressLine()) as runtime:
        bot.run(runtime)
