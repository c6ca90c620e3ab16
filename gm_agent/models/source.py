"""Finds the GGUF file that `GM_MODEL` names, downloading or converting it once."""

import re
from pathlib import Path

from filelock import FileLock

from gm_agent.base.errors import ModelError, StorageError
from gm_agent.base.progress import OnProgress, Progress
from gm_agent.models import hub

DEFAULT = "HuggingFaceTB/SmolLM3-3B"
_PUBLISHED = "ggml-org/SmolLM3-3B-GGUF"
_SHARD = re.compile(r"model(?:-\d+-of-\d+)?\.safetensors")
_PREFERRED = ("q4_0", "q4_k_m", "q4", "q5", "q8")


def find_gguf(spec: str | None, cache: Path, on_progress: OnProgress) -> Path:
    if spec is None:
        return _default(cache, on_progress)
    if spec.startswith("hf:"):
        owner, _, rest = spec.removeprefix("hf:").partition("/")
        name, _, file = rest.partition("/")
        if not (owner and name):
            raise ModelError(f"GM_MODEL={spec} names no repository. Use hf:OWNER/NAME[/FILE].")
        if file:
            return _checked(hub.download(f"{owner}/{name}", file, cache, on_progress))
        repo = f"{owner}/{name}"
        return _remembered(repo, cache) or _from_repo(repo, cache, on_progress)
    if spec.lower().endswith(".gguf"):
        return _checked(Path(spec).expanduser())
    raise ModelError(
        f"GM_MODEL={spec} is not understood. Use openai:NAME, hf:OWNER/NAME[/FILE] or the path "
        "of a .gguf file, or unset it for the embedded model."
    )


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
    whole = [name for name in files if name.endswith(".gguf") and "-of-" not in name]
    if models := [name for name in whole if "mmproj" not in name]:
        best = next((name for kind in _PREFERRED for name in models if kind in name.lower()), None)
        path = hub.download(repo, best or models[0], cache, on_progress)
    elif any(map(_SHARD.fullmatch, files)):
        path = _converted(repo, files, cache, on_progress)
    else:
        raise ModelError(f"{repo} holds no single-file GGUF. Set GM_MODEL to one that does.")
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
