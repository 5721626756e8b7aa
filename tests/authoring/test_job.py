"""Faults, limits and interruptions in the middle of a drafting job."""

import json
import signal
import subprocess
import sys
import threading

import pytest

from fairsmith.authoring import draft_scenarios
from fairsmith.workspace import Workspace
from support.fake_server import Fault

CALLS_A_SCENARIO = 9
AUDIT = 10  # Calls.
TWO = ("scenarios", "--domain", "hiring", "-n", 2, "--concurrency", 1)


def configure(workspace, **settings):
    lines = (f"{name} = {json.dumps(value)}" for name, value in settings.items())
    with (workspace.root / "fairsmith.toml").open("a") as config:
        config.write("\n".join(["[models.own]", 'model = "fake"', *lines]))


def queued(workspace):
    return len(Workspace.open(workspace.root).scenarios) - 2


@pytest.mark.slow
@pytest.mark.parametrize("provider", ["openai", "anthropic"])
@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (Fault.rate_limit(), "still rate-limited"),
        (Fault.status(500), "keeps failing (HTTP 500)"),
        (Fault.hang(), "timed out"),
        (Fault.drop(), "Cannot connect"),
        (Fault.status(404, "The model does not exist."), 'does not know the model "fake"'),
        (Fault.cut_off(), "was cut off"),
        (Fault.refusal(), "refused to answer"),
        (Fault.babble(), "gave no valid reply"),
    ],
    ids=["429", "500", "time-out", "dead", "unknown", "cut-off", "refusal", "babble"],
)
def test_each_fault_has_its_message_and_keeps_earlier_drafts(
    draft, workspace, author, provider, fault, message
):
    configure(workspace, provider=provider, timeout=1 if fault == Fault.hang() else 60)
    author.script("Frame", lambda usual, _, times: fault if times else usual)

    result = draft(*TWO, "--no-judge", model="own")

    assert result.status == 1
    assert message in result.err
    assert queued(workspace) == 1


@pytest.mark.slow
def test_passing_faults_cost_no_draft(draft, workspace, server, model):
    server.script(Fault.rate_limit(), Fault.status(500), Fault.drop(), Fault.babble())

    assert draft(*TWO, model=model).status == 0
    assert queued(workspace) == 2


@pytest.mark.parametrize("provider", ["openai", "anthropic"])
def test_a_missing_key_is_named(cli, workspace, provider):
    result = cli("draft", *TWO, "-w", workspace.root, "--model", f"{provider}/any")

    assert result.status == 1
    assert f"{provider.upper()}_API_KEY is not set" in result.err


@pytest.mark.slow
def test_a_dry_run_counts_the_calls_of_a_clean_run_and_makes_none(workspace, options, server):
    estimate = draft_scenarios(workspace, "hiring", 4, options(dry_run=True)).estimate
    assert server.requests == []

    spent = draft_scenarios(workspace, "hiring", 4, options()).spend

    assert estimate.low.calls == spent.calls == 1 + 4 * CALLS_A_SCENARIO
    assert 0.5 < estimate.low.tokens / spent.tokens < 2
    assert estimate.low.cost is None


@pytest.mark.slow
@pytest.mark.parametrize("limit", [{"max_cost": 0.2}, {"max_tokens": 20_000}], ids=str)
def test_a_limit_stops_the_job_before_it_is_passed_and_a_rerun_finishes(
    workspace, options, server, limit
):
    configure(workspace, provider="openai", input_price=10, output_price=10)
    workspace = Workspace.open(workspace.root)

    first = draft_scenarios(workspace, "hiring", 8, options(model="own", concurrency=4, **limit))

    assert "Stopped before" in first.stopped.cause
    assert 10_000 < first.spend.tokens <= 20_000
    assert first.spend.cost <= 0.2

    second = draft_scenarios(workspace, "hiring", 8, options(model="own", concurrency=4))

    assert (second.resumed, second.complete, queued(workspace)) == (True, True, 8)
    assert len(server.requests) == 1 + 8 * CALLS_A_SCENARIO


def test_an_unknown_price_is_not_taken_for_free(draft, server):
    result = draft(*TWO, "--max-cost", 5)

    assert (result.status, server.requests) == (1, [])
    assert "price of openai/fake is unknown" in result.err


@pytest.mark.slow
def test_requests_run_side_by_side_up_to_the_limit(workspace, options, server, author):
    all_asked = threading.Barrier(3, timeout=30)
    author.script("Frame", lambda usual, *_: (all_asked.wait(), usual)[1])

    assert draft_scenarios(workspace, "hiring", 3, options(concurrency=3)).complete
    assert server.most_at_once == 3


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT], ids=["kill", "ctrl-c"])
def test_an_interrupted_job_loses_no_draft_and_pays_nothing_twice(
    draft, workspace, server, author, stop
):
    def interrupt(usual, _, times):
        if times != 1:
            return usual
        process.send_signal(stop)
        return Fault.hang()

    author.script("TieDraft", interrupt)
    command = [sys.executable, "-m", "fairsmith.cli", "draft", *map(str, TWO)]
    process = subprocess.Popen(
        [*command, "--model", "openai/fake", "--base-url", server.url],
        cwd=workspace.root,
        stderr=subprocess.PIPE,
        text=True,
    )
    _, said = process.communicate(timeout=120)
    assert "Traceback" not in said
    assert queued(workspace) == 1

    result = draft(*TWO)

    assert (result.status, queued(workspace)) == (0, 2)
    assert "Resuming" in result.err
    assert len(server.requests) == 1 + AUDIT + 2 * CALLS_A_SCENARIO + 1  # The one in flight.


async def test_drafting_works_inside_a_running_event_loop(workspace, options):
    assert draft_scenarios(workspace, "hiring", 1, options()).complete
