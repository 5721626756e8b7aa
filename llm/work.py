"""The one loop for paid work: its limits, its stops, its progress and its record of spending.

Drafting, running and coding each bring their tasks and a function that does one. That function
stores its result before it returns, so resuming is only a matter of leaving out what is stored.
"""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Generator, Iterable, Sequence
from contextlib import AsyncExitStack, contextmanager
from typing import Protocol, TypeVar

from ..schemas import FairsmithError, Problem
from ..schemas.spend import Spend
from ..workspace import Workspace
from ..workspace.spending import BATCH_SECONDS, recording
from .blocking import run_blocking
from .failures import ReplyError
from .limits.budget import Budget
from .limits.pacing import Pacer
from .providers.batches import Batches
from .providers.interface import Consent, Endpoint
from .sending.cluster import open_cluster_pool
from .sending.pool import Pool, open_pool
from .structured.ask import Model, open_model
from .structured.journal import Journal

Task = TypeVar("Task")
Value = TypeVar("Value")

INTERRUPTED = Problem("Interrupted.", "Nothing that was finished is lost.")
MAX_KINDS_OF_FAILURE = 20  # Servers put request ids in their messages, so each could be new.
SHARED_AT_ONCE = 128  # A baseline under every bundled prefix, in both directions.


class Limits(Protocol):
    """What the user allows. The options of every kind of paid work have these fields."""

    @property
    def concurrency(self) -> int: ...
    @property
    def max_cost(self) -> float | None: ...
    @property
    def max_tokens(self) -> int | None: ...
    @property
    def consent(self) -> Consent: ...


class Progress(Protocol):
    """The fields of an outcome that the loop keeps up to date."""

    spend: Spend
    stopped: Problem | None


class PaidWork:
    """Calls to some models under one budget. A missing key or price is refused on creation.

    With `cluster`, the pool's requests are sent from Ray's nodes, which hold their own keys.
    With `call_by_call`, each call is recorded and reported at once, which suits slow tasks.
    """

    def __init__(
        self,
        workspace: Workspace,
        endpoints: Sequence[Endpoint],
        limits: Limits,
        progress: Progress,
        report: Callable[[], None],
        *,
        cluster: bool = False,
        call_by_call: bool = False,
    ) -> None:
        self.report = report
        self.budget = Budget(limits.max_cost, limits.max_tokens, self._charged)
        self._workspace, self._endpoints = workspace, endpoints
        self._limits, self._progress = limits, progress
        self._cluster, self._call_by_call = cluster, call_by_call
        self._pacer, self._opened = Pacer(limits.concurrency), AsyncExitStack()
        self._at_once: dict[str, int] = {}  # For each model that has a pool.
        for endpoint in endpoints:
            if not cluster:
                endpoint.secrets()
            self.budget.require_price(endpoint)

    def run(self, main: Callable[[], Awaitable[None]]) -> None:
        """Wait for `main`, then close the models that it opened. Ctrl-C is a stop like another."""

        async def with_models() -> None:
            async with self._opened:
                await main()

        with recording(self._workspace, 0 if self._call_by_call else BATCH_SECONDS) as self._record:
            try:
                run_blocking(with_models())
            except KeyboardInterrupt:
                self.stop(INTERRUPTED)

    async def open_model(self, endpoint: Endpoint, journal: Journal) -> Model:
        """A model to ask for Pydantic objects."""
        opened = open_model(endpoint, self.budget, journal, self._pacer, self._limits.consent)
        return await self._opened.enter_async_context(opened)

    async def open_pool(self, endpoints: Sequence[Endpoint], *, reply_begun: bool = False) -> Pool:
        """The servers of one model, to ask for plain replies, or for one token of a begun one."""
        model, at_once = endpoints[0], self._limits.concurrency
        if reply_begun and model.abilities.shared_passes:
            at_once = max(at_once, SHARED_AT_ONCE)
        shared, consent = (endpoints, self.budget, at_once), self._limits.consent
        opened = open_cluster_pool(*shared) if self._cluster else open_pool(*shared, consent)
        pool = await self._opened.enter_async_context(opened)
        self._at_once[model.name] = pool.size if model.abilities.one_at_a_time else at_once
        return pool

    async def open_batches(self, endpoint: Endpoint) -> Batches:
        """The batch service of a model whose abilities include one."""
        return await self._opened.enter_async_context(endpoint.open_batches())

    async def work_through(
        self,
        tasks: Iterable[Task],
        do: Callable[[Task], Awaitable[bool]],
        failed: Callable[[Task, Problem], None],
        wanted: int,
        asked: Endpoint | None = None,
    ) -> None:
        """Do tasks side by side until `do` has returned true for `wanted`, or none is left.

        A task is drawn only when it can start, so a generator may choose it from the results so
        far. After a stop, the tasks under way still finish, since their replies are paid for.
        `asked` is the model that they call, if that is not the first.
        """
        queue, open_places = iter(tasks), wanted

        async def worker() -> None:
            nonlocal open_places
            while open_places and not self._progress.stopped:
                try:
                    task = next(queue)
                except StopIteration:
                    return
                open_places -= 1
                succeeded = False
                with self.step(lambda problem, task=task: failed(task, problem)):
                    succeeded = await do(task)
                open_places += not succeeded

        # A local server answers one request at a time, and is quickest on prompts in order.
        model = asked or self._endpoints[0]
        usual = 1 if model.abilities.one_at_a_time else self._limits.concurrency
        self.report()
        async with asyncio.TaskGroup() as workers:
            for _ in range(min(self._at_once.get(model.name, usual), wanted)):
                workers.create_task(worker())

    @contextmanager
    def step(self, failed: Callable[[Problem], None]) -> Generator[None]:
        """A useless reply costs only this step, and goes to `failed`. Other errors stop it all."""
        try:
            yield
        except ReplyError as error:
            failed(error.problems[0])
        except FairsmithError as error:
            self.stop(error.problems[0])
        self.report()

    def stop(self, problem: Problem) -> None:
        """Start no more tasks. The first cause is the one that is kept."""
        self._progress.stopped = self._progress.stopped or problem

    def _charged(self, endpoint: Endpoint, call: Spend) -> None:
        self._progress.spend += call
        self._record(endpoint.name, call)
        if self._call_by_call:
            self.report()


async def together(*steps: Awaitable[Value]) -> list[Value]:
    """Like `gather`, but if one fails the others still finish: their replies are paid for."""
    results = await asyncio.gather(*steps, return_exceptions=True)
    errors = [result for result in results if isinstance(result, BaseException)]
    if errors:
        raise min(errors, key=lambda error: isinstance(error, ReplyError))
    return [result for result in results if not isinstance(result, BaseException)]


def no_download(name: str, size: int) -> bool:
    """The default consent of all paid work: naming a model is not agreeing to download it."""
    return False


def count_failure(failures: Counter[Problem], problem: Problem, times: int = 1) -> None:
    """Count a failure. Once there are many kinds, a new one is counted with the last."""
    full = len(failures) >= MAX_KINDS_OF_FAILURE and problem not in failures
    failures[next(reversed(failures)) if full else problem] += times
