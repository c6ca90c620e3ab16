"""`gm-agent model`."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from gm_agent.base.errors import BadInput

if TYPE_CHECKING:
    from gm_agent.base.settings import Settings

commands = typer.Typer()
_DEFAULT = "default"


@commands.command()
def model(
    name: Annotated[
        str | None,
        typer.Argument(
            help="default, PROVIDER:NAME, hf:OWNER/NAME or a .gguf file. "
            "A provider alone lists its models."
        ),
    ] = None,
    url: Annotated[str | None, typer.Option(help="The server's address, if unusual.")] = None,
    key: Annotated[
        bool, typer.Option("--key", help="Ask for an API key, or read it from standard input.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Accept a download or a tight fit.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show the model and what there is to choose from, or choose one."""
    from gm_agent.base.settings import load_settings
    from gm_agent.cli.output import out, print_json, printable
    from gm_agent.cli.progress import progress_bar
    from gm_agent.models import choice as choices
    from gm_agent.models import choosing
    from gm_agent.models.providers import PROVIDERS
    from gm_agent.models.source import find_gguf

    settings = load_settings()
    if name is None:
        _show(settings, as_json=as_json, offers=True)
        return
    spec = f"{name}:" if name in PROVIDERS else None if name == _DEFAULT else name
    choice = choices.Choice.model_construct(model=spec, url=url)
    is_listing = bool(choice.provider and not choice.name)
    if not is_listing:
        choosing.require_free(settings)
    whole = choices.completed(choices.with_saved_key(choice, settings.home))
    if key or (whole.lacks_its_key and sys.stdin.isatty()):
        choice.key = _key()
    if is_listing:
        names = [f"{spec}{each}" for each in choosing.served(choice, settings)]
        if as_json:
            print_json({"models": names})
        else:
            out.print(printable("\n".join(names)) or "It has no models.", soft_wrap=True)
        return
    if (cautions := " ".join(choosing.cautions(choice, settings))) and not yes:
        if not sys.stdin.isatty():
            raise BadInput(f"{cautions} Add --yes to go on.")
        typer.confirm(f"{cautions} Go on?", abort=True, err=True)
    if not choice.provider:
        with progress_bar() as progress:
            find_gguf(choice.model, settings.cache, progress)
    choosing.choose(choice, settings)
    _show(settings, as_json=as_json, offers=False)


def _key() -> str:
    """Never an argument, which a shell's history and other users' `ps` would show."""
    if sys.stdin.isatty():
        return str(typer.prompt("API key", hide_input=True, err=True)).strip()
    return sys.stdin.readline().strip()


def _show(settings: "Settings", *, as_json: bool, offers: bool) -> None:
    from gm_agent.cli.output import out, print_json, printable
    from gm_agent.models.choosing import EMBEDDED, SERVERS, shown

    now = shown(settings)
    if as_json:
        print_json(now)
        return
    notes = (
        f" at {now.url}" if now.url else "",
        ", with a key" if now.has_key else "",
        ", set by GM_MODEL" if now.from_environment else "",
    )
    lines = [now.problem or f"The model is {now.model or EMBEDDED[0].title}{''.join(notes)}."]
    if offers:
        lines += ["", "Choose with `gm-agent model NAME`. On this machine:"]
        lines += [f"  {e.model or _DEFAULT:40} {e.gigabytes} GB. {e.about}" for e in EMBEDDED]
        lines += ["On a server. Leave out :NAME to list its models:"]
        for each in SERVERS:
            where = "with a key" if each.needs_key else f"at {each.url}"
            lines.append(f"  {each.id + ':NAME':40} {each.title}, {where}")
    else:
        lines.append("`gm-agent doctor` plays a turn on it. Restart a server that is running.")
    out.print(printable("\n".join(lines)), soft_wrap=True)
