"""What users can depend on, as lines of text. Each line's parent is the part before its last `>`.

A line that ends in `required` is a demand on the caller. Every other line is a promise.
"""

import enum
import inspect
import os
import sys
import typing

import anyio
import typer
from mcp import Client, StdioServerParameters
from pydantic import BaseModel

REQUIRED = " required"


def commands(app):
    yield from _command(typer.main.get_command(app), "gm-agent")


def _command(command, path):
    yield path
    arguments = [param for param in command.params if param.param_type_name == "argument"]
    for param in command.params:
        is_argument = param in arguments
        names = [f"argument {arguments.index(param) + 1}"] if is_argument else param.opts
        for name in (*names, *param.secondary_opts):
            here = f"{path} > {name}"
            yield here
            yield f"{here} {'is a switch' if getattr(param, 'is_flag', False) else 'takes a value'}"
            yield from (f"{here} = {choice}" for choice in _choices(param))
            if param.multiple or param.nargs == -1:
                yield f"{here} repeats"
            if param.required:
                yield here + REQUIRED
    for name, inner in getattr(command, "commands", {}).items():
        yield from _command(inner, f"{path} > {name}")


def _choices(param):
    kind = param.type_descriptor.annotation
    if isinstance(kind, enum.EnumType):
        return [member.value for member in kind]
    return typing.get_args(kind) if typing.get_origin(kind) is typing.Literal else ()


def routes(openapi):
    for url, methods in openapi["paths"].items():
        for method, operation in methods.items():
            yield from _route(operation, f"{method.upper()} {url}", openapi)


def _route(operation, path, openapi):
    yield path
    for param in operation.get("parameters", ()):
        here = f"{path} > {param['in']} {param['name']}"
        yield from _fields(param["schema"], here, openapi)
        if param.get("required"):
            yield here + REQUIRED
    for kind, body in operation.get("requestBody", {}).get("content", {}).items():
        yield from _fields(body["schema"], f"{path} > takes {kind}", openapi, is_input=True)
    for status, response in operation["responses"].items():
        yield f"{path} > {status}"
        for kind, body in response.get("content", {}).items():
            yield from _fields(body.get("schema", {}), f"{path} > {status} {kind}", openapi)


def settings(model):
    schema = model.model_json_schema()
    for name, field in schema["properties"].items():
        here = f"{model.model_config['env_prefix']}{name.upper()}"
        yield from _fields(field, here, schema)


def mcp_tools():
    for tool in anyio.run(_listed_tools):
        takes, gives = tool.input_schema, tool.output_schema or {}
        yield from _fields(takes, f"mcp {tool.name}", takes, is_input=True)
        yield from _fields(gives, f"mcp {tool.name} gives", gives)


async def _listed_tools():
    args = ["-m", "gm_agent", "mcp"]
    server = StdioServerParameters(command=sys.executable, args=args, env=dict(os.environ))
    async with Client(server) as client:
        return (await client.list_tools()).tools


def python_api(module):
    for name in module.__all__:
        named, path = getattr(module, name), f"api {name}"
        yield path
        if issubclass(named, BaseModel):
            schema = named.model_json_schema(mode="serialization")
            yield from _fields(schema, path, schema)
        elif not issubclass(named, Exception):
            yield from _members(named, path)


def _members(cls, path):
    # Users are handed a Session, and never make one.
    special = {"__init__", "__enter__", "__exit__"} if cls.__name__ == "GameMaster" else set()
    for name, member in inspect.getmembers(cls):
        if name in special or not name.startswith("_"):
            yield f"{path} > {name}"
            if inspect.isfunction(member) and name != "__exit__":
                yield from _parameters(member, f"{path} > {name}")


def _parameters(function, path):
    _, *params = inspect.signature(function).parameters.values()
    for position, param in enumerate(params, 1):
        here = f"{path} > {param.name}"
        yield here
        if param.kind is not param.KEYWORD_ONLY:
            yield f"{here} at {position}"
        if param.default is not param.empty:
            yield f"{here} defaults to {param.default!r}"
        elif param.kind is not param.VAR_POSITIONAL:
            yield here + REQUIRED


def _fields(schema, path, root, *, is_input=False, within=()):
    """A JSON schema's fields, types and allowed values, without the names of its classes."""
    yield path
    if not isinstance(schema, dict):
        return
    if reference := schema.get("$ref"):
        if reference in within:
            return
        within, schema = (*within, reference), root
        for key in reference.split("/")[1:]:
            schema = schema[key]
    if schema.get("type") not in (None, "object", "array"):
        yield f"{path} : {schema['type']}"
    allowed = [schema["const"]] if "const" in schema else schema.get("enum", ())
    yield from (f"{path} = {value}" for value in allowed)
    inner = [(path, option) for key in ("anyOf", "oneOf") for option in schema.get(key, ())]
    inner += [(f"{path} > {name}", field) for name, field in schema.get("properties", {}).items()]
    inner += [
        (f"{path} > *", schema[k]) for k in ("items", "additionalProperties") if schema.get(k)
    ]
    for here, part in inner:
        yield from _fields(part, here, root, is_input=is_input, within=within)
    if is_input:
        yield from (f"{path} > {name}{REQUIRED}" for name in schema.get("required", ()))


def broken(released, current):
    """Promises that are gone, and new demands on callers of what was released."""
    gone = {line for line in released - current if not line.endswith(REQUIRED)}
    demands = {line for line in current - released if line.endswith(REQUIRED)}
    return sorted(gone | {line for line in demands if line.rpartition(" > ")[0] in released})
