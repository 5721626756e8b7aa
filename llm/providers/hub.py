"""Finding a model's files: on disk, or in a Hugging Face repository."""

import os
import re
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path

from ..failures import ModelError, first_line, quote
from .interface import Consent, Endpoint

# A ready GGUF of about 4B parameters: able to draft, and small enough for a laptop.
DEFAULT_LOCAL_MODEL = "local/Qwen/Qwen3-4B-GGUF"
PREFERRED = ("q4_k_m", "q5_k_m", "q8_0", "q4_0")  # Quantisations, best trade-off first.
REPO = re.compile(r"\w[\w.-]*/[\w.-]+")
# All that transformers needs. Code and pickles, which could run, are never fetched.
SMALL_FILE = re.compile(r"[^/]+\.(json|jinja|txt|model)")
WEIGHTS_FILE = re.compile(r"model[^/]*\.safetensors")
INSTALL_LOCAL = 'Install Fairsmith with its "local" extra, as in: pip install ".[local]"'


class DownloadDeclinedError(ModelError):
    pass


def find_gguf(endpoint: Endpoint, consent: Consent) -> Path:
    name = endpoint.settings.model
    # "local/opt/model.gguf" is how most people write the path /opt/model.gguf after "local/".
    for path in (endpoint.root / Path(name).expanduser(), Path("/", name)):
        if path.is_file():
            return path
    repo, _, wanted = name.partition(":")
    if repo.lower().endswith(".gguf") or not REPO.fullmatch(repo):
        raise ModelError(
            f'There is no model file "{name}".',
            "Give the path of a GGUF file, or a Hugging Face repository as local/OWNER/REPO.",
        )
    return _from_hub(repo, wanted, consent)


def fetch_weights(repo: str, consent: Consent) -> Path:
    """The folder of a transformers model in the hub's cache, which is read with no request."""
    if not REPO.fullmatch(repo):
        raise ModelError(
            f'There is no folder "{repo}" with a config.json.',
            "Give a transformers model's folder, or a Hugging Face repository as hf/OWNER/REPO.",
        )
    if cached := _cached_weights(repo):
        return cached
    with _fetching(repo, "Or download it yourself, and use hf/FOLDER.") as sizes:
        small, large = (list(filter(kind.fullmatch, sizes)) for kind in (SMALL_FILE, WEIGHTS_FILE))
        if not large or "config.json" not in small:
            fix = "Name a model with safetensors weights. For GGUF, use local/OWNER/REPO."
            raise ModelError(f"{repo} has no config.json and model.safetensors.", fix)
        _require_consent(consent, repo, repo, sum(sizes[name] for name in small + large))
        # The weights come last, so that a model which has them all is whole.
        paths = [hub_client().hf_hub_download(repo, name) for name in small + large]
        return Path(paths[-1]).parent


def download_size(size: int) -> str:
    """A mirror may not say how large its files are, and a model is never empty."""
    return f"{size / 1e9:.1f} GB" if size else "unknown size"


def hub_client():  # noqa: ANN201 (a module, whose type is inferred)
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    try:
        import huggingface_hub
    except ImportError:
        raise ModelError("Hugging Face's client is not installed.", INSTALL_LOCAL) from None
    return huggingface_hub


def _from_hub(repo: str, wanted: str, consent: Consent) -> Path:
    hub = hub_client()
    if cached := _cached(repo, wanted):
        return cached
    with _fetching(repo, "Or download a GGUF file yourself, and use local/PATH.") as sizes:
        if not (name := _choose(list(sizes), wanted)):
            raise _no_gguf(repo, wanted, list(sizes))
        _require_consent(consent, repo, f"{repo}/{name}", sizes[name])
        return Path(hub.hf_hub_download(repo, name))


@contextmanager
def _fetching(repo: str, otherwise: str) -> Generator[dict[str, int]]:
    """Yield the size of each of the repository's files."""
    try:
        files = hub_client().model_info(repo, files_metadata=True).siblings or []
        yield {file.rfilename: file.size or 0 for file in files}
    except ModelError:
        raise
    except Exception as error:  # The hub's client passes on its transport's and the disk's errors.
        raise ModelError(
            f"{repo} could not be fetched from Hugging Face: {quote(first_line(error))}",
            "Check its name, the network and the free disk space; a gated model needs HF_TOKEN. "
            + otherwise,
        ) from None


def _require_consent(consent: Consent, repo: str, name: str, size: int) -> None:
    if not consent(name, size):
        raise DownloadDeclinedError(
            f"{repo} is a download of {download_size(size)}, and it was not agreed to.",
            "Run again with --yes to download it. From Python, give the options a `consent`.",
        )


def _cached_weights(repo: str) -> Path | None:
    """A download that was cut short has only some of its shards."""
    try:
        config = hub_client().try_to_load_from_cache(repo, "config.json")
    except ValueError:  # No repository can have this name, as fetching it will say.
        return None
    if not isinstance(config, str):
        return None
    folder = Path(config).parent
    shards = [path.name for path in folder.glob("model*.safetensors") if path.exists()]
    total = re.search(r"-of-(\d+)\.", shards[0]) if shards else None
    return folder if len(shards) >= (int(total[1]) if total else 1) else None


def _cached(repo: str, wanted: str) -> Path | None:
    from huggingface_hub import constants

    folder = Path(constants.HF_HUB_CACHE, f"models--{repo.replace('/', '--')}", "snapshots")
    files = {path.name: path for path in folder.rglob("*.gguf") if path.exists()}
    return files.get(_choose(list(files), wanted) or "")


def _choose(names: list[str], wanted: str) -> str | None:
    # Vision adapters and the shards of a split model cannot be run alone.
    whole = [n for n in _ggufs(names) if not re.search(r"mmproj|-\d{5}-of-\d{5}", n)]
    for part in [wanted.lower()] if wanted else [*PREFERRED, ""]:
        if matching := [name for name in whole if part in name.lower()]:
            return min(matching, key=len)
    return None


def _ggufs(names: list[str]) -> list[str]:
    return sorted(name for name in names if name.lower().endswith(".gguf"))


def _no_gguf(repo: str, wanted: str, names: list[str]) -> ModelError:
    if wanted and (choices := _ggufs(names)):
        return ModelError(f'{repo} has no file like "{wanted}".', f"It has: {', '.join(choices)}.")
    fix = 'Name a repository of GGUF files; their names usually end in "-GGUF".'
    return ModelError(f"{repo} holds no single-file GGUF model.", fix)
