"""Finds the GGUF file that `GM_MODEL` names, downloading or converting it once."""

import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from gm_agent.base.errors import ModelError, StorageError
from gm_agent.base.progress import OnProgress, Progress
from gm_agent.models import hub

DEFAULT = "HuggingFaceTB/SmolLM3-3B"
_PUBLISHED = "ggml-org/SmolLM3-3B-GGUF"
_SHARD = re.compile(r"model(?:-\d+-of-\d+)?\.safetensors")
_PREFERRED = ("q4_0", "q4_k_m", r"q4\w*", r"q5\w*", r"q8\w*")
_NOT_A_MODEL = re.compile(r"mmproj|imatrix|-of-|(?:^|[/_.-])(?:mtp|draft|lora)[_.-]|q4_0_\d")
"""Helpers, shards, and layouts for Arm that llama.cpp no longer reads."""
_CONVERTED = 0.31
"""A Q4_0 file's share of its checkpoint's size."""


class Size(NamedTuple):
    download: int
    file: int


def find_gguf(spec: str | None, cache: Path, on_progress: OnProgress) -> Path:
    if spec is None:
        return _default(cache, on_progress)
    if not spec.startswith("hf:"):
        return _local(spec)
    repo, file = _on_the_hub(spec)
    if file:
        return _checked(hub.download(repo, file, cache, on_progress))
    return _remembered(repo, cache) or _from_repo(repo, cache, on_progress)


def size(spec: str | None, cache: Path) -> Size:
    """In bytes, of what `find_gguf` would fetch and find. Nothing is downloaded."""
    if spec is None:
        if found := _remembered(_PUBLISHED, cache) or _remembered(DEFAULT, cache):
            return Size(0, found.stat().st_size)
        try:
            return size(f"hf:{_PUBLISHED}", cache)
        except hub.NotOnHub:
            return size(f"hf:{DEFAULT}", cache)
    if not spec.startswith("hf:"):
        return Size(0, _local(spec).stat().st_size)
    repo, file = _on_the_hub(spec)
    if found := hub.cached(repo, file, cache) if file else _remembered(repo, cache):
        return Size(0, found.stat().st_size)
    files = hub.list_files(repo)
    if file and file not in files:
        raise hub.NotOnHub(f"{repo} has no file {file}. Check its name.")
    if name := file or _best(repo, files):
        return Size(files[name], files[name])
    checkpoint = sum(files[name] for name in files if _SHARD.fullmatch(name))
    return Size(checkpoint, int(checkpoint * _CONVERTED))


def anchored(spec: str | None) -> str | None:
    """The same model, from whichever folder gm-agent is started in."""
    return spec if spec is None or spec.startswith("hf:") else str(_local(spec).absolute())


def _local(spec: str) -> Path:
    if spec.lower().endswith(".gguf") and spec.isprintable():
        return _checked(Path(os.path.expanduser(spec)))  # noqa: PTH111  Path's raises on ~nobody.
    raise ModelError(
        f"The model {spec[:80]!r} is not understood. Use PROVIDER:NAME, hf:OWNER/NAME[/FILE] "
        "or the path of a .gguf file, as GM_MODEL or with `gm-agent model`, which lists the "
        "providers."
    )


def _on_the_hub(spec: str) -> tuple[str, str]:
    """The repository, and the file if one is named."""
    if not (found := re.fullmatch(r"hf:([\w.-]{1,96}/[\w.-]{1,96})(?:/(.*))?", spec, re.ASCII)):
        raise ModelError(f"{spec[:80]!r} names no repository. Use hf:OWNER/NAME[/FILE].")
    return found[1], found[2] or ""


def _best(repo: str, files: Collection[str]) -> str | None:
    """The GGUF to use, or None if there is only a checkpoint."""
    models = [n for n in files if n.endswith(".gguf") and not _NOT_A_MODEL.search(n.lower())]
    for kind in _PREFERRED:
        if fitting := [name for name in models if re.search(rf"{kind}(?!\w)", name.lower())]:
            return fitting[0]
    if not (models or any(map(_SHARD.fullmatch, files))):
        raise ModelError(f"{repo} holds no single-file GGUF. Choose one that does.")
    return models[0] if models else None


def _default(cache: Path, on_progress: OnProgress) -> Path:
    if found := _remembered(_PUBLISHED, cache) or _remembered(DEFAULT, cache):
        return found
    try:
        return _from_repo(_PUBLISHED, cache, on_progress)
    except hub.NotOnHub:  # Some mirrors hold only the checkpoint.
        return _from_repo(DEFAULT, cache, on_progress)


def _checked(path: Path) -> Path:
    try:
        with path.open("rb") as file:
            magic = file.read(4)
    except OSError as error:
        raise ModelError(f"Cannot read model {path}: {error.strerror}. Check GM_MODEL.") from None
    if magic != b"GGUF":
        raise ModelError(f"{path} is not a GGUF model. Download it again, or change GM_MODEL.")
    return path


def _note(repo: str, cache: Path) -> Path:
    return cache / "models" / f"{repo.replace('/', '--')}.chosen"


def _remembered(repo: str, cache: Path) -> Path | None:
    """The file picked last time, so that a later start needs no network."""
    note = _note(repo, cache)
    path = Path(note.read_text("utf-8")) if note.is_file() else None
    return path if path and path.is_file() else None


def _from_repo(repo: str, cache: Path, on_progress: OnProgress) -> Path:
    files = hub.list_files(repo)
    if best := _best(repo, files):
        path = hub.download(repo, best, cache, on_progress)
    else:
        path = _converted(repo, list(files), cache, on_progress)
    note = _note(repo, cache)
    note.parent.mkdir(parents=True, exist_ok=True)
    note.write_text(str(path.absolute()), "utf-8")
    return path


def _converted(repo: str, files: list[str], cache: Path, on_progress: OnProgress) -> Path:
    from gm_agent.models import convert

    target = cache / "models" / f"{repo.replace('/', '--')}-Q4_0.gguf"
    partial = target.with_suffix(".partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{target}.lock"):
            if target.is_file():
                return target
            names = [*convert.TEXTS, *{convert.TEMPLATE}.intersection(files)]
            texts = [hub.download(repo, name, cache) for name in names]
            convert.family(texts[0])  # Refused before gigabytes are downloaded.
            shards = sorted(filter(_SHARD.fullmatch, files))
            weights = [hub.download(repo, name, cache, on_progress) for name in shards]
            convert.convert(
                texts, weights, partial, lambda *n: on_progress(Progress("Converting", *n))
            )
            partial.replace(target)
    except OSError as error:
        raise StorageError(
            f"Cannot write the model in {target.parent}: {error.strerror}. "
            "Free some space, or set GM_CACHE to another folder."
        ) from error
    for shard in weights:
        if shard.is_relative_to(cache):  # Ours alone, and no longer needed.
            shard.unlink()
    return target
