"""Turns pydantic's complaints about a file's shape into words for its author."""

from collections import Counter
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from gm_agent.content.mistakes import Found, Loc, unknown

_SHAPES = {
    "model_type": "a set of `name: value` fields",
    "dict_type": "a set of `name: value` fields",
    "list_type": "a list, such as [one, two]",
    "tuple_type": "a list, such as [one, two]",
    "string_type": "text: put it in quotes",
    "int_type": "a whole number",
    "int_parsing": "a whole number",
    "bool_parsing": "true or false",
}


def explain(error: ValidationError, kind: Any) -> Found:
    models = {model.__name__: model for model in _models(kind, set())}
    for each in _likeliest(error.errors(), set(models)):
        loc = tuple(part for part in each["loc"] if part not in models and part != "[key]")
        name = next((f"`{part}`" for part in reversed(loc) if isinstance(part, str)), "This")
        if each["type"] == "missing":
            yield loc, f"{name} is missing here. Add it."
        elif each["type"] == "extra_forbidden":
            cut = " If this is the rest of a sentence, quote the whole." * (each["input"] is None)
            yield loc, unknown("field", loc[-1], _fields(kind, each["loc"][:-1])) + cut
        elif shape := _SHAPES.get(each["type"]):
            whose = "Each entry of " if loc and isinstance(loc[-1], int) and name != "This" else ""
            yield loc, f"{whose}{name} must be {shape}."
        elif each["type"] == "string_pattern_mismatch":
            joiner = "_" if "_" in each["ctx"]["pattern"] else "-"
            yield loc, f"{name} must be up to 40 of a-z, 0-9 and {joiner}, starting with a letter."
        else:
            yield loc, f"{name}: {each['msg'].removeprefix('Value error, ')}."


def _likeliest(errors: list[ErrorDetails], shapes: set[str]) -> list[ErrorDetails]:
    """A field with two shapes is faulted under both. Keep the one that the author meant."""

    def branch(loc: Loc) -> Loc:
        return next((loc[: n + 1] for n, part in enumerate(loc) if part in shapes), ())

    misfit: Counter[Loc] = Counter()
    for error in errors:
        if tried := branch(error["loc"]):
            stray = error["type"] == "extra_forbidden" and len(error["loc"]) == len(tried) + 1
            misfit[tried] += 100 if stray else 1
    best = {tried[:-1]: tried for tried, _ in misfit.most_common()}
    return [error for error in errors if branch(error["loc"]) in ((), *best.values())]


def _models(kind: Any, found: set[type[BaseModel]]) -> set[type[BaseModel]]:
    for model in _inside(kind):
        if model not in found:
            found.add(model)
            for field in model.model_fields.values():
                _models(field.annotation, found)
    return found


def _inside(kind: Any) -> list[type[BaseModel]]:
    """The models that a type is, or is a list, dict or union of."""
    if arguments := get_args(kind):
        return [model for argument in arguments for model in _inside(argument)]
    return [kind] if isinstance(kind, type) and issubclass(kind, BaseModel) else []


def _fields(kind: Any, loc: Loc) -> list[str]:
    """The fields allowed at `loc`."""
    models = _inside(kind)
    for part in loc:
        models = [model for model in models if model.__name__ == part] or models
        for model in models:
            if isinstance(part, str) and part in model.model_fields:
                models = _inside(model.model_fields[part].annotation)
                break
    return [name for model in models for name in model.model_fields]
