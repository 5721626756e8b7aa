"""A transformers model, run inside this process."""

import asyncio
import hashlib
from collections.abc import AsyncGenerator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Self

from ...schemas import FairsmithError, ModelSettings
from ...workspace.files.disk import MEGABYTE
from ..failures import ModelError
from ..weights.edits import Edit
from ..weights.packing import Tokens, passes
from .hub import fetch_weights
from .interface import Abilities, Attempt, Completion, Consent, Endpoint, Request, Token

if TYPE_CHECKING:
    from ..weights.network import Network

INSTALL = 'Install Fairsmith with its "weights" extra, as in: pip install ".[weights]"'
SAMPLED_BYTES = 4096  # Of each megabyte, since reading all of a large model takes minutes.
GATHER_SECONDS = 0.002  # Long enough for the requests that were just started to join the queue.


@dataclass(frozen=True)
class Weights(Endpoint):
    own_settings: ClassVar[tuple[str, ...]] = ()
    abilities = Abilities(
        probabilities=True,
        begun_replies=True,
        shared_passes=True,
        free=True,
        slow=True,
        usual_temperature=0,
        cluster=False,
    )
    edit: Edit | None = None
    _loaded: "list[Network]" = field(default_factory=list, repr=False)
    """Copies share it, so that fitting an edit and then using it load the model once."""

    @classmethod
    def locate(cls, settings: ModelSettings, root: Path, base_url: str | None) -> Self:
        if base_url or settings.base_url:
            fix = "Use openai/NAME for a server that you started yourself."
            raise FairsmithError("An hf/… model runs inside Fairsmith, and has no base URL.", fix)
        return cls(settings, root)

    @cached_property
    def folder(self) -> Path | None:
        # "hf/opt/model" is how most people write the path /opt/model after "hf/".
        paths = self.root / Path(self.settings.model).expanduser(), Path("/", self.settings.model)
        return next((path.resolve() for path in paths if (path / "config.json").is_file()), None)

    @property
    def request_name(self) -> str:
        return self.folder.name if self.folder else self.settings.model

    @property
    def recorded(self) -> dict[str, Any]:
        """Checkpoints often share a folder's name, so samples of their bytes tell them apart."""
        if not self.folder:
            return {}
        digest = hashlib.sha256()
        for path in sorted(self.folder.iterdir()):
            if path.suffix not in (".safetensors", ".json", ".jinja") or not path.is_file():
                continue
            taken = SAMPLED_BYTES if path.suffix == ".safetensors" else MEGABYTE
            with path.open("rb") as file:
                for start in range(0, path.stat().st_size, MEGABYTE):
                    file.seek(start)
                    digest.update(file.read(taken))
        return {"weights": digest.hexdigest()[:16]}

    def network(self, consent: Consent) -> "Network":
        if not self._loaded:
            try:
                from ..weights.network import Network
            except ImportError:
                raise ModelError("PyTorch or transformers is not installed.", INSTALL) from None
            folder = self.folder or fetch_weights(self.request_name, consent)
            self._loaded.append(Network(folder, self.settings.threads))
        return self._loaded[0]

    @asynccontextmanager
    async def open(self, consent: Consent) -> AsyncGenerator[Attempt]:
        network = self.network(consent)
        with network.edited(self.edit):
            # The hub's cache names a model's folder by its commit.
            commit = "" if self.folder else f"@{network.folder.name[:12]}"
            yield _Queue(network, self.request_name + commit).attempt


@dataclass
class _Waiting:
    tokens: Tokens
    options: Sequence[str]
    completion: Completion | None = None


class _Queue:
    """Each pass reads the oldest waiting prompt, and every other that starts as it does."""

    def __init__(self, network: "Network", version: str) -> None:
        self._network, self._version, self._turn = network, version, asyncio.Lock()
        self._waiting: dict[int, _Waiting] = {}
        self._pass: asyncio.Task[None] | None = None

    async def attempt(self, request: Request, limit: int) -> Completion:
        prompt = self._network.prompt(request.messages(), request.reply_start or "").tokens
        if request.reply_start is None:
            async with self._turn:
                return await self._write(prompt, limit, request.temperature or 0)
        own = _Waiting(prompt, request.options)
        self._waiting[id(own)] = own
        try:
            # In line for the model, a reply that is ready would wait unsaved behind other passes.
            while not own.completion:
                if not self._pass or self._pass.done():
                    self._pass = asyncio.create_task(self._read_oldest())
                await asyncio.shield(self._pass)
            return own.completion
        finally:
            self._waiting.pop(id(own))

    async def _read_oldest(self) -> None:
        await asyncio.sleep(GATHER_SECONDS)
        if not (unread := [w for w in self._waiting.values() if not w.completion]):
            return  # All were cancelled.
        group = [unread[n] for n in passes([w.tokens for w in unread])[0]]
        options = sorted({option for waiting in group for option in waiting.options})
        async with self._turn:
            due = self._network.read([w.tokens for w in group], options)
            readings = await asyncio.to_thread(list, due)
        for number, reading in readings:
            waiting, next_token = group[number], Token("", reading.chances)
            waiting.completion = Completion(
                "done",
                "",
                self._version,
                input_tokens=len(waiting.tokens),
                output_tokens=1,
                tokens=[next_token],
            )

    async def _write(self, prompt: Tokens, limit: int, temperature: float) -> Completion:
        text, tokens, ended = await asyncio.to_thread(
            self._network.write, prompt, limit, temperature
        )
        return Completion(
            "done" if ended else "cut-off",
            text,
            self._version,
            input_tokens=len(prompt),
            output_tokens=len(tokens),
            tokens=[Token(*token) for token in tokens],
        )
