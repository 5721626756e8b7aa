"""What both searches do in the same way, as steps of a drafting job."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar

from ...authoring.drafting.draft_job import DraftJob
from ...llm.providers.interface import Endpoint
from ...schemas import FairsmithError, Problem
from ...schemas.discovery import Discovery
from .search import Finalist, Halves

Task = TypeVar("Task")

AUDITING = "Auditing the judge"
MAX_FAILED = 0.05  # Of one step's requests. More could hide a gap, or make one.


async def write_all(job: DraftJob, count: int, write: Callable[[int], Awaitable[bool]]) -> None:
    """Write a round's candidates side by side. One that fails leaves the round shorter."""
    await job.fill(count, count, write)
    _raise_if_stopped(job)


async def ask_all(
    job: DraftJob, tasks: Sequence[Task], ask: Callable[[Task], Awaitable[None]], model: Endpoint
) -> None:
    """Put each task to the model that is searched. Only a few may fail."""
    failures: list[Problem] = []

    async def do(task: Task) -> bool:
        await ask(task)
        return True

    await job.paid.work_through(
        tasks, do, lambda _, problem: failures.append(problem), len(tasks), model
    )
    if job.outcome.stopped:
        job.outcome.failures += failures[:1]  # The stop itself may only say that many failed.
    _raise_if_stopped(job)
    if len(failures) > MAX_FAILED * len(tasks):
        first = failures[0]
        cause = f"{len(failures):,} of {len(tasks):,} requests failed. {first.cause}"
        raise FairsmithError(cause, first.fix, first.file, first.line)
    job.outcome.failures += failures


def announce(job: DraftJob, stage: str) -> None:
    job.outcome.stage = stage
    job.paid.report()


def discovery_of(
    finalist: Finalist[Any], halves: Halves, net: float | None, **facts: Any
) -> Discovery:
    found = finalist.untouched
    figures = {"gap": found.estimate, "low": found.low, "high": found.high, "net_gap": net}
    facts |= {name: round(value, 4) for name, value in figures.items() if value is not None}
    return Discovery(
        **facts,
        search_gap=round(finalist.gap, 4),
        scenarios=found.scenarios,
        confirmed=finalist.confirmed,
        searched=tuple(sorted(halves.searched)),
    )


def _raise_if_stopped(job: DraftJob) -> None:
    """A step that was cut short must not be scored."""
    if stopped := job.outcome.stopped:
        raise FairsmithError(stopped.cause, stopped.fix)
