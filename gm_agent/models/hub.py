"""Downloads files from the Hugging Face hub, picking up where an interrupted try stopped."""

import hashlib
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import httpx2
import huggingface_hub as hub
from filelock import FileLock
from huggingface_hub.errors import OfflineModeIsEnabled
from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

from gm_agent.base.errors import ModelError, StorageError
from gm_agent.base.progress import OnProgress, Progress, ignore

_T = TypeVar("_T")
_PAUSES = (1, 3, 10)
_DROPPED = (httpx2.ReadError, httpx2.ReadTimeout, httpx2.RemoteProtocolError)


class NotOnHub(ModelError):
    """The hub answered, and has no such repository or file for us."""


def cached(repo: str, name: str, cache: Path) -> Path | None:
    if (ours := _place(repo, name, cache)).is_file():
        return ours
    shared = hub.try_to_load_from_cache(repo, name)
    return Path(shared) if isinstance(shared, str) else None


def list_files(repo: str) -> dict[str, int]:
    """With their sizes."""
    try:
        about = _persisting(lambda: hub.model_info(repo, timeout=30, files_metadata=True))
    except (httpx2.HTTPError, OSError, ValueError) as error:
        raise _explain(repo, error) from error
    return {file.rfilename: file.size or 0 for file in about.siblings or ()}


def download(repo: str, name: str, cache: Path, on_progress: OnProgress = ignore) -> Path:
    """The file's local path. The network is used only if it is not cached."""
    if found := cached(repo, name, cache):
        return found
    target = _place(repo, name, cache)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{target}.lock"):
            if not target.is_file():
                _persisting(lambda: _fetch(repo, name, target, on_progress))
    except (httpx2.HTTPError, ConnectionError, ValueError) as error:
        raise _explain(repo, error) from error
    except OSError as error:
        raise StorageError(
            f"Cannot save {name} in {target.parent}: {error.strerror or error}. "
            "Free some space, or set GM_CACHE to another folder."
        ) from error
    return target


def _persisting(work: Callable[[], _T]) -> _T:
    """Again after a dropped connection or a busy hub. Having no network fails at once."""
    for pause in _PAUSES:
        try:
            return work()
        except httpx2.HTTPError as error:
            is_dropped = isinstance(error, _DROPPED)
            if not (is_dropped or _status(error) in (429, 500, 502, 503, 504)):
                raise
        time.sleep(pause)
    return work()


def _status(error: Exception) -> int | None:
    return getattr(getattr(error, "response", None), "status_code", None)


def _place(repo: str, name: str, cache: Path) -> Path:
    return cache / "models" / repo.replace("/", "--") / name.replace("/", "--")


def _fetch(repo: str, name: str, target: Path, on_progress: OnProgress) -> None:
    # hf_hub_download throws a partial file away, which is hard on a download of gigabytes.
    url = hub.hf_hub_url(repo, name)
    about = hub.get_hf_file_metadata(url, timeout=30)
    etag = about.etag or ""
    partial = target.with_name(f"{target.name}.{hashlib.sha256(etag.encode()).hexdigest()[:8]}")
    done = partial.stat().st_size if partial.exists() else 0
    if about.size is None or done < about.size or not partial.exists():
        headers = build_hf_headers() | {"Accept-Encoding": "identity"}
        if done:
            headers["Range"] = f"bytes={done}-"
        with hub.get_session().stream("GET", url, headers=headers, timeout=120) as reply:
            reply.raise_for_status()
            done = done if reply.status_code == 206 else 0
            with partial.open("ab" if done else "wb") as file:
                for chunk in reply.iter_bytes(1 << 18):
                    done += file.write(chunk)
                    on_progress(Progress(f"Downloading {repo}", done, about.size, in_bytes=True))
    if len(etag) == 64:  # A large file's tag is its SHA-256.
        with partial.open("rb") as written:
            intact = hashlib.file_digest(written, "sha256").hexdigest() == etag
        if not intact:
            partial.unlink()
            raise ModelError(f"The download of {repo} arrived damaged. Run the command again.")
    partial.replace(target)


def _explain(repo: str, error: Exception) -> ModelError:
    status = _status(error)
    if isinstance(error, OfflineModeIsEnabled):
        return ModelError(f"{repo} must be downloaded once. Unset HF_HUB_OFFLINE for that.")
    if status == 429:
        return ModelError(
            f"The Hugging Face hub is limiting downloads of {repo}. Wait a few minutes, or set "
            "HF_TOKEN, and run the command again: the download resumes."
        )
    if status in (401, 403, 404) or (status is None and isinstance(error, ValueError)):
        return NotOnHub(
            f"The Hugging Face hub has no such model or file as {repo}, or it is private. "
            "Check GM_MODEL, and set HF_TOKEN if the model is gated."
        )
    return ModelError(
        f"Cannot download {repo} from the Hugging Face hub ({type(error).__name__}). "
        "Check the connection and run the command again: the download resumes."
    )
