"""The loop that drafting, running and coding share."""

import asyncio
import signal
from collections import Counter
from types import SimpleNamespace

import pytest

from fairsmith.audit import CodingOptions, RunOptions
from fairsmith.authoring import Options
from fairsmith.cli.model_options import DraftFlags, download_consent
from fairsmith.llm import BudgetError, ModelError, ReplyError
from fairsmith.llm.providers.endpoints import find_endpoint
from fairsmith.llm.work import INTERRUPTED, MAX_KINDS_OF_FAILURE, PaidWork, count_failure
from fairsmith.schemas import Problem
from fairsmith.schemas.spend import Spend
from fairsmith.workspace.spending import spend_by_model


@pytest.fixture
def outcome():
    return SimpleNamespace(spend=Spend(), stopped=None, failed=[])


@pytest.fixture
def model(workspace, server):
    return find_endpoint(workspace, "openai/fake", server.url)


@pytest.fixture
def work(workspace, model, outcome):
    def run(tasks, do, wanted, call_by_call=False, **limits):
        options = Options(**limits)
        paid = PaidWork(
            workspace, [model], options, outcome, lambda: None, call_by_call=call_by_call
        )

        async def do_one(task):
            await asyncio.sleep(0)
            return await do(paid, task)

        def failed(task, _):
            outcome.failed.append(task)

        paid.run(lambda: paid.work_through(tasks, do_one, failed, wanted))

    return run


def test_a_spare_task_is_started_only_in_place_of_one_that_fell_short(work, outcome):
    started = []

    async def do(_, task):
        started.append(task)
        if task == 0:
            raise ReplyError("Refused.", "Reword it.")
        return task != 2

    work(range(100), do, 3, concurrency=8)

    assert (sorted(started), outcome.failed, outcome.stopped) == ([0, 1, 2, 3, 4], [0], None)


def test_a_generator_can_end_the_work_from_the_results_so_far(work, outcome):
    results = []

    def until_enough():
        while sum(results) < 10:
            yield 4

    async def do(_, task):
        results.append(task)
        return True

    work(until_enough(), do, 100, concurrency=1)

    assert (results, outcome.stopped) == ([4, 4, 4], None)


def test_a_stop_keeps_its_first_cause_and_lets_tasks_under_way_finish(work, outcome):
    finished = []

    async def do(_, task):
        if task < 2:
            raise ModelError(f"Fault {task}.", "Mend it.")
        await asyncio.sleep(0)
        finished.append(task)
        return True

    work(range(100), do, 100, concurrency=4)

    assert (outcome.stopped.cause, finished) == ("Fault 0.", [2, 3])


def test_ctrl_c_is_a_stop_and_all_spending_is_recorded(work, outcome, workspace, model):
    async def do(paid, task):
        paid.budget.charge(model, 10, 1)
        if task == 2:
            signal.raise_signal(signal.SIGINT)
        return True

    work(range(100), do, 100, concurrency=1)

    assert (outcome.stopped, outcome.spend.calls) == (INTERRUPTED, 3)
    assert spend_by_model(workspace) == {"openai/fake": outcome.spend}


@pytest.mark.parametrize(("call_by_call", "expected"), [(True, [1, 2, 3]), (False, [1, 1, 1])])
def test_spending_reaches_the_disk_call_by_call_or_in_batches(
    work, workspace, model, monkeypatch, call_by_call, expected
):
    monkeypatch.setattr("fairsmith.llm.work.BATCH_SECONDS", 600)
    on_disk = []

    async def do(paid, _):
        paid.budget.charge(model, 10, 1)
        on_disk.append(spend_by_model(workspace)["openai/fake"].calls)
        return True

    work(range(3), do, 3, call_by_call)

    assert on_disk == expected


def test_limits_that_cannot_be_kept_are_refused_before_any_task(work):
    with pytest.raises(BudgetError, match="price of openai/fake is unknown"):
        work([0], None, 1, max_cost=1)
    with pytest.raises(ValueError, match="concurrency"):
        work([0], None, 1, concurrency=0)


def test_endless_kinds_of_failure_are_all_counted_in_bounded_room():
    failures = Counter()
    for request in range(100):
        count_failure(failures, Problem(f"Request {request} failed.", "Try again."), 2)
    assert (len(failures), failures.total()) == (MAX_KINDS_OF_FAILURE, 200)


def test_naming_a_model_is_never_consent_to_download_it(monkeypatch):
    monkeypatch.setattr("fairsmith.cli.model_options.has_terminal", lambda: False)
    model = "local/acme/tiny"
    unasked = [kind(model=model).consent for kind in (Options, RunOptions, CodingOptions)]
    unasked += [DraftFlags(model=model).options().consent, download_consent(yes=False)]

    assert [consent(model, 10**9) for consent in unasked] == [False] * 5
    assert DraftFlags(model=model, yes=True).options().consent(model, 10**9)
